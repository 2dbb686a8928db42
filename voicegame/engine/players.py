"""The list of a game's players."""

from collections.abc import Collection, Container, Iterable, Sequence

from voicegame.language.names import check_name, split_names

MOST_PLAYERS = 6
# As a player's name, in `--players` and in a save.
COMPUTER = "computer"


def is_computer(name: str) -> bool:
    return name.casefold() == COMPUTER


def people(players: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in players if not is_computer(name))


def group_key(players: Iterable[str]) -> frozenset[str]:
    """The same for the same people, in any order and with or without the computer."""
    return frozenset(name.casefold() for name in people(players))


def rotated(names: Sequence[str], due: str, turns: int) -> list[str]:
    """The same circle of names, turned so that `due` is next after so many turns."""
    first = (names.index(due) - turns) % len(names)
    return [*names[first:], *names[:first]]


def reseated(
    names: Sequence[str], turns: int, joining: Sequence[str], leaving: Container[str | None]
) -> list[str]:
    """A circle after some have come or gone. The turn stays, or passes on, and newcomers go next."""
    circle = (
        [name for name in rotated(names, names[turns % len(names)], 0) if name not in leaving]
        if names
        else []
    )
    circle[1:1] = joining
    return rotated(circle, circle[0], turns) if circle else []


def check_players(names: Sequence[object]) -> tuple[str, ...]:
    """Raises ValueError, whose message says what is wrong with them."""
    if not isinstance(names, list | tuple) or not 1 <= len(names) <= MOST_PLAYERS:
        raise ValueError(f"name from 1 to {MOST_PLAYERS} players")
    players = tuple(check_name(name) for name in names)
    if len({name.casefold() for name in players}) < len(players):
        raise ValueError("two players have the same name, so add an initial to one")
    return players


def check_child(name: str, joiners: Collection[str]) -> str:
    """One child's name, tidied. `joiners` are the words for "and". Raises ValueError."""
    name = check_name(" ".join(name.split()))
    if is_computer(name):
        raise ValueError(f"the game keeps the name {name!r} for its own player. Choose another name")
    if len(split_names(name, joiners)) != 1:
        raise ValueError(f"{name!r} is not one child's name")
    return name
