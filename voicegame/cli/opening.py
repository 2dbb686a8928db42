"""What the commands share: the lexicon with the family's words, and what the flags ask for."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from voicegame.cli.arguments import game_flags
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.game import Flag
from voicegame.engine.players import check_players, is_computer
from voicegame.engine.profile import MOST_CHILDREN, Profile
from voicegame.engine.registry import Games, all_characters, all_settings
from voicegame.engine.settings import NARRATOR, PARTS, Value, show_value
from voicegame.errors import UserError
from voicegame.language import family
from voicegame.language.chapters import FOLDER, with_chapters
from voicegame.language.lexicon import NARRATOR_KEY, Lexicon, load_lexicons
from voicegame.language.names import matched_names, needs_pronunciation, speakable, split_names
from voicegame.language.rules import LanguageRules, read_rules
from voicegame.runtime import folders
from voicegame.storage.repairs import read_repaired


def language_rules() -> LanguageRules:
    return read_rules(folders.shipped("lexicon"))


def _warn(text: str) -> None:
    print(text, file=sys.stderr)


def lexicons(games: Games, warn: family.Warn = _warn) -> dict[str, Lexicon]:
    loaded = load_lexicons(folders.shipped("lexicon"), list(games))
    for game in games:
        loaded[game] = with_chapters(loaded[game], loaded[game].path.with_name(FOLDER), warn)
        if loaded[game].chapters:
            loaded[game] = with_chapters(loaded[game], folders.home() / FOLDER, warn)
    return family.add_family_words(loaded, folders.home() / family.FILE, warn, read_repaired)


def play_options(flags: Namespace, games: Games, lexicon: Lexicon) -> PlayOptions:
    """A flag that belongs to one game also picks that game, and so does the computer as a player."""
    given = {name: text for name in game_flags(games) if (text := getattr(flags, name, None)) is not None}
    players = players_named(getattr(flags, "players", None), lexicon)
    name = flags.game
    for flag in given:
        owners = [game.name for game in games.values() if any(own.name == flag for own in game.flags)]
        name = name or owners[0]
        if name not in owners:
            raise UserError(f"--{flag} belongs to {' and '.join(owners)}, not to {name}. Leave it out.")
    if any(map(is_computer, players)):
        if len(players) == 1:
            raise UserError(
                "--players names only the computer. Name a child too, as in --players Mia,computer."
            )
        owners = [game.name for game in games.values() if game.computer]
        name = name or owners[0]
        if name not in owners:
            raise UserError(f"The computer plays only {' and '.join(owners)}. Leave it out of --players.")
    if name and len(players) > games[name].most_players:
        most = lexicon.rules.numbers[games[name].most_players]
        raise UserError(
            f"{name} is for up to {most} players, and --players names {len(players)}. Name fewer."
        )
    own = games[name].flags if name else ()
    options = {flag.name: _value(flag, given[flag.name]) for flag in own if flag.name in given}
    return PlayOptions(name, players, getattr(flags, "table", False), getattr(flags, "new", False), options)


def flagged(flags: Namespace, games: Games) -> dict[str, Value]:
    """The settings that the flags give."""
    values = {}
    for name, setting in all_settings(games).items():
        if (value := getattr(flags, name, None)) is not None:
            try:
                values[name] = setting.parse(show_value(value))
            except ValueError as error:
                raise UserError(f"--{name.replace('_', '-')} cannot be {value!r}: {error}.") from None
    if PARTS.name in values:
        speakers = [PARTS.default, NARRATOR_KEY, *all_characters(games)]
        if unknown := [part for part in str(values[PARTS.name]).split(",") if part not in speakers]:
            raise UserError(f"--parts cannot be {unknown[0]!r}. Use any of: {', '.join(map(str, speakers))}.")
        values.setdefault(NARRATOR.name, "parent")
    return values


def check_room(known: Sequence[Profile], names: Sequence[str]) -> None:
    spellings = [profile.name for profile in known]
    new = set(matched_names(names, spellings)) - set(spellings)
    if new and len(known) + len(new) > MOST_CHILDREN:
        raise UserError(
            f"There is room for {MOST_CHILDREN} children, and {len(known)} are known. "
            "See them with `voicegame players`, and remove one with `voicegame forget NAME`."
        )


def hard_names(profiles: Iterable[Profile], lexicon: Lexicon) -> Iterator[str]:
    """Advice for each name that the voice can only guess at."""
    for profile in profiles:
        said = lexicon.spoken(profile.name)
        if needs_pronunciation(profile.name) and not profile.pronounce and said == speakable(profile.name):
            yield (
                f"The voice can only guess how to say {profile.name}. Spell its sound under `pronounce` "
                f'in {family.FILE}, or with: voicegame players NAME --pronounce "as it sounds"'
            )


def _value(flag: Flag, text: str) -> Any:
    if flag.choices and (text := text.strip().lower()) not in flag.choices:
        raise UserError(f"--{flag.name} cannot be {text!r}. Use one of: {', '.join(flag.choices)}.")
    return flag.parse(text)


def players_named(text: str | None, lexicon: Lexicon) -> tuple[str, ...]:
    if text is None:
        return ()
    try:
        return check_players(split_names(text, lexicon.said_as("and")[:1], lexicon.rules.name_endings))
    except ValueError as error:
        raise UserError(f"--players: {error}, as in --players Mia,Leo.") from None
