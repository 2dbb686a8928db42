"""A character who speaks for itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Timbre:
    """How Piper's or the system's one voice is changed. The first four are multiples of the narrator's."""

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
class Blend:
    """A Kokoro voice: the weighted mean of some of those in `tts/kokoro/model.py`."""

    # Each one's name and weight. The first gives the accent.
    voices: tuple[tuple[str, float], ...]
    # A multiple of the usual speed.
    pace: float = 1.0


def blend(*, pace: float = 1.0, **weights: float) -> Blend:
    return Blend(tuple(weights.items()), pace)


# For characters who name no blend, by their pitch as a multiple of the narrator's.
_SPARE_BLENDS = {
    0.45: blend(am_onyx=1),
    0.65: blend(am_echo=1),
    0.8: blend(af_nova=1),
    0.95: blend(af_sarah=1),
    0.9: blend(bf_emma=3, bm_fable=2),
    1.3: blend(af_nova=1, jf_tebukuro=1),
}


@dataclass(frozen=True)
class Character:
    """`key` is what stands in a wording's `<key>`, and in the `say` event."""

    key: str
    # Its place between the ears, from -1 on the left to 1.
    pan: float
    timbre: Timbre = NARRATORS
    # The lexicon's topics for which it answers, besides its key.
    speaks_for: tuple[str, ...] = ()
    blend: Blend | None = None


NARRATORS_BLEND = blend(af_heart=3, af_sarah=1, af_nova=1)
NARRATOR = Character("narrator", 0.0, blend=NARRATORS_BLEND)


def with_blends(characters: Sequence[Character]) -> Iterator[Character]:
    """One who names no blend gets the nearest in pitch that no other of these has."""
    taken = {character.blend for character in characters}
    for character in characters:
        if not character.blend:
            free = [pitch for pitch, spare in _SPARE_BLENDS.items() if spare not in taken]
            _, nearest = min((abs(pitch - character.timbre.pitch), pitch) for pitch in free or _SPARE_BLENDS)
            character = replace(character, blend=_SPARE_BLENDS[nearest])
            taken.add(character.blend)
        yield character
