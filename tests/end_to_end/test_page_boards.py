"""The board editor of the real program, in Chromium."""

import json
import random
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, ODD, PHONE, button, opened
from lab.program import TYPED, run
from tests.support.boards import random_board
from tests.support.devices import Pointer, on_each_device
from tests.support.screens import ask_game, assert_usable, expect_screen, served, visit
from tests.support.traces import HER, furnish, traces_in
from voicegame.games.mermaid.board import Board, load_board
from voicegame.games.mermaid.editor import EDITOR
from voicegame.games.mermaid.own_boards import own_boards

pytestmark = pytest.mark.slow

SMALL_PHONE = Pointer({"width": 360, "height": 640})
# Whether it is whole on the screen, with nothing over it.
IS_IN_VIEW = """(element) => {
    const {top, bottom, left, right} = element.getBoundingClientRect();
    element.style.pointerEvents = "auto";
    const isSeen = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    const answer = left >= 0 && right <= innerWidth && isSeen(top + 2) && isSeen(bottom - 2);
    element.style.pointerEvents = "";
    return answer;
}"""
# Each bridge as the spaces that its line touches, and then the one nearest its end.
BRIDGES = """() => [...document.querySelectorAll("#sea-board .bridge")].map((line) => {
    const matrix = line.getScreenCTM(), length = line.getTotalLength();
    const spaces = [...line.closest("div").children].slice(1).map((it) => it.getBoundingClientRect());
    const gaps = (at) => {
        const {x, y} = line.getPointAtLength(at).matrixTransform(matrix);
        const radii = spaces.map((it) => (it.width + matrix.a * line.getAttribute("stroke-width")) / 2);
        return spaces.map((it, n) => Math.hypot(it.x + it.width / 2 - x, it.y + it.width / 2 - y) - radii[n]);
    };
    const touched = new Set();
    for (let at = 0; at < length; at += 8) gaps(at).forEach((gap, n) => gap < 0 && touched.add(n));
    return [...touched.add(gaps(length).indexOf(Math.min(...gaps(length))))];
})"""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def name_field(page):
    return page.get_by_label("The board\u2019s name")


def show_boards(device, page):
    device.press(link(page.get_by_role("navigation"), "Boards"))


def answer(device, page, name):
    device.press(button(page.get_by_role("dialog"), name))


def place(device, page, tool, *spaces):
    device.press(page.get_by_role("radio", name=tool))
    for space in (page.locator(f"#space-{space}") for space in spaces):
        if isinstance(device, Pointer):
            space.click()
            continue
        # The sea is one Tab stop, with the arrow keys inside it.
        device.reach(stop := page.locator("#sea-board [tabindex='0']"))
        for axis, keys in (("y", ("Up", "Down")), ("x", ("Left", "Right"))):
            for _ in range(15):
                if abs(way := space.bounding_box()[axis] - stop.bounding_box()[axis]) > 10:
                    page.keyboard.press(f"Arrow{keys[way > 0]}")
                else:
                    break
        expect(space).to_be_focused()
        page.keyboard.press("Enter")


def expect_space(page, space, label):
    expect(page.locator(f"#space-{space}")).to_have_attribute("aria-label", f"Space {space}{label}")


def expect_saved(page, **islands):
    expect(page.locator("#save-state")).to_contain_text("Saved")
    assert {board.name: board.island for board in own_boards().values()} == islands


def expect_sheets(device, page, board, name, print_label):
    for label, text in ((print_label, name), (f"Braille of {board}", "Use swell paper")):
        with page.expect_popup() as popup:
            device.press(link(page, label))
        expect(popup.value.locator("body")).to_contain_text(text)
        popup.value.close()
    for form in ("PDF", "Braille PDF"):
        with page.expect_download() as download:
            device.press(link(page, f"{form} of {board}"))
        assert download.value.path().read_bytes().startswith(b"%PDF")


@on_each_device
def test_a_board_is_invented_rated_saved_printed_and_played(browser, device, home):
    run("players", "Mia")
    name = f"../{ODD}"
    with served(browser, device.viewport, "--open", *TYPED) as (program, page):
        show_boards(device, page)
        expect(button(page, "Copy Classic")).to_be_visible()
        assert_usable(page)
        device.press(page.get_by_role("button", name="Make a board"))
        expect(page.locator("#best")).to_contain_text("%", timeout=120_000)
        bare = page.locator("#best").inner_text()
        for step in ("more", "fewer", "fewer", "fewer"):
            device.press(button(page, f"One space {step}"))
        expect_space(page, 12, ", island")
        place(device, page, "Bridge", 9, 2, 3, 11)
        expect_space(page, 3, ", witch, bridge to 11")
        place(device, page, "Bridge", 3)
        expect_space(page, 3, ", witch")
        place(device, page, "Wand", 2)
        expect(page.locator("#space-2")).to_have_accessible_description(re.compile("A wand and a bridge"))
        place(device, page, "Wand", 1, 7, 8, 8, 10)
        expect_space(page, 10, ", wand")
        device.press(button(page, "Undo"))
        expect_space(page, 10, "")
        place(device, page, "Witch", 5)
        expect_space(page, 5, ", witch")
        place(device, page, "Place", 6)
        expect(page.locator("#place-6")).to_be_focused()
        page.keyboard.type("Dragon Rock")
        page.keyboard.press("Tab")
        expect_space(page, 6, ", Dragon Rock begins")
        device.press(button(page, "Remove the place on 4 to 5"))
        expect(page.locator("#place-4")).to_have_count(0)
        for _ in ("closes the fold that axe has opened", "opens it"):
            device.press(page.get_by_text("The spinner", exact=True))
        for step in ("more with a 3", "fewer with a 1"):
            device.press(button(page, f"One field {step}"))
        expect(page.locator("#spinner output")).to_have_text(["1", "2", "1", "0", "0", "0", "2"])
        assert_usable(page)

        page.reload()
        device.write(name_field(page), name)
        device.press(button(page, "Save"))
        expect_saved(page, **{name: 12})
        (board,) = own_boards().values()
        assert board == Board(name, 12, 5, {2: 9}, (1, 7), (1, 2, 2, 3, "witch", "witch"), board.places)
        odds = json.loads(run("odds", name, "--json").stdout)
        shown = "over 99%" if odds["best"] > 0.99 else f"{odds['best']:.0%}"
        expect(page.locator("#best")).to_have_text(shown, timeout=120_000)
        expect(page.locator("#turns")).to_have_text(f"{odds['spins']} spins")
        assert shown != bare

        expect_sheets(device, page, "this board", name, "Print it")
        device.press(button(page, "Play it"))
        expect_screen(page, "Home")
        device.press(button(page, "Start the game"))
        start = program.wait_for("start")
        assert (start["state"]["witch"], start["places"][6]) == (5, "Dragon Rock")


@on_each_device
def test_a_board_is_renamed_or_copied_and_nothing_is_replaced_or_deleted_without_asking(browser, device):
    def save_as(name, how="Save"):
        device.write(name_field(page), name)
        device.press(button(page, how))

    def from_the_shelf(name):
        show_boards(device, page)
        device.press(button(page, name))

    EDITOR.save(load_board("lagoon").to_json() | {"name": "Ours"}, "")
    game = ("--board", "Ours", "--players", "Mia", *TYPED)
    with served(browser, device.viewport, *game, "--parent") as (program, page):
        program.wait_for("ask")
        program.type("spin")
        program.wait_for("ask")
        from_the_shelf("Edit Ours")
        save_as("Bay")
        expect_saved(page, Bay=14)
        device.press(button(page, "One space more"))
        save_as("Cove", "Save as a copy")
        expect_saved(page, Bay=14, Cove=15)
        save_as("Bay")
        answer(device, page, "Cancel")
        from_the_shelf("Edit Bay")
        answer(device, page, "Cancel")
        assert len(own_boards()) == 2
        device.press(link(page, "Go on with it"))
        device.press(button(page, "Save"))
        answer(device, page, "Replace it")
        expect_saved(page, Bay=15)
        device.press(button(page, "One space more"))
        expect_space(page, 16, ", island")
        from_the_shelf("Copy Bay")
        answer(device, page, "Start another")
        expect(name_field(page)).to_be_empty()
        save_as("Reef")
        expect_saved(page, Bay=15, Reef=15)

        from_the_shelf("Delete Bay")
        answer(device, page, "Keep it")
        device.press(button(page, "Delete Reef"))
        answer(device, page, "Delete it")
        expect(button(page, "Delete Reef")).to_have_count(0)
        assert [board.name for board in own_boards().values()] == ["Bay"]
        expect_sheets(device, page, "Bay", "Bay", "Print Bay")
        device.press(button(page, "Play Bay"))
        expect(page.get_by_role("radio", name="Bay")).to_be_checked()
        assert program.finish() == 0
    resumed = run(*game[2:], "mermaid-island", "--events", "-", typed="yes\n").stdout.splitlines()
    start = next(event for event in map(json.loads, resumed) if event["event"] == "start")
    assert (start["state"], len(start["places"])) == (program.named("move")[-1]["state"], 15)


def test_each_refusal_stands_beside_its_control_and_in_view_on_a_small_phone(browser):
    def expect_refusal(control, words):
        refusal = page.locator("#editor").get_by_role("alert")
        expect(refusal).to_contain_text(words)
        expect(control).to_have_accessible_description(refusal.inner_text())
        assert refusal.evaluate(IS_IN_VIEW) and control.evaluate(IS_IN_VIEW), words
        above, below = control.bounding_box(), refusal.bounding_box()
        assert 0 <= below["y"] - above["y"] - above["height"] < 24

    def refused_press(name, words):
        button(page, name).click()
        expect_refusal(button(page, name), words)

    EDITOR.save(Board("Long", 60, 30, {40: 50}, (55,), (1,) * 99 + ("witch",)).to_json(), "")
    EDITOR.save(Board("Short", 4, 1, spinner=(1, "witch")).to_json(), "")
    with served(browser, SMALL_PHONE.viewport, "--open", *TYPED) as (_, page):
        visit(page, "Boards")
        button(page, "Edit Long").click()
        for tool, spaces, words in (
            ("Wand", [0], "between Start and the island"),
            ("Wand", [30], "A wand and the witch"),
            ("Wand", [40], "A wand and a bridge"),
            ("Witch", [55], "A wand and the witch"),
            ("Witch", [60], "Tap a space from 1 to 59"),
            ("Bridge", [5, 0], "begin after Start"),
            ("Bridge", [5, 60], "end before the island"),
            ("Bridge", [5, 40], "another begins there"),
            ("Bridge", [58, 55], "A wand and a bridge"),
            ("Place", [60], "The island is a place"),
        ):
            place(SMALL_PHONE, page, tool, *spaces)
            expect_refusal(page.locator(f"#space-{spaces[-1]}"), words)
        assert_usable(page)
        refused_press("One space more", "any longer")
        refused_press("One field more with a 2", "room for 100")
        refused_press("One field fewer with the witch", "at least one witch")
        first, second = page.locator("#place-0"), page.locator("#place-5")
        for typed, words in (("", "needs a name"), (first.input_value(), "cannot both be called")):
            second.fill(typed)
            second.press("Enter")
            expect_refusal(second, words)
            expect(second).to_have_value(typed)
        button(page, "Save").click()
        expect(second).to_be_focused()
        assert_usable(page)

        visit(page, "Boards")
        button(page, "Edit Short").click()
        refused_press("One space fewer", "any shorter")
        refused_press("One field fewer with a 1", "at least one number")
        for typed, words in (
            ("", "a name first"),
            ("Storm", "comes with the game"),
            ("\u2018a\u2019", "a sign"),
        ):
            name_field(page).fill(typed)
            name_field(page).press("Enter")
            expect_refusal(name_field(page), words)


@pytest.mark.parametrize("viewport", [SMALL_PHONE.viewport, DESKTOP], ids=["phone", "desktop"])
def test_a_bridges_line_touches_no_space_but_its_two_ends(browser, viewport):
    boards = [replace(random_board(random.Random(seed)), name=f"Sea {seed}") for seed in range(8)]
    for board in boards:
        EDITOR.save(board.to_json(), "")
    with served(browser, viewport, "--open", *TYPED) as (_, page):
        for board in boards:
            visit(page, "Boards")
            button(page, f"Edit {board.name}").click()
            expect(name_field(page)).to_have_value(board.name)
            expect_space(page, board.island, ", island")
            assert page.evaluate(BRIDGES) == [list(ends) for ends in board.bridges.items()]


def test_a_board_named_after_a_child_who_is_removed_is_kept_and_the_page_says_how(
    browser, home, own_speech_cache
):
    furnish(home)
    run("players", HER, "--pronounce", "zoh wee")
    game = ("--board", "Zoe's sea", "--players", "Leo", "--parent", *TYPED)
    with served(browser, PHONE, *game) as (program, page):
        program.wait_for("ask")
        visit(page, "Children")
        link(page, HER).click()
        button(page, f"Remove {HER}").click()
        expect(page.get_by_role("dialog")).to_contain_text("boards, chapters and words")
        button(page.get_by_role("dialog"), "Remove").click()
        expect(page.get_by_role("dialog")).to_have_accessible_name(f"{HER} is forgotten")
        expect(page.get_by_role("dialog")).to_contain_text(
            re.compile("now called Somebody.*words.yaml", re.S)
        )
        button(page, "OK").click()
        assert program.wait_for("start")["places"][0] == "Somebody's Cove"
        program.type("spin")
        program.wait_for("move")
        visit(page, "Boards")
        expect(button(page, "Edit Somebody\u2019s sea")).to_be_visible()
        assert program.finish() == 0
    assert traces_in(home) == traces_in(own_speech_cache / "running") == []


def test_an_open_editor_does_not_write_a_removed_childs_name_back(browser, home, own_speech_cache):
    def remove(name):
        ask_game(page, "remove child", name=name)
        expect(page.locator("#boards-screen")).not_to_contain_text(name)

    def lengthen(to):
        button(page, "One space more").click()
        expect_space(page, to, ", island")

    lagoon = load_board("lagoon").to_json()
    for name, place_name in (("Harriet's sea", "Reef"), ("Ours", "Pippa's Cove"), ("Zelda's bay", "Reef")):
        EDITOR.save(lagoon | {"name": name, "places": {"0": place_name}}, "")
    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        visit(page, "Boards")
        expect(button(page, "Edit Ours")).to_be_visible()
        for name in ("Harriet", "Pippa", "Zelda", "Quentin", "Leo"):
            ask_game(page, "add child", name=name)
        button(page, "Edit Harriet's sea").click()
        expect(name_field(page)).to_have_value("Harriet's sea")
        remove("Harriet")
        expect(button(page, "Edit Somebody's sea")).to_be_visible()

        button(page, "Edit Ours").click()
        expect(page.locator("#place-0")).to_have_value("Pippa's Cove")
        remove("Pippa")
        expect(page.locator("#place-0")).to_have_value("Somebody's Cove")
        # Somebody else's removal leaves a draft alone.
        lengthen(15)
        remove("Leo")
        button(page, "Undo").click()
        expect_space(page, 14, ", island")
        expect(page.locator("#save-state")).to_contain_text("Saved")

        visit(page, "Boards")
        button(page, "Edit Zelda's bay").click()
        page.locator("#place-0").fill("Quentin Rock")
        lengthen(15)
        lengthen(16)
        ask_game(page, "rename child", name="Quentin", to="Quin")
        remove("Zelda")
        expect(name_field(page)).to_have_value("Somebody's bay")
        # This tab is elsewhere when he goes.
        url = page.url
        with opened(browser, url) as other:
            expect(button(other, "Edit Ours")).to_be_visible()
            page.goto("about:blank")
            ask_game(other, "remove child", name="Quin")
        page.goto(url)
        expect(page.locator("#place-0")).to_have_value("Somebody Rock")
        button(page, "Save").click()
        answer(SMALL_PHONE, page, "Replace it")
        expect_saved(page, **{"Ours": 14, "Somebody's bay": 16, "Somebody's sea": 14})
        assert not re.search("Harriet|Pippa|Zelda|Quentin", page.evaluate("sessionStorage.draft"))
    assert traces_in(home, ("harriet", "pippa", "zelda", "quentin")) == []


def test_a_board_that_changed_elsewhere_is_not_saved_over_unasked_and_the_draft_is_kept(browser):
    def save_elsewhere(island, replaces="Ours"):
        design = ours | {"island": island}
        return ask_game(page, "save board", game="mermaid-island", design=design, replaces=replaces)

    EDITOR.save(ours := load_board("lagoon").to_json() | {"name": "Ours"}, "")
    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        visit(page, "Boards")
        button(page, "Edit Ours").click()
        expect_space(page, 14, ", island")
        assert "is not there" in save_elsewhere(20, "Theirs")["refusal"]
        save_elsewhere(20)
        expect_space(page, 20, ", island")
        button(page, "One space more").click()
        expect_space(page, 21, ", island")
        # No page is told of a change to the file.
        EDITOR.save(ours | {"island": 30}, "Ours")
        button(page, "Save").click()
        expect(page.locator("#editor").get_by_role("alert")).to_contain_text("changed somewhere else")
        assert [board.island for board in own_boards().values()] == [30]
        button(page, "Save").click()
        answer(SMALL_PHONE, page, "Replace it")
        expect_saved(page, Ours=21)
        button(page, "One space more").click()
        expect_space(page, 22, ", island")
        ask_game(page, "remove board", game="mermaid-island", key="Ours")
        expect(page.locator("#save-state")).to_contain_text("Your changes are still here")
        button(page, "Save").click()
        expect_saved(page, Ours=22)


def test_a_board_file_with_a_mistake_is_named(browser, home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "sea.yml").write_text("island: 9\nwitch: 12")
    (home / "boards" / "box.yml").write_text("name: Classic\nisland: 9\nwitch: 1")
    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        visit(page, "Boards")
        expect(page.locator("#board-games")).to_contain_text("sea.yml, line 2: the witch starts")
        expect(button(page, "Edit Classic 2")).to_be_visible()
        assert_usable(page)


def test_the_page_gives_the_same_pdfs_and_braille_as_the_command(browser, tmp_path):
    def written(name, *flags):
        run("print", "mermaid-island", "--board", "lagoon", "--out", tmp_path / name, *flags)
        return (tmp_path / name).read_bytes()

    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        visit(page, "Boards")
        for form, flags in (("PDF", ()), ("Braille PDF", ("--swell",))):
            with page.expect_download() as download:
                page.get_by_role("link", name=f"{form} of Lagoon", exact=True).click()
            assert download.value.suggested_filename.endswith(".pdf")
            assert download.value.path().read_bytes() == written("sheets.pdf", *flags)
        with page.expect_popup() as popup:
            page.get_by_role("link", name="Braille of Lagoon").click()
        expect(popup.value.locator("header")).to_contain_text("Use swell paper")
        assert page.request.get(popup.value.url).body() == written("sheets.html", "--swell")
        assert page.request.get(popup.value.url.replace("=swell", "=card")).status == 404


def test_sheets_that_cannot_be_made_are_refused_with_what_the_page_can_do_instead(browser, home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "sea.yml").write_text("name: 海\nisland: 9\nwitch: 1", encoding="utf-8")
    with served(browser, PHONE, "--open", *TYPED) as (_, page):
        visit(page, "Boards")
        for form, why in (
            ("PDF", "cannot go into a PDF"),
            ("Braille", "cannot be written in English braille"),
        ):
            with page.expect_popup() as popup:
                page.get_by_role("link", name=f"{form} of 海", exact=True).click()
            told = popup.value.locator("body")
            expect(told).to_contain_text(why)
            expect(told).to_contain_text("se Print, which")
            expect(told).not_to_contain_text("--")
