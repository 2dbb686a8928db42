"""What can be said of a question's options: what each does, its place in the list, and which one "her" is."""

from collections.abc import Iterator, Mapping, Sequence

from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Option, Question
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.facts import AGREE, NUMBER, OTHER, REFUSE, THAT, Fact


def facts_of(teller: Teller, question: Question, live: Mapping[str, Option]) -> Iterator[Fact]:
    lexicon, options = teller.lexicon, question.options
    numbers = set(lexicon.rules.numbers)
    answers = [
        option
        for option in (*options, *question.extras)
        if option.then is None and live[option.key] is option
    ]
    keys = [option.key for option in options]
    true_of: dict[str, set[str]] = {
        name: set() for name in lexicon.facts if name.startswith(f"{question.key}.")
    }
    for option in answers:
        for name in (*option.facts, option.key, f"{question.key}.{option.key}"):
            true_of.setdefault(name, set()).add(option.key)
    yes, no = (_answering(options, lexicon.said_as(word)[0]) for word in (YES, NO))
    focus = {teller.memory.suggested or question.focus} & {option.key for option in answers}
    true_of |= {
        AGREE: yes or set(filter(None, focus)),
        REFUSE: no,
        THAT: set() if no else set(filter(None, focus)),
    }
    if len(keys) > 1 and not (yes and no and len(keys) == 2):
        true_of[OTHER] = set(keys) - (focus or set(keys[:1]))
        true_of |= {f"place.{place}": {key} for place, key in enumerate(keys[:3], 1)}
        true_of |= {"place.last": {keys[-1]}, "place.middle": set(keys[1:-1])}
        for place, key in enumerate(keys[:3], 1):
            called = _answering(answers, lexicon.rules.numbers[place])
            true_of[f"number.{place}"] = called or {key}
    for name, found in true_of.items():
        yield Fact(name, set(lexicon.keywords(lexicon.facts, name)), frozenset(found))
    for option in answers:
        if option.key not in yes | no:
            yield Fact(option.key, set(option.phrases) - numbers, frozenset([option.key]))
        # A bare number is too common a word, unless it is what the option is called.
        if option in options and not numbers.isdisjoint(option.phrases[:1]):
            yield Fact(NUMBER, option.phrases[:1], frozenset([option.key]))
    taken = {word for name in true_of for word in lexicon.keywords(lexicon.facts, name)}
    for option in live.values():
        if option.then and option.facts:
            yield Fact(
                option.key,
                set(lexicon.keywords(lexicon.facts, option.key)) - taken,
                frozenset([option.key]),
            )


def _answering(options: Sequence[Option], phrase: str) -> set[str]:
    """The key of the first option that has this phrase, if any."""
    return set([option.key for option in options if phrase in option.phrases][:1])
