"""Finds the games: each folder of `voicegame/games/` that has a `game.py`."""

import importlib
import pkgutil
from collections.abc import Mapping
from pathlib import Path

from voicegame.engine.character import Character, with_blends
from voicegame.engine.game import Game
from voicegame.engine.settings import COMMON_SETTINGS, Setting
from voicegame.runtime.folders import shipped

Games = Mapping[str, Game]

_PACKAGE = "voicegame.games"
# The sounds that a child collects. Profiles store these names.
TREASURES = (
    *("music-box", "owl", "frog", "train", "rain", "drum", "whistle", "cat"),
    *("clock", "spring", "bee", "cuckoo", "bicycle", "popcorn", "rocket", "heart"),
    *("flute", "xylophone", "robot", "crickets", "horse", "ship", "wind-chimes", "trumpet"),
)
_COMMON_SOUNDS = (
    *("hello", "listen", "heard", "undo", "rest", "win", "loss", "step", "chest"),
    *(f"treasure-{name}" for name in TREASURES),
)


def find_games() -> Games:
    folders = pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__)
    games = [
        importlib.import_module(f"{_PACKAGE}.{folder.name}.game").GAME for folder in folders if folder.ispkg
    ]
    return {game.name: game for game in sorted(games, key=lambda game: (game.order, game.name))}


def all_settings(games: Games) -> dict[str, Setting]:
    own = (setting for game in games.values() for setting in game.settings)
    return {setting.name: setting for setting in (*COMMON_SETTINGS, *own)}


def all_sounds(games: Games) -> dict[str, Path]:
    own = {name: path for game in games.values() for name, path in game.sounds.items()}
    return own | shipped_sounds(*_COMMON_SOUNDS)


def all_characters(games: Games) -> dict[str, Character]:
    return {who.key: who for game in games.values() for who in with_blends(game.characters)}


def shipped_sounds(*names: str) -> dict[str, Path]:
    """These effects' files in `sounds/`."""
    return {name: shipped("sounds") / f"{name}.flac" for name in names}


def shipped_music(*names: str) -> dict[str, Path]:
    """These themes', beds' and songs' files in `sounds/music/`."""
    return {name: shipped("sounds") / "music" / f"{name}.ogg" for name in names}
