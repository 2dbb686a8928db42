"""From text to the symbols that Kokoro gets, by the real eSpeak."""

import json
import re
import subprocess
import sys

import pytest

from lab.playing import lexicons
from voicegame.language.lexicon import SLOT, SPEAKER
from voicegame.language.names import with_stress
from voicegame.tts.kokoro.phonemes import AMERICAN, BRITISH, IDS, in_kokoros_symbols
from voicegame.tts.sentences import pieces

# In a process of its own, because eSpeak changes the working directory.
SCRIPT = """
import json, sys
from voicegame.tts.espeak import Espeak
espeak = Espeak()
print(json.dumps([espeak.phonemes(text, sys.argv[1]) for text in json.load(sys.stdin)]))
"""


def said(texts, accent=AMERICAN):
    command = [sys.executable, "-c", SCRIPT, accent]
    done = subprocess.run(command, input=json.dumps(list(texts)), capture_output=True, text=True, check=True)
    return [in_kokoros_symbols(phonemes, accent) for phonemes in json.loads(done.stdout)]


def test_sounds_and_words_with_two_readings_are_corrected_within_their_sentence():
    right = {
        "Mm, I hear you. Use a wand?": "ˈʌmm, I hˈɪɹ ju. jˈuz ə wˈɑnd?",
        "It's no use.": "ɪts nˈO jˈus.",
        "The gator lives here!": "ðə ɡˈATəɹ lˈɪvz hˈɪɹ!",
        "The wand's magic, Blimzvim, is in use.": "ðə wˈɑndz mˈæʤɪk, blˈɪmzvɪm, ɪz ɪn jˈuz.",
        "Bubbles, the witch, or Coco?": "bˈʌbᵊlz, ðə wˈɪʧ, ɔɹ kˈOkO?",
    }
    assert said(right) == list(right.values())


def test_a_name_in_syllables_has_one_stress_and_nothing_spelled_out():
    right = {
        "shiv AWN": "ʃɪvˈɔn",
        "SHIV awn": "ʃˈɪvɔn",
        "NEE-uv": "nˈiəv",
        "ay-LEEN": "Alˈin",
        "EYE-la": "ˈIlə",
        "EH-ma": "ˈɛmə",
        "AH-nya": "ˈɑnjə",
    }
    assert said(f"{with_stress(name)}!" for name in right) == [f"{name}!" for name in right.values()]
    assert said(f"{with_stress(name)}'s" for name in ("AL-iss", "KAY-it", "EE-fa")) == [
        "ˈælɪsɪz",
        "kˈAɪts",
        "ˈifəz",
    ]


@pytest.mark.parametrize("accent", [AMERICAN, BRITISH])
def test_no_word_of_the_lexicon_is_spelled_out_or_has_a_sound_that_kokoro_lacks(accent):
    texts = {text for lexicon in lexicons().values() for texts in lexicon.lines.values() for text in texts}
    texts = sorted({piece for text in texts for piece in pieces(SLOT.sub("Mia", SPEAKER.sub("", text)))})
    assert set("".join(said(texts, accent))) <= IDS.keys()
    words = sorted({word for text in texts for word in re.findall("[a-z']{2,}", text.lower())})
    # Letters that are spelled out each get a stress.
    stresses = {word: len(re.findall("[ˈˌ]", p)) for word, p in zip(words, said(words, accent), strict=True)}
    assert [word for word in words if stresses[word] > max(1, len(re.findall("[aeiouy]", word)))] == []
