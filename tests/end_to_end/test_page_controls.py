"""The play screen as a parent really uses it, against the real program, on a phone and on a desktop."""

import pytest
from playwright.sync_api import expect

from lab.browser import button, violations
from tests.end_to_end.test_page_play import playing
from tests.support.devices import on_each_device

pytestmark = pytest.mark.slow

LAGOON = ("mermaid-island", "--board", "lagoon", "--players", "Mia")
CUT_OFF = """lists => lists.filter(list => {
    const pen = document.createElement('canvas').getContext('2d'), style = getComputedStyle(list);
    pen.font = style.font;
    const room = list.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 16;
    return [...list.options].some(option => pen.measureText(option.text).width > room);
}).map(list => list.name)"""
COVERED = """parts => parts.filter(part => {
    part.scrollIntoView();
    const { left, top } = part.getBoundingClientRect();
    return document.elementFromPoint(left + 20, top + 10) !== part;
}).map(part => part.id)"""


def reason_at(page, name):
    field = page.locator(f'#play-screen [name="{name}"]')
    expect(field).to_have_attribute("aria-invalid", "true")
    return page.locator(f"#{field.get_attribute('aria-describedby')}")


def hold_enter(parent, control):
    """The key goes on repeating after the game has replied."""
    control.focus()
    parent.page.keyboard.down("Enter")
    parent.await_question()
    for _ in range(8):
        parent.page.keyboard.down("Enter")
        parent.page.wait_for_timeout(40)
    parent.page.keyboard.up("Enter")
    parent.press("Repeat")


@on_each_device
def test_corrections_at_the_table(browser, device):
    with playing(browser, *LAGOON, "--table", device=device) as parent:
        page = parent.page
        parent.unfold("Correct the position")
        parent.choose("wands", "1")
        parent.press("Use this position")
        expect(reason_at(page, "wands")).to_contain_text("more wands than this board has")
        expect(reason_at(page, "wands")).to_be_in_viewport()
        assert page.locator("#corrections select, .problem").evaluate_all(COVERED) == []
        assert violations(page) == []

        parent.choose("wands", "0")
        parent.choose("daisy", "6")
        parent.press("Use this position")
        assert parent.state["wands"] == 1 and 6 not in parent.state["wands_on_board"]
        expect(page.locator("#story p").first).to_be_in_viewport()
        expect(page.locator("#play-screen .problem")).to_have_count(0)

        parent.type("I got a two")
        parent.choose("coco", "5")
        parent.press("Use this position")
        expect(page.locator("#status")).to_contain_text("two")
        parent.type("Coco")
        assert parent.state["mermaids"] == [0, 6, 7]


@on_each_device
def test_greedy_gator_at_the_table(browser, device):
    with playing(
        browser, "greedy-gator", "--level", 1, "--players", "Mia,Leo", "--table", device=device
    ) as parent:
        page = parent.page
        parent.unfold("Correct the position")
        assert page.locator("#corrections select").evaluate_all(CUT_OFF) == []
        for mover in ("monkeys 0", "monkeys 1"):
            parent.choose(mover, "2")
        parent.press("Use this position")
        expect(reason_at(page, "monkeys 0")).to_contain_text("same plank")

        parent.type("the monkeys' two")
        moved = [
            text for text in page.locator("#story p").all_inner_texts() if "Move" in text or "Put" in text
        ]
        assert moved
        parent.press("Hint")
        for text in moved:
            expect(page.locator("#story")).to_contain_text(text)
        parent.press("Repeat")
        expect(page.locator("#story")).to_contain_text(moved[0])
        parent.type("two planks")
        expect(page.locator("#instructions")).to_contain_text(moved[0].strip())
        parent.press("Undo")
        parent.type("missed")
        expect(page.locator("#play")).not_to_contain_text(moved[0])


@on_each_device
def test_the_spin_stays_in_sight_and_undo_and_pause_do_what_they_say(browser, device):
    with playing(browser, *LAGOON, device=device) as parent:
        page, program = parent.page, parent.program
        hold_enter(parent, page.locator("#options button").first)
        assert sum("spin" in move["action"] for move in program.named("move")) == 1
        while len(parent.options) == 1:
            parent.tap(0)
        spun = page.locator("#status").inner_text()
        assert "spun a" in spun
        parent.tap(0)
        hold_enter(parent, button(page, "Undo"))
        assert len(program.named("undo")) == 1
        for name in ("Hint", "Pause", "Repeat"):
            parent.press(name)
            expect(page.locator("#status")).to_have_text(spun)
        expect(page.locator("#stage")).to_have_text("Paused")
        page.keyboard.press("x")
        parent.await_question()
        expect(page.locator("#story")).to_contain_text(spun[-6:])

        parent.type("stop")
        parent.press("Undo")
        assert len(program.named("undo")) == 1 and "daisy" in parent.options
        parent.press("Pause")
        parent.type("Daisy")
        assert program.named("move")[-1]["action"] == {"swim": 1}

        parent.unfold("More to say")
        parent.press("where are we")
        expect(page.locator("#story p").first).to_be_in_viewport()
        program.type(parent.options[0])
        program.type_to_the_end()
        device.press(button(page, "Pause"))
        expect(page.locator("#stage")).to_have_text("Paused")
        expect(page.get_by_role("heading", name="won")).to_be_in_viewport()


@on_each_device
def test_settings_are_in_words_and_voice_without_a_microphone_says_why(browser, device, no_devices, models):
    with playing(browser, *LAGOON, device=device) as parent:
        page = parent.page
        parent.unfold("Settings")
        assert page.locator("#settings [name=aim]").count() == 0
        device.choose(page.locator("#settings [name=input]"), "Talking")
        expect(reason_at(page, "input")).to_contain_text("microphone")
        expect(page.locator("#settings [name=input]")).to_have_value("keys")


@on_each_device
def test_the_narrator_gets_a_script_and_can_take_only_some_parts(browser, device):
    with playing(browser, *LAGOON, "--narrator", "parent", device=device) as parent:
        page = parent.page
        expect(page.locator("#story")).not_to_contain_text("Enter")
        for _ in range(8):
            parent.tap(0)
            expect(page.locator("#story p").first).to_be_in_viewport()
        while not page.locator("#story .character").count():
            parent.tap(0)
        expect(page.locator("#story .character .who i").first).not_to_be_empty()
        assert violations(page) == []
        parent.press("Narrator")
        expect(button(page, "Narrator")).to_have_attribute("aria-pressed", "false")
        expect(page.locator("#story .spoken").first).to_contain_text("The game says")
        expect(page.locator("#story .character:not(.spoken)").first).to_be_visible()
        device.press(button(page, "Talk freely"))
        expect(page.locator("#listening")).to_contain_text("Nothing said counts")
        parent.tap(0)
        expect(page.locator("#listening")).to_be_empty()
