"""The asides that work at every question, in any game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from voicegame.dialogue import comfort
from voicegame.dialogue.asker import WHERE, Asker
from voicegame.dialogue.host import Host
from voicegame.dialogue.question import Detour, Option, Talk
from voicegame.dialogue.scan import MAIN, QUESTIONS, SETTINGS
from voicegame.dialogue.stage import Stage
from voicegame.settings import SWITCHES, WORDS, values_of


class Stopped(Exception):
    pass


class NewGame(Exception):
    pass


class Commands:
    def __init__(self, asker: Asker, host: Host[Any] | None) -> None:
        self._asker, self._stage, self._host = asker, asker.stage, host
        stage = self._stage
        rules = [key for key in stage.lexicon.phrases if key.startswith("rule.")]
        self._fixed = [
            self._in_game(WHERE, MAIN, lambda host: stage.tell(host.where())),
            self._in_game("hint", MAIN, _hint),
            self._in_game("go back", MAIN, _go_back),
            stage.option("stop", then=self._stop, menu=MAIN),
            self._in_game("tell me more", QUESTIONS, lambda host: stage.tell(host.describe())),
            self._in_game("sound map", QUESTIONS, lambda host: host.sound_map()),
            self._in_game("whose turn", QUESTIONS, _whose_turn),
            stage.option("what was that", then=partial(_explain_sound, stage), menu=QUESTIONS),
            *(stage.option(key, then=partial(stage.say, key), menu=QUESTIONS) for key in rules),
            *(
                self._setting(key, partial(comfort.step, stage, key))
                for key in comfort.STEPS
                if self._has(key)
            ),
            self._setting("teach me", partial(comfort.forget_lessons, stage)),
            *([self._setting("new game", self._new_game)] if host else []),
        ]
        self._changes = {
            (name, value): self._setting(f"{name}.{value}", partial(self._change, name, value))
            for name in (*SWITCHES, *WORDS)
            for value in values_of(name)
            if self._has(f"{name}.{value}")
        }

    def __call__(self) -> list[Option]:
        settings = self._stage.settings
        # A switch need not sit through a setting that is already so.
        changes = [
            replace(o, menu=None) if settings.shown(name) == value else o
            for (name, value), o in self._changes.items()
        ]
        return [*(self._host.asides() if self._host else []), *self._fixed, *changes]

    def _has(self, key: str) -> bool:
        return key in self._stage.lexicon.phrases

    def _setting(self, key: str, then: Callable[[], Talk[None] | None]) -> Option:
        return self._stage.option(key, then=then, menu=SETTINGS)

    def _in_game(self, key: str, menu: str, then: Callable[[Host[Any]], None]) -> Option:
        if self._host:
            return self._stage.option(key, then=partial(then, self._host), menu=menu)
        return self._stage.option(key, then=partial(self._stage.say, "not yet"))

    def _stop(self) -> Talk[None]:
        if (yield from self._asker.confirm("stop", also="stop")):
            raise Stopped

    def _new_game(self) -> Talk[None]:
        if (self._host and self._host.match.winner) or (
            yield from self._asker.confirm("new", also="new game")
        ):
            raise NewGame

    def _change(self, name: str, value: str) -> Talk[None]:
        # Heard by mistake, these would leave her with no way to answer or nothing to listen to.
        risky = (name, value) == ("narrator", "parent") or (name == "input" and value != "voice")
        key = f"{name}.{value}"
        if not risky or (
            yield from self._asker.confirm("change", also=key, label=self._stage.option(key).label)
        ):
            comfort.change(self._stage, name, value)
            if self._host and name in ("aim", "patient"):
                # These change which question is asked.
                raise Detour(lambda: None)


def _hint(host: Host[Any]) -> None:
    if host.match.winner:
        host.stage.say("over")
    else:
        host.hint()


def _whose_turn(host: Host[Any]) -> None:
    host.stage.say("over" if host.match.winner else "turn", player=host.player)


def _go_back(host: Host[Any]) -> None:
    raise Detour(host.go_back)


def _explain_sound(stage: Stage) -> None:
    if stage.last_sound is None:
        stage.say("meaning.none")
    else:
        stage.cues.append(stage.last_sound)
        stage.say(f"meaning.{stage.last_sound.name}")
