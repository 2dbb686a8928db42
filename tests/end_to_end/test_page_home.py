"""The home screen of the real program, in Chromium."""

import json
import re
import time
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from lab.browser import ODD, PHONE, button, chromium
from lab.program import TYPED, Program, run
from tests.support.screens import (
    answer_dialog,
    ask_game,
    assert_usable,
    at_both_sizes,
    expect_screen,
    served,
    visit,
)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def saves(home):
    return [json.loads(path.read_text()) for path in sorted(home.glob("saves/*.json"))]


def make_a_move(program):
    program.type(program.wait_for("ask")["options"][0]["say"])
    program.wait_for("move")
    program.wait_for("ask")


@at_both_sizes
def test_a_game_is_set_up_and_started_by_keyboard_alone(browser, viewport, home):
    def tab_to(name):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.name || document.activeElement.id") == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    with served(browser, viewport, "--open", *TYPED) as (program, page):
        expect_screen(page, "Home")
        assert_usable(page)
        tab_to("quick-name")
        for name in (ODD, "Leo"):
            page.keyboard.type(f"{name}\n")
            expect(page.get_by_role("checkbox", name=name)).to_be_checked()
            expect(page.locator("#quick-name")).to_be_empty()
        expect(page.locator("#order")).to_have_text(f"{ODD} goes first, then Leo.")
        for control, keys in [
            ("games", ["ArrowRight"]),
            ("flag-level", ["ArrowRight", "ArrowRight"]),
            ("table", ["Space"]),
            ("reader", ["ArrowDown"]),
            ("minutes", ["ArrowDown"]),
        ]:
            tab_to(control)
            for key in keys:
                page.keyboard.press(key)
        assert_usable(page)
        tab_to("start")
        page.keyboard.press("Enter")
        start = program.wait_for("start")
        assert (start["game"], start["players"]) == ("greedy-gator", [ODD, "Leo"])
        expect_screen(page, "Game")
        expect(page.locator("#title")).to_be_focused()
        expect(page.locator("#stage")).to_have_text("Read aloud")
        expect(page.locator("#settings [name=minutes]")).to_have_value("10")
        (save,) = saves(home)
        assert (save["setup"]["level"], save["setup"]["table"]) == (3, True)
        assert page.locator("b:text-is('x')").count() == 0


@at_both_sizes
def test_a_saved_game_is_replaced_or_dropped_only_after_asking(browser, viewport, home):
    with Program("mermaid-island", "--players", "Mia", "--board", "storm", *TYPED) as earlier:
        make_a_move(earlier)
    (before,) = saves(home)
    with served(browser, viewport, "--open", *TYPED) as (program, page):
        expect(page.locator("#saves li")).to_contain_text(["Mermaid Island · Storm"])
        button(page, "Start the game").click()
        expect(page.get_by_role("dialog")).to_contain_text("Storm, with Mia")
        assert_usable(page)
        page.keyboard.press("Escape")
        button(page, "Drop Mermaid Island with Mia").click()
        answer_dialog(page, "Keep it")
        page.get_by_label("Time limit").select_option("20")
        button(page, "Resume Mermaid Island with Mia").click()
        program.wait_for("start")
        expect(page.locator("#settings [name=minutes]")).to_have_value("20")
        assert saves(home) == [before]

        visit(page, "Home")
        expect(page.locator("#under-way")).to_contain_text("under way, with Mia")
        button(page, "Start the game").click()
        answer_dialog(page, "Start afresh")
        program.wait_for("start")
        assert [(save["setup"]["board"]["name"], save["moves"]) for save in saves(home)] == [("Lagoon", [])]

        expect_screen(page, "Game")
        visit(page, "Home")
        if viewport is PHONE:
            button(page, "Save and stop").click()
            expect(page.locator("#under-way")).to_be_hidden()
        button(page, "Drop Mermaid Island with Mia").click()
        answer_dialog(page, "Drop it")
        expect(page.locator("#saves li")).to_have_count(0)
        assert program.finish() == 0
    assert saves(home) == []


@at_both_sizes
def test_no_leads_home_where_she_can_play_again_and_a_goodbye_is_told(browser, viewport, puddle):
    with served(browser, viewport, "--parent", "--board", puddle, "--players", "Mia", *TYPED) as (
        program,
        page,
    ):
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
        button(page, "Close voicegame").click()
        answer_dialog(page, "Close it")
        assert program.process.wait(60) == 0
        expect(page.locator("#offline")).to_contain_text("said goodbye and closed")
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
        ):
            assert ask_game(page, "start", **start | change)["refusal"], change
        assert ask_game(page, "drop", save="../settings.json")["refusal"]
        assert ask_game(page, "resume", save=str(puddle), narrator="game", minutes="")["refusal"]
        for route in ("print", "picture.svg"):
            query = {"game": "mermaid-island", "board": str(puddle)}
            assert page.request.get(page.url.partition("#")[0] + route, params=query).status == 404
        button(page, "Start the game").click()
        assert program.wait_for("start")["players"] == ["Mia"]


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


def test_a_time_limit_stays_with_the_child_for_whom_it_was_picked(browser):
    def play(*toggled, limit=None):
        for name in toggled:
            page.get_by_role("checkbox", name=name).click()
        if limit:
            page.get_by_label("Time limit").select_option(limit)
        button(page, "Start the game").click()
        program.wait_for("start")
        shown = page.locator("#settings [name=minutes]")
        expect_screen(page, "Game")
        visit(page, "Home")
        return shown

    for name, *flags in (("Mia",), ("Leo",), ("Zak", "--minutes", 30)):
        run("players", name, *flags)
    with served(browser, PHONE, "--open", *TYPED) as (program, page):
        expect(play("Mia", limit="10")).to_have_value("10")
        expect(play("Mia", "Leo")).to_have_value("0")
        expect(play("Mia", "Zak")).to_have_value("10")
    listed = run("players").stdout.splitlines()
    assert [re.findall(r"minutes (\d+)", line) for line in listed] == [[], ["10"], ["30"]]
