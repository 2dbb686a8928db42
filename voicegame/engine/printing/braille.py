"""Uncontracted Unified English Braille, as Unicode's braille patterns: bit 0 of each is dot 1."""

import re
import unicodedata
from string import ascii_lowercase

from anyascii import anyascii

from voicegame.errors import UserError

BLANK = "\u2800"
_LETTERS = dict(zip(ascii_lowercase, "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", strict=True))
_DIGITS = dict(zip("1234567890", _LETTERS.values(), strict=False))
_CAPITAL, _NUMERIC, _GRADE_1, _CAPITALS_END = "⠠", "⠼", "⠰", "⠠⠄"
_SIGNS = {
    **{" ": BLANK, "'": "⠄", "-": "⠤", ",": "⠂", ".": "⠲", ";": "⠆", ":": "⠒", "!": "⠖", "?": "⠦"},
    **{'"': "⠠⠶", "(": "⠐⠣", ")": "⠐⠜", "[": "⠨⠣", "]": "⠨⠜", "{": "⠸⠣", "}": "⠸⠜", "<": "⠈⠣", ">": "⠈⠜"},
    **{"&": "⠈⠯", "@": "⠈⠁", "#": "⠸⠹", "%": "⠨⠴", "$": "⠈⠎", "*": "⠐⠔", "+": "⠐⠖", "=": "⠐⠶", "_": "⠨⠤"},
    **{"/": "⠸⠌", "\\": "⠸⠡", "|": "⠸⠳", "~": "⠈⠔", "^": "⠈⠢"},
}
# By combining mark. Each stands before its letter, and after the sign for a capital.
_ACCENTS = {
    **{"\u0300": "⠘⠡", "\u0301": "⠘⠌", "\u0302": "⠘⠩", "\u0303": "⠘⠻", "\u0304": "⠈⠤", "\u0306": "⠈⠬"},
    **{"\u0308": "⠘⠒", "\u030a": "⠘⠫", "\u030c": "⠘⠬", "\u0327": "⠘⠯", "\u0338": "⠈⠡"},
}
# Unicode does not take the stroked letters apart.
_STROKED = str.maketrans({"ø": "o\u0338", "Ø": "O\u0338", "ł": "l\u0338", "Ł": "L\u0338", "`": "'"})
_ACCENT = f"[{''.join(_ACCENTS)}]"
_TOKENS = re.compile(rf"(?P<number>\d(?:[.,]?\d)*)|(?P<word>(?:[A-Za-z]{_ACCENT}*)+)|.")


def spelled(text: str) -> str:
    """What the braille will say. Emoji go, and a Latin letter with no sign of its own is simplified."""
    kept = []
    for character in unicodedata.normalize("NFKD", text.replace("\u00b4", "'")).translate(_STROKED):
        category = unicodedata.category(character)
        if character in _SIGNS or (character.isascii() and character.isalnum()):
            kept.append(character)
        elif character in _ACCENTS:
            kept += [character] * bool(kept and kept[-1].isalpha())
        elif character.isspace():
            kept.append(" ")
        elif category[0] == "P" or category in ("Lm", "Nd", "Sc") or _is_latin(character):
            kept.append(anyascii(character).replace("`", "'"))
        elif category[0] == "L":
            raise UserError(
                f"{text!r} cannot be written in English braille, which has no sign for {character!r}. "
                "Spell the name in Latin letters in your board file or words.yaml, or leave out --swell."
            )
    words = " ".join("".join(kept).split())
    if not words:
        raise UserError(f"{text!r} has no letter to write in braille. Give it a name in Latin letters.")
    return unicodedata.normalize("NFC", words)


def translate(text: str) -> str:
    cells, after_number = "", False
    for token in _TOKENS.finditer(unicodedata.normalize("NFD", spelled(text))):
        if token["number"]:
            cells += _NUMERIC + "".join(_DIGITS.get(digit) or _SIGNS[digit] for digit in token[0])
        elif token["word"]:
            word = _word(token[0])
            # Straight after a number, a to j would be read as more digits.
            cells += _GRADE_1 * (after_number and word[0] in _DIGITS.values()) + word
        else:
            # Where it begins a word, the question mark's cell opens a quotation.
            cells += _GRADE_1 * (token[0] == "?" and cells[-1:] in ("", BLANK)) + _SIGNS[token[0]]
        after_number = bool(token["number"]) or (after_number and token[0] in ".,")
    return cells


def wrapped(text: str, most_cells: int) -> list[str]:
    """The print of each line. A word that is longer than a line has one to itself, and overflows."""
    lines: list[str] = []
    for piece in re.findall(r" ?(?:[^ -]+-*|-+)", spelled(text)):
        if lines and len(translate(lines[-1] + piece)) <= most_cells:
            lines[-1] += piece
        else:
            lines.append(piece.strip())
    return lines


def divided(text: str, most_cells: int) -> list[str]:
    """As `wrapped`, but a word that is longer than a line is divided with a hyphen."""
    lines = []
    for line in wrapped(text, most_cells):
        while len(translate(line)) > most_cells:
            cut = max(end for end in range(1, len(line)) if len(translate(line[:end])) < most_cells)
            lines.append(line[:cut] + "-")
            line = line[cut:]
        lines.append(line)
    return lines


def _word(word: str) -> str:
    letters = re.findall(rf"[A-Za-z]{_ACCENT}*", word)
    cells = ""
    for run in re.finditer("C+|s+", "".join("C" if letter[0].isupper() else "s" for letter in letters)):
        signs = "".join(map(_letter, letters[run.start() : run.end()]))
        if run[0].startswith("CC"):
            signs = 2 * _CAPITAL + signs + _CAPITALS_END * (run.end() < len(letters))
        elif run[0] == "C":
            signs = _CAPITAL + signs
        cells += signs
    return cells


def _letter(letter: str) -> str:
    return "".join(_ACCENTS[mark] for mark in letter[1:]) + _LETTERS[letter[0].lower()]


def _is_latin(character: str) -> bool:
    return unicodedata.name(character, "").startswith("LATIN")
