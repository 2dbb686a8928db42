"""The key to swell sheets: what each symbol means, and the two letters that stand for a long name."""

import itertools
from collections.abc import Sequence
from string import ascii_lowercase

from anyascii import anyascii

from voicegame.engine.drawing import SHEET_WIDTH
from voicegame.engine.printing import braille, swell
from voicegame.engine.printing.figure import Figure

# One letter of a code has a dot in the bottom row. Without that, a finger cannot tell the rows apart.
_FULL_HEIGHT = set("klmnopqrstuvwxyz")
# Words that are on the sheets for their own sake.
_WORDS = ("to", "of")
# Where the explanations begin, in millimetres.
_INDENT = 42


class Key:
    """Hands out codes while the sheets are drawn, and then lists them."""

    def __init__(self) -> None:
        self._codes: dict[str, str] = {}

    def code(self, name: str) -> str:
        """The name's initials where they are free, or else other letters of it."""
        if name not in self._codes:
            words = ["".join(filter(str.isalpha, word)) for word in anyascii(name).lower().split()]
            first, *initials = [word[0] for word in words if word] or ["x"]
            pairs = itertools.chain(
                (first + letter for letter in (*initials, *"".join(words)[1:], *ascii_lowercase)),
                map("".join, itertools.product(ascii_lowercase, repeat=2)),
            )
            taken = {*_WORDS, *self._codes.values()}
            self._codes[name] = next(pair for pair in pairs if pair not in taken and _FULL_HEIGHT & set(pair))
        return self._codes[name]

    def lines(self, name: str, widths: Sequence[float]) -> list[str]:
        """The name on up to two lines, at the first width that takes it, or else its code."""
        return next(filter(None, (swell.fitted(name, width, 2) for width in widths)), None) or [
            self.code(name)
        ]

    def sheets(self, title: str, symbols: Sequence[tuple[Figure, str]]) -> list[str]:
        heading = swell.paragraph(title, SHEET_WIDTH)
        rows = [heading.moved(-heading.bounds[0], 0)]
        for symbol, meaning in symbols:
            words = swell.paragraph(meaning, SHEET_WIDTH - _INDENT)
            rows.append(
                symbol.centred().moved(_INDENT / 2 - 5, 0) + words.moved(_INDENT - words.bounds[0], 0)
            )
        for name, code in sorted(self._codes.items(), key=lambda entry: entry[1]):
            lines = braille.divided(name, swell.cells_within(SHEET_WIDTH - _INDENT))
            letters, words = swell.label(code), swell.label(*lines)
            level = (len(lines) - 1) * swell.LINE_PITCH / 2
            rows.append(letters.moved(_INDENT / 2 - 5, 0) + words.moved(_INDENT - words.bounds[0], level))
        return swell.flowed("Key", rows, gap=5)
