"""She counts: a swim's strokes, on from the mermaid's space, and who is nearer. The move stays as it is."""

import random
from collections.abc import Sequence
from dataclasses import replace

from voicegame.game_api import (
    DONT_KNOW,
    Asker,
    Counts,
    Listing,
    Match,
    Option,
    Progress,
    Prompt,
    Slot,
    Talk,
    Teller,
    chat,
    line,
)
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.questions.pacing import COUNT
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.scene import Scene

# Each kind is also a field of `Counts`.
STROKES, COUNTED_ON, COMPARED = "strokes", "counted_on", "compared"
# A right answer is a point up, and a wrong one a point down. Each kind is asked from so many points.
_COUNTS_ON_FROM, _COMPARES_FROM, _MOST_POINTS = 2, 5, 8
_HIGHEST = 20
_RIGHT, _WRONG, _NONE = "right", "wrong", "none"


def points(match: Match[State], child: str, progress: Progress) -> int:
    """Hers so far, with this match's answers."""
    total = progress.counting
    for prompt in match.prompts if progress.match != match.id else ():
        if (prompt.kind, prompt.to) == (COUNT, child) and prompt.answer in (_RIGHT, _WRONG):
            total = min(max(total + (1 if prompt.answer == _RIGHT else -1), 0), _MOST_POINTS)
    return total


def kind_for(board: Board, match: Match[State], child: str, progress: Progress) -> str | None:
    """For the swim that has just been played. None where it ends on the witch or the island."""
    swam, results = last_swim(board, match)
    if any(isinstance(result, rules.SentBack | rules.Home) for result in results):
        return None
    level = points(match, child, progress)
    if level < _COUNTS_ON_FROM:
        return STROKES
    before = [prompt.about for prompt in match.prompts if (prompt.kind, prompt.to) == (COUNT, child)]
    can_count_on = swam.start > START and swam.end <= _HIGHEST
    wants_change = before[-1:] != [COMPARED] or not can_count_on
    if level >= _COMPARES_FROM and wants_change and _rival(board, match.state, swam.mermaid) is not None:
        return COMPARED
    return COUNTED_ON if can_count_on else STROKES


def ask(
    asker: Asker, scene: Scene, match: Match[State], prompt: Prompt, coming: Sequence[Option]
) -> Talk[str]:
    """Gives her answer's key, which may be that of the `coming` move."""
    teller, swam = asker.teller, last_swim(scene.board, match)[0]
    answers, slots = (
        _compare(scene, match.state, swam) if prompt.about == COMPARED else _count(scene, swam, prompt.about)
    )
    right, offered = answers[0].key, answers[:2]
    # A switch offers two, and their order must not give the answer away.
    random.Random(f"{match.seed}:{prompt.at}").shuffle(offered)
    is_group = len(teller.roster.names) > 1
    slots |= {"who": scene.names[swam.mermaid]}
    text = line(f"count.{prompt.about}", **slots)
    slots["text"] = line("count.addressed", player=prompt.to, text=text) if is_group else text
    question = chat.question(teller, "count", [*offered, *answers[2:]], coming, **slots)
    key = yield from asker.ask(replace(question, lenient=(right,)))
    is_wrong = key != right and key in (DONT_KNOW, *(answer.key for answer in answers))
    counts = {prompt.about: int(key == right or is_wrong), f"{prompt.about}_right": int(key == right)}
    match.answer_prompt(prompt, _RIGHT if key == right else _WRONG if is_wrong else _NONE, Counts(**counts))
    if key not in (option.key for option in coming):
        outcome = _RIGHT if key == right else _WRONG if is_wrong and key != DONT_KNOW else _NONE
        teller.say(f"count.{outcome}.{'compared' if prompt.about == COMPARED else 'number'}", **slots)
    return key


def close(match: Match[State], prompt: Prompt) -> None:
    match.answer_prompt(prompt, _NONE)


def last_swim(board: Board, match: Match[State]) -> tuple[rules.Swam, list[rules.Happening]]:
    *_, (before, move) = match.history()
    swam, *results = rules.apply(board, before, move.action)[1]
    assert isinstance(swam, rules.Swam)
    return swam, results


def _count(scene: Scene, swam: rules.Swam, kind: str) -> tuple[list[Option], dict[str, Slot]]:
    """The right answer comes first, and then the nearest wrong ones."""
    first, last = (swam.start, swam.end) if kind == COUNTED_ON else (1, swam.end - swam.start)
    words = scene.teller.lexicon.rules.numbers
    # She may say the numbers before it too, or run on by one.
    runs = [
        " ".join(words[start:end]) for start in range(last, first - 1, -1) for end in (last + 1, last + 2)
    ]
    others = sorted(set(range(1, _HIGHEST + 1)) - {last}, key=lambda number: (abs(number - last), -number))
    answers = [_number(scene.teller, last, runs), *(_number(scene.teller, n, [words[n]]) for n in others)]
    said = Listing(words[first:last] or [""], "count")
    whole = Listing(words[first : last + 1], "count")
    return answers, {"said": said, "whole": whole, "number": words[last], "count": last - first}


def _number(teller: Teller, number: int, phrases: Sequence[str]) -> Option:
    return teller.option(f"number {number}", phrases=phrases)


def _compare(scene: Scene, state: State, swam: rules.Swam) -> tuple[list[Option], dict[str, Slot]]:
    teller, words = scene.teller, scene.teller.lexicon.rules.numbers
    rival = _rival(scene.board, state, swam.mermaid)
    assert rival is not None
    front, back = sorted((swam.mermaid, rival), key=lambda mermaid: -state.mermaids[mermaid])
    answers = [
        teller.option(MERMAIDS[m], phrases=[teller.lexicon.names[MERMAIDS[m]], words[state.mermaids[m]]])
        for m in (front, back)
    ]
    spaces = {"space": swam.mermaid, "other_space": rival, "more": front, "less": back}
    slots: dict[str, Slot] = {name: words[state.mermaids[mermaid]] for name, mermaid in spaces.items()}
    return answers, slots | {"other": scene.names[rival], "front": scene.names[front]}


def _rival(board: Board, state: State, mermaid: int) -> int | None:
    """The nearest other mermaid who is at sea, and on another number that she can count to."""
    here, numbers = state.mermaids[mermaid], range(1, min(board.island, _HIGHEST + 1))
    others = [other for other, at in enumerate(state.mermaids) if at != here and {at, here} <= {*numbers}]
    return min(others, key=lambda other: abs(state.mermaids[other] - here), default=None)
