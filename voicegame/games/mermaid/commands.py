"""`voicegame odds BOARD`, and what `check` says of a board."""

import json
from argparse import ArgumentParser, Namespace

from voicegame.engine.game import Command
from voicegame.games.mermaid.ai.odds import Odds, odds
from voicegame.games.mermaid.board import Board, load_board

BOARD_HELP = "lagoon, classic, storm or a board file"


def report(board: Board) -> str:
    return f"{board.name}: {_described(odds(board))}"


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    parser.add_argument("--json", action="store_true")


def _show_odds(flags: Namespace) -> None:
    loaded = load_board(flags.board)
    if not flags.json:
        print(report(loaded))
        return
    found = odds(loaded)
    figures = {
        "best": round(found.best, 4),
        "careless": round(found.careless, 2),
        "spins": round(found.spins),
        "exact": found.exact,
        "name": loaded.name,
    }
    print(json.dumps(figures))


def _described(found: Odds) -> str:
    if found.exact:
        best = f"{found.best:.1%} to win with best play"
    else:
        best = f"too large to solve exactly, so {found.games} games were simulated. "
        best += f"About {found.best:.0%} to win with good play"
    return f"{best}, about {found.careless:.0%} with careless play. About {found.spins:.0f} spins a game."


ODDS = Command("odds", "the chance to win a Mermaid Island board", _add_arguments, _show_odds)
