"""The children's profiles and records, in the home folder's `players/`."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from voicegame.engine.counts import Counts
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.engine.settings import Setting
from voicegame.language.names import check_name, name_digest
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.trouble import Trouble
from voicegame.storage.settings import parse_values
from voicegame.storage.versioned import VersionedFile


@dataclass(frozen=True)
class Result:
    """One finished game in a child's record."""

    # As YYYY-MM-DD.
    day: str
    game: str
    won: bool | None
    counts: Counts


class Profiles:
    """A child's files share a stem that is a digest of her name, so a name never chooses a path."""

    def __init__(
        self, home: Path, declared: Mapping[str, Setting], report: Callable[[Trouble], None]
    ) -> None:
        self._folder, self._declared, self._report = home / "players", declared, report

    def path(self, name: str, suffix: str = ".profile.json") -> Path:
        return self._folder / f"{name_digest(name)}{suffix}"

    def load(self) -> list[Profile]:
        """The child who played last comes first."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(self._folder.glob("*.profile.json"), key=lambda path: -path.stat().st_mtime_ns)
        return [profile for path in paths if (profile := self._file(path).read())]

    def find(self, name: str) -> Profile | None:
        return self._file(self.path(name)).read()

    def keep(self, before: Profile | None, after: Profile) -> None:
        """Writes only what changed, so that another game's changes survive. Raises OSError."""
        file = self._file(self.path(after.name))
        before, stored = before or Profile(after.name), file.read()
        if stored:
            changed = {
                name: value for name, value in after.settings.items() if before.settings.get(name) != value
            }
            after = replace(
                after,
                pronounce=stored.pronounce if after.pronounce == before.pronounce else after.pronounce,
                settings={**stored.settings, **changed},
                taught=(stored.taught | after.taught) - (before.taught - after.taught),
                words=stored.words if after.words == before.words else after.words,
                treasures=tuple(dict.fromkeys((*stored.treasures, *after.treasures))),
            )
        fields = {"name": after.name, "pronounce": after.pronounce, "settings": after.settings}
        earned = {"taught": sorted(after.taught), "treasures": after.treasures}
        file.write(fields | earned | {"words": after.words}, indent=2)

    def heard(self, name: str) -> HeardLines:
        return self._heard_file(name).read() or HeardLines()

    def keep_heard(self, name: str, heard: HeardLines) -> None:
        """Raises OSError."""
        self._heard_file(name).write({"wordings": heard.wordings, "times": heard.times})

    def add_result(self, name: str, game: str, won: bool | None, counts: Counts) -> None:
        """Appends a line, so that its cost does not grow with the record. Raises OSError."""
        line = json.dumps({"day": date.today().isoformat(), "game": game, "won": won} | asdict(counts))
        self._folder.mkdir(parents=True, exist_ok=True)
        with self.path(name, ".games.jsonl").open("a+b") as file:
            # A line that a power cut left unfinished must not spoil this one.
            file.seek(max(file.tell() - 1, 0))
            file.write(b"\n" * (file.read(1) not in (b"", b"\n")) + line.encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())

    def results(self, name: str) -> list[Result]:
        results = []
        with suppress(OSError):
            for line in self.path(name, ".games.jsonl").read_bytes().splitlines():
                with suppress(ValueError, LookupError, TypeError):
                    fields = json.loads(line)
                    day, won = date.fromisoformat(fields["day"]).isoformat(), fields["won"]
                    won = won if isinstance(won, bool) else None
                    results.append(Result(day, str(fields["game"]), won, Counts.from_json(fields)))
        return results

    def voice_path(self, name: str) -> Path:
        return self.path(name, ".voice.json")

    def drop_voice(self, name: str) -> None:
        """With any copy that was set aside. Raises OSError."""
        for path in self._folder.glob(f"*{self.voice_path(name).name}*"):
            path.unlink(missing_ok=True)

    def files_of(self, name: str) -> list[Path]:
        """With those that were set aside or left half written. The profile comes last."""
        paths = self._folder.glob(f"*{self.path(name, '').name}.*")
        return sorted(paths, key=lambda path: path == self.path(name))

    def rename(self, old: str, new: str) -> None:
        """It can be repeated after a kill, because her old profile goes last. Raises OSError."""
        profile, stems = self.find(old), (name_digest(old), name_digest(new))
        if profile:
            self.keep(None, replace(profile, name=new))
        if stems[0] != stems[1]:
            for path in self.files_of(old):
                if path == self.path(old):
                    retry_if_locked(path.unlink)
                else:
                    retry_if_locked(partial(path.replace, path.with_name(path.name.replace(*stems))))

    def _file(self, path: Path) -> VersionedFile[Profile]:
        return VersionedFile(path, "profile", self._parse, self._report)

    def _heard_file(self, name: str) -> VersionedFile[HeardLines]:
        return VersionedFile(self.path(name, ".heard.json"), "profile", _parse_heard, self._report)

    def _parse(self, fields: dict[str, Any]) -> Profile:
        pronounce, taught = fields.get("pronounce", ""), fields.get("taught", [])
        settings, words = dict(fields.get("settings", {})), dict(fields.get("words", {}))
        treasures = fields.get("treasures", [])
        lists = [taught, treasures, *words.values()]
        if not isinstance(pronounce, str) or not all(
            isinstance(items, list) and all(isinstance(item, str) for item in items) for items in lists
        ):
            raise ValueError("not a profile")
        return Profile(
            check_name(fields["name"]),
            pronounce,
            parse_values(settings, self._declared)[0],
            frozenset(taught),
            {word: tuple(phrases) for word, phrases in words.items()},
            tuple(treasures),
        )


def _parse_heard(fields: dict[str, Any]) -> HeardLines:
    return HeardLines(
        {key: tuple(map(str, digests)) for key, digests in dict(fields["wordings"]).items()},
        {key: int(times) for key, times in dict(fields["times"]).items()},
    )
