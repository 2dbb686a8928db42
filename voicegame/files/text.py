"""A typed file's text, whichever editor saved it."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from voicegame.errors import UserError
from voicegame.runtime.printable import printable

MAX_BYTES = 64 * 1024

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# At the library's usual limit, a row of signs in a comment rules the true encoding out.
_ANY_MESS = 99


def decode_text(raw: bytes) -> str:
    """With Unix line ends and plain spaces. What is not text gives U+FFFD."""
    found = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False)
    text = unicodedata.normalize("NFC", str(min(found, key=_rank, default="\ufffd"))).rstrip("\x1a\0")
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text)
    return re.sub("[\ufeff\u200b]", "", re.sub("[\xa0\u2007\u202f]", " ", text))


def _rank(match: CharsetMatch) -> tuple[bool, int]:
    """The library's own ranking takes some short files in UTF-8 or Windows-1252 for another encoding."""
    text = str(match).rstrip("\0")
    is_wider = 10 * text.count("\0") > len(text)
    return is_wider, {"utf_8": 0, "cp1252": 1}.get(match.encoding, 2)


def read_bytes(path: Path) -> bytes:
    name = printable(path)
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{name} is not a file. Name a text file.")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{name} cannot be read: {error.strerror}. Check its name and rights.") from None
    if len(raw) > MAX_BYTES:
        raise UserError(f"{name} is larger than the limit of {MAX_BYTES // 1024} KB. Shorten it.")
    if raw.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise UserError(f"{name} is a word processor's document. Save it as plain text.")
    return raw
