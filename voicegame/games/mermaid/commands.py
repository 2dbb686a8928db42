"""`voicegame odds BOARD`, and what `check` says of a board."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from math import ceil, floor
from pathlib import Path

from voicegame.files.filenames import find_file
from voicegame.game_api import Subcommand, UserError, name_key
from voicegame.games.mermaid.ai.odds import Odds, Simulation, odds
from voicegame.games.mermaid.board import BOARDS, Board, NoSuchBoard, load_board, read_board
from voicegame.games.mermaid.own_boards import board_warnings, find_own, find_own_file, own_boards

BOARD_HELP = "lagoon, classic, storm, the name of one of your own boards, or a board file"
# A chance whose interval spans at most this many percentage points is given as one number.
_NARROW = 6


def open_board(name_or_path: str) -> Board:
    """A file wins over one of the family's boards, which goes by its own name or else by its file's."""
    warn = partial(print, "voicegame:", file=sys.stderr)
    if name_key(name_or_path) in BOARDS or os.path.isfile(name_or_path):  # noqa: PTH113 (never raises)
        return load_board(name_or_path, warn)
    if own := find_own(name_or_path):
        return own[1]
    if not find_file(Path(name_or_path)).path and (path := find_own_file(name_or_path)):
        return own_boards().get(path) or read_board(path)
    try:
        return load_board(name_or_path, warn)
    except NoSuchBoard as error:
        # The name may stand in a file that could not be read.
        raise UserError("\n".join([str(error), *board_warnings()])) from None


def report(board: Board) -> str:
    return f"{board.name}: {_described(odds(board))}"


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    parser.add_argument("--json", action="store_true")


def _show_odds(flags: Namespace) -> None:
    loaded = open_board(flags.board)
    if not flags.json:
        print(report(loaded))
        return
    found = odds(loaded)
    low, high = found.heuristic.interval if found.heuristic else (found.best, found.best)
    figures = {
        "best": round(found.best, 4),
        "careless": round(found.careless.wins, 2),
        "spins": round(found.careless.spins),
        "exact": not found.heuristic,
        "games": found.heuristic.games if found.heuristic else 0,
        "interval": [round(low, 4), round(high, 4)],
        "name": loaded.name,
    }
    print(json.dumps(figures))


def _described(found: Odds) -> str:
    careless = f"{_chance(found.careless)} with careless play"
    # Of a careless game, which is how most are played.
    length = f"About {found.careless.spins:.0f} spins a game."
    if not found.heuristic:
        return f"{found.best:.1%} to win with best play, {careless}. {length}"
    return (
        f"too large to solve exactly, so {found.heuristic.games} games were simulated. "
        f"{_chance(found.heuristic).capitalize()} to win by a rule of thumb, {careless}. "
        f"Best play may win more. {length}"
    )


def _chance(simulation: Simulation) -> str:
    """In whole percent, and no more precise than the number of games allows."""
    low, high = floor(100 * simulation.interval[0]), ceil(100 * simulation.interval[1])
    if low == 0:
        return f"under {high}%"
    if high == 100:
        return f"over {low}%"
    return f"about {simulation.wins:.0%}" if high - low <= _NARROW else f"between {low}% and {high}%"


ODDS = Subcommand("odds", "the chance to win a Mermaid Island board", _add_arguments, _show_odds)
