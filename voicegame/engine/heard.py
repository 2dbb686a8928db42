"""What one child has heard of the lexicon, on all the days that she has played."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class HeardLines:
    """Both parts are by a line's key. They hold no text, and so no names."""

    # The digests of the wordings that she has heard, the latest last.
    wordings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # How often she has heard a line that has a shorter form. Counting stops once she knows it.
    times: Mapping[str, int] = field(default_factory=dict)
