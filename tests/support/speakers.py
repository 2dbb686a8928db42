"""Made-up voices for tests of the rules that go by voice. The real network has tests of its own."""

import numpy as np

from voicegame.asr.learned import Learned
from voicegame.asr.voices.embedding import SIZE
from voicegame.asr.voices.voiceprint import Voiceprint

_PEOPLE = ("Mia", "Leo", "Mummy", "Mia with a cold", "visitor", "television")


def voice(person, take=0):
    """Two takes of one person have a similarity of about 0.5, and those of two people of 0."""
    own = np.zeros((len(_PEOPLE), SIZE // len(_PEOPLE)), int)
    own[_PEOPLE.index(person)] = np.random.default_rng(take).normal(20, 17, own.shape[1])
    return tuple(own.ravel().tolist())


def known(person):
    voiceprint = Voiceprint()
    for take in range(100, 106):
        voiceprint = voiceprint.taught(str(take), voice(person, take))
    return Learned(voiceprint)
