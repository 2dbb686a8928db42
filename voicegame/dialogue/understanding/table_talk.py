"""Her words about the real board and its pieces, for which the model of meaning has no labels.

Each word is given its kind, such as `piece` or `falls`, and `common/table.yaml` lists the runs of kinds that
make each request. So "the witch fell over" is about a piece, and "I fell over" is not.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from voicegame.dialogue.wording.wording import Wording
from voicegame.language.names import unaccented
from voicegame.language.plain import plain
from voicegame.language.topics import Topics

# The labels. `WHO` is for "I can't find her", which may be about a person.
SPILLED, LOST, WHO, FEEL, MINE = "table.spilled", "table.lost", "table.who", "table.feel", "table.mine"
LEAVE_BOARD, USE_BOARD, DONE = "table.leave", "table.use", "table.done"

# The starts of the topics for a shape and for a space's number.
_SHAPE, _NUMBER = "shape.", "number."

_KIND = "table.word."
# The topic of a space that she does not name.
_SPACE = "space"
_PIECE, _PLACE, _SPOT, _PERSON, _SMALL, _UNKNOWN = "piece", "place", "spot", "person", "small", "unknown"
_START, _END = "start", "end"
_NAMES = frozenset([_PIECE, _PLACE, _SPOT, "pieces"])
# In words: a phrase of one kind, and a plain request to leave the board or to use it.
_LONGEST_PHRASE, _LONGEST_REQUEST = 4, 8


@dataclass(frozen=True)
class Request:
    label: str
    # The pieces, shapes and spaces that she has named, in her order.
    topics: tuple[str, ...] = ()
    # Every word is accounted for. Otherwise it may be a story, or talk about something else.
    is_plain: bool = False
    # Nothing in it could be about a person, so it counts even where the model hears distress.
    is_harmless: bool = False
    # It names a piece, a space or the board, and does not only say "they".
    is_named: bool = False


class TableTalk:
    """Call it with her words."""

    def __init__(self, wording: Wording, topics: Topics) -> None:
        lexicon = wording.lexicon
        self._keywords, self._rules, self._has = lexicon.keywords, lexicon.rules, topics.has
        # Each phrase's kind, and the topic that it names. A later entry wins.
        self._known: dict[str, tuple[str, str]] = dict.fromkeys(self._rules.fillers, (_SMALL, ""))
        for key, phrases in self._keywords.items():
            if key.startswith(_KIND):
                kind = key.removeprefix(_KIND)
                self._learn(phrases, kind, _SPACE if kind == _PLACE else "")
        for kind in (_SPOT, _PLACE, _PIECE):
            named = self._keywords.get(f"table.{kind}s", ())
            self._known |= {word: (kind, topic) for word, topic in lexicon.topic_of.items() if topic in named}
            for key in self._keywords.keys() & named:
                self._learn(self._keywords[key], kind, key)
        # "Daisy fell over" is about the child, where one has that name. The mermaid then has a longer one.
        self._learn((*lexicon.said_as("grown-ups"), *wording.roster.names), _PERSON)
        for key in lexicon.names.keys() & self._keywords.get("table.pieces", ()):
            names = wording.names_of(key)
            self._learn(names[:1] if names[0] != lexicon.names[key] else names, _PIECE, key)

    def __call__(self, text: str) -> Request | None:
        kinds, topics = self._read(text)
        if self._matches(kinds, "table.worry"):
            return None
        for label in (LEAVE_BOARD, USE_BOARD):
            if self._has(text, label) and not self._has(text, f"{label}.not"):
                return Request(label, is_plain=len(text.split()) <= _LONGEST_REQUEST)
        is_plain, is_named = _UNKNOWN not in kinds, not _NAMES.isdisjoint(kinds)
        found = self._mishap(kinds, topics) if is_plain or is_named else None
        if is_plain and not found and "story" not in kinds:
            found = self._question(text, kinds, topics)
        has_person = not {_PERSON, "meddler"}.isdisjoint(kinds)
        if found == WHO and has_person:
            return None
        # Beside a piece, "she" is that piece.
        is_about_things = is_named and not (
            has_person or "not" in kinds or ("she" in kinds and _PIECE not in kinds)
        )
        is_harmless = is_plain and (is_about_things or self._matches(kinds, "table.harmless"))
        return Request(found, topics, is_plain, is_harmless, is_named) if found else None

    def _mishap(self, kinds: Sequence[str], topics: Sequence[str]) -> str | None:
        names_one = not set(topics).isdisjoint(self._keywords.get("table.pieces", ()))
        if self._matches(kinds, "table.in play"):
            return None
        if self._matches(kinds, LOST):
            if topics and not names_one:
                return FEEL
            return WHO if not names_one and {"she", "they"} & {*kinds} else LOST
        if not self._matches(kinds, SPILLED):
            return None
        if "she" in kinds and not names_one:
            return WHO
        # Of "it fell", she is asked which.
        return SPILLED if names_one or {"pieces", "they", "furniture", _PLACE} & {*kinds} else LOST

    def _question(self, text: str, kinds: Sequence[str], topics: Sequence[str]) -> str | None:
        """Or else her word that a piece is in its place."""
        if found := next((label for label in (MINE, FEEL) if self._matches(kinds, label)), None):
            return found
        if not self._has(text, "question", within=1):
            return DONE if "not" not in kinds and self._matches(kinds, DONE) else None
        # "What's the star?" is about the board, where "what's a wand?" is about the rules.
        is_of_shape = any(topic.startswith(_SHAPE) for topic in topics)
        return FEEL if is_of_shape and not self._has(text, f"{FEEL}.not") else None

    def _learn(self, phrases: Sequence[str], kind: str, topic: str = "") -> None:
        self._known |= {plain(unaccented(phrase)): (kind, topic) for phrase in phrases}

    def _read(self, text: str) -> tuple[list[str], tuple[str, ...]]:
        """The kinds of its words, without the small ones, and the topics that they name."""
        words, numbers = self._rules.spelled_out(unaccented(text)).split(), self._rules.numbers
        kinds, topics = [], []
        while words:
            size, (kind, topic) = self._first(words)
            del words[:size]
            if kind == "number":
                # "Twenty one" is two words.
                count = [*takewhile(lambda word: word in numbers or word.isdecimal(), words)]
                del words[: len(count)]
                value = sum(numbers.index(word) if word in numbers else int(word) for word in count)
                kind, topic = (_SPOT, f"{_NUMBER}{value}") if count else (_UNKNOWN, "")
            kinds += [kind] * (kind != _SMALL)
            topics += [topic] * bool(topic)
        return [_START, *kinds, _END], tuple(dict.fromkeys(topics))

    def _first(self, words: Sequence[str]) -> tuple[int, tuple[str, str]]:
        for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            phrase = " ".join(words[:size])
            if found := self._known.get(phrase) or self._known.get(phrase.removesuffix("'s")):
                return size, found
        return 1, (_UNKNOWN, "")

    def _matches(self, kinds: Sequence[str], key: str) -> bool:
        runs = ([part.split("|") for part in run.split()] for run in self._keywords[f"{key}.runs"])
        return any(
            all(kind in allowed for kind, allowed in zip(kinds[start:], run, strict=False))
            for run in runs
            for start in range(len(kinds) - len(run) + 1)
        )
