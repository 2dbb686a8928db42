"""A position as a form that a parent can correct, and back."""

from collections.abc import Mapping, Sequence

from voicegame.game_api import Action, CorrectionField, Slot, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS

_SPIN, _PENDING, _PLAYED = "spin", "pending", "played"


def places(
    board: Board, state: State, names: Sequence[str], players: Sequence[str], asked: int
) -> list[CorrectionField]:
    """`asked` is the player who has the turn. She may be choosing or counting, and not the one who spins."""
    spinner = state.turns % len(players)
    spaces: dict[str, Slot] = {str(space): str(space) for space in range(board.island + 1)}
    spaces |= {str(START): line("form.start"), str(board.island): line("form.island")}
    lying: dict[str, Slot] = {"yes": line("form.lying"), "no": line("form.taken")}
    return [
        *(
            CorrectionField(key, name, str(at), spaces)
            for key, name, at in zip(MERMAIDS, names, state.mermaids, strict=True)
        ),
        CorrectionField("witch", line("form.witch"), str(state.witch), dict(list(spaces.items())[1:])),
        CorrectionField(
            "wands",
            line("form.held"),
            str(state.wands),
            {str(n): str(n) for n in range(len(board.wands) + 1)},
        ),
        *(
            CorrectionField(
                f"wand {at}",
                line("form.wand", space=str(at)),
                "yes" if at in state.wands_on_board else "no",
                lying,
            )
            for at in board.wands
        ),
        CorrectionField(
            "turn",
            line("form.turn" if asked == spinner else "form.spinner"),
            str(spinner),
            {str(n): p for n, p in enumerate(players)},
        ),
        *([_spin(state.spun)] if state.spun else []),
    ]


def action(board: Board, state: State, players: int, asked: int, values: Mapping[str, str]) -> Action:
    mermaids, witch = [int(values[key]) for key in MERMAIDS], int(values["witch"])
    marked, held = [at for at in board.wands if values[f"wand {at}"] == "yes"], int(values["wands"])
    # A piece that is put on a wand has taken it. The team gets a mermaid's, unless the parent has counted.
    lying = [at for at in marked if at not in (*mermaids, witch)]
    if held == state.wands:
        held += sum(at in mermaids for at in marked)
    turns = state.turns + (int(values["turn"]) - state.turns) % players
    shown = {"mermaids": mermaids, "witch": witch, "wands_on_board": lying, "wands": held}
    # A spin that has been played has ended its turn.
    if state.spun and (values.get(_SPIN) == _PLAYED or _shows_the_move(board, state, tuple(mermaids), witch)):
        return {"place": shown | {"turns": max(turns, state.turns + 1)}}
    if state.spun and (turns == state.turns or int(values["turn"]) == asked):
        return {"place": shown | {"turns": state.turns, "keeps_spin": True}}
    return {"place": shown | {"turns": turns}}


def _spin(spun: Slot) -> CorrectionField:
    label = line("form.spin.witch") if spun == WITCH else line("form.spin", number=spun)
    return CorrectionField(
        _SPIN, label, _PENDING, {key: line(f"form.spin.{key}") for key in (_PENDING, _PLAYED)}
    )


def _shows_the_move(board: Board, state: State, mermaids: tuple[int, ...], witch: int) -> bool:
    """Whether what the pending spin moves has been put where it leads, whatever else was corrected.

    For a number that is all three mermaids: one who is a space or two further may only have drifted.
    """
    if state.spun == WITCH:
        return witch == state.witch + 1
    afters = (rules.apply(board, state, move)[0] for move in rules.legal(board, state) if "swim" in move)
    return mermaids != state.mermaids and mermaids in (after.mermaids for after in afters)
