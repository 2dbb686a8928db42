"""Our braille against liblouis's."""

import pytest

from tests.support.printed import louis
from voicegame.engine.printing import braille
from voicegame.engine.printing.key import Key
from voicegame.errors import UserError

NAMES = [
    *(
        "The quick brown fox",
        "jumps over a lazy dog",
        "1234567890",
        "Pier 39",
        "2nd Rock",
        "Flat 4b",
        "Bay 4B",
    ),
    *("No. 9", "3.5 Mile Reef", "1,000 Isles", "7-Eleven", "5-a-side", "R2D2", "Rock 1.a", "Grandma's Pool"),
    *(
        "McDonald",
        "NASA Base",
        "TVs",
        "O'NEIL",
        "A Cave",
        "Zoë",
        "Élodie",
        "ÉCOLE",
        "Señor Garçon",
        "Crème brûlée",
    ),
    *(
        "Åsa",
        "Søren",
        "Łukasz",
        "Dvořák",
        "Māori",
        "Fish & Chips",
        "Up/Down (Left)",
        "Oh no!",
        "Where?",
        "a ? b",
    ),
    *("me@home #1", "50% + $2 = *", "[a] {b} <c> _ | ~ \\", "one; two: three"),
]


def test_it_is_the_braille_that_liblouis_writes():
    assert list(map(braille.translate, NAMES)) == louis("translateString", NAMES)


@pytest.mark.parametrize(
    ("name", "spelled"),
    [
        ("Gran\u2019s \u201cBay\u201d", 'Gran\'s "Bay"'),
        ("Straße  Æsir", "Strasse Aesir"),
        ("Zoe\u0308\u2019s\u00a0Wąż", "Zoë's Waz"),
        ("\U0001f419 Rock\u2013Pool \u2764\ufe0f", "Rock-Pool"),
        ("Hawai\u02bbi \u0663", "Hawai'i 3"),
    ],
)
def test_what_has_no_sign_is_simplified(name, spelled):
    assert braille.spelled(name) == spelled
    assert braille.translate(name) == braille.translate(spelled)


@pytest.mark.parametrize("name", ["Бухта", "Bay 海", "خليج", "\U0001f419"])
def test_another_script_is_refused_by_name(name):
    with pytest.raises(UserError, match=f"{name}.*Latin letters"):
        braille.translate(name)


def test_every_character_is_written_or_refused():
    for code in range(0x3100):
        try:
            cells = braille.translate(f"a{chr(code)}1{chr(code)}")
        except UserError:
            continue
        assert all(0x2800 <= ord(cell) < 0x2840 for cell in cells), hex(code)


def test_a_long_word_is_divided_and_loses_no_letter():
    lines = braille.divided("Sea " + "Éa1" * 10, 12)
    assert max(len(braille.translate(line)) for line in lines) <= 12
    assert lines[0] == "Sea" and "".join(line.removesuffix("-") for line in lines[1:]) == "Éa1" * 10


def test_like_names_get_codes_of_their_own_that_reach_the_bottom_row():
    key, names = Key(), [f"Abbadabba {number}" for number in range(60)]
    codes = list(map(key.code, names))
    assert len(set(codes)) == 60 and list(map(key.code, names)) == codes
    assert all(
        len(code) == 2 and any(ord(cell) & 0b100100 for cell in braille.translate(code)) for code in codes
    )
