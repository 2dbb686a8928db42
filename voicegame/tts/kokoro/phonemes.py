"""eSpeak's phonemes, written as those that Kokoro was trained on."""

import re

AMERICAN, BRITISH = "en-us", "en"

# Applied in order: first an accent's own, then the common ones.
_ACCENTS = {
    AMERICAN: (("ɜːɹ?", "ɜɹ"), ("ɪə", "iə"), ("ː", "")),
    BRITISH: (("eə", "ɛː"), ("iə", "ɪə"), ("[əo]ʊ", "Q"), ("æ", "a")),
}
_COMMON = (
    ("ʔˌ?n\u0329", "tᵊn"),
    ("(.)\u0329", r"ᵊ\1"),
    # Kokoro has one symbol for each diphthong and affricate.
    ("aɪ", "I"),
    ("aʊ", "W"),
    ("eɪ?", "A"),
    ("ɔɪ", "Y"),
    ("oʊ", "O"),
    ("dʒ", "ʤ"),
    ("tʃ", "ʧ"),
    # As in "bubble", and not in "along".
    ("(?<=[bdfɡkmnpstvzʃʤʧɾ])əl(?![ˈˌ])", "ᵊl"),
    ("ʲ(?=[OQoə])", "j"),
    ("ɚɹ?", "əɹ"),
    ("o", "ɔ"),
    ("r", "ɹ"),
    ("x|c\u0327", "k"),
    ("ɐ", "ə"),
    ("ɬ", "l"),
    ("ɾ", "T"),
    ("ʔ", "t"),
    ("[ʲ\u0303]", ""),
)
# The ids of the symbols that English needs, from the model's tokenizer.json.
IDS = {
    ";": 1, ":": 2, ",": 3, ".": 4, "!": 5, "?": 6, " ": 16, "A": 24, "I": 25, "O": 31,
    "Q": 33, "T": 36, "W": 39, "Y": 41, "ᵊ": 42, "a": 43, "b": 44, "d": 46, "f": 48, "h": 50,
    "i": 51, "j": 52, "k": 53, "l": 54, "m": 55, "n": 56, "p": 58, "s": 61, "t": 62, "u": 63,
    "v": 64, "w": 65, "z": 68, "ɑ": 69, "ɒ": 71, "æ": 72, "ɔ": 76, "ð": 81, "ʤ": 82, "ə": 83,
    "ɛ": 86, "ɜ": 87, "ɡ": 92, "ɪ": 102, "ŋ": 112, "θ": 119, "ɹ": 123, "ʃ": 131, "ʧ": 133, "ʊ": 135,
    "ʌ": 138, "ʒ": 147, "ˈ": 156, "ˌ": 157, "ː": 158, "ᵻ": 177,
}  # fmt: skip


def in_kokoros_symbols(phonemes: str, accent: str) -> str:
    for pattern, replacement in (*_ACCENTS[accent], *_COMMON):
        phonemes = re.sub(pattern, replacement, phonemes)
    return phonemes
