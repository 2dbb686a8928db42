"""`voicegame forget NAME`: removes all that is stored about one child."""

import difflib
from argparse import Namespace

from voicegame.cli.children import opened_home
from voicegame.engine.registry import Games
from voicegame.errors import UserError
from voicegame.storage.forgetting import forget_child


def run(flags: Namespace, games: Games) -> None:
    typed = " ".join(flags.name)
    with opened_home(games) as home:
        forgotten = forget_child(home, typed)
        if not forgotten:
            close = difflib.get_close_matches(typed[:80], [child.name for child in home.children.all()], n=1)
            fix = f"Did you mean {close[0]!r}?" if close else "See the names with `voicegame players`."
            raise UserError(f"Nothing is stored about {typed[:60]!r}. {fix}")
        print(*forgotten.report(), sep="\n")
