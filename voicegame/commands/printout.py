"""`voicegame print GAME`: a board, pieces and a spinner to print and trace."""

from argparse import Namespace
from pathlib import Path

from voicegame.commands import opening
from voicegame.errors import UserError
from voicegame.games.catalogue import GAMES
from voicegame.games.drawing import printable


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
