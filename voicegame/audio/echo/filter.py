"""Acoustic echo cancellation with double-talk detection.

While the game plays sound, the recogniser gets silence unless three tests all find near-end speech, which
is somebody in the room: the linear canceller's residual is high, WebRTC's is high, and the residual is not
similar to what was played. Then it gets the linear canceller's output, which does not cut into a word.
Output is delayed by one analysis window, so that a word's soft start is kept.

The music that plays while the game listens only goes through the linear canceller, with no muting and no
delay. `path` says how loud that music may be.
"""

import statistics
from collections import deque
from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicegame.audio.echo.linear import BLOCK, LinearCanceller, suppress_residual
from voicegame.audio.echo.path import EchoPath, LeakMeter
from voicegame.audio.echo.similarity import LONGEST_DELAY, similarity
from voicegame.audio.samples import Content, Samples

# WebRTC's frame size and its output's latency, in samples.
_FRAME, _LATENCY = 160, 128

# In blocks of 32 ms.
_ECHO_SPAN = LONGEST_DELAY // BLOCK + 4  # After a sound, until the latest possible echo has ended.
_REVERB = 2  # After an echo, until its reverberation no longer sounds like a word.
_WINDOW = 7  # The analysis window, and so the output's delay.
_HANGOVER = 8  # Near-end speech is taken to go on this long after it was last detected.

# In blocks in which the game plays speech or effects.
_DELAY_SEARCH_INTERVAL = 25
_WARM_UP = 75  # Barge-in is off for this long at the start,
_LEAK_PENALTY = 300  # and for this long after too many leaks.
_MOST_LEAKS = 12  # A leak is a block in which echo got past both cancellers.

# Correlation thresholds for unrelated speech, probable echo and certain echo.
_UNRELATED, _PROBABLE_ECHO, _CERTAIN_ECHO = 0.6, 0.75, 0.85
# Mean power, where full scale is 1: -70 dBFS.
_SILENT = 1e-7
# Power ratios: residual to echo in good cancellation (-13 dB), and reverberation to recent peak (-25 dB).
_GOOD_RESIDUAL = 0.05
_FAINT = 0.003
# With more left than this (-7 dB), a loudspeaker's distortion passes all three tests for near-end speech.
_WORST_RESIDUAL = 0.2
# The share of its loud blocks that an echo may lack.
_MOST_GAPS = 0.3


@dataclass(frozen=True)
class Block:
    """32 ms of microphone sound without the echo. `at` is its start, in seconds by time.monotonic()."""

    at: float
    # For the recogniser: the least distorted signal, and zeros where it would be only echo.
    words: Samples
    # For the onset detector: cancelled harder, which removes even cues but may cut into a word.
    sounds: Samples
    # What is left in `sounds` may be the game's own echo.
    maybe_echo: bool = False


@dataclass(frozen=True)
class _Pending:
    """A block that waits for the rest of its analysis window."""

    number: int
    at: float
    # It may hold echo of the game's speech or effects.
    masked: bool
    # It may hold echo of any of the game's sounds, cues included.
    sounding: bool
    # The direct echo has ended, but its reverberation may go on.
    reverberant: bool


class EchoFilter:
    """Takes aligned blocks of microphone and playback at 16 kHz, and gives blocks without the echo."""

    def __init__(self) -> None:
        self._webrtc, self._linear = EchoCanceller(), LinearCanceller()
        size = _DELAY_SEARCH_INTERVAL * BLOCK
        self._heard, self._subtracted, self._cancelled = np.zeros((3, size), np.float32)
        self._played = np.zeros(size + LONGEST_DELAY, np.float32)
        self._unframed = 0
        self._pending: deque[_Pending] = deque()
        self._powers: deque[float] = deque(maxlen=150)
        self._residuals: deque[float] = deque([1.0], maxlen=50)
        self._leak_meter = LeakMeter()
        self._peak = self._loudest = self._leaks = 0.0
        self._number = 0
        # The latest block with any playback, with more than background, and with more than a cue.
        self._last_playback = self._last_sound = self._last_masking = -1000
        # The latest block with near-end sound, with such sound that may pass, and with overdue echo.
        self._last_near_end = self._last_passed = self._last_late_echo = -1000
        self._masking_blocks = 0
        self._barge_in_from = _WARM_UP
        self._candidate_delay: int | None = None
        # In samples. None until the microphone has been found to hear the loudspeaker.
        self.delay: int | None = None

    @property
    def allows_barge_in(self) -> bool:
        """Whether speech over the game's own is passed on. Not during warm-up, nor where echo leaks."""
        return self._masking_blocks >= self._barge_in_from and self.residual <= _WORST_RESIDUAL

    @property
    def residual(self) -> float:
        """The share of the echo's power that the linear canceller leaves."""
        return 0.0 if self.delay is None else statistics.median(self._residuals)

    @property
    def cancels_well(self) -> bool:
        return self.allows_barge_in and self.residual <= _GOOD_RESIDUAL

    @property
    def path(self) -> EchoPath:
        if not self.allows_barge_in:
            return EchoPath(harmless_power=0.0)
        return EchoPath(self._leak_meter.harmless_power, is_absent=self.delay is None)

    def process(self, heard: Samples, played: Samples, at: float, content: Content) -> list[Block]:
        """Returns the blocks that are ready. A cue never mutes them: it cannot be mistaken for a word."""
        self._number += 1
        if _power(played) > _SILENT:
            self._last_playback = self._number
            if content >= Content.CUE:
                self._last_sound = self._number
            if content is Content.FOREGROUND:
                self._last_masking = self._number
                self._masking_blocks += 1
        only_background = self._number - self._last_sound > _ECHO_SPAN + _WINDOW
        if self._number - self._last_playback > _ECHO_SPAN + _WINDOW:
            self._linear.skip()
            subtracted = heard
        else:
            subtracted = self._linear.process(heard, played, is_faint=only_background)
        # Music leaves no pause in which the microphone alone would show the room's noise.
        self._powers.append(min(_power(heard), _power(subtracted)))
        if only_background:
            self._peak = 0.0
            return [*self._release(0), Block(at, subtracted, subtracted)]
        _append(self._heard, heard)
        _append(self._played, played)
        _append(self._subtracted, subtracted)
        self._cancel()
        if self._last_masking == self._number and self._masking_blocks % _DELAY_SEARCH_INTERVAL == 0:
            self._estimate_delay()
        unknown = _ECHO_SPAN if self._masking_blocks < _WARM_UP else _REVERB
        reach = (unknown if self.delay is None else -(-self.delay // BLOCK)) + _REVERB
        since_masking = self._number - self._last_masking
        masked = since_masking <= reach
        sounding = self._number - self._last_sound <= (reach if self.delay is None else _ECHO_SPAN)
        reverberant = self.delay is not None and not masked
        self._pending.append(_Pending(self._number, at, masked, sounding, reverberant))
        if masked:
            self._loudest = max(_power(heard), 0.95 * self._loudest)
            self._leak_meter.add(_power(played), _power(subtracted), self._noise_floor)
        self._classify(masked=since_masking - _WINDOW // 2 <= reach)
        return self._release(_WINDOW)

    @property
    def _noise_floor(self) -> float:
        return max(min(self._powers), _SILENT)

    def _cancel(self) -> None:
        """Runs WebRTC's canceller. Its history is aligned with the others, so its newest samples are zero."""
        waiting = self._unframed + BLOCK
        self._unframed = waiting % _FRAME
        span = slice(-waiting, -self._unframed or None)
        cancelled = self._webrtc.process(self._heard[span], self._played[span])
        _append(self._cancelled, np.zeros(BLOCK, np.float32))
        self._cancelled[-waiting - _LATENCY : -self._unframed - _LATENCY] = cancelled

    def _estimate_delay(self) -> None:
        """Accepts a delay if its correlation is that of certain echo, or if it is found twice in a row."""
        score, delay = similarity(self._heard, self._heard, self._played)
        if self.delay is not None and self._has_gaps(self.delay):
            self.delay = None
        # A hum matches any vowel, but an echo goes on for as long as its line does.
        score = 0.0 if self._has_gaps(delay) else score
        again = self._candidate_delay is not None and abs(delay - self._candidate_delay) < BLOCK // 2
        self._candidate_delay = delay if score > 0.4 else None
        if score > _CERTAIN_ECHO or (again and score > 0.4):
            if self.delay is None or abs(delay - self.delay) > BLOCK // 2:
                self._linear.set_delay(delay)
            self.delay = delay

    def _has_gaps(self, delay: int) -> bool:
        """Whether the microphone was often quiet when an echo with this delay was due."""
        due = self._played[LONGEST_DELAY - delay :][: len(self._heard)]
        played, heard = (np.square(sound).reshape(-1, BLOCK).mean(axis=1) for sound in (due, self._heard))
        is_quiet = heard[played > max(played.max() / 10, 100 * _SILENT)] < 3 * self._noise_floor
        return len(is_quiet) >= _WINDOW and is_quiet.mean() > _MOST_GAPS

    def _classify(self, *, masked: bool) -> None:
        """Classifies the latest window as near-end sound, leaked echo or cancelled echo."""
        size = _WINDOW * BLOCK
        heard, subtracted, cancelled = self._heard[-size:], self._subtracted[-size:], self._cancelled[-size:]
        played = self._played[-size - LONGEST_DELAY :]
        floor, power = self._noise_floor, _power(heard)
        self._peak = max(power, 0.7 * self._peak)
        loud, far_end_only = power > 30 * floor, self._number - self._last_near_end > _HANGOVER
        overdue = loud and not masked and self._number - self._last_masking <= _ECHO_SPAN
        if overdue and similarity(heard, heard, played)[0] > _CERTAIN_ECHO:
            self._last_late_echo = self._number  # The delay has grown since it was measured.
        unexpected = _power(subtracted) > min(0.3, 8 * self.residual) * self._peak
        if unexpected and _power(cancelled) > max(6 * floor, self._peak / 50):
            score = similarity(cancelled, subtracted, played)[0]
            if score < (_PROBABLE_ECHO if self.delay is None else _UNRELATED):
                self._last_near_end = self._number
                if self.allows_barge_in or not masked:
                    self._last_passed = self._number
                return
            if masked and far_end_only and score > _PROBABLE_ECHO and self._masking_blocks > _WARM_UP:
                self._leaks += 1
                if self._leaks > _MOST_LEAKS:
                    self._barge_in_from = self._masking_blocks + _LEAK_PENALTY
        if masked and far_end_only and loud:
            self._residuals.append(_power(subtracted) / power)
            self._leaks *= 0.995

    def _release(self, keep: int) -> list[Block]:
        blocks = []
        while len(self._pending) > keep:
            pending = self._pending.popleft()
            start = len(self._heard) - (len(self._pending) + 1) * BLOCK
            span, context = slice(start, start + BLOCK), slice(start - BLOCK, start + 2 * BLOCK)
            words = self._subtracted[span].copy()
            sounds = self._cancelled[span].copy() if pending.sounding else words
            spoken = self._last_passed >= pending.number - _HANGOVER + _WINDOW // 2
            only_reverb = pending.reverberant and self._is_faint(self._subtracted[start:])
            if (not spoken) if pending.masked else (only_reverb or self._last_late_echo > pending.number):
                words = np.zeros(BLOCK, np.float32)
            elif pending.masked and self.residual > _GOOD_RESIDUAL:
                words = sounds
            elif pending.masked:
                words = suppress_residual(self._heard[context], self._subtracted[context], self.residual)
            may_pass = self.allows_barge_in or not pending.masked
            near_end = may_pass and self._last_near_end >= pending.number + 2
            blocks.append(Block(pending.at, words, sounds, pending.sounding and not near_end))
        return blocks

    def _is_faint(self, samples: Samples) -> bool:
        """The recogniser normalises the level, and could hear a word in faint reverberation."""
        return max(map(_power, samples.reshape(-1, BLOCK))) < _FAINT * self._loudest


def _power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


def _append(history: Samples, block: Samples) -> None:
    history[: -len(block)] = history[len(block) :]
    history[-len(block) :] = block
