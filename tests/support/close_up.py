"""The close-up of a dialogue in this process, and a child's hand on a real browser's screen."""

import re

from lab.playing import SETTINGS
from voicegame.session.parent.page import Page


def figures_in(svg):
    return re.findall(r'data-figure="([^"]*)"', svg)


class Watched:
    """Passes each reply through the page, as the session does."""

    def __init__(self, playing):
        self.playing, self.views = playing, []
        self.page = Page(SETTINGS, self.views.append)
        self.follow()

    def follow(self):
        """Gives the close-up after each cue of the latest reply."""
        self.page.begin(self.playing.reply, self.playing.dialogue.snapshot(), answered=True)
        shown = []
        for cue in self.playing.reply.cues:
            self.page.show(cue)
            self.page.refresh(announced=True)
            shown.append(self.now)
        return shown

    def say(self, text):
        self.playing.say(text)
        return self.follow()

    @property
    def now(self):
        return self.views[-1].close_up

    @property
    def scene(self):
        return figures_in(self.now.scene)


class Hand:
    """Real touch events. A place is a selector, whose middle is touched, or a point."""

    def __init__(self, page):
        self._page, self._browser, self._down = page, page.context.new_cdp_session(page), {}

    def down(self, place, finger=0, kind="touchStart"):
        if isinstance(place, str):
            box = self._page.locator(place).bounding_box()
            place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._down[finger] = {"id": finger, "x": place[0], "y": place[1]}
        self._send(kind, self._down.values())

    def move(self, place, finger=0):
        self.down(place, finger, "touchMove")

    def up(self, finger=0):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, place, finger=0):
        self.down(place, finger)
        self.up(finger)

    def _send(self, kind, points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
