"""The command line's arguments. Each game adds its own flags, settings and commands from its definition."""

import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from voicegame.asr.recognisers import AUTOMATIC, NAMES
from voicegame.engine.game import Flag
from voicegame.engine.registry import Games, all_settings
from voicegame.engine.settings import (
    CALM,
    CHAT,
    EFFECTS_VOLUME,
    MONO,
    MUSIC,
    MUSIC_VOLUME,
    NARRATION,
    PATIENT,
    SPEED,
    VOICE_VOLUME,
    VOTE,
    Setting,
)
from voicegame.errors import UserError
from voicegame.language.names import SEPARATORS

_COMMANDS = {
    "play": "play a game (the default)",
    "demo": "play a whole game by itself",
    "check": "test the microphone, loudspeaker, models, words, boards and chapters",
    "hear": "judge recordings against a list of choices",
    "players": "list the children, or set one child's name, words and settings",
    "report": "show how a child is getting on, for the last seven days or any others",
    "learn": "teach a child's voice and her way to say words, and remember them",
    "forget": "remove all that is stored about a child",
    "print": "write a board to print and trace",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:1].upper()}{message[1:]}. See `{self.prog} --help`.")


def parse_arguments(arguments: Sequence[str], games: Games) -> Namespace:
    parser = _Parser(prog="voicegame", description="Board games that a five-year-old plays by talking.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    own = [command for game in games.values() for command in game.commands]
    parsers = {
        name: commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for name, purpose in (_COMMANDS | {command.name: command.purpose for command in own}).items()
    }
    _add_common(parsers, games)
    _add_children(parsers, games)
    for command in own:
        command.add_arguments(parsers[command.name])
        parsers[command.name].set_defaults(run=command.run)
    words = list(arguments)
    if not words or words[0] not in (*parsers, "-h", "--help"):
        words.insert(0, "play")
    return parser.parse_args(_with_names_joined(words, games))


def _with_names_joined(words: list[str], games: Games) -> list[str]:
    """The shell splits `--players Mia, Leo` at the space."""
    at = next((at for at, word in enumerate(words) if word.partition("=")[0] == "--players"), None)
    if at is None:
        return words
    at += words[at] == "--players"
    while at + 1 < len(words) and not words[at + 1].startswith("-") and words[at + 1].lower() not in games:
        names, more = words[at : at + 2]
        if not re.search(rf"(?i)[{SEPARATORS}]\s*$|\band$", names) and not re.match(
            rf"(?i)[{SEPARATORS}]|and$", more
        ):
            if words[0] == "hear":  # Its files may follow.
                break
            raise UserError(
                f"{more[:40]!r} follows --players, and is no game. Put commas between players, as in "
                '--players Mia,Leo, and quotes around a name with a space, as in --players "Mary Jane".'
            )
        words = [*words[:at], f"{names} {more}", *words[at + 2 :]]
    return words


def game_flags(games: Games) -> dict[str, Flag]:
    """Two games may share a flag's name. The help is the first one's."""
    flags: dict[str, Flag] = {}
    for game in games.values():
        for flag in game.flags:
            flags.setdefault(flag.name, flag)
    return flags


def _add_common(parsers: Mapping[str, ArgumentParser], games: Games) -> None:
    play, demo, check, hear, printout = (parsers[name] for name in ("play", "demo", "check", "hear", "print"))
    for command in (play, demo):
        command.add_argument("game", nargs="?", type=str.lower, choices=list(games))
        command.add_argument(
            "--players", metavar="NAMES", help="in turn order, such as Mia,Leo or Mia,computer"
        )
        command.add_argument("--seed", type=int, help="the same seed and answers give the same game")
        command.add_argument("--events", metavar="FILE|-", help="write the event stream")
        command.add_argument("--record", type=Path, metavar="FILE", help="write the game's own sound as WAV")
    for flag in game_flags(games).values():
        for command in (play, demo, *[check] * bool(flag.report), *[printout] * flag.printed):
            metavar = flag.metavar or "|".join(flag.choices) or None
            command.add_argument(f"--{flag.name}", dest=flag.name, metavar=metavar, help=flag.purpose)
    learn = parsers["learn"]
    for command in (play, demo, check, learn):
        command.add_argument("--voice", type=str.lower, choices=("kokoro", "piper", "system", "none"))
        command.add_argument("--speaker", metavar="NAME", help="a part of the loudspeaker's name")
    for command in (play, check, learn):
        command.add_argument("--mic", metavar="NAME", help="a part of the microphone's name")
    for command in (play, demo, check, hear, learn):
        ears = AUTOMATIC if command is play else NAMES[0]
        command.add_argument("--ears", type=str.lower, choices=NAMES, default=ears, help="the recogniser")
        command.add_argument("--models", metavar="FOLDER", help="take models from here, and download none")

    play.add_argument("--new", action="store_true", help="start afresh without offering the saved game")
    play.add_argument("--table", action="store_true", help="play with a real board")
    play.add_argument("--parent", action="store_true", help="serve the parent's page on this computer")
    play.add_argument("--network", action="store_true", help="open that page to a phone on the home network")
    play.add_argument("--open", action="store_true", help="serve that page, and open it in the browser")
    play.add_argument("--port", type=int, default=0, help="that page's port (default: the same as last time)")
    play.add_argument("--forever", action="store_true", help="rest after a goodbye, for a box with no screen")
    _add_settings(play, all_settings(games).values())
    _add_settings(
        demo, [SPEED, VOICE_VOLUME, EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, NARRATION, CHAT, VOTE, MONO, CALM]
    )

    check.add_argument(
        "file", nargs="?", metavar="FILE", help="check only this board or chapter, and the words"
    )
    check.add_argument("--listen", action="store_true", help="a half-minute microphone check with the child")
    check.add_argument("--report", action="store_true", help="write a file for a bug report, with no names")
    hear.add_argument("--players", metavar="NAMES", help="use these children's voices, and name the speaker")
    hear.add_argument("--choices", required=True, help='the answers on offer, such as "yes,no"')
    hear.add_argument("--patient", action="store_true", help=PATIENT.purpose)
    hear.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC")
    printable = [name for name, game in games.items() if game.printout]
    printout.add_argument("game", type=str.lower, choices=printable)
    printout.add_argument("--out", metavar="FILE", help="a .html or .pdf file (default: GAME.html)")
    printout.add_argument("--swell", action="store_true", help="for swell paper: black lines and braille")


def _add_children(parsers: Mapping[str, ArgumentParser], games: Games) -> None:
    players = parsers["players"]
    players.add_argument("name", nargs="*", metavar="NAME", help="the child to show, add or change")
    players.add_argument("--pronounce", metavar="TEXT", help="her name, written as it sounds")
    players.add_argument(
        "--word",
        nargs=2,
        action="append",
        default=[],
        metavar=("WORD", "HERS"),
        help='her own way to say a word of the games, as in --word spin whizz; "" removes them',
    )
    _add_settings(
        players, [setting for setting in all_settings(games).values() if setting.kept_by == "child"]
    )
    for command in ("forget", "learn", "report"):
        parsers[command].add_argument("name", nargs="+", metavar="NAME")
    _add_report(parsers["report"])
    learn = parsers["learn"]
    learn.add_argument(
        "--say",
        nargs=2,
        action="append",
        metavar=("WORD", "FILE"),
        help="a recording of her saying WORD; opens no device",
    )
    learn.add_argument(
        "--words", metavar="A,B", help="what the spoken game asks for (default: spin, yes, no, 1 to 3)"
    )


def _add_report(report: ArgumentParser) -> None:
    length = report.add_mutually_exclusive_group()
    length.add_argument("--days", metavar="N|all", help="so many days, or all that is stored (default: 7)")
    length.add_argument("--term", action="store_true", help="13 weeks")
    report.add_argument("--from", dest="first", metavar="YYYY-MM-DD", help="the first day")
    report.add_argument("--to", dest="last", metavar="YYYY-MM-DD", help="the last day (default: today)")
    report.add_argument(
        "--format",
        type=str.lower,
        choices=("text", "csv", "html"),
        help="html has charts, and is for printing",
    )
    report.add_argument("--out", metavar="FILE", help="write a .txt, .csv or .html file")


def _add_settings(command: ArgumentParser, settings: Iterable[Setting]) -> None:
    group = command.add_argument_group("settings")
    for setting in settings:
        flag, purpose = f"--{setting.name.replace('_', '-')}", setting.purpose
        if setting.stops:
            group.add_argument(
                flag, metavar="N", help=f"{purpose}: {setting.stops[0]:g} to {setting.stops[-1]:g}"
            )
        elif setting.read_list:
            group.add_argument(flag, metavar="A,B", help=purpose)
        elif setting.words:
            group.add_argument(flag, type=str.lower, choices=setting.words, help=purpose)
        else:
            group.add_argument(flag, action=BooleanOptionalAction, help=purpose)
