"""Playing written music.

A bar is its chord, a colon and its melody, as in `Am: A5/1.5 G5/.5 E5`. A note lasts one beat unless
it says otherwise, and `r` is a rest. A pattern is a bar of chord tones, by number: 0 is the root in the
third octave, 1 the third, 2 the fifth, 3 the root above, and so on. `3b` is a semitone below 3.
"""

import functools
from dataclasses import dataclass

from sounds.instruments import hertz, mix


@functools.cache
def _note(instrument, pitch, seconds):
    return instrument(pitch, seconds)


def _chord_tone(chord, tone):
    octave, step = divmod(int(tone.rstrip("b")), 3)
    semitones = (0, 3 if chord.endswith("m") else 4, 7)[step] - tone.count("b")
    return hertz(f"{chord.rstrip('m')}3") * 2 ** (octave + semitones / 12)


@dataclass(frozen=True)
class Part:
    """One player. It plays the melody, or else `pattern` in every bar."""

    instrument: object
    gain: float
    pattern: str = ""
    # Seconds that each note rings on past its written length.
    ring: float = 0.0
    octave: int = 0
    # For percussion: the pitch of chord tone 0, whatever the chord.
    pitch: float = 0.0


@dataclass(frozen=True)
class Score:
    """Each section is its bars, separated by `|`, and the parts that play them."""

    beats_a_minute: float
    beats_a_bar: int
    sections: list

    @property
    def seconds(self):
        bars = sum(len(bars.split("|")) for bars, _ in self.sections)
        return bars * self.beats_a_bar * 60 / self.beats_a_minute

    def with_parts(self, *parts):
        """The same bars for other players, which makes a layer that fits over this one."""
        return Score(self.beats_a_minute, self.beats_a_bar, [(bars, parts) for bars, _ in self.sections])

    def play(self, rng):
        bars = [(bar, parts) for bars, parts in self.sections for bar in bars.split("|")]
        return mix(
            *(
                note
                for number, (bar, parts) in enumerate(bars)
                for part in parts
                for note in self._notes(rng, number, bar, part)
            )
        )

    def _notes(self, rng, number, bar, part):
        chord, melody = (half.strip() for half in bar.split(":"))
        beat, at = 60 / self.beats_a_minute, 0.0
        for written in (part.pattern or melody).split():
            name, _, length = written.partition("/")
            beats = float(length or 1)
            if name != "r":
                if part.pitch:
                    pitch = part.pitch * 1.3 ** int(name)
                else:
                    pitch = (_chord_tone(chord, name) if part.pattern else hertz(name)) * 2**part.octave
                # A player leans on the first beat, and is never quite even.
                gain = part.gain * (1 if at == 0 else 0.85) * rng.uniform(0.88, 1)
                start = (number * self.beats_a_bar + at) * beat + rng.uniform(0, 0.008)
                yield start, gain, _note(part.instrument, pitch, beats * beat + part.ring)
            at += beats
        if at != self.beats_a_bar:
            raise ValueError(f"{at} beats in bar {number + 1}: {part.pattern or melody}")
