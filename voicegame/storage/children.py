"""The one store of children: their profiles, settings, records, logs and voices, in `players/`."""

import errno
import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from functools import cache, partial
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from voicegame.engine.counts import GameResult
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.engine.settings import REMEMBER_VOICE, Setting, Value
from voicegame.language.names import check_name, matched_names, name_digest, name_key
from voicegame.runtime.removing import remove
from voicegame.runtime.trouble import Trouble
from voicegame.storage import play_log
from voicegame.storage.locks import Lock
from voicegame.storage.moving import move
from voicegame.storage.play_format import LogLine
from voicegame.storage.profiles import parse_heard, parse_profile, profile_json
from voicegame.storage.records import FinishedGame, put_result, read_record
from voicegame.storage.versioned import Stamp, VersionedFile, stamp_of

Content = TypeVar("Content")

_PROFILE, _HEARD, _VOICE, _RECORD = ".profile.json", ".heard.json", ".voice.json", ".games.jsonl"
_PLAY, _FORMER = ".play", ".former.json"
_STEM = re.compile("[0-9a-f]{16}")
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
        self.folder, self._declared, self._defaults = home / "players", declared, defaults
        self._report = report
        # The last good reading of each profile, by its stem.
        self._read: dict[str, tuple[Stamp, Profile]] = {}
        # Those whose heard lines could not be read, and so are not written over.
        self._heard_unread: set[str] = set()
        self._is_locked = False

    def all(self) -> list[Profile]:
        """The child who played last comes first. One who cannot be read just now stays as she last was."""
        try:
            entries = os.listdir(self.folder)  # noqa: PTH208 (`glob` hides a failure)
        except (FileNotFoundError, NotADirectoryError):
            entries = []
        except OSError:
            entries = list(self._read)
        stems = {found[0] for entry in entries if (found := _STEM.match(entry))}
        for stem in stems:
            with suppress(OSError):
                self._load(stem)
        self._read = {stem: read for stem, read in self._read.items() if stem in stems}
        return [profile for _, profile in sorted(self._read.values(), key=itemgetter(0), reverse=True)]

    def lost(self) -> list[Path]:
        """The profiles that were set aside, of children who have not played since."""
        self.all()
        # A half-written file's name begins with a dot.
        set_aside = self.folder.glob(f"[!.]*{_PROFILE}.*")
        return sorted(path for path in set_aside if path.name[:16] not in self._read)

    def speller(self) -> Callable[[tuple[str, ...]], tuple[str, ...]]:
        """Gives the names of one group as the children who are stored now spell them."""
        known = [profile.name for profile in self.all()]
        return cache(lambda names: tuple(matched_names(names, known, self.is_taken)))

    def find(self, typed: str) -> Profile | None:
        """However her name is typed."""
        (name,) = self.speller()((typed,))
        return next((profile for profile in self.all() if profile.name == name), None)

    def is_taken(self, name: str) -> bool:
        """Whether any file is stored under this name, even a damaged one."""
        return bool(self._files_of(self.stem_of(name)))

    def add(self, profile: Profile) -> None:
        """One who is stored already stays as she is."""
        with self.locked():
            if not self._load(stem := self.stem_of(profile.name)):
                # Her record and her voice outlive a profile that was damaged.
                for game in read_record(self._path(stem, _RECORD)):
                    profile = profile.with_treasure(game.result.treasure)
                if not self._remembers_voice(profile):
                    profile = self._with_voice(stem, profile)
                self._write(stem, profile)

    def change(self, name: str, changed: Callable[[Profile], Profile]) -> Profile | None:
        """Gives her as she is afterwards."""
        with self.locked():
            if not (profile := self._to_change(stem := self.stem_of(name))):
                return None
            profile = changed(profile)
            # The voice goes first, so that a kill cannot leave one behind that nobody knows of.
            if not self._remembers_voice(profile):
                self._remove(path for path in self._files_of(stem) if ".voice" in path.name)
            self._write(stem, profile)
            return profile

    def heard(self, name: str) -> HeardLines:
        self._heard_unread.discard(name)
        try:
            return self._file(self.stem_of(name), _HEARD, parse_heard).read_to_change() or HeardLines()
        except OSError:
            self._heard_unread.add(name)
            return HeardLines()

    def keep_heard(self, name: str, heard: HeardLines) -> None:
        with self.locked():
            if name not in self._heard_unread and self._to_change(stem := self.stem_of(name)):
                self._file(stem, _HEARD, dict).write({"wordings": heard.wordings, "times": heard.times})

    def record(self, name: str) -> list[FinishedGame]:
        """Raises OSError."""
        return read_record(self._path(self.stem_of(name), _RECORD))

    def set_result(self, name: str, match: str, game: str, result: GameResult | None) -> None:
        """Her result of this match and its treasure, in place of any earlier ones. It can be repeated."""
        with self.locked():
            profile, path = self._to_change(stem := self.stem_of(name)), self._path(stem, _RECORD)
            # Her profile may be damaged, and the result is still hers.
            if not profile and not self._has_been_set_aside(stem):
                return
            before = next((old.result.treasure for old in read_record(path) if old.match == match), "")
            if result and profile and result.treasure != before and result.treasure in profile.treasures:
                # She had it already, so taking this end back must not take it away.
                result = replace(result, treasure="")
            won = result.treasure if result else ""
            if before and before != won:
                self.change(name, lambda profile: profile.with_treasure("", before))
            put_result(path, match, game, result)
            if won:
                self.change(name, lambda profile: profile.with_treasure(won))

    def play(self, name: str, first: date) -> Iterator[tuple[date, LogLine]]:
        """Her log from that day on. Any thread may go through it, and that raises OSError."""
        return play_log.read(self._path(self.stem_of(name), _PLAY), first)

    def play_stamp(self, name: str) -> Stamp:
        """It changes with her log. Empty where none can be found."""
        with suppress(OSError):
            return play_log.stamp(self._path(self.stem_of(name), _PLAY))
        return ()

    def log_play(self, name: str, line: LogLine, day: date | None = None) -> None:
        """Under today, unless a day is given."""
        with self.locked():
            if self._to_change(stem := self.stem_of(name)) or self._has_been_set_aside(stem):
                play_log.append(self._path(stem, _PLAY), line, day)

    def voice(self, name: str, parse: Callable[[dict[str, Any]], Content]) -> Content | None:
        """What is remembered of her voice. Raises OSError."""
        if (profile := self._load(stem := self.stem_of(name))) and not self._remembers_voice(profile):
            return None
        return self._file(stem, _VOICE, parse).read_to_change()

    def voice_stamp(self, name: str) -> Stamp:
        """Empty where none is remembered."""
        with suppress(OSError):
            return stamp_of(self._path(self.stem_of(name), _VOICE))
        return ()

    def keep_voice(self, name: str, fields: Mapping[str, Any]) -> None:
        """Only where a grown-up has asked."""
        with self.locked():
            if (profile := self._to_change(stem := self.stem_of(name))) and self._remembers_voice(profile):
                self._file(stem, _VOICE, dict).write(fields)

    def former_names(self, name: str) -> list[str]:
        """Those that a renaming has left in the family's files. Raises OSError."""
        file = self._file(self.stem_of(name), _FORMER, lambda fields: list(map(check_name, fields["names"])))
        return file.read_to_change() or []

    def keep_former_name(self, name: str) -> None:
        """Before she is renamed."""
        with self.locked():
            if self._to_change(stem := self.stem_of(name)):
                self._file(stem, _FORMER, dict).write({"names": sorted({*self.former_names(name), name})})

    def rename(self, old: str, new: str) -> None:
        """It can be repeated after a kill, because her old profile goes last."""
        with self.locked():
            if not (profile := self._to_change(stem := self.stem_of(old))):
                return
            to = stem if name_key(old) == name_key(new) else self.stem_of(new)
            # After a failure both names are offered, and she may have played under the new one since.
            if to == stem or not self._to_change(to) or self._read[to][0][0] < self._read[stem][0][0]:
                self._write(to, replace(profile, name=new))
            for path in self._files_of(stem) if to != stem else ():
                if path == self._path(stem, _PROFILE):
                    self._remove([path])
                else:
                    move(path, path.with_name(path.name.replace(stem, to)))

    def remove(self, name: str) -> None:
        """With each copy that was set aside, half written or synced."""
        with self.locked():
            # An unread profile may be that of a child whose name looks like hers, so this raises.
            self._load(stem := self.stem_of(name))
            self._remove(self._files_of(stem))

    def stem_of(self, name: str) -> str:
        """What each of her files has in its name, or will get."""
        if (stem := self._place(name)) in self._read:
            with suppress(OSError):
                self._load(stem)
        if stem not in self._read or self._read[stem][1].key != name.casefold():
            self.all()
        return self._place(name)

    def _place(self, name: str) -> str:
        """Names that look alike have one digest. The first child keeps it, and each other gets her own."""
        if stem := next((stem for stem, read in self._read.items() if read[1].key == name.casefold()), None):
            return stem
        shared = name_digest(name)
        own = hashlib.sha256(f"\0{name.casefold()}".encode(errors="replace")).hexdigest()[:16]
        while own in self._read:  # It stays with a child whose name has been spelled anew.
            own = name_digest(own)
        return own if shared in self._read or self._files_of(own) else shared

    def _load(self, stem: str) -> Profile | None:
        """Raises OSError."""
        file, last = self._file(stem, _PROFILE, partial(parse_profile, self._declared)), self._read.get(stem)
        stamp = stamp_of(file.path) if file.path.is_file() else None
        if stamp and last and stamp == last[0]:
            return last[1]
        if stamp and (profile := file.read_to_change()):
            is_set = REMEMBER_VOICE.name in self._defaults
            self._read[stem] = stamp, profile if is_set else self._with_voice(stem, profile)
        elif last and self._has_been_set_aside(stem):
            self._write(stem, last[1])
        elif not (last and any(self._path(stem, end).exists() for end in (_HEARD, _VOICE, _RECORD, _PLAY))):
            # Forgetting removes the profile last. If other files are left, a sync tool may be replacing it.
            self._read.pop(stem, None)
            return None
        return self._read[stem][1]

    def _to_change(self, stem: str) -> Profile | None:
        """A write waits while her profile is away, for she may have been forgotten on another computer."""
        if profile := self._load(stem):
            self._path(stem, _PROFILE).stat()
        return profile

    def _has_been_set_aside(self, stem: str) -> bool:
        return any(self.folder.glob(f"{stem}{_PROFILE}.*"))

    def _write(self, stem: str, profile: Profile) -> None:
        self._file(stem, _PROFILE, dict).write(profile_json(profile), indent=2)
        self._read[stem] = stamp_of(self._path(stem, _PROFILE)), profile

    def _with_voice(self, stem: str, profile: Profile) -> Profile:
        """A stored voice shows that a grown-up has asked, even if damage has lost the setting."""
        name = REMEMBER_VOICE.name
        if name in profile.settings or not self._path(stem, _VOICE).exists():
            return profile
        return replace(profile, settings={**profile.settings, name: True})

    def _remembers_voice(self, profile: Profile) -> bool:
        return bool({**self._defaults, **profile.settings}.get(REMEMBER_VOICE.name))

    def _files_of(self, stem: str) -> list[Path]:
        """The profile comes last."""
        return sorted(self.folder.glob(f"*{stem}*"), key=lambda path: path == self._path(stem, _PROFILE))

    def _remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            remove(path)

    def _path(self, stem: str, suffix: str) -> Path:
        return self.folder / f"{stem}{suffix}"

    def _file(
        self, stem: str, suffix: str, parse: Callable[[dict[str, Any]], Content]
    ) -> VersionedFile[Content]:
        return VersionedFile(
            self._path(stem, suffix), "learned" if suffix == _VOICE else "profile", parse, self._report
        )

    @contextmanager
    def locked(self) -> Iterator[None]:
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
