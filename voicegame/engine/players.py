"""The list of a game's players."""

from collections.abc import Sequence

from voicegame.language.names import check_name

MOST_PLAYERS = 6
# As a player's name, in `--players` and in a save.
COMPUTER = "computer"


def is_computer(name: str) -> bool:
    return name.casefold() == COMPUTER


def check_players(names: Sequence[object]) -> tuple[str, ...]:
    """Raises ValueError, whose message says what is wrong with them."""
    if not isinstance(names, list | tuple) or not 1 <= len(names) <= MOST_PLAYERS:
        raise ValueError(f"name from 1 to {MOST_PLAYERS} players")
    players = tuple(check_name(name) for name in names)
    if len({name.casefold() for name in players}) < len(players):
        raise ValueError("two players have the same name, so add an initial to one")
    return players
