"""Follows a match, and words what each answer has changed as an entry for each child's log of play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.moment import Moment
from voicegame.dialogue.types.question import Listing
from voicegame.dialogue.types.writes import StorePlay
from voicegame.engine.counts import Counts
from voicegame.engine.match import Move
from voicegame.engine.play_entry import OwnMoment, PlayEntry, counts_by_position, outcome_of
from voicegame.engine.settings import STEP


class Recorder:
    """One for each time that a match is begun or resumed. What the match holds by then is logged already."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self._match = driver, driver.match
        self._moves, self._prompts = list(self._match.moves), list(self._match.prompts)
        self._moments = self._own_moments()
        self._taken_up_at: int | None = len(self._moves)
        self._changes = driver.live.changes

    @property
    def has_news(self) -> bool:
        """Since the last entries. In a self-paced scan, even a silence makes a move or answers a count."""
        counted = [prompt for prompt in self._match.prompts if prompt.counts != Counts()]
        return self._has_moved or any(prompt not in self._prompts for prompt in counted)

    @property
    def _has_moved(self) -> bool:
        return self._changes != self.driver.live.changes

    def blank_entries(self) -> dict[str, PlayEntry]:
        """For each child who is seated, by name. An answer may unseat her, or change her settings."""
        roster, entries = self.driver.teller.roster, {}
        for name, way in zip(roster.names, roster.ways, strict=False):
            if name in self._match.players and not roster.is_guest(name):
                settings = roster.settings_of(name)
                stepping = replace(settings.answering, method=way.method).stepping if way.scans else ""
                entries[name] = PlayEntry(
                    self._match.id, self._match.game, 0, "", settings[STEP], way.method, stepping
                )
        return entries

    def record(self, blanks: dict[str, PlayEntry], sitting: str, seconds: float) -> list[StorePlay]:
        """After an answer. `blanks` are from before it."""
        match = self._match
        standing = _common_length(self._moves, match.moves)
        moments = self._own_moments() if self._has_moved else self._moments
        # Those from before a child came or went lose their player, so only "go back" takes one away.
        fresh = list((moments - self._moments).elements()) if len(match.moves) > standing else []
        writes = []
        for name, blank in blanks.items():
            before = counts_by_position(self._moves[:standing], self._prompts, name)
            before = {position: counts for position, counts in before.items() if position[1] <= standing}
            # The match no longer names one who has left, and her part stays as it was.
            now = counts_by_position(match.moves, match.prompts, name) if name in match.players else before
            changed = dict.fromkeys(before, Counts()) | now
            has_ended = bool(match.winner) and self._has_moved
            entry = replace(
                blank,
                moves=len(match.moves),
                sitting=sitting,
                seconds=seconds,
                taken_up_at=self._taken_up_at,
                back_to=standing if standing < len(self._moves) else None,
                counts={position: of for position, of in changed.items() if before.get(position) != of},
                moments=tuple(replace(own, at=len(match.moves)) for by, own in fresh if by == name),
                is_over=bool(match.winner),
                outcome=outcome_of(self.driver.seating.has_won(name)) if has_ended else None,
            )
            writes.append(StorePlay(name, entry))
        self._moves, self._prompts, self._moments = list(match.moves), list(match.prompts), moments
        self._taken_up_at, self._changes = None, self.driver.live.changes
        return writes

    def _own_moments(self) -> Counter[tuple[str, OwnMoment]]:
        """Each with its player."""
        wording = self.driver.teller.wording
        keys = {wording.character(key): key for key in wording.lexicon.names}

        def characters(moment: Moment) -> Iterator[str]:
            who = moment.slots.get("who", "")
            for named in who.items if isinstance(who, Listing) else [who]:
                if key := keys.get(wording.text(named, vary=False)):
                    yield key

        return Counter(
            (moment.player, OwnMoment(moment.kind, moment.worth, tuple(characters(moment)), 0))
            for moment in self.driver.host.moments()
            if moment.player
        )


def _common_length(before: Sequence[Move], after: Sequence[Move]) -> int:
    """When a child leaves, her moves lose her name and stay the same moves."""
    pairs = enumerate(zip(before, after, strict=False))
    differing = (at for at, (old, new) in pairs if (old.action, old.chosen) != (new.action, new.chosen))
    return next(differing, min(len(before), len(after)))
