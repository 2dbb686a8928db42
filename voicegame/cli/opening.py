"""What the commands share: the lexicon with the family's words, and what the flags wish for."""

from argparse import Namespace
from typing import Any

from voicegame.dialogue.host import Wishes
from voicegame.engine.registry import GAMES
from voicegame.engine.settings import ADJUSTABLE, Settings, check_players
from voicegame.errors import UserError
from voicegame.games.gator.host import COMPUTER, GatorHost
from voicegame.games.mermaid.board import load_board
from voicegame.games.mermaid.host import MermaidHost
from voicegame.language import family
from voicegame.language.lexicon import Lexicon, load_lexicons
from voicegame.language.rules import LanguageRules, read_rules
from voicegame.runtime import folders

_GAME_OF = {"board": MermaidHost.name, "level": GatorHost.name, "strength": GatorHost.name}


def language_rules() -> LanguageRules:
    return read_rules(folders.shipped("lexicon"))


def lexicons() -> dict[str, Lexicon]:
    shipped = load_lexicons(folders.shipped("lexicon"), list(GAMES))
    return family.add_family_words(shipped, folders.home() / family.FILE)


def wishes(flags: Namespace) -> Wishes:
    """A flag that belongs to one game also picks that game."""
    options: dict[str, Any] = {
        name: getattr(flags, name) for name in _GAME_OF if getattr(flags, name) is not None
    }
    players = _players(flags.players)
    game = flags.game
    for name in options:
        game = game or _GAME_OF[name]
        if game != _GAME_OF[name]:
            raise UserError(f"--{name} belongs to {_GAME_OF[name]}, not to {game}. Leave it out.")
    if any(name.casefold() == COMPUTER for name in players):
        if game == MermaidHost.name:
            raise UserError(f"The computer plays only {GatorHost.name}. Leave it out of --players.")
        game = GatorHost.name
    if game == GatorHost.name and len(players) > 2:
        raise UserError(f"{game} is for two players, and --players names {len(players)}. Name one or two.")
    if "board" in options:
        options["board"] = load_board(options["board"])
    return Wishes(game, players, getattr(flags, "table", False), options)


def flagged(settings: Settings, flags: Namespace) -> Settings:
    for name in ADJUSTABLE:
        if (value := getattr(flags, name, None)) is not None:
            text = {True: "on", False: "off"}.get(value, value)
            try:
                settings = settings.set(name, text)
            except ValueError as error:
                raise UserError(f"--{name.replace('_', '-')} cannot be {text!r}: {error}.") from None
    return settings


def _players(names: str | None) -> tuple[str, ...]:
    if names is None:
        return ()
    try:
        return check_players([name.strip() for name in names.split(",") if name.strip()])
    except ValueError as error:
        raise UserError(f"--players: {error}, as in --players Mia,Leo.") from None
