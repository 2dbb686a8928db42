"""`voicegame print GAME`: a board, pieces and a spinner to print and trace."""

from argparse import Namespace
from pathlib import Path

from voicegame.cli import opening
from voicegame.engine.drawing import printable
from voicegame.engine.registry import GAMES
from voicegame.errors import UserError


def print_game(flags: Namespace) -> int:
    wishes, lexicon = opening.wishes(flags), opening.lexicons()[flags.game]
    page = printable(lexicon.said_as("title")[0], GAMES[flags.game].printout(lexicon, wishes))
    path = Path(flags.out or f"{flags.game}.html")
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Name another file with --out."
        ) from None
    print(f"Wrote {path}. Open it in a browser, and print it at full size.")
    return 0
