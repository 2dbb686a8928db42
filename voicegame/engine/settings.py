"""How a family likes to play, and the values that each setting may take."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

MOST_PLAYERS = 6
LONGEST_NAME = 40

_VOLUMES = (0.2, 0.3, 0.45, 0.7, 1.0, 1.25, 1.5)
# The stops that "faster" or "louder" moves between. A flag may give any value from the first to the last.
STOPS: dict[str, tuple[float, ...]] = {
    "speed": (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0),
    "voice_volume": _VOLUMES,
    "effects_volume": (0.0, *_VOLUMES),
    "pace": (0.3, 0.6, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0),
    "tick": (0.3, 0.45, 0.6, 0.8, 1.0, 1.3, 1.6, 2.0),
    "sensitivity": (0.1, 0.3, 1.0, 2.0, 4.0),
}
WORDS: dict[str, tuple[str, ...]] = {
    "input": ("voice", "keys", "switch", "sound"),
    "narration": ("full", "brief"),
    "narrator": ("game", "parent"),
    "aim": ("words", "timing"),
}
SWITCHES = ("mono", "calm", "patient")
ADJUSTABLE = (*STOPS, *WORDS, *SWITCHES)


@dataclass(frozen=True)
class Settings:
    speed: float = 1.0
    voice_volume: float = 1.0
    effects_volume: float = 1.0
    # Seconds to press after each option of a scan.
    pace: float = 2.0
    # Seconds between the ticks of a sweep.
    tick: float = 0.8
    # How readily a sound counts as a press, against the usual.
    sensitivity: float = 1.0
    input: str = "voice"
    narration: str = "full"
    narrator: str = "game"
    aim: str = "words"
    mono: bool = False
    calm: bool = False
    patient: bool = False
    players: tuple[str, ...] = ()
    # Lessons that have been given, so that later games are brisker.
    taught: frozenset[str] = frozenset()

    @property
    def scanning(self) -> bool:
        return self.input in ("switch", "sound")

    def shown(self, name: str) -> str:
        """One adjustable setting as the text that `set` takes."""
        return show_value(getattr(self, name))

    def set(self, name: str, text: str) -> "Settings":
        """Raises ValueError, whose message says what the setting takes."""
        value: Any = _parse(name, text.strip().casefold())
        return replace(self, **{name: value})

    def stepped(self, name: str, up: bool) -> "Settings":
        """One stop up or down. At the last stop nothing changes."""
        now = getattr(self, name)
        beyond = [stop for stop in STOPS[name] if stop != now and (stop > now) == up]
        return self.set(name, show_value(beyond[0 if up else -1])) if beyond else self


def show_value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)


def values_of(name: str) -> tuple[str, ...]:
    return WORDS.get(name) or tuple(show_value(value) for value in STOPS.get(name, (True, False)))


def _parse(name: str, text: str) -> float | bool | str:
    if name not in ADJUSTABLE:
        raise ValueError("there is no such setting")
    if name not in STOPS:
        if text not in values_of(name):
            raise ValueError(f"use one of: {', '.join(values_of(name))}")
        return text if name in WORDS else text == "on"
    least, most = STOPS[name][0], STOPS[name][-1]
    try:
        number = float(text)
    except ValueError:
        number = float("nan")
    if not least <= number <= most:
        raise ValueError(f"use a number from {least:g} to {most:g}")
    return number


def check_name(name: object) -> str:
    """Raises ValueError, whose message says what is wrong with it."""
    if not isinstance(name, str) or not name.strip():
        raise ValueError("a name is empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name may have {LONGEST_NAME} letters at most")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise ValueError(f"{name!r} holds a character that cannot be spoken")
    return name


def check_players(names: Sequence[object]) -> tuple[str, ...]:
    """Raises ValueError, whose message says what is wrong with them."""
    if not isinstance(names, list | tuple) or not 1 <= len(names) <= MOST_PLAYERS:
        raise ValueError(f"name from 1 to {MOST_PLAYERS} players")
    players = tuple(check_name(name) for name in names)
    if len({name.casefold() for name in players}) < len(players):
        raise ValueError("two players have the same name, so add an initial to one")
    return players
