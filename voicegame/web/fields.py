"""What every message to the game has, and the limits on its fields. msgspec checks them by these types."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

MAX_TEXT = 200
# The largest board has a field for each of its wands.
MAX_VALUES = 80

# Control codes could steer the terminal that shows the text, and half a character cannot be printed.
Text = Annotated[str, Meta(max_length=MAX_TEXT, pattern=r"\A[^\x00-\x1f\x7f-\x9f\ud800-\udfff]*\Z")]
Texts = Annotated[tuple[Text, ...], Meta(max_length=MAX_VALUES)]
Named = Annotated[Mapping[Text, Text], Meta(max_length=MAX_VALUES)]
# JavaScript holds no larger whole number.
Id = Annotated[int, Meta(ge=0, lt=2**53)]
_Value = Text | Annotated[int, Meta(gt=-(2**31), lt=2**31)]
# A board of the editor.
Design = Mapping[Text, _Value | list[_Value] | dict[Text, _Value]]


class Frame(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A message to the game. Its class's tag is its `type`. One that has an `id` gets one reply."""

    id: Id | None = None
