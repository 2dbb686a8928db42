"""Made-up background music: chords, a tune and sometimes a bass and drums, different for each seed."""

import numpy as np

RATE = 16_000
_SCALES = ((0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10))


def music(seconds, rng):
    """At a root mean square of 1."""
    out = np.zeros(round((seconds + 5) * RATE), np.float32)
    beat, key, scale = rng.uniform(0.3, 0.75), rng.integers(45, 58), _SCALES[rng.integers(2)]
    chords, tune, bass = (_instrument(rng) for _ in range(3))
    tune_gain, bass_gain, drum_gain = rng.uniform(0.4, 1.5, 3) * (rng.random(3) < (0.8, 0.6, 0.5))

    def add(at, sound):
        out[round(at * RATE) :][: len(sound)] += sound

    def pitch(degree):
        return 440 * 2 ** ((key + 12 * (degree // 7) + scale[degree % 7] - 69) / 12)

    root, degree = 0, 10
    for step, at in enumerate(np.arange(0, seconds, beat / 2)):
        if step % 8 == 0:
            root = rng.integers(7)
            add(at, 0.5 * sum(chords(pitch(root + third), 4 * beat) for third in (0, 2, 4)))
        if tune_gain and rng.random() < 0.6:
            degree = np.clip(degree + rng.integers(-2, 3), 6, 20)
            add(at, tune_gain * tune(pitch(degree), beat * rng.choice([0.5, 1])))
        if bass_gain and step % 2 == 0:
            add(at, bass_gain * bass(pitch(root - 7), beat))
        if drum_gain:
            times = np.arange(RATE // 6) / RATE
            hit = np.sin(2 * np.pi * 70 * times) if step % 4 == 0 else rng.normal(0, 0.4, len(times))
            add(at, drum_gain * hit * np.exp(-times * (60 if step % 2 else 20)))
    out = out[: round(seconds * RATE)]
    return out / out.std()


def _instrument(rng):
    """Plucked or held, dull or bright, with or without vibrato."""
    harmonics = np.arange(1, rng.integers(2, 12))
    weights = rng.uniform(0.3, 1, len(harmonics)) / harmonics ** rng.uniform(0.7, 2)
    cycle = weights @ np.sin(2 * np.pi * np.outer(harmonics, np.arange(2048) / 2048))
    attack, decay, vibrato = rng.choice([0.005, 0.05]), rng.choice([0.2, 2, 6]), rng.choice([0, 0, 0.0004])

    def note(hertz, seconds):
        times = np.arange(round(seconds * RATE)) / RATE
        phase = hertz * (times + vibrato * np.sin(2 * np.pi * 5.5 * times))
        edges = np.minimum(1, np.minimum(times / attack, (seconds - times) / 0.03))
        return cycle[(phase * 2048).astype(int) % 2048] * edges * np.exp(-decay * times)

    return note
