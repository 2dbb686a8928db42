"""How far a stretch of speech stands out from other talk, as a score on the scale of log odds.

No one sign is enough: a television's loudest syllables are as loud as a child 10 dB above its average. The
weights and thresholds were chosen on the `tune` speakers.
"""

import math
from functools import cache
from pathlib import Path

import numpy as np

from voicegame.asr.voices.voiceprint import VoiceVector, cosine

CHILD = Path(__file__).with_name("child.npy")
# What a decibel above the talk adds, up to a limit in decibels, and what each unit of similarity adds.
_DECIBEL, _MOST_DECIBELS = 0.3, 14
_LIKE_A_CHILD, _LIKE_A_PLAYER = 5.0, 15.0
# What each of the recogniser's log-odds of a child adds, and their range. Cartoons have children too.
_CHILD_ODDS, _CHILD_ODDS_RANGE = 0.8, (-4.0, 1.5)

# The prominence at which any voice is judged, is worth a check, and is hardly ever a television's.
WORTH_JUDGING, STANDS_OUT, STANDS_FAR_OUT = 2.5, 3.2, 4.5
# With a player's voice counted in: what may make a move while the game is still speaking.
INTERRUPTS = 11.0
# Any sound has no words to go by, so it needs more: by itself, and with a player's voice counted in.
PRESS, HER_PRESS = 7.0, 8.5
# With a player's voice counted in: what may be a part of her answer, what is hers if its words are clear,
# and what is hers even if they are not.
MAY_BE_HERS, HERS, SURELY_HERS = 4.0, 5.5, 7.0


def prominence(near: float, decibels: float, voice: VoiceVector = ()) -> float:
    """From the probability of a near voice, the level above the talk, and how like a child's the voice is."""
    near = min(max(near, 0.01), 0.99)
    like_a_child = cosine(voice, _child()) if voice else 0.0
    return (
        math.log(near / (1 - near)) + _DECIBEL * min(decibels, _MOST_DECIBELS) + _LIKE_A_CHILD * like_a_child
    )


def with_age(prominence: float, child_odds: float) -> float:
    """The score, once the recogniser has heard how old the voice sounds."""
    lowest, highest = _CHILD_ODDS_RANGE
    return prominence + _CHILD_ODDS * min(max(child_odds, lowest), highest)


def with_voice(prominence: float, similarity: float) -> float:
    """The score, given the similarity to a player's voice."""
    return prominence + _LIKE_A_PLAYER * similarity


@cache
def _child() -> VoiceVector:
    return tuple(np.load(CHILD).tolist())


def is_press(score: float, similarity: float) -> bool:
    """Whether speech stands out enough to count with no words to go by."""
    return score >= PRESS or with_voice(score, similarity) >= HER_PRESS
