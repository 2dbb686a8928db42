"""The settings that hold a list. Each function gives the stored form, or raises ValueError."""

import re
import unicodedata

NONE = "none"
# Each has words under the lexicon's keywords `practice.SOUND`.
SOUNDS = ("b", "ch", "d", "f", "g", "j", "k", "l", "m", "n", "p", "r", "s", "sh", "t", "th", "v", "w", "z")
# What a grown-up can put in a switch's menu, with the key of the option or the menu that each stands for.
MENU_ITEMS = {
    "toilet": "need.toilet",
    "hurts": "distress",
    "grown-up": "need.parent",
    "undo": "go back",
    "where": "where are we",
    "wand": "use a wand",
    **{key: key for key in ("pause", "stop", "again", "help", "hint", "easier", "harder")},
    **{key: key for key in ("slower", "faster", "louder", "quieter")},
    **{name: f"menu.{name}" for name in ("needs", "playing", "questions", "settings", "leaving")},
}
MENU_SIZE = 5
_MOST_WORDS, _LONGEST_WORD = 20, 30


def parts(text: str) -> str:
    keys = sorted(set(text.replace(",", " ").split()))
    if not keys or not all(key.isalpha() for key in keys):
        raise ValueError("use all, or names with commas between them")
    return "all" if "all" in keys else ",".join(keys)


def practice_words(text: str) -> str:
    """Spaces part the words only where nothing else does, so "ice cream, sun" is two."""
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    words = _items(text) if re.search("[,;\n]", text) else _items(text.replace(" ", ","))
    if len(words) > _MOST_WORDS:
        raise ValueError(f"list at most {_MOST_WORDS} words")
    for word in words:
        if len(word) > _LONGEST_WORD or not re.fullmatch(
            "[a-z\xdf-\xf6\xf8-\xff]+([ '-][a-z\xdf-\xff]+)*", word
        ):
            raise ValueError(
                f"{word[:40]!r} is no word of up to {_LONGEST_WORD} letters. List them as sun,sock"
            )
    # A lone phrase keeps a comma, so that it is read back as one.
    return ",".join(words) + "," * (len(words) == 1 and " " in words[0]) or NONE


def menu_items(text: str) -> str:
    names = _items(text.replace("grown up", "grown-up").replace(" ", ","))
    if not names or not set(names) <= MENU_ITEMS.keys():
        raise ValueError(f"use usual, none, or some of: {', '.join(MENU_ITEMS)}")
    if len(names) > MENU_SIZE:
        raise ValueError(f"list at most {MENU_SIZE} items")
    return ",".join(names)


def _items(text: str) -> list[str]:
    items = (" ".join(item.strip(" .!\"'[]\r\t").split()) for item in re.split("[,;\n]", text))
    return list(dict.fromkeys(filter(None, items)))
