"""A line as a voice should get it: plain text, in pieces that are rendered and cached one by one."""

import re
import unicodedata

# In characters. Piper takes about 18 MB for each second of a piece.
_LONGEST = 65
# A sentence with no comma is left whole up to this length, because a cut would be heard.
_LONGEST_CLAUSE = 80


def pieces(line: str) -> list[str]:
    """Sentences, except that one of a single word, which garbles alone, joins its neighbour."""
    # Brackets would be phonemes to Piper and eSpeak, commands to macOS, and XML to Windows.
    line = re.sub(r"[\[\]<>{}\\|*_^~`]", " ", line)
    line = " ".join("".join(" " if unicodedata.category(c)[0] == "C" else c for c in line).split())
    found: list[str] = []
    for sentence in re.split(r"(?<=[.!?]) (?![a-z])", line):
        for piece in _split_long(sentence):
            single_word = found and (" " not in found[-1] or " " not in piece)
            if single_word and len(found[-1]) + len(piece) < _LONGEST:
                found[-1] += f" {piece}"
            elif any(c.isalnum() for c in piece):
                found.append(piece)
    return found


def _split_long(sentence: str) -> list[str]:
    parts = []
    while len(sentence) > _LONGEST:
        head = sentence[:_LONGEST]
        clause = max(head.rfind(mark, 20, len(sentence) - 15) for mark in (", ", ": ", "; "))
        if clause < 0 and len(sentence) <= _LONGEST_CLAUSE:
            break
        cut = clause + 1 if clause > 0 else head.rfind(" ") if " " in head else _LONGEST
        parts.append(sentence[:cut])
        sentence = sentence[cut:].lstrip()
    return [*parts, sentence]
