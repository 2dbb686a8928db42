"""The board editor of the real program, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from lab.browser import ODD, PHONE, button, chromium
from lab.program import TYPED, run
from tests.support.screens import answer_dialog, assert_usable, at_both_sizes, expect_screen, served, visit
from voicegame.games.mermaid.board import Board, load_board

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def place(page, tool, *spaces):
    page.get_by_role("radio", name=tool).click()
    for space in spaces:
        page.locator(f"#space-{space}").click()


def expect_space(page, space, label):
    expect(page.locator(f"#space-{space}")).to_have_attribute("aria-label", f"Space {space}{label}")


@at_both_sizes
def test_a_board_is_invented_rated_saved_printed_and_played(browser, viewport, home):
    run("players", "Mia")
    name = f"../{ODD}"
    with served(browser, viewport, "--open", *TYPED) as (program, page):
        visit(page, "Boards")
        expect(button(page, "Copy Classic")).to_be_visible()
        assert_usable(page)
        page.get_by_role("button", name="Make a board").click()
        expect(page.locator("#best")).to_contain_text("%", timeout=120_000)
        bare = page.locator("#best").inner_text()
        for _ in range(2):
            button(page, "One space fewer").click()
        expect_space(page, 12, ", island")
        place(page, "Bridge", 9, 2)
        expect_space(page, 2, ", bridge to 9")
        place(page, "Wand", 2)
        expect(page.locator("#tool-help")).to_contain_text("where a bridge begins")
        place(page, "Wand", 7, 10)
        expect_space(page, 10, ", wand")
        button(page, "Undo").click()
        expect_space(page, 10, "")
        place(page, "Witch", 5)
        expect_space(page, 5, ", witch")
        # By keyboard: one step to the left, along the first row.
        place(page, "Wand")
        page.locator("#space-2").press("ArrowLeft")
        page.keyboard.press("Enter")
        expect_space(page, 1, ", wand")
        expect(page.locator("#space-1")).to_be_focused()
        place(page, "Place", 6)
        expect(page.locator("#place-6")).to_be_focused()
        page.keyboard.type("Dragon Rock")
        page.keyboard.press("Tab")
        expect_space(page, 6, ", Dragon Rock begins")
        assert_usable(page)
        button(page, "One field more with a 3").click()
        expect(page.locator("#spinner output").nth(2)).to_have_text("1")

        page.reload()
        button(page, "Save").click()
        expect(page.locator("#save-fault")).to_contain_text("a name first")
        page.get_by_label("The board\u2019s name").fill(name)
        button(page, "Save").click()
        expect(page.locator("#save-state")).to_contain_text("Saved")
        (path,) = (home / "boards").iterdir()
        board = load_board(str(path))
        assert board == Board(name, 12, 5, {2: 9}, (1, 7), (1, 1, 2, 2, 3, "witch", "witch"), board.places)
        odds = json.loads(run("odds", name, "--json").stdout)
        shown = "over 99%" if odds["best"] > 0.99 else f"{odds['best']:.0%}"
        expect(page.locator("#best")).to_have_text(shown, timeout=120_000)
        expect(page.locator("#turns")).to_have_text(f"{odds['spins']} spins")
        assert shown != bare

        with page.expect_popup() as popup:
            page.get_by_role("link", name="Print it").click()
        expect(popup.value.locator("main")).to_contain_text(name)
        with page.expect_download() as download:
            page.get_by_role("link", name="PDF of this board", exact=True).click()
        assert download.value.path().read_bytes().startswith(b"%PDF")
        button(page, "Play it").click()
        expect_screen(page, "Home")
        button(page, "Start the game").click()
        start = program.wait_for("start")
        assert (start["state"]["witch"], start["places"][6]) == (5, "Dragon Rock")


@at_both_sizes
def test_a_copy_replaces_or_deletes_nothing_without_asking(browser, viewport, home):
    def copy_as_ours(original):
        visit(page, "Boards")
        button(page, f"Copy {original}").click()
        page.get_by_label("The board\u2019s name").fill("Ours")
        page.keyboard.press("Enter")

    def islands():
        return [load_board(str(path)).island for path in home.glob("boards/*")]

    with served(browser, viewport, "--open", *TYPED) as (_, page):
        copy_as_ours("Lagoon")
        expect(page.locator("#save-state")).to_contain_text("Saved")
        copy_as_ours("Classic")
        answer_dialog(page, "Cancel")
        visit(page, "Boards")
        button(page, "Edit Ours").click()
        answer_dialog(page, "Cancel")
        assert islands() == [14]
        page.get_by_role("link", name="Go on with it").click()
        button(page, "Save").click()
        answer_dialog(page, "Replace it")
        expect(page.locator("#save-state")).to_contain_text("Saved")
        assert islands() == [20]
        visit(page, "Boards")
        button(page, "Delete Ours").click()
        answer_dialog(page, "Delete it")
        expect(button(page, "Delete Ours")).to_have_count(0)
        assert islands() == []


@at_both_sizes
def test_a_board_file_with_a_mistake_is_named(browser, viewport, home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "sea.yml").write_text("island: 9\nwitch: 12")
    (home / "boards" / "box.yml").write_text("name: Classic\nisland: 9\nwitch: 1")
    with served(browser, viewport, "--open", *TYPED) as (_, page):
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
        for link, flags in (("PDF", ()), ("Braille PDF", ("--swell",))):
            with page.expect_download() as download:
                page.get_by_role("link", name=f"{link} of Lagoon", exact=True).click()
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
        for link, why in (
            ("PDF", "cannot go into a PDF"),
            ("Braille", "cannot be written in English braille"),
        ):
            with page.expect_popup() as popup:
                page.get_by_role("link", name=f"{link} of 海", exact=True).click()
            told = popup.value.locator("body")
            expect(told).to_contain_text(why)
            expect(told).to_contain_text("se Print, which")
            expect(told).not_to_contain_text("--")
