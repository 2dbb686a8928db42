"""Somebody in the virtual room who answers the real program aloud."""

import itertools
import re
from collections import defaultdict

from lab.clips import clips
from lab.voices import spoken

# Brisk, so that a game in real time is short.
BRISK = ("--new", "--speed", "1.75", "--narration", "brief")
# Words that real people were recorded saying, and that pick these options too.
_RECORDED = {"bubbles": "one", "daisy": "two", "coco": "three", "spin": "yes", "snack time": "one"}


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

    def sound_of(self, text):
        word = _RECORDED.get(text, text)
        takes = clips("child-word", word) or clips("adult-word", word)
        if not takes:
            return spoken(text, raised=(1.2, 1.1, 1.0)[next(self._turns[text]) % 3])
        take = takes[next(self._turns[word]) * 7 % len(takes)]
        self.groups.add(take.group)
        return take.samples()

    def say(self, sound, timeout=4):
        """Gives the `heard` event, or None if the game took no notice."""
        self.room.speak(self.sound_of(sound) if isinstance(sound, str) else sound)
        return self.program.poll("heard", timeout=timeout)

    def answer(self, text):
        """Gives the next `ask` or `end`."""
        for _ in range(5):
            if self.say(text):
                return self.program.wait_for("ask", "end")
        raise AssertionError(f"{text!r} was never heard. The program wrote:\n{self.program.stderr[-2000:]}")

    def play_to_the_end(self, event, before_each=lambda: None):
        """Picks the first option at every question, from this `ask` on. She plays alone."""
        for _ in range(300):
            if event["event"] == "end":
                return event
            before_each()
            event = self.answer("no" if is_anyone_else(self.program) else event["options"][0]["say"])
        raise AssertionError("the game is stuck")
