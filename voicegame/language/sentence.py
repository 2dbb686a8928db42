"""What the form of a free text tells: whether it is a question, about what, and whether it is an alarm."""

from collections.abc import Sequence
from functools import cached_property

from voicegame.language.keywords import after_opening, spot
from voicegame.language.lexicon import EVERYDAY, Lexicon
from voicegame.language.names import unaccented

ASK_WHAT, ASK_WHERE, ASK_WHY = "ask.what", "ask.where", "ask.why"
# The topic of the words that need no explaining.


class Sentence:
    """One text, as plain words. Each of the players' `names` is a topic too."""

    def __init__(self, text: str, lexicon: Lexicon, names: Sequence[str] = ()) -> None:
        self._lexicon, self._names = lexicon, names
        self.text = self._core = lexicon.rules.spelled_out(unaccented(text))
        self.words = len(self.text.split())
        while rest := after_opening(self._core, {*lexicon.rules.fillers, *self._small("openers")}):
            self._core = rest

    @property
    def is_question(self) -> bool:
        return self._after("questions") is not None and self._after("no questions") is None

    @property
    def asks_about_the_game(self) -> bool:
        return self.is_question and self.topic in self._lexicon.own_topics

    @property
    def is_remark(self) -> bool:
        return self._after("remarks") is not None

    @property
    def is_alike_by_ear(self) -> bool:
        return self.text in self._small("alike by ear")

    @property
    def has_negation(self) -> bool:
        negations = self._small("negations")
        return not negations.isdisjoint(spot(self.text, negations))

    @property
    def has_alarm(self) -> bool:
        alarms, negations = self._small("alarm"), self._small("negations")
        pieces = list(spot(self.text, alarms | negations))
        # "It doesn't hurt" and "does it hurt the monkey?" are no alarm.
        alarm = next((place for place, piece in enumerate(pieces) if piece in alarms), None)
        return alarm is not None and negations.isdisjoint(pieces[:alarm][-2:]) and not self.is_question

    @cached_property
    def topic(self) -> str | None:
        """The game's own word that the text names first, or else any other."""
        named = (self._topics.get(piece, EVERYDAY) for piece in spot(self.text, self._topics))
        special = [topic for topic in named if topic != EVERYDAY]
        return min(special, key=lambda topic: topic not in self._lexicon.own_topics, default=None)

    @property
    def word_asked_about(self) -> str | None:
        """The topic of "what does plank mean"."""
        word, _, last = (self._after("what does") or "").rpartition(" ")
        return self._topics.get(word) if last in self._small("mean") else None

    @property
    def asks(self) -> tuple[str, str | None] | None:
        """The meaning and the topic, where the form says all: "what's a plank", "where's Daisy", "why"."""
        if (rest := self._after("what is")) is not None:
            word = " ".join(piece for piece in rest.split() if piece not in self._small("means"))
            if found := self._topics.get(word):
                return ASK_WHAT, found
        if self._after("where is") and self.topic in self._lexicon.own_topics and self._is_known(self._core):
            return ASK_WHERE, self.topic
        rest = self._after("why")
        if rest is None or rest in self._small("negations"):
            return None
        return (ASK_WHY, self.topic) if len(rest.split()) < 2 or self._is_known(rest) else None

    @cached_property
    def _topics(self) -> dict[str, str]:
        """Each keyword's topic. A game's own topics come last, and so win."""
        lexicon = self._lexicon
        in_order = sorted(lexicon.topics, key=lambda topic: topic != EVERYDAY)
        topics = {word: topic for topic in in_order for word in lexicon.keywords(lexicon.topics, topic)}
        for name in self._names:
            word = lexicon.rules.spelled_out(unaccented(name))
            topics[word] = topics[word] if topics.get(word) in lexicon.own_topics else name
        return topics

    def _is_known(self, text: str) -> bool:
        """Whether it holds only words that the game says."""
        return all(piece in self._topics for piece in spot(text, self._topics))

    def _after(self, opening: str) -> str | None:
        return after_opening(self._core, self._small(opening))

    def _small(self, kind: str) -> set[str]:
        return set(self._lexicon.keywords(self._lexicon.small_words, kind))
