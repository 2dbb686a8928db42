"""Somebody in the virtual room who answers the real program aloud."""

import itertools
import re
from collections import defaultdict

from lab.clips import clips
from lab.voices import spoken

# Brisk, so that a game in real time is short.
BRISK = ("--new", "--speed", "1.75", "--narration", "brief", "--no-vote")
# For a test of hearing alone, which need not sit through the narration.
UNSPOKEN = ("--voice", "none")
# Words that real people were recorded saying, and that pick these options too.
_RECORDED = {"bubbles": "one", "daisy": "two", "coco": "three", "spin": "yes", "snack time": "one"}
_TRIES = 5
# Seconds. Her first answer waits for the recogniser to load, and a repeat meanwhile would be a second answer.
_PATIENCE = 10


def is_anyone_else(program):
    """Whether the open question is "Is anyone else playing?"."""
    asked = [event["text"] for event in program.named("say") if len(event["text"].split()) > 1]
    return bool(re.search("any(one|body) else", asked[-1]))


class Child:
    """Uses a recording wherever there is one. Not understood, she says it again in another voice."""

    def __init__(self, room, program):
        self.room, self.program = room, program
        self.groups = set()
        self._turns = defaultdict(itertools.count)

    def sound_of(self, text, *, literally=False):
        word = text if literally else _RECORDED.get(text, text)
        takes = clips("child-word", word) or clips("adult-word", word)
        if not takes:
            return spoken(text, raised=(1.2, 1.1, 1.0)[next(self._turns[text]) % 3])
        take = takes[next(self._turns[word]) * 7 % len(takes)]
        self.groups.add(take.group)
        return take.samples()

    def say(self, sound, timeout=_PATIENCE):
        """Gives the `heard` event, or None if the game took no notice."""
        self.room.speak(self.sound_of(sound) if isinstance(sound, str) else sound)
        return self.program.poll("heard", timeout=timeout)

    def reply(self, text, *, literally=False):
        """Says it until the game takes notice. Gives the `heard` event, and the next `ask` or `end`."""
        for _ in range(_TRIES):
            if heard := self.say(self.sound_of(text, literally=literally)):
                return heard, self.program.wait_for("ask", "end")
        raise AssertionError(f"{text!r} was never heard. The program wrote:\n{self.program.stderr[-2000:]}")

    def answer(self, text):
        """Says it until the game takes it, and says no to a wrong guess. Gives the next `ask` or `end`."""
        question = event = self.program.named("ask")[-1]
        for _ in range(_TRIES):
            # Her "yes" for "spin" would mean something else at a check, or at the offer of a rest.
            heard, event = self.reply(text, literally=event["options"] != question["options"])
            # A character's question is not checked or asked a third time.
            if heard["verdict"] == "accept" or question["kind"] == "chat":
                return event
            if heard["verdict"] == "confirm" and heard["text"] not in (text, _RECORDED.get(text)):
                event = self.deny(event)
        raise AssertionError(f"{text!r} was never taken. The program wrote:\n{self.program.stderr[-2000:]}")

    def deny(self, check):
        """Answers the check of something that she did not say. Gives the next `ask`."""
        # A doubtful "no" is not checked: the question is put again.
        return check if self.program.named("heard")[-1]["text"] == "no" else self.answer("no")

    def play_to_the_end(self, event, before_each=lambda: None):
        """Picks the first option at every question, from this `ask` on. She plays alone."""
        for _ in range(300):
            if event["event"] == "end":
                return event
            text = "no" if is_anyone_else(self.program) else event["options"][0]["say"]
            before_each()
            event = self.answer(text)
        raise AssertionError("the game is stuck")
