"""Which of the game's words a question is about."""

from collections.abc import Container, Iterator, Sequence

from voicegame.language.lexicon import EVERYDAY, Lexicon
from voicegame.language.names import unaccented
from voicegame.language.plain import plain

_LONGEST_KEYWORD = 4  # Words.


class Topics:
    """Each of the players' `names` is a topic too. A game's own topics win a keyword that two have."""

    def __init__(self, lexicon: Lexicon, names: Sequence[str]) -> None:
        self._lexicon = lexicon
        self._by_keyword = dict(lexicon.topic_of)
        for name in names:
            if self._by_keyword.get(word := self._plain(name)) not in lexicon.own_topics:
                self._by_keyword[word] = name

    def named_in(self, text: str) -> tuple[str, ...]:
        """The game's own topics in the order of the text, and then any others that need explaining."""
        words = (w if w in self._by_keyword else w.removesuffix("'s") for w in self._plain(text).split())
        found = (self._by_keyword[word] for word in keywords_in(" ".join(words), self._by_keyword))
        special = dict.fromkeys(topic for topic in found if topic != EVERYDAY)
        return tuple(sorted(special, key=lambda topic: topic not in self._lexicon.own_topics))

    def has(self, text: str, key: str, *, within: int | None = None) -> bool:
        """Whether the text holds one of these keywords of the lexicon, `within` so many first words."""
        words = " ".join(self._plain(text).split()[:within])
        return any(f" {plain(keyword)} " in f" {words} " for keyword in self._lexicon.keywords[key])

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


def keywords_in(text: str, known: Container[str]) -> Iterator[str]:
    """From the left, the longest first."""
    words = text.split()
    while words:
        size = next((n for n in range(_LONGEST_KEYWORD, 0, -1) if " ".join(words[:n]) in known), 0)
        if size:
            yield " ".join(words[:size])
        words = words[size or 1 :]
