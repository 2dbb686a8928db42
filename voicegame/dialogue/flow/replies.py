"""What the game does about a need, a feeling or a question. Every line comes from the lexicon."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow.care import check_on_her
from voicegame.dialogue.flow.coming_and_going import by_name
from voicegame.dialogue.flow.real_board import RealBoard
from voicegame.dialogue.story import characters
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import Distress, OtherGame, Rest, Stopped
from voicegame.dialogue.types.keys import ABOUT_PEOPLE, DISTRESS, HELP, QUESTIONS, SCARED
from voicegame.dialogue.types.question import Line, Option, Talk, Then, line
from voicegame.dialogue.wording.spoken_settings import change_setting
from voicegame.engine.settings import CALM
from voicegame.engine.steps import STAKES

# A need of this kind ends the session, once she has agreed. Any other pauses it.
_LEAVING = ("need.sleep", "need.enough")
_ASK_WHY = "ask.why"


class Replies:
    """Call it with a label of the model of meaning and its topic, for the aside that answers them."""

    def __init__(self, asker: Asker, driver: Driver | None, titles: Mapping[str, Sequence[str]]) -> None:
        self._asker, self._teller, self._driver = asker, asker.teller, driver
        self._board = RealBoard(driver) if driver else None
        self._other_games = {
            name: ways[0] for name, ways in titles.items() if driver and name != driver.game.name
        }

    def listened_for(self) -> Iterator[Option]:
        """The few that are phrases of the closed grammar too."""
        lexicon = self._teller.lexicon
        for label in lexicon.replies:
            if label in lexicon.phrases and (reply := self(label, ())):
                menu = QUESTIONS if self._driver and _group(label) in ("ask", "to") else None
                yield replace(self._teller.option(label, then=reply.then, menu=menu), urgent=reply.urgent)

    def about_the_board(self) -> Iterable[Option]:
        """These change when the real board is left or taken up."""
        return self._board.listened_for() if self._board else ()

    def __call__(self, label: str, topics: Sequence[str]) -> Option | None:
        """For a label about who plays, the topic is a name."""
        teller, topic = self._teller, next(iter(topics), None)
        if label in ABOUT_PEOPLE:
            return by_name(self._driver, label, topic) if self._driver else None
        if _group(label) == "table":
            then = self._board.reply(label, topics) if self._board else None
            return Option(label, teller.lexicon.said_as(label)[0], (), then=then) if then else None
        if label not in teller.lexicon.replies:
            return None
        if label in characters.LABELS or _group(label) == "to":
            then = characters.reply(self._driver, label, topics) if self._driver else None
            return Option(label, teller.lexicon.replies[label], (), then=then) if then else None
        # Help explains the question, which only the asker knows.
        asks_for_help = label == "feeling.confused" or (label == _ASK_WHY and not self._cause(topic))
        key, is_urgent = HELP if asks_for_help else label, _group(label) in (DISTRESS, "care", "need")
        return Option(
            key, teller.lexicon.replies[label], (), then=self._then(label, topics), urgent=is_urgent
        )

    def _then(self, label: str, topics: Sequence[str]) -> Then:
        if label == DISTRESS:
            return partial(_rest, Distress())
        if _group(label) == "care":
            return partial(self._care, label)
        if _group(label) == "need":
            return (
                partial(self._leave, label)
                if label in _LEAVING
                else partial(_rest, Rest("need", f"rest.{label}"))
            )
        if _group(label) == "ask":
            return lambda: self._teller.tell(self._answer(label, topics))
        return partial(self._comfort, label)

    def _care(self, label: str) -> Talk[None]:
        yield from check_on_her(self._asker)
        if label == SCARED and not self._teller.settings[CALM]:
            change_setting(self._teller, CALM, "on")

    def _leave(self, label: str) -> Talk[None]:
        self._teller.say(label)
        if (yield from self._asker.confirm_stop()):
            raise Stopped

    def _comfort(self, label: str) -> Talk[None]:
        """A warm line, and an offer where one helps."""
        teller, confirm = self._teller, partial(self._asker.confirm, for_anyone=True)
        teller.say(label)
        if label == "feeling.scared" and not teller.settings[CALM]:
            if (yield from confirm("go calm")):
                change_setting(teller, CALM, "on")
        elif label == "feeling.bored" and self._other_games:
            name, title = next(iter(self._other_games.items()))
            if (yield from confirm("switch", game=title)):
                raise OtherGame(name)
        elif label == "feeling.tired" and (yield from confirm("take a rest")):
            raise Rest("pause")

    def _answer(self, label: str, topics: Sequence[str]) -> Sequence[Line]:
        teller, driver, topic = self._teller, self._driver, next(iter(topics), None)
        if label == "ask.what":
            return self._explained(topic)
        if label == _ASK_WHY:
            return list(filter(None, [self._cause(topic)]))
        if label in teller.lexicon.lines:
            return [line(label)]
        if driver is None:
            return [line("not yet")]
        if driver.match.winner:
            return [line("over"), *driver.guide.where()]
        if label == "ask.where":
            return driver.guide.where_is(topic)
        guide = driver.guide
        if label == "ask.if":
            teller.memory.prompted(STAKES)
        answer = {"ask.far": guide.how_far, "ask.near": guide.near, "ask.if": guide.what_if}.get(label)
        return answer(topics) if answer else guide.standing()

    def _cause(self, topic: str | None) -> Line | None:
        """That of what she has named, or else of the latest thing that happened."""
        key = f"why.about.{topic}"
        return line(key) if key in self._teller.lexicon.lines else self._teller.memory.last_cause

    def _explained(self, topic: str | None) -> Sequence[Line]:
        lines = self._teller.lexicon.lines
        if topic in self._teller.roster.names:
            return [line("about.player", player=topic or "")]
        if topic in (None, "rules") and "rule.win" in lines:
            return [line("rule.win")]
        return [line(f"about.{topic}" if f"about.{topic}" in lines else "ask.other")]


def _group(label: str) -> str:
    return label.partition(".")[0]


def _rest(rest: Rest) -> None:
    raise rest
