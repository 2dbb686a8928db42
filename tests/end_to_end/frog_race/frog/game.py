"""Roll a one or a two, and hop the green frog or the red one. The first to the pond wins."""

from pathlib import Path
from typing import NamedTuple

from voicegame.game_api import (
    Flag,
    Game,
    Guide,
    Host,
    IllegalAction,
    Question,
    Rules,
    Setting,
    circle,
    line,
    svg,
)

FROGS = ("green", "red")
CROAK = Setting("croak", True, "whether frogs croak")


class State(NamedTuple):
    frogs: tuple[int, ...] = (0, 0)
    rolled: int = 0
    turns: int = 0


def legal(state):
    return [{"hop": frog} for frog in FROGS] if state.rolled else [{"roll": 1}, {"roll": 2}]


def apply(state, action):
    if action not in legal(state):
        raise IllegalAction("not-now")
    if "roll" in action:
        return state._replace(rolled=action["roll"]), ()
    frogs = (at + state.rolled * (frog == action["hop"]) for frog, at in zip(FROGS, state.frogs, strict=True))
    return State(tuple(frogs), 0, state.turns + 1), ()


def rules(setup):
    pond = setup.get("pond", 4)
    return Rules(
        start=State(),
        apply=apply,
        legal=legal,
        chances=lambda state: [] if state.rolled else [(roll, 1) for roll in legal(state)],
        turns=lambda state: state.turns,
        winner=lambda state: FROGS[state.frogs.index(max(state.frogs))] if max(state.frogs) >= pond else None,
        show=lambda state: {"frogs": list(state.frogs)},
    )


class FrogHost(Host[State]):
    def step(self):
        if not self.match.state.rolled:
            self.live.play(self.match.draw("roll"))
        options = [
            self.teller.option(hop["hop"], action=hop) for hop in self.match.rules.legal(self.match.state)
        ]
        slots = {"player": self.live.player, "count": self.match.state.rolled}
        self.live.play({"hop": (yield from self.asker.ask(Question("frog", options, slots)))}, chosen=True)
        if self.teller.settings[CROAK]:
            self.teller.sound("croak")


class FrogGuide(Guide[State]):
    def where(self):
        return [line("where", green=self.match.state.frogs[0], red=self.match.state.frogs[1])]


def picture(setup, state, lexicon):
    frogs = (circle(10 + 20 * at, 10 + 20 * row, 8, fill=FROGS[row]) for row, at in enumerate(state.frogs))
    return svg(200, 40, *frogs, title="Frog Race")


GAME = Game(
    name="frog-race",
    rules=rules,
    host=FrogHost,
    guide=FrogGuide,
    most_players=3,
    flags=[Flag("pond", "hops to the pond", int, ("4", "9"))],
    settings=[CROAK],
    sounds={"croak": Path(__file__).with_name("croak.flac")},
    picture=picture,
)
