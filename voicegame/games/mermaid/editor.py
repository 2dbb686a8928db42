"""Mermaid Island's side of the page's board editor, and its boards on the home screen."""

from dataclasses import replace
from functools import cache
from typing import Any

from voicegame.game_api import Design, Editor, Lexicon, Offer, UserError
from voicegame.games.mermaid import board as boards
from voicegame.games.mermaid.ai.odds import odds, rough_odds
from voicegame.games.mermaid.ai.solutions import SolverWorker
from voicegame.games.mermaid.board import BOARDS, Board, BoardFault, load_board
from voicegame.games.mermaid.own_boards import own_boards, remove_own, save_own
from voicegame.games.mermaid.story.places import Sea

_NOTES = {"lagoon": "Short and easy", "classic": "In between", "storm": "Long and hard"}
_LIMITS = {
    "spin": boards.MAX_SPIN,
    "name": boards.MAX_NAME,
    "place": boards.MAX_PLACE_NAME,
}


def offers() -> list[Offer]:
    own = (Offer(b.name, b.name, b, f"{b.island} spaces", is_own=True) for b in own_boards().values())
    return [*_shipped(), *own]


@cache
def _shipped() -> list[Offer]:
    return [Offer(key, (board := load_board(key)).name, board, _NOTES[key]) for key in BOARDS]


def _board(design: Design) -> Board:
    try:
        board = Board.from_json(design)
        places = {first: " ".join(name.split()) for first, name in board.places.items()}
        return replace(board, name=" ".join(board.name.split()), places=places, has_witch=True)
    except BoardFault as fault:
        raise UserError(f"{str(fault)[:1].upper()}{str(fault)[1:]}") from None
    except ValueError:
        raise UserError("This is not a board.") from None


def _review(design: Design, lexicon: Lexicon) -> dict[str, Any]:
    board = _board(design)
    places = {str(place.spaces[0]): place.name for place in Sea(board, lexicon).places[:-1]}
    return {"design": board.to_json(), "places": places, "limits": _LIMITS}


class Rater(SolverWorker):
    """In a worker process, at the lowest priority."""

    def rate(self, design: Design, exact: bool) -> dict[str, Any]:
        """`best` is None at first, and `solved` says whether it is exact or by a rule of thumb."""
        board = _board(design)
        found = odds(board) if exact else None
        careless = found.careless if found else rough_odds(board)
        return {
            "best": found and found.best,
            "solved": bool(found and not found.heuristic),
            "careless": careless.wins,
            "turns": careless.spins,
        }


EDITOR = Editor(
    flag="board",
    design=Board.to_json,
    review=_review,
    save=lambda design, replaces: save_own(_board(design), replaces),
    remove=remove_own,
    rater=f"{__name__}:Rater",
)
