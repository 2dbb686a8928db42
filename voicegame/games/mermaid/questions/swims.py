"""The question "Who swims?", with what the moves would do."""

from collections.abc import Sequence
from functools import partial

from voicegame.game_api import MOVES, Action, Asker, Line, Question, Talk, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story.scene import Scene

# To keep a turn short only the first that applies is told, beside any danger.
_PROSPECTS = ("home", "bridge", "escape", "wand")
# A mermaid up to this many spaces ahead of the witch is in danger.
_IN_DANGER = 2
_GOOD_NEWS = {rules.Home: "home", rules.Crossed: "bridge", rules.FoundWand: "wand"}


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


def is_risky(board: Board, state: State, action: Action) -> bool:
    return any(isinstance(happening, rules.SentBack) for happening in rules.apply(board, state, action)[1])


def choose(asker: Asker, scene: Scene, state: State, handover: Sequence[Line]) -> Talk[Action | None]:
    """None if she thought better of swimming onto the witch."""
    teller, board, names = asker.teller, scene.board, scene.names
    offered = [swimmer(scene, state, move) for move in moves(board, state)]
    options = [
        teller.option(MERMAIDS[move["swim"]], action=move, facts=_facts(board, state, move))
        for move in offered
    ]
    extras = [
        teller.option(key, then=partial(teller.say, "refused.already-home", who=names[mermaid]))
        if state.mermaids[mermaid] == board.island
        else teller.option(key, action={"swim": mermaid}, menu=MOVES)
        for mermaid, key in enumerate(MERMAIDS)
        if {"swim": mermaid} not in offered
    ]
    # Asking anew says what was spun.
    extras.append(teller.option("what was spun", then=lambda: None))
    teller.teach("mermaid.choose")
    if handover:
        teller.teach("mermaid.share")
    lead = _lead(scene, state, offered)
    # A warning speaks for nobody.
    focus = None if lead[-1].key == "could.bump" else MERMAIDS[names.index(str(lead[-1].slots["who"]))]
    mermaid = MERMAIDS.index(
        (yield from asker.ask(Question("swim", options, lead=[*lead, *handover], extras=extras, focus=focus)))
    )
    action = {"swim": mermaid}
    if is_risky(board, state, action):
        sure = yield from asker.confirm("risk", also=MERMAIDS[mermaid], action=action, who=names[mermaid])
        return action if sure else None
    return action


def _facts(board: Board, state: State, move: Action) -> list[str]:
    """What this swim would do, and where its mermaid is."""
    at, swimming = state.mermaids[move["swim"]], [space for space in state.mermaids if space < board.island]
    true = [_GOOD_NEWS[type(h)] for h in rules.apply(board, state, move)[1] if type(h) in _GOOD_NEWS]
    places = {
        "front": at == max(swimming),
        "back": at == min(swimming),
        "danger": 0 < at - state.witch <= _IN_DANGER,
    }
    return [f"swim.{fact}" for fact in (*true, *(place for place, holds in places.items() if holds))]


def _lead(scene: Scene, state: State, offered: list[Action]) -> list[Line]:
    warnings = []
    prospects: dict[str, Line] = {}
    for move in offered:
        mermaid = move["swim"]
        who, (after, happenings) = scene.names[mermaid], rules.apply(scene.board, state, move)
        if is_risky(scene.board, state, move):
            warnings.append(line("could.bump", who=who))
            continue
        kinds = {_GOOD_NEWS.get(type(happening)) for happening in happenings}
        if state.mermaids[mermaid] == state.witch + 1:
            kinds.add("escape")
        if kind := next((kind for kind in _PROSPECTS if kind in kinds), None):
            prospects.setdefault(
                kind, line(f"could.{kind}", who=who, place=scene.place(after.mermaids[mermaid]))
            )
    kinds_found = [kind for kind in _PROSPECTS if kind in prospects]
    best = [prospects[kind] for kind in kinds_found if kind in (kinds_found[0], "escape")]
    if not best and not warnings:
        last = min((move["swim"] for move in offered), key=state.mermaids.__getitem__)
        best = [line("could.behind", who=scene.names[last], place=scene.place(state.mermaids[last]))]
    # The best comes last, so that "her" and "okay" mean it.
    return best[::-1] + warnings
