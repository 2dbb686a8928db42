"""One voice made into another: resampling moves the formants, and TD-PSOLA then moves the pitch alone."""

import numpy as np
import soxr
from numpy.typing import NDArray

from voicegame.audio.samples import Samples
from voicegame.engine.character import Timbre

# In Hz: the pitches of a system's deepest voice and of Piper's highest note.
_LOWEST, _HIGHEST = 65, 480
_HOP_SECONDS = 0.005
# A whole sentence at once would take tens of megabytes.
_FRAMES_AT_ONCE = 32
# The least normalised autocorrelation of a voiced frame.
_VOICED = 0.5
# What each octave of a longer period costs in autocorrelation, so that a period beats its multiples.
_OCTAVE_COST = 0.06
# In Hz. A man's voice, as a system's may be, is first raised to a woman's, or a mermaid would be a tenor.
_HIGHEST_MANS_PITCH, _WOMANS_PITCH = 140, 200
_MOST_RAISED = 2.6
# A timbre with a pitch this low is a man's. From a man's voice it gets the deepest pitch that stays clear.
_DEEP, _DEEPEST_PITCH = 0.7, 78
_VIBRATO_HERTZ = 6.5
_TWANG_HERTZ, _TWANG_OCTAVES = 2000, 0.5


def engine_speed(speed: float, timbre: Timbre) -> float:
    """The speed at which to synthesise, given that `transformed` changes it by `formants`."""
    return speed * timbre.pace / timbre.formants


def transformed(speech: Samples, rate: int, timbre: Timbre) -> Samples:
    periods = _periods(speech, rate)
    if periods.any():
        speech = _repitched(speech, rate, periods, timbre)
    speech = soxr.resample(speech, rate * timbre.formants, rate)
    return _with_twang(speech, rate, timbre.twang) if timbre.twang and len(speech) else speech


def pitches(speech: Samples, rate: int) -> NDArray[np.float64]:
    """The pitch of each voiced frame, in Hz."""
    periods = _periods(speech, rate)
    return rate / periods[periods > 0]


def _periods(speech: Samples, rate: int) -> NDArray[np.float64]:
    """The pitch period in samples at each hop, or 0 where there is no voice. By autocorrelation."""
    size, hop = 3 * rate // _LOWEST // 2 * 2, round(_HOP_SECONDS * rate)
    window, padded = np.hanning(size).astype(np.float32), 1 << (size + rate // _LOWEST).bit_length()
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(speech, size // 2), size)[::hop]
    lags = np.arange(rate // _HIGHEST, rate // _LOWEST)
    of_window = np.fft.irfft(np.square(np.abs(np.fft.rfft(window, padded))))
    best, (strength, energy) = np.zeros(len(frames), int), np.zeros((2, len(frames)))
    for first in range(0, len(frames), _FRAMES_AT_ONCE):
        batch = slice(first, first + _FRAMES_AT_ONCE)
        correlation = np.fft.irfft(np.square(np.abs(np.fft.rfft(frames[batch] * window, padded))))
        energy[batch] = correlation[:, 0]
        scores = correlation[:, lags] / (correlation[:, :1] + 1e-9) * (of_window[0] / of_window[lags])
        best[batch] = (scores - _OCTAVE_COST * np.log2(lags)).argmax(axis=1)
        strength[batch] = scores[np.arange(len(scores)), best[batch]]
    voiced = (strength > _VOICED) & (energy > energy.max() / 3000)
    found = np.pad(np.where(voiced, lags[best], 0), 3)
    return np.asarray(np.median(np.lib.stride_tricks.sliding_window_view(found, 7), axis=1))


def _pulses(speech: Samples, rate: int, periods: NDArray[np.float64]) -> list[tuple[int, int]]:
    """Each glottal pulse's place and period. Elsewhere there is a mark at each hop, with a period of 0."""
    hop = round(_HOP_SECONDS * rate)
    marks: list[tuple[int, int]] = []
    at = 0
    while at < len(speech):
        period = int(periods[at // hop])
        if period and marks and marks[-1][1]:
            at = _next_pulse(speech, marks[-1][0], period)
        elif period:
            at += int(np.abs(speech[at : at + period]).argmax())
        marks.append((at, period))
        at += period or hop
    return marks


def _next_pulse(speech: Samples, last: int, period: int) -> int:
    """Where the wave is most like that around the last pulse, about a period on."""
    half, slack = period // 2, period // 6
    first = last + period - slack
    if last < half or first + 2 * slack + half > len(speech):
        return last + period
    likeness = np.correlate(
        speech[first - half : first + 2 * slack + half], speech[last - half : last + half]
    )
    return first + int(likeness.argmax())


def _repitched(speech: Samples, rate: int, periods: NDArray[np.float64], timbre: Timbre) -> Samples:
    """Lays the pulses out again at the new pitch, less what the resampling will add to it."""
    marks = _pulses(speech, rate, periods)
    places = np.array([at for at, _ in marks])
    middle = float(np.median(periods[periods > 0]))
    ratio = timbre.pitch / timbre.formants
    if rate / middle < _HIGHEST_MANS_PITCH:
        wanted = _WOMANS_PITCH * timbre.pitch if timbre.pitch > _DEEP else _DEEPEST_PITCH
        ratio = min(wanted * middle / rate / timbre.formants, _MOST_RAISED)
    hop, margin = round(_HOP_SECONDS * rate), 2 * rate // _LOWEST
    source, out = np.pad(speech, margin), np.zeros(len(speech) + 2 * margin, np.float32)
    at, count = 0.0, 0
    while at < len(speech):
        place, period = marks[int(np.abs(places - at).argmin())]
        if period:
            # Only so far, because the pitch tracker now and then errs by an octave.
            contour = float(np.clip(middle / period, 0.7, 1.5)) ** (timbre.intonation - 1)
            quaver = 1 + timbre.vibrato * np.sin(2 * np.pi * _VIBRATO_HERTZ * at / timbre.formants / rate)
            step = period / (ratio * contour * quaver)
            # A raised voice gets shorter grains, or the old pitch would ring on in them.
            half = round(min(period, 1.3 * step))
            gain = (step / half) ** 0.5 * (1 - timbre.rasp * (count % 2))
        else:
            place, step, half, gain = round(at), hop, hop, 1.0
        grain = source[margin + place - half : margin + place + half] * np.hanning(2 * half + 1)[:-1]
        out[margin + round(at) - half :][: len(grain)] += gain * grain
        at, count = at + step, count + 1
    return out[margin:-margin]


def _with_twang(speech: Samples, rate: int, decibels: float) -> Samples:
    size = 1 << (len(speech) + rate // 20).bit_length()
    octaves = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / rate), 1) / _TWANG_HERTZ)
    gain = 10 ** (decibels / 20 * np.exp(-0.5 * np.square(octaves / _TWANG_OCTAVES)))
    return np.asarray(np.fft.irfft(np.fft.rfft(speech, size) * gain)[: len(speech)], np.float32)
