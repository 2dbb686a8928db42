"""What the game does about a need, a feeling or a question. Every line comes from the lexicon."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.question import (
    DISTRESS,
    HELP,
    Line,
    Option,
    OtherGame,
    Rest,
    Stopped,
    Talk,
    line,
)
from voicegame.dialogue.wording import spoken_settings
from voicegame.engine.settings import CALM
from voicegame.language.sentence import ASK_WHAT, ASK_WHERE, ASK_WHY

Then = Callable[[], Talk[None] | None]
# A need of this kind ends the session, once she has agreed. Any other pauses it.
_LEAVING = ("need.sleep", "need.enough")


class Replies:
    """Call it with a meaning and its topic, for the aside that answers them."""

    def __init__(self, asker: Asker, host: Host[Any] | None, titles: Mapping[str, Sequence[str]]) -> None:
        self._asker, self._renderer, self._host = asker, asker.renderer, host
        self._other_games = {
            name: ways[0] for name, ways in titles.items() if host and name != host.game.name
        }

    def listened_for(self) -> Iterator[Option]:
        """The few that are phrases of the closed grammar too."""
        lexicon = self._renderer.lexicon
        for key in lexicon.meanings:
            if key in lexicon.phrases and (then := self._then(key, None)):
                yield self._renderer.option(key, then=then)

    def __call__(self, meaning: str, topic: str | None) -> Option | None:
        then, label = self._then(meaning, topic), self._renderer.lexicon.meanings[meaning][0]
        # Help explains the question, which only the asker knows.
        asks_for_help = meaning == "feeling.confused" or (
            meaning == ASK_WHY and not self._renderer.last_cause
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
            return lambda: self._renderer.tell(self._answer(meaning, topic))
        return None

    def _leave(self, meaning: str) -> Talk[None]:
        self._renderer.say(meaning)
        if (yield from self._asker.confirm_stop()):
            raise Stopped

    def _comfort(self, meaning: str) -> Talk[None]:
        """A warm line, and an offer where one helps."""
        renderer, confirm = self._renderer, partial(self._asker.confirm, for_anyone=True)
        renderer.say(meaning)
        if meaning == "feeling.scared" and not renderer.settings[CALM]:
            if (yield from confirm("go calm")):
                spoken_settings.change(renderer, CALM, "on")
        elif meaning == "feeling.bored" and self._other_games:
            name, title = next(iter(self._other_games.items()))
            if (yield from confirm("switch", game=title)):
                raise OtherGame(name)
        elif meaning == "feeling.tired" and (yield from confirm("take a rest")):
            raise Rest("rest.pause")

    def _answer(self, meaning: str, topic: str | None) -> Sequence[Line]:
        renderer, host = self._renderer, self._host
        if meaning == ASK_WHAT:
            return self._explained(topic)
        if meaning == ASK_WHY:
            return [renderer.last_cause] if renderer.last_cause else []
        if meaning in renderer.lexicon.lines:
            return [line(meaning)]
        if host is None:
            return [line("not yet")]
        if host.match.winner:
            return [line("over"), *host.where()]
        if meaning == ASK_WHERE:
            return host.where_is(topic)
        return host.how_far(topic) if meaning == "ask.far" else host.standing()

    def _explained(self, topic: str | None) -> Sequence[Line]:
        lines = self._renderer.lexicon.lines
        if topic in self._renderer.roster.names:
            return [line("about.player", player=topic or "")]
        if topic in (None, "rules") and "rule.win" in lines:
            return [line("rule.win")]
        return [line(f"about.{topic}" if f"about.{topic}" in lines else "about.unknown")]


def _rest(why: str, wake: str = "rest.wake") -> None:
    raise Rest(why, wake)
