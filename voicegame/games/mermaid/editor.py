"""Mermaid Island's side of the page's board editor, and its boards on the home screen."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from voicegame.game_api import Design, Editor, Lexicon, Offer, UserError
from voicegame.games.mermaid import board as boards
from voicegame.games.mermaid.ai.odds import odds, rough_odds
from voicegame.games.mermaid.ai.solutions import SolverWorker
from voicegame.games.mermaid.board import BOARDS, Board, BoardFault, load_board
from voicegame.games.mermaid.own_boards import (
    UNUSABLE_SIGNS,
    can_be_written,
    own_boards,
    remove_own,
    reword_own,
    reworded,
    save_own,
)
from voicegame.games.mermaid.story.places import Sea

_NOTES = {"lagoon": "Short and easy", "classic": "In between", "storm": "Long and hard"}
# A phone's keyboard and pasted text add these, and she could not find them to take them out.
_UNSEEN = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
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
        Board.from_json(design)
        places = {first: _tidied(name) for first, name in design.get("places", {}).items()}
        board = Board.from_json({**design, "name": _tidied(design["name"]), "places": places})
        board = replace(board, has_witch=True)
    except BoardFault as fault:
        raise UserError(fault.in_editor) from None
    except ValueError:
        raise UserError("This is not a board.") from None
    if not all(map(can_be_written, (board.name, *board.places.values()))):
        raise UserError(UNUSABLE_SIGNS)
    return board


def _tidied(name: str) -> str:
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFC", name)).split())


def _review(design: Design, lexicon: Lexicon) -> dict[str, Any]:
    board = _board(design)
    places = {str(place.spaces[0]): place.name for place in Sea(board, lexicon).places[:-1]}
    return {"design": board.to_json(), "places": places, "limits": _LIMITS}


def _reworded(design: Design, change: Callable[[str], str]) -> Design:
    """An earlier release may have stored it in another order, which is no change."""
    board = Board.from_json(design)
    return design if (new := reworded(board, change)) == board else new.to_json()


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
    reworded=_reworded,
    reword_own=reword_own,
    rater=f"{__name__}:Rater",
)
