"""Whether the words heard so far may be only the first half of an answer."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from voicegame.language.choices import Choice
from voicegame.language.matching import is_unfinished, match_text
from voicegame.language.rules import LanguageRules


def may_continue(text: str, choices: Sequence[Choice], rules: LanguageRules) -> bool:
    """Whether more words could change the meaning, as "back" does after "go", and "magic" after "no"."""
    meaning = match_text(text, choices, rules, typed=False)
    if meaning.verdict != "accept":
        return is_unfinished(text, choices, rules)
    phrase = rules.spelled_out(meaning.text)
    grows_into = openings(tuple(choices), rules).get(phrase, set())
    refused = {choice.key for choice in choices if choice.is_refused}
    return phrase in rules.refusals or bool(grows_into - refused - {meaning.choice})


@lru_cache(maxsize=8)
def openings(choices: tuple[Choice, ...], rules: LanguageRules) -> Mapping[str, set[str]]:
    """The first words of each longer phrase, with the keys of the choices that they may grow into.

    A phrase that only adds padding is left out, or every "spin" would wait for "spin for me".
    """
    found: dict[str, set[str]] = {}
    for choice in choices:
        for words in (rules.spelled_out(phrase).split() for phrase in choice.phrases):
            for end in range(1, len(words)):
                if " ".join(words[end:]) not in rules.after or not _is_a_phrase(words[:end], choices):
                    found.setdefault(" ".join(words[:end]), set()).add(choice.key)
    return found


def _is_a_phrase(words: Sequence[str], choices: Sequence[Choice]) -> bool:
    """Whether they answer the question by themselves. A refusal waits all the same."""
    return any(choice.expected and " ".join(words) in choice.phrases for choice in choices)
