"""Two copies of a file that only ever grows by lines."""


def common_length(one: list[bytes], other: list[bytes]) -> int:
    """How many lines they have from before they parted."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
