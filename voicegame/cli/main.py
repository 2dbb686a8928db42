"""The command line: arguments in, an exit status out. Each command is imported only when it runs."""

import io
import os
import signal
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from voicegame.asr.recognisers import NAMES
from voicegame.engine.registry import GAMES
from voicegame.engine.settings import STOPS, WORDS
from voicegame.errors import UserError
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.rules import LEVELS

_COMMANDS = {
    "play": "play a game (the default)",
    "demo": "play a whole game by itself",
    "check": "test the microphone, loudspeaker, models, words and boards",
    "hear": "judge recordings against a list of choices",
    "odds": "the chance to win a Mermaid Island board",
    "print": "write a board to print and trace",
}
_SETTINGS = {
    "speed": "how fast the voice talks",
    "voice_volume": "the voice's volume",
    "effects_volume": "the effects' volume",
    "pace": "seconds to press after each option, with a switch or any sound",
    "tick": "seconds between the ticks of aiming by timing",
    "sensitivity": "how readily a sound counts, with `--input sound` and in aiming by timing",
    "input": "the way of answering; `sound` is any clap or hum",
    "narration": "how much story is told",
    "narrator": "who reads the story",
    "aim": "how the gator is aimed",
    "mono": "the same sound in both ears",
    "calm": "no scary sounds",
    "patient": "wait longer for an answer to end, and never nudge",
}
_INTERRUPTED = 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:1].upper()}{message[1:]}. See `{self.prog} --help`.")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A service is stopped this way, and the recording and the terminal must be left in order.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or words[0] not in (*_COMMANDS, "-h", "--help"):
        words.insert(0, "play")
    try:
        flags = _parser().parse_args(words)
        if getattr(flags, "models", None):
            os.environ["VOICEGAME_MODELS"] = flags.models
        return _run(flags)
    except UserError as error:
        print(f"voicegame: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Whoever read our output has gone, and the flush at exit would complain of it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(flags: Namespace) -> int:
    match flags.command:
        case "hear":
            from voicegame.cli.hear import hear

            hear(flags.choices, flags.files, ears=flags.ears, patient=flags.patient)
        case "odds":
            from voicegame.games.mermaid.commands import show_odds

            show_odds(flags.board, as_json=flags.json)
        case "demo":
            from voicegame.cli.demo import demo

            return demo(flags)
        case "check":
            from voicegame.cli.check import check

            return check(flags)
        case "print":
            from voicegame.cli.printout import print_game

            return print_game(flags)
        case _:
            from voicegame.cli.play import play

            return play(flags)
    return 0


def _parser() -> ArgumentParser:
    parser = _Parser(prog="voicegame", description="Board games that a five-year-old plays by talking.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play, demo, check, hear, odds, printout = (
        commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for name, purpose in _COMMANDS.items()
    )
    for command in (play, demo):
        command.add_argument("game", nargs="?", type=str.lower, choices=list(GAMES))
        command.add_argument(
            "--players", metavar="NAMES", help="in turn order, such as Mia,Leo or Mia,computer"
        )
        command.add_argument("--level", type=int, choices=LEVELS, help="Greedy Gator's level")
        command.add_argument(
            "--strength", type=str.lower, choices=STRENGTHS, help="how well the computer plays"
        )
        command.add_argument("--seed", type=int, help="the same seed and answers give the same game")
        command.add_argument("--events", metavar="FILE|-", help="write the event stream")
        command.add_argument("--record", type=Path, metavar="FILE", help="write the game's own sound as WAV")
    for command in (play, demo, check, printout):
        command.add_argument("--board", metavar="NAME|FILE", help="lagoon, classic, storm or a board file")
    for command in (play, demo, check):
        command.add_argument("--voice", type=str.lower, choices=("piper", "system", "none"))
        command.add_argument("--speaker", metavar="NAME", help="a part of the loudspeaker's name")
    for command in (play, check):
        command.add_argument("--mic", metavar="NAME", help="a part of the microphone's name")
    for command in (play, demo, check, hear):
        command.add_argument("--ears", type=str.lower, choices=NAMES, default=NAMES[0], help="the recogniser")
        command.add_argument("--models", metavar="FOLDER", help="take models from here, and download none")

    play.add_argument("--new", action="store_true", help="start afresh without offering the saved game")
    play.add_argument("--table", action="store_true", help="play with a real board")
    play.add_argument("--parent", action="store_true", help="serve the parent's page on this computer")
    play.add_argument(
        "--network", action="store_true", help="open that page to the home network, behind a token"
    )
    play.add_argument("--port", type=int, default=0, help="that page's port (default: any free one)")
    play.add_argument("--forever", action="store_true", help="rest after a goodbye, for a box with no screen")
    _add_settings(play, list(_SETTINGS))
    _add_settings(demo, ["speed", "voice_volume", "effects_volume", "narration", "mono", "calm"])

    check.add_argument("file", nargs="?", metavar="BOARD", help="the same as --board")
    check.add_argument("--listen", action="store_true", help="a half-minute microphone check with the child")
    hear.add_argument("--choices", required=True, help='the answers on offer, such as "yes,no"')
    hear.add_argument("--patient", action="store_true", help=_SETTINGS["patient"])
    hear.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC")
    odds.add_argument("board", metavar="BOARD", help="lagoon, classic, storm or a board file")
    odds.add_argument("--json", action="store_true")
    printout.add_argument("game", type=str.lower, choices=list(GAMES))
    printout.add_argument("--out", metavar="FILE", help="default: the game's name, with .html")
    printout.set_defaults(players=None, level=None, strength=None)
    return parser


def _add_settings(command: ArgumentParser, names: Sequence[str]) -> None:
    group = command.add_argument_group("settings")
    for name in names:
        flag, purpose = f"--{name.replace('_', '-')}", _SETTINGS[name]
        if name in STOPS:
            group.add_argument(
                flag, metavar="N", help=f"{purpose}: {STOPS[name][0]:g} to {STOPS[name][-1]:g}"
            )
        elif name in WORDS:
            group.add_argument(flag, type=str.lower, choices=WORDS[name], help=purpose)
        else:
            group.add_argument(flag, action=BooleanOptionalAction, help=purpose)
