"""Scenes with a television: recorded talk through a real room's echo, and somebody speaking over it."""

import math
from functools import cache

import numpy as np

from lab.corpus import recordings
from lab.music import music
from voicegame.audio.samples import SPEECH_RATE

# The television's root mean square, pauses and music included: -34 dB of full scale.
LEVEL = 0.02
_HISS = 10 ** (-66 / 20)


def some_room(rng):
    """The impulse response of a living room, a bedroom or a basement."""
    rooms = recordings("impulse")
    return _samples(rooms[rng.integers(len(rooms))])


def through(room, sound):
    """The sound at its own level, and then the room's ring."""
    size = 1 << (len(sound) + len(room)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size), size)[: len(sound) + len(room)]
    return (wet * sound.std() / wet[: len(sound)].std()).astype(np.float32)


def television(seconds, room, rng, *, split="test", cartoon, with_music):
    """Readers, or a cartoon's lines with pauses of 0.2 to 1.5 s. Music is 5 to 15 dB below the talk."""
    lines, parts = recordings("actor" if cartoon else "reader", split), []
    length = round(seconds * SPEECH_RATE)
    while sum(map(len, parts)) < length:
        line = _samples(lines[rng.integers(len(lines))])
        parts += [
            line / line.std() * 10 ** rng.normal(0, 0.08),
            np.zeros(round(rng.uniform(0.2, 1.5) * SPEECH_RATE)),
        ]
    sound = np.concatenate(parts)[:length]
    if with_music:
        sound += music(seconds, rng) * 10 ** (-rng.uniform(5, 15) / 20)
    sound = through(room, sound)[:length]
    return (sound * LEVEL / sound.std() + rng.normal(0, _HISS, length)).astype(np.float32)


def programmes(count, seconds, rng, *, split="test"):
    """(room, sound) for radio talk and cartoons by turns, half of each over music."""
    for number in range(count):
        room = some_room(rng)
        yield room, television(seconds, room, rng, split=split, cartoon=number % 2, with_music=number % 4 > 1)


def with_second_child(seconds, room, sentences, rng, split, number):
    """Programmes by turns, and a child who says a sentence about twice a minute, 5 dB over them."""
    kinds = range(number, number + math.ceil(seconds / 60))
    sound = np.concatenate(
        [television(60, room, rng, split=split, cartoon=kind % 2, with_music=kind % 4 > 1) for kind in kinds]
    )
    at = 0
    while (at := at + round(rng.uniform(15, 45) * SPEECH_RATE)) < len(sound):
        sentence = sentences[rng.integers(len(sentences))].samples()
        sound = spoken_over(sound, through(room, at_level(sentence, 5)), at)
    return sound


def at_level(speech, decibels=10):
    """This much louder than the television."""
    return speech * np.float32(LEVEL / speech.std() * 10 ** (decibels / 20))


def spoken_over(sound, speech, start):
    """`speech` added from sample `start`, as far as `sound` goes."""
    mixed = sound.copy()
    mixed[start : start + len(speech)] += speech[: len(sound) - start]
    return mixed


@cache
def _samples(recording):
    return recording.samples()
