"""Things that children say, each with its moment and its right response. All are model-labelled.

`build.csv` was in view while the lexicon and the rules were written. `held-out.csv` was written without
sight of either. Only its wrong moves have been read. A new blind figure needs new utterances.
"""

import csv
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from lab.moments import MOMENTS
from voicegame.dialogue.types.question import Option
from voicegame.dialogue.understanding.grammar import Grammar

# The lines that give each kind of answer.
_ANSWERS = {
    "distance": ("far.", "at.", "where.last", "where.together"),
    "winning": ("standing", "where.lead", "where.level", "where.witch", "score"),
    "where": ("at.", "team", "where.", "bridges", "track", "lying"),
    "who": ("about.", "rule.", "intro"),
    "word": ("about.", "rule.", "intro"),
    "why": ("why.",),
    "turn": ("turn",),
    "wands": ("held",),
    "game": ("ask.game", "intro", "rule.win"),
    "hint": ("hint.",),
}
_NO_ANSWERS = ("about.unknown", "about.everyday")
_CHECKS = ("check", "guess")
_RESTS = ("stop", "take a rest")


@dataclass(frozen=True)
class Row:
    moment: str
    kind: str
    said: str
    right: str


def rows(name):
    with Path(__file__).with_name(f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return [Row(**row) for row in csv.DictReader(file)]


def judge(row, give):
    """`give` says the row to a `Playing`. Gives whether the response was right, whether it was a wrong
    move, and its labels. A check counts as right where it asks about the right option.
    """
    outcomes, outcome = [], Grammar.outcome
    with patch.object(Grammar, "outcome", lambda *args: outcomes.append(outcome(*args)) or outcomes[-1]):
        playing = MOMENTS[row.moment]()
        question = playing.waiting.question
        outcomes.clear()
        give(playing)
    wanted = set(row.right.replace("pick:wand", "pick:use a wand").split("|"))
    taken = [found for found in outcomes if isinstance(found, Option) and found.then is None]
    if taken or playing.moves:
        labels = {f"pick:{taken[0].key if taken else 'use a wand'}"}
        if taken and taken[0] not in question.options:
            labels |= _same_move(row, question, playing.moves)
        return bool(labels & wanted), not labels & wanted, labels
    response = _response(row, playing, question)
    return bool(wanted & response), False, response


def _same_move(row, question, moves):
    """An extra such as "get the parrots" is another name for the offered option that moves as it does."""
    same = (o for o in question.options if moves and MOMENTS[row.moment]().say(o.phrases[0]).moves == moves)
    return {f"pick:{option.key}" for option in same}


def _response(row, playing, question):
    lines, posed = playing.lines, playing.waiting and playing.waiting.question
    if posed is None:
        return {"rest"}
    if not lines:
        return {"silence", "nomove"}
    if "rest.distress" in lines:
        return {"distress"}
    labels = {"nomove"} | {key.replace(".", ":") for key in lines if key.startswith("feeling.")}
    if playing.waiting.resting or (posed.key in _RESTS and question.key != "stop") or "need.enough" in lines:
        labels.add("rest")
    if posed.key.startswith(_CHECKS):
        labels.add(f"pick:{posed.options[0].key}")
        labels |= _same_move(row, question, playing.say("yes").moves)
    if posed.key == "anyway":
        labels.add("pick:use a wand")
    answers = [key for key in lines if key not in _NO_ANSWERS]
    return labels | {
        f"answer:{kind}" for kind, starts in _ANSWERS.items() if any(k.startswith(starts) for k in answers)
    }
