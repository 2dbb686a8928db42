"""The views that the page gets of a dialogue in this process."""

from random import Random

from lab.playing import SETTINGS
from voicegame.dialogue.turns.play_time import is_answer
from voicegame.dialogue.types.inputs import Adjust, Fault, Picked
from voicegame.session.parent.page import Page


class Watching:
    """Passes each reply through the page, as the session does. `views` has one after each cue."""

    def __init__(self, playing):
        self.playing, self.views = playing, []
        self._page = Page(SETTINGS, self.views.append)
        self.follow(playing.reply)

    @property
    def view(self):
        return self.views[-1]

    def follow(self, reply, *, answered=True):
        self._page.begin(reply, self.playing.dialogue.snapshot(), answered=answered)
        cues = reply.cues
        for index, cue in enumerate(cues):
            self._page.show(cue)
            self._page.refresh(announced=not any(hasattr(later, "state") for later in cues[index + 1 :]))
        self._page.refresh(announced=True)
        return self.view

    def give(self, given):
        answered = is_answer(given) or isinstance(given, Adjust)
        return self.follow(self.playing.give(given).reply, answered=answered)

    def tap(self, *keys):
        return [self.give(Picked(key)) for key in keys][-1]

    def say(self, *texts):
        return [self.follow(self.playing.say(text).reply) for text in texts][-1]

    def play_out(self, seed, *, with_asides=False):
        """The view at each question of a whole game. An aside comes at every third."""
        rng, asked = Random(seed), [self.view]
        asides = [[Picked("hint")], [Picked("pause"), Picked("lets play")], [Fault("mic-silent")]]
        while not self.view.over:
            if with_asides and rng.random() < 1 / 3:
                asked += map(self.give, rng.choice(asides))
            # Nothing keeps time here, so the slide is left alone.
            is_slide = self.playing.question == "try slide"
            asked.append(self.tap("no" if is_slide else rng.choice(self.view.options).key))
        return asked
