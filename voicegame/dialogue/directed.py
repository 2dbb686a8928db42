"""A session that a grown-up directs from the page. The child can still do everything by voice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from voicegame.dialogue.flow.saved_games import SavedGames
from voicegame.dialogue.manager import Dialogue, Reply
from voicegame.dialogue.turns.host import PlayOptions
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.question import Talk, line
from voicegame.engine.match import SavedGame
from voicegame.engine.players import group_key, people
from voicegame.engine.settings import Setting, Value
from voicegame.language.names import name_key

Stage = Literal["home", "opening", "playing"]


class DirectedDialogue(Dialogue):
    """Each method leaves whatever question is open, and keeps the game that was under way."""

    @property
    def stage(self) -> Stage:
        """At home it rests, until the child wakes it or the grown-up starts a game."""
        return "home" if self.farewell else "playing" if self.host else "opening"

    @property
    def saved(self) -> SavedGames:
        """With the game that is under way, as it stands."""
        self._note_game()
        return self._saved

    def has_named(self, name: str) -> bool:
        """Whether she is playing, or would be seated again at the next start."""
        return name_key(name) in group_key((*self._usual.players, *self._roster.names))

    def begin_at_home(self, wishes: PlayOptions, faults: Sequence[str]) -> Reply:
        self.renderer.tell([line("greeting"), *(line(f"trouble.{key}") for key in faults)])
        self._usual = replace(wishes, new=False)
        return self._take_up(self._from_home())

    def start(self, wishes: PlayOptions, settings: Mapping[Setting, Value]) -> Reply:
        """A new game, with the whole of its time. It replaces these players' saved one."""
        self._seat(wishes.players, settings)
        self._bedtime.restart()
        return self._take_up(self._session(replace(wishes, new=True), (), True))

    def resume(self, record: SavedGame, settings: Mapping[Setting, Value], *, new_time: bool) -> Reply:
        self._seat(record.players, settings)
        if new_time:
            self._bedtime.restart()
        wishes = PlayOptions(record.game, record.players, bool(record.setup["table"]))
        return self._take_up(self._session(wishes, (), True, record))

    def leave(self) -> Reply:
        self._say_farewell("goodbye")
        return self._take_up(self._from_home())

    def go_home(self, *, unseat: bool = False) -> Reply:
        """Without a word. With `unseat`, the next start asks who is playing."""
        if unseat:
            self._roster.seat(())
            self._usual = replace(self._usual, players=())
        reply = self._take_up(self._from_home())
        return replace(reply, cues=[cue for cue in reply.cues if not isinstance(cue, Say | Sound)])

    def close(self) -> Reply:
        self._say_farewell("goodbye")
        self._waiting = None
        return self._reply(self.renderer.take())

    def _seat(self, players: Sequence[str], settings: Mapping[Setting, Value]) -> None:
        self._roster.seat(people(players))
        for setting, value in settings.items():
            self._roster.change(setting, value)

    def _from_home(self) -> Talk[None]:
        yield from self._rest_after(self.farewell or "goodbye")
        yield from self._session(self._usual, (), True)
