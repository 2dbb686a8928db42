"""Picking a line's wording, so that none comes again for a child until she has heard them all."""

import hashlib
import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.types.writes import StoreHeard
from voicegame.engine.heard import HeardLines

# After hearing a line this often, she gets its `@familiar` form.
FAMILIAR_AFTER = 2
# Stands for whoever is in the room, seated or not. No child has this name.
_ROOM = ""

LoadHeard = Callable[[str], HeardLines]


class Variety:
    """Tracks what each child on the roster has heard. `load` gives what is stored for a name."""

    def __init__(self, roster: Roster, seed: int, load: LoadHeard | None = None) -> None:
        self._roster, self.seed, self._load = roster, seed, load
        self._heard = {_ROOM: HeardLines()}
        self._changed: set[str] = set()

    def take_over(self, other: "Variety") -> None:
        """For a trial run, which must pick what `other` is about to."""
        self._heard, self._load = dict(other._heard), other._load

    def pick(self, key: str, wordings: Sequence[str]) -> str:
        """One that nobody present has heard, or else the one that was heard longest ago."""
        if len(wordings) == 1:
            return wordings[0]
        listeners = {name: self._of(name).wordings.get(key, ()) for name in (_ROOM, *self._roster.names)}
        ages = [{d: age for age, d in enumerate(reversed(heard))} for heard in listeners.values()]

        def freshness(wording: str) -> tuple[list[float], bytes]:
            digest = _digest(wording)
            shuffled = hashlib.blake2s(f"{self.seed}:{digest}".encode()).digest()
            return sorted(age.get(digest, math.inf) for age in ages), shuffled

        picked = max(wordings, key=freshness)
        digest = _digest(picked)
        for name, heard in listeners.items():
            latest = (*(other for other in heard if other != digest), digest)
            self._note(name, replace(self._of(name), wordings={**self._of(name).wordings, key: latest}))
        return picked

    def is_familiar(self, key: str) -> bool:
        names = self._roster.names
        return bool(names) and all(self._of(name).times.get(key, 0) >= FAMILIAR_AFTER for name in names)

    def count(self, key: str) -> None:
        """Everybody present has heard the line's long form once more."""
        for name in self._roster.names:
            heard = self._of(name)
            if (times := heard.times.get(key, 0)) < FAMILIAR_AFTER:
                self._note(name, replace(heard, times={**heard.times, key: times + 1}))

    def forget_counts(self) -> None:
        for profile in self._roster.addressed:
            self._note(profile.name, replace(self._of(profile.name), times={}))

    def drop(self, name: str) -> None:
        """She has been renamed or removed."""
        self._heard.pop(name, None)

    def take_changes(self) -> list[StoreHeard]:
        changed, self._changed = sorted(self._changed - {_ROOM}), set()
        return [StoreHeard(name, self._heard[name]) for name in changed if not self._roster.is_guest(name)]

    def _of(self, name: str) -> HeardLines:
        if name not in self._heard:
            self._heard[name] = self._load(name) if self._load else HeardLines()
        return self._heard[name]

    def _note(self, name: str, heard: HeardLines) -> None:
        self._heard[name] = heard
        self._changed.add(name)


@cache
def _digest(wording: str) -> str:
    return f"{zlib.crc32(wording.encode()):08x}"
