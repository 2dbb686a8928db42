"""Whole games of the real program, played by touch in the close-up."""

import json
import random
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import opened, violations
from lab.program import TYPED, Program
from tests.end_to_end.test_third_game import GAME as FROG_RACE
from tests.end_to_end.test_third_game import project  # noqa: F401
from tests.support.close_up import Hand

pytestmark = pytest.mark.slow

TABLET = {"width": 1024, "height": 768}


class Child:
    def __init__(self, program, page):
        self.program, self.page, self.hand = program, page, Hand(page)
        self.question = "0"
        self.await_question()

    def await_question(self):
        self.asked = self.program.wait_for("ask")
        fresh = f'#options:not([data-question="0"], [data-question="{self.question}"])'
        self.question = self.page.locator(fresh).get_attribute("data-question")

    def touch(self, index):
        # Her pause between two answers need not take real time.
        self.page.clock.fast_forward(2000)
        self.hand.tap(f"#options .tile:nth-child({index + 1})")
        self.await_question()

    def play_to_the_end(self):
        """Gives the kinds of question that she has answered."""
        luck, kinds = random.Random(1), set()
        while not self.program.named("end"):
            kinds.add(self.asked["kind"])
            assert self.page.locator("#options .tile").count() == len(self.asked["options"])
            self.touch(luck.randrange(len(self.asked["options"])))
        return kinds


@contextmanager
def playing(browser, *arguments, **more):
    """She gets there by the link on the grown-up's screen."""
    with Program(*arguments, "--parent", "--new", "--seed", 1, **more) as program:
        # Wherever the game says that its page is, the test stays on this computer.
        url = urlsplit(program.wait_for("page")["url"])
        with opened(browser, f"http://127.0.0.1:{url.port}{url.path}", TABLET, has_touch=True) as page:
            page.get_by_role("navigation").get_by_role("link", name="Game").click()
            link = page.get_by_role("link", name="Close-up")
            expect(link).to_be_visible()
            page.clock.install()
            page.goto(link.evaluate("link => link.href"))
            yield Child(program, page)
        assert program.finish() == 0
        assert "Traceback" not in program.stderr


def test_mermaid_island_is_played_by_touch_and_recorded_as_her_own_choices(browser, home):
    with playing(browser, "mermaid-island", "--board", "lagoon", "--players", "Mia", *TYPED) as child:
        assert {"move", "chat"} <= child.play_to_the_end()
        child.page.clock.fast_forward(1000)
        expect(child.page.locator("#scene [data-figure=island]")).to_be_visible()
        child.page.wait_for_function("() => !document.getAnimations().length")
        assert violations(child.page) == []
    (record,) = (home / "players").glob("*.games.jsonl")
    counts = json.loads(record.read_text())
    # A grown-up's taps would all count as help.
    assert counts["choices"] > 0 and not counts.get("helped")


def test_greedy_gator_is_chosen_and_played_by_touch_behind_the_token(browser):
    with playing(browser, "--network", "--players", "Mia", *TYPED) as child:
        assert len(urlsplit(child.page.url).path) > len("/close-up") + 20
        root = child.page.url.rsplit("/", 2)[0]
        assert child.page.request.get(f"{root}/close-up").status == 403
        expect(child.page.locator("#scene [data-figure=calm]")).to_be_visible()
        while not child.program.named("start"):
            child.touch(len(child.asked["options"]) - 1)
        assert child.program.named("start")[0]["game"] == "greedy-gator"
        child.play_to_the_end()


def test_a_tremor_in_real_time_makes_one_move(browser):
    with playing(browser, "mermaid-island", "--players", "Mia", *TYPED) as child:
        child.page.wait_for_timeout(500)
        box = child.page.locator(".tile").bounding_box()
        for _ in range(4):
            child.hand.tap((box["x"] + box["width"] / 4, box["y"] + box["height"] / 2))
            child.page.wait_for_timeout(800)
        child.program.poll(timeout=1)
        assert [heard["text"] for heard in child.program.named("heard")] == ["spin"]


def test_the_mark_follows_a_scan_and_a_touch_still_answers(browser):
    switch = ("--input", "switch", "--voice", "none", "--pace", 1.5)
    with playing(browser, "greedy-gator", "--players", "Mia,Leo", *switch) as child:
        marked = child.page.locator("[aria-current=true]")
        for label in (*(option["say"] for option in child.asked["options"]), "something else"):
            expect(marked).to_have_text([label])
        child.hand.tap("#options .tile:first-child")
        assert "flip" in child.program.wait_for("move")["action"]


def test_a_game_that_draws_no_close_up_is_played_by_its_words(browser, project):  # noqa: F811
    with playing(browser, *FROG_RACE[:3], *TYPED, cwd=project) as child:
        expect(child.page.locator("#scene")).to_have_text("Mia")
        expect(child.page.locator(".word")).to_contain_text(["frog", "frog"])
        child.play_to_the_end()
