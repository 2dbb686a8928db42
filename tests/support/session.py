"""The real session loop, player and dialogue on a clock that the test drives, with stand-ins for devices."""

import heapq
import itertools
from contextlib import suppress

from lab.language import RULES
from lab.playing import GAMES, Playing, lexicons, roster_of
from voicegame.asr.learned import Learned
from voicegame.asr.result import Utterance
from voicegame.audio.background import Background
from voicegame.audio.echo.path import EchoPath
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.types.cues import Event, Say
from voicegame.language.matching import match_text
from voicegame.session.clock import Clock
from voicegame.session.hearing.known_voices import KnownVoices
from voicegame.session.hearing.listening import SpeechInput
from voicegame.session.loop import Inbox, SessionLoop
from voicegame.session.output.sequencer import Sequencer

# Seconds that the stand-in narrator takes, and from the end of speech to its verdict.
LINE, EFFECT, WAIT = 2.0, 0.5, 0.6


class _TimeIsUp(Exception):
    pass


class DrivenClock(Clock):
    """Time jumps to the next thing that is due."""

    def __init__(self):
        self.time, self.limit, self._due, self._order = 0.0, 0.0, [], itertools.count()

    def now(self):
        return self.time

    def at(self, time, action):
        heapq.heappush(self._due, (time, next(self._order), action))

    def wait(self, inbox, seconds):
        until = self.time + seconds
        while inbox.empty() and self._due and self._due[0][0] <= until:
            self.time, _, action = heapq.heappop(self._due)
            action()
        if not inbox.empty():
            return inbox.get()
        self.time = until
        if until > self.limit:
            raise _TimeIsUp
        return None


class Devices:
    """Stands in for the narrator, the keyboard, the recogniser and the event stream."""

    def __init__(self, clock):
        self.clock, self.request, self.busy, self.heard_at = clock, None, False, 0.0
        self.interruptions, self.shown, self.in_talk = [], [], False
        self.background, self.echo_path = Background(), EchoPath()

    def say(self, text, done, who):
        self.clock.at(self.clock.time + LINE, done)

    def play(self, path, done, *, pan, pitch, beat):
        self.heard_at = self.clock.time
        self.clock.at(self.clock.time + (beat or EFFECT), done)

    def pause(self, seconds, done):
        self.clock.at(self.clock.time + seconds, done)

    def interrupt(self):
        self.interruptions.append(self.clock.time)

    def listen(self, request):
        self.request = request

    def show(self, cue):
        self.shown.append((self.clock.time, cue))

    def prepare(self, *_, **__):
        pass

    tune = hears_no_echo = taken = close = prepare


class Session:
    """Schedule what happens, then `run` once."""

    def __init__(self, wishes, *, seed=1, sounding=True, learned=None, **settings):
        self.clock, self.inbox = DrivenClock(), Inbox()
        self.devices = devices = Devices(self.clock)
        self.open_microphone = lambda: devices
        dialogue = Dialogue(GAMES, lexicons(), roster_of(**settings), seed, classify=Playing.classify)
        sequencer = Sequencer(devices if sounding else None, GAMES, devices, self.clock, self.inbox.put)
        self.known_voices = KnownVoices(lambda name: (learned or {}).get(name, Learned()))
        speech = SpeechInput(lambda: self.open_microphone(), RULES, self.known_voices)
        self._loop = SessionLoop(dialogue, self.inbox, self.clock, sequencer, devices, speech, None)
        self._first = dialogue.begin(wishes)

    def arrives(self, time, arrival):
        self.clock.at(time, lambda: self.inbox.put(arrival))
        return self

    def speaks(self, time, text, seconds=0.4, **evidence):
        """Judged against whatever is listened for when it ends, as the recogniser would."""

        def report():
            request = self.devices.request
            found = match_text(text, request.choices, RULES)
            self.inbox.put(Utterance(found, request, time, time + seconds, **evidence))

        self.clock.at(time + seconds + WAIT, report)
        return self

    def run(self, seconds):
        self.clock.limit = seconds
        with suppress(_TimeIsUp):
            self._loop.run(self._first)
        return self

    def times(self, name):
        """When each event of this name came, or each line with this key."""
        return [
            round(time, 2)
            for time, cue in self.devices.shown
            if (isinstance(cue, Event) and cue.name == name) or (isinstance(cue, Say) and cue.key == name)
        ]

    def fields(self, name):
        return [cue.fields for _, cue in self.devices.shown if isinstance(cue, Event) and cue.name == name]

    @property
    def lines(self):
        return [cue.key for _, cue in self.devices.shown if isinstance(cue, Say)]
