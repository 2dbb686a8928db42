"""Hosts Greedy Gator: the set-up, and which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.host import Host, Place, Wishes
from voicegame.dialogue.question import YES, Line, Listing, Option, Question, Slot, Talk, line
from voicegame.dialogue.scan import QUESTIONS, SETTINGS
from voicegame.engine.actions import Action, wholes
from voicegame.engine.game import Game
from voicegame.engine.match import Record, Setup
from voicegame.engine.players import is_computer
from voicegame.games.gator import aiming, describe, narration, reporting, rules, splitting, teams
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
        teams.read(setup)
        if len(self.score) != len(SIDES) or setup["strength"] not in STRENGTHS:
            raise ValueError("not a game of Greedy Gator")

    @classmethod
    def set_up(cls, asker: Asker, wishes: Wishes, players: Sequence[str]) -> Talk[Setup]:
        renderer = asker.renderer
        level = wishes.options.get("level")
        if level is None and not wishes.ready and not renderer.roster.lacks("gator.bridge"):
            keys = [f"level {level}" for level in LEVELS]
            refusal = renderer.option("too many", then=partial(renderer.say, "refused.level"))
            question = Question("level", [renderer.option(key) for key in keys], extras=[refusal])
            level = LEVELS[keys.index((yield from asker.ask(question)))]
        return {
            **teams.written(teams.formed(players)),
            "level": level or LEVELS[0],
            "first": SIDES[0],
            "strength": wishes.options.get("strength", STRENGTHS[0]),
            "score": [0, 0],
        }

    def differences(self, options: Mapping[str, Any]) -> Sequence[Line]:
        setup, said = self.match.setup, self.renderer.lexicon.said_as
        level, strength = options.get("level", setup["level"]), options.get("strength", setup["strength"])
        lines = []
        if level != setup["level"]:
            lines.append(
                line(
                    "differs.level",
                    saved=said(f"level {setup['level']}")[0],
                    wanted=said(f"level {level}")[0],
                )
            )
        if strength != setup["strength"]:
            lines.append(line("differs.strength", saved=setup["strength"], wanted=strength))
        return lines

    @property
    def sides(self) -> teams.Teams:
        return teams.read(self.match.setup)

    @property
    def round_length(self) -> int:
        return len(SIDES) * max(map(len, self.sides))

    def reseat(self, *, joining: str | None = None, leaving: str | None = None) -> None:
        changed = teams.changed(self.sides, self.state, joining, leaving)
        self.match.reseat({**self.match.setup, **teams.written(changed)})

    def tell_seating(self) -> None:
        self._tell_sides()

    def teach_newcomer(self) -> None:
        self._teach_goal()
        self.renderer.teach(f"gator.level {self.state.level}")

    def _teach_goal(self) -> bool:
        is_new = self.renderer.roster.lacks("gator.bridge")
        return is_new and self.renderer.teach("gator.goal", count=rules.TO_WIN[self.state.level])

    def has_won(self, name: str) -> bool:
        return name in self.sides[self._winner()]

    def welcome(self) -> None:
        renderer, level = self.renderer, self.state.level
        renderer.sound("jungle")
        if not self._teach_goal():
            renderer.say("welcome", level=renderer.option(f"level {level}").label, count=rules.TO_WIN[level])
        # Teams take long to name, so they wait until the first roll has been made.
        if not any(self.score) and len(self.players) == len(SIDES):
            self._tell_sides()
        renderer.teach(f"gator.level {level}")
        if self.table:
            renderer.say("lay out", count=rules.MOVERS[level])

    def step(self) -> Talk[None]:
        if self.state.turns and not self.state.left and not self._is_computer(self.side):
            self.renderer.teach("gator.bridge")
        if (
            self.state.turns == 1
            and not self.state.left
            and len(self.players) > len(SIDES)
            and not any(self.score)
        ):
            self._tell_sides()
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
        if self._is_computer(self.side):
            target = opponent.choose_aim(state, self.match.setup["strength"], self.match.luck("aim"))
            self.renderer.say("computer aims", side=narration.side(state.turn))
        elif kept.get(turn, _WOBBLED) != _WOBBLED:
            self.renderer.say("rolled already", player=self.player)
            self._act([{"flip": kept[turn]}])
            return
        else:
            aimed = yield from aiming.ask(self.asker, state, self._roller(), may_time=turn not in kept)
            if isinstance(aimed, list):
                kept[turn] = aimed
                self._act([{"flip": aimed}])
                return
            target, kept[turn] = aimed, _WOBBLED
        self._act([self.match.draw("wobble", target)], chosen=not self._is_computer(self.side), target=target)

    def _dash(self) -> Talk[None]:
        state = self.state
        if self._is_computer(self.side):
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
            "lost" if beaten else "won", player=self._team(winner), side=narration.side(SIDES[winner])
        )
        self._tell_score()

    def _tell_score(self) -> None:
        score = self._new_score() if self.match.winner else self.score
        self.renderer.say(
            "score", first=self._team(0), firsts=score[0], second=self._team(1), seconds=score[1]
        )

    def _tell_sides(self) -> None:
        self.renderer.say("sides", first=self._team(0), second=self._team(1))

    def sequels(self) -> Mapping[str, Setup]:
        again = {**self.match.setup, "score": self._new_score(), "first": SIDES[1 - self._winner()]}
        level = self.state.level + 1
        return {YES: again} | ({"next level": {**again, "level": level}} if level in LEVELS else {})

    def _winner(self) -> int:
        return SIDES.index(self.match.winner)

    def _new_score(self) -> list[int]:
        return [games + (index == self._winner()) for index, games in enumerate(self.score)]

    def _is_computer(self, side: int) -> bool:
        return is_computer(self.sides[side][0])

    def _team(self, side: int) -> Slot:
        return Listing([self.called(self.players.index(name)) for name in self.sides[side]])

    def _roller(self) -> Line:
        """In teams, a child is reminded of her side."""
        if len(self.players) == len(SIDES):
            return line("your turn", player=self.player)
        return line("your turn.team", player=self.player, side=narration.side(self.state.turn))

    @property
    def side(self) -> int:
        return SIDES.index(self.state.turn)

    @property
    def turn(self) -> int:
        return self.players.index(teams.roller(self.sides, self.state))

    def where(self) -> Sequence[Line]:
        return describe.where(self.state)

    def describe(self) -> Sequence[Line]:
        return [told for side in SIDES for told in describe.team(self.state, side)]

    def where_is(self, topic: str | None) -> Sequence[Line]:
        if topic == "gator":
            return [line("rule.gator")]
        return describe.team(self.state, topic if topic in SIDES else self.state.turn)

    def how_far(self, topic: str | None) -> Sequence[Line]:
        return [describe.distance(self.state, topic if topic in SIDES else self.state.turn)]

    def standing(self) -> Sequence[Line]:
        return [line("standing", side=narration.side(self.state.turn), player=self.player), self.where()[0]]

    def sound_map(self) -> None:
        describe.sound_map(self.renderer, self.state)

    def hint(self) -> None:
        renderer, state = self.renderer, self.state
        if state.left:
            plan = advice.best_plan(state)
            renderer.event("hint", action=plan.hops[0], reason=plan.kind)
            option = splitting.plan_option(renderer, state, plan)
            label, renderer.suggested = option.label, option.key
            renderer.say(
                "hint.plan", label=label, why=line(f"plan.{plan.kind}", mover=narration.mover(state.turn))
            )
        else:
            plank, reason = advice.best_aim(state)
            renderer.event("hint", action=None, plank=plank, reason=reason)
            target = aiming.name(renderer, state, plank)
            renderer.suggested = aiming.option_for(renderer, state, plank).key
            renderer.say(f"hint.{reason}", target=target, rival=narration.mover(rules.other(state.turn)))

    def asides(self) -> Sequence[Option]:
        renderer = self.renderer
        asides = [
            renderer.option(f"where are the {side}", then=partial(self._tell_team, side), menu=QUESTIONS)
            for side in SIDES
        ]
        asides += [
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
