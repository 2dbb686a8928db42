"""The asides that work at every question, in any game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow import coming_and_going, steps
from voicegame.dialogue.flow.replies import Replies
from voicegame.dialogue.story import characters, treasure
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.events import Hinted
from voicegame.dialogue.types.interruptions import GoBack, OtherGame, OtherPlayers, Stopped
from voicegame.dialogue.types.keys import GO_BACK, MAIN, PLAYERS, QUESTIONS, RULES, SETTINGS, WHERE
from voicegame.dialogue.types.question import Option, Talk
from voicegame.dialogue.wording import spoken_settings
from voicegame.dialogue.wording.spoken_settings import change_setting
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.game import Game
from voicegame.engine.settings import COMMON_SETTINGS, INPUT, NARRATOR, Setting


class Commands:
    """Call it for the options that are live beside the current question."""

    def __init__(
        self,
        asker: Asker,
        driver: Driver | None,
        game: Game | None,
        titles: Mapping[str, Sequence[str]],
        replies: Replies,
    ) -> None:
        """`game` is the one being set up or played, and `titles` has the ways to name each game."""
        self._asker, self._teller, self._driver = asker, asker.teller, driver
        self._replies, teller = replies, self._teller
        rules = [key for key in teller.lexicon.phrases if key.startswith("rule.")]
        settings = (*COMMON_SETTINGS, *(game.settings if game else ()))
        self._fixed = [
            self._in_game(WHERE, MAIN, _where),
            *([self._in_game("hint", MAIN, _hint)] if driver else []),
            replace(self._in_game(GO_BACK, MAIN, _go_back), moves=True),
            teller.option("stop", then=self._stop, menu=MAIN),
            self._in_game("tell me more", QUESTIONS, lambda driver: teller.tell(driver.guide.describe())),
            self._in_game("sound map", QUESTIONS, lambda driver: driver.guide.sound_map()),
            self._in_game("whose turn", QUESTIONS, _whose_turn),
            teller.option("what was that", then=partial(_explain_sound, teller), menu=QUESTIONS),
            teller.option("open chest", then=partial(treasure.open_chest, asker), menu=QUESTIONS),
            *(teller.option(key, then=partial(teller.say, key), menu=RULES) for key in rules),
            *(
                self._setting(key, partial(spoken_settings.step, teller, key, moved, up))
                for key, moved, up in spoken_settings.steps(settings)
            ),
            self._setting("teach me", partial(spoken_settings.forget_lessons, teller)),
            *(self._steps(driver) if driver else ()),
            *([teller.option("new game", then=self._new_game, menu=PLAYERS)] if driver else []),
            *self._games(game, titles),
            teller.option("other players", then=self._other_players, menu=PLAYERS),
            *replies.listened_for(),
            *(characters.listened_for(driver) if driver else ()),
        ]
        self._changes = {
            (setting, value): self._value(key, setting, value)
            for setting in sorted(settings, key=lambda setting: bool(setting.words))
            for value in setting.values
            if (key := f"{setting.name}.{value}") in teller.lexicon.phrases
        }

    def __call__(self) -> list[Option]:
        settings = self._teller.settings
        # A switch need not sit through a setting that is already so.
        changes = [
            replace(o, menu=None) if settings.shown(setting) == value else o
            for (setting, value), o in self._changes.items()
        ]
        driver = self._driver
        return [
            *self._replies.about_the_board(),
            *([*driver.host.asides(), *coming_and_going.requests(driver)] if driver else []),
            *self._fixed,
            *changes,
        ]

    def _steps(self, driver: Driver) -> Iterator[Option]:
        for key in ("easier", "harder"):
            option = self._setting(key, partial(steps.request, driver, up=key == "harder", is_sure=True))
            yield option
            then = partial(steps.request, driver, up=key == "harder", is_sure=False)
            yield Option(f"{key}?", option.label, (), then=then)

    def _games(self, playing: Game | None, titles: Mapping[str, Sequence[str]]) -> Iterator[Option]:
        option = self._teller.option
        for name, ways in titles.items():
            if playing and name == playing.name:
                yield option(
                    name, phrases=ways[:1], then=partial(self._teller.say, "this game", game=ways[0])
                )
                continue
            phrases = ways[:1] if self._driver else ways
            yield option(
                name, phrases=phrases, then=partial(_switch_to, name), menu=PLAYERS, moves=bool(self._driver)
            )
            if self._driver and ways[1:]:
                # In the middle of a game, "crocodile" may be chatter.
                then = partial(self._ask_to_switch, name, ways[0])
                yield option(f"{name}?", phrases=ways[1:], then=then, moves=True)

    def _ask_to_switch(self, name: str, title: str) -> Talk[None]:
        if (yield from self._asker.confirm("switch", for_anyone=True, game=title)):
            _switch_to(name)

    def _other_players(self) -> Talk[None]:
        if not self._driver or (
            yield from self._asker.confirm("other players", also="other players", for_anyone=True)
        ):
            raise OtherPlayers

    def _setting(self, key: str, then: Callable[[], Talk[None] | None]) -> Option:
        return self._teller.option(key, then=then, menu=SETTINGS)

    def _value(self, key: str, setting: Setting, value: str) -> Option:
        option = self._setting(key, partial(self._change, setting, value))
        hands_over = setting.makes_moves and setting.parse(value) != setting.default
        return replace(option, moves=hands_over, hands_over=hands_over)

    def _in_game(self, key: str, menu: str, then: Callable[[Driver], None]) -> Option:
        if self._driver:
            return self._teller.option(key, then=partial(then, self._driver), menu=menu)
        return self._teller.option(key, then=partial(self._teller.say, "not yet"))

    def _stop(self) -> Talk[None]:
        if (yield from self._asker.confirm_stop()):
            raise Stopped

    def _new_game(self) -> Talk[None]:
        if (self._driver and self._driver.match.winner) or (
            yield from self._asker.confirm("new", also="new game", for_anyone=True)
        ):
            raise OtherGame(None, abandon=True)

    def _change(self, setting: Setting, value: str) -> Talk[None]:
        # Heard by mistake, these would leave her with no way to answer or nothing to listen to.
        risky = setting in (NARRATOR, INPUT) and value != setting.default
        key = f"{setting.name}.{value}"
        if not risky or (
            yield from self._asker.confirm(
                "change", also=key, for_anyone=True, label=self._teller.option(key).label
            )
        ):
            change_setting(self._teller, setting, value)


def _switch_to(name: str) -> None:
    raise OtherGame(name)


def _where(driver: Driver) -> None:
    driver.teller.tell(driver.guide.where())
    if "lesson.numbers" in driver.teller.lexicon.lines and not driver.match.winner:
        driver.teller.teach("numbers")


def _hint(driver: Driver) -> None:
    teller, question = driver.teller, driver.teller.memory.question
    if driver.match.winner:
        teller.say("over")
    elif question and not driver.guide.has_hint(question):
        teller.add(Hinted(None, "none"))
        teller.say("hint.help", text=question.line("help"))
    else:
        driver.guide.hint()


def _whose_turn(driver: Driver) -> None:
    driver.teller.say("over" if driver.match.winner else "turn", player=driver.live.player)


def _go_back(driver: Driver) -> None:
    raise GoBack(driver.go_back)


def _explain_sound(teller: Teller) -> None:
    if teller.memory.last_sound is None:
        teller.say("meaning.none")
    else:
        teller.add(teller.memory.last_sound)
        teller.say(f"meaning.{teller.memory.last_sound.name}")
