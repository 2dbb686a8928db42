"""The phrases that keep their meaning whatever a family's file says, from `lexicon/protected.yaml`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from voicegame.files.yamlfile import read_yaml
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.language.names import unaccented

FILE = "protected.yaml"
_SLOTS = "slots"


class Protected:
    """For each lexicon, the meanings that each such phrase has, with every slot filled."""

    def __init__(self, lexicons: Mapping[str, Lexicon]) -> None:
        common = lexicons[COMMON]
        self._rules, parts = common.rules, _read(common.path.parents[1] / FILE)
        self._keys: dict[tuple[str, str], list[str]] = {}
        for game, lexicon in lexicons.items():
            fillers = replace(lexicon, phrases=parts[_SLOTS])
            slots = {slot: fillers.said_as(slot) for slot in fillers.phrases}
            protected = replace(lexicon, phrases=parts[COMMON] | parts.get(game, {}))
            for key in protected.phrases:
                for phrase in protected.said_as(key, **slots):
                    self._keys.setdefault((game, self._folded(phrase)), []).append(key)

    def meanings(self, game: str, phrase: str) -> list[str]:
        return self._keys.get((game, self._folded(phrase)), [])

    def _folded(self, phrase: str) -> str:
        """Spellings that sound the same are one."""
        return unaccented(self._rules.spelled_out(phrase)).replace("'", "")


def _read(path: Path) -> dict[str, dict[str, tuple[str, ...]]]:
    return {
        part.text(): {
            key.text(): tuple(item.text() for item in items.items()) for key, items in table.pairs()
        }
        for part, table in read_yaml(path).pairs()
    }
