"""The command line: arguments in, an exit status out. Each command is imported only when it runs."""

import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence

from voicegame.cli.arguments import parse_arguments
from voicegame.engine.registry import Games, find_games
from voicegame.errors import UserError
from voicegame.runtime import log

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A service is stopped this way, and the recording and the terminal must be left in order.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        games = find_games()
        flags = parse_arguments(sys.argv[1:] if arguments is None else arguments, games)
        if getattr(flags, "models", None):
            os.environ["VOICEGAME_MODELS"] = flags.models
        return _run(flags, games)
    except UserError as error:
        print(f"voicegame: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Whoever read our output has gone, and the flush at exit would complain of it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        log.record("The main thread crashed", error)
        print(f"voicegame has crashed. For a bug report, see {log.path()}.", file=sys.stderr)
        raise


def _run(flags: Namespace, games: Games) -> int:
    match flags.command:
        case "play":
            from voicegame.cli.play import play

            return play(flags, games)
        case "demo":
            from voicegame.cli.demo import demo

            return demo(flags, games)
        case "check":
            from voicegame.cli.check import check

            return check(flags, games)
        case "hear":
            from voicegame.cli.hear import hear

            hear(flags, games)
        case "players":
            from voicegame.cli.players import players

            players(flags, games)
        case "learn":
            from voicegame.cli.learn import learn

            learn(flags, games)
        case "forget":
            from voicegame.cli.forget import forget

            forget(flags, games)
        case "print":
            from voicegame.cli.printout import print_game

            print_game(flags, games)
        case _:
            flags.run(flags)
    return 0
