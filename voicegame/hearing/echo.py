"""Takes the game's own sound out of what the microphone hears.

WebRTC's canceller tells whether anybody else can be heard, and `likeness` checks that it is not echo that
slipped through. If so, the recogniser gets the subtractor's output, in which her word is still whole.
If not, it gets nothing. While the game sounds, blocks are held back a little, to keep a word's soft start.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicegame.hearing.likeness import LONGEST_DELAY, likeness
from voicegame.hearing.subtract import BLOCK, Subtractor
from voicegame.samples import Samples

# WebRTC's frame, and how late its output is, in samples.
_FRAME, _LATE = 160, 128
# Everything from here on counts blocks of 32 ms.
_REACH = LONGEST_DELAY // BLOCK + 4
_RING = 2
_WINDOW = 7
_BEFORE, _AFTER = 7, 8
_SURVEY = 25
_LEARNING = 60
_DISTRUST = 300
_SILENT = 1e-7
_QUIETEST_FLOOR = 1e-7


@dataclass
class Block:
    at: float
    # For the recogniser: as whole as can be, with the game's words and effects left out.
    words: Samples
    # For any-sound: not even a cue is left in here, but a word may have lost parts.
    sounds: Samples
    # Whatever is in `sounds` may be the game's own.
    own: bool = False


@dataclass
class _Held:
    number: int
    at: float
    subtracted: Samples
    # Whether the game's words or effects, or any of its sounds, are in the air.
    masked: bool
    sounding: bool


class EchoFilter:
    def __init__(self) -> None:
        self._canceller, self._subtractor = EchoCanceller(), Subtractor()
        size = (_SURVEY + 1) * BLOCK
        self._heard, self._subtracted, self._cancelled = np.zeros((3, size), np.float32)
        self._played = np.zeros(size + LONGEST_DELAY, np.float32)
        self._unframed = 0
        self._held: deque[_Held] = deque()
        self._levels: deque[float] = deque(maxlen=150)
        self._number = 0
        self._last_sound = self._last_long = self._last_voice = self._last_other = self._last_slip = -1000
        self._long_blocks = 0
        self._trusted_from = _LEARNING
        self._leaks = 0.0
        # Echo, and what the subtractor leaves of it, while nobody else is heard.
        self._echo = self._residue = 0.0
        # In blocks. None until the microphone has been found to hear the loudspeaker.
        self.delay: int | None = None

    @property
    def can_interrupt(self) -> bool:
        return self._long_blocks >= self._trusted_from

    def process(self, heard: Samples, played: Samples, at: float, *, is_cue: bool) -> list[Block]:
        """A cue is too short to be taken for a word, so a word is always heard through it."""
        self._number += 1
        self._levels.append(_power(heard))
        if _power(played) > _SILENT:
            self._last_sound = self._number
            if not is_cue:
                self._last_long = self._number
                self._long_blocks += 1
        if self._number - self._last_sound > _REACH + _WINDOW:
            return [*self._release(0), Block(at, heard, heard)]
        subtracted = self._subtractor.process(heard, played)
        for history, block in ((self._heard, heard), (self._subtracted, subtracted), (self._played, played)):
            _append(history, block)
        self._cancel()
        if self._last_long == self._number and self._long_blocks % _SURVEY == 0:
            self._survey()
        unknown = _REACH if self._long_blocks < _LEARNING else 2
        reach = (unknown if self.delay is None else self.delay) + _RING
        masked = self._number - self._last_long <= reach
        sounding = self._number - self._last_sound <= _REACH
        self._held.append(_Held(self._number, at, subtracted, masked, sounding))
        self._look(reach)
        return self._release(_BEFORE)

    def _cancel(self) -> None:
        """Keeps `_cancelled` in step with the other histories. Its newest samples are not known yet."""
        waiting = self._unframed + BLOCK
        self._unframed = waiting % _FRAME
        span = slice(-waiting, -self._unframed or None)
        cancelled = self._canceller.process(self._heard[span], self._played[span])
        _append(self._cancelled, np.zeros(BLOCK, np.float32))
        self._cancelled[-waiting - _LATE : -self._unframed - _LATE] = cancelled

    def _survey(self) -> None:
        score, delay = likeness(self._heard, self._heard, self._played)
        if score > 0.5:
            self.delay = -(-delay // BLOCK)

    def _look(self, reach: int) -> None:
        """Who made the sound of the last few blocks?"""
        size = _WINDOW * BLOCK
        heard, subtracted, left = self._heard[-size:], self._subtracted[-size:], self._cancelled[-size:]
        masked = self._number - _WINDOW // 2 - self._last_long <= reach
        floor = max(min(self._levels), _QUIETEST_FLOOR)
        late = not masked and self._number - self._last_long <= _REACH and _power(heard) > 10 * floor
        played = self._played[-size - LONGEST_DELAY :]
        if late and likeness(heard, heard, played)[0] > 0.85:
            self._last_slip = self._number  # The delay has grown since it was measured.
        if _power(left) < max(6 * floor, _power(heard) / 30):
            if masked and self._number - self._last_other > _AFTER:
                self._echo = 0.95 * self._echo + _power(heard)
                self._residue = 0.95 * self._residue + _power(subtracted)
                self._leaks *= 0.995
            return
        score = likeness(left, subtracted, played)[0]
        if score < 0.6:
            self._last_other = self._number
            if self.can_interrupt or not masked:
                self._last_voice = self._number
        elif masked and score > 0.75 and self._number - self._last_other > _AFTER:
            self._leaks += 1
            if self._leaks > 12 and self._long_blocks > _LEARNING:
                self._trusted_from = self._long_blocks + _DISTRUST

    def _release(self, keep: int) -> list[Block]:
        blocks = []
        while len(self._held) > keep:
            held = self._held.popleft()
            back = (self._held[-1].number - held.number + 1 if self._held else 1) * BLOCK
            cancelled = self._cancelled[-back:][:BLOCK].copy()
            silence = np.zeros(BLOCK, np.float32)
            words = held.subtracted
            if held.masked:
                subtracts_well = self.delay is None or self._residue < self._echo / 30
                spoken = self._last_voice >= held.number - _AFTER + _WINDOW // 2
                words = silence if not spoken else words if subtracts_well else cancelled
            elif self._last_slip > held.number:
                words = silence
            other = self._last_other >= held.number + 2 and (self.can_interrupt or not held.masked)
            sounds = cancelled if held.sounding else held.subtracted
            blocks.append(Block(held.at, words, sounds, held.sounding and not other))
        return blocks


def _power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


def _append(history: Samples, block: Samples) -> None:
    history[: -len(block)] = history[len(block) :]
    history[-len(block) :] = block
