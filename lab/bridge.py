"""What a listener hears of Greedy Gator between her answers."""

import re
from dataclasses import dataclass, field
from random import Random

from lab.playing import gator
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Asked, Ended, Started

# The lines that stand before a question each time that it is asked, and so are part of it.
_LEADS = ("aim.", "target.", "stake.", "split.", "lesson.gator.slide offer")


@dataclass
class Stretch:
    """All that is said from one answer to the next question."""

    lines: list[Say] = field(default_factory=list)
    is_ending: bool = False
    names_a_mover: bool = False

    @property
    def text(self):
        return " ".join(said.text for said in self.lines)

    @property
    def words(self):
        return len(self.text.split())

    @property
    def question_words(self):
        asking = (said for said in self.lines if said.key.startswith(_LEADS) or said.key.endswith(".ask"))
        return sum(len(said.text.split()) for said in asking)

    @property
    def lessons(self):
        return [said.key for said in self.lines if said.key.startswith("lesson.")]


def stretches(cues):
    found, stretch, names = [], Stretch(), []
    for cue in cues:
        if isinstance(cue, Started):
            names = [name for team in cue.fields["names"].values() for name in team]
        elif isinstance(cue, Say):
            stretch.lines.append(cue)
            stretch.names_a_mover |= not set(names).isdisjoint(re.findall(r"\w+", cue.text))
        elif isinstance(cue, Ended):
            stretch.is_ending = True
        elif isinstance(cue, Asked):
            found.append(stretch)
            stretch = Stretch()
    return found


def first_game(level, seed, players=("Mia", "computer"), **more):
    """A new child's, against the gentle computer."""
    return gator(level, players, seed=seed, **more).play_out(Random(seed))
