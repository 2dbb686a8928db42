"""The menus of a scan. None has more than five items, and the scan adds a "back" to each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voicegame.dialogue.types.keys import (
    AGAIN,
    DISTRESS,
    GO_BACK,
    HELP,
    MAIN,
    MOVES,
    PAUSE,
    PLACES,
    PLAYERS,
    QUESTIONS,
    RULES,
    SETTINGS,
    WHERE,
)
from voicegame.dialogue.types.question import Option
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.engine.lists import MENU_ITEMS, MENU_SIZE
from voicegame.engine.settings import MENU, STEP
from voicegame.engine.steps import CAUSE

# What each menu holds: options and other menus, by their keys.
_MENUS: dict[str, tuple[str, ...]] = {
    "menu.main": ("menu.needs", "menu.playing", "menu.questions", "menu.settings", "menu.leaving"),
    "menu.needs": (DISTRESS, "need.toilet", "need.parent", PAUSE),
    "menu.playing": (GO_BACK, "hint", AGAIN, "menu.moves"),
    "menu.questions": (WHERE, HELP, "menu.places", "menu.rules", "menu.other questions"),
    "menu.settings": ("menu.game", "menu.talking", "menu.volume", "menu.switch", "menu.other settings"),
    "menu.game": ("easier", "harder", "calm.on", "calm.off", "chat.on", "chat.off", "vote.on", "vote.off"),
    "menu.talking": ("slower", "faster", "narration.brief", "narration.full", "teach me"),
    "menu.volume": ("louder", "quieter", "music.on", "music.off", "menu.each volume"),
    "menu.each volume": tuple(
        f"{of} {way}" for of in ("voice", "sounds", "music") for way in ("louder", "quieter")
    ),
    "menu.switch": (
        "more time",
        "less time",
        "patient.on",
        "patient.off",
        "more sensitive",
        "less sensitive",
    ),
    "menu.leaving": ("stop", "new game", "menu.players"),
}
# Where an option that is not named above goes, by what it is filed under. It comes first there.
_HOMES = {
    MAIN: "menu.playing",
    MOVES: "menu.moves",
    PLACES: "menu.places",
    RULES: "menu.rules",
    QUESTIONS: "menu.other questions",
    SETTINGS: "menu.other settings",
    PLAYERS: "menu.players",
}
_NAMED = frozenset(key for keys in _MENUS.values() for key in keys)


@dataclass(frozen=True)
class Item:
    """`option` has the words that are read. With `items`, picking it opens them."""

    option: Option
    items: Sequence["Item"] = ()


def main_menu(grammar: Grammar) -> Item | None:
    """At the first step she has none, unless a grown-up has chosen one: a press must always make a swim."""
    settings, menus = grammar.teller.settings, _Menus(grammar)
    if settings[MENU] == MENU.default:
        is_first_step = settings[STEP] == CAUSE and grammar.question.takes_any
        keys = () if is_first_step else _MENUS["menu.main"]
    else:
        keys = tuple(MENU_ITEMS[name] for name in settings[MENU].split(",") if name in MENU_ITEMS)
    items = menus.items(keys)
    return Item(entry(grammar, "menu.main"), items) if items else None


def entry(grammar: Grammar, key: str) -> Option:
    return Option(key, grammar.teller.lexicon.wordings(key)[0], ())


class _Menus:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._options = {
            key: option
            for key, option in grammar.live.items()
            if (option.menu or option.urgent) and option not in grammar.question.options
        }

    def items(self, keys: Iterable[str]) -> list[Item]:
        items = [item for key in keys if (item := self._item(key))]
        return self._paged(items)

    def _item(self, key: str) -> Item | None:
        """A menu with nothing in it is left out, and one with a single item is that item."""
        if key in self._options:
            return Item(self._options[key])
        filed = (k for k, o in self._options.items() if k not in _NAMED and _HOMES.get(o.menu or "") == key)
        items = self.items([*filed, *_MENUS.get(key, ())])
        return Item(entry(self._grammar, key), items) if items[1:] else next(iter(items), None)

    def _paged(self, items: list[Item]) -> list[Item]:
        if len(items) <= MENU_SIZE:
            return items
        shown = MENU_SIZE - 1
        return [*items[:shown], Item(entry(self._grammar, "menu.more"), self._paged(items[shown:]))]
