"""Children who play over several days, and keep their own diary of what they did.

The diary is written from what they answer and hear. It reads nothing that the game counts or stores.
"""

import random
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date, timedelta
from secrets import token_hex

from lab.playing import GAMES, MERMAID, SETTINGS, lexicons, model
from voicegame.dialogue.directed import DirectedDialogue
from voicegame.dialogue.types.cues import Say, Told
from voicegame.dialogue.types.events import Ended, Moved, TakenBack
from voicegame.dialogue.types.inputs import Picked, Silence, Typed
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.types.writes import StoreChild, StoreNewChild
from voicegame.engine.profile import Profile
from voicegame.session.parent.report.content import make_report
from voicegame.session.parent.report.period import Period
from voicegame.storage import play_log
from voicegame.storage.home import Home

MONDAY = date(2026, 3, 2)


@dataclass
class Deed:
    """A move, or an answer at counting, which "go back" takes back with the move before it."""

    child: str
    day: date
    is_move: bool
    # Empty where she had no choice.
    help: str = ""
    waited: float | None = None
    counting: str = ""
    is_right: bool = False

    @property
    def is_choice(self):
        return bool(self.help)


class Classroom:
    def __init__(self, folder, monkeypatch, seed=1):
        self.folder, self.day, self.rng, self.seed = folder, MONDAY, random.Random(seed), seed
        monkeypatch.setattr(play_log, "today", lambda: self.day)
        # By match: its deeds that stand, and the day and the winner of its end.
        self.deeds, self.ends = defaultdict(list), {}
        self.prompts = {}
        # By child and day.
        self.seconds, self.tries = Counter(), defaultdict(Counter)
        self.sittings, self.matches = defaultdict(set), defaultdict(dict)

    def next_day(self, days=1):
        self.day += timedelta(days)

    def set_up(self, name, **settings):
        self.prompts[name] = settings.get("prompts", self.prompts.get(name))
        with closing(Home(self.folder, GAMES, print)) as home:
            assert not home.writer.write([StoreNewChild(Profile(name)), StoreChild(name, settings)])

    def sit(self, game, *players, new=False, flags=None, **options):
        self.seed += 1
        return Sitting(self, PlayOptions(game, players, new=new, options=options), flags)

    def report(self, name, first=MONDAY, last=None):
        with closing(Home(self.folder, GAMES, print)) as home:
            return make_report(home, lexicons(), home.children.find(name), Period(first, last or self.day))

    def deeds_of(self, name, day=None):
        deeds = (deed for deeds in self.deeds.values() for deed in deeds)
        return [deed for deed in deeds if deed.child == name and day in (None, deed.day)]


class Sitting:
    """One run of the program: the real dialogue and the real files, on a clock that the children drive."""

    def __init__(self, room, options, flags):
        self.room, self.now, self._deed, self._had_help = room, 0.0, None, False
        self._number = room.seed
        self.home = home = Home(room.folder, GAMES, print)
        roster = Roster(SETTINGS, home.writer.children(), home.defaults, flags, home.children.is_taken)
        self.dialogue = DirectedDialogue(
            GAMES, lexicons(), roster, 100 * room.seed, home.saves, model(), home.children.heard, token_hex(6)
        )
        self.take(self.dialogue.begin(options, forever=True))
        if not self.match:
            self.say("yes")
        assert self.match

    @property
    def match(self):
        return self.dialogue.driver and self.dialogue.driver.match

    def take(self, reply):
        told = [cue.write for cue in reply.cues if isinstance(cue, Told)]
        self.reply, self.waiting = reply, reply.waiting
        self.failure = self.home.writer.write([*reply.writes, *told])

    def kill(self):
        """The system frees its locks, and nothing more is written."""
        self.home.saves.close()

    def keep_silent(self, seconds):
        self.now += seconds
        self.take(self.dialogue.answer(Silence(), self.now))

    def say(self, text, after=None):
        self.give(Typed(text), after)

    def give(self, given, after=None, *, by_parent=False):
        """`after` seconds, of which the last few were her time to answer."""
        room, asked, match = self.room, self.waiting, self.match
        waited = room.rng.randint(5, 60) / 10
        after = waited + room.rng.randint(3, 12) if after is None else after
        self.now += after
        for name in self.dialogue.roster.names if match else ():
            room.seconds[name, room.day] += 0 if asked.resting else after
            room.sittings[name, room.day].add(self._number)
            if not match.winner:
                room.matches[name, room.day][match.id] = match.game
        if asked.kind == "move" and not self._deed:
            is_choice = len(asked.question.options) > 1
            self._deed = Deed(asked.player, room.day, True, self._prompt(asked) if is_choice else "", waited)
        if by_parent:
            self._deed.help, self._deed.waited = "helped", None
        self.take(self.dialogue.answer(given, self.now, by_parent=by_parent, waited=waited))
        if match:
            self._note_move(match.id)

    def _prompt(self, asked):
        """By what a grown-up has set for her. A wand and a warning are always told."""
        level = self.room.prompts.get(asked.player)
        heard = [cue.key for cue in self.reply.cues if isinstance(cue, Say)]
        if asked.question.key == "swim" and level == "best" and "could.bump" in heard:
            is_named = any(key.startswith("could.") and key != "could.bump" for key in heard)
            return "with_best" if is_named else "with_stakes"
        if self.match.game == MERMAID and asked.question.key != "swim" and level == "none":
            return "with_stakes"
        return {"best": "with_best", "stakes": "with_stakes", "none": "alone", None: "unknown"}[level]

    def _note_move(self, match):
        deeds, events = self.room.deeds[match], self.reply.events
        if TakenBack in events:
            self.room.ends.pop(match, None)
            while not (undone := deeds.pop()).is_move:
                pass
            self._deed, self._had_help = None, undone.help == "helped"
        elif Moved in events and self._deed:
            # Her magic words come between her aim and its move, and so can midnight.
            self._deed.day = self.room.day
            deeds.append(
                replace(self._deed, help="helped") if self._deed.help and self._had_help else self._deed
            )
            self._deed, self._had_help = None, False
        for cue in self.reply.cues:
            if isinstance(cue, Ended):
                self.room.ends[match] = self.room.day, cue.fields["winner"]

    def answer(self, *, hint=0.0, parent=0.0):
        """Any of the options. With these chances she first asks for a hint, or a grown-up taps for her."""
        room, rng, asked, match = self.room, self.room.rng, self.waiting, self.match
        options, key = asked.question.options, asked.question.key
        is_choice = asked.kind == "move" and len(options) > 1
        if is_choice and rng.random() < hint:
            self._had_help = True
            self.say("give me a hint")
        if key.startswith("magic word"):
            room.tries[asked.player, room.day][options[0].label] += 1
            self.say(options[0].label)
        elif key == "count":
            picked = rng.choice(options[:2])
            deed = Deed(asked.player, room.day, False, counting=match.open_prompt().about)
            self.give(Picked(picked.key))
            deed.is_right = any(
                isinstance(c, Say) and c.key.startswith("count.right") for c in self.reply.cues
            )
            room.deeds[match.id].append(deed)
        else:
            picked = {"try slide": "no", "risk": "yes"}.get(key) or rng.choice(options).key
            self.give(Picked(picked), by_parent=is_choice and rng.random() < parent)

    def play(self, answers=10_000, **chances):
        """Until the game ends, or for so many answers and on to the next move."""
        while not self.match.winner and (answers > 0 or self.waiting.kind != "move"):
            self.answer(**chances)
            answers -= 1
        return self

    def go_back(self):
        self.say("go back")
        if TakenBack not in self.reply.events:
            self.say("yes")
        assert TakenBack in self.reply.events
