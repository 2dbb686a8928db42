"""A character who speaks for itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timbre:
    """How a voice differs from the narrator's. The first four are multiples of hers."""

    pitch: float = 1.0
    # Higher formants make a smaller body.
    formants: float = 1.0
    pace: float = 1.0
    # How far the pitch rises and falls within a sentence.
    intonation: float = 1.0
    # The depth of a quaver in the pitch, as a share of it.
    vibrato: float = 0.0
    # From 0 to 1: how much weaker every other pulse of the voice is, which sounds hoarse.
    rasp: float = 0.0
    # In dB: a resonance at 2 kHz, which sounds nasal. Below 0 it sounds mellow.
    twang: float = 0.0


NARRATORS = Timbre()


@dataclass(frozen=True)
class Character:
    """`key` is what stands in a wording's `<key>`, and in the `say` event."""

    key: str
    # Its place between the ears, from -1 on the left to 1.
    pan: float
    timbre: Timbre = NARRATORS
    # The lexicon's topics for which it answers, besides its key.
    speaks_for: tuple[str, ...] = ()
