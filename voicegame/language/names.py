"""People's names: checking one, comparing two, saying one, and finding them in what was typed or said."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from anyascii import anyascii

from voicegame.language.plain import plain

LONGEST_NAME = 40  # Characters.

# Commas and semicolons of any script, and the signs that people write for "and".
SEPARATORS = ",;\uff0c\uff1b\u3001\u060c\u061b&+"
# Keycaps, skin tones, joiners and variation selectors belong to an emoji without being symbols.
_EMOJI_PARTS = re.compile("[\u200d\u20e3\ufe00-\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]")
# Keyboards and pasted text add these unseen, and a terminal would reorder the line around them.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# A spoken name has at most this many words. More is a sentence.
_MOST_WORDS = 2


def check_name(name: object) -> str:
    """The name as it is shown. Raises ValueError, whose message says what is wrong with it."""
    if not isinstance(name, str) or not (name := _DIRECTION_MARKS.sub("", name).strip()):
        raise ValueError("a name is empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name may have {LONGEST_NAME} letters at most")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise ValueError(f"{name!r} holds a character that cannot be spoken")
    return name


def unaccented(text: str) -> str:
    """Latin letters without their marks. Other scripts stay as they are."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text)
    return "".join(anyascii(c) if unicodedata.name(c, "").startswith("LATIN") else c for c in text)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for every way to type one name: in any case, with or without accents, spaces and emoji."""
    letters = unaccented(unicodedata.normalize("NFKC", _without_emoji(name))).casefold()
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LMN") or name.strip()


def matched_names(
    given: Sequence[str], known: Iterable[str], is_taken: Callable[[str], bool] = lambda name: False
) -> list[str]:
    """Each name as a known child spells it, or else as it is. The closest spelling wins.

    Names that are given together are different children, however alike they look. So is a name that
    `is_taken` by a child who is not known just now, because her profile is damaged or unread.
    """
    free, found = list(known), dict[int, str]()
    for key in (str.casefold, lambda name: unicodedata.normalize("NFC", name).casefold(), name_key):
        for place, name in enumerate(given):
            same = [other for other in free if place not in found and key(other) == key(name)]
            if same and (key is str.casefold or not is_taken(name)):
                found[place] = min(same)
                free.remove(found[place])
    return [found.get(place, name) for place, name in enumerate(given)]


def name_digest(name: str) -> str:
    """A file's stem for what has this name, so that a name never chooses a path."""
    return hashlib.sha256(name_key(name).encode(errors="replace")).hexdigest()[:16]


def speakable(text: str) -> str:
    """Emoji are silent, and other scripts become Latin letters. An English voice would spell both out."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", _without_emoji(text))
    return " ".join("".join(anyascii(c) if _is_foreign(c) else c for c in text).split())


def needs_pronunciation(name: str) -> bool:
    """Whether the voice can only guess at this name, or has nothing to say for it."""
    return any(map(_is_foreign, unicodedata.normalize("NFC", _without_emoji(name)))) or not plain(
        speakable(name)
    )


def split_names(text: str, joiners: Collection[str]) -> list[str]:
    """The names of a list such as "Mia, Leo and Zak". `joiners` are the words for "and"."""
    words = "|".join(map(re.escape, joiners))
    parts = re.split(rf"(?i)[{SEPARATORS}]|(?<!\S)(?:{words})(?!\S)", text)
    return [" ".join(part.split()) for part in parts if part.strip()]


def said_name(text: str, before: Collection[str], after: Collection[str]) -> str | None:
    """The name in "my name is Mia". Empty if there is only padding, and None if it is no name."""
    words = [word.strip('.!?:"') for word in text.replace("\u2019", "'").split()]
    words = _without_start([word for word in words if plain(word)], [phrase.split() for phrase in before])
    words = _without_start(words[::-1], [phrase.split()[::-1] for phrase in after])[::-1]
    words = list({plain(word): word for word in words}.values())  # She may say it twice.
    name = " ".join(word.capitalize() if word.islower() or word.isupper() else word for word in words)
    is_letters = all(unicodedata.category(c)[0] in "LM" or c in " '-" for c in name)
    return name if is_letters and len(words) <= _MOST_WORDS and len(name) <= LONGEST_NAME else None


def _without_start(words: list[str], phrases: list[list[str]]) -> list[str]:
    said = [plain(word) for word in words]
    while length := max((len(phrase) for phrase in phrases if said[: len(phrase)] == phrase), default=0):
        words, said = words[length:], said[length:]
    return words


def _without_emoji(text: str) -> str:
    return "".join(c for c in _EMOJI_PARTS.sub("", text) if unicodedata.category(c) != "So")


def _is_foreign(character: str) -> bool:
    is_letter = unicodedata.category(character)[0] in "LM"
    return is_letter and not unicodedata.name(character, "").startswith(("LATIN", "COMBINING"))
