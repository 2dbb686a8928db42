"""People's names: checking one, comparing two, saying one, and finding them in what was typed or said."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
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
_INITIALS = re.compile(r"(?<![\w.])(?:[^\W\d_]\.)+[^\W\d_](?:\.|\b)")
# One open syllable, which is doubled in a name such as Jo Jo. Any other word twice is one name said twice.
_DOUBLED = re.compile(r"[^aeiou]{1,2}(?:[aeiou](?:ng)?|ee|oo|ei|ao)")
# Joins the syllables of a pronunciation, for the voices. The one in capitals is stressed.
SYLLABLE_BREAK = "\u2027"
_SYLLABLES = re.compile(rf"(?:\w+{SYLLABLE_BREAK})+\w+")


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


def with_stress(pronunciation: str) -> str:
    """Capitals mark the stress, as in "shiv AWN". A voice would spell them out."""
    syllables = re.split(r"[\s-]+|(?<=[a-z])(?=[A-Z]{2})|(?<=[A-Z]{2})(?=[a-z])", pronunciation.strip())
    if not any(part.isupper() and len(part) > 1 and part.isalpha() for part in syllables):
        return pronunciation
    if pronunciation.isupper():
        return pronunciation if _is_initials(pronunciation) else pronunciation.lower()
    return SYLLABLE_BREAK.join(syllables)


def with_syllables(text: str, said_as: Callable[[list[str]], str]) -> str:
    """Each pronunciation that `with_stress` has marked is replaced by what a voice makes of its syllables."""
    return _SYLLABLES.sub(lambda marked: said_as(marked[0].split(SYLLABLE_BREAK)), text)


def with_names_spoken(text: str, endings: Mapping[str, Sequence[str]]) -> str:
    """Initials lose the stops that would end a sentence, and an ending such as "Jr" is written out."""
    text = _INITIALS.sub(lambda found: "-".join(found[0].upper().strip(".").split(".")), text)
    return re.sub(
        rf"(?<=\w),? ({'|'.join(endings)})\b(?:\.(?=[ .,!?']))?",
        lambda found: f" {endings[found[1].lower()][0]}",
        text,
        flags=re.IGNORECASE,
    )


def split_names(text: str, joiners: Collection[str], endings: Collection[str] = ()) -> list[str]:
    """The names of a list such as "Mia, Leo and Zak". `joiners` are the words for "and"."""
    words = "|".join(map(re.escape, joiners))
    names: list[str] = []
    for part in re.split(rf"(?i)[{SEPARATORS}]|(?<!\S)(?:{words})(?!\S)", text):
        # As in "Sam, Jr".
        before = names.pop() if names and plain(part) in endings else ""
        names += filter(None, [" ".join(f"{before} {part}".split())])
    return names


def said_name(
    text: str, before: Collection[str], after: Collection[str], endings: Mapping[str, Sequence[str]]
) -> str | None:
    """The name in "my name is Mia". Empty if there is only padding, and None if it is no name."""
    words = [word.strip('!?:"') for word in text.replace("\u2019", "'").split()]
    words = [word if _INITIALS.fullmatch(word) else word.strip(".") for word in words if plain(word)]
    words = _without_start(words, [phrase.split() for phrase in before])
    words = _without_start(words[::-1], [phrase.split()[::-1] for phrase in after])[::-1]
    ending = ""
    for written, ways in endings.items():
        for way in (written, *ways):
            if len(words) > (size := len(way.split())) and plain(" ".join(words[-size:])) == way:
                words, ending = (
                    words[:-size],
                    written.upper() if set(written) <= set("ivx") else written.title(),
                )
    once = list({plain(word): word for word in words}.values())
    words = words[:2] if len(once) == 1 and _DOUBLED.fullmatch(plain(once[0])) else once
    name = " ".join(filter(None, [*map(_as_a_name, words), ending]))
    is_letters = all(unicodedata.category(c)[0] in "LM" or c in " '-." for c in name)
    return name if is_letters and len(words) <= _MOST_WORDS and len(name) <= LONGEST_NAME else None


def _is_initials(word: str) -> bool:
    return bool(_INITIALS.fullmatch(word) or re.fullmatch(r"(?i)[b-df-hj-np-tv-xz]{2,3}|[aeo]j", word))


def _as_a_name(word: str) -> str:
    if _is_initials(word) and (word.isupper() or word.islower()):
        return word.upper()
    return word.capitalize() if word.islower() or word.isupper() else word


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
