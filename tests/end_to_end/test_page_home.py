"""The home screen of the real program, in Chromium."""

import json
import re
import time
from datetime import datetime, timedelta, timezone
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from lab.browser import ODD, PHONE, button, opened
from lab.program import TYPED, Program, run
from tests.support.devices import on_each_device
from tests.support.forms import SMALL, expect_refusal, go_to, named, press_in_dialog, section
from tests.support.homes import opened as opened_home
from tests.support.screens import ask_game, assert_usable, expect_screen, served, visit
from voicegame.engine.profile import Profile

pytestmark = pytest.mark.slow


def saves(home):
    return [json.loads(path.read_text()) for path in sorted(home.glob("saves/*.json"))]


def make_a_move(program):
    program.type(program.wait_for("ask")["options"][0]["say"])
    program.wait_for("move")
    program.wait_for("ask")


def expect_parts(page, *names):
    pressed = page.get_by_role("group", name="You read", include_hidden=True).locator("[aria-pressed=true]")
    expect(pressed).to_have_text(list(names))


@on_each_device
def test_a_game_is_set_up_and_started(browser, device, home):
    with served(browser, device.viewport, "--open", *TYPED) as (program, page):
        expect_screen(page, "Home")
        device.press(button(page, "Start the game"))
        expect_refusal(page, named(page, "textbox", "A new child\u2019s name"), "Add your child")
        for name in (ODD, "Leo", "Zak"):
            device.write(page.get_by_role("textbox", name="A new child"), name)
            device.press(button(page, "Add"))
            expect(page.get_by_role("checkbox", name=name)).to_be_checked()
        device.press(named(page, "checkbox", "Zak"))
        expect(page.locator("#order")).to_have_text(f"{ODD} goes first, then Leo.")
        device.press(page.get_by_role("radio", name="Greedy Gator"))
        device.press(named(page, "checkbox", "The computer"))
        device.press(page.get_by_role("group", name="Level").get_by_role("radio").nth(2))
        device.press(strength := page.get_by_role("group", name="strength").get_by_role("radio").last)
        wanted = (3, strength.input_value(), True)
        device.press(page.get_by_role("switch", name="Real board"))
        device.choose(named(page, "combobox", "Time limit for this sitting"), "10 minutes")
        device.choose(named(page, "combobox", "Who reads the story"), "I do")
        device.press(page.get_by_role("group", name="Your parts").get_by_role("checkbox", name="Gator"))
        assert_usable(page)
        device.press(button(page, "Start the game"))
        start = program.wait_for("start")
        assert (start["game"], start["players"]) == ("greedy-gator", [ODD, "computer", "Leo"])
        expect_screen(page, "Game")
        expect(page.get_by_role("heading", level=1)).to_be_focused()
        expect_parts(page, "Gator")
        expect(page.locator("#sitting-rows-minutes")).to_have_value("10")
        (save,) = saves(home)
        assert tuple(save["setup"][key] for key in ("level", "strength", "table")) == wanted
        assert page.locator("b:text-is('x')").count() == 0


@on_each_device
def test_a_saved_game_is_resumed_with_one_part_and_replaced_or_dropped_only_after_asking(
    browser, device, home
):
    with Program("mermaid-island", "--players", "Mia", "--board", "storm", *TYPED) as earlier:
        make_a_move(earlier)
    (before,) = saves(home)
    with served(browser, device.viewport, "--open", *TYPED) as (program, page):
        expect(page.locator("#saves li")).to_contain_text(["Mermaid Island · Storm"])
        device.press(button(page, "Start the game"))
        expect(page.get_by_role("dialog")).to_contain_text("Storm, with Mia")
        assert_usable(page)
        page.keyboard.press("Escape")
        device.press(button(page, "Drop Mermaid Island with Mia"))
        press_in_dialog(device, page, "Keep it")
        # A saved game's parts are offered whichever new game is picked.
        device.press(page.get_by_role("radio", name="Greedy Gator"))
        device.choose(named(page, "combobox", "Time limit for this sitting"), "20 minutes")
        device.choose(named(page, "combobox", "Who reads the story"), "I do")
        device.press(named(page, "checkbox", "Sea Witch"))
        device.press(button(page, "Resume Mermaid Island with Mia"))
        program.wait_for("start")
        expect_parts(page, "Sea Witch")
        expect(page.locator("#sitting-rows-minutes")).to_have_value("20")
        assert saves(home) == [before]

        go_to(device, page, "Home")
        expect(page.locator("#under-way")).to_contain_text("under way, with Mia")
        later = section(page, "Settings for the next game")
        expect(later).to_contain_text("Its time limit: 20 minutes. Who reads it: I do.")
        expect(named(later, "combobox", "Time limit for the next game")).to_have_value("")
        expect(reader := named(later, "combobox", "Who reads the story")).to_have_value("game")
        device.choose(reader, "I do")
        expect(named(page, "checkbox", "Sea Witch")).not_to_be_checked()
        device.press(page.get_by_role("radio", name="Mermaid Island"))
        for answer, board in (("Go on with it", "Storm"), ("Start afresh", "Lagoon")):
            device.press(button(page, "Start the game"))
            press_in_dialog(device, page, answer)
            program.wait_for("start")
            assert [save["setup"]["board"]["name"] for save in saves(home)] == [board]
            expect_screen(page, "Game")
            go_to(device, page, "Home")
        device.press(named(page, "link", "Back to the game"))
        expect_screen(page, "Game")
        go_to(device, page, "Home")
        if device.viewport is PHONE:
            device.press(button(page, "Drop Mermaid Island with Mia"))
            press_in_dialog(device, page, "Drop it")
            expect(page.locator("#saves li")).to_have_count(0)
            device.press(button(page, "Start the game"))
            expect_screen(page, "Game")
            go_to(device, page, "Home")
        device.press(button(page, "Save and stop"))
        expect(page.locator("#under-way")).to_be_hidden()
        device.press(button(page, "Drop Mermaid Island with Mia"))
        press_in_dialog(device, page, "Drop it")
        expect(page.locator("#saves li")).to_have_count(0)
        device.press(button(page, "Close voicegame"))
        press_in_dialog(device, page, "Close it")
        assert program.process.wait(60) == 0
    assert saves(home) == []


def test_no_leads_home_where_she_can_play_again_and_a_goodbye_is_told(browser, puddle):
    with served(browser, PHONE, "--parent", "--board", puddle, "--players", "Mia", *TYPED) as (program, page):
        expect_screen(page, "Game")
        program.type_to_the_end()
        expect(page.locator("#stage")).to_have_text("Game over")
        page.locator("#options button").last.click()
        program.wait_for("rest")
        expect_screen(page, "Home")
        expect(page.locator("#offline")).to_be_empty()
        program.type("let's play")
        program.wait_for("start")
        expect_screen(page, "Game")
        visit(page, "Home")
        (reader := named(page, "combobox", "Who reads the story")).select_option("parent")
        button(page, "Close voicegame").click()
        button(page, "Close it").click()
        assert program.process.wait(60) == 0
        expect(page.locator("#offline")).to_contain_text("said goodbye and closed")
        expect(reader).to_have_value("game")
        # It stays so through the attempts to connect again.
        page.wait_for_event("requestfailed")
        page.wait_for_event("requestfailed")
        expect(page.locator("#offline")).to_contain_text("said goodbye and closed")
        assert_usable(page)


def test_while_the_game_asks_who_plays_a_grown_up_can_start_it_and_nothing_odd_can(browser, puddle):
    run("players", "Mia")
    with served(browser, PHONE, "--parent", *TYPED) as (program, page):
        expect(page.locator("#under-way")).to_contain_text("asking aloud")
        start = {"game": "mermaid-island", "players": ["Mia"], "options": {}, "table": False}
        start |= {"narrator": "game", "minutes": "0", "replaces": ""}
        for change in (
            {"options": {"board": str(puddle)}},
            {"options": {"level": "1"}},
            {"game": "../x"},
            *({"players": players} for players in ([], ["Zak"], ["Mia", "mia"], ["Mia", "computer"])),
            {"minutes": "nan"},
            {"narrator": "cat"},
            {"narrator": "parent", "parts": "gator"},
        ):
            assert ask_game(page, "start", **start | change)["refusal"], change
        assert ask_game(page, "set limit", minutes="10")["refusal"]
        assert ask_game(page, "drop", save="../settings.json")["refusal"]
        assert ask_game(page, "resume", save=str(puddle), narrator="game", minutes="")["refusal"]
        for route in ("print", "picture.svg"):
            query = {"game": "mermaid-island", "board": str(puddle)}
            assert page.request.get(page.url.partition("#")[0] + route, params=query).status == 404
        named(page, "link", "Answer here").click()
        expect_screen(page, "Game")
        visit(page, "Home")
        button(page, "Start the game").click()
        assert program.wait_for("start")["players"] == ["Mia"]
        # Whoever takes a part reads it, as with `--parts`.
        key = ask_game(page, "start", **start)["result"]["key"]
        ask_game(page, "resume", save=key, narrator="game", minutes="", parts="witch")
        expect_parts(page, "Sea Witch")
        ask_game(page, "start", **start | {"replaces": key, "parts": "narrator"})
        expect_parts(page, "Narrator")


def test_open_shows_the_page_in_the_computers_browser(tmp_path):
    (command := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/part; mv {tmp_path}/part {tmp_path}/url'
    )
    command.chmod(0o755)
    with Program("--open", *TYPED, env={"BROWSER": str(command)}) as program:
        url, deadline = program.wait_for("page")["url"], time.monotonic() + 60
        program.wait_for("rest")
        while not (tmp_path / "url").exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        with urlopen((tmp_path / "url").read_text().strip()) as page:
            assert page.url == url
        assert program.finish() == 0


def test_homes_time_limit_is_the_sittings_and_says_what_holds_otherwise(browser):
    run("players", "Mia")
    run("players", "Zak", "--minutes", 30)
    with served(browser, PHONE, "--open", *TYPED) as (program, page):
        sitting = section(page, "This sitting\u2019s settings")
        limit = page.locator("#home-screen").get_by_role("combobox", name="Time limit for")
        expect(sitting).to_contain_text("Not kept")
        named(page, "checkbox", "Mia").check()
        expect(limit).to_have_accessible_description(re.compile("none is set"))
        limit.select_option("5")
        button(page, "Start the game").click()
        program.wait_for("start")
        expect(page.locator("#sitting-rows-minutes")).to_have_value("5")
        visit(page, "Home")
        named(page, "checkbox", "Zak").check()
        expect(limit).to_have_value("")
        expect(limit).to_have_accessible_description(re.compile("30 minutes for Zak"))
        button(page, "Start the game").click()
        program.wait_for("start")
        expect(page.locator("#sitting-rows-minutes")).to_have_value("")
    assert re.findall(r"minutes (\d+)", run("players").stdout) == ["30"]


def test_a_save_says_on_which_of_the_computers_days_it_was_played(browser, home):
    with Program("mermaid-island", "--players", "Mia", *TYPED) as earlier:
        make_a_move(earlier)
    # The computer's clock shows about noon, and the phone's zone has yesterday evening in the same day.
    now = datetime.now(timezone.utc)
    ahead = 12 - now.hour
    (save,), (path,) = saves(home), home.glob("saves/*.json")
    path.write_text(json.dumps(save | {"played_at": (now - timedelta(hours=14)).timestamp()}))
    phone = f"Etc/GMT{-((ahead + 8 + 12) % 24 - 12):+d}"
    with (
        Program("--open", *TYPED, env={"BROWSER": "true", "TZ": f"XXX{-ahead:+d}"}) as program,
        opened(browser, program.wait_for("page")["url"], PHONE, timezone_id=phone) as page,
    ):
        page.clock.install()
        page.reload()
        saved = page.get_by_role("region", name="Saved games")
        expect(saved).to_contain_text("Played yesterday")
        button(page, "Resume Mermaid Island with Mia").click()
        expect_screen(page, "Game")
        visit(page, "Home")
        button(page, "Save and stop").click()
        expect(saved).to_contain_text("Played yesterday")
        assert program.finish() == 0
        page.clock.fast_forward("13:00:00")
        expect(saved).to_contain_text("Played 2 days ago")


def test_homes_ticks_and_questions_do_not_outlive_their_child(browser, own_speech_cache):
    with Program("mermaid-island", "--players", "Mia", *TYPED) as earlier:
        make_a_move(earlier)
    run("players", "Leo")
    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        for name in ("Mia", "Leo"):
            named(page, "checkbox", name).check()
        named(page, "combobox", "Time limit for this sitting").select_option("10")
        ask_game(page, "rename child", name="Leo", to="Leon")
        expect(named(page, "checkbox", "Leon")).to_be_checked()
        expect(page.get_by_text("Mia and Leon · Mermaid Island")).to_be_in_viewport()
        expect(named(page, "combobox", "Time limit for this sitting")).to_have_value("10")
        button(page, "Drop Mermaid Island with Mia").click()
        ask_game(page, "remove child", name="Mia")
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator("#home-screen")).not_to_contain_text("Mia")
        expect(named(page, "combobox", "Time limit for this sitting")).to_have_value("")
        ask_game(page, "add child", name="Mia")
        expect(named(page, "checkbox", "Mia")).not_to_be_checked()


def test_in_a_full_class_starting_and_the_saves_are_in_reach_and_each_refusal_is_in_view(browser, home):
    with opened_home(home) as stored:
        for number in range(39):
            stored.children.add(Profile(f"Child {chr(65 + number % 26)}{chr(97 + number // 26)}"))
    with Program("mermaid-island", "--players", "Mia", *TYPED) as earlier:
        make_a_move(earlier)
    with served(browser, SMALL, "--open", *TYPED) as (program, page):
        expect(button(page, "Saved games")).to_be_in_viewport(ratio=1)
        expect(button(page, "Start the game")).to_be_in_viewport(ratio=1)
        button(page, "Saved games").press("Enter")
        expect(named(page, "heading", "Saved games")).to_be_focused()
        expect(button(page, "Resume Mermaid Island with Mia")).to_be_in_viewport(ratio=1)
        page.goto(f"{program.named('page')[0]['url']}#/children/Mia")
        expect(named(page, "link", "Mia")).to_be_in_viewport(ratio=1)
        visit(page, "Home")
        button(page, "Start the game").click()
        expect_refusal(page, page.get_by_role("checkbox").first, "Choose who is playing")
        (name := page.get_by_role("textbox", name="A new child")).fill("Zak")
        name.press("Enter")
        expect_refusal(page, name, "room for 40")
        for box in page.get_by_role("checkbox", name="Child").all()[:7]:
            box.check()
        button(page, "Start the game").click()
        expect_refusal(page, button(page, "Start the game"), "6|six")
        assert program.finish() == 0
        expect(page.locator("#offline")).not_to_be_empty()
        for control in (button(page, "Resume Mermaid Island with Mia"), named(page, "switch", "Mono sound")):
            control.click()
            expect_refusal(page, control, "cannot be reached")
        expect(control).not_to_be_checked()
