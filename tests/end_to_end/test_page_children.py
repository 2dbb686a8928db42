"""The children's screen of the real program, in Chromium."""

import csv
import json
import os
from datetime import date
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import ODD, PHONE, button, opened
from lab.program import TYPED, run
from tests.support.devices import Pointer, on_each_device
from tests.support.forms import SMALL, expect_refusal, go_to, named, press_in_dialog, write_date
from tests.support.screens import ask_game, assert_usable, served, visit
from voicegame.language.names import name_digest

pytestmark = pytest.mark.slow


def profile(home, name):
    return json.loads((home / "players" / f"{name_digest(name)}.profile.json").read_text())


FINGER = Pointer(PHONE)


def enter(page, label, text, device=FINGER):
    device.write(field := page.get_by_role("textbox", name=label), text)
    page.keyboard.press("Enter")
    return field


def show(page, name, device=FINGER):
    go_to(device, page, "Children")
    device.press(page.get_by_role("list", name="Children").get_by_role("link", name=name))
    expect(page.locator("#record-heading")).to_contain_text(name)


def add_word(page, hers, device=FINGER):
    device.write(named(page, "textbox", "What your child says"), hers)
    device.write(page.get_by_label("The game\u2019s word"), "spin")
    device.press(button(page, "Add the word"))


@on_each_device
def test_a_child_is_added_and_set_up(browser, device, home):
    with served(browser, device.viewport, "--open", *TYPED) as (program, page):
        go_to(device, page, "Children")
        expect(page.locator("#no-children")).to_be_visible()
        device.write(page.get_by_role("textbox", name="A new child"), ODD)
        device.press(button(page, "Add"))
        expect(page.locator("#record-heading")).to_contain_text(ODD)
        device.choose(named(page, "combobox", "Time limit"), "20 minutes")
        expect(page.locator("#own-settings")).to_contain_text("After that: Talking")
        expect(ends := named(page, "combobox", "When the time is up")).to_have_accessible_description(
            "Playtime is over for the day"
        )
        device.choose(ends, "Lesson over")
        expect(ends).to_have_accessible_description("The next child can play at once")
        expect(enter(page, "Words to practise", "Ice cream", device)).to_have_value("ice cream")
        enter(page, "Words to practise", "Sun,ice cream", device)
        expect(named(page, "textbox", "Words to practise")).to_have_value("sun, ice cream")
        device.press(page.get_by_role("radio", name="One switch"))
        device.choose(named(page, "combobox", "Time for each answer"), "4 seconds")
        device.choose(named(page, "combobox", "Step"), "A short swim")
        device.write(named(page, "textbox", "How it sounds"), "ex why")
        device.press(button(page, "Hear it"))
        expect(page.locator("#pronounce-fault")).to_contain_text("without a loudspeaker")
        device.press(button(page, "Keep"))
        for hers in ("whizz", "whee"):
            add_word(page, hers, device)
            expect(page.locator("#own-words")).to_contain_text(hers)
        device.press(button(page, "Remove “whee”"))
        remember = named(page, "switch", "Remember the voice")
        device.press(remember)
        for answer, is_on in (("Cancel", True), ("Stop remembering", False)):
            device.press(remember)
            press_in_dialog(device, page, answer)
            expect(remember).to_be_checked(checked=is_on)
        device.press(page.get_by_role("radio", name="Typing"))
        expect(named(page, "combobox", "Time for each answer")).to_have_count(0)
        assert_usable(page)
        assert page.locator("b:text-is('x')").count() == 0
        stored = profile(home, ODD)
        assert (stored["pronounce"], stored["words"]) == ("ex why", {"spin": ["whizz"]})
        wanted = {"minutes": 20, "ends": "lesson", "practice": "sun,ice cream", "pace": 4, "step": "short"}
        assert stored["settings"] == wanted | {"input": "keys", "remember_voice": False}

        go_to(device, page, "Home")
        expect(page.get_by_role("radio", name="By step")).to_be_checked()
        device.press(button(page, "Start the game"))
        assert program.wait_for("start")["state"]["witch"] == 0
        program.wait_for("ask")
        program.type("whizz")
        assert "spin" in program.wait_for("move")["action"]


def test_each_refusal_is_in_view_beside_its_field_on_a_small_phone(browser, no_devices):
    run("players", "Leo")
    with served(browser, SMALL, "--open", *TYPED) as (program, page):
        show(page, "Leo")
        for label, text, reason in (
            ("A new child", "Mia and Leo", "not one child"),
            ("A new child", "LEO", "already"),
            ("A new child", "computer", "for its own player"),
            ("Words to practise", "sun, <b>", "'<b>' is no word"),
            ("How it sounds", "!!!", "."),
            ("How it is written", "Mia and Zak", "not one child"),
        ):
            expect_refusal(page, field := enter(page, label, text), reason)
            expect(field).to_have_value(text)
        add_word(page, "yes")
        expect_refusal(page, named(page, "textbox", "What your child says"), "yes")
        named(page, "textbox", "Other words to teach").fill("wibble")
        button(page, "Start the lesson").click()
        expect_refusal(page, button(page, "Start the lesson"), ".")
        assert_usable(page)

        missing = page.request.get(f"{program.named('page')[0]['url']}record.csv?child=nobody")
        assert missing.text().strip() == "There is no child called nobody."

        page.reload()
        (field := named(page, "textbox", "How it sounds")).fill("lee oh")
        expect(page.locator("#report")).to_contain_text("did not play")
        field.evaluate("field => scrollBy(0, field.getBoundingClientRect().bottom - innerHeight + 20)")
        page.keyboard.press("Enter")
        expect(toast := page.locator("#toast")).to_contain_text("say it that way")
        assert toast.bounding_box()["y"] + toast.bounding_box()["height"] < field.bounding_box()["y"]

        # With the game gone, a change is refused and put back.
        assert program.finish() == 0
        expect(page.locator("#offline")).not_to_be_empty()
        page.get_by_role("radio", name="Talking").click()
        expect_refusal(page, page.get_by_role("radio", name="Talking"), "cannot be reached")
        expect(page.get_by_role("radio", name="Typing")).to_be_checked()


@on_each_device
def test_she_is_renamed_and_removed_in_the_middle_of_her_game(browser, device, home, own_speech_cache):
    def rename(name):
        device.write(named(page, "textbox", "How it is written"), name)
        device.press(button(page, "Rename"))
        expect(page.locator("#record-heading")).to_contain_text(name)

    def remove(name):
        device.press(button(page, f"Remove {name}"))
        press_in_dialog(device, page, "Remove")

    game = ("greedy-gator", "--players", "Mia,Leo", "--parent", "--patient", *TYPED)
    with served(browser, device.viewport, *game) as (program, page):
        program.type(program.wait_for("ask")["options"][0]["say"])
        program.wait_for("ask")
        state = program.named("move")[-1]["state"]
        # A child who is not playing can change without a break in the game.
        go_to(device, page, "Children")
        enter(page, "A new child", "Zak", device)
        expect(page.locator("#record-heading")).to_contain_text("Zak")
        rename("Zäk")
        remove("Zäk")
        expect(page.locator("#toast")).to_have_text("Zäk is forgotten.")
        assert not program.poll("start", "ask", "rest", timeout=0.5)

        show(page, "Mia", device)
        rename("../Zoë")
        start = program.wait_for("start")
        assert (start["players"], start["state"]) == (["../Zoë", "Leo"], state)
        expect(page.locator("#children a")).to_have_text(["Leo", "../Zoë"])

        remove("../Zoë")
        assert program.wait_for("start")["players"] == ["computer", "Leo"]
        expect(page.locator("#children a")).to_have_text(["Leo"])
        program.type_to_the_end()
        assert program.finish() == 0
    files = [path for path in home.rglob("*") if path.is_file()]
    assert {path.name[:16] for path in files if path.parent.name == "players"} == {name_digest("Leo")}
    assert not [path for path in files if b"Mia" in path.read_bytes() or b"../Zo" in path.read_bytes()]


def test_nothing_of_one_child_passes_to_another_on_a_second_page(browser, home, own_speech_cache):
    drafts = ("Words to practise", "How it sounds", "Other words to teach", "What your child says")

    def begin_things_for(name):
        show(page, name)
        named(page, "checkbox", "spin").uncheck()
        enter(page, drafts[0], "<b>")
        expect(page.get_by_role("alert").filter(has_text="is no word")).to_be_visible()
        page.get_by_label("The game\u2019s word").fill("sp")
        for label in drafts[1:]:
            named(page, "textbox", label).fill("whi")

    def expect_afresh(name):
        expect(page.locator("#record-heading")).to_contain_text(name)
        page.keyboard.type("zz")
        for field in (*(named(page, "textbox", label) for label in drafts), page.locator("#word")):
            expect(field).to_have_value("")
        expect(named(page, "checkbox", "spin")).to_be_checked()
        expect(page.get_by_role("alert").filter(has_text="is no word")).to_have_count(0)
        expect(page.get_by_role("dialog")).to_be_hidden()

    with (
        served(browser, PHONE, "--open", *TYPED) as (program, first),
        opened(browser, program.named("page")[0]["url"]) as page,
    ):
        expect(first.get_by_role("radio", name="Mermaid Island")).to_be_visible()
        for name in ("Leo", "Mia", "Ned", "Zak"):
            ask_game(first, "add child", name=name)
        visit(page, "Children")
        named(page, "textbox", "What your child says").fill("whee")
        ask_game(first, "add child", name="Abe")
        expect(page.locator("#children a")).to_have_count(5)
        expect(page.locator("#children [aria-current]")).to_have_text("Leo")

        begin_things_for("Mia")
        ask_game(first, "remove child", name="Mia")
        expect(page.get_by_text("Choose a child above.")).to_be_visible()
        expect(page.locator("#children [aria-current]")).to_have_count(0)
        assert "Mia" not in page.locator("#children-screen").inner_html() + page.url
        named(page, "link", "Abe").click()
        expect_afresh("Abe")
        begin_things_for("Ned")
        button(page, "Remove Ned").click()
        ask_game(first, "rename child", name="Ned", to="Ted")
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator("#children [aria-current]")).to_have_text("Ted")
        expect(named(page, "textbox", "What your child says")).to_have_value("whi")
        named(page, "combobox", "Time limit").select_option("15")
        begin_things_for("Zak")
        named(page, "link", "Leo").click()
        expect_afresh("Leo")
        # A new child of the same name is another child, also while this screen is not shown.
        begin_things_for("Abe")
        visit(page, "Home")
        ask_game(first, "remove child", name="Abe")
        expect(named(page, "checkbox", "Abe")).to_have_count(0)
        ask_game(first, "add child", name="Abe")
        show(page, "Abe")
        expect_afresh("Abe")
    assert profile(home, "Ted")["settings"] == {"minutes": 15}


@on_each_device
def test_a_lesson_is_for_the_ticked_words_and_ends_with_its_child(browser, device, room, own_speech_cache):
    for name in ("Mia", "Leo"):
        run("players", name)
    with served(browser, device.viewport, "--open", *TYPED, env=room.env) as (_, page):
        show(page, "Mia", device)
        for word in ("spin", "yes", "no", "one", "two"):
            device.press(named(page, "checkbox", word))
        device.write(named(page, "textbox", "Other words to teach"), "pause")
        device.press(button(page, "Start the lesson"))
        expect(page.locator("#takes li")).to_have_text(["three 0 of 3", "pause 0 of 3"])
        device.press(button(page, "Stop the lesson"))
        device.press(button(page, "Start the lesson"))
        expect(button(page, "Stop the lesson")).to_be_visible()
        for name in ("Leo", "Mia"):
            device.press(named(page, "link", name))
            expect(page.locator("#record-heading")).to_contain_text(name)
        expect(page.locator("#lesson")).to_contain_text("Nothing was heard", timeout=5000)
        ask_game(page, "remove child", name="Mia")
        ask_game(page, "add child", name="Mia")
        page.reload()
        show(page, "Mia")
        expect(page.locator("#lesson")).to_be_hidden()


@on_each_device
def test_a_finished_game_is_in_her_report_to_print_and_export(browser, device, home):
    run("players", "Leo")
    game = ("greedy-gator", "--players", "=Mia", "--parent", *TYPED)
    with served(browser, device.viewport, *game) as (program, page):
        program.wait_for("ask")
        page.locator("#options button").first.click()
        program.type_to_the_end()
        show(page, "=Mia", device)
        report = page.locator("#report")
        expect(report).to_contain_text("1 game (1 finished")
        stored = json.loads(next(home.glob("players/*.games.jsonl")).read_text())
        if device.viewport is PHONE:
            expect(report.get_by_role("table")).to_have_count(0)
            device.press(button(page, "All figures and charts"))
        expect(report.get_by_role("img", name="Choices, by day")).to_be_visible()
        expect(report.get_by_role("row")).to_have_count(1 + 7)
        for link in ("Export CSV", "this child", "all the children"):
            with page.expect_download() as download:
                device.press(page.get_by_role("link", name=link))
            (row,) = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
            assert (row["child"], row["choices"]) == ("'=Mia", str(stored["choices"]))
        assert_usable(page)
        days = page.get_by_role("combobox", name="The days of the report")
        device.choose(days, "Other days")
        write_date(device, page.get_by_label("To", exact=True), date(2020, 1, 31))
        expect(report).to_contain_text("25 January to 31 January 2020=Mia did not play")
        write_date(device, first := page.get_by_label("From", exact=True), date(2020, 2, 1))
        expect_refusal(page, first, "is after the last")
        device.choose(days, "A term: 13 weeks")
        expect(report.get_by_role("row")).to_have_count(1 + 13)
        page.evaluate("() => { window.print = () => (window.printed = true); }")
        device.press(button(page, "Print"))
        assert page.evaluate("window.printed")
        page.emulate_media(media="print")
        expect(report.get_by_role("img", name="Choices, by week")).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        page.emulate_media(media="screen")
        page.goto(f"{program.named('page')[0]['url']}report.html?child=%3DMia&days=28")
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
        add_word(page, "whee")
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
        expect_refusal(page, page.get_by_role("radio", name="Talking"), "No microphone")
        expect(page.get_by_role("radio", name="One switch")).to_be_checked()
    assert profile(home, "Leo")["settings"] == {"input": "switch"}
