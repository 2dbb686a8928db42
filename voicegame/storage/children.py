"""The one store of children: their profiles, settings, records and voices, in `players/`."""

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from voicegame.engine.counts import GameResult
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.engine.settings import REMEMBER_VOICE, Setting, Value
from voicegame.language.names import matched_names, name_digest, name_key
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.trouble import Trouble
from voicegame.storage.locks import Lock
from voicegame.storage.profiles import parse_heard, parse_profile, profile_json
from voicegame.storage.records import FinishedGame, put_result, read_record
from voicegame.storage.versioned import Stamp, VersionedFile, stamp_of

Content = TypeVar("Content")

_PROFILE, _HEARD, _VOICE, _RECORD = ".profile.json", ".heard.json", ".voice.json", ".games.jsonl"
_PROFILE_NAME = re.compile(rf"([0-9a-f]{{16}}){re.escape(_PROFILE)}")
_LOCK_SECONDS = 5.0


class Children:
    """Each change reads what is stored and writes it back under a lock, so no process undoes another's.

    Only `add` makes a child. A change to one who is not stored does nothing. Every change raises OSError.
    A child's files share a stem that is a digest of her name, so a name never chooses a path.
    """

    def __init__(
        self,
        home: Path,
        declared: Mapping[str, Setting],
        defaults: Mapping[str, Value],
        report: Callable[[Trouble], None],
    ) -> None:
        self.folder, self._declared, self._defaults, self._report = (
            home / "players",
            declared,
            defaults,
            report,
        )
        # The last good reading of each profile, by its stem.
        self._read: dict[str, tuple[Stamp, Profile]] = {}
        self._is_locked = False

    def all(self) -> list[Profile]:
        """The child who played last comes first. One who cannot be read just now stays as she last was."""
        try:
            entries = os.listdir(self.folder)  # noqa: PTH208 (`glob` hides a failure)
        except (FileNotFoundError, NotADirectoryError):
            entries = []
        except OSError:
            entries = [stem + _PROFILE for stem in self._read]
        # With those that have been set aside, and without a sync tool's copies.
        stems = {found[1] for entry in entries if (found := _PROFILE_NAME.match(entry))}
        for stem in stems:
            with suppress(OSError):
                self._load(stem)
        self._read = {stem: read for stem, read in self._read.items() if stem in stems}
        return [profile for _, profile in sorted(self._read.values(), key=itemgetter(0), reverse=True)]

    def spelled(self, names: Sequence[str]) -> list[str]:
        return matched_names(names, (profile.name for profile in self.all()))

    def find(self, typed: str) -> Profile | None:
        """However her name is typed."""
        name = self.spelled([typed])[0]
        return next((profile for profile in self.all() if profile.name == name), None)

    def add(self, profile: Profile, *, has_lookalike: bool = False) -> None:
        """One who is stored already stays as she is."""
        with self._locked():
            stem = self._stem(profile.name) or _new_stem(profile.name, has_lookalike)
            if not self._load(stem):
                # Her record outlives a profile that was damaged, and names the treasures that she won.
                for game in read_record(self._path(stem, _RECORD)):
                    profile = profile.with_treasure(game.result.treasure)
                self._write(stem, self._with_voice(stem, profile))

    def change(self, name: str, changed: Callable[[Profile], Profile]) -> Profile | None:
        """Gives her as she is afterwards."""
        with self._locked():
            stem = self._stem(name) or name_digest(name)
            if not (profile := self._load(stem)) or profile.key != name.casefold():
                return None
            profile = changed(profile)
            # The voice goes first, so that a kill cannot leave one behind that nobody knows of.
            if not self._remembers_voice(profile):
                self._remove(path for path in self._files_of(stem) if ".voice" in path.name)
            self._write(stem, profile)
            return profile

    def heard(self, name: str) -> HeardLines:
        stem = self._stem(name)
        return (stem and self._file(stem, _HEARD, parse_heard).read()) or HeardLines()

    def keep_heard(self, name: str, heard: HeardLines) -> None:
        with self._locked():
            if stem := self._stem(name):
                self._file(stem, _HEARD, parse_heard).write(
                    {"wordings": heard.wordings, "times": heard.times}
                )

    def record(self, name: str) -> list[FinishedGame]:
        """Raises OSError."""
        return read_record(self._path(stem, _RECORD)) if (stem := self._stem(name)) else []

    def set_result(self, name: str, match: str, game: str, result: GameResult | None) -> None:
        """Her result of this match and its treasure, in place of any earlier ones. It can be repeated."""
        with self._locked():
            # Her profile may be damaged or held by another program, and the result is still hers.
            stem = self._stem(name) or name_digest(name)
            if not any(self.folder.glob(f"{stem}{_PROFILE}*")):
                return
            path, won = self._path(stem, _RECORD), result.treasure if result else ""
            lost = next((old.result.treasure for old in read_record(path) if old.match == match), "")
            if won or lost:
                self.change(name, lambda profile: profile.with_treasure(won, lost))
            put_result(path, match, game, result)

    def voice(self, name: str, parse: Callable[[dict[str, Any]], Content]) -> Content | None:
        """What is remembered of her voice. Raises OSError."""
        stem = self._stem(name)
        if not stem or not self._remembers_voice(self._read[stem][1]):
            return None
        return self._file(stem, _VOICE, parse).read_to_change()

    def voice_stamp(self, name: str) -> Stamp:
        """Empty where none is remembered."""
        with suppress(OSError):
            return stamp_of(self._path(stem, _VOICE)) if (stem := self._stem(name)) else ()
        return ()

    def keep_voice(self, name: str, fields: Mapping[str, Any]) -> None:
        """Only where a grown-up has asked."""
        with self._locked():
            if (stem := self._stem(name)) and self._remembers_voice(self._read[stem][1]):
                self._file(stem, _VOICE, dict).write(fields)

    def rename(self, old: str, new: str) -> None:
        """It can be repeated after a kill, because her old profile goes last."""
        with self._locked():
            if not (stem := self._stem(old)):
                return
            other = self.find(new)
            is_beside = bool(other and other.key not in (old.casefold(), new.casefold()))
            to = stem if name_key(old) == name_key(new) else _new_stem(new, is_beside)
            self._write(to, replace(self._read[stem][1], name=new))
            for path in self._files_of(stem) if to != stem else ():
                if path == self._path(stem, _PROFILE):
                    self._remove([path])
                else:
                    retry_if_locked(partial(path.replace, path.with_name(path.name.replace(stem, to))))

    def remove(self, name: str) -> bool:
        """With each copy that was set aside, half written or synced. False if there was nothing."""
        with self._locked():
            self.all()
            stems = [stem for stem, (_, profile) in self._read.items() if profile.key == name.casefold()]
            stems += {name_digest(name), _new_stem(name, True)} - self._read.keys()
            paths = [path for stem in stems for path in self._files_of(stem)]
            self._remove(paths)
            return bool(paths)

    def _stem(self, name: str) -> str | None:
        def hers() -> str | None:
            return next((stem for stem, read in self._read.items() if read[1].key == name.casefold()), None)

        if stem := hers():
            with suppress(OSError):
                self._load(stem)
        if not hers():
            self.all()
        return hers()

    def _load(self, stem: str) -> Profile | None:
        """Raises OSError."""
        file, last = self._file(stem, _PROFILE, partial(parse_profile, self._declared)), self._read.get(stem)
        stamp = stamp_of(file.path) if file.path.is_file() else None
        if stamp and last and stamp == last[0]:
            return last[1]
        if stamp and (profile := file.read_to_change()):
            self._read[stem] = stamp, self._with_voice(stem, profile)
        elif last and any(self.folder.glob(f"{file.path.name}.*")):
            # It has been set aside as damaged. Forgetting her would have removed that too.
            self._write(stem, last[1])
        else:
            self._read.pop(stem, None)
            return None
        return self._read[stem][1]

    def _write(self, stem: str, profile: Profile) -> None:
        self._file(stem, _PROFILE, dict).write(profile_json(profile), indent=2)
        self._read[stem] = stamp_of(self._path(stem, _PROFILE)), profile

    def _with_voice(self, stem: str, profile: Profile) -> Profile:
        """A stored voice shows that a grown-up has asked, even if damage has lost the setting."""
        name = REMEMBER_VOICE.name
        if name in {**self._defaults, **profile.settings} or not self._path(stem, _VOICE).exists():
            return profile
        return replace(profile, settings={**profile.settings, name: True})

    def _remembers_voice(self, profile: Profile) -> bool:
        return bool({**self._defaults, **profile.settings}.get(REMEMBER_VOICE.name))

    def _files_of(self, stem: str) -> list[Path]:
        """The profile comes last."""
        paths = [path for path in self.folder.iterdir() if stem in path.name] if self.folder.is_dir() else []
        return sorted(paths, key=lambda path: path == self._path(stem, _PROFILE))

    def _remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            retry_if_locked(partial(shutil.rmtree, path) if path.is_dir() else partial(path.unlink, True))

    def _path(self, stem: str, suffix: str) -> Path:
        return self.folder / f"{stem}{suffix}"

    def _file(
        self, stem: str, suffix: str, parse: Callable[[dict[str, Any]], Content]
    ) -> VersionedFile[Content]:
        return VersionedFile(
            self._path(stem, suffix), "learned" if suffix == _VOICE else "profile", parse, self._report
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        if self._is_locked:
            yield
            return
        lock = Lock(self.folder / ".lock")
        if not lock.acquire(_LOCK_SECONDS):
            raise OSError(errno.EBUSY, "another voicegame is changing it", str(self.folder))
        try:
            self._is_locked = True
            yield
        finally:
            self._is_locked = False
            lock.release()


def _new_stem(name: str, has_lookalike: bool) -> str:
    """Names that look alike have one digest, which the first of them keeps."""
    return (
        hashlib.sha256(f"\0{name.casefold()}".encode()).hexdigest()[:16]
        if has_lookalike
        else name_digest(name)
    )
