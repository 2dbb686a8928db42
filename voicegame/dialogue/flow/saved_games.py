"""The games that are under way, and the offer to go on with one."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow.arrivals import group_name
from voicegame.dialogue.turns.host import Host, PlayOptions
from voicegame.dialogue.types.question import NO, YES, Option, Question, Slot, Talk, line
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.engine.match import SavedGame
from voicegame.engine.players import group_key, people
from voicegame.engine.registry import Games, all_settings
from voicegame.errors import UserError
from voicegame.language.lexicon import Lexicon
from voicegame.language.names import name_key


class SaveSource(Protocol):
    """The saves that earlier sessions left."""

    def newest(
        self, game: str | None, group: frozenset[str] | None, skip: Container[str]
    ) -> SavedGame | None:
        """Of this game and this `group_key`, where None is any, and not in a slot of `skip`."""


class SavedGames:
    """This session's games on top of the stored ones, so that none is lost while the disk refuses."""

    def __init__(self, source: SaveSource | None) -> None:
        self._source = source
        # By slot, with the newest last. None for a game that has ended.
        self._played: dict[str, SavedGame | None] = {}

    def note(self, slot: str, record: SavedGame | None) -> None:
        self._played.pop(slot, None)
        self._played[slot] = record

    def newest(self, game: str | None, players: Sequence[str] | None) -> SavedGame | None:
        group = None if players is None else group_key(players)
        for record in reversed(self._played.values()):
            if record and game in (None, record.game) and group in (None, group_key(record.players)):
                return record
        return self._source.newest(game, group, self._played) if self._source else None

    @property
    def played(self) -> Mapping[str, SavedGame | None]:
        return self._played

    def change(self, changed: Callable[[SavedGame], SavedGame | None]) -> None:
        """Applies to this session's games what has been done to the stored ones."""
        self._played = {slot: record and changed(record) for slot, record in self._played.items()}

    def free_slot(self) -> str:
        return f"new {len(self._played)}"


def silent_host(games: Games, lexicons: Mapping[str, Lexicon], record: SavedGame) -> Host[Any]:
    """For looking at a record. Raises ValueError, LookupError or TypeError if it is no game."""
    game = games[record.game]
    renderer = Renderer(lexicons[record.game], Roster(all_settings(games)), record.seed)
    host: Host[Any] = game.host(game, Asker(renderer), record)
    return host


def new_record(
    games: Games, lexicons: Mapping[str, Lexicon], name: str, options: Mapping[str, Any]
) -> SavedGame:
    """A game at its start, for looking at. With wishes that are ready, a set-up asks nothing."""
    asker = Asker(Renderer(lexicons[name], Roster(all_settings(games)), 0))
    players = ("A", "B")[: games[name].most_players]
    try:
        next(games[name].host.set_up(asker, PlayOptions(name, players, options=options), players))
    except StopIteration as done:
        return SavedGame(name, 0, {**done.value, "table": False})
    raise UserError("This game cannot be set up without a question.")


def without(games: Games, lexicons: Mapping[str, Lexicon], record: SavedGame, name: str) -> SavedGame | None:
    """The game as it goes on without this child. None if she was its only one."""
    leaving = [player for player in record.players if name_key(player) == name_key(name)]
    if len(leaving) == len(people(record.players)):
        return None
    if leaving:
        host = silent_host(games, lexicons, record)
        for player in leaving:
            host.reseat(leaving=player)
        record = host.match.record()
    return record


def renamed(record: SavedGame, old: str, new: str) -> SavedGame:
    """A set-up names its players only in lists, such as those of teams."""

    def change(item: Any) -> Any:
        if isinstance(item, list | tuple):
            return list(map(change, item))
        return new if isinstance(item, str) and name_key(item) == name_key(old) else item

    setup = {key: change(v) if isinstance(v, list | tuple) else v for key, v in record.setup.items()}
    return replace(record, setup=setup, counts={change(name): of for name, of in record.counts.items()})


def can_resume(games: Games, lexicons: Mapping[str, Lexicon], record: SavedGame) -> bool:
    try:
        return silent_host(games, lexicons, record).match.winner is None
    except (ValueError, LookupError, TypeError):
        return False


def offer(asker: Asker, saved: Host[Any], wishes: PlayOptions, extras: Sequence[Option] = ()) -> Talk[str]:
    """Yes, no, or the key of one of `extras`. Until somebody is seated, it says whose game it is."""
    renderer = asker.renderer
    said_as, title = renderer.lexicon.said_as, saved.renderer.lexicon.said_as("title")
    options = [
        renderer.option(YES, phrases=(*said_as(YES), *said_as("go on"))),
        renderer.option(NO, phrases=(*said_as(NO), *said_as("new game"), *said_as("other players"))),
    ]
    differences = [*saved.differences(wishes.options_of(saved.game))]
    if saved.table != wishes.table:
        differences.append(line("differs.table" if saved.table else "differs.no table"))
    slots: dict[str, Slot] = {"game": title[0], "players": group_name(people(saved.players) or saved.players)}
    key = "resume" if renderer.roster.names else "resume.whose"
    # The game's own lexicon words its differences.
    lead = [
        line(f"{key}.lead", **slots),
        *(line("text", text=saved.renderer.text(told)) for told in differences),
    ]
    return (yield from asker.ask(Question(key, options, slots, lead, extras)))
