"""A child in the virtual room and a parent at the page, at the same time."""

import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import button, chromium, opened
from lab.child import Child
from lab.program import Program
from lab.voices import joined, spoken

pytestmark = pytest.mark.slow


@contextmanager
def together(room, *flags):
    game = ("mermaid-island", "--board", "classic", "--players", "Mia", "--seed", 1, "--new", "--parent")
    with chromium() as browser, Program(*game, *flags, env=room.env) as program:
        url = urlsplit(program.wait_for("page")["url"])
        with opened(browser, f"http://127.0.0.1:{url.port}{url.path}") as page:
            program.wait_for("ask")
            yield program, page, Child(room, program)


def spins(program):
    return sum("spin" in move["action"] for move in program.named("move"))


def assert_it_moves(child, program, text):
    moves = len(program.named("move"))
    child.answer(text)
    assert len(program.named("move")) > moves, program.stderr[-2000:]


def test_a_child_speaks_while_the_parent_taps_undoes_and_pauses(room):
    hers = joined(0.1, spoken("spin the spinner, please"))
    with together(room, "--speed", 1.3) as (program, page, child):
        # She is in the middle of her "spin" when the parent taps it. That is one spin, not two.
        expect(page.get_by_role("group", name="Answers").get_by_role("button", name="spin")).to_be_enabled()
        speaking = threading.Thread(target=room.speak, args=[hers])
        speaking.start()
        page.get_by_role("group", name="Answers").get_by_role("button", name="spin").click()
        speaking.join()
        program.wait_for("move")
        asked = program.wait_for("ask")
        assert spins(program) == 1

        # Undo and Pause cut into the game's speech.
        page.locator("#options button").first.click()
        program.wait_for("say")
        button(page, "Undo").click()
        program.wait_for("undo")
        program.wait_for("say")
        button(page, "Pause").click()
        program.wait_for("rest")
        assert program.wait_for("ask")["options"] == [{"say": "let's play"}]
        moves = len(program.named("move"))
        heard = child.say("spin")
        # Her word may have been taken for a call to wake up.
        if not heard or heard["verdict"] != "accept":
            button(page, "Play").click()
        while program.wait_for("ask")["options"] != asked["options"]:
            pass
        assert len(program.named("move")) == moves
        assert_it_moves(child, program, asked["options"][0]["say"])


def test_a_parent_reads_the_page_aloud_and_improvises_before_the_child_answers(room):
    improvised = spoken("Ready, steady, go!", raised=1)
    with together(room, "--narrator", "parent") as (program, page, child):
        expect(page.get_by_role("group", name="Answers").get_by_role("button", name="spin")).to_be_enabled()
        script = [event["text"] for event in program.named("say")]
        expect(page.locator("#story")).to_contain_text(script[-1])
        room.speak(joined(*(part for text in script for part in (spoken(text, raised=1), 0.9))))
        button(page, "Talk freely").click()
        expect(page.locator("#listening")).not_to_be_empty()
        room.speak(joined(improvised, 1.0, child.sound_of("spin")))
        assert not program.poll("move", timeout=2) and not program.named("move")
        button(page, "Play on").click()
        expect(page.locator("#listening")).to_be_empty()
        assert_it_moves(child, program, "spin")
        assert spins(program) == 1
