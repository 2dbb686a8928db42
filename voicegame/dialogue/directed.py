"""A sitting that a grown-up directs from the page. The child can still do everything by voice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.inputs import AskAgain
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.question import Talk, line
from voicegame.dialogue.types.reply import Reply
from voicegame.dialogue.wording.spoken_settings import say_changed
from voicegame.engine.match import SavedGame
from voicegame.engine.players import people
from voicegame.engine.settings import MINUTES, Setting, Value

Stage = Literal["home", "opening", "playing"]


class DirectedDialogue(Dialogue):
    """Each method leaves whatever question is open, and keeps the game that was under way."""

    @property
    def stage(self) -> Stage:
        """At home it rests, until the child wakes it or the grown-up starts a game."""
        return "home" if self.farewell else "playing" if self.driver else "opening"

    @property
    def match_id(self) -> str:
        """Empty outside a game."""
        return self.driver.match.id if self.driver else ""

    def begin_at_home(self, wanted: PlayOptions, faults: Sequence[str]) -> Reply:
        self._teller.tell([line("greeting"), *(line(f"trouble.{key}") for key in faults)])
        self._set_usual(wanted)
        return self._take_up(self._from_home())

    def start(self, wanted: PlayOptions, settings: Mapping[Setting, Value]) -> Reply:
        """A new game, with the whole of its time. It replaces these players' saved one.

        The `settings` are this sitting's, and none is stored.
        """
        self._seat(wanted.players, settings, afresh=True)
        return self._take_up(self._sit(replace(wanted, new=True)))

    def resume(self, saved: SavedGame, settings: Mapping[Setting, Value], *, new_time: bool) -> Reply:
        self._seat(saved.players, settings, afresh=new_time)
        wanted = PlayOptions(saved.game, saved.players, bool(saved.setup["table"]))
        return self._take_up(self._sit(wanted, saved=saved))

    def leave(self) -> Reply:
        self._say_farewell("goodbye")
        self.roster.drop_sittings_values()
        return self._take_up(self._from_home())

    def go_home(self) -> Reply:
        """Without a word."""
        reply = self._take_up(self._from_home())
        return replace(reply, cues=[cue for cue in reply.cues if not isinstance(cue, Say | Sound)])

    def ask_again(self, changed: Setting | None = None) -> Reply:
        """After a change that the open question must take in. At home nothing is said."""
        if self.stage == "home":
            return self.go_home()
        if changed:
            say_changed(self._teller, changed)
        return self.answer(AskAgain(), None)

    def close(self) -> Reply:
        self._say_farewell("goodbye")
        self._waiting = None
        return self._reply()

    def _seat(self, players: Sequence[str], settings: Mapping[Setting, Value], *, afresh: bool) -> None:
        if afresh:
            self._begin_afresh()
        else:
            self.roster.extend_limit(people(players))
        self.roster.seat(people(players))
        for setting, value in settings.items():
            if setting is MINUTES:
                self.roster.set_limit(value)
            else:
                self.roster.change(setting, value)

    def _from_home(self) -> Talk[None]:
        yield from self._rest_after(self.farewell or "goodbye")
        yield from self._sit(self._usual)
