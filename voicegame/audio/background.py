"""The music and ambience buses. They duck under speech and effects, and thin out while the game listens."""

import math
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.audio.track import Track

Role = Literal["theme", "tension", "song", "bed"]
# What the background has to make way for.
Foreground = Literal["nothing", "effect", "voice"]

# Tracks are stored at this RMS, in dBFS. The voice is at -20.
_STORED_DB = -23
# Each role's RMS in dBFS. The tension layer takes part of the theme's share, and a song replaces the theme.
_LEVELS: dict[Foreground | Literal["listening"], dict[Role, float]] = {
    "nothing": {"theme": -31, "tension": -31, "song": -24, "bed": -36},
    "effect": {"theme": -35, "tension": -35, "song": -36, "bed": -38},
    "voice": {"theme": -38, "tension": -38, "song": -37, "bed": -44},
    "listening": {"theme": -47, "tension": -math.inf, "song": -47, "bed": -47},
}
_LISTENING_POWER = sum(10 ** (_LEVELS["listening"][role] / 10) for role in ("theme", "bed"))
# Where it would have to be turned down by more than this while listening, it is turned off.
_LEAST_LISTENING_GAIN = 0.2
_CALM_GAIN = 0.5
_THEME_UNDER_TENSION = 0.5
# Under speech, the music's volume is at most this many times the voice's.
_MOST_OVER_VOICE = 1.5
_INAUDIBLE_GAIN = 0.002

# In seconds. The duck is held through the pauses between sentences.
_DUCK, _HOLD, _RELEASE = 0.06, 0.5, 0.35
_CROSSFADE = 1.2
# A long wait is silent, and costs no processor time.
_LONGEST_LISTENING = 20.0


@dataclass
class _Layer:
    """A track in the mix. `fade` moves between 0 and 1 in a cross-fade, and `level` follows the ducking."""

    track: Track
    role: Role
    wanted: bool = True
    fade: float = 0.0
    level: float = 0.0

    @property
    def gain(self) -> float:
        return math.sin(math.pi / 2 * self.fade) * self.level


class Background:
    """Mixes the tracks to mono. While it is silent they stand still, so a tune goes on where it left off."""

    def __init__(self) -> None:
        # A multiple of the usual volume. At 0 there is no music and no ambience.
        self.volume = 1.0
        self.calm = False
        self._lock = threading.Lock()
        self._layers: list[_Layer] = []
        self._asked_for: dict[Role, Path] = {}
        self._tension = 0.0
        self._suspended = False
        self._harmless_power: float | None = None
        self._listened = self._held = 0.0
        self._ducked_by: Foreground = "nothing"

    @property
    def is_silent(self) -> bool:
        return not any(layer.gain for layer in self._layers)

    @property
    def is_listening(self) -> bool:
        return self._harmless_power is not None

    @property
    def song_seconds_left(self) -> float:
        songs = [layer.track.seconds_left for layer in self._layers if layer.role == "song" and layer.wanted]
        return max(songs, default=0.0) if self.volume else 0.0

    def play(self, paths: dict[Role, Path], tension: float = 0.0) -> None:
        """Cross-fades to these tracks. One that is playing already goes on."""
        with self._lock:
            for layer in self._layers:
                layer.wanted = paths.get(layer.role) == layer.track.path
            going_on = {layer.role for layer in self._layers if layer.wanted}
            if paths.get("song") == self._asked_for.get("song"):  # Even if it has ended.
                going_on.add("song")
            self._asked_for, self._tension = paths, min(max(tension, 0.0), 1.0)
        # A song needs its first note, so it does not fade in.
        new = [
            _Layer(Track(path, loops=role != "song"), role, fade=float(role == "song"))
            for role, path in paths.items()
            if role not in going_on
        ]
        with self._lock:
            self._layers = [*self._layers, *new]

    def listen(self, harmless_power: float | None) -> None:
        """Thins out to at most this mean power, where full scale is 1. None ends the listening."""
        with self._lock:
            if harmless_power is None:
                self._listened = 0.0
            self._harmless_power = harmless_power

    def suspend(self, suspended: bool) -> None:
        """Fades everything out, or back in."""
        self._suspended = suspended

    def tune(self, volume: float, calm: bool) -> None:
        self.volume, self.calm = volume, calm

    def pull(self, frames: int, foreground: Foreground, voice_volume: float) -> Samples | None:
        """The next frames, or None for silence."""
        seconds, block = frames / MIX_RATE, None
        with self._lock:
            self._held -= seconds
            self._listened += seconds if self.is_listening else 0
            if foreground == "voice" or self._held <= 0 or foreground == self._ducked_by:
                self._ducked_by, self._held = foreground, 0 if foreground == "nothing" else _HOLD
            before = [layer.gain for layer in self._layers]
            for layer in self._layers:
                self._move(layer, seconds, self._level(layer.role, voice_volume))
            if any(before) or not self.is_silent:
                block, ramp = np.zeros(frames, np.float32), np.arange(frames, dtype=np.float32) / frames
                # Silent layers are read too, which keeps the tension layer in step with its theme.
                for layer, gain in zip(self._layers, before, strict=True):
                    block += layer.track.read(frames) * (gain + (layer.gain - gain) * ramp)
            self._layers = [
                layer for layer in self._layers if (layer.wanted or layer.fade) and not layer.track.ended
            ]
        return block

    def _move(self, layer: _Layer, seconds: float, level: float) -> None:
        heard = layer.wanted and not self._suspended and self._listened < _LONGEST_LISTENING
        layer.fade = min(max(layer.fade + (seconds if heard else -seconds) / _CROSSFADE, 0.0), 1.0)
        layer.level += (level - layer.level) * -math.expm1(
            -seconds / (_DUCK if level < layer.level else _RELEASE)
        )
        if not level and layer.level < _INAUDIBLE_GAIN:
            layer.level = 0.0

    def _level(self, role: Role, voice_volume: float) -> float:
        tension, volume = 0.0 if self.calm else self._tension, self.volume
        if self._harmless_power is not None:
            most = math.sqrt(self._harmless_power / _LISTENING_POWER)
            decibels, tension = _LEVELS["listening"][role], 0.0
            volume = min(volume, most) if most >= _LEAST_LISTENING_GAIN else 0.0
        else:
            decibels = _LEVELS[self._ducked_by][role]
        if self._ducked_by == "voice":
            volume = min(volume, _MOST_OVER_VOICE * voice_volume)
        share = {"tension": tension, "theme": 1 - _THEME_UNDER_TENSION * tension}.get(role, 1.0)
        return math.pow(10, (decibels - _STORED_DB) / 20) * share * volume * (_CALM_GAIN if self.calm else 1)
