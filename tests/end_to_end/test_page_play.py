"""Whole games of the real program, played from the parent's page in Chromium."""

from contextlib import contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, ODD, PHONE, button, opened, violations
from lab.program import TYPED, Program
from tests.support.devices import Pointer, on_each_device
from tests.support.screens import ask_game

pytestmark = pytest.mark.slow

_PHONE = Pointer(PHONE)


class Parent:
    """Acts on the page, and learns what came of it from the program's events."""

    def __init__(self, program, page, device):
        self.program, self.page, self.device = program, page, device
        self.question, self.options = "0", []
        self.await_question()

    @property
    def state(self):
        return next(event["state"] for event in reversed(self.program.events) if "state" in event)

    def await_question(self):
        self.options = [option["say"] for option in self.program.wait_for("ask")["options"]]
        fresh = f'#play[data-question]:not([data-question="0"], [data-question="{self.question}"])'
        self.question = self.page.locator(fresh).get_attribute("data-question")

    def press(self, name):
        self.device.press(button(self.page, name))
        self.await_question()

    def tap(self, index):
        self.device.press(self.page.get_by_role("group", name="Answers").get_by_role("button").nth(index))
        self.await_question()

    def type(self, text):
        self.device.write(self.page.get_by_label("Type an answer"), text)
        self.page.keyboard.press("Enter")
        self.await_question()

    def unfold(self, name):
        self.device.press(self.page.get_by_text(name, exact=True))

    def choose(self, name, value):
        field = self.page.locator(f'#play-screen [name="{name}"]')
        self.device.choose(field, field.locator(f'[value="{value}"]').text_content())

    def reload(self):
        parts = self.page.locator("#players, #story, #options, #picture, #position")
        before = [part.inner_html() for part in parts.all()]
        self.page.reload()
        expect(self.page.locator("#play")).to_have_attribute("data-question", self.question)
        assert [part.inner_html() for part in parts.all()] == before

    def play_to_the_end(self):
        """Taps and types in turn, and reloads once."""
        for answer in count():
            if self.program.named("end"):
                break
            if answer % 3:
                self.tap(0)
            else:
                self.type(self.options[0])
            if answer == 5:
                self.reload()
                assert violations(self.page) == []
        assert answer > 6
        expect(self.page.locator("#stage")).to_have_text("Game over")


@contextmanager
def playing(browser, *arguments, device=_PHONE):
    with Program(*arguments, "--new", "--seed", 1, "--parent", *TYPED) as program:
        with opened(browser, program.wait_for("page")["url"], device.viewport) as page:
            yield Parent(program, page, device)
        assert program.finish() == 0
        assert "Traceback" not in program.stderr


def test_mermaid_island_is_played_to_the_end_on_a_phone(browser):
    with playing(browser, "mermaid-island", "--board", "lagoon", "--players", f"{ODD},Leo") as parent:
        page = parent.page
        expect(page.locator("#players li")).to_have_text([ODD, "Leo"])
        expect(page.locator("#story")).to_contain_text(ODD)
        assert page.locator("b:text-is('x')").count() == 0
        start = page.locator("#picture").inner_html()
        parent.play_to_the_end()
        assert page.locator("#picture").inner_html() != start
        assert max(parent.state["witch"], min(parent.state["mermaids"])) == 14


def test_greedy_gator_is_played_to_the_end_on_a_desktop(browser):
    with playing(
        browser, "greedy-gator", "--level", 2, "--players", "Mia,computer", device=Pointer(DESKTOP)
    ) as parent:
        parent.play_to_the_end()
        assert parent.state[parent.program.named("end")[0]["winner"]].count(8) == 2


@on_each_device
def test_the_controls_reach_the_game(browser, device):
    with playing(browser, "mermaid-island", "--board", "lagoon", "--players", "Mia", device=device) as parent:
        page, start = parent.page, parent.state
        while parent.state == start:
            parent.tap(0)
        parent.press("Hint")
        expect(page.locator("#hint")).not_to_be_empty()
        expect(page.get_by_text(page.locator("#hint").inner_text(), exact=True)).to_have_count(1)
        parent.press("Undo")
        assert parent.program.named("undo")[-1]["state"] == start
        parent.press("Pause")
        expect(page.locator("#stage")).to_have_text("Paused")
        parent.press("Play")
        device.press(button(page, "More"))
        expect(button(page, "Read it myself")).to_be_in_viewport()
        device.press(button(page, "Back to the game"))
        expect(page.locator("#options button").first).to_be_focused()
        expect(page.locator("#turn")).to_be_in_viewport()
        parent.press("Read it myself")
        expect(page.locator("#turn")).to_be_in_viewport()
        expect(page.locator("#stage")).to_have_text("Read aloud")
        parent.press("Let the game read")
        expect(page.locator("#stage")).to_have_text("The game says")
        parent.unfold("Settings")
        parent.choose("narration", "brief")
        parent.await_question()
        parent.reload()
        expect(page.locator("[name=narration]")).to_have_value("brief")


@pytest.mark.parametrize(
    ("players", "said", "change"),
    [
        ("Zelda", ["spin", "Zelda"], {"kind": "remove child"}),
        ("Zelda", ["spin", "stop", "yes"], {"kind": "remove child"}),
        ("Zelda,Leo", ["spin", "pause"], {"kind": "rename child", "to": "Zoe"}),
        ("Zelda,Leo", ["Zelda is leaving", "yes", "pause"], {"kind": "remove child"}),
    ],
    ids=["playing", "after goodbye", "renamed", "just left"],
)
def test_nothing_of_a_removed_child_stays_on_the_screen_or_in_the_view(browser, players, said, change):
    with playing(browser, "mermaid-island", "--players", players) as parent:
        page = parent.page
        for text in said:
            parent.type(text)
        if "stop" not in said:
            expect(page.locator("#play")).to_contain_text("Zelda")
        if said[0] == "spin" and "stop" not in said:
            page.get_by_label("Type an answer").fill("Zelda wa")
        assert ask_game(page, name="Zelda", **change)["refusal"] == ""
        expect(page.get_by_label("Type an answer")).to_have_value("")
        expect(page.locator("#play-screen")).not_to_contain_text("Zelda")
        views = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: views.append(frame)))
        page.reload()
        expect(page.locator("#stage")).not_to_have_text("Connecting")
        assert views and "Zelda" not in "".join(views)
        if players == "Zelda":
            expect(page.locator("#story p, #picture svg, #heard:not(:empty)")).to_have_count(0)


def test_a_tap_on_an_answered_question_is_ignored(browser):
    with playing(browser, "mermaid-island", "--players", "Mia") as parent:
        late = {"type": "typed", "question": int(parent.question), "text": "late"}
        parent.tap(0)
        timely = {"type": "typed", "question": int(parent.question), "text": "timely"}
        parent.page.evaluate(
            "async messages => messages.forEach((await import('./link.js')).send)",
            [late, timely],
        )
        assert parent.program.wait_for("heard")["text"] == "timely"


def test_a_position_that_has_drifted_is_corrected_in_table_mode(browser):
    with playing(browser, "mermaid-island", "--board", "lagoon", "--players", "Mia", "--table") as parent:
        page, start = parent.page, parent.state
        assert violations(page) == []
        page.get_by_label("Daisy", exact=True).select_option("3")
        parent.press("Use this position")
        expect(page.locator("#notice")).not_to_be_empty()  # The witch is there.
        assert parent.state == start
        page.locator("[name=witch]").select_option("8")
        parent.press("Use this position")
        assert parent.state == {**start, "mermaids": [0, 3, 0], "witch": 8}
        expect(page.locator("#notice")).to_be_empty()
        parent.type("I got a two")
        parent.type("Daisy")
        assert parent.state["mermaids"] == [0, 5, 0]
        expect(page.get_by_label("Daisy", exact=True)).to_have_value("5")


def test_the_page_for_phones_comes_with_a_word_on_the_firewall():
    with Program("--network", "--input", "keys", "--voice", "none") as program:
        port = program.wait_for("page")["url"].split(":")[2].split("/")[0]
        assert f"open TCP port {port} in the firewall" in program.stderr
