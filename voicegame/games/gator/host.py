"""Hosts Greedy Gator: which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.game_api import (
    CAUSE,
    OLDER,
    STEP,
    YES,
    Action,
    Asker,
    Change,
    Host,
    Input,
    Lexicon,
    Line,
    LiveMatch,
    Moment,
    Move,
    Music,
    Option,
    Question,
    Renamed,
    Setup,
    Slot,
    Talk,
    any_answer,
    begin_quest,
    chat,
    line,
)
from voicegame.games.gator import fairness, history, rules, teams
from voicegame.games.gator.ai import aims, hops, opponent
from voicegame.games.gator.asides import Asides
from voicegame.games.gator.questions import aiming, chatting, reporting, rolling, splitting
from voicegame.games.gator.questions.sliding import Slide
from voicegame.games.gator.rules import LEVELS, SIDES, State
from voicegame.games.gator.settings import STEADY
from voicegame.games.gator.setup import WOBBLED
from voicegame.games.gator.story import audio, describe, ending, moments, music, names, narration, table


class GatorHost(Host[State]):
    """Asks for the aim and the hops, and plays for the computer."""

    def __init__(self, live: LiveMatch[State], asker: Asker) -> None:
        super().__init__(live, asker)
        self.seating, self._asides, self._slide = (
            teams.TeamSeating(self.match),
            Asides(live, asker),
            Slide(asker),
        )

    @classmethod
    def ask_options(cls, asker: Asker, options: Mapping[str, Any]) -> Talk[Mapping[str, Any]]:
        teller = asker.teller
        steps = set(teller.roster.steps)
        if "level" in options or teller.lacks("gator.bridge") or not steps <= {*cls.steps}:
            return options
        levels = LEVELS[1:] if steps == {OLDER} else LEVELS
        keys = [f"level {level}" for level in levels]
        refusal = teller.option("too many", then=partial(teller.say, "refused.level"))
        question = Question("level", [teller.option(key) for key in keys], extras=[refusal])
        return {**options, "level": levels[keys.index((yield from asker.ask(question)))]}

    @classmethod
    def options_for(cls, steps: Sequence[str]) -> Mapping[str, Any]:
        return {"level": 2, "strength": "clever"} if set(steps) == {OLDER} else {"level": 1}

    def setup_for(self, steps: Sequence[str]) -> Setup | None:
        level, usual = (self.options_for(of)["level"] for of in (steps, self.teller.roster.steps))
        # They may be at a level that is further that way already.
        if (level - usual) * (level - self.match.state.level) <= 0:
            return None
        # She has come to a harder step through the computer's strengths, and keeps the one that she has.
        return {**self.seating.carried_over(), "level": level}

    def change(self, step: str, *, up: bool) -> Change | None:
        return fairness.change(self.teller, self.seating, step, up=up)

    @classmethod
    def differences(cls, setup: Setup, options: Mapping[str, Any], lexicon: Lexicon) -> Sequence[Line]:
        lines = []
        if (level := options.get("level", setup["level"])) != setup["level"]:
            saved, wanted = (lexicon.said_as(f"level {number}")[0] for number in (setup["level"], level))
            lines.append(line("differs.level", saved=saved, wanted=wanted))
        if (strength := options.get("strength", setup["strength"])) != setup["strength"]:
            lines.append(line("differs.strength", saved=setup["strength"], wanted=strength))
        return lines

    def start_fields(self) -> Mapping[str, Any]:
        return self._asides.spoken_names()

    def tell_seating(self) -> None:
        self.teller.add(Renamed(more=self.start_fields()))
        self.teller.tell([self._asides.sides()])

    def teach_newcomer(self) -> None:
        self._teach_goal()

    def _teach_goal(self) -> bool:
        hers, *others = self.seating.childrens_sides
        team = line("team.any") if others else names.side(hers)
        return self.teller.teach("gator.bridge", team=team, count=rules.TO_WIN[self.match.state.level])

    def welcome(self) -> None:
        """A first game must start quickly, so it has no quest."""
        teller, level, (hers, *others) = self.teller, self.match.state.level, self.seating.childrens_sides
        teller.sound("jungle")
        if not (is_first := self._teach_goal()):
            begin_quest(teller, self.match)
            teller.say("welcome", level=teller.option(f"level {level}").label, count=rules.TO_WIN[level])
        # In teams, each child hears her side when she is asked.
        if not any(self.seating.score) and len(self.match.players) == len(SIDES) and (others or not is_first):
            teller.tell([self._asides.sides()])
        if self.match.table:
            teller.say("lay out", count=rules.MOVERS[level])
        elif not (is_first or teller.is_brief or teller.teach("gator.rename", side=names.side(hers))):
            teller.sound("gator")
            teller.say("gator.hello")

    def music(self) -> Music:
        return music.music(self.match.state)

    def asides(self) -> Sequence[Option]:
        return [*self._asides(), *fairness.requests(self.asker, self.seating, self.reseat)]

    def step(self) -> Talk[None]:
        state = self.match.state
        if self.match.table and not state.left:
            self._tell_lead()
            if state.turn in self.seating.childrens_sides:
                yield from rolling.practise(self.asker, self.match)
            flips = yield from reporting.ask(self.asker, state, self.live.player)
            table.tell_roll(self.teller, self._flip({"flip": flips}, chosen=True))
        elif state.turn not in self.seating.childrens_sides:
            self._play_computer()
        elif self.teller.settings[STEP] == CAUSE and not self.match.table:
            yield from self._first_step()
        elif not state.left:
            yield from self._roll()
        elif unasked := hops.unasked(state):
            self._tell_number(is_asked=False)
            self._hop_for_child(unasked, chosen=False)
        else:
            self._tell_number(is_asked=True)
            self._tell_lead()
            actions = yield from splitting.ask(
                self.asker,
                state,
                self.prompting.begin_choice(),
                has_hopped="hop" in self.match.moves[-1].action,
            )
            self._hop_for_child(actions, chosen=True)

    def _first_step(self) -> Talk[None]:
        """Any answer rolls, and the game aims and hops for her."""
        match, state = self.match, self.match.state
        if state.left:
            self._hop_for_child(hops.unasked(state) or hops.best_dash(state), chosen=False)
            return
        chat.close(match)
        if not (yield from rolling.practise(self.asker, match)):
            yield from any_answer(self.asker, "any roll")
        target = aims.best(aims.offer(state)).plank
        self._note_aim(0)
        happenings = self._flip(self._wobbled(target), chosen=True, target=target)
        narration.tell_roll(self.teller, state, target, happenings, timed=False)

    def _note_aim(self, plank: int) -> None:
        self.match.begin_prompt(history.AIM, str(plank), self.match.players[self.seating.turn], "given")

    def _wobbled(self, target: int) -> Action:
        return self.match.draw("wobble", target, self.teller.settings[STEADY])

    def _roll(self) -> Talk[None]:
        state, teller, kept = self.match.state, self.teller, self.match.kept.get(str(self.match.turns))
        if isinstance(kept, list):
            teller.say("rolled already", player=self.live.player)
            happenings = self._flip({"flip": kept})
            narration.tell_roll(teller, state, next(iter(kept), rules.SAFE), happenings, timed=True)
            return
        self._tell_lead()
        is_told = teller.reply.has_moved and len(self.seating.childrens_sides) > 1
        last = history.last_turn(self.match) if is_told else None
        offered = aiming.prepare(teller, state, self._addressed, last, self.prompting.begin_choice())
        key = yield from self._chat(offered.question)
        roll = yield from rolling.ask(self.asker, self.match, offered, None if kept else self._slide, key)
        self._play_roll(roll, offered)

    def _play_roll(self, roll: rolling.Roll, offered: aiming.Aiming) -> None:
        state, teller, go_back = self.match.state, self.teller, self.live.way_back()

        def take_back_press(command: Input) -> Talk[None]:
            go_back()
            teller.roster.turn_to(self.match.players[self.seating.turn])
            teller.music(self.music())
            again = rolling.slide_again(self.asker, self.match, offered, self._slide, roll, command)
            self._play_roll((yield from again), offered)

        teller.memory.take_back_press = take_back_press
        is_timed = roll.flips is not None
        self.match.keep_luck(roll.flips if is_timed else WOBBLED)
        if roll.flips == [roll.target]:
            teller.embellish("slide.hit")
        action = {"flip": roll.flips} if is_timed else self._wobbled(roll.target)
        self._note_aim(roll.target)
        happenings = self._flip(action, chosen=True, target=None if is_timed else roll.target)
        narration.tell_roll(teller, state, roll.target, happenings, timed=is_timed)
        if roll.homeward is not None and (run := hops.way_home(self.match.state, roll.homeward)):
            self._hop_for_child(run, chosen=False)

    def _chat(self, aim: Question) -> Talk[str | None]:
        """Gives her aim, if she has answered with that."""
        match, child = self.match, self.match.players[self.seating.turn]
        if not match.open_prompt(chat.KIND) and chatting.is_due(self.teller, match, child):
            chat.begin(self.teller, match, child)
        if not match.open_prompt(chat.KIND):
            return None
        return (yield from chat.ask(self.asker, match, chatting.coming(aim)))

    def undone(self, move: Move, was: State) -> Sequence[Line]:
        state, side = self.match.state, self.match.state.turn
        moved = [m for m, at in enumerate(state.movers(side)) if at != was.movers(side)[m]]
        back = [
            line("returned", who=names.who(side, mover), spot=describe.spot(side, state.movers(side)[mover]))
            for mover in moved
            if "hop" in move.action and not self.match.table
        ]
        return [line(f"undone.{next(iter(move.action))}", whose=self.whose(move)), *back[:2]]

    def _play_computer(self) -> None:
        """Its whole turn. That is told at once, except at a real table."""
        match, before, strength = self.match, self.match.state, self.match.setup["strength"]
        last, luck = history.last_turn(match), match.luck("computer")
        happenings: list[object] = []
        if not before.left:
            target = opponent.choose_aim(before, strength, luck)
            happenings += self._flip(match.draw("wobble", target), target=target)
        while match.state.left:
            happenings += self._hop(opponent.choose_hops(match.state, strength, luck), in_full=False)
        if match.table:
            narration.tell_arrivals(self.teller, before.turn, happenings, match.state)
            return
        narration.tell_computer(self.teller, before, happenings)
        for flipped in history.of_kind(rules.Flipped, happenings):
            if last and last.before.turns >= match.seated_at and moments.dodged(last, flipped.plank):
                player = teams.roller(self.seating.sides, last.before)
                narration.remark(self.teller, "dodged", player=player, speaker=last.side)

    def _flip(self, action: Action, *, chosen: bool = False, target: int | None = None) -> Sequence[object]:
        happenings = self.live.play(action, chosen=chosen)
        audio.sound_roll(self.teller, target, happenings)
        return happenings

    def _hop(self, actions: Sequence[Action], *, in_full: bool, chosen: bool = False) -> list[object]:
        happenings: list[object] = []
        for index, action in enumerate(actions):
            happened = self.live.play(action, chosen=chosen and not index)
            audio.sound_hop(self.teller, happened, in_full=in_full)
            if self.match.table:
                table.tell_hop(self.teller, happened)
            happenings += happened
        return happenings

    def _hop_for_child(self, actions: Sequence[Action], *, chosen: bool) -> None:
        before, player = self.match.state, self.live.player
        happenings = self._hop(actions, in_full=before.level > 1, chosen=chosen)
        if self.match.table:
            narration.tell_arrivals(self.teller, before.turn, happenings, self.match.state)
        else:
            narration.tell_hops(self.teller, player, before, happenings, self.match.state)

    def _tell_number(self, *, is_asked: bool) -> None:
        """The hops that she has to share out. After "go back" or a resume, the question has a reminder."""
        state = self.match.state
        if state.level > 1 and self.teller.reply.has_moved:
            if "flip" in self.match.moves[-1].action:
                self.teller.say("hops.won", hops=names.hops(state.left))
            elif is_asked and "hop" in self.match.moves[-1].action:
                self.teller.say("hops.more", count=state.left)

    def _tell_lead(self) -> None:
        """Who is ahead, where that has changed since the last question."""
        asked_at = [before for before, move in self.match.history() if move.chosen]
        before, state = asked_at[-1] if asked_at else self.match.rules.start, self.match.state
        if self.teller.reply.has_moved and rules.leader(before) != rules.leader(state):
            self.teller.tell([describe.lead(state, self.seating.sides)])

    def moments(self) -> Sequence[Moment]:
        return moments.moments(self.match)

    def finish(self) -> None:
        children = {side: self.seating.called(side) for side in self.seating.childrens_sides}
        ending.tell(self.teller, self.match, SIDES[self.seating.winner], children)

    def sequels(self) -> Mapping[str, Setup]:
        again = {**self.seating.carried_over(), "first": SIDES[1 - self.seating.winner]}
        level = self.match.state.level + 1
        return {YES: again} | ({"next level": {**again, "level": level}} if level in LEVELS else {})

    def _addressed(self, text: Slot) -> Slot:
        """A lone child needs no name. In teams, a child is reminded of her side."""
        count, side = len(self.teller.roster.present), names.side(self.match.state.turn)
        is_in_teams = count > len(self.seating.childrens_sides) == len(SIDES)
        key = "addressed.team" if is_in_teams else "addressed"
        return line(key, player=self.live.player, side=side, text=text) if count > 1 else text
