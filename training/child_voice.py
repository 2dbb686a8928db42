"""Makes voicegame/asr/voices/child.npy: the direction in which children's voices differ from adults'.

Both groups come from one corpus, so their accent cancels. Run it after training/speaker.py.
"""

import numpy as np

from lab.word_cuts import words
from voicegame.asr.voices.embedding import embed
from voicegame.asr.voices.prominence import CHILD

_OLDEST = 9


def _mean_voice(takes):
    voices = np.array([embed(take.samples()) for take in takes], np.float32)
    return (voices / np.linalg.norm(voices, axis=1, keepdims=True)).mean(axis=0)


def main():
    children = [word for word in words("child", "fit") if word.age <= _OLDEST]
    direction = _mean_voice(children[::2]) - _mean_voice(words("adult", "fit")[::4])
    np.save(CHILD, np.round(direction * 127 / np.abs(direction).max()).astype(np.int8))


if __name__ == "__main__":
    main()
