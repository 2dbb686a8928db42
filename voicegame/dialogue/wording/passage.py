"""The story since the last move or answer. It outlasts asides, such as a hint, a pause or a new setting."""

from collections.abc import Iterable, Sequence

from voicegame.dialogue.types.cues import Cue, Say
from voicegame.language.lexicon import Role


def lines_of(cues: Iterable[Cue]) -> tuple[Say, ...]:
    return tuple(cue for cue in cues if isinstance(cue, Say) and not cue.is_scan)


class LastPassage:
    """`aside` has the lines of the latest reply to say anything, unless that reply told the passage."""

    def __init__(self) -> None:
        self.lines: tuple[Say, ...] = ()
        self.aside: tuple[Say, ...] = ()
        self._children: frozenset[str] = frozenset()

    def follow(self, told: Iterable[Cue], children: Iterable[str], *, is_new: bool) -> None:
        """After each reply. A line goes with a child whom it names, once she is removed or renamed."""
        before, self._children = self._children, frozenset(children)
        gone = before - self._children
        self.lines = tuple(said for said in self.lines if not any(name in said.text for name in gone))
        if is_new:
            self.lines, self.aside = lines_of(told), ()
        else:
            self.aside = lines_of(told) or self.aside

    def names(self, child: str) -> bool:
        return any(child in said.text for said in (*self.lines, *self.aside))

    @property
    def earlier(self) -> tuple[Say, ...]:
        """What the aside has not said again. It is empty where there has been no aside."""
        retold = {said.text for said in self.aside}
        return (
            tuple(said for said in self.before(self.aside) if said.text not in retold) if self.aside else ()
        )

    def before(self, aside: Sequence[Say]) -> tuple[Say, ...]:
        """Without its question and what leads up to that, if the aside asks anew."""
        lines, keys = list(self.lines), {said.key for said in aside}
        if any(said.asks for said in aside):
            while lines and (
                lines[-1].asks or (lines[-1].key in keys and Role.INSTRUCTION not in lines[-1].roles)
            ):
                lines.pop()
        return tuple(lines)
