"""A grown-up keeps the real program in step with the table, from its page in Chromium."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from lab.browser import PHONE, button
from lab.program import TYPED
from tests.support.devices import Pointer, on_each_device
from tests.support.screens import served

pytestmark = pytest.mark.slow


class Parent:
    """Acts on the page, and learns what came of it from the program's events."""

    def __init__(self, program, page, device):
        self.program, self.page, self.device = program, page, device
        self.asked = program.wait_for("ask")

    @property
    def state(self):
        return next(event["state"] for event in reversed(self.program.events) if "state" in event)

    def answer(self, label):
        """Its name is its label, and then its note."""
        answers = self.page.get_by_role("group", name="Answers")
        return answers.get_by_role("button", name=re.compile(rf"^{label}\b", re.IGNORECASE))

    def press(self, control):
        self.device.press(control)
        self.asked = self.program.wait_for("ask")
        for option in self.asked["options"]:
            expect(self.answer(option["say"])).to_be_enabled()

    def tap(self, *labels):
        for label in labels:
            self.press(self.answer(label))

    def command(self, name):
        self.press(button(self.page, name))

    def correct(self, values):
        submit = button(self.page, "Use this position")
        if not submit.is_visible():
            self.device.press(self.page.get_by_text("Correct the position", exact=True).first)
        for name, label in values.items():
            self.device.choose(self.page.get_by_role("combobox", name=name, exact=True), label)
        self.press(submit)

    def expect_told(self, text):
        expect(self.page.get_by_text(text).first).to_be_attached()


@contextmanager
def playing(browser, *arguments, device=None):
    device = device or Pointer(PHONE)
    with served(browser, device.viewport, *arguments, "--new", "--parent", "--no-chat", *TYPED) as (
        program,
        page,
    ):
        yield Parent(program, page, device)


@on_each_device
def test_a_correction_does_not_play_the_spin_again_and_is_read_back_in_numbers(browser, device):
    with playing(
        browser, "mermaid-island", "--board", "classic", "--table", "--players", "Leo,Mia", device=device
    ) as parent:
        parent.correct({"Bubbles": "5", "Wands that the team holds": "1", "The wand on 2": "is gone"})
        parent.tap("the witch")
        expect(parent.answer("no")).to_contain_text("Bubbles back to Start")
        parent.correct({"The witch": "5", "Bubbles": "Start", "Whose turn": "Mia"})
        assert (parent.state["witch"], parent.asked["player"]) == (5, "Mia")
        parent.expect_told("The witch is on number 5.")


def test_the_form_names_a_child_and_the_teams_keep_their_order(browser):
    with playing(browser, "greedy-gator", "--table", "--players", "Mia,Leo,Ava,Sam") as parent:
        parent.tap("missed", "missed")
        parent.correct({"Whose turn": "Sam, for the parrots"})
        for name in ("Sam", "Mia", "Leo", "Ava"):
            assert parent.asked["player"] == name
            parent.tap("missed")


def test_undo_takes_back_half_a_report_and_a_hint_names_its_button(browser):
    with playing(browser, "greedy-gator", "--table", "--players", "Mia,Leo") as parent:
        parent.tap("missed", "two planks", "orange two")
        parent.command("Undo")
        assert parent.asked["player"] == "Leo" and not parent.program.named("undo")
        parent.command("Hint")
        hint = next(said["text"] for said in parent.program.named("say") if "I'd aim at" in said["text"])
        moves = len(parent.program.named("move"))
        parent.tap(re.search(r"aim at (.+?)\.", hint)[1])
        flipped, *hops = (move["action"] for move in parent.program.named("move")[moves:])
        assert flipped == {"flip": [parent.program.named("hint")[-1]["plank"]]}
        assert (
            len(hops) == sum("the parrot from" in said["text"] for said in parent.program.named("say")) == 3
        )


def test_each_of_the_mermaids_on_a_space_has_a_button(browser):
    with playing(browser, "mermaid-island", "--board", "classic", "--table", "--players", "Mia") as parent:
        parent.tap("one", "Daisy", "two", "Coco")
        assert parent.state["mermaids"] == [0, 1, 2]


def test_the_slide_waits_for_a_pause_and_for_free_talk_and_keeps_her_aim(browser):
    arguments = ("greedy-gator", "--players", "Mia,computer", "--aim", "timing", "--narrator", "parent")
    with playing(browser, *arguments) as parent:
        program, page = parent.program, parent.page
        parent.tap("a big jump")
        parent.command("Pause")
        assert program.named("rest")[-1]["reason"] == "pause"
        parent.command("Play")
        assert parent.asked["options"] == [{"say": "now"}]
        button(page, "Talk freely").click()
        # The slide runs out, and is not held against her.
        while program.poll("sound", timeout=4):
            pass
        parent.press(button(page, "Play on"))
        assert parent.asked["options"] == [{"say": "now"}] and not program.named("move")
        assert not any("slid " in said["text"] for said in program.named("say"))
