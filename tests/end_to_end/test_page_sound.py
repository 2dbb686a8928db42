"""What the page does with the game's own devices, in Chromium and the virtual room."""

import json
import time

import numpy as np
import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, PHONE, button, chromium, opened
from lab.child import BRISK, Child
from lab.program import TYPED, Program, run
from lab.room import Room
from lab.voices import spoken
from tests.support.screens import answer_dialog, assert_usable, at_both_sizes, expect_screen, served, visit

pytestmark = pytest.mark.slow

GAME = ("mermaid-island", "--players", "Mia", "--parent", *BRISK)
# Its peaks are at -14 dBFS.
TONE = 0.2 * np.sin(np.arange(16000) / 4) * np.minimum(1, 4 * np.hanning(16000))
WATCH_THE_LEVEL = """() => {
    const meter = document.querySelector('#level');
    window.levels = new Set();
    new MutationObserver(() => levels.add(meter.ariaValueNow)).observe(meter, {attributes: true});
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def until(condition, then=lambda: time.sleep(0.1)):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        then()


def loudest(recording):
    return float(np.abs(recording()).max())


@at_both_sizes
def test_the_meter_follows_her_voice_which_makes_no_move_until_it_ends(browser, viewport, room):
    with served(browser, viewport, *GAME, env=room.env) as (program, page):
        program.wait_for("ask")
        child = Child(room, program)
        with opened(browser, page.url.partition("#")[0], viewport) as checking:
            page = checking if viewport is PHONE else page
            findings = page.locator("#meter-findings")
            visit(page, "Sound")
            button(page, "Start the meter").click()
            expect(findings).to_contain_text("muted")
            expect(findings).not_to_contain_text("--mic")
            program.poll(timeout=0.5)  # A nudge may have come first.
            until(
                lambda: "good level" in findings.inner_text(),
                lambda: room.speak(0.5 * child.sound_of("spin")),
            )
            page.evaluate(WATCH_THE_LEVEL)
            until(lambda: page.evaluate("levels.has('-14')"), lambda: room.speak(TONE))
            assert_usable(page)
            assert not program.poll("heard", "move", "ask", timeout=1)
            if viewport is DESKTOP:
                button(page, "Stop the meter").click()
        # On the phone, closing the tab has ended it.
        program.wait_for("ask")
        until(lambda: program.named("move"), lambda: child.say("spin"))


def test_the_devices_are_chosen_and_kept_for_the_machine(browser, room, home, tmp_path):
    with Room() as other:
        # With no working default, PortAudio takes the first device.
        listed = ["pcm.default { type hw; card 99 }", room.as_device("laptop"), other.as_device("usb")]
        (conf := tmp_path / "asound.conf").write_text("\n".join(listed))
        env = room.env | {"ALSA_CONFIG_PATH": str(conf)}
        with served(browser, PHONE, "--open", env=env) as (program, page):
            program.wait_for("ask")
            visit(page, "Sound")
            button(page, "Look again").click()
            expect(page.locator("#toast")).to_contain_text("up to date")
            for kind in ("Loudspeaker", "Microphone"):
                page.get_by_label(kind, exact=True).select_option("usb")
            button(page, "Start the meter").click()
            expect(button(page, "Stop the meter")).to_be_visible()
            findings = page.locator("#meter-findings")
            until(lambda: "good level" in findings.inner_text(), lambda: other.speak(0.5 * spoken("Hello.")))
            old, new = room.record(), other.record()
            button(page, "Play a sound").click()
            until(lambda: loudest(new) > 0.05)
            assert loudest(old) == 0
        assert json.loads((home / "devices.json").read_text()) == {
            "version": 3,
            "speaker": "usb",
            "mic": "usb",
        }
        new = other.record()
        with Program("--input", "keys", env=env):
            until(lambda: loudest(new) > 0.05)
    with Program("--input", "keys", env=env) as program:
        program.wait_for("say")
        assert "'usb' is not there" in program.stderr


def test_her_name_is_said_as_it_is_spelled_and_her_words_are_tried(browser, room):
    run("players", "Siobhan")
    with served(browser, DESKTOP, "--open", "--speed", 1.5, env=room.env) as (program, page):
        program.wait_for("ask")
        visit(page, "Children")
        lengths = []
        for spelling in ("shiv awn", "shiv awn the very brave swimmer of all the seven seas"):
            page.get_by_role("textbox", name="How it sounds").fill(spelling)
            time.sleep(1)
            recording = room.record()
            button(page, "Hear it").click()
            assert "Siobhan" in program.wait_for("say")["text"]
            program.wait_for("ask")
            lengths.append(np.count_nonzero(np.abs(recording()) > 0.02))
        assert lengths[1] > 1.5 * lengths[0] > 0

        visit(page, "Sound")
        button(page, "Start the test").click()
        child = Child(room, program)
        while "Thank you" not in (said := program.wait_for("say")["text"]):
            if "say:" in said:
                expect(page.locator("#test-line.listening")).to_have_text(said)
                room.speak(child.sound_of(said.split()[-1].strip("?!")))
        expect(page.locator("#words-findings p")).to_contain_text(["Echo", "of 3 words were understood"])
        expect(page.locator("#words-findings")).not_to_contain_text("0 of 3")
        assert_usable(page)


@at_both_sizes
def test_her_sound_is_taught_and_is_stored_only_once_a_grown_up_asks(browser, viewport, room, home):
    with served(browser, viewport, *GAME, "--voice", "none", env=room.env) as (program, page):
        program.wait_for("ask")
        visit(page, "Children")
        for word in ("yes", "no", "one", "two", "three"):
            page.get_by_role("checkbox", name=word, exact=True).uncheck()
        button(page, "Start the lesson").click()
        expect(button(page, "Stop the lesson")).to_be_visible()
        program.poll(timeout=0.5)  # A nudge may have come first.
        sound = spoken("Banana.")
        until(lambda: program.poll("ask", timeout=2), lambda: room.speak(sound))
        expect(page.locator("#lesson")).to_contain_text("Learned for today")
        assert_usable(page)
        assert not program.named("move") and not list(home.glob("players/*.voice.json"))
        until(lambda: program.poll("move", timeout=3), lambda: room.speak(sound))
        assert not list(home.glob("players/*.voice.json"))

        page.get_by_role("switch", name="Remember the voice").click()
        expect(page.locator("#lesson")).to_contain_text("remembered")
        assert "spin" in next(home.glob("players/*.voice.json")).read_text()
        page.get_by_role("switch", name="Remember the voice").click()
        answer_dialog(page, "Stop remembering")
        expect(page.locator("#lesson")).to_contain_text("Learned for today")
        assert not list(home.glob("players/*.voice.json"))


def test_a_child_starts_a_game_by_voice_while_the_page_is_at_home(browser, room):
    run("players", "Mia")
    with served(browser, PHONE, "--open", "--players", "Mia", "--voice", "none", env=room.env) as (
        program,
        page,
    ):
        program.wait_for("rest")
        expect_screen(page, "Home")
        child = Child(room, program)
        program.wait_for("ask")

        def answer():
            if child.say(program.named("ask")[-1]["options"][0]["say"]):
                program.wait_for("ask")

        until(lambda: program.named("move"), answer)
        expect_screen(page, "Game")


def test_with_no_devices_it_says_so_and_the_game_goes_on(browser, no_devices):
    with served(browser, PHONE, *GAME, *TYPED) as (program, page):
        program.wait_for("ask")
        visit(page, "Sound")
        button(page, "Start the meter").click()
        expect(page.locator("#meter-fault")).to_contain_text("No microphone was found")
        expect(page.get_by_label("Microphone", exact=True)).to_have_text("None found")
        program.type("spin")
        program.wait_for("move")
