"""The command line: arguments in, an exit status out. Each command is imported only when it runs."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module

from voicegame.cli.announcing import announced
from voicegame.cli.arguments import parse_arguments
from voicegame.cli.devices import use_chosen_devices
from voicegame.cli.streams import Streams, guarded_streams
from voicegame.engine.registry import Games, find_games
from voicegame.errors import OutputLost, UserError
from voicegame.runtime import heap, log, memory
from voicegame.session.output.events import STANDARD_OUTPUT

_INTERRUPTED = 130
# The commands that speak or listen, and so must not wait for their output to be read.
_CAPTIONED, _PROMPTING = ("play", "demo"), ("learn", "check")


def main(arguments: Sequence[str] | None = None) -> int:
    heap.share_between_threads()
    # A service is stopped this way, and the recording and the terminal must be left in order.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with guarded_streams() as streams:
        try:
            with _drained(streams):
                return _start(sys.argv[1:] if arguments is None else arguments, streams)
        except UserError as error:
            print(f"voicegame: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return _INTERRUPTED
        except BrokenPipeError:  # Whoever read our output has gone.
            return 0
        except Exception as error:
            log.write("The main thread crashed", error)
            if memory.is_exhausted(error):
                print(f"voicegame: {memory.ADVICE}", file=sys.stderr)
                return 2
            print(f"voicegame has crashed. For a bug report, see {log.path()}.", file=sys.stderr)
            raise


@contextmanager
def _drained(streams: Streams) -> Iterator[None]:
    """A reader that has gone must not hide what else went wrong."""
    harmless: tuple[type[Exception], ...] = ()
    try:
        yield
    except (Exception, KeyboardInterrupt):
        harmless = (BrokenPipeError, OutputLost)
        raise
    finally:
        with suppress(*harmless):
            streams.drain()


def _start(arguments: Sequence[str], streams: Streams) -> int:
    games = find_games()
    flags = parse_arguments(arguments, games)
    if flags.command in (*_CAPTIONED, *_PROMPTING):
        out_is_captions = flags.command in _CAPTIONED and flags.events != STANDARD_OUTPUT
        streams.write_in_background(out_is_captions=out_is_captions)
    if getattr(flags, "models", None):
        os.environ["VOICEGAME_MODELS"] = flags.models
    if hasattr(flags, "speaker"):
        use_chosen_devices(flags)
    if getattr(flags, "voice", "none") == "none" or getattr(flags, "say", None):
        return _run(flags, games)
    with announced(flags):
        return _run(flags, games)


def _run(flags: Namespace, games: Games) -> int:
    """Each command is the function `run` of the module with its name, unless a game brings its own."""
    if hasattr(flags, "run"):
        flags.run(flags)
        return 0
    module = "printout" if flags.command == "print" else flags.command
    return import_module(f"voicegame.cli.{module}").run(flags, games) or 0
