"""Hosts Greedy Gator: which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.game_api import (
    QUESTIONS,
    SETTINGS,
    YES,
    Action,
    Asker,
    Host,
    Lexicon,
    Line,
    Listing,
    LiveMatch,
    Music,
    Option,
    Question,
    Setup,
    Slot,
    Talk,
    begin_quest,
    is_computer,
    line,
)
from voicegame.games.gator import history, rules, teams
from voicegame.games.gator.ai import opponent
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.ai.plans import offer
from voicegame.games.gator.questions import aiming, reporting, splitting
from voicegame.games.gator.rules import LEVELS, SIDES, State
from voicegame.games.gator.setup import WOBBLED
from voicegame.games.gator.story import describe, ending, moments, music, names, narration

# A first game must start quickly, so its quest is only a word in the lesson on the goal.
_FIRST_QUEST = "picnic"


class GatorHost(Host[State]):
    """Asks for the aim and the hops, and plays for the computer."""

    def __init__(self, live: LiveMatch[State], asker: Asker) -> None:
        super().__init__(live, asker)
        self.seating = teams.TeamSeating(self.match)

    @classmethod
    def ask_options(cls, asker: Asker, options: Mapping[str, Any]) -> Talk[Mapping[str, Any]]:
        teller = asker.teller
        if "level" in options or teller.lacks("gator.bridge"):
            return options
        keys = [f"level {level}" for level in LEVELS]
        refusal = teller.option("too many", then=partial(teller.say, "refused.level"))
        question = Question("level", [teller.option(key) for key in keys], extras=[refusal])
        return {**options, "level": LEVELS[keys.index((yield from asker.ask(question)))]}

    @classmethod
    def differences(cls, setup: Setup, options: Mapping[str, Any], lexicon: Lexicon) -> Sequence[Line]:
        lines = []
        if (level := options.get("level", setup["level"])) != setup["level"]:
            saved, wanted = (lexicon.said_as(f"level {number}")[0] for number in (setup["level"], level))
            lines.append(line("differs.level", saved=saved, wanted=wanted))
        if (strength := options.get("strength", setup["strength"])) != setup["strength"]:
            lines.append(line("differs.strength", saved=setup["strength"], wanted=strength))
        return lines

    def tell_seating(self) -> None:
        self._tell_sides()

    def teach_newcomer(self) -> None:
        self._teach_goal("goal.win")
        self.teller.teach(f"gator.level {self.match.state.level}")
        self.teller.teach("gator.ends")

    def _teach_goal(self, prize: str) -> bool:
        is_new = self.teller.lacks("gator.bridge")
        return is_new and self.teller.teach(
            "gator.goal", count=rules.TO_WIN[self.match.state.level], prize=line(prize)
        )

    def welcome(self) -> None:
        teller, level = self.teller, self.match.state.level
        teller.sound("jungle")
        if is_first := self._teach_goal(f"goal.{_FIRST_QUEST}"):
            self.match.begin_quest(_FIRST_QUEST)
        else:
            begin_quest(teller, self.match)
            teller.say("welcome", level=teller.option(f"level {level}").label, count=rules.TO_WIN[level])
        # Teams take long to name, so they wait until the first roll has been made.
        if not any(self.seating.score) and len(self.match.players) == len(SIDES):
            self._tell_sides("sides" if is_first else "sides.ends")
        teller.teach(f"gator.level {level}")
        if self.match.table:
            teller.say("lay out", count=rules.MOVERS[level])
        elif not is_first and not teller.is_brief:
            teller.sound("gator")
            teller.say("gator.hello")

    def music(self) -> Music:
        return music.music(self.match.state)

    def step(self) -> Talk[None]:
        if (
            self.match.state.turns >= len(SIDES)
            and not self.match.state.left
            and not self._is_computer(self.side)
        ):
            near, far = names.end(self.match.state.turn), names.end(rules.other(self.match.state.turn))
            self.teller.teach("gator.bridge", player=self.live.player, near=near, far=far)
        if (
            self.match.state.turns == 1
            and not self.match.state.left
            and len(self.match.players) > len(SIDES)
            and not any(self.seating.score)
        ):
            self._tell_sides()
        if self.match.state.left:
            yield from self._dash()
        elif self.match.table:
            self._flip(
                {"flip": (yield from reporting.ask(self.asker, self.match.state, self.live.player))},
                chosen=True,
            )
        else:
            yield from self._roll()

    def _roll(self) -> Talk[None]:
        state, kept, turn = self.match.state, self.match.kept, str(self.match.state.turns)
        target: int | None
        if self._is_computer(self.side):
            target = opponent.choose_aim(state, self.match.setup["strength"], self.match.luck("aim"))
        elif kept.get(turn, WOBBLED) != WOBBLED:
            self.teller.say("rolled already", player=self.live.player)
            self._flip({"flip": kept[turn]})
            return
        else:
            last = history.last_turn(self.match)
            aimed = yield from aiming.ask(
                self.asker, state, self._addressed(), last, may_time=turn not in kept
            )
            if isinstance(aimed, list):
                self.match.keep_luck(aimed)
                self._flip({"flip": aimed})
                return
            target = aimed
            self.match.keep_luck(WOBBLED)
        self._flip(self.match.draw("wobble", target), chosen=not self._is_computer(self.side), target=target)

    def _dash(self) -> Talk[None]:
        state = self.match.state
        if self._is_computer(self.side):
            luck = self.match.luck("dash")
            self._hop(opponent.choose_dash(state, self.match.setup["strength"], luck))
        elif splitting.needs_asking(state):
            self._hop((yield from splitting.ask(self.asker, state)), chosen=True)
        else:
            self._hop(offer(state)[0].hops)

    def _flip(self, action: Action, *, chosen: bool = False, target: int | None = None) -> None:
        teller, roller, last = self.teller, self._roller(), history.last_turn(self.match)
        happenings = self.live.play(action, chosen=chosen)
        if not self.match.table and teller.teach("gator.ends"):
            teller.sound("gator")
            teller.teach("gator.gator")
        narration.tell_roll(teller, roller, target, happenings)
        for flipped in history.of_kind(rules.Flipped, happenings):
            if last and last.before.turns >= self.match.seated_at and moments.dodged(last, flipped.plank):
                player = teams.roller(self.seating.sides, last.before)
                teller.embellish("dodged", player=player, speaker=last.side, mover=names.mover(last.side))

    def _hop(self, hops: Sequence[Action], *, chosen: bool = False) -> None:
        roller = self._roller()
        happenings: list[object] = []
        for index, hop in enumerate(hops):
            happened = self.live.play(hop, chosen=chosen and not index)
            narration.sound_hop(self.teller, happened)
            happenings += happened
        narration.tell_dash(self.teller, roller, happenings, self.match.state, chosen=chosen)

    def finish(self) -> None:
        children = {
            side: self._team(index) for index, side in enumerate(SIDES) if not self._is_computer(index)
        }
        ending.tell(self.teller, self.match, SIDES[self.seating.winner], children)

    def _tell_score(self) -> None:
        score = self.seating.score
        self.teller.say("score", first=self._team(0), firsts=score[0], second=self._team(1), seconds=score[1])

    def _tell_sides(self, key: str = "sides.ends") -> None:
        self.teller.say(key, first=self._team(0), second=self._team(1))

    def sequels(self) -> Mapping[str, Setup]:
        again = {**self.seating.carried_over(), "first": SIDES[1 - self.seating.winner]}
        level = self.match.state.level + 1
        return {YES: again} | ({"next level": {**again, "level": level}} if level in LEVELS else {})

    def _is_computer(self, side: int) -> bool:
        return is_computer(self.seating.sides[side][0])

    def _team(self, side: int) -> Slot:
        return Listing(
            [self.live.called(self.match.players.index(name)) for name in self.seating.sides[side]]
        )

    def _roller(self) -> narration.Roller:
        rounds = self.match.state.turns // len(SIDES)
        return narration.Roller(self.match.state.turn, self.live.player, self._is_computer(self.side), rounds)

    def _addressed(self) -> Slot:
        """In teams, a child is reminded of her side."""
        if len(self.match.players) == len(SIDES):
            return self.live.player
        return line("roller.team", player=self.live.player, side=names.side(self.match.state.turn))

    @property
    def side(self) -> int:
        return SIDES.index(self.match.state.turn)

    def asides(self) -> Sequence[Option]:
        teller = self.teller
        asides = [
            teller.option(f"where are the {side}", then=partial(self._tell_teams, side), menu=QUESTIONS)
            for side in SIDES
        ]
        asides += [
            teller.option("score", then=self._tell_score, menu=QUESTIONS),
            teller.option("which team", then=self._tell_sides, menu=QUESTIONS),
            teller.option("the numbers", then=partial(self._tell_teams, *SIDES), menu=QUESTIONS),
        ]
        if self._is_computer(0) or self._is_computer(1):
            asides += [
                teller.option(key, then=partial(self._change_strength, step), menu=SETTINGS)
                for key, step in (("harder", 1), ("easier", -1))
            ]
        return asides

    def _tell_teams(self, *sides: rules.Side) -> None:
        self.teller.tell([told for side in sides for told in describe.team(self.match.state, side)])

    def _change_strength(self, step: int) -> None:
        match = self.match
        index = min(max(STRENGTHS.index(match.setup["strength"]) + step, 0), len(STRENGTHS) - 1)
        match.change_setup({**match.setup, "strength": STRENGTHS[index]})
        self.teller.say(f"strength.{STRENGTHS[index]}")
