"""What the page does with the game's own devices, in Chromium and the virtual room."""

import json
import time

import numpy as np
import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, PHONE, button, opened
from lab.child import BRISK, UNSPOKEN, Child
from lab.program import TYPED, Program, run
from lab.room import Room
from lab.voices import joined, spoken
from tests.support.devices import on_each_device
from tests.support.screens import answer_dialog, assert_usable, expect_screen, served, visit
from tests.support.traces import HER, traces_in

pytestmark = pytest.mark.slow

GAME = ("mermaid-island", "--players", "Mia", "--parent", *BRISK)
# Its peaks are at -14 dBFS.
TONE = 0.2 * np.sin(np.arange(16000) / 4) * np.minimum(1, 4 * np.hanning(16000))
WATCH_THE_LEVEL = """() => {
    const meter = document.querySelector('#level');
    window.levels = new Set();
    new MutationObserver(() => levels.add(meter.ariaValueNow)).observe(meter, {attributes: true});
}"""


def until(condition, then=lambda: time.sleep(0.1)):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        then()


def loudest(recording):
    return float(np.abs(recording()).max())


def link_to(page, screen):
    return page.get_by_role("navigation").get_by_role("link", name=screen)


def change_setting(page, label, value):
    """Among the game's settings. `value` is the label of one in a list, or True or False for a switch."""
    control = page.get_by_label(label, exact=True).locator("visible=true")
    if not control.count():
        page.get_by_text("Settings", exact=True).locator("visible=true").click()
    if control.get_attribute("role") == "switch":
        control.set_checked(value)
    else:
        control.select_option(label={True: "On", False: "Off"}.get(value, value))


def test_a_setting_that_is_changed_on_the_page_reaches_the_loudspeaker(browser, room):
    def speech():
        """The level of the question when it is said again, and the samples that a letter of it takes."""
        recording, before = room.record(), len(program.named("say"))
        program.type("again")
        program.wait_for("ask")
        time.sleep(0.3)
        sound = recording()[:, 0]
        levels = np.sqrt(np.mean(sound[: len(sound) // 960 * 960].reshape(-1, 960) ** 2, axis=1))
        loud = levels[levels > 0.05 * levels.max()]
        letters = sum(len(said["text"]) for said in program.named("say")[before:])
        return np.sqrt(np.mean(loud**2)), 960 * len(loud) / letters

    def is_quiet():
        recording = room.record()
        time.sleep(0.5)
        return loudest(recording) == 0

    def change(label, value):
        change_setting(page, label, value)
        program.wait_for("ask")

    flags = ("--input", "keys", "--patient", "--effects-volume", 0)
    with served(browser, PHONE, *GAME, *flags, env=room.env) as (program, page):
        program.wait_for("ask")
        assert not is_quiet()
        change("Music and background sounds", False)
        until(is_quiet)
        level, length = speech()
        change("Voice volume", "30%")
        assert speech()[0] / level == pytest.approx(0.3, abs=0.08)
        change("Talking speed", "Usual")
        assert speech()[1] / length > 1.2


@pytest.mark.parametrize("screen", ["Game", "Children"])
def test_a_child_who_is_changed_to_talking_is_heard_in_a_game_that_began_with_no_microphone(
    browser, room, screen
):
    run("players", "Mia", "--input", "keys")
    with served(browser, PHONE, *GAME, *UNSPOKEN, env=room.env) as (program, page):
        program.wait_for("ask")
        child = Child(room, program)
        assert not child.say("spin", timeout=1) and not room.is_listened_to()
        if screen == "Game":
            change_setting(page, "Way of answering", "Talking")
        else:
            visit(page, "Children")
            page.get_by_role("radio", name="Talking").click()
        program.wait_for("ask")
        child.answer("spin")
        assert "spin" in program.named("move")[0]["action"] and room.is_listened_to()


@on_each_device
def test_the_meter_follows_her_voice_which_makes_no_move_until_it_ends(browser, device, room):
    with served(browser, device.viewport, *GAME, *UNSPOKEN, env=room.env) as (program, page):
        program.wait_for("ask")
        child = Child(room, program)
        with opened(browser, page.url.partition("#")[0], device.viewport) as checking:
            page = checking if device.viewport is PHONE else page
            findings = page.locator("#meter-findings")
            device.press(link_to(page, "Sound"))
            device.press(button(page, "Start the meter"))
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
            if device.viewport is DESKTOP:
                device.press(button(page, "Stop the meter"))
        # On the phone, closing the tab has ended it.
        program.wait_for("ask")
        until(lambda: program.named("move"), lambda: child.say("spin"))


def two_of_each(room, other, folder):
    """The environment of a computer that has both rooms' devices."""
    # With no working default, PortAudio takes the first device.
    listed = ["pcm.default { type hw; card 99 }", room.as_device("laptop"), other.as_device("usb")]
    (conf := folder / "asound.conf").write_text("\n".join(listed))
    return room.env | {"ALSA_CONFIG_PATH": str(conf)}


@on_each_device
def test_a_game_moves_to_the_devices_that_are_chosen(browser, device, room, tmp_path):
    with (
        Room() as other,
        served(browser, device.viewport, *GAME, env=two_of_each(room, other, tmp_path)) as both,
    ):
        program, page = both
        program.wait_for("ask")
        assert room.is_listened_to() and not other.is_listened_to()
        device.press(link_to(page, "Sound"))
        device.press(button(page, "Look again"))
        expect(page.locator("#toast")).to_contain_text("up to date")
        for kind in ("Loudspeaker", "Microphone"):
            device.choose(page.get_by_label(kind, exact=True), "usb")
        until(other.is_listened_to)
        old, new = room.record(), other.record()
        device.press(button(page, "Play a sound"))
        until(lambda: loudest(new) > 0.05)
        program.poll(timeout=0.1)
        program.wait_for("ask")
        assert not Child(room, program).say("spin", timeout=1) and not room.is_listened_to()
        Child(other, program).answer("spin")
        assert program.named("move") and loudest(old) == 0


def test_the_devices_are_kept_for_the_machine(browser, room, home, tmp_path):
    with Room() as other:
        env = two_of_each(room, other, tmp_path)
        with served(browser, PHONE, "--open", env=env) as (program, page):
            program.wait_for("ask")
            visit(page, "Sound")
            for kind in ("Loudspeaker", "Microphone"):
                page.get_by_label(kind, exact=True).select_option("usb")
            button(page, "Start the meter").click()
            findings = page.locator("#meter-findings")
            until(lambda: "good level" in findings.inner_text(), lambda: other.speak(0.5 * spoken("Hello.")))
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


def test_her_name_is_said_as_it_is_spelled(browser, room):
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


@on_each_device
def test_the_sound_check_tries_her_words_and_can_be_stopped(browser, device, room):
    with served(browser, device.viewport, "--open", "--speed", 2, env=room.env) as (program, page):
        program.wait_for("ask")
        device.press(link_to(page, "Sound"))
        for start, stop in (("Play a sound", "Stop the sound"), ("Start the test", "Stop the test")):
            device.press(button(page, start))
            device.press(button(page, stop))
            program.wait_for("ask")
        device.press(button(page, "Start the test"))
        child = Child(room, program)
        while "Thank you" not in (said := program.wait_for("say")["text"]):
            if "say:" in said:
                expect(page.locator("#test-line.listening")).to_have_text(said)
                room.speak(child.sound_of(said.split()[-1].strip("?!")))
        expect(page.locator("#words-findings p")).to_contain_text(["Echo", "of 3 words were understood"])
        expect(page.locator("#words-findings")).not_to_contain_text("0 of 3")
        assert_usable(page)


@on_each_device
def test_her_sound_is_taught_and_is_stored_only_once_a_grown_up_asks(browser, device, room, home):
    with served(browser, device.viewport, *GAME, *UNSPOKEN, env=room.env) as (program, page):
        program.wait_for("ask")
        sound = spoken("Banana.")
        Child(room, program).say(sound, timeout=3)
        device.press(link_to(page, "Children"))
        for word in ("yes", "no", "one", "two", "three"):
            device.press(page.get_by_role("checkbox", name=word, exact=True))
        device.press(button(page, "Start the lesson"))
        expect(button(page, "Stop the lesson")).to_be_visible()
        program.poll(timeout=0.5)  # A nudge may have come first.
        until(lambda: program.poll("ask", timeout=2), lambda: room.speak(sound))
        expect(page.locator("#lesson")).to_contain_text("Learned for today")
        assert_usable(page)
        assert not program.named("move") and not list(home.glob("players/*.voice.json"))
        until(lambda: program.poll("move", timeout=3), lambda: room.speak(sound))
        assert not list(home.glob("players/*.voice.json"))

        device.press(page.get_by_role("switch", name="Remember the voice"))
        expect(page.locator("#lesson")).to_contain_text("remembered")
        assert "spin" in next(home.glob("players/*.voice.json")).read_text()
        device.press(page.get_by_role("switch", name="Remember the voice"))
        device.press(button(page.get_by_role("dialog"), "Stop remembering"))
        expect(page.locator("#lesson")).to_contain_text("Learned for today")
        assert not list(home.glob("players/*.voice.json"))


def test_nothing_is_left_of_a_child_who_is_removed_during_her_lesson(browser, room, home, own_speech_cache):
    run("players", HER, "--remember-voice")
    flags = ("mermaid-island", "--players", f"{HER},Leo", "--parent", *BRISK, *UNSPOKEN)
    with served(browser, PHONE, *flags, env=room.env) as (program, page):
        program.wait_for("ask")
        visit(page, "Children")
        page.get_by_role("link", name=HER, exact=True).click()
        button(page, "Start the lesson").click()
        sound = spoken("Banana.")
        until(lambda: page.locator("#takes .taken").count(), lambda: room.speak(joined(sound, 1.5)))
        button(page, f"Remove {HER}").click()
        answer_dialog(page, "Remove")
        assert program.wait_for("start")["players"] == ["Leo"]
        program.wait_for("ask")
        Child(room, program).answer("spin")
    assert traces_in(home) == [] and not list(home.glob("players/*.voice.json"))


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
