"""Questions, and words to a character, that a few keywords give away. The model has no label for them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from voicegame.dialogue.types.question import Option
from voicegame.dialogue.understanding.outcomes import Outcome, Signal, option_of
from voicegame.language.lexicon import Lexicon
from voicegame.language.meaning import OTHER
from voicegame.language.topics import Topics

# Each is a list of the lexicon's keywords, and a label that has a reply. The earlier wins.
_QUESTIONS = ("ask.if", "ask.look", "ask.sound", "ask.far", "ask.near")
_TO_A_CHARACTER = ("to.how", "to.joke", "to.sorry", "to.kind", "to.hello")
# A question begins within so many words.
_OPENING_WORDS = 2
_LIKELY = 0.5
# The replies that say nothing about the game, so that a character's is better.
_VAGUE = ("ask.other", "ask.game", "talk.hello", "talk.thanks", "feeling", "feeling.happy", "feeling.angry")


class Cues:
    def __init__(
        self, lexicon: Lexicon, topics: Topics, reply_to: Callable[[str, Sequence[str]], Option | None]
    ) -> None:
        self._lexicon, self._topics, self._reply_to = lexicon, topics, reply_to

    def asked(self, text: str, chances: Counter[str]) -> Option | None:
        """The aside whose keywords the text has."""
        named = self._topics.named_in(text)
        is_own = not self._lexicon.own_topics.isdisjoint(named)
        asking = sum(chance for label, chance in chances.items() if label.startswith("ask."))
        is_question = (self._is_question(text) or asking >= _LIKELY) and (is_own or chances[OTHER] < _LIKELY)
        # "What's your favourite colour?" is no question about her looks.
        is_question = is_question and not self._topics.has(text, "to.question")
        labels = ("ask.sounds", *_QUESTIONS * is_question, *_TO_A_CHARACTER * is_own)
        replies = (self._reply_to(label, named) for label in labels if self._topics.has(text, label))
        return next(filter(None, replies), None)

    def wanted(self, text: str, live: Mapping[str, Option]) -> Option | None:
        """The one aside, if any, for which the text holds one of the keywords `wants KEY`."""
        keys = (key for key in live if f"wants {key}" in self._lexicon.keywords)
        found = [live[key] for key in keys if self._topics.has(text, f"wants {key}")]
        return found[0] if len(found) == 1 and not self._topics.has(text, "no wish") else None

    def said_to_character(self, text: str, otherwise: Outcome) -> Option | None:
        """Her answer to anything else that names her, where the text would get no better one."""
        named, option = self._topics.named_in(text), option_of(otherwise)
        if self._lexicon.own_topics.isdisjoint(named):
            return None
        is_vague = isinstance(otherwise, Signal) or bool(option and option.key in _VAGUE)
        if self._topics.has(text, "to.tease") and (is_vague or (option and option.then)):
            return self._reply_to("to.tease", named)
        if is_vague and self._topics.has(text, "you"):
            return self._reply_to("to.question" if self._is_question(text) else "to.any", named)
        return None

    def _is_question(self, text: str) -> bool:
        return self._topics.has(text, "question", within=_OPENING_WORDS)
