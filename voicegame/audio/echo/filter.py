"""Takes the game's own sound out of what the microphone hears.

While the game sounds, the recogniser gets nothing unless three witnesses agree that somebody else is heard:
WebRTC's canceller and the subtractor both leave more than they do of an echo, and what they leave is unlike
what was played. Then it gets the subtractor's output, in which her word is still whole. Blocks are held
back a little for this, to keep a word's soft start.
"""

import statistics
from collections import deque
from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicegame.audio.echo.similarity import LONGEST_DELAY, similarity
from voicegame.audio.echo.subtract import BLOCK, Subtractor, polished
from voicegame.audio.samples import Samples

# WebRTC's frame, and how late its output is, in samples.
_FRAME, _LATE = 160, 128

# These count blocks of 32 ms.
_REACH = LONGEST_DELAY // BLOCK + 4  # Until any echo has come and gone.
_RING = 2  # From an echo's end until the room no longer rings with a word.
_WINDOW = 7  # What is looked at together, and held back.
_HANGOVER = 8
_SURVEY = 25  # Of the game's sound, between two searches for the delay,
_LEARNING = 75  # before the first interruption,
_DISTRUST = 300  # and after echo has leaked,
_LEAKS = 12  # which is when so much has got past both cancellers.

# Likeness: of a stranger by chance, of most echoes, and of nothing but an echo.
_UNLIKE, _LIKE, _SAME = 0.6, 0.75, 0.85
# Power.
_SILENT = 1e-7
_GOOD_RESIDUE = 0.05
_FAINT = 0.003


@dataclass(frozen=True)
class Block:
    at: float
    # For the recogniser: as whole as can be, with the game's words and effects left out.
    words: Samples
    # For any-sound: not even a cue is left in here, but a word may have lost parts.
    sounds: Samples
    # Whatever is in `sounds` may be the game's own.
    own: bool = False


@dataclass(frozen=True)
class _Held:
    number: int
    at: float
    # Whether the game's words or effects, or any of its sounds, may be in the air.
    masked: bool
    sounding: bool
    # The line is over, but the room may still ring with it.
    ringing: bool


class EchoFilter:
    def __init__(self) -> None:
        self._canceller, self._subtractor = EchoCanceller(), Subtractor()
        size = _SURVEY * BLOCK
        self._heard, self._subtracted, self._cancelled = np.zeros((3, size), np.float32)
        self._played = np.zeros(size + LONGEST_DELAY, np.float32)
        self._unframed = 0
        self._held: deque[_Held] = deque()
        self._powers: deque[float] = deque(maxlen=150)
        self._residues: deque[float] = deque([1.0], maxlen=50)
        self._peak = self._loudest = self._leaks = 0.0
        # Block numbers. "Long" is any sound but a cue, and a "voice" is another's sound that counts.
        self._number = 0
        self._last_sound = self._last_long = self._last_other = self._last_voice = self._last_slip = -1000
        self._long_blocks = 0
        self._trusted_from = _LEARNING
        self._surveyed: int | None = None
        # In samples. None until the microphone has been found to hear the loudspeaker.
        self.delay: int | None = None

    @property
    def can_interrupt(self) -> bool:
        """False at first, and while the echo cannot be cancelled: then it listens only between lines."""
        return self._long_blocks >= self._trusted_from

    @property
    def residue(self) -> float:
        """The share of the echo's power that the subtractor leaves."""
        return 0.0 if self.delay is None else statistics.median(self._residues)

    @property
    def cancels_well(self) -> bool:
        return self.can_interrupt and self.residue <= _GOOD_RESIDUE

    def process(self, heard: Samples, played: Samples, at: float, *, is_cue: bool) -> list[Block]:
        """A cue is too short to be taken for a word, so a word is always heard through it."""
        self._number += 1
        self._powers.append(_power(heard))
        if _power(played) > _SILENT:
            self._last_sound = self._number
            if not is_cue:
                self._last_long = self._number
                self._long_blocks += 1
        if self._number - self._last_sound > _REACH + _WINDOW:
            self._subtractor.skip()
            self._peak = 0.0
            return [*self._release(0), Block(at, heard, heard)]
        _append(self._heard, heard)
        _append(self._played, played)
        _append(self._subtracted, self._subtractor.process(heard, played))
        self._cancel()
        if self._last_long == self._number and self._long_blocks % _SURVEY == 0:
            self._survey()
        unknown = _REACH if self._long_blocks < _LEARNING else _RING
        reach = (unknown if self.delay is None else -(-self.delay // BLOCK)) + _RING
        since_long = self._number - self._last_long
        masked = since_long <= reach
        sounding = self._number - self._last_sound <= (reach if self.delay is None else _REACH)
        ringing = self.delay is not None and not masked
        self._held.append(_Held(self._number, at, masked, sounding, ringing))
        if masked:
            self._loudest = max(self._powers[-1], 0.95 * self._loudest)
        self._look(masked=since_long - _WINDOW // 2 <= reach)
        return self._release(_WINDOW)

    def _cancel(self) -> None:
        """Keeps `_cancelled` in step with the other histories. Its newest samples are not known yet."""
        waiting = self._unframed + BLOCK
        self._unframed = waiting % _FRAME
        span = slice(-waiting, -self._unframed or None)
        cancelled = self._canceller.process(self._heard[span], self._played[span])
        _append(self._cancelled, np.zeros(BLOCK, np.float32))
        self._cancelled[-waiting - _LATE : -self._unframed - _LATE] = cancelled

    def _survey(self) -> None:
        """A delay is believed when the likeness is beyond chance, or when it is found twice running."""
        score, delay = similarity(self._heard, self._heard, self._played)
        again = self._surveyed is not None and abs(delay - self._surveyed) < BLOCK // 2
        self._surveyed = delay if score > 0.4 else None
        if score > _SAME or (again and score > 0.4):
            if self.delay is None or abs(delay - self.delay) > BLOCK // 2:
                self._subtractor.expect(delay)
            self.delay = delay

    def _look(self, *, masked: bool) -> None:
        """Who made the sound of the last few blocks?"""
        size = _WINDOW * BLOCK
        heard, subtracted, left = self._heard[-size:], self._subtracted[-size:], self._cancelled[-size:]
        played = self._played[-size - LONGEST_DELAY :]
        floor, power = max(min(self._powers), _SILENT), _power(heard)
        self._peak = max(power, 0.7 * self._peak)
        loud, alone = power > 30 * floor, self._number - self._last_other > _HANGOVER
        overdue = loud and not masked and self._number - self._last_long <= _REACH
        if overdue and similarity(heard, heard, played)[0] > _SAME:
            self._last_slip = self._number  # The delay has grown since it was measured.
        unexpected = _power(subtracted) > min(0.3, 8 * self.residue) * self._peak
        if unexpected and _power(left) > max(6 * floor, self._peak / 50):
            score = similarity(left, subtracted, played)[0]
            if score < (_LIKE if self.delay is None else _UNLIKE):
                self._last_other = self._number
                if self.can_interrupt or not masked:
                    self._last_voice = self._number
                return
            if masked and alone and score > _LIKE and self._long_blocks > _LEARNING:
                self._leaks += 1
                if self._leaks > _LEAKS:
                    self._trusted_from = self._long_blocks + _DISTRUST
        if masked and alone and loud:
            self._residues.append(_power(subtracted) / power)
            self._leaks *= 0.995

    def _release(self, keep: int) -> list[Block]:
        blocks = []
        while len(self._held) > keep:
            held = self._held.popleft()
            start = len(self._heard) - (len(self._held) + 1) * BLOCK
            span, context = slice(start, start + BLOCK), slice(start - BLOCK, start + 2 * BLOCK)
            words = self._subtracted[span].copy()
            sounds = self._cancelled[span].copy() if held.sounding else words
            spoken = self._last_voice >= held.number - _HANGOVER + _WINDOW // 2
            ring = held.ringing and self._is_faint(self._subtracted[start:])
            if (not spoken) if held.masked else (ring or self._last_slip > held.number):
                words = np.zeros(BLOCK, np.float32)
            elif held.masked and self.residue > _GOOD_RESIDUE:
                words = sounds
            elif held.masked:
                words = polished(self._heard[context], self._subtracted[context], self.residue)
            other = self._last_other >= held.number + 2 and (self.can_interrupt or not held.masked)
            blocks.append(Block(held.at, words, sounds, held.sounding and not other))
        return blocks

    def _is_faint(self, samples: Samples) -> bool:
        """The recogniser turns everything up, and could make a word of what is left of a room's ring."""
        return max(map(_power, samples.reshape(-1, BLOCK))) < _FAINT * self._loudest


def _power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


def _append(history: Samples, block: Samples) -> None:
    history[: -len(block)] = history[len(block) :]
    history[-len(block) :] = block
