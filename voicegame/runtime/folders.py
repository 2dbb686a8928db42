"""Where things are kept."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from voicegame.runtime.private import make_private_folder

_PACKAGE = Path(__file__).parents[1]


def home() -> Path:
    """Saves, settings and the family's words."""
    moved = os.environ.get("VOICEGAME_HOME")
    return Path(moved).expanduser() if moved else _usual(platformdirs.user_data_path)


def cache() -> Path:
    """What can be fetched or worked out again: models, rendered speech, solved boards."""
    moved = os.environ.get("VOICEGAME_CACHE")
    return Path(moved).expanduser() if moved else _usual(platformdirs.user_cache_path)


def running() -> Path:
    """Where the copies of the game that are running meet. No other account can hold a lock there."""
    make_private_folder(folder := cache() / "running")
    return folder


def close_home_to_others(folder: Path) -> None:
    """A folder that the family has named may have other uses, and stays as it is if it exists."""
    if not os.path.lexists(folder) or folder == _usual(platformdirs.user_data_path):
        make_private_folder(folder)


def logs() -> Path:
    """The fault log. It follows the home or the cache when one of those is moved."""
    moved = os.environ.get("VOICEGAME_HOME") or os.environ.get("VOICEGAME_CACHE")
    return Path(moved).expanduser() / "log" if moved else _usual(platformdirs.user_log_path)


def shipped(name: str) -> Path:
    """`lexicon` or `sounds`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / "shipped" / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def _usual(place: Callable[..., Path]) -> Path:
    """Windows redirects what the Microsoft Store's Python writes. Messages must name where it really is."""
    folder = place("voicegame", appauthor=False)
    if "WindowsApps" in sys.base_prefix:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)  # Only a folder that exists resolves.
            return folder.resolve()
    return folder
