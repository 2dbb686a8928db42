"""The question "Who swims?", with what the moves would do."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from voicegame.game_api import (
    BEST,
    MOVES,
    NOTHING,
    NUMBER_KEYS,
    STAKES,
    Action,
    Asker,
    Line,
    Listing,
    Option,
    Question,
    Talk,
    line,
)
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board, Spin
from voicegame.games.mermaid.questions import helping, notes, prompts
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story.deeds import good_news, is_risky
from voicegame.games.mermaid.story.scene import Scene

# A mermaid up to this many spaces ahead of the witch is in danger.
_IN_DANGER = 2


def moves(board: Board, state: State) -> list[Action]:
    """The different ways to finish this turn, safe ones first. Mermaids on one space are one choice."""
    if state.spun == WITCH:
        return [{"witch": True}]
    spaces = dict.fromkeys(at for at in state.mermaids if at < board.island)
    return sorted(({"swim": state.mermaids.index(at)} for at in spaces), key=partial(is_risky, board, state))


def swimmer(scene: Scene, state: State, move: Action) -> Action:
    """The same move, made by the player's own mermaid if she shares that space."""
    own = scene.teller.settings[OWN_MERMAID]
    if (
        "swim" in move
        and own in MERMAIDS
        and state.mermaids[MERMAIDS.index(own)] == state.mermaids[move["swim"]]
    ):
        return {"swim": MERMAIDS.index(own)}
    return move


def alike(scene: Scene, state: State, move: Action) -> list[Action]:
    """Those on offer for one of `moves`. On the real board it matters which of them she moves."""
    if not (scene.teller.table and "swim" in move):
        return [swimmer(scene, state, move)]
    there = [m for m, at in enumerate(state.mermaids) if at == state.mermaids[move["swim"]]]
    return _in_steady_order(scene, ({"swim": mermaid} for mermaid in there))


def _in_steady_order(scene: Scene, swims: Iterable[Action]) -> list[Action]:
    """Her own mermaid, and then the others as they are numbered."""
    own = scene.teller.settings[OWN_MERMAID]
    return sorted(swims, key=lambda swim: (MERMAIDS[swim["swim"]] != own, swim["swim"]))


def pick(asker: Asker, scene: Scene, state: State, move: Action) -> Talk[Action]:
    """Who makes the only move that there is. She is asked only where several are `alike`."""
    first, *others = offered = alike(scene, state, move)
    if not others:
        return first
    options = [_option(scene, state, swim) for swim in offered]
    # She may not expect this question, and be reporting the same spin again, or the next.
    question = Question(
        "swim",
        options,
        extras=_extras(scene, state, offered),
        warning=bump_warnings(scene, state, [move]),
        ambiguous=_reports(scene, scene.board.spins),
    )
    return {"swim": MERMAIDS.index((yield from asker.ask(question)))}


def choose(
    asker: Asker,
    scene: Scene,
    state: State,
    handover: Sequence[Line],
    order: Sequence[str],
    chooser: str,
    level: str,
) -> Talk[Action | None]:
    """None if she thought better of swimming onto the witch. `order` begins with the next to spin.

    `level` is that of her prompts.
    """
    teller, board, names = asker.teller, scene.board, scene.names
    offered = [swimmer(scene, state, move) for move in moves(board, state)]
    listed = [swim for move in offered for swim in alike(scene, state, move)]
    # At the real board a grown-up taps for each move, and a button that has moved invites a wrong tap.
    # Safe moves still come first.
    if teller.table:
        listed = sorted(_in_steady_order(scene, listed), key=partial(is_risky, board, state))
    options, extras = [_option(scene, state, swim) for swim in listed], _extras(scene, state, listed)
    teller.teach("mermaid.choose")
    if handover:
        teller.teach("mermaid.share")
    warnings = bump_warnings(scene, state, offered) if level != NOTHING else []
    lead = prompts.best(scene, state, offered, has_warning=bool(warnings)) if level == BEST else []
    opening = helping.opening(scene, state, offered, order[0]) if order[0] != chooser else None
    # Danger matters more, and one reason for a mermaid is enough.
    is_crowded = warnings or any(told.key == "could.escape" for told in lead)
    has_prospect = any(prompts.prospect(board, state, move) for move in offered)
    is_new = opening and not (
        has_prospect and any(told.slots["who"] == opening.told.slots["who"] for told in lead)
    )
    if opening and level == BEST and is_new and not is_crowded:
        lead = [opening.told, *lead * has_prospect]
        options = [helping.giving(teller, o, order[0]) if o.key == opening.key else o for o in options]
    # A warning speaks for nobody.
    focus = MERMAIDS[names.index(str(lead[-1].slots["who"]))] if lead and not warnings else None
    teller.memory.prompted(level if lead or level != BEST else STAKES)
    lead = prompts.stakes(scene, state, offered) if level == STAKES else lead
    repeated = _reports(scene, [state.spun])
    question = Question(
        "swim", options, {}, [*handover, *lead], focus=focus, warning=warnings, ambiguous=repeated
    )
    asides = helping.requests(asker, question, [name for name in order if name != chooser], opening)
    mermaid = MERMAIDS.index((yield from asker.ask(replace(question, extras=[*extras, *asides]))))
    action = {"swim": mermaid}
    # The swim that she was told would help a friend is a good one too.
    is_kind = opening and level == BEST and opening.told in lead and opening.key == MERMAIDS[mermaid]
    teller.memory.judged(is_good=None if is_kind else prompts.is_good(board, state, offered, mermaid))
    if is_risky(board, state, action):
        sure = yield from asker.confirm("risk", also=MERMAIDS[mermaid], action=action, who=names[mermaid])
        if not sure:
            teller.memory.helped()
            return None
    return action


def _reports(scene: Scene, spins: Iterable[Spin | None]) -> list[str]:
    """The phrases that report these spins at a real table. A number is also a mermaid's name."""
    numbers = [spin for spin in spins if isinstance(spin, int) and scene.teller.table]
    return [phrase for number in numbers for phrase in scene.teller.option(NUMBER_KEYS[number]).phrases]


def _extras(scene: Scene, state: State, offered: Sequence[Action]) -> list[Option]:
    teller = scene.teller
    others = [
        teller.option(key, then=partial(teller.say, "refused.already-home", who=scene.names[mermaid]))
        if state.mermaids[mermaid] == scene.board.island
        else teller.option(key, action={"swim": mermaid}, menu=MOVES)
        for mermaid, key in enumerate(MERMAIDS)
        if {"swim": mermaid} not in offered
    ]
    # Asking anew says what was spun.
    return [*others, teller.option("what was spun", then=lambda: None)]


def bump_warnings(scene: Scene, state: State, offered: Sequence[Action]) -> list[Line]:
    return [
        line(
            "could.bump", who=Listing([scene.names[swim["swim"]] for swim in alike(scene, state, move)], "or")
        )
        for move in offered
        if is_risky(scene.board, state, move)
    ]


def _option(scene: Scene, state: State, move: Action) -> Option:
    facts, note = _facts(scene.board, state, move), notes.swim(scene, state, move["swim"])
    return scene.teller.option(MERMAIDS[move["swim"]], action=move, facts=facts, note=note)


def _facts(board: Board, state: State, move: Action) -> list[str]:
    """What this swim would do, and where its mermaid is."""
    at, swimming = state.mermaids[move["swim"]], [space for space in state.mermaids if space < board.island]
    true = good_news(rules.apply(board, state, move)[1])
    places = {
        "front": at == max(swimming),
        "back": at == min(swimming),
        "danger": board.has_witch and 0 < at - state.witch <= _IN_DANGER,
    }
    return [f"swim.{fact}" for fact in (*true, *(place for place, holds in places.items() if holds))]
