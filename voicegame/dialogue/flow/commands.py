"""The asides that work at every question, in any game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voicegame.dialogue.asking.asker import GO_BACK, WHERE, Asker
from voicegame.dialogue.asking.scan import MAIN, PLAYERS, QUESTIONS, SETTINGS
from voicegame.dialogue.flow import coming_and_going
from voicegame.dialogue.flow.replies import Replies
from voicegame.dialogue.story import treasure
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.question import Detour, GoBack, Option, OtherGame, OtherPlayers, Stopped, Talk
from voicegame.dialogue.wording import spoken_settings
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.engine.game import Game
from voicegame.engine.settings import COMMON_SETTINGS, INPUT, NARRATOR, Setting


class Commands:
    """Call it for the options that are live beside the current question."""

    def __init__(
        self,
        asker: Asker,
        host: Host[Any] | None,
        game: Game[Any] | None,
        titles: Mapping[str, Sequence[str]],
    ) -> None:
        """`game` is the one being set up or played, and `titles` has the ways to name each game."""
        self._asker, self._renderer, self._host = asker, asker.renderer, host
        asker.reminder, asker.renderer.instructions = host.pending if host else tuple, []
        renderer = self._renderer
        rules = [key for key in renderer.lexicon.phrases if key.startswith("rule.")]
        settings = (*COMMON_SETTINGS, *(game.settings if game else ()))
        replies = asker.understanding.replies = Replies(asker, host, titles)
        self._fixed = [
            self._in_game(WHERE, MAIN, _where),
            *([self._in_game("hint", MAIN, _hint)] if host else []),
            self._in_game(GO_BACK, MAIN, _go_back),
            renderer.option("stop", then=self._stop, menu=MAIN),
            self._in_game("tell me more", QUESTIONS, lambda host: renderer.tell(host.describe())),
            self._in_game("sound map", QUESTIONS, lambda host: host.sound_map()),
            self._in_game("whose turn", QUESTIONS, _whose_turn),
            renderer.option("what was that", then=partial(_explain_sound, renderer), menu=QUESTIONS),
            renderer.option("open chest", then=partial(treasure.open_chest, asker), menu=QUESTIONS),
            *(renderer.option(key, then=partial(renderer.say, key), menu=QUESTIONS) for key in rules),
            *(
                self._setting(key, partial(spoken_settings.step, renderer, key, moved, up))
                for key, moved, up in spoken_settings.steps(settings)
            ),
            self._setting("teach me", partial(spoken_settings.forget_lessons, renderer)),
            *([renderer.option("new game", then=self._new_game, menu=PLAYERS)] if host else []),
            *self._games(game, titles),
            renderer.option("other players", then=self._other_players, menu=PLAYERS),
            *replies.listened_for(),
        ]
        self._changes = {
            (setting, value): self._setting(key, partial(self._change, setting, value))
            for setting in sorted(settings, key=lambda setting: bool(setting.words))
            for value in setting.values
            if (key := f"{setting.name}.{value}") in renderer.lexicon.phrases
        }

    def __call__(self) -> list[Option]:
        settings = self._renderer.settings
        # A switch need not sit through a setting that is already so.
        changes = [
            replace(o, menu=None) if settings.shown(setting) == value else o
            for (setting, value), o in self._changes.items()
        ]
        host = self._host
        return [*([*host.asides(), *coming_and_going.requests(host)] if host else []), *self._fixed, *changes]

    def _games(self, playing: Game[Any] | None, titles: Mapping[str, Sequence[str]]) -> Iterator[Option]:
        option = self._renderer.option
        for name, ways in titles.items():
            if playing and name == playing.name:
                yield option(
                    name, phrases=ways[:1], then=partial(self._renderer.say, "this game", game=ways[0])
                )
                continue
            yield option(
                name, phrases=ways[:1] if self._host else ways, then=partial(_switch_to, name), menu=PLAYERS
            )
            if self._host and ways[1:]:
                # In the middle of a game, "crocodile" may be chatter.
                yield option(f"{name}?", phrases=ways[1:], then=partial(self._ask_to_switch, name, ways[0]))

    def _ask_to_switch(self, name: str, title: str) -> Talk[None]:
        if (yield from self._asker.confirm("switch", for_anyone=True, game=title)):
            _switch_to(name)

    def _other_players(self) -> Talk[None]:
        if not self._host or (
            yield from self._asker.confirm("other players", also="other players", for_anyone=True)
        ):
            raise OtherPlayers

    def _setting(self, key: str, then: Callable[[], Talk[None] | None]) -> Option:
        return self._renderer.option(key, then=then, menu=SETTINGS)

    def _in_game(self, key: str, menu: str, then: Callable[[Host[Any]], None]) -> Option:
        if self._host:
            return self._renderer.option(key, then=partial(then, self._host), menu=menu)
        return self._renderer.option(key, then=partial(self._renderer.say, "not yet"))

    def _stop(self) -> Talk[None]:
        if (yield from self._asker.confirm_stop()):
            raise Stopped

    def _new_game(self) -> Talk[None]:
        if (self._host and self._host.match.winner) or (
            yield from self._asker.confirm("new", also="new game", for_anyone=True)
        ):
            raise OtherGame(None, abandon=True)

    def _change(self, setting: Setting, value: str) -> Talk[None]:
        # Heard by mistake, these would leave her with no way to answer or nothing to listen to.
        risky = setting in (NARRATOR, INPUT) and value != setting.default
        key = f"{setting.name}.{value}"
        if not risky or (
            yield from self._asker.confirm(
                "change", also=key, for_anyone=True, label=self._renderer.option(key).label
            )
        ):
            spoken_settings.change(self._renderer, setting, value)
            if self._host and setting.changes_question:
                raise Detour(lambda: None)


def _switch_to(name: str) -> None:
    raise OtherGame(name)


def _where(host: Host[Any]) -> None:
    host.renderer.tell(host.where())
    if "lesson.numbers" in host.renderer.lexicon.lines and not host.match.winner:
        host.renderer.teach("numbers")


def _hint(host: Host[Any]) -> None:
    if host.match.winner:
        host.renderer.say("over")
    else:
        host.hint()


def _whose_turn(host: Host[Any]) -> None:
    host.renderer.say("over" if host.match.winner else "turn", player=host.player)


def _go_back(host: Host[Any]) -> None:
    raise GoBack(host.go_back)


def _explain_sound(renderer: Renderer) -> None:
    if renderer.last_sound is None:
        renderer.say("meaning.none")
    else:
        renderer.cues.append(renderer.last_sound)
        renderer.say(f"meaning.{renderer.last_sound.name}")
