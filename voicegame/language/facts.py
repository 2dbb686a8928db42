"""Picking an option by what is true of it: "the bridge", "not Bubbles", "the third", "don't stop".

Negation is decided here by rule, because a sentence encoder puts "stop" close to "don't stop".
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from voicegame.language.keywords import spot
from voicegame.language.lexicon import Lexicon

AGREE, REFUSE, THAT, OTHER, NUMBER = "agree", "refuse", "that", "other", "number"
# These say little beside any other fact: "no, keep going", "the one that's in front".
_WEAK = (AGREE, REFUSE, THAT, NUMBER)


@dataclass(frozen=True)
class Fact:
    """Something that can be said of options: its keywords, and the keys of those of which it is true."""

    name: str
    keywords: Collection[str]
    keys: frozenset[str]


@dataclass(frozen=True)
class FactMatch:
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


@dataclass(frozen=True)
class _Mention:
    """One keyword of a text, and the options of which it is true."""

    keys: frozenset[str]
    names: frozenset[str]
    negated: bool = False

    @property
    def strong(self) -> bool:
        return self.names.isdisjoint(_WEAK)


def read_facts(
    text: str, facts: Sequence[Fact], offered: Sequence[str], lexicon: Lexicon
) -> FactMatch | None:
    """None if the plain text names no fact. A keyword of two facts means those that have any option."""
    small, rules = lexicon.small_words, lexicon.rules
    negations, reversals, common, alternatives = (
        set(lexicon.keywords(small, kind)) for kind in ("negations", "reversals", "common", "alternatives")
    )
    glue = {*lexicon.keywords(small, "glue"), *rules.fillers, *rules.after, *rules.before}
    glue -= set(lexicon.keywords(small, "hedges"))
    endings = lexicon.keywords(small, "endings")
    by_keyword: dict[str, list[Fact]] = {}
    for fact in facts:
        for keyword in fact.keywords:
            # A refusal such as "let's not" is read by its negation, so that "let's not stop" is no "stop".
            if fact.name != REFUSE or keyword.split()[-1] not in negations:
                by_keyword.setdefault(keyword, []).append(fact)

    named: list[_Mention] = []
    negated, unsure, foreign = False, 0, 0
    for piece in _pieces(text, {*by_keyword, *negations}, glue):
        forms = (piece,) if piece in glue | common else _with_stems(piece, endings)
        if owner := next(filter(None, map(by_keyword.get, forms)), None):
            meant = [fact for fact in owner if fact.name not in _WEAK] or owner
            keys = frozenset().union(*(fact.keys for fact in meant))
            named.append(_Mention(keys, frozenset(fact.name for fact in meant), negated))
            unsure += piece not in by_keyword
            # The negation of "don't want to stop" goes on past "want to".
            negated = negated and not named[-1].strong
        elif piece in negations or (negated and piece in reversals):
            negated = not negated
        elif piece in alternatives and named:
            # "Not Daisy or Coco".
            negated = named[-1].negated
        elif piece not in glue:
            unsure += 1
            foreign += piece not in common
    if negated and not any(mention.negated for mention in named):
        # It negates nothing that is known: "I don't", "please don't", "of course not".
        refusal = next((fact.keys for fact in facts if fact.name == REFUSE), frozenset())
        unsure += any(mention.strong for mention in named)
        named = [
            *(mention for mention in named if AGREE not in mention.names),
            _Mention(refusal, frozenset([REFUSE])),
        ]
    # "No bridge" may refuse the bridge, and "no, the bridge" asks for it.
    unsure += any(
        REFUSE in one.names and then.strong and not then.negated and then.keys != one.keys
        for one, then in pairwise(named)
    )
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


def _with_stems(word: str, endings: Sequence[str]) -> list[str]:
    """The word, and what it may come from, as "hopping" from "hop" and "hiding" from "hide"."""
    stems = [
        word.removesuffix(end).rstrip("'")
        for end in endings
        if word.endswith(end) and len(word) > len(end) + 2
    ]
    return [word, *stems, *(stem + "e" for stem in stems), *(s[:-1] for s in stems if s[-1] == s[-2])]


def _narrowed(
    named: Sequence[_Mention], offered: Sequence[str], unsure: int, foreign: int
) -> FactMatch | None:
    strong = [mention for mention in named if mention.strong]
    numbers = [mention for mention in named if NUMBER in mention.names]
    # "One" is seldom a number, so any other goes first.
    telling = strong or sorted(numbers, key=lambda mention: min(map(offered.index, mention.keys)) == 0)
    if not (used := telling or [mention for mention in named if mention.keys]):
        return None
    # A number among other words is easily said by the way.
    unsure += not strong and bool(numbers)
    sets = [frozenset(offered) - mention.keys if mention.negated else mention.keys for mention in used]
    # Where two disagree the first stands, and she is asked.
    left = next(filter(None, sets), frozenset())
    for keys in sets:
        left, unsure = left & keys or left, unsure + (not left & keys and len(sets) > 1)
    order: Mapping[str, int] = {key: place for place, key in enumerate(offered)}
    in_order = tuple(sorted(left, key=lambda key: (order.get(key, len(order)), key)))
    return FactMatch(
        in_order, not unsure, foreign, bool(telling), any(mention.negated for mention in telling)
    )
