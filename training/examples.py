"""Training examples for the adapter: words and short phrases of the `fit` speakers, in simulated rooms."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
import soundfile
import soxr

from lab.acoustics import whispered
from lab.corpus import recordings
from lab.music import music
from lab.trials import OLDEST_YOUNG_CHILD
from lab.word_cuts import RATE, alignment
from training.extra_speech import aligned_readers, synthesised
from training.rooms import echoes, response, reverberated
from voicegame.asr.whisper.trim import trimmed
from voicegame.runtime import folders
from voicegame.tts.timbre import pitches

_SHORTEST_SECONDS = 0.2
_ROOMS = 400
_GROWN_UP = 16
_DIGITS = {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}


class Example(NamedTuple):
    """The text of a noise is empty, and leaves out any talk behind the speaker."""

    text: str
    sound: np.ndarray
    over_talk: bool = False
    # 1 for a voice like a young child's, 0 for a grown-up's, and -1 for any other sound.
    is_child: int = -1


class Examples:
    """Make it once, and then `stream` it in each process."""

    def __init__(self):
        self._rng = rng = np.random.default_rng(0)
        self._sentences = {
            group: [(sentence, alignment(sentence)) for sentence in recordings(group, "fit")]
            for group in ("child", "adult")
        } | {"reader": aligned_readers()}
        self._words = {group: _weighted_words(sentences) for group, sentences in self._sentences.items()}
        self._synthesised = synthesised()
        self._talk = [
            [_samples(line) for line in recordings(group, "fit")]
            for group in ("reader", "reader", "actor", "actor", "adult", "child")
        ]
        self._music = [music(10, rng) for _ in range(40)]
        self._noises = [_samples(noise) for noise in recordings("noise", "fit")]
        self._effects = [_effect(path) for path in sorted(folders.shipped("sounds").glob("*.flac"))]
        real = [_samples(impulse) for impulse in recordings("impulse")]
        self._rooms = [echoes(real, rng) for _ in range(_ROOMS)]
        commands = [*recordings("adult-word", "fit"), *recordings("adult-stray", "fit")]
        digits = recordings("child-word", "fit")
        self._sources = (
            (0.33, lambda: self._word("child")),
            (0.03, lambda: self._clip(digits)),
            (0.07, lambda: self._word("adult")),
            (0.10, lambda: self._word("reader")),
            (0.03, lambda: self._clip(commands)),
            (0.24, self._synthetic),
            (0.11, lambda: self._phrase(2, 3)),
            (0.02, lambda: self._phrase(4, 8)),
            (0.03, self._with_pauses),
            (0.04, self._noise),
        )

    def stream(self, rng):
        self._rng = rng
        while True:
            (text, sound, is_child), over_talk = self._dry(), rng.random() < 0.5
            if 0.1 * RATE < len(sound) < 4 * RATE:
                sound = trimmed(self._in_a_room(sound, over_talk))
                if len(sound):
                    yield Example(text, sound, over_talk, is_child)

    def _dry(self):
        shares, sources = zip(*self._sources, strict=True)
        return sources[self._rng.choice(len(shares), p=shares)]()

    def _pick(self, items):
        return items[self._rng.integers(len(items))]

    def _word(self, group):
        words, shares = self._words[group]
        sentence, word = words[self._rng.choice(len(words), p=shares)]
        return self._cut(sentence, [word])

    def _phrase(self, fewest, most):
        group = self._pick(("child", "child", "adult", "reader", "reader"))
        sentence, aligned = self._pick([found for found in self._sentences[group] if len(found[1]) >= fewest])
        count = self._rng.integers(fewest, min(most, len(aligned)) + 1)
        return self._cut(sentence, aligned[self._rng.integers(len(aligned) - count + 1) :][:count])

    def _cut(self, sentence, aligned):
        before, after = (self._rng.uniform(0, 0.06, 2) * RATE).astype(int)
        sound = _samples(sentence)[max(0, aligned[0][1] - before) : aligned[-1][2] + after]
        return " ".join(word for word, _, _ in aligned), *self._shifted(sound, sentence.age)

    def _clip(self, clips):
        clip = self._pick(clips)
        return clip.said, *self._shifted(trimmed(_samples(clip)), clip.age)

    def _synthetic(self):
        text, sound = self._pick(self._pick(self._synthesised))
        return text, *self._shifted(sound, None)

    def _with_pauses(self):
        """One word over and over, or two words with a pause between."""
        parts = [self._synthetic() if self._rng.random() < 0.4 else self._word("child") for _ in range(2)]
        if self._rng.random() < 0.35:
            parts = parts[:1] * self._rng.integers(2, 4)
        gaps = [np.zeros(round(self._rng.uniform(0.1, 0.6) * RATE), np.float32) for _ in parts]
        sounds = [np.concatenate([_unit(sound), gap]) for (_, sound, _), gap in zip(parts, gaps, strict=True)]
        return " ".join(text for text, _, _ in parts), np.concatenate(sounds), -1

    def _noise(self):
        length, kind = round(self._rng.uniform(0.2, 1.3) * RATE), self._rng.random()
        if kind < 0.5:
            return "", _cry(length, self._rng), -1
        sound = self._excerpt(self._pick(self._noises if kind < 0.75 else self._effects), length)
        return "", sound * np.exp(-np.arange(length) / RATE * self._rng.uniform(0, 10)), -1

    def _shifted(self, sound, age):
        """Faster is higher too, so an adult's voice moves towards a child's."""
        speed = self._rng.uniform(0.88, 1.12) if age and age < 12 else self._rng.uniform(0.92, 1.28)
        sound = soxr.resample(np.asarray(sound, np.float32), RATE * speed, RATE, "LQ")
        if age and age < _GROWN_UP:
            return sound, 1 if age <= OLDEST_YOUNG_CHILD else -1
        # Some of these count as children, or the only children would have one accent.
        if speed > 1.18 and len(found := pitches(sound[:RATE], RATE)) and np.median(found) > 270:
            return sound, 1
        return sound, 0 if speed < 1.08 else -1

    def _excerpt(self, sound, length):
        return _unit(np.take(sound, np.arange(length) + self._rng.integers(len(sound)), mode="wrap"))

    def _in_a_room(self, sound, over_talk):
        rng = self._rng
        if rng.random() < 0.03:
            sound = whispered(_unit(sound), rng)[RATE:-RATE]
        before, after = (rng.uniform(0, 0.25, 2) * RATE).astype(int)
        sound = np.pad(_unit(sound), (before, after))
        room = self._pick(self._rooms)
        if rng.random() < (0.7 if over_talk else 0.4):
            sound = self._reverberant(sound, room)
        if over_talk:
            talk = self._excerpt(self._pick(self._pick(self._talk)), len(sound) + RATE // 4)
            if rng.random() < 0.4:
                talk = talk + self._excerpt(self._pick(self._music), len(talk)) * _gain(-rng.uniform(3, 15))
            sound = sound + self._reverberant(talk, room)[RATE // 4 :] * _gain(-rng.uniform(3, 18))
        if rng.random() < 0.2:
            noise = self._pick(self._noises if rng.random() < 0.7 else self._effects)
            sound = sound + self._excerpt(noise, len(sound)) * _gain(-rng.uniform(8, 30))
        if rng.random() < 0.6:
            sound = sound + rng.normal(0, _gain(-rng.uniform(22, 55)), len(sound))
        if rng.random() < 0.4:
            sound = _coloured(sound, rng)
        if rng.random() < 0.06:
            rate = self._pick((8000, 11025))
            sound = soxr.resample(soxr.resample(sound, RATE, rate), rate, RATE)
        if rng.random() < 0.06:
            sound = np.clip(sound / np.abs(sound).max() * rng.uniform(1.5, 5), -1, 1)
        return sound.astype(np.float32)

    def _reverberant(self, sound, room):
        wet = reverberated(sound, response(room, self._rng.uniform(-12, 10)))[: len(sound)]
        return wet * sound.std() / (wet.std() + 1e-9)


def _weighted_words(sentences):
    """Common words are thinned out. Young children count more, and so do digits, which they said singly."""
    words = [
        (sentence, word)
        for sentence, aligned in sentences
        for word in aligned
        if _SHORTEST_SECONDS <= (word[2] - word[1]) / RATE <= 1.5
    ]
    counts = Counter(word[0] for _, word in words)
    shares = np.array(
        [
            counts[word[0]] ** -0.4
            * (2 if (sentence.age or 99) < 10 else 1)
            * (2 if word[0] in _DIGITS else 1)
            for sentence, word in words
        ]
    )
    return words, shares / shares.sum()


def _cry(length, rng):
    """A gliding tone with overtones, like an animal, a hinge or a siren."""

    def curve(low, high):
        knots = rng.uniform(low, high, rng.integers(2, 7))
        return np.interp(np.linspace(0, len(knots) - 1, length), np.arange(len(knots)), knots)

    pitch = np.exp(rng.uniform(np.log(90), np.log(1200)) + curve(-0.3, 0.3))
    phase = 2 * np.pi * np.cumsum(pitch * rng.normal(1, rng.uniform(0, 0.3), length)) / RATE
    overtones = range(1, min(25, int(RATE / 2 / pitch.max())) + 1)
    tone = sum(np.sin(n * phase) * rng.uniform(0.2, 1) / n for n in overtones)
    sound = (_unit(tone) + rng.normal(0, rng.uniform(0, 0.7) ** 2, length)) * curve(0, 1) ** 2
    return _coloured(_coloured(sound * np.hanning(length) ** 0.3, rng), rng)


def _coloured(sound, rng):
    """Through a microphone whose response is uneven by up to 8 dB."""
    size = 1 << len(sound).bit_length()
    spectrum = np.fft.rfft(sound, size)
    decibels = np.interp(np.linspace(0, 1, len(spectrum)) ** 0.5, np.linspace(0, 1, 7), rng.uniform(-8, 8, 7))
    return np.fft.irfft(spectrum * _gain(decibels))[: len(sound)]


def _effect(path):
    sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(sound[:, 0], rate, RATE)


@cache
def _samples(recording):
    return recording.samples()


def _unit(sound):
    return sound / (sound.std() + 1e-9)


def _gain(decibels):
    return 10 ** (decibels / 20)
