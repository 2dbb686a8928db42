"""What the commands share: the lexicon with the family's words, and what the flags ask for."""

from argparse import Namespace
from typing import Any

from voicegame.cli.arguments import game_flags
from voicegame.dialogue.host import Wishes
from voicegame.engine.game import Flag
from voicegame.engine.players import check_players, is_computer
from voicegame.engine.registry import Games, all_settings
from voicegame.engine.settings import Settings, show_value
from voicegame.errors import UserError
from voicegame.language import family
from voicegame.language.lexicon import Lexicon, load_lexicons
from voicegame.language.rules import LanguageRules, read_rules
from voicegame.runtime import folders


def language_rules() -> LanguageRules:
    return read_rules(folders.shipped("lexicon"))


def lexicons(games: Games) -> dict[str, Lexicon]:
    shipped = load_lexicons(folders.shipped("lexicon"), list(games))
    return family.add_family_words(shipped, folders.home() / family.FILE)


def wishes(flags: Namespace, games: Games) -> Wishes:
    """A flag that belongs to one game also picks that game, and so does the computer as a player."""
    given = {name: text for name in game_flags(games) if (text := getattr(flags, name, None)) is not None}
    players = _players(getattr(flags, "players", None))
    name = flags.game
    for flag in given:
        owners = [game.name for game in games.values() if any(own.name == flag for own in game.flags)]
        name = name or owners[0]
        if name not in owners:
            raise UserError(f"--{flag} belongs to {' and '.join(owners)}, not to {name}. Leave it out.")
    if any(map(is_computer, players)):
        owners = [game.name for game in games.values() if game.computer]
        name = name or owners[0]
        if name not in owners:
            raise UserError(f"The computer plays only {' and '.join(owners)}. Leave it out of --players.")
    if name and len(players) > games[name].most_players:
        most = language_rules().numbers[games[name].most_players]
        raise UserError(
            f"{name} is for up to {most} players, and --players names {len(players)}. Name fewer."
        )
    own = games[name].flags if name else ()
    options = {flag.name: _value(flag, given[flag.name]) for flag in own if flag.name in given}
    return Wishes(name, players, getattr(flags, "table", False), options)


def flagged(settings: Settings, flags: Namespace, games: Games) -> Settings:
    for name, setting in all_settings(games).items():
        if (value := getattr(flags, name, None)) is not None:
            try:
                settings = settings.set(setting, show_value(value))
            except ValueError as error:
                raise UserError(f"--{name.replace('_', '-')} cannot be {value!r}: {error}.") from None
    return settings


def _value(flag: Flag, text: str) -> Any:
    if flag.choices and (text := text.strip().lower()) not in flag.choices:
        raise UserError(f"--{flag.name} cannot be {text!r}. Use one of: {', '.join(flag.choices)}.")
    return flag.parse(text)


def _players(names: str | None) -> tuple[str, ...]:
    if names is None:
        return ()
    try:
        return check_players([name.strip() for name in names.split(",") if name.strip()])
    except ValueError as error:
        raise UserError(f"--players: {error}, as in --players Mia,Leo.") from None
