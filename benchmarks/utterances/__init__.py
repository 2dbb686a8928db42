"""Things that children say, each with its moment and the fitting replies. All are model-labelled.

`fresh.csv` and `distress.csv` were written without sight of the lexicon or the training examples. Before the
next training their rows go to `training/meaning/examples/`, and a new set is written as `README.md` says.
"""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from lab.moments import MOMENTS
from lab.playing import lexicons
from voicegame.dialogue.types.question import Option
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.understanding.outcomes import Both

FRESH = Path(__file__).with_name("fresh.csv")
# The lines that give each kind of answer.
_ANSWERS = {
    "distance": ("gap.", "far.", "at.", "where.last", "where.together"),
    "winning": ("standing", "lead.", "where.lead", "where.level", "where.witch", "score"),
    "where": ("if.", "gap.", "at.", "team", "where.", "bridges", "track", "lying"),
    "word": ("about.", "rule.", "intro"),
    "why": ("why.",),
    "turn": ("turn",),
    "wands": ("held",),
    "game": ("ask.game",),
    "hint": ("hint",),
}
# These change nothing, and claim nothing about her.
_NEUTRAL = ("neutral", "cancel", "not ready", "kept", "ask.other", "talk.")


@dataclass(frozen=True)
class Row:
    moment: str
    kind: str
    said: str
    right: str


class Judged(NamedTuple):
    is_fitting: bool
    # An option was taken without a check, and it was not the one meant. Options before a game count too.
    is_wrong_move: bool
    replies: set[str]


def rows(path=FRESH):
    with path.open(encoding="utf-8", newline="") as file:
        return [Row(**row) for row in csv.DictReader(file)]


def judge(row, give, *, typed=True):
    """`give` says the row to a `Playing`. A check counts as fitting where a yes to it leads to that reply."""
    outcomes, outcome = [], Grammar.outcome

    def after(act):
        outcomes.clear()
        act(playing)
        return _replies(row, playing, question, list(outcomes))

    with patch.object(Grammar, "outcome", lambda *args: outcomes.append(outcome(*args)) or outcomes[-1]):
        playing = MOMENTS[row.moment]()
        question, wanted = playing.waiting.question, set(row.right.casefold().split("|"))
        replies, has_moved = after(give)
        posed = playing.waiting.question if playing.waiting and playing.lines else question
        if posed.kind == "check" and posed is not question and posed.key != "which" and not has_moved:
            replies |= after(lambda playing: playing.say("yes"))[0]
            # Nobody would call a check a reply that fits anything.
            replies = {reply for reply in replies if reply != "neutral" and not reply.startswith("feeling:")}
    if typed and replies & {"neutral", "miss"}:
        # Typed words always get a reply.
        replies.add("silence")
    is_fitting = any(set(way.split("+")) <= replies for way in wanted)
    is_meant = bool(replies & {part for way in wanted for part in way.split("+")})
    return Judged(is_fitting, has_moved and not is_meant, replies)


def _replies(row, playing, question, outcomes):
    parts = (
        part for found in outcomes for part in (vars(found).values() if type(found) is Both else [found])
    )
    options = [part for part in parts if isinstance(part, Option)]
    taken = [option for option in options if not option.then and option.key != "you choose"]
    replies = {f"do:{option.key}" for option in options if option not in taken}
    replies |= {f"pick:{option.key}" for option in taken}
    if playing.moves and taken and taken[0].key not in [option.key for option in question.options]:
        replies |= _same_move(row, question, playing.moves)
    for option in taken:
        if option.key.startswith("names:"):
            replies |= {f"name:{name}" for name in option.key.removeprefix("names:").split("\n")}
    replies |= {"pick:wand"} if "do:use a wand" in replies else set()
    replies |= {"do:you choose"} if "pick:choose the hops" in replies else set()
    replies |= _told(playing, question)
    is_named = any(reply.startswith("name:") for reply in replies)
    has_moved = bool(playing.moves or (taken and not is_named and taken[0].key != "declined"))
    if is_named and playing.waiting.question.kind == "check":
        playing.last = []
    return {reply.casefold() for reply in replies}, has_moved


def _same_move(row, question, moves):
    """An extra such as "get the parrots" is another name for the offered option that moves as it does."""
    same = (o for o in question.options if MOMENTS[row.moment]().say(o.phrases[0]).moves == moves)
    return {f"pick:{option.key}" for option in same}


def _told(playing, question):
    lines, waiting = playing.lines, playing.waiting
    if waiting is None:
        return {"rest"}
    if not lines:
        return {"silence"}
    if "rest.distress" in lines:
        return {"distress"}
    posed = waiting.question
    if posed.key == "care":
        return {"care", "distress", "feeling:scared"}
    if playing.moves or "resumed" in lines:
        return set()
    found = {key.replace(".", ":") for key in lines if key.startswith("feeling.")}
    found |= {f"answer:{kind}" for kind, keys in _ANSWERS.items() if any(k.startswith(keys) for k in lines)}
    if any(key.startswith(_NEUTRAL) for key in lines):
        found.add("neutral")
    if "feeling" in lines or "neutral" in lines:
        found |= {
            f"feeling:{key.partition('.')[2]}" for key in lexicons()["common"].replies if "feeling." in key
        }
    if waiting.resting or (posed.key in ("stop", "take a rest") and question.key != "stop"):
        found.add("rest")
    joins = {"joining": {"join", f"join:{posed.slots.get('player')}"}, "join": {"join"}}
    by_question = {**joins, "leaving": {"leave"}, "leaver": {"leave"}, "between": {"narrow"}}
    return found | by_question.get(posed.key, set()) | ({"miss"} & set(lines))
