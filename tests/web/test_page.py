"""The parent's page in Chromium, shown views that the test makes up."""

import queue
import re
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, ODD, PHONE, button, opened, violations
from lab.playing import GATOR, lexicons
from tests.support.devices import on_each_device
from voicegame.engine.drawing import printable
from voicegame.games.gator.view.printout import printout as gator_sheets
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import load_board
from voicegame.games.mermaid.view.picture import picture
from voicegame.games.mermaid.view.printout import printout as mermaid_sheets
from voicegame.web.messages import Change, Command, Correct, Tap, TypedAnswer
from voicegame.web.pages import MAX_PAGES
from voicegame.web.server import ParentServer
from voicegame.web.view import Button, Field, Passage, View

pytestmark = pytest.mark.slow

BOARD = load_board("classic")
NAMES = ["Bubbles", "Daisy", ODD]
NUMBERS = tuple(Button(str(n), str(n)) for n in range(9))


def telling(*lines, to_read=False):
    return {"story": lines, "script": tuple(Passage("narrator", "Narrator", text, to_read) for text in lines)}


FULL = View(
    title="Mermaid Island",
    picture=picture(BOARD, rules.start(BOARD), NAMES),
    position=("Everyone is on Start.", f"So is {ODD}."),
    players=("Mia", ODD),
    turn=ODD,
    **telling("A two!", f"{ODD}, who swims?"),
    question=5,
    options=(Button("0", "Bubbles"), Button("1", "Daisy"), Button("2", ODD)),
    more=(Button("where", "Where are we"),),
    heard=ODD,
    verdict="reject",
    hint=f"Try {ODD}.",
    chance=0.904,
    settings=(Field("speed", "Speed", "4", NUMBERS),),
    corrections=(Field("witch", "Witch", "4", NUMBERS), Field("2", ODD, "0", NUMBERS)),
    notice=f"{ODD} cannot stand there.",
)


@pytest.fixture
def game(browser):
    messages = queue.Queue()
    server = ParentServer(network=False, port=0, receive=messages.put)
    server.show(FULL)
    with opened(browser, server.start()) as page:

        def show(**changes):
            view = replace(FULL, **changes)
            server.show(view)
            expect(page.locator("#play")).to_have_attribute("data-question", str(view.question))

        show()
        yield SimpleNamespace(page=page, server=server, show=show, next=lambda: messages.get(timeout=30))
    server.stop()


def test_axe_finds_nothing_in_any_look_and_nothing_overflows(game):
    looks = [
        (PHONE, "light", {}),
        (DESKTOP, "dark", {"paused": True}),
        ({"width": 320, "height": 568}, "dark", {"parent_narrates": True, **telling("W" * 40, to_read=True)}),
        (DESKTOP, "light", vars(View())),
    ]
    for question, (viewport, scheme, changes) in enumerate(looks, 6):
        game.page.set_viewport_size(viewport)
        game.page.emulate_media(color_scheme=scheme)
        game.show(**{**changes, "question": question})
        assert violations(game.page) == []
        assert game.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    game.page.evaluate("document.querySelector('label[for=typed]').after(document.createElement('button'))")
    assert "button-name" in [rule for rule, _, _ in violations(game.page)]


def test_a_name_stays_text_everywhere(game):
    for part in (
        "players",
        "picture",
        "position",
        "story",
        "options",
        "heard",
        "hint",
        "notice",
        "corrections",
    ):
        expect(game.page.locator(f"#{part}")).to_contain_text(ODD)
    expect(game.page.locator("[aria-current=true]")).to_have_text(ODD)
    assert game.page.locator("b:text-is('x')").count() == 0


def test_every_control_sends_its_message(game):
    page = game.page
    for name, command in {"Undo": "go back", "Repeat": "again", "Hint": "hint", "Pause": "pause"}.items():
        button(page, name).click()
        assert game.next() == Command(command)
    button(page, "Read it myself").click()
    assert game.next() == Change("narrator", "parent")
    page.get_by_text("Settings").click()
    page.get_by_label("Speed").select_option("6")
    assert game.next() == Change("speed", "6")
    page.get_by_text("More to say").click()
    button(page, "Where are we").click()
    assert game.next() == Tap(5, "where")

    game.show(question=6, paused=True, parent_narrates=True, **telling("A two!", to_read=True))
    assert page.locator("#story p").first.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") > 26
    button(page, "Play").click()
    assert game.next() == Command("lets play")
    button(page, "Let the game read").click()
    assert game.next() == Change("narrator", "game")
    page.get_by_label("Type an answer").fill(f" {ODD} ")
    button(page, "Send").click()
    assert game.next() == TypedAnswer(6, ODD)


@on_each_device
def test_a_reader_says_when_she_has_read_her_part(game, device):
    game.page.set_viewport_size(device.viewport)
    game.show(question=6, parent_narrates=True, awaits_reader=True)
    expect(button(game.page, "I\u2019ve read it")).to_be_in_viewport(ratio=1)
    device.press(button(game.page, "I\u2019ve read it"))
    assert game.next() == Command("line read")


def test_the_chance_is_never_shown_as_certain(game):
    for question, (chance, shown) in enumerate(
        [(0.9996, "over 99%"), (0.904, "90%"), (0.002, "under 1%")], 6
    ):
        game.show(question=question, chance=chance)
        expect(game.page.locator("#percent")).to_have_text(shown)


def test_a_question_is_answered_once(game):
    game.page.evaluate("for (const option of document.querySelectorAll('#options button')) option.click()")
    assert game.next() == Tap(5, "0")
    # The second half of a double tap, on the question that came in between.
    game.show(question=6)
    button(game.page, "Daisy").evaluate("""option => {
        document.querySelector('#commands button').click();
        option.dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}));
    }""")
    assert game.next() == Command("go back")
    button(game.page, "Bubbles").click()
    assert game.next() == Tap(6, "0")


def test_the_keyboard_keeps_its_place_and_old_lines_are_not_read_again(game):
    page = game.page
    page.keyboard.press("Tab")
    while page.evaluate("document.activeElement.value") != "1":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert game.next() == Tap(5, "1")
    first = page.locator("#story p").first.element_handle()
    game.show(question=0, options=(), more=(), **telling(*FULL.story, "Off she swims."))
    expect(page.locator("#saying")).to_be_visible()
    assert first.evaluate("line => line.isConnected")
    game.show(question=6, options=(Button("spin", "Spin"),))
    page.keyboard.press("Enter")
    assert game.next() == Tap(6, "spin")


def test_work_in_progress_survives_an_update(game):
    page = game.page
    page.get_by_label("Type an answer").fill("dai")
    page.get_by_text("Correct the position").click()
    page.get_by_label("Witch").select_option("7")
    game.show(question=6, corrections=(FULL.corrections[0], Field("2", ODD, "3", NUMBERS)))
    button(page, "Use this position").click()
    assert game.next() == Correct(6, {"witch": "7", "2": "3"})
    expect(page.get_by_label("Type an answer")).to_have_value("dai")
    page.get_by_text("Correct the position").click()
    expect(page.get_by_label("Witch")).to_have_value("4")


def test_it_catches_up_after_a_lost_connection(game):
    game.server.stop()
    expect(game.page.locator("#offline")).to_contain_text("Out of touch")
    expect(button(game.page, "Daisy")).to_be_disabled()
    messages = queue.Queue()
    back = ParentServer(network=False, port=urlsplit(game.page.url).port, receive=messages.put)
    back.show(replace(FULL, question=9, options=(Button("spin", "Spin"),)))
    back.start()
    try:
        button(game.page, "Spin").click()
        assert messages.get(timeout=30) == Tap(9, "spin")
        expect(game.page.locator("#offline")).to_be_empty()
    finally:
        back.stop()


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_setting_shows_the_games_own_value_after_a_break(game, viewport):
    page, port = game.page, urlsplit(game.page.url).port
    page.set_viewport_size(viewport)
    page.get_by_text("Settings", exact=True).click()
    speed = page.get_by_label("Speed", exact=True)
    # This change is sent, but the game ends before it has taken it in.
    speed.select_option("6")
    game.server.stop()
    expect(page.locator("#offline")).to_contain_text("Out of touch")
    back = ParentServer(network=False, port=port, receive=print)
    back.show(FULL)
    back.start()
    try:
        expect(page.locator("#offline")).to_be_empty()
        expect(speed).to_have_value("4")
    finally:
        back.stop()
    expect(page.locator("#offline")).to_contain_text("Out of touch")
    speed.select_option("7")
    expect(speed).to_have_value("4")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_ninth_tab_is_told_so_and_joins_when_another_closes(game, browser, viewport):
    game.page.evaluate(
        """count => Promise.all(Array.from({length: count}, () => new Promise(open => {
            window.last = new WebSocket(`ws://${location.host}${location.pathname}socket`);
            last.onopen = () => open();
        })))""",
        MAX_PAGES - 1,
    )
    with opened(browser, game.page.url.partition("#")[0], viewport) as ninth:
        expect(ninth.locator("#offline")).to_contain_text("too many tabs")
        assert violations(ninth) == []
        game.page.evaluate("last.close()")
        expect(button(ninth, "Daisy")).to_be_visible()
        expect(ninth.locator("#offline")).to_be_empty()


CLIPPED_WORDS = """[...document.querySelectorAll('main > svg')].flatMap(sheet => {
    const edge = sheet.getBoundingClientRect(), margin = parseFloat(getComputedStyle(sheet).padding) - 1;
    return [...sheet.querySelectorAll('text')].filter(text => {
        const {left, right} = text.getBoundingClientRect();
        return left < edge.left + margin || right > edge.right - margin;
    }).map(text => text.textContent);
})"""


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_prints_on_one_page(browser, paper):
    sheets = [*mermaid_sheets(BOARD, NAMES), *gator_sheets(lexicons()[GATOR])]
    with browser.new_page() as page:
        page.set_content(printable("Both games", sheets))
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == len(sheets)
        assert page.evaluate(CLIPPED_WORDS) == []
