"""The settings on every screen of the real program, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, PHONE, button, opened
from lab.playing import GAMES, SETTINGS
from lab.program import TYPED, Program, run
from tests.end_to_end.test_page_children import profile, show
from tests.end_to_end.test_third_game import project  # noqa: F401
from tests.support.devices import on_each_device
from tests.support.forms import go_to, named, section
from tests.support.homes import opened as opened_home
from tests.support.screens import ask_game, assert_usable, served, visit
from voicegame.engine.profile import MOST_CHILDREN, Profile
from voicegame.engine.settings import INPUT, NARRATOR, PARTS, show_value

pytestmark = pytest.mark.slow

COMPUTERS, SITTINGS = "This computer\u2019s settings", "This sitting\u2019s settings"
TEXTS = {"practice": "sun", "menu": "toilet"}


def open_settings(page, press=lambda control: control.click()):
    press(page.get_by_text("Settings", exact=True))


def control(page, screen, setting):
    return page.locator(f"#{screen}-screen [name={setting.name}]:not(#sitting-rows-minutes)")


def another_value(setting):
    return TEXTS.get(setting.name) or next(
        v for v in reversed(setting.values) if v != show_value(setting.default)
    )


def put(field, setting, value):
    if setting.read_list:
        field.fill(value)
        field.press("Enter")
    elif isinstance(setting.default, bool):
        field.set_checked(value == "on")
    else:
        field.select_option(value)


def expect_value(field, setting, value):
    if isinstance(setting.default, bool):
        expect(field).to_be_checked(checked=value == "on")
    else:
        expect(field).to_have_value(value)


def test_every_setting_shows_in_every_tab_and_is_there_after_a_restart_unless_it_is_the_sittings(
    browser, home, no_devices
):
    game = GAMES["mermaid-island"]
    others = {setting for other in GAMES.values() if other is not game for setting in other.settings}
    # Her way of answering decides which others are shown. Who reads is tested with Home's other choices.
    values = {s: another_value(s) for s in SETTINGS.values() if s not in (INPUT, NARRATOR, PARTS)}
    screens = {"child": "children", "machine": "home", "nobody": "play"}
    run("players", "Mia", "--input", "keys")

    def expect_everywhere(page, setting, value):
        expect_value(control(page, screens[setting.kept_by], setting), setting, value)
        if not setting.is_personal and setting not in others:
            expect_value(control(page, "play", setting), setting, value)

    arguments = ("--open", "--voice", "none")
    with (
        served(browser, DESKTOP, *arguments) as (program, page),
        opened(browser, program.named("page")[0]["url"]) as other,
    ):
        for tab in (page, other):
            show(tab, "Mia")
        due = {setting: value for setting, value in values.items() if setting.kept_by == "child"}
        for method in ("sound", "switch", "keys"):
            page.locator(f"#own-input-{method}").check()
            expect(other.locator(f"#own-input-{method}")).to_be_checked()
            for setting in [setting for setting in due if method in setting.methods]:
                put(control(page, "children", setting), setting, value := due.pop(setting))
                expect_value(control(other, "children", setting), setting, value)
        visit(page, "Home")
        for setting, value in values.items():
            if setting.kept_by == "machine":
                put(control(page, "home", setting), setting, value)
        button(page, "Start the game").click()
        program.wait_for("start")
        open_settings(page)
        for setting, value in values.items():
            if setting.kept_by == "nobody":
                put(section(page, SITTINGS).locator(f"[name={setting.name}]"), setting, value)
            expect_everywhere(other, setting, value)
        expect(section(page, SITTINGS)).to_contain_text("Not kept")
    with served(browser, PHONE, game.name, "--players", "Mia", "--new", *arguments) as (_, page):
        show(page, "Mia")
        expect(page.locator("#own-input-keys")).to_be_checked()
        for setting, value in values.items():
            expect_everywhere(
                page, setting, show_value(setting.default) if setting.kept_by == "nobody" else value
            )


@on_each_device
def test_in_a_game_each_change_goes_to_whom_its_heading_names(browser, device, home):
    run("players", "Mia", "--minutes", 30)
    game = (
        "mermaid-island",
        "--players",
        "Mia,Leo",
        "--parent",
        "--speed",
        1.5,
        "--music-volume",
        0.7,
        *TYPED,
    )
    with served(browser, device.viewport, *game) as (program, page):
        assert program.wait_for("ask")["player"] == "Mia"
        open_settings(page, device.press)
        limit = named(section(page, SITTINGS), "combobox", "Time limit for this sitting")
        expect(limit).to_have_accessible_description(re.compile("30 minutes for Mia"))
        device.choose(limit, "10 minutes")
        expect(section(page, "Mia\u2019s settings")).to_contain_text("for everybody: 10 minutes")
        device.choose(limit, "As usual")
        computers = section(page, COMPUTERS)
        device.choose(named(computers, "combobox", "Voice volume"), "45%")
        expect(computers).to_contain_text("Only until voicegame closes. After that: 100%")
        device.press(button(computers, "Keep it"))
        expect(computers).not_to_contain_text("Only until")

        device.press(named(page, "radio", "Leo"))
        leos = section(page, "Leo\u2019s settings")
        expect(leos).to_contain_text("for everybody: 30 minutes")
        device.choose(limit, "45 minutes")
        expect(limit).to_have_accessible_description(re.compile("^In force"))
        device.choose(named(leos, "combobox", "Time limit"), "20 minutes")
        expect(limit).to_have_accessible_description(
            "Not in force. Leo\u2019s own limit holds for everybody: 20 minutes."
        )
        device.press(button(page, "Back to 45 minutes"))
        expect(leos).to_contain_text("for everybody: 45 minutes")
        device.choose(limit, "As usual")
        device.choose(named(leos, "combobox", "Talking speed"), "70%")
        device.press(named(leos, "switch", "Calm mode"))
        expect(limit).to_have_accessible_description(re.compile("20 minutes for Leo"))
        device.press(named(page, "radio", "Mia"))
        mias = section(page, "Mia\u2019s settings")
        expect(named(mias, "combobox", "Talking speed")).to_have_value("1.5")
        expect(named(mias, "switch", "Calm mode")).to_have_accessible_description(re.compile("everybody: On"))
        assert_usable(page)
        device.press(named(page, "link", "All of Mia\u2019s settings"))
        expect(named(page, "combobox", "Time limit")).to_have_value("30")
        go_to(device, page, "Home")
        device.press(named(section(page, COMPUTERS), "switch", "Mono sound"))
        expect(control(page, "play", SETTINGS["mono"])).to_be_checked()
    assert profile(home, "Mia")["settings"] == {"minutes": 30}
    assert profile(home, "Leo")["settings"] == {"minutes": 20, "speed": 0.7, "calm": True}
    stored = json.loads((home / "settings.json").read_text())
    assert stored.keys() - {"version"} == {"voice_volume", "music_volume", "mono"}
    assert (stored["voice_volume"], stored["music_volume"], stored["mono"]) == (0.45, 0.7, True)


def test_the_picked_player_is_followed_through_a_renaming_and_nobody_takes_her_place(
    browser, own_speech_cache
):
    with served(browser, PHONE, "greedy-gator", "--players", "Mia,Leo", "--parent", *TYPED) as (_, page):
        open_settings(page)
        named(page, "radio", "Leo").check()
        ask_game(page, "rename child", name="Leo", to="Leon")
        expect(leons := section(page, "Leon\u2019s settings")).to_be_visible()
        expect(leons).to_contain_text(re.compile("Rolls by himself.*Time between the slide", re.S))
        ask_game(page, "remove child", name="Leon")
        expect(named(page, "combobox", "Talking speed")).to_have_count(0)
        named(page, "radio", "Mia").click()
        expect(section(page, "Mia\u2019s settings")).to_be_visible()


def test_a_new_games_setting_appears_by_itself(browser, project, home):  # noqa: F811
    with (
        Program("frog-race", "--players", "Mia", "--parent", *TYPED, cwd=project) as program,
        opened(browser, program.wait_for("page")["url"]) as page,
    ):
        open_settings(page)
        named(page, "switch", "Croaking").uncheck()
        show(page, "Mia")
        expect(named(page, "heading", "Frog Race")).to_be_visible()
        expect(named(page, "switch", "Croaking")).not_to_be_checked()
    assert profile(home, "Mia")["settings"] == {"croak": False}


def test_with_nobody_seated_no_childs_settings_are_offered_and_a_guests_are_not_kept(browser, home):
    with opened_home(home) as stored:
        for number in range(MOST_CHILDREN):
            stored.children.add(Profile(f"Child {chr(65 + number % 26)}{chr(97 + number // 26)}"))
    with served(browser, PHONE, "greedy-gator", "--parent", *TYPED) as (program, page):
        visit(page, "Game")
        open_settings(page)
        expect(page.get_by_text("Nobody is playing")).to_be_visible()
        expect(named(page, "combobox", "Talking speed")).to_have_count(0)
        expect(named(page, "combobox", "Voice volume")).to_be_visible()
        program.type("My name is Zak")
        while program.wait_for("ask", "start")["event"] == "ask" and not program.named("start"):
            if len(program.named("ask")) > 1:
                program.type(program.named("ask")[-1]["options"][0]["say"])
        guests = section(page, "Zak\u2019s settings, as a guest")
        expect(guests).to_contain_text("Not kept")
        named(guests, "combobox", "Time limit").select_option("15")
        expect(section(page, SITTINGS)).to_contain_text("15 minutes for Zak")
    assert len(list(home.glob("players/*.profile.json"))) == MOST_CHILDREN
