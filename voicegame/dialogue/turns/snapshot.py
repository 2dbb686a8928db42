"""The game at one moment, worded for display. It is frozen, so a reader needs no part of the dialogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.turns.settings_form import FormField, SettingForm, settings_form
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.question import Option, Slot, line
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.actions import Action
from voicegame.engine.game import Game
from voicegame.engine.match import Setup
from voicegame.language.lexicon import Table


@dataclass(frozen=True)
class Played:
    """A match so far. `states` has the start, and then the position after each of `actions`."""

    game: Game
    setup: Setup
    states: tuple[Any, ...]
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Side:
    """A team, and its players as they are called."""

    key: str
    name: str
    players: tuple[str, ...]
    has_won: bool


@dataclass(frozen=True)
class Snapshot:
    """Before a game, only `settings`, `keywords` and `notes` are filled."""

    settings: tuple[SettingForm, ...]
    # The emoji of each word that has one, by `picture.WORD`, among the lexicon's other keywords.
    keywords: Table = field(default_factory=dict)
    title: str = ""
    picture: str = ""
    position: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    turn: str = ""
    chance: float | None = None
    corrections: tuple[FormField, ...] = ()
    over: bool = False
    # The luck that is still to be played, or the result.
    status: str = ""
    # At a real table: where the last move put the pieces.
    instructions: tuple[str, ...] = ()
    # Each part's name by its key, and the keys of those that a grown-up reads.
    parts: Mapping[str, str] = field(default_factory=dict)
    parents_parts: tuple[str, ...] = ()
    # What is at stake with each of the open question's options, by its key.
    notes: Mapping[str, str] = field(default_factory=dict)
    played: Played | None = None
    teams: tuple[Side, ...] = ()
    # After an aside: the lines of the last move's story that it has not said again.
    earlier: tuple[Say, ...] = ()


def take_snapshot(teller: Teller, driver: Driver | None, options: Sequence[Option]) -> Snapshot:
    def text(said: Slot) -> str:
        return teller.text(said, vary=False)

    snapshot = Snapshot(
        settings_form(teller, driver.game.settings if driver else ()),
        teller.lexicon.keywords,
        notes={option.key: text(option.note) for option in options},
    )
    if not driver:
        return snapshot
    game, match, live, guide = driver.game, driver.match, driver.live, driver.guide
    draw, over = game.picture, match.winner is not None
    states = (*(before for before, _ in match.history()), match.state)
    called = {name: text(live.called(index)) for index, name in enumerate(match.players)}
    return replace(
        snapshot,
        title=teller.lexicon.said_as("title")[0],
        picture=draw(match.setup, match.state, teller.lexicon) if draw else "",
        position=tuple(map(text, guide.describe())),
        players=tuple(called.values()),
        turn="" if over else text(live.player),
        chance=guide.chance(),
        corrections=tuple(
            FormField(of.name, text(of.label), of.value, {k: text(v) for k, v in of.values.items()})
            for of in (guide.corrections() if match.table else ())
        ),
        over=over,
        status=" ".join(map(text, guide.pending())),
        instructions=tuple(said.text for said in teller.memory.instructions),
        parts={key: text(line(f"speaker.{key}")) for key in game.speakers},
        parents_parts=tuple(filter(teller.settings.parent_reads, game.speakers)),
        played=Played(game, match.setup, states, tuple(move.action for move in match.moves)),
        teams=tuple(
            Side(key, text(line(f"caption.team.{key}")), tuple(called[n] for n in names), key == match.winner)
            for key, names in driver.seating.teams.items()
        ),
        earlier=tuple(map(teller.wording.with_reader, teller.passage.earlier)),
    )
