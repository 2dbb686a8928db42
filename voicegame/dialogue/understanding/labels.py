"""Which options each label of the model of meaning stands for, at one question."""

from collections.abc import Iterable

from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Option, Waiting
from voicegame.language.lexicon import Lexicon
from voicegame.language.plain import plain

_NOT, _THAT, _OTHER_ONE, _MIDDLE = "not ", "that", "other one", "place.middle"
# A number is a place too, where no option is called by it.
_PLACES = {"place.1": 0, "place.2": 1, "place.3": 2, "place.last": -1, "one": 0, "two": 1, "three": 2}


class Labels:
    """Call it for a label's options. `suggested` is the key of the one that a hint has just spoken for."""

    def __init__(self, lexicon: Lexicon, waiting: Waiting, suggested: str | None) -> None:
        self._lexicon, self._live, self._posed = lexicon, waiting.live, waiting.question
        self._owners = {phrase: self._live[c.key] for c in waiting.choices for phrase in c.phrases}
        original = self._posed.original
        self.question = lexicon.asked_like.get(original.key, original.key)
        self._yes, self._no = self._with_phrase_of(YES), self._with_phrase_of(NO)
        self.is_yes_or_no = bool(self._yes and self._no and self._no[0].then is None)
        self.is_check = self.is_yes_or_no and not self._posed.is_yes_or_no
        self._listed = self._with_keys(o.key for o in (original if self.is_check else self._posed).options)
        self._focus = self._yes if self.is_check else self._with_keys([suggested or original.focus or ""])

    def __call__(self, label: str) -> tuple[Option, ...] | None:
        """None where it is no answer here. Empty where it is one, but no option fits it this time."""
        if label.startswith(_NOT):
            return self._all_but(self(label.removeprefix(_NOT)))
        if label == _OTHER_ONE or (label == NO and self._focus and not self._no):
            return self._all_but(self._yes if self.is_yes_or_no else self._focus or self._listed[:1])
        picks = self._lexicon.picks
        called = self._with_phrase_of(label)
        found = (
            tuple(option for option in called if not option.then)
            or tuple(o for o in self._live.values() if label in picks.get(f"{self.question}.{o.key}", ()))
            or called
            or self._with_keys([label])
            or tuple(option for option in self._live.values() if label in option.facts)
            or (self._focus if label in (_THAT, YES) else self._in_place(label))
        )
        return found or (() if label in picks.get(self.question, ()) else None)

    def called(self, name: str) -> tuple[Option, ...]:
        """The option that has this phrase, if any."""
        return tuple(filter(None, [self._owners.get(plain(name))]))

    def _with_phrase_of(self, label: str) -> tuple[Option, ...]:
        phrases = self._lexicon.said_as(label) if label in self._lexicon.phrases else ()
        return self.called(phrases[0] if phrases else label)

    def _with_keys(self, keys: Iterable[str]) -> tuple[Option, ...]:
        return tuple(self._live[key] for key in keys if key in self._live)

    def _in_place(self, label: str) -> tuple[Option, ...]:
        if len(self._listed) < 2 or self._posed.original.is_yes_or_no:
            return ()
        if label == _MIDDLE:
            return self._listed[1:-1]
        return self._listed[_PLACES[label] :][:1] if label in _PLACES else ()

    def _all_but(self, unwanted: tuple[Option, ...] | None) -> tuple[Option, ...] | None:
        if self.is_yes_or_no and unwanted == self._yes:
            return self._no
        left = tuple(option for option in self._listed if option not in (unwanted or ()))
        is_narrowed = 0 < len(left) < len(self._listed) and not self._posed.original.is_yes_or_no
        return left if is_narrowed else None
