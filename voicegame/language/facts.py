"""Picking an option by what is true of it: "the bridge", "not Bubbles", "the third", "don't stop".

Negation is decided here by rule, because a sentence encoder puts "stop" close to "don't stop".
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from voicegame.language.keywords import spot
from voicegame.language.lexicon import Lexicon

AGREE, REFUSE, THAT, OTHER = "agree", "refuse", "that", "other"
# These say little beside any other fact: "no, keep going", "the one that's in front".
_WEAK = (AGREE, REFUSE, THAT)


@dataclass(frozen=True)
class Fact:
    """Something that can be said of options: its keywords, and the keys of those of which it is true."""

    name: str
    keywords: Collection[str]
    keys: frozenset[str]


@dataclass(frozen=True)
class Reading:
    """The options that a text leaves, in the order offered. None, if it asks for what no option does."""

    keys: tuple[str, ...]
    # Every word was accounted for, and no two disagreed.
    exact: bool
    # The number of words that have nothing to do with an answer.
    foreign: int
    # It names a fact, and not only a "yes" or a "her".
    specific: bool = False
    # It works by a negation of such a fact.
    negated: bool = False


def read_facts(text: str, facts: Sequence[Fact], offered: Sequence[str], lexicon: Lexicon) -> Reading | None:
    """None if the plain text names no fact. A keyword of two facts means those that have any option."""
    small, rules = lexicon.small_words, lexicon.rules
    negations, reversals, common, alternatives = (
        set(lexicon.keywords(small, kind)) for kind in ("negations", "reversals", "common", "alternatives")
    )
    glue = {*lexicon.keywords(small, "glue"), *rules.fillers, *rules.after, *rules.before}
    by_keyword: dict[str, list[Fact]] = {}
    for fact in facts:
        for keyword in fact.keywords:
            by_keyword.setdefault(keyword, []).append(fact)

    named: list[tuple[bool, frozenset[str], bool]] = []
    negated, unsure, foreign = False, 0, 0
    for piece in _pieces(text, {*by_keyword, *negations}, glue):
        if piece in by_keyword:
            strong = [fact for fact in by_keyword[piece] if fact.name not in _WEAK]
            named.append(
                (bool(strong), frozenset().union(*(f.keys for f in strong or by_keyword[piece])), negated)
            )
            # The negation of "don't want to stop" goes on past "want to".
            negated = negated and not strong
        elif piece in negations or (negated and piece in reversals):
            negated = not negated
        elif piece in alternatives and named:
            # "Not Daisy or Coco".
            negated = named[-1][2]
        elif piece not in glue:
            unsure += 1
            foreign += piece not in common
    if negated and not any(was_negated for _, _, was_negated in named):
        # It negates nothing that is known: "I don't", "please don't".
        refusal = next((fact.keys for fact in facts if fact.name == REFUSE), frozenset())
        named, unsure = [*named, (False, refusal, False)], unsure + any(strong for strong, _, _ in named)
    return _narrowed(named, offered, unsure, foreign)


def _pieces(text: str, known: Collection[str], glue: Collection[str]) -> list[str]:
    """Keywords are found first, so that "I want to" takes no word from one. The rest is cut into padding."""
    pieces: list[str] = []
    rest: list[str] = []
    for piece in (*spot(text, known), None):
        if piece is None or piece in known:
            pieces += [*spot(" ".join(rest), glue), *([piece] if piece else [])]
            rest = []
        else:
            rest.append(piece)
    return pieces


def _narrowed(
    named: Sequence[tuple[bool, frozenset[str], bool]], offered: Sequence[str], unsure: int, foreign: int
) -> Reading | None:
    strong = [(keys, negated) for is_strong, keys, negated in named if is_strong]
    weak = [(keys, negated) for is_strong, keys, negated in named if not is_strong and keys]
    if not strong and not weak:
        return None
    sets = [frozenset(offered) - keys if negated else keys for keys, negated in strong or weak]
    # Where two disagree the first stands, and she is asked.
    left = next(filter(None, sets), frozenset())
    for keys in sets:
        left, unsure = left & keys or left, unsure + (not left & keys and len(sets) > 1)
    order: Mapping[str, int] = {key: place for place, key in enumerate(offered)}
    in_order = tuple(sorted(left, key=lambda key: (order.get(key, len(order)), key)))
    return Reading(in_order, not unsure, foreign, bool(strong), any(negated for _, negated in strong))
