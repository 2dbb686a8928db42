"""A simulated room with the real mixer, echo filter and speech pipeline, in which time costs nothing."""

from functools import cache

import numpy as np
import soxr

from lab.playing import GAMES
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.result import RecognitionRequest
from voicegame.audio.echo.filter import EchoFilter
from voicegame.audio.echo.linear import BLOCK
from voicegame.audio.effects import effect
from voicegame.audio.mixer import Clip, Mixer
from voicegame.audio.samples import MIX_RATE, SPEECH_RATE
from voicegame.engine.registry import all_sounds

SOUNDS = all_sounds(GAMES)
_HISS = 10 ** (-66 / 20)
# The mixer's frames in one block, to the nearest frame.
_FRAMES = round(BLOCK * MIX_RATE / SPEECH_RATE)
_RATE = _FRAMES * SPEECH_RATE / BLOCK


def scene(theme="mermaid-theme", bed="bed-beach"):
    """For `Background.play`."""
    return {"theme": SOUNDS[theme], "tension": SOUNDS[f"{theme}-tension"], "bed": SOUNDS[bed]}


@cache
def _response(side, reverberation):
    """Each loudspeaker has its own path: a delay of 0.1 s, and echoes with this share of the energy."""
    times = np.arange(SPEECH_RATE * 2 // 5) / SPEECH_RATE
    response = (
        np.random.default_rng(side).normal(size=len(times)) * 10 ** (-3 * times / 0.4) * (times > 0.005)
    )
    response *= reverberation**0.5 / np.linalg.norm(response)
    response[3 * side] = (1 - reverberation) ** 0.5
    return np.pad(response, (SPEECH_RATE // 10, 0))


def _through(stereo, reverberation):
    size = 1 << (len(stereo) + SPEECH_RATE).bit_length()
    sides = (np.fft.rfft(stereo[:, s], size) * np.fft.rfft(_response(s, reverberation), size) for s in (0, 1))
    return np.fft.irfft(sum(sides) / 2)[: len(stereo)]


# From what the two loudspeakers play to what the microphone gets of it.
ROOMS = {
    "headphones": lambda stereo: np.zeros(len(stereo)),
    "a laptop": lambda stereo: _through(stereo, 0.03),
    "a ringing room": lambda stereo: _through(stereo, 0.5),
    "an overdriven loudspeaker": lambda stereo: _through(0.3 * np.tanh(20 * stereo), 0.03),
}


class EchoingRoom:
    """Set `mixer.background` going, and then `ask` questions one after another."""

    def __init__(self, room, recogniser, *, cancels=True):
        self.mixer, self.echo = Mixer(), EchoFilter()
        self._room, self._cancels = ROOMS[room], cancels
        self._pipeline = SpeechPipeline(recogniser)
        self._resampler = soxr.ResampleStream(_RATE, SPEECH_RATE, 2, quality="LQ")
        self._before = np.zeros((SPEECH_RATE, 2), np.float32)
        self._unplayed = np.zeros((BLOCK, 2), np.float32)
        self._rng = np.random.default_rng(1)
        # The background's RMS in dBFS, in each wait for an answer.
        self.listening_levels = []

    def ask(self, line, choices, answer, after, pan=0.0, *, thinned=False):
        """The utterances heard. The answer begins so many seconds `after` the line, or before its end.

        The game thins the music for a question's own line, but not for the lines before it.
        """
        seconds = len(line) / MIX_RATE
        cue, _ = effect(SOUNDS["listen"], 1.0)
        self.mixer.background.listen(self.echo.path.harmless_power if thinned else None)
        self.mixer.add(Clip(line, True, seconds + 0.2, 0, pan=pan))
        self.mixer.add(Clip(cue, False, 0, 0))
        self._pipeline.listen_for(RecognitionRequest(tuple(choices)))
        child = np.pad(answer, (round((seconds + after) * SPEECH_RATE), 3 * SPEECH_RATE // 2))
        asked = round(seconds * SPEECH_RATE / BLOCK) * BLOCK
        child = np.pad(child, (0, max(0, asked + 2 * SPEECH_RATE - len(child))))
        found = self.hear(child[:asked])
        self.mixer.background.listen(self.echo.path.harmless_power)
        found += self.hear(child[asked:])
        self.listening_levels.append(20 * np.log10(self._before.std() + 1e-9))
        while self._pipeline.busy and len(found) < 10:
            found += self.hear(np.zeros(16 * BLOCK))
        return found

    def hear(self, voices):
        """The game plays on while these sounds are made in the room."""
        count = len(voices) // BLOCK
        blocks, contents = [self._unplayed], []
        while len(contents) < count or sum(map(len, blocks)) < count * BLOCK:
            blocks.append(self._resampler.resample_chunk(self.mixer.pull(_FRAMES)))
            contents.append(self.mixer.content)
        stereo, self._unplayed = np.split(np.concatenate(blocks), [count * BLOCK])
        whole = np.concatenate([self._before, stereo])
        self._before = whole[-SPEECH_RATE:]
        heard = self._room(whole)[SPEECH_RATE:] + voices[: len(stereo)]
        heard = (heard + self._rng.normal(0, _HISS, len(heard))).astype(np.float32)
        if not self._cancels:
            return self._pipeline.feed(heard)
        # The resampler's delay is covered by giving each block the most of its neighbours.
        held = [max(contents[max(0, n - 2) : n + 1]) for n in range(count)]
        pieces = zip(heard.reshape(-1, BLOCK), stereo.mean(axis=1).reshape(-1, BLOCK), held, strict=True)
        words = [
            block.words
            for mic, played, content in pieces
            for block in self.echo.process(mic, played, 0, content)
        ]
        return self._pipeline.feed(np.concatenate(words))

    def listen_for(self, choices):
        self._pipeline.listen_for(RecognitionRequest(tuple(choices)))
