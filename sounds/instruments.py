"""The instruments that the effects are played on. Times are in seconds, pitches in hertz."""

import numpy as np

RATE = 24_000
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note):
    """`A4` is 440, and `Bb3` is a flat."""
    return 440 * 2 ** ((_SEMITONES[note[0]] - note[1:].count("b")) / 12 + int(note[-1]) - 4)


def clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds, *points):
    """Straight lines through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def fade(sound, rise=0.008, fall=0.03):
    t = np.arange(len(sound)) / RATE
    return sound * np.sin(np.pi / 2 * np.minimum(1, np.minimum(t / rise, t[::-1] / fall))) ** 2


def mix(*parts):
    """Each part is (start, gain, sound)."""
    out = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, gain, sound in parts:
        out[round(start * RATE) :][: len(sound)] += gain * sound
    return out


def tune(instrument, notes, gap, ring):
    """Notes one after another, each ringing for `ring`."""
    return mix(*((i * gap, 1, instrument(hertz(note), ring)) for i, note in enumerate(notes.split())))


def _struck(pitch, seconds, partials):
    """Each partial is (multiple of the pitch, gain, how fast it dies)."""
    t = clock(seconds)
    return fade(
        sum(
            gain * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-dies * t / seconds)
            for multiple, gain, dies in partials
            if pitch * multiple < 7000  # stays below half the rate when the mixer raises it 1.6 times
        ),
        fall=seconds / 4,
    )


def marimba(pitch, seconds):
    return _struck(pitch, seconds, [(1, 1, 3.5), (4, 0.3, 12), (9.9, 0.05, 30)])


def bell(pitch, seconds):
    return _struck(
        pitch, seconds, [(1, 1, 3), (1.004, 0.4, 3), (2, 0.25, 5), (2.76, 0.16, 7), (5.4, 0.04, 12)]
    )


def harp(pitch, seconds):
    return _struck(pitch, seconds, [(n, n**-1.5, 2 + 1.3 * n) for n in range(1, 9)])


def wood(pitch, seconds):
    return _struck(pitch, seconds, [(1, 1, 5), (1.58, 0.5, 7), (2.44, 0.25, 9)])


def slide(pitches, harmonics=(1,)):
    """A tone that follows a curve of pitches."""
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    return sum(gain * np.sin(n * phase) for n, gain in enumerate(harmonics, 1))


def wobble(pitches, speed, depth):
    return pitches * (1 + depth * np.sin(2 * np.pi * speed * np.arange(len(pitches)) / RATE))


def _blown(pitch, seconds, harmonics):
    return fade(slide(wobble(curve(seconds, pitch, pitch), 5.5, 0.005), harmonics), 0.03, seconds / 2)


def flute(pitch, seconds):
    return _blown(pitch, seconds, (1, 0.2, 0.06))


def clarinet(pitch, seconds):
    return _blown(pitch, seconds, (1, 0.05, 0.6, 0.06, 0.3, 0.03, 0.12))


def horn(pitch, seconds):
    return _blown(pitch, seconds, (1, 0.7, 0.45, 0.25, 0.12, 0.05))


def throat(pitches, formants):
    """A vowel: harmonics shaped by resonances, each (centre, width, gain)."""
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    return sum(
        np.sin(n * phase) * gain / (1 + ((n * pitches - centre) / width) ** 2)
        for n in range(1, int(6000 / pitches.max()))
        for centre, width, gain in formants
    )


def bubble(pitch, seconds):
    """A bubble's note rises as it nears the surface."""
    return fade(
        slide(curve(seconds, pitch, pitch * 1.7)) * np.exp(-3 * clock(seconds) / seconds), 0.006, 0.02
    )


def noise(rng, seconds, centre, octaves):
    """A band of noise, with an RMS of 1."""
    white = rng.standard_normal(round(seconds * RATE))
    pitches = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1)
    shape = np.exp(-0.5 * (np.log2(pitches / centre) / octaves) ** 2) / (1 + (pitches / 6000) ** 8)
    band = np.fft.irfft(np.fft.rfft(white) * shape, len(white))
    return band / band.std()


def room(rng, sound, tail, wet=0.25):
    """A little reverberation, which makes the sound `tail` longer."""
    echoes = noise(rng, tail, 1500, 2) * np.exp(-5 * clock(tail) / tail)
    echoes *= wet / np.linalg.norm(echoes) / 2
    echoes[0] += 1
    size = len(sound) + len(echoes) - 1
    padded = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, padded) * np.fft.rfft(echoes, padded))[:size]


def drum(pitch, seconds):
    skin = slide(curve(seconds, pitch * 1.2, pitch, pitch, pitch), (1, 0.5, 0.25))
    return fade(skin * np.exp(-4.5 * clock(seconds) / seconds))


def xylophone(pitch, seconds):
    return _struck(pitch, seconds, [(1, 1, 5), (3, 0.5, 9), (6.2, 0.12, 16)])


def steel_pan(pitch, seconds):
    return _struck(pitch, seconds, [(1, 1, 3.5), (2, 0.7, 4), (2.01, 0.25, 4), (3, 0.25, 7), (4, 0.1, 9)])


def trumpet(pitch, seconds):
    return _blown(pitch, seconds, (0.7, 1, 0.9, 0.6, 0.4, 0.25, 0.12))


def chirp(seconds, *pitches):
    """A whistle through these pitches."""
    return fade(slide(curve(seconds, *pitches), (1, 0.08)), seconds / 4, seconds / 3)


def call(seconds, pitches, *formants):
    """An animal's cry. The pitches and each formant are points on a curve; higher formants are weaker."""
    shape = [(curve(seconds, *points), 130 + 70 * i, 0.55**i) for i, points in enumerate(formants)]
    return fade(throat(curve(seconds, *pitches), shape), min(0.03, seconds / 4), seconds / 3)


def puff(rng, seconds, centre, octaves=0.7):
    """A burst of noise that dies away."""
    dying = noise(rng, seconds, centre, octaves) * np.exp(-3 * clock(seconds) / seconds)
    return fade(dying, min(0.012, seconds / 4), seconds / 3)


def creak(seconds, *rates):
    """Wood that sticks and slips, so many times a second."""
    slips = np.diff(np.floor(np.cumsum(curve(seconds, *rates)) / RATE), prepend=0)
    return fade(np.convolve(slips, wood(640, 0.02) + 0.6 * wood(1130, 0.02)), 0.02, seconds / 3)
