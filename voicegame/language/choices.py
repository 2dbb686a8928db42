"""What a question listens for, and what was made of an answer."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["accept", "confirm", "reject"]


@dataclass(frozen=True)
class Choice:
    """One meaning and its phrases, in lower case without punctuation. The first phrase is the usual one."""

    key: str
    phrases: tuple[str, ...]
    # The question's own answers are expected. Commands and side questions are far rarer.
    expected: bool = True


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    # A choice's key, or None on `reject`.
    choice: str | None = None
    # The phrase that was taken. Empty for rejected speech: chatter is nobody's business.
    text: str = ""


REJECTED = Judgement("reject")
