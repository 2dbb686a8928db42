"""A character who speaks for itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    """`key` is what stands in a wording's `<key>`, and in the `say` event."""

    key: str
    # Its place between the ears, from -1 on the left to 1.
    pan: float
