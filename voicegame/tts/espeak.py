"""Text to phonemes, by the eSpeak that comes with Piper. It changes the process's working directory."""

import os
import re
from pathlib import Path

from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

from voicegame.files.yamlfile import read_yaml
from voicegame.language.names import SYLLABLE_BREAK
from voicegame.runtime import folders

_STRESS_MARKS = re.compile("[ˈˌ]")
# eSpeak reads this in place of a word whose phonemes are known. So it still gets the whole sentence, which
# it needs for the weak forms of "a", "the" and "to".
_STAND_IN = "Blimzvim"
_STAND_IN_PHONEMES = re.compile("bl[ˈˌ]?ɪmzv[ˈˌ]?ɪm(z?)")
# Syllables that eSpeak misreads: their letters, its sound, and the one that is meant.
_RESPELLINGS = ((".*eh", "eɪ$", "ɛ"), ("[^aeiou]y[aeiou].*", "([ˈˌ]?)a[ɪi]ʲ?", r"j\1"))
_WEAK_VOWEL = re.compile("ʌ|(ɑː|æ|a)$")


class Espeak:
    """English in the International Phonetic Alphabet, with the lexicon's corrections."""

    def __init__(self) -> None:
        listed = read_yaml(folders.shipped("lexicon") / "pronunciations.yaml").pairs()
        self._corrections = {written.text(): said.text() for written, said in listed}
        words = "|".join(map(re.escape, sorted(self._corrections, key=len, reverse=True)))
        self._known = re.compile(rf"(?:\w+{SYLLABLE_BREAK})+\w+|\b(?ai:{words}|{_STAND_IN})\b")
        # On Windows, eSpeak cannot open a path that is not ASCII. So it gets a relative one.
        os.chdir(ESPEAK_DATA_DIR.parent)
        self._espeak = EspeakPhonemizer(Path(ESPEAK_DATA_DIR.name))

    def phonemes(self, text: str, accent: str) -> str:
        """`accent` is the name of an eSpeak voice. Punctuation is kept."""
        known = (self._known_phonemes(written, accent) for written in self._known.findall(text))

        def put_back(stand_in: re.Match[str]) -> str:
            word = next(known, stand_in[0])
            return word + (_possessive(word) if stand_in[1] else "")

        return _STAND_IN_PHONEMES.sub(put_back, self._read(self._known.sub(_STAND_IN, text), accent))

    def _known_phonemes(self, written: str, accent: str) -> str:
        if SYLLABLE_BREAK in written:
            return "".join(self._syllable(part, accent) for part in written.split(SYLLABLE_BREAK))
        return self._corrections.get(written.lower()) or self._read(written, accent)

    def _syllable(self, written: str, accent: str) -> str:
        """One syllable of a name. It is stressed if it is in capitals."""
        # Alone, "uv" would be spelled out, and "ay" would be read as "eye".
        onset = "z" if re.match("(?!eye$)[aeiou]", written.lower()) else ""
        said = self._read(onset + written.lower(), accent).removeprefix(onset)
        for letters, read, meant in _RESPELLINGS:
            if re.fullmatch(letters, written.lower()):
                said = re.sub(read, meant, said)
        if written.isupper():
            return said
        said = _STRESS_MARKS.sub("", said)
        return said if written.endswith("ah") else _WEAK_VOWEL.sub("ə", said)

    def _read(self, text: str, accent: str) -> str:
        return " ".join("".join(sentence).strip() for sentence in self._espeak.phonemize(accent, text))


def _possessive(phonemes: str) -> str:
    return "ɪz" if phonemes.endswith(tuple("szʃʒ")) else "s" if phonemes.endswith(tuple("ptkfθ")) else "z"
