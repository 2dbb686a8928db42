"""Whole games of the real program, played from the parent's page in Chromium."""

from contextlib import contextmanager
from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, ODD, button, chromium, opened, violations
from lab.program import TYPED, Program

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


class Parent:
    """Acts on the page, and learns what came of it from the program's events."""

    def __init__(self, program, page):
        self.program, self.page = program, page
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
        button(self.page, name).click()
        self.await_question()

    def tap(self, index):
        self.page.locator("#options button").nth(index).click()
        self.await_question()

    def type(self, text):
        self.page.locator("#typed").fill(text)
        self.page.keyboard.press("Enter")
        self.await_question()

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
def playing(browser, *arguments, **look):
    with Program(*arguments, "--new", "--seed", 1, "--parent", *TYPED) as program:
        # Wherever the game says that its page is, the test stays on this computer.
        url = urlsplit(program.wait_for("page")["url"])
        with opened(browser, f"http://127.0.0.1:{url.port}{url.path}", **look) as page:
            yield Parent(program, page)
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
        browser, "greedy-gator", "--level", 2, "--players", "Mia,computer", viewport=DESKTOP
    ) as parent:
        parent.play_to_the_end()
        assert parent.state[parent.program.named("end")[0]["winner"]].count(8) == 2


def test_the_controls_reach_the_game(browser):
    with playing(browser, "mermaid-island", "--board", "lagoon", "--players", "Mia") as parent:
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
        parent.press("Read it myself")
        expect(page.locator("#stage")).to_have_text("Read aloud")
        parent.press("Let the game read")
        expect(page.locator("#stage")).to_have_text("The game says")
        page.get_by_text("Settings", exact=True).click()
        page.locator("[name=narration]").select_option("brief")
        parent.await_question()
        parent.reload()
        expect(page.locator("[name=narration]")).to_have_value("brief")


def test_a_tap_on_an_answered_question_is_ignored(browser):
    with playing(browser, "mermaid-island", "--players", "Mia") as parent:
        late = {"type": "typed", "question": int(parent.question), "text": "late"}
        parent.tap(0)
        timely = {"type": "typed", "question": int(parent.question), "text": "timely"}
        parent.page.evaluate(
            """messages => {
                const socket = new WebSocket(location.href.replace('http', 'ws') + 'socket');
                socket.onopen = () => messages.forEach(message => socket.send(JSON.stringify(message)));
            }""",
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
