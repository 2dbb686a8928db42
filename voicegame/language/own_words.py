"""A child's own ways to say the games' words. Each function raises ValueError, with what is wrong."""

from collections.abc import Mapping

from voicegame.language import family
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.language.plain import plain

# A phrase of the lexicon, and her own ways to say it.
OwnWords = Mapping[str, tuple[str, ...]]


def check_phrase(text: str) -> str:
    """Tidied. It may be empty."""
    text = " ".join(text.split())
    if len(text) > family.LONGEST_PHRASE or not text.isprintable() or (text and not plain(text)):
        raise ValueError(f"use words as they are said, in up to {family.LONGEST_PHRASE} letters")
    return text


def with_word(words: OwnWords, given: str, hers: str, lexicons: Mapping[str, Lexicon]) -> OwnWords:
    """With `hers` as one more way to say `given`. An empty one removes them all."""
    spelled_out = lexicons[COMMON].rules.spelled_out
    known = {
        plain(phrase)
        for lexicon in lexicons.values()
        for key in lexicon.phrases
        for phrase in lexicon.said_as(key)
    }
    word, phrase = spelled_out(given), spelled_out(check_phrase(hers))
    if not phrase and word in words:
        return {other: phrases for other, phrases in words.items() if other != word}
    if word not in known:
        raise ValueError(f"no game listens for {given[:40]!r}. Give one of its words, such as spin")
    if phrase in known or any(phrase in phrases for other, phrases in words.items() if other != word):
        raise ValueError(f"{hers!r} already means something. Choose another phrase")
    if phrase:
        words = {**words, word: tuple(dict.fromkeys([*words.get(word, ()), phrase]))}
    if sum(map(len, words.values())) > family.MOST_PHRASES:
        raise ValueError(f"the limit is {family.MOST_PHRASES} phrases for a child. Remove some")
    return words


def without_word(words: OwnWords, word: str, hers: str) -> OwnWords:
    left = {**words, word: tuple(phrase for phrase in words.get(word, ()) if phrase != hers)}
    return {word: phrases for word, phrases in left.items() if phrases}


def word_to_learn(text: str, lexicon: Lexicon) -> str:
    if not (word := lexicon.rules.spelled_out(text)) or len(word) > family.LONGEST_PHRASE:
        fix = f"Write it as it is said, in up to {family.LONGEST_PHRASE} letters"
        raise ValueError(f"{text[:40]!r} is no word to learn. {fix}")
    return word
