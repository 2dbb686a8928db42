"""Hosts Greedy Gator: the set-up, and which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.asking.scan import QUESTIONS, SETTINGS
from voicegame.dialogue.story.quests import begin_quest
from voicegame.dialogue.turns.host import Host, Place, PlayOptions
from voicegame.dialogue.types.cues import Music
from voicegame.dialogue.types.question import YES, Line, Listing, Option, Question, Slot, Talk, line
from voicegame.engine.actions import Action, wholes
from voicegame.engine.game import Game
from voicegame.engine.match import SavedGame, Setup
from voicegame.engine.players import is_computer
from voicegame.games.gator import history, rules, teams
from voicegame.games.gator.ai import opponent
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.ai.plans import offer
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.questions import aiming, hints, reporting, splitting
from voicegame.games.gator.rules import LEVELS, SIDES, State
from voicegame.games.gator.story import describe, ending, moments, music, names, narration
from voicegame.games.gator.view import corrections

# In `Match.kept`: this turn's roll came from the wobble, so timing cannot be tried on it afterwards.
_WOBBLED = "wobbled"
# A first game must start quickly, so its quest is only a word in the lesson on the goal.
_FIRST_QUEST = "picnic"


class GatorHost(Host[State]):
    """Asks for the aim and the hops, and plays for the computer."""

    def __init__(self, game: Game[Any], asker: Asker, record: SavedGame) -> None:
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
    def set_up(cls, asker: Asker, wishes: PlayOptions, players: Sequence[str]) -> Talk[Setup]:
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
        self._teach_goal("goal.win")
        self.renderer.teach(f"gator.level {self.state.level}")
        self.renderer.teach("gator.ends")

    def _teach_goal(self, prize: str) -> bool:
        is_new = self.renderer.roster.lacks("gator.bridge")
        return is_new and self.renderer.teach(
            "gator.goal", count=rules.TO_WIN[self.state.level], prize=line(prize)
        )

    def has_won(self, name: str) -> bool:
        return name in self.sides[self._winner()]

    def welcome(self) -> None:
        renderer, level = self.renderer, self.state.level
        renderer.sound("jungle")
        if is_first := self._teach_goal(f"goal.{_FIRST_QUEST}"):
            self.match.quest = _FIRST_QUEST
            self.save()
        else:
            begin_quest(self)
            renderer.say("welcome", level=renderer.option(f"level {level}").label, count=rules.TO_WIN[level])
        # Teams take long to name, so they wait until the first roll has been made.
        if not any(self.score) and len(self.players) == len(SIDES):
            self._tell_sides("sides" if is_first else "sides.ends")
        renderer.teach(f"gator.level {level}")
        if self.table:
            renderer.say("lay out", count=rules.MOVERS[level])
        elif not is_first and not renderer.is_brief:
            renderer.sound("gator")
            renderer.say("gator.hello")

    def music(self) -> Music:
        return music.music(self.state)

    def step(self) -> Talk[None]:
        if self.state.turns >= len(SIDES) and not self.state.left and not self._is_computer(self.side):
            near, far = names.end(self.state.turn), names.end(rules.other(self.state.turn))
            self.renderer.teach("gator.bridge", player=self.player, near=near, far=far)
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
            self._flip({"flip": (yield from reporting.ask(self.asker, self.state, self.player))}, chosen=True)
        else:
            yield from self._roll()

    def _roll(self) -> Talk[None]:
        state, kept, turn = self.state, self.match.kept, str(self.state.turns)
        target: int | None
        if self._is_computer(self.side):
            target = opponent.choose_aim(state, self.match.setup["strength"], self.match.luck("aim"))
        elif kept.get(turn, _WOBBLED) != _WOBBLED:
            self.renderer.say("rolled already", player=self.player)
            self._flip({"flip": kept[turn]})
            return
        else:
            last = history.last_turn(self.match)
            aimed = yield from aiming.ask(
                self.asker, state, self._addressed(), last, may_time=turn not in kept
            )
            if isinstance(aimed, list):
                kept[turn] = aimed
                self._flip({"flip": aimed})
                return
            target, kept[turn] = aimed, _WOBBLED
        self._flip(self.match.draw("wobble", target), chosen=not self._is_computer(self.side), target=target)

    def _dash(self) -> Talk[None]:
        state = self.state
        if self._is_computer(self.side):
            luck = self.match.luck("dash")
            self._hop(opponent.choose_dash(state, self.match.setup["strength"], luck))
        elif splitting.needs_asking(state):
            self._hop((yield from splitting.ask(self.asker, state)), chosen=True)
        else:
            self._hop(offer(state)[0].hops)

    def _flip(self, action: Action, *, chosen: bool = False, target: int | None = None) -> None:
        renderer, roller, last = self.renderer, self._roller(), history.last_turn(self.match)
        happenings = self.play(action, chosen=chosen)
        if not self.table and renderer.teach("gator.ends"):
            renderer.sound("gator")
            renderer.teach("gator.gator")
        narration.tell_roll(renderer, roller, target, happenings)
        for flipped in history.of_kind(rules.Flipped, happenings):
            if last and last.before.turns >= self.match.seated_at and moments.dodged(last, flipped.plank):
                player = teams.roller(self.sides, last.before)
                renderer.embellish("dodged", player=player, speaker=last.side, mover=names.mover(last.side))

    def _hop(self, hops: Sequence[Action], *, chosen: bool = False) -> None:
        roller = self._roller()
        happenings: list[object] = []
        for index, hop in enumerate(hops):
            happened = self.play(hop, chosen=chosen and not index)
            narration.sound_hop(self.renderer, happened)
            happenings += happened
        narration.tell_dash(self.renderer, roller, happenings, self.state, chosen=chosen)

    def finish(self) -> None:
        children = {
            side: self._team(index) for index, side in enumerate(SIDES) if not self._is_computer(index)
        }
        ending.tell(self, SIDES[self._winner()], children)

    def _tell_score(self) -> None:
        score = self._new_score() if self.match.winner else self.score
        self.renderer.say(
            "score", first=self._team(0), firsts=score[0], second=self._team(1), seconds=score[1]
        )

    def _tell_sides(self, key: str = "sides.ends") -> None:
        self.renderer.say(key, first=self._team(0), second=self._team(1))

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

    def _roller(self) -> narration.Roller:
        rounds = self.state.turns // len(SIDES)
        return narration.Roller(self.state.turn, self.player, self._is_computer(self.side), rounds)

    def _addressed(self) -> Slot:
        """In teams, a child is reminded of her side."""
        if len(self.players) == len(SIDES):
            return self.player
        return line("roller.team", player=self.player, side=names.side(self.state.turn))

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

    def pending(self) -> Sequence[Line]:
        left = self.state.left
        return [line("hops left", hops=line("hops", count=left))] if left else super().pending()

    def where_is(self, topic: str | None) -> Sequence[Line]:
        if topic == "gator":
            return [line("rule.gator")]
        return describe.team(self.state, topic if topic in SIDES else self.state.turn)

    def how_far(self, topic: str | None) -> Sequence[Line]:
        return [describe.distance(self.state, topic if topic in SIDES else self.state.turn)]

    def standing(self) -> Sequence[Line]:
        return [
            line("standing", side=names.side(self.state.turn), player=self.player),
            describe.lead(self.state),
        ]

    def sound_map(self) -> None:
        describe.sound_map(self.renderer, self.state)

    def hint(self) -> None:
        hints.give(self.renderer, self.state)

    def asides(self) -> Sequence[Option]:
        renderer = self.renderer
        asides = [
            renderer.option(f"where are the {side}", then=partial(self._tell_team, side), menu=QUESTIONS)
            for side in SIDES
        ]
        asides += [
            renderer.option("score", then=self._tell_score, menu=QUESTIONS),
            renderer.option("which team", then=self._tell_sides, menu=QUESTIONS),
            renderer.option("the numbers", then=lambda: renderer.tell(self.describe()), menu=QUESTIONS),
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
        return corrections.fields(self.state)

    def placing(self, values: Mapping[str, str]) -> Action:
        return corrections.placing(self.state, values)
