"""A Mermaid Island board: what makes one valid, and reading one from a file or a save."""

import difflib
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, Literal

from voicegame.files.entry import Entry
from voicegame.files.filenames import Found, bare_name, find_file
from voicegame.game_api import UserError, name_key
from voicegame.runtime.printable import printable
from voicegame.storage.repairs import read_repaired

Spin = int | Literal["witch"]

BOARDS = ("lagoon", "classic", "storm")
WITCH: Final = "witch"
USUAL_SPINNER: tuple[Spin, ...] = (1, 1, 2, 2, WITCH, WITCH)
MIN_ISLAND, MAX_ISLAND = 4, 60
MAX_SPIN = 6
MAX_FIELDS = 100
MAX_NAME = 60
MAX_PLACE_NAME = 30

_KEYS = ("name", "island", "witch", "bridges", "wands", "spinner", "places")
_PLACES_EXAMPLE = "[Sandy Bay, Dragon Rock] or {0: Sandy Bay, 5: Dragon Rock}"
_PLACES_FIX = "give a place's first space, then a colon, a space and its name, as in 5: Dragon Rock."


class NoSuchBoard(UserError):
    """Neither a board nor a file has this name."""


class BoardFault(ValueError):
    """A broken rule of boards, worded for a file. `key` and `index` say which value breaks it."""

    def __init__(self, key: str, problem: str, in_editor: str, index: int | None = None) -> None:
        super().__init__(problem)
        self.key = key
        self.in_editor = in_editor
        self.index = index


@dataclass(frozen=True)
class Board:
    """Always valid, and always in order, so that two ways of writing one board are equal."""

    name: str
    island: int
    witch: int
    # Near end to far end.
    bridges: dict[int, int] = field(default_factory=dict, hash=False)
    wands: tuple[int, ...] = ()
    spinner: tuple[Spin, ...] = USUAL_SPINNER
    # The board's own names for its places, each by its first space. Without any, it gets the usual ones.
    places: dict[int, str] = field(default_factory=dict, hash=False)
    # Without her, `witch` is 0 and there are no wands. Only the boards of the first two steps are so.
    has_witch: bool = True

    def __post_init__(self) -> None:
        checks = (self._track_faults, self._bridge_faults, self._wand_faults, self._spinner_faults)
        for faults in (*checks, self._place_faults):
            for fault in faults():
                raise fault
        places = {first: printable(name) for first, name in sorted(self.places.items())}
        object.__setattr__(self, "places", places)
        object.__setattr__(self, "name", printable(self.name))
        object.__setattr__(self, "bridges", dict(sorted(self.bridges.items())))
        object.__setattr__(self, "wands", tuple(sorted(self.wands)))
        object.__setattr__(self, "spinner", tuple(sorted(self.spinner, key=str)))

    @property
    def spins(self) -> dict[Spin, float]:
        """Each thing that the spinner can show, with its chance."""
        return {spin: self.spinner.count(spin) / len(self.spinner) for spin in self.spinner}

    def to_json(self) -> dict[str, Any]:
        places = {str(first): name for first, name in self.places.items()}
        return {
            "name": self.name,
            "island": self.island,
            "witch": self.witch,
            "bridges": {str(near): far for near, far in self.bridges.items()},
            "wands": list(self.wands),
            "spinner": list(self.spinner),
            **({"places": places} if places else {}),
            **({} if self.has_witch else {"has_witch": False}),
        }

    @classmethod
    def from_json(cls, data: Any) -> "Board":
        try:
            name, island, witch, bridges, wands, spinner = (data[key] for key in _KEYS[:-1])
            places = {int(first): place for first, place in data.get("places", {}).items()}
            bridges = {int(near): far for near, far in bridges.items()}
            numbers = [island, witch, *bridges.values(), *wands, *(s for s in spinner if s != WITCH)]
        except (AttributeError, LookupError, TypeError) as error:
            raise ValueError("this is not a board.") from error
        texts = all(isinstance(text, str) for text in (name, *places.values()))
        if not texts or any(type(number) is not int for number in numbers):
            raise ValueError("this is not a board.")
        has_witch = data.get("has_witch") is not False
        return cls(name, island, witch, bridges, tuple(wands), tuple(spinner), places, has_witch)

    def _track_faults(self) -> Iterator[BoardFault]:
        if len(self.name) > MAX_NAME:
            problem = f"name is longer than the limit of {MAX_NAME} letters. Shorten it."
            yield BoardFault("name", f"the {problem}", f"This {problem}")
        if not MIN_ISLAND <= self.island <= MAX_ISLAND:
            span = f"from {MIN_ISLAND} to {MAX_ISLAND}"
            problem = f"the island cannot be on {self.island}. Use a space {span}."
            way = "shorter" if self.island < MIN_ISLAND else "longer"
            yield BoardFault("island", problem, f"It cannot be any {way}. A board has {span} spaces.")
        if self.has_witch and not 0 < self.witch < self.island:
            problem = f"witch starts between Start and the island, so not on {self.witch}."
            fix = f"a space from 1 to {self.island - 1}."
            in_editor = f"The witch starts between Start and the island. Tap {fix}"
            yield BoardFault("witch", f"the {problem} Use {fix}", in_editor)

    def _bridge_faults(self) -> Iterator[BoardFault]:
        last = self.island - 1
        retry = f"Tap two spaces from 1 to {last}."
        for index, (near, far) in enumerate(self.bridges.items()):
            if far < near:
                problem = f"leads backward. Write the lower space first, as in {far}: {near}."
                in_editor = f"A bridge leads towards the island. {retry}"
            elif far == near:
                problem = "leads nowhere. End it on a higher space."
                in_editor = f"A bridge needs two ends. {retry}"
            elif near < 1:
                problem = "must begin after Start. Begin it on space 1 or later."
                in_editor = f"A bridge must begin after Start. {retry}"
            elif far > last:
                problem = f"must end before the island. End it on space {last} or earlier."
                in_editor = f"A bridge must end before the island. {retry}"
            elif far in self.bridges:
                problem = "ends where another bridge begins. Move one of the two."
                in_editor = f"One bridge cannot end on {far} while another begins there. Tap other spaces."
            else:
                continue
            yield BoardFault("bridges", f"the bridge from {near} to {far} {problem}", in_editor, index)

    def _wand_faults(self) -> Iterator[BoardFault]:
        # In the editor, the wand may be the one that was there first.
        shared = "A wand and {} cannot share a space. Tap another, or first move what is on this one."
        outside = f"Wands lie between Start and the island. Tap a space from 1 to {self.island - 1}."
        taken = dict.fromkeys(self.bridges, ("where a bridge begins", shared.format("a bridge's beginning")))
        taken |= {0: ("which is Start", outside), self.island: ("which is the island", outside)}
        taken[self.witch] = "where the witch starts", shared.format("the witch")
        for index, space in enumerate(self.wands):
            if why := taken.get(space) if 0 <= space <= self.island else ("which is off the board", outside):
                fix = f"Move it to a free space from 1 to {self.island - 1}, or remove it."
                yield BoardFault("wands", f"a wand cannot lie on {space}, {why[0]}. {fix}", why[1], index)
            taken[space] = "which has a wand already", shared.format("another wand")

    def _spinner_faults(self) -> Iterator[BoardFault]:
        if len(self.spinner) > MAX_FIELDS:
            problem = f"the spinner is over the limit of {MAX_FIELDS} fields. Shorten it."
            in_editor = f"The spinner has room for {MAX_FIELDS} fields. Take another away first."
            yield BoardFault("spinner", problem, in_editor)
        for index, spin in enumerate(self.spinner):
            if spin != WITCH and not 1 <= spin <= MAX_SPIN:
                problem = f"spinner cannot show {spin}. Use a number from 1 to {MAX_SPIN}, or witch."
                yield BoardFault("spinner", f"the {problem}", f"The {problem}", index)
        if (WITCH in self.spinner) != self.has_witch or set(self.spinner) <= {WITCH}:
            problem = "the spinner needs at least one witch and one number."
            in_editor = (
                "The spinner needs at least one number. Add another before you take this one away."
                if WITCH in self.spinner
                else "The spinner needs at least one witch. To make her rarer, add more numbers."
            )
            yield BoardFault("spinner", f"{problem} Write it like [1, 1, 2, 2, witch, witch].", in_editor)

    def _place_faults(self) -> Iterator[BoardFault]:
        named, last = set(), self.island - 1
        for index, (first, name) in enumerate(self.places.items()):
            if len(name) > MAX_PLACE_NAME:
                problem = f"a place's name is longer than the limit of {MAX_PLACE_NAME} letters. Shorten it."
                in_editor = f"This name is longer than the limit of {MAX_PLACE_NAME} letters. Shorten it."
            elif not any(letter.isalpha() for letter in name):
                problem = f"{name!r} is no name for a place. Use words, as in {_PLACES_EXAMPLE}."
                in_editor = "A place needs a name that the game can say, such as Sandy Bay."
            elif name_key(name) in named:
                problem = f"two places are called {name!r}. Give each a name of its own."
                in_editor = f"Two places cannot both be called {name}. Give each a name of its own."
            elif not 0 <= first < self.island:
                problem = f"{name!r} cannot begin on {first}. Use a space from 0 to {last}."
                in_editor = f"The island is a place of its own. Tap a space from 1 to {last}."
            elif first and first == min(self.places):
                problem = f"the first place begins on Start. Write it as 0: {name}, or add one before it."
                in_editor = "The first place begins on Start, so it cannot be removed."
            else:
                named.add(name_key(name))
                continue
            yield BoardFault("places", problem, in_editor, index)


# The boards of the steps `cause` and `short`.
FIRST_SWIM = Board("First Swim", 6, 0, spinner=(2,), has_witch=False)
SHORT_SWIM = Board("Short Swim", 8, 0, {2: 6}, spinner=(1, 2, 2, 3), has_witch=False)


def spread(count: int, island: int) -> list[int]:
    """The first spaces of so many places, as nearly of one length as can be."""
    return [math.ceil(index * island / count) for index in range(count)]


def load_board(name_or_path: str, warn: Callable[[str], None] = lambda _: None) -> Board:
    """One of `BOARDS` by name, or any board file. `warn` hears of other files that may have been meant."""
    name = name_or_path.strip().casefold()
    if name in BOARDS:
        return read_board(Path(__file__).with_name("boards") / f"{name}.yaml")
    path = Path(name_or_path)
    if name.startswith(("~/", "~\\")):
        path = Path.home() / name_or_path.strip()[2:]
    found = find_file(path) if name else Found(None)
    if found.path:
        for warning in found.warnings:
            warn(warning)
        return read_board(found.path)
    try:
        path.exists()
    except OSError:
        return read_board(path)  # It says why.
    close = difflib.get_close_matches(name[:80], BOARDS, n=1)
    fix = [f"Did you mean {close[0]!r}?"] if close else found.warnings[:1]
    usual = f"Use {', '.join(BOARDS)}, or the path of a board file."
    raise NoSuchBoard(
        " ".join([f"There is no board or file named '{printable(name_or_path)}'.", *fix, usual])
    )


def read_board(path: Path, *, migrate: bool = False) -> Board:
    """`migrate` is for the home folder. A file from anywhere else is never changed."""
    return _board(read_repaired(path, _KEYS, _board if migrate else None))


def _board(whole: Entry) -> Board:
    fields = whole.fields(_KEYS, required=("island", "witch"))
    given = {key: entry for key, entry in fields.items() if not entry.is_empty}
    bridges = _read_bridges(given["bridges"]) if "bridges" in given else {}
    lists = {key: given[key].listed() if key in given else [] for key in ("wands", "spinner")}
    island = fields["island"].number()
    places = _read_places(given["places"], island) if "places" in given else {}
    lists |= {"bridges": list(bridges.values()), "places": list(places.values())}
    try:
        return Board(
            name=given["name"].text() if "name" in given else bare_name(whole.path)[:MAX_NAME],
            island=island,
            witch=fields["witch"].number(),
            bridges={near: far.number() for near, far in bridges.items()},
            wands=tuple(wand.number() for wand in lists["wands"]),
            spinner=tuple(map(_read_spin, lists["spinner"])) if "spinner" in fields else USUAL_SPINNER,
            places={first: name.text() for first, name in places.items()},
        )
    except BoardFault as fault:
        entry = fields[fault.key] if fault.index is None else lists[fault.key][fault.index]
        raise entry.error(str(fault)) from None


def _read_bridges(entry: Entry) -> dict[int, Entry]:
    bridges: dict[int, Entry] = {}
    example = "{3: 9, 12: 17}"
    for near, far in entry.pairs(example):
        if far.is_empty:
            raise near.error(f"a bridge needs both its ends: expected {example} here.")
        if bridges.setdefault(near.number(), far) is not far:
            raise near.error(f"two bridges begin on {near.number()}. Keep one of the two.")
    return bridges


def _read_places(entry: Entry, island: int) -> dict[int, Entry]:
    """Names alone share the sea evenly."""
    if entry.has_pairs:
        places: dict[int, Entry] = {}
        for first, name in entry.pairs(_PLACES_EXAMPLE):
            if not re.match(r"[+-]?[\d.]+$", first.text()):
                raise first.error(_PLACES_FIX)
            if places.setdefault(first.number(), name) is not name:
                raise first.error(f"two places begin on {first.number()}. Keep one of the two.")
        return places
    names = entry.listed()
    if names and all(re.match(r"\d+\b", name.text()) for name in names):
        raise names[0].error(_PLACES_FIX)
    if MIN_ISLAND <= island < len(names):
        raise names[island].error(f"there are more places than spaces. Keep {island} at most.")
    return dict(zip(spread(len(names), island), names, strict=True))


def _read_spin(entry: Entry) -> Spin:
    if entry.text().casefold() == WITCH:
        return WITCH
    try:
        return entry.number()
    except UserError:
        fix = f"Use a number from 1 to {MAX_SPIN}, or witch, with commas between them."
        raise entry.error(f"the spinner cannot show {entry.text()[:40]!r}. {fix}") from None
