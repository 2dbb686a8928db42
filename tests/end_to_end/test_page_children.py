"""The children's screen of the real program, in Chromium."""

import csv
import json
import os
from datetime import date
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import ODD, PHONE, button, chromium
from lab.program import TYPED, run
from tests.support.screens import answer_dialog, assert_usable, at_both_sizes, served, visit
from voicegame.language.names import name_digest

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def profile(home, name):
    return json.loads((home / "players" / f"{name_digest(name)}.profile.json").read_text())


def enter(page, label, text):
    field = page.get_by_role("textbox", name=label)
    field.fill(text)
    field.press("Enter")


def show(page, name):
    visit(page, "Children")
    page.locator("#children").get_by_role("link", name=name).click()
    expect(page.locator("#record-heading")).to_contain_text(name)


@at_both_sizes
def test_a_child_is_added_and_set_up(browser, viewport, home):
    with served(browser, viewport, "--open", *TYPED) as (program, page):
        visit(page, "Children")
        expect(page.locator("#no-children")).to_be_visible()
        enter(page, "A new child", "Mia and Leo")
        expect(page.locator("#children-fault")).to_contain_text("not one child")
        enter(page, "A new child", ODD)
        expect(page.locator("#record-heading")).to_contain_text(ODD)
        enter(page, "A new child", ODD.upper())
        expect(page.locator("#children-fault")).to_contain_text("already")
        enter(page, "How it sounds", "ex why")
        button(page, "Hear it").click()
        expect(page.locator("#name-fault")).to_contain_text("without a loudspeaker")
        for hers, shown in (("yes", "#words-fault"), ("whizz", "#own-words"), ("whee", "#own-words")):
            page.get_by_label("What your child says").fill(hers)
            page.get_by_label("The game\u2019s word").fill("spin")
            button(page, "Add the word").click()
            expect(page.locator(shown)).to_contain_text(hers)
        button(page, "Remove “whee”").click()
        page.get_by_role("switch", name="Remember the voice").click()
        page.get_by_role("radio", name="One switch").click()
        page.get_by_role("combobox", name="Time for each answer").select_option("4")
        page.get_by_role("radio", name="Typing").click()
        expect(page.get_by_role("combobox", name="Time for each answer")).to_have_count(0)
        assert_usable(page)
        assert page.locator("b:text-is('x')").count() == 0
        stored = profile(home, ODD)
        assert (stored["pronounce"], stored["words"]) == ("ex why", {"spin": ["whizz"]})
        assert stored["settings"] == {"input": "keys", "pace": 4.0, "remember_voice": True}

        visit(page, "Home")
        button(page, "Start the game").click()
        program.wait_for("start")
        program.wait_for("ask")
        program.type("whizz")
        assert "spin" in program.wait_for("move")["action"]

        # With the game gone, a change is refused and put back.
        show(page, ODD)
        assert program.finish() == 0
        expect(page.locator("#offline")).not_to_be_empty()
        page.get_by_role("radio", name="Talking").click()
        expect(page.locator("#settings-fault")).to_contain_text("cannot be reached")
        expect(page.get_by_role("radio", name="Typing")).to_be_checked()


@at_both_sizes
def test_she_is_renamed_and_removed_in_the_middle_of_her_game(browser, viewport, home, own_speech_cache):
    game = ("greedy-gator", "--players", "Mia,Leo", "--parent", "--patient", *TYPED)
    with served(browser, viewport, *game) as (program, page):
        program.type(program.wait_for("ask")["options"][0]["say"])
        program.wait_for("ask")
        state = program.named("move")[-1]["state"]
        # A child who is not playing can change without a break in the game.
        visit(page, "Children")
        enter(page, "A new child", "Zak")
        expect(page.locator("#record-heading")).to_contain_text("Zak")
        enter(page, "How it is written", "Zäk")
        expect(page.locator("#record-heading")).to_contain_text("Zäk")
        enter(page, "How it is written", "Zack")
        button(page, "Remove Zack").click()
        answer_dialog(page, "Remove")
        expect(page.locator("#toast")).to_have_text("Zack is forgotten.")
        assert not program.poll("start", "ask", "rest", timeout=0.5)

        show(page, "Mia")
        enter(page, "How it is written", "leo")
        expect(page.locator("#name-fault")).to_contain_text("already")
        enter(page, "How it is written", "../Zoë")
        start = program.wait_for("start")
        assert (start["players"], start["state"]) == (["../Zoë", "Leo"], state)
        expect(page.locator("#children a")).to_have_text(["Leo", "../Zoë"])

        button(page, "Remove ../Zoë").click()
        answer_dialog(page, "Remove")
        assert program.wait_for("start")["players"] == ["computer", "Leo"]
        expect(page.locator("#children a")).to_have_text(["Leo"])
        program.type_to_the_end()
        assert program.finish() == 0
    files = [path for path in home.rglob("*") if path.is_file()]
    assert {path.name[:16] for path in files if path.parent.name == "players"} == {name_digest("Leo")}
    assert not [path for path in files if b"Mia" in path.read_bytes() or b"../Zo" in path.read_bytes()]


@at_both_sizes
def test_a_finished_game_is_in_her_report_to_print_and_export(browser, viewport, home):
    run("players", "Leo")
    with served(browser, viewport, "greedy-gator", "--players", "=Mia", "--parent", *TYPED) as (
        program,
        page,
    ):
        program.wait_for("ask")
        page.locator("#options button").first.click()
        program.type_to_the_end()
        show(page, "=Mia")
        report = page.locator("#report")
        expect(report).to_contain_text("1 game (1 finished")
        stored = json.loads(next(home.glob("players/*.games.jsonl")).read_text())
        if viewport is PHONE:
            expect(report.get_by_role("table")).to_have_count(0)
            button(page, "All figures and charts").click()
        expect(report.get_by_role("img", name="Choices, by day")).to_be_visible()
        expect(report.get_by_role("row")).to_have_count(1 + 7)
        assert_usable(page)
        for link in ("Export CSV", "this child", "all the children"):
            with page.expect_download() as download:
                page.get_by_role("link", name=link).click()
            (row,) = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
            assert (row["child"], row["choices"]) == ("'=Mia", str(stored["choices"]))
        days = page.get_by_role("combobox", name="The days of the report")
        days.select_option("Other days")
        page.get_by_label("To", exact=True).fill("2020-01-31")
        expect(report).to_contain_text("25 January to 31 January 2020=Mia did not play")
        page.get_by_label("From", exact=True).fill("2020-02-01")
        expect(page.locator("#report-fault")).to_contain_text("is after the last")
        assert_usable(page)
        days.select_option("A term: 13 weeks")
        expect(report.get_by_role("row")).to_have_count(1 + 13)
        page.evaluate("() => { window.print = () => (window.printed = true); }")
        button(page, "Print").click()
        assert page.evaluate("window.printed")
        page.emulate_media(media="print")
        expect(report.get_by_role("img", name="Choices, by week")).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        page.emulate_media(media="screen")
        page.goto(f"{page.url.partition('#')[0]}report.html?child=%3DMia&days=28")
        expect(page.get_by_role("heading", level=1)).to_have_text("=Mia\u2019s report")
        assert_usable(page)


def test_the_report_is_fetched_again_only_for_another_child_other_days_or_more_play(browser):
    run("players", "Leo")
    with served(browser, PHONE, "greedy-gator", "--players", "Mia", "--parent", *TYPED) as (program, page):
        program.wait_for("ask")
        show(page, "Mia")
        report, fetched = page.locator("#report"), []
        expect(report).to_contain_text("Mia did not play")
        page.on(
            "request", lambda sent: "report-part" in sent.url and fetched.append(urlsplit(sent.url).query)
        )
        enter(page, "How it sounds", "mee ah")
        expect(page.locator("#toast")).to_contain_text("say it that way")
        page.get_by_role("combobox", name="The days of the report").select_option("28")
        show(page, "Leo")
        expect(report).to_contain_text("Leo did not play")
        show(page, "Mia")
        expect(report).to_contain_text("Mia did not play")
        assert fetched == [f"child={name}&days=28" for name in ("Mia", "Leo", "Mia")]
        program.type_to_the_end()
        expect(report).to_contain_text("1 game (1 finished")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="a pipe stands for a log that takes long to read")
def test_play_goes_on_while_a_report_is_being_made(browser, home):
    run("players", "Leo")
    (log := home / "players" / f"{name_digest('Leo')}.play").mkdir()
    os.mkfifo(slow := log / f"{date.today()}.jsonl")
    with served(browser, PHONE, "greedy-gator", "--players", "Mia", "--parent", *TYPED) as (program, page):
        asked = program.wait_for("ask")
        show(page, "Leo")
        # It opens once the game has begun to read, and the game's reading ends when it is closed.
        with slow.open("w") as pipe:
            program.type(asked["options"][0]["say"])
            program.wait_for("heard", timeout=20)
            pipe.write('{"try": "sunshine"}\n')
            slow.unlink()
        expect(page.locator("#report")).to_contain_text("sunshine")


def test_a_word_from_the_terminal_survives_one_from_the_open_page(browser, home):
    run("players", "Mia")
    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        show(page, "Mia")
        assert run("players", "Mia", "--word", "spin", "whizz").returncode == 0
        page.get_by_label("What your child says").fill("whee")
        page.get_by_label("The game\u2019s word").fill("spin")
        button(page, "Add the word").click()
        expect(page.locator("#own-words")).to_contain_text("whizz")
    assert profile(home, "Mia")["words"] == {"spin": ["whizz", "whee"]}


def test_talking_is_refused_on_his_own_screen_while_he_plays_with_no_microphone(browser, home, no_devices):
    run("players", "Leo", "--input", "switch")
    with served(browser, PHONE, "greedy-gator", "--players", "Leo", "--parent", "--voice", "none") as (
        _,
        page,
    ):
        show(page, "Leo")
        page.get_by_role("radio", name="Talking").click()
        expect(page.locator("#settings-fault")).to_contain_text("No microphone")
        expect(page.get_by_role("radio", name="One switch")).to_be_checked()
    assert profile(home, "Leo")["settings"] == {"input": "switch"}


@at_both_sizes
def test_her_step_words_and_switch_are_set_and_a_game_from_home_follows_her_step(browser, viewport, home):
    run("players", "Mia")
    with served(browser, viewport, "--open", *TYPED) as (program, page):
        show(page, "Mia")
        enter(page, "Words to practise", "sun, <b>")
        expect(page.locator("#learning-fault")).to_contain_text("'<b>' is no word")
        enter(page, "Words to practise", "Sun,ice cream")
        expect(page.locator("#own-practice")).to_have_value("sun, ice cream")
        page.locator("#own-step").select_option("short")
        page.get_by_role("radio", name="One switch").check()
        page.locator("#own-grace").select_option("1")
        enter(page, "The menu", "Toilet undo")
        expect(page.locator("#own-menu")).to_have_value("toilet, undo")
        assert_usable(page)
        wanted = {"practice": "sun,ice cream", "step": "short", "grace": 1, "menu": "toilet,undo"}
        assert profile(home, "Mia")["settings"] == wanted | {"input": "switch"}
        visit(page, "Home")
        page.get_by_role("checkbox", name="Mia").check()
        expect(page.get_by_role("radio", name="By step")).to_be_checked()
        page.get_by_role("button", name="Start").click()
        assert program.wait_for("start")["state"]["witch"] == 0
