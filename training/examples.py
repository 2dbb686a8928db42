"""Training examples for the adapter: words and short phrases of the `fit` speakers, in simulated rooms."""

from collections import Counter
from functools import cache

import numpy as np
import soundfile
import soxr

from lab.acoustics import whispered
from lab.corpus import recordings
from lab.word_cuts import RATE, alignment
from training.extra_speech import aligned_readers, synthesised
from voicegame.asr.whisper.trim import trimmed
from voicegame.runtime import folders

_SHORTEST_SECONDS = 0.2
_DIGITS = {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}


class Examples:
    """Call it for (text, samples). The text of a noise is empty."""

    def __init__(self, rng):
        self._rng = rng
        self._sentences = {
            group: [(sentence, alignment(sentence)) for sentence in recordings(group, "fit")]
            for group in ("child", "adult")
        } | {"reader": aligned_readers()}
        self._words = {group: _weighted_words(sentences) for group, sentences in self._sentences.items()}
        self._synthesised = synthesised()
        self._talk = [*recordings("reader", "fit"), *recordings("actor", "fit")]
        self._noises = [_samples(noise) for noise in recordings("noise", "fit")]
        self._effects = [_effect(path) for path in sorted(folders.shipped("sounds").glob("*.flac"))]
        self._impulses = [_samples(impulse)[: RATE // 2] for impulse in recordings("impulse", "fit")]
        commands = [*recordings("adult-word", "fit"), *recordings("adult-stray", "fit")]
        digits = recordings("child-word", "fit")
        self._sources = (
            (0.35, lambda: self._word("child")),
            (0.05, lambda: self._clip(digits)),
            (0.09, lambda: self._word("adult")),
            (0.08, lambda: self._word("reader")),
            (0.03, lambda: self._clip(commands)),
            (0.16, self._synthetic),
            (0.14, lambda: self._phrase(2, 3)),
            (0.02, lambda: self._phrase(4, 7)),
            (0.04, self._with_pauses),
            (0.04, self._noise),
        )

    def __call__(self):
        while True:
            text, sound = self._dry()
            if 0.1 * RATE < len(sound) < 4 * RATE and len(sound := trimmed(self._in_a_room(sound))):
                return text, sound

    def in_two_rooms(self):
        """The samples of one short example, twice over, at two speeds and in two rooms."""
        while True:
            _, sound = self._dry()
            if 0.2 * RATE < len(sound) < RATE:
                takes = (soxr.resample(sound, self._rng.uniform(0.94, 1.06) * RATE, RATE) for _ in range(2))
                if all(map(len, pair := [trimmed(self._in_a_room(take)) for take in takes])):
                    return pair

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
        group = self._pick(("child", "child", "adult", "reader"))
        sentence, aligned = self._pick([found for found in self._sentences[group] if len(found[1]) >= fewest])
        count = self._rng.integers(fewest, min(most, len(aligned)) + 1)
        return self._cut(sentence, aligned[self._rng.integers(len(aligned) - count + 1) :][:count])

    def _cut(self, sentence, aligned):
        before, after = (self._rng.uniform(0, 0.06, 2) * RATE).astype(int)
        sound = _samples(sentence)[max(0, aligned[0][1] - before) : aligned[-1][2] + after]
        return " ".join(word for word, _, _ in aligned), self._shifted(sound, sentence.age)

    def _clip(self, clips):
        clip = self._pick(clips)
        return clip.said, self._shifted(trimmed(_samples(clip)), clip.age)

    def _synthetic(self):
        text, sound = self._pick(self._synthesised)
        return text, self._shifted(sound, None)

    def _with_pauses(self):
        """One word over and over, or two words with a pause between."""
        parts = [self._synthetic() if self._rng.random() < 0.4 else self._word("child") for _ in range(2)]
        if self._rng.random() < 0.35:
            parts = parts[:1] * self._rng.integers(2, 4)
        gaps = [np.zeros(round(self._rng.uniform(0.1, 0.6) * RATE), np.float32) for _ in parts]
        sounds = [np.concatenate([_unit(sound), gap]) for (_, sound), gap in zip(parts, gaps, strict=True)]
        return " ".join(text for text, _ in parts), np.concatenate(sounds)

    def _noise(self):
        length, kind = round(self._rng.uniform(0.2, 1.3) * RATE), self._rng.random()
        if kind < 0.5:
            return "", _cry(length, self._rng)
        sound = self._excerpt(self._pick(self._noises if kind < 0.75 else self._effects), length)
        return "", sound * np.exp(-np.arange(length) / RATE * self._rng.uniform(0, 10))

    def _shifted(self, sound, age):
        """Faster is higher too, so an adult's voice moves towards a child's."""
        speed = self._rng.uniform(0.88, 1.12) if age and age < 12 else self._rng.uniform(0.92, 1.28)
        return soxr.resample(np.asarray(sound, np.float32), RATE * speed, RATE, "LQ")

    def _excerpt(self, sound, length):
        return _unit(np.resize(np.roll(sound, -self._rng.integers(len(sound))), length))

    def _in_a_room(self, sound):
        rng = self._rng
        if rng.random() < 0.03:
            sound = whispered(_unit(sound), rng)[RATE:-RATE]
        before, after = (rng.uniform(0, 0.25, 2) * RATE).astype(int)
        sound = np.pad(_unit(sound), (before, after))
        if rng.random() < 0.35:
            sound = self._reverberant(sound)
        if rng.random() < 0.2:
            talk = self._reverberant(self._excerpt(_samples(self._pick(self._talk)), len(sound)))
            sound = sound + talk * _gain(-rng.uniform(7, 20))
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

    def _reverberant(self, sound):
        if self._rng.random() < 0.4:
            response = self._pick(self._impulses)
            response = response[max(0, np.abs(response).argmax() - 16) :]
        else:
            times = np.arange(RATE // 2) / RATE
            decay = 10 ** (-3 * times / self._rng.uniform(0.2, 0.7))
            response = self._rng.normal(size=len(times)) * decay * (times > 0.004)
            response *= _gain(self._rng.uniform(-10, 3)) / np.linalg.norm(response)
            response[0] = 1
        size = 1 << (len(sound) + len(response)).bit_length()
        wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]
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
