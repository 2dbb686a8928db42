"""Which of the game's words a question is about."""

from collections.abc import Container, Iterator, Sequence

from voicegame.language.lexicon import EVERYDAY, Lexicon
from voicegame.language.names import unaccented

_LONGEST_KEYWORD = 3  # Words.


class Topics:
    """Each of the players' `names` is a topic too. A game's own topics win a keyword that two have."""

    def __init__(self, lexicon: Lexicon, names: Sequence[str]) -> None:
        self._lexicon = lexicon
        self._by_keyword = dict(lexicon.topic_of)
        for name in names:
            if self._by_keyword.get(word := self._plain(name)) not in lexicon.own_topics:
                self._by_keyword[word] = name

    def named_in(self, text: str) -> str | None:
        """The game's own topic that the text names first, or else any other that needs explaining."""
        found = (self._by_keyword[word] for word in _keywords(self._plain(text), self._by_keyword))
        special = [topic for topic in found if topic != EVERYDAY]
        return min(special, key=lambda topic: topic not in self._lexicon.own_topics, default=None)

    def asked_about(self, text: str) -> str | None:
        """The topic of "what does stop mean", which asks for a definition whatever the word is."""
        text = self._plain(text)
        for form in self._lexicon.phrases["definition"]:
            before, after = form.split("{word}")
            if text.startswith(before) and text.endswith(after):
                return self._by_keyword.get(text.removeprefix(before).removesuffix(after))
        return None

    def _plain(self, text: str) -> str:
        return self._lexicon.rules.spelled_out(unaccented(text))


def _keywords(text: str, known: Container[str]) -> Iterator[str]:
    """From the left, the longest first."""
    words = text.split()
    while words:
        size = next((n for n in range(_LONGEST_KEYWORD, 0, -1) if " ".join(words[:n]) in known), 0)
        if size:
            yield " ".join(words[:size])
        words = words[size or 1 :]
