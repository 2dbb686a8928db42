"""`voicegame print GAME`: a board, pieces and a spinner to print and trace."""

from argparse import Namespace
from pathlib import Path

from voicegame.cli import opening
from voicegame.engine.drawing import printable
from voicegame.engine.registry import Games
from voicegame.errors import UserError

# A web page under one of these names would not open.
_OTHER_FORMATS = (".pdf", ".png", ".jpg", ".jpeg", ".svg", ".doc", ".docx", ".odt", ".ps")


def run(flags: Namespace, games: Games) -> None:
    lexicon = opening.lexicons(games)[flags.game]
    wanted = opening.play_options(flags, games, lexicon)
    sheets = games[flags.game].printout
    assert sheets is not None
    page = printable(lexicon.said_as("title")[0], sheets(wanted.options, lexicon))
    path = Path(flags.out or f"{flags.game}.html")
    if path.suffix.lower() in _OTHER_FORMATS:
        raise UserError(
            f"--out writes a web page, not a {path.suffix} file. Name it {path.with_suffix('.html')}, "
            "and open that in a browser. Its Print can save a PDF."
        )
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Name another file with --out."
        ) from None
    print(f"Wrote {path}. Open it in a browser, and print it at full size.")
