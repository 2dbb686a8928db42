"""The game at one moment, worded for display. It is frozen, so a reader needs no part of the dialogue."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from voicegame.dialogue.host import Host
from voicegame.dialogue.question import Slot, line
from voicegame.dialogue.renderer import Renderer
from voicegame.engine.settings import COMMON_SETTINGS, NARRATOR


@dataclass(frozen=True)
class Form:
    """One value that a parent can change. `values` gives the label of each that it may take."""

    name: str
    label: str
    value: str
    values: Mapping[str, str]


@dataclass(frozen=True)
class Snapshot:
    """Before a game, only `settings` is filled."""

    settings: tuple[Form, ...]
    title: str = ""
    picture: str = ""
    position: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    turn: str = ""
    chance: float | None = None
    corrections: tuple[Form, ...] = ()
    over: bool = False


def take_snapshot(renderer: Renderer, host: Host[Any] | None) -> Snapshot:
    def text(said: Slot) -> str:
        return renderer.text(said, vary=False)

    settings = []
    for setting in (*COMMON_SETTINGS, *(host.game.settings if host else ())):
        if setting is not NARRATOR:
            now = renderer.settings.shown(setting)
            values = {value: value for value in (*setting.values, now)}
            settings.append(Form(setting.name, text(line(f"setting.{setting.name}")), now, values))
    snapshot = Snapshot(tuple(settings))
    if not host:
        return snapshot
    draw, over = host.game.picture, host.match.winner is not None
    return replace(
        snapshot,
        title=renderer.lexicon.said_as("title")[0],
        picture=draw(host.match.setup, host.state, renderer.lexicon) if draw else "",
        position=tuple(map(text, host.describe())),
        players=tuple(text(host.called(index)) for index in range(len(host.players))),
        turn="" if over else text(host.player),
        chance=host.chance(),
        corrections=tuple(
            Form(place.name, text(place.label), place.value, {k: text(v) for k, v in place.values.items()})
            for place in (host.corrections() if host.table else ())
        ),
        over=over,
    )
