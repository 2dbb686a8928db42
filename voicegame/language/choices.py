"""What a question listens for, and what was made of an answer."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal

Verdict = Literal["accept", "confirm", "reject"]


@dataclass(frozen=True)
class Choice:
    """One meaning and its phrases, in lower case without punctuation. The first phrase is the usual one."""

    key: str
    phrases: tuple[str, ...]
    # The question's own answers are expected. Commands and side questions are far rarer.
    expected: bool = True
    # It would only be refused, so an answer that begins like it need not wait for the rest.
    is_refused: bool = False


@dataclass(frozen=True)
class Judgement:
    """Which choice an answer means, and how sure that is."""

    verdict: Verdict
    # A choice's key, or None on `reject`.
    choice: str | None = None
    # The phrase that was taken. Empty for rejected speech, whose words are never passed on.
    text: str = ""

    def when_checking(self, keys: Container[str | None]) -> "Judgement":
        """An unsure answer that repeats the one being checked is sure."""
        return replace(self, verdict="accept") if self.verdict == "confirm" and self.choice in keys else self


REJECTED = Judgement("reject")
