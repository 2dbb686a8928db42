"""The reply that is being built. Cues can only be added to it."""

from collections.abc import Callable

from voicegame.dialogue.types.cues import Adjusted, Cue, Music, Say, Sound
from voicegame.dialogue.types.events import Event, Moved, Reseated
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.types.reply import Reply, has_position
from voicegame.dialogue.types.writes import Write


class ReplyBuilder:
    def __init__(self) -> None:
        # What the session has been given last, so that only a change sends a cue.
        self._latest: dict[type, Cue] = {Music: Music()}
        self._begin()

    @property
    def told(self) -> list[Say | Sound]:
        return [cue for cue in self._cues if isinstance(cue, Say | Sound)]

    @property
    def has_moved(self) -> bool:
        return Moved in self._events or self._continues_move

    @property
    def is_news(self) -> bool:
        """Whether it tells of a new position."""
        return has_position(self._events) or self._continues_move

    @property
    def goes_on(self) -> bool:
        """Whether it takes the game further, unlike the reply to a hint or a pause."""
        return self.is_news or self._follows_answer or Reseated in self._events

    @property
    def has_lesson(self) -> bool:
        return self._has_lesson

    def continue_move(self) -> None:
        """It tells the rest of a move that an earlier reply announced."""
        self._continues_move = True

    def note_answer(self) -> None:
        self._follows_answer = True

    def note_lesson(self) -> None:
        self._has_lesson = True

    def add(self, cue: Cue) -> None:
        self._cues.append(cue)
        if isinstance(cue, Event):
            self._events.add(type(cue))

    def add_if_changed(self, cue: Music | Adjusted) -> None:
        if self._latest.get(type(cue)) != cue:
            self._latest[type(cue)] = cue
            self.add(cue)

    def write(self, write: Write) -> None:
        self._writes.append(write)

    def problem(self, field: str, text: str) -> None:
        self._problems[field] = text

    def take(self, waiting: Waiting | None, with_reader: Callable[[Say], Say]) -> Reply:
        """Who reads each line is settled last, because the reply itself may have changed that."""
        cues = [with_reader(cue) if isinstance(cue, Say) else cue for cue in self._cues]
        reply = Reply(self._writes, cues, waiting, frozenset(self._events), self._problems)
        self._begin()
        return reply

    def _begin(self) -> None:
        self._cues: list[Cue] = []
        self._writes: list[Write] = []
        self._events: set[type[Event]] = set()
        self._problems: dict[str, str] = {}
        self._has_lesson = self._continues_move = self._follows_answer = False
