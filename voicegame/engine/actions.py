"""Checking the shape of an action, which may come from a save or a page."""

from typing import Any

from voicegame.errors import InvalidAction

Action = dict[str, Any]


def whole(value: Any, least: int = 0, most: int = 10**9) -> int:
    # `isinstance` would let True through.
    if type(value) is not int or not least <= value <= most:
        raise InvalidAction(f"expected a whole number from {least} to {most}")
    return value


def wholes(values: Any, least: int = 0, most: int = 10**9) -> tuple[int, ...]:
    if not isinstance(values, list | tuple):
        raise InvalidAction("expected a list of whole numbers")
    return tuple(whole(value, least, most) for value in values)
