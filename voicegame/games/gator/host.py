"""Hosts Greedy Gator: the set-up, and which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.dialogue import players
from voicegame.dialogue.asker import Asker
from voicegame.dialogue.host import Host, Place, Wishes
from voicegame.dialogue.question import YES, Line, Option, Question, Slot, Talk, line
from voicegame.dialogue.scan import QUESTIONS, SETTINGS
from voicegame.engine.actions import Action, wholes
from voicegame.engine.game import Game
from voicegame.engine.match import Record, Setup
from voicegame.engine.players import COMPUTER, is_computer
from voicegame.games.gator import aiming, describe, narration, reporting, rules, splitting
from voicegame.games.gator.ai import advice, opponent
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.ai.plans import offer
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.rules import ACROSS, LEVELS, SIDES, State

# In `Match.kept`: this turn's roll came from the wobble, so timing cannot be tried on it afterwards.
_WOBBLED = "wobbled"


class GatorHost(Host[State]):
    """Asks for the aim and the hops, and plays for the computer."""

    def __init__(self, game: Game[Any], asker: Asker, record: Record) -> None:
        super().__init__(game, asker, record)
        setup = record.setup
        self.score = wholes(setup["score"])
        for roll in record.kept.values():
            if roll != _WOBBLED:
                rules.apply(self.match.rules.start, {"flip": roll})
        if not len(self.players) == len(self.score) == len(SIDES) or setup["strength"] not in STRENGTHS:
            raise ValueError("not a game of Greedy Gator")

    @classmethod
    def set_up(cls, game: Game[Any], asker: Asker, wishes: Wishes) -> Talk[Setup]:
        renderer = asker.renderer
        level = wishes.options.get("level")
        if level is None and not wishes.ready:
            keys = [f"level {level}" for level in LEVELS]
            refusal = renderer.option("too many", then=partial(renderer.say, "refused.level"))
            question = Question("level", [renderer.option(key) for key in keys], extras=[refusal])
            level = LEVELS[keys.index((yield from asker.ask(question)))]
        names, first = (*wishes.players, COMPUTER)[:2], 0
        if len(wishes.players) > game.most_players:
            renderer.say("refused.players")
        if not wishes.players:
            crowd = renderer.option("third player", then=partial(renderer.say, "refused.players"))
            rivals = Question("rival", [renderer.option("friend"), renderer.option(COMPUTER)], extras=[crowd])
            count = 1 if (yield from asker.ask(rivals)) == COMPUTER else 2
            names = yield from players.known_players(asker, count)
            if not names:
                names = players.nicknames(renderer, count)
                renderer.say("nicknamed", count=count, first=names[0], second=names[-1])
            first = yield from players.next_birthday(asker, names)
            names = (*names, COMPUTER)[:2]
        strength = wishes.options.get("strength", STRENGTHS[0])
        level = level or LEVELS[0]
        return {
            "players": list(names),
            "level": level,
            "first": SIDES[first],
            "strength": strength,
            "score": [0, 0],
        }

    def welcome(self) -> None:
        renderer, level = self.renderer, self.state.level
        renderer.sound("jungle")
        renderer.say("welcome", level=renderer.option(f"level {level}").label, count=rules.TO_WIN[level])
        if not any(self.score):
            self._tell_sides()
        renderer.teach("gator.bridge")
        renderer.teach(f"gator.level {level}")
        if self.table:
            renderer.say("lay out", count=rules.MOVERS[level])

    def step(self) -> Talk[None]:
        if self.state.left:
            yield from self._dash()
        elif self.table:
            self._act(
                [{"flip": (yield from reporting.ask(self.asker, self.state, self.player))}], chosen=True
            )
        else:
            yield from self._roll()

    def _roll(self) -> Talk[None]:
        state, kept, turn = self.state, self.match.kept, str(self.state.turns)
        target: int | None
        if self._is_computer(self.turn):
            target = opponent.choose_aim(state, self.match.setup["strength"], self.match.luck("aim"))
            self.renderer.say("computer aims", side=narration.side(state.turn))
        elif kept.get(turn, _WOBBLED) != _WOBBLED:
            self.renderer.say("rolled already", player=self.player)
            self._act([{"flip": kept[turn]}])
            return
        else:
            aimed = yield from aiming.ask(self.asker, state, self.player, may_time=turn not in kept)
            if isinstance(aimed, list):
                kept[turn] = aimed
                self._act([{"flip": aimed}])
                return
            target, kept[turn] = aimed, _WOBBLED
        self._act([self.match.draw("wobble", target)], chosen=not self._is_computer(self.turn), target=target)

    def _dash(self) -> Talk[None]:
        state = self.state
        if self._is_computer(self.turn):
            luck = self.match.luck("dash")
            self._act(opponent.choose_dash(state, self.match.setup["strength"], luck))
        elif splitting.needs_asking(state):
            self._act((yield from splitting.ask(self.asker, state)), chosen=True)
        else:
            self._act(offer(state)[0].hops)

    def _act(self, actions: Sequence[Action], *, chosen: bool = False, target: int | None = None) -> None:
        teller = narration.Narration(self.renderer, self.state.turn, target)
        for index, action in enumerate(actions):
            teller.show(self.play(action, chosen=chosen and not index))
        teller.sum_up(self.state)

    def finish(self) -> None:
        renderer, winner = self.renderer, self._winner()
        beaten = self._is_computer(winner) and not self._is_computer(1 - winner)
        renderer.sound("loss" if beaten else "win")
        renderer.say(
            "lost" if beaten else "won", player=self.called(winner), side=narration.side(SIDES[winner])
        )
        self._tell_score()

    def _tell_score(self) -> None:
        score = self._new_score() if self.match.winner else self.score
        self.renderer.say(
            "score", first=self.called(0), firsts=score[0], second=self.called(1), seconds=score[1]
        )

    def _tell_sides(self) -> None:
        self.renderer.say("sides", first=self.called(0), second=self.called(1))

    def sequels(self) -> Mapping[str, Setup]:
        again = {**self.match.setup, "score": self._new_score(), "first": SIDES[1 - self._winner()]}
        level = self.state.level + 1
        return {YES: again} | ({"next level": {**again, "level": level}} if level in LEVELS else {})

    def _winner(self) -> int:
        return SIDES.index(self.match.winner)

    def _new_score(self) -> list[int]:
        return [games + (index == self._winner()) for index, games in enumerate(self.score)]

    def _is_computer(self, index: int) -> bool:
        return is_computer(self.players[index])

    def called(self, index: int) -> Slot:
        return line("the computer") if self._is_computer(index) else self.players[index]

    @property
    def turn(self) -> int:
        return SIDES.index(self.state.turn)

    def where(self) -> Sequence[Line]:
        return describe.where(self.state)

    def describe(self) -> Sequence[Line]:
        return [told for side in SIDES for told in describe.team(self.state, side)]

    def sound_map(self) -> None:
        describe.sound_map(self.renderer, self.state)

    def hint(self) -> None:
        renderer, state = self.renderer, self.state
        if state.left:
            plan = advice.best_plan(state)
            renderer.event("hint", action=plan.hops[0], reason=plan.kind)
            label = splitting.plan_option(renderer, state, plan).label
            renderer.say(
                "hint.plan", label=label, why=line(f"plan.{plan.kind}", mover=narration.mover(state.turn))
            )
        else:
            plank, reason = advice.best_aim(state)
            renderer.event("hint", action=None, plank=plank, reason=reason)
            target = aiming.name(renderer, state, plank)
            renderer.say(f"hint.{reason}", target=target, rival=narration.mover(rules.other(state.turn)))

    def asides(self) -> Sequence[Option]:
        renderer = self.renderer
        asides = [
            renderer.option(f"where are the {side}", then=partial(self._tell_team, side), menu=QUESTIONS)
            for side in SIDES
        ]
        asides += [
            renderer.option("third player", then=partial(renderer.say, "refused.players")),
            renderer.option("score", then=self._tell_score, menu=QUESTIONS),
            renderer.option("which team", then=self._tell_sides, menu=QUESTIONS),
        ]
        if self._is_computer(0) or self._is_computer(1):
            asides += [
                renderer.option(key, then=partial(self._change_strength, step), menu=SETTINGS)
                for key, step in (("harder", 1), ("easier", -1))
            ]
        return asides

    def _tell_team(self, side: rules.Side) -> None:
        self.renderer.tell(describe.team(self.state, side))

    def _change_strength(self, step: int) -> None:
        match = self.match
        index = min(max(STRENGTHS.index(match.setup["strength"]) + step, 0), len(STRENGTHS) - 1)
        match.setup = {**match.setup, "strength": STRENGTHS[index]}
        self.save()
        self.renderer.say(f"strength.{STRENGTHS[index]}")

    def think_ahead(self) -> None:
        position_values(self.state.level)

    def corrections(self) -> Sequence[Place]:
        state = self.state
        places = [
            Place(
                f"{side} {mover}",
                line("form.mover", mover=narration.mover(side), number=str(mover + 1)),
                str(at),
                {str(position): narration.spot(side, position) for position in range(ACROSS + 1)},
            )
            for side in SIDES
            for mover, at in enumerate(state.movers(side))
        ]
        return [
            *places,
            Place("turn", line("form.turn"), state.turn, {side: narration.side(side) for side in SIDES}),
        ]

    def placing(self, values: Mapping[str, str]) -> Action:
        movers = range(rules.MOVERS[self.state.level])
        teams = {side: [int(values[f"{side} {mover}"]) for mover in movers] for side in SIDES}
        return {"place": {**teams, "turn": values["turn"]}}
