"""The slide: once she has named her aim, the gator goes along the planks, and she stops him at the bell."""

from collections import Counter
from collections.abc import Callable

from voicegame.game_api import (
    NO,
    YES,
    Asker,
    Heard,
    Input,
    Press,
    Profile,
    Question,
    Silence,
    Sound,
    Talk,
    Typed,
    change_setting,
    line,
    timed_answer,
)
from voicegame.games.gator.aim import timed_roll
from voicegame.games.gator.rules import ACROSS, START, Side, State, plank_of
from voicegame.games.gator.settings import AIM, REACTION, TICK
from voicegame.games.gator.story.audio import pan
from voicegame.games.gator.story.narration import has_room_to_teach, is_first_game

_OFFER, _LESSON = "gator.slide offer", "gator.slide"
# It is offered once: in her first game from her fourth roll, if there is room, or else at a second roll.
_FIRST_GAME_TURN, _LATER_TURN = 6, 2
# At a game's first slide, until she has once hit the bell.
_FIRST_TRIES = 3
# In a row: the hits after which a stop at the next plank counts, the hits that quicken the pace, and the
# misses after which the game offers to do without.
_PROVEN, _QUICKENS, _TOO_HARD = 2, 3, 3
# Seconds between notes, past which the pace is not changed for her.
_QUICKEST, _SLOWEST = 0.45, 1.3
# How far each measurement moves the estimate of her reaction: before her first hit, and after it.
_FIRST_WEIGHT, _WEIGHT = 0.7, 0.3
# In planks. A stop that is further from the bell may not be hers, and never counts.
_NEAR = 1.5
# Two notes on the bank give her the beat, and a major scale crosses the bridge.
_POSITIONS = range(START - 1, ACROSS)
_SEMITONES = (-13, -12, -10, -8, -7, -5, -3, -1, 0)
_SECONDS_AFTER = 1.0


class Slide:
    """A miss costs her nothing until she has shown that she can time it: the gator then rolls as usual.

    So at any skill she flips her plank at least as often as by name alone.
    """

    def __init__(self, asker: Asker) -> None:
        self._asker, self._teller = asker, asker.teller
        # By child: the rolls in a row at which she has hit, or below zero missed. A resumed game has none.
        self._runs = Counter[str]()
        # Those who are trying it for one roll, and those who have been asked whether to drop it.
        self._trying, self._asked = set[str](), set[str]()
        self._forget_stop: Callable[[], None] = lambda: None

    @property
    def is_on(self) -> bool:
        settings, child = self._teller.settings, self._teller.roster.current
        # A trial is over once she has a setting of her own.
        is_trying = bool(child and child.name in self._trying and AIM.name not in child.settings)
        return (settings[AIM] == "timing" or is_trying) and settings.answering.allows_timing

    def offer(self, state: State, aim: Question) -> Talk[str | None]:
        """Offers to try the slide or to drop it, when that is due. She may skip this with a key of `aim`."""
        teller, child = self._teller, self._teller.roster.current
        if not (child and teller.settings.answering.allows_timing):
            return None
        has_met_it = AIM.name in child.settings or not {_OFFER, _LESSON}.isdisjoint(child.taught)
        if self.is_on and self._runs[child.name] <= -_TOO_HARD and child.name not in self._asked:
            self._asked.add(child.name)
            if (answer := (yield from self._ask("end slide", "aim.words", child.name, aim))) == YES:
                change_setting(teller, AIM, "words")
        elif not (has_met_it or self.is_on or teller.is_brief) and self._is_time_to_offer(state):
            teller.say(f"lesson.{_OFFER}")
            teller.mark_taught(_OFFER, [child])
            if (answer := (yield from self._ask("try slide", "aim.timing", child.name, aim))) == YES:
                self._trying.add(child.name)
                teller.say("set.aim.timing")
        else:
            return None
        return None if answer in (YES, NO) else answer

    def run(
        self, side: Side, target: int, aim: Question, cut_in: Input | None = None
    ) -> Talk[list[int] | str | None]:
        """The planks that flip, or None for a roll by name, or the key of another answer to `aim`.

        After a pause or any other command it starts again, with the same target. `cut_in` is one that
        has come already.
        """
        while cut_in or self.is_on:
            stopped, cut_in = cut_in or (yield from self._slide(side, target, aim)), None
            if stopped is None or isinstance(stopped, list):
                return stopped
            if isinstance(stopped, Heard) and stopped.was_press:
                self._forget_stop()
            if key := (yield from self._asker.attend(stopped, aim)):
                if isinstance(stopped, Typed) and (child := self._teller.roster.current):
                    # An answer in place of a stop ends a trial, or a script's blind "yes" would trap it here.
                    self._trying.discard(child.name)
                return key
        return None

    def _slide(self, side: Side, target: int, aim: Question) -> Talk[list[int] | Input | None]:
        """As `run`, but it gives the input that has cut in."""
        teller, child = self._teller, self._teller.roster.current
        assert child
        is_learning, goal, run = _LESSON not in child.taught, plank_of(side, target), self._runs[child.name]
        flips: list[int] = []
        for tried in range(_FIRST_TRIES if is_learning and not run else 1):
            teller.say("slide.again" if tried else f"lesson.{_LESSON}" if is_learning else "slide.ready")
            tick, reaction = teller.settings[TICK], teller.settings[REACTION]
            notes, commands = self._notes(side, goal, tick), self._asker.commands(aim) if tried else ()
            given = yield from timed_answer(teller, notes, reaction + _SECONDS_AFTER, commands)
            if isinstance(given, Silence):
                teller.say("slide.none")
                continue
            if not isinstance(given, Press):
                return given
            self._note_before_stop()
            lag = given.after - _POSITIONS.index(goal) * tick
            # In planks. A stop that follows the bell sooner than she usually does is not early.
            error = (max(lag - reaction, 0) + min(lag - min(reaction, tick / 2), 0)) / tick
            if is_learning or abs(error) <= _NEAR:
                self._measure(lag, _FIRST_WEIGHT if is_learning else _WEIGHT)
            stopped_at = timed_roll(target + (error if side == "monkeys" else -error))
            if stopped_at == [target] or (stopped_at and run >= _PROVEN and abs(error) <= _NEAR):
                flips = stopped_at
                break
            teller.say("slide.early" if error < 0 else "slide.late")
        self._score(child, is_hit=flips == [target])
        if not flips:
            teller.say("slide.rolled")
        return flips or None

    def _note_before_stop(self) -> None:
        """A stop that turns out to be a command tells nothing about her timing."""
        roster = self._teller.roster
        earlier, runs, trying = roster.copy(), self._runs.copy(), set(self._trying)

        def forget() -> None:
            roster.go_back_to(earlier)
            self._runs, self._trying, self._forget_stop = runs, trying, lambda: None

        self._forget_stop = forget

    def _is_time_to_offer(self, state: State) -> bool:
        if is_first_game(self._teller):
            return state.turns >= _FIRST_GAME_TURN and has_room_to_teach(self._teller)
        return state.turns >= _LATER_TURN and not self._teller.reply.has_lesson

    def _ask(self, key: str, also: str, player: str, aim: Question) -> Talk[str]:
        teller = self._teller
        yes = teller.option(YES, phrases=teller.lexicon.said_as(YES) + teller.lexicon.said_as(also))
        extras = [*aim.options, *(option for option in aim.extras if not option.then)]
        slots = {"player": player}
        return self._asker.ask(Question(key, [yes, teller.option(NO)], slots, (), extras, NO, kind="other"))

    def _measure(self, lag: float, weight: float) -> None:
        """The session has already taken off the delays of the loudspeaker and the microphone."""
        least, *_, most = REACTION.stops
        if least - self._teller.settings[TICK] / 2 <= lag <= most:
            reaction = (1 - weight) * self._teller.settings[REACTION] + weight * lag
            self._teller.roster.change(REACTION, round(max(reaction, least), 2))

    def _score(self, child: Profile, *, is_hit: bool) -> None:
        teller, run, tick = self._teller, self._runs[child.name], self._teller.settings[TICK]
        self._runs[child.name] = run = max(run, 0) + 1 if is_hit else min(run, 0) - 1
        if is_hit:
            teller.mark_taught(_LESSON, [child])
        if is_hit and child.name in self._trying:
            teller.roster.change(AIM, "timing")
        self._trying.discard(child.name)
        if is_hit and not run % _QUICKENS and _QUICKEST < tick <= _SLOWEST:
            teller.roster.step(TICK, up=False)
        elif not is_hit and tick < _SLOWEST:
            teller.roster.step(TICK, up=True)

    def _notes(self, side: Side, goal: int, tick: float) -> list[Sound]:
        notes = []
        for position, semitones in zip(_POSITIONS, _SEMITONES, strict=True):
            name, pitch = ("tick-target", 1.0) if position == goal else ("tick", 2 ** (semitones / 12))
            place = pan(plank_of(side, max(position, START)))
            notes.append(Sound(name, self._teller.text(line(f"sound.{name}")), place, pitch, beat=tick))
        return notes
