"""What the game does about a need, a feeling or a question. Every line comes from the lexicon."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import OtherGame, Rest, Stopped
from voicegame.dialogue.types.keys import DISTRESS, HELP
from voicegame.dialogue.types.question import Line, Option, Talk, line
from voicegame.dialogue.wording.spoken_settings import change_setting
from voicegame.engine.settings import CALM
from voicegame.language.sentence import ASK_WHAT, ASK_WHERE, ASK_WHY

Then = Callable[[], Talk[None] | None]
# A need of this kind ends the session, once she has agreed. Any other pauses it.
_LEAVING = ("need.sleep", "need.enough")


class Replies:
    """Call it with a meaning and its topic, for the aside that answers them."""

    def __init__(self, asker: Asker, driver: Driver | None, titles: Mapping[str, Sequence[str]]) -> None:
        self._asker, self._teller, self._driver = asker, asker.teller, driver
        self._other_games = {
            name: ways[0] for name, ways in titles.items() if driver and name != driver.game.name
        }

    def listened_for(self) -> Iterator[Option]:
        """The few that are phrases of the closed grammar too."""
        lexicon = self._teller.lexicon
        for key in lexicon.meanings:
            if key in lexicon.phrases and (then := self._then(key, None)):
                yield replace(self._teller.option(key, then=then), urgent=_is_urgent(key))

    def __call__(self, meaning: str, topic: str | None) -> Option | None:
        then, label = self._then(meaning, topic), self._teller.lexicon.meanings[meaning][0]
        # Help explains the question, which only the asker knows.
        asks_for_help = meaning == "feeling.confused" or (
            meaning == ASK_WHY and not self._teller.memory.last_cause
        )
        return Option(HELP if asks_for_help else meaning, label, (), then=then) if then else None

    def _then(self, meaning: str, topic: str | None) -> Then | None:
        kind = meaning.partition(".")[0]
        if meaning == DISTRESS:
            return partial(_rest, "rest.distress", "rest.after distress")
        if kind == "need":
            return partial(self._leave, meaning) if meaning in _LEAVING else partial(_rest, f"rest.{meaning}")
        if kind in ("feeling", "talk"):
            return partial(self._comfort, meaning)
        if kind == "ask":
            return lambda: self._teller.tell(self._answer(meaning, topic))
        return None

    def _leave(self, meaning: str) -> Talk[None]:
        self._teller.say(meaning)
        if (yield from self._asker.confirm_stop()):
            raise Stopped

    def _comfort(self, meaning: str) -> Talk[None]:
        """A warm line, and an offer where one helps."""
        teller, confirm = self._teller, partial(self._asker.confirm, for_anyone=True)
        teller.say(meaning)
        if meaning == "feeling.scared" and not teller.settings[CALM]:
            if (yield from confirm("go calm")):
                change_setting(teller, CALM, "on")
        elif meaning == "feeling.bored" and self._other_games:
            name, title = next(iter(self._other_games.items()))
            if (yield from confirm("switch", game=title)):
                raise OtherGame(name)
        elif meaning == "feeling.tired" and (yield from confirm("take a rest")):
            raise Rest("rest.pause")

    def _answer(self, meaning: str, topic: str | None) -> Sequence[Line]:
        teller, driver = self._teller, self._driver
        if meaning == ASK_WHAT:
            return self._explained(topic)
        if meaning == ASK_WHY:
            return [teller.memory.last_cause] if teller.memory.last_cause else []
        if meaning in teller.lexicon.lines:
            return [line(meaning)]
        if driver is None:
            return [line("not yet")]
        if driver.match.winner:
            return [line("over"), *driver.guide.where()]
        if meaning == ASK_WHERE:
            return driver.guide.where_is(topic)
        return driver.guide.how_far(topic) if meaning == "ask.far" else driver.guide.standing()

    def _explained(self, topic: str | None) -> Sequence[Line]:
        lines = self._teller.lexicon.lines
        if topic in self._teller.roster.names:
            return [line("about.player", player=topic or "")]
        if topic in (None, "rules") and "rule.win" in lines:
            return [line("rule.win")]
        return [line(f"about.{topic}" if f"about.{topic}" in lines else "about.unknown")]


def _is_urgent(meaning: str) -> bool:
    return meaning.partition(".")[0] in (DISTRESS, "need")


def _rest(why: str, wake: str = "rest.wake") -> None:
    raise Rest(why, wake)
