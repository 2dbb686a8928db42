"""The close-up in Chromium, shown views that the test makes up, and touched with real touch events."""

import queue
import re
import subprocess
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, ODD, PHONE, opened, violations
from lab.playing import GAMES
from tests.support.close_up import Hand
from voicegame.session.parent import figures
from voicegame.web.messages import Touch
from voicegame.web.server import ParentServer
from voicegame.web.view import CloseUp, Tile, View

pytestmark = pytest.mark.slow

FIGURES = {name: drawn for game in GAMES.values() for name, drawn in game.figures.items()}
ON_ITS_SIDE, TELEVISION = {"width": 667, "height": 320}, {"width": 3840, "height": 2160}
DAISY, COCO = "[value=daisy]", "[value=coco]"


def tile(key, label=None, emoji=""):
    drawn = figures.find(key, FIGURES) or figures.stand_in(0, key)
    return Tile(key, label or key.capitalize(), figures.alone(drawn), emoji)


CHOICE = CloseUp(
    scene=figures.scene(["witch", "gap", "bubbles"], FIGURES),
    question=1,
    options=(tile("daisy"), tile("coco")),
    ignore_repeats=1.5,
)


@contextmanager
def showing(browser, viewport=DESKTOP, **look):
    messages = queue.Queue()
    server = ParentServer(network=False, port=0, receive=messages.put)
    url = server.start()
    with opened(browser, url, viewport, has_touch=True, **look) as page:

        def show(question, **changes):
            server.show(View(close_up=replace(CHOICE, question=question, **changes)))
            expect(page.locator("#options")).to_have_attribute("data-question", str(question))

        def sent():
            """All that has been sent, up to a message that marks the end."""
            page.evaluate("import('./link.js').then(l => l.send({type: 'touch', question: 0, key: ''}))")
            return list(iter(lambda: messages.get(timeout=30), Touch(0, "")))

        def wait(seconds):
            page.clock.run_for(round(1000 * seconds))

        yield SimpleNamespace(page=page, url=url, server=server, show=show, sent=sent, wait=wait)
    server.stop()


@pytest.fixture
def screen(browser):
    with showing(browser) as screen:
        screen.page.goto(f"{screen.url}close-up")
        screen.show(1)
        yield screen


@pytest.fixture
def game(browser):
    """Its clock runs only in `wait`."""
    with showing(browser) as game:
        game.page.clock.install(time=0)
        game.page.goto(f"{game.url}close-up")
        game.page.clock.pause_at(5)
        game.show(1)
        game.wait(1)
        game.hand = Hand(game.page)
        yield game


def test_a_touch_answers_at_once_and_takes_the_full_screen(game):
    game.hand.down(COCO)
    assert game.sent() == [Touch(1, "coco")]
    game.hand.up()
    expect(game.page.locator("html:fullscreen")).to_have_count(1)
    game.show(2)
    game.wait(1.6)
    game.hand.tap(DAISY)
    assert game.sent() == [Touch(2, "daisy")]


# Safari's rule: the first wake lock needs a touch that nothing has used up. Hiding the page ends each one.
WAKE_LOCKS = """() => {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (!locks.length && !navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
    locks.push({ released: false });
    return locks.at(-1);
  };
}"""
HIDE_AND_SHOW = """() => {
  for (const lock of locks) lock.released = true;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
HELD = "locks.filter((lock) => !lock.released).length"


def test_the_screen_stays_lit_from_the_first_touch_and_after_the_page_was_hidden(game):
    game.page.evaluate(WAKE_LOCKS)
    for _ in range(2):
        game.hand.tap(COCO)
        expect(game.page.locator("html:fullscreen")).to_have_count(1)
        assert game.page.evaluate(HELD) == 1
    game.page.evaluate(HIDE_AND_SHOW)
    assert game.page.evaluate(HELD) == 1


@pytest.mark.parametrize(("touches", "apart"), [(2, 0.1), (4, 0.8), (6, 1.4)])
def test_a_burst_is_one_answer(game, touches, apart):
    for question in range(2, 2 + touches):
        game.hand.tap(DAISY)
        game.show(question)
        game.wait(apart)
    assert game.sent() == [Touch(1, "daisy")]
    game.wait(1.6 - apart)
    game.hand.tap(COCO)
    assert game.sent() == [Touch(1 + touches, "coco")]


def test_a_burst_goes_on_through_touches_that_miss(game):
    for place in (DAISY, "#scene", "#scene", DAISY):
        game.hand.tap(place)
        game.show(2)
        game.wait(0.8)
    assert game.sent() == [Touch(1, "daisy")]


def test_her_own_gap_is_used(game):
    game.show(2, ignore_repeats=3.0)
    game.hand.tap(DAISY)
    # The next turn is that of a child with a steady hand.
    game.show(3, ignore_repeats=0.0)
    game.wait(2.5)
    game.hand.tap(DAISY)
    game.wait(3.1)
    game.hand.tap(COCO)
    game.show(4, ignore_repeats=0.0)
    game.hand.tap(COCO)
    assert game.sent() == [Touch(2, "daisy"), Touch(3, "coco"), Touch(4, "coco")]


def test_a_resting_palm_answers_once_and_its_lifting_is_noticed_though_its_tile_is_gone(game):
    game.hand.down(DAISY)
    game.hand.down(COCO, finger=1)
    game.show(2, options=(tile("coco"), tile("bubbles")))
    game.hand.up(finger=1)
    game.wait(4)
    game.hand.tap(COCO, finger=1)
    game.hand.up()
    assert game.sent() == [Touch(1, "daisy")]
    game.wait(1.6)
    game.hand.tap(COCO)
    assert game.sent() == [Touch(2, "coco")]


def test_a_miss_and_a_thumb_that_holds_the_tablet_do_not_lock_her_out(game):
    game.hand.down((5, 5), finger=1)
    game.wait(0.5)
    game.hand.tap(DAISY)
    game.show(2)
    game.wait(1.6)
    game.hand.tap(COCO)
    assert game.sent() == [Touch(1, "daisy"), Touch(2, "coco")]


def test_touches_that_began_before_the_options_changed_answer_nothing(game):
    game.show(0, options=())
    game.hand.tap("#options")
    game.show(2)
    game.wait(0.8)
    game.hand.tap(DAISY)
    game.wait(1.6)
    # Somebody else answers while her finger is on its way.
    game.show(3, options=(tile("coco"), tile("daisy")))
    game.wait(0.1)
    game.hand.tap(COCO)
    game.wait(1.6)
    game.show(4, options=(tile("coco"), tile("daisy")), hold=1.0)
    game.hand.down(COCO)
    game.wait(0.5)
    game.show(5, options=(tile("coco"), tile("daisy")), hold=1.0)
    game.wait(3)
    assert game.sent() == []


def test_a_touch_that_was_on_its_way_when_the_menus_item_changed_answers_nothing(game):
    def read(key):
        game.show(1, reading=tile(key))
        expect(game.page.locator("#menu-item .tile")).to_have_attribute("value", key)

    read("again")
    game.wait(2)
    read("toilet")
    game.wait(0.02)
    game.hand.tap("#menu-item .tile")
    # A tremor's second touch.
    game.wait(0.5)
    game.hand.tap("#menu-item .tile")
    game.wait(2)
    # She feels her way to it from a miss.
    game.hand.tap((2, 2))
    read("goodbye")
    game.hand.tap("#menu-item .tile")
    assert game.sent() == []
    game.wait(2)
    read("help")
    game.wait(0.35)
    game.hand.tap("#menu-item .tile")
    game.wait(2)
    # The options have stayed where they were.
    read("again")
    game.hand.tap(COCO)
    assert game.sent() == [Touch(1, "help"), Touch(1, "coco")]


def test_where_any_answer_will_do_the_whole_screen_is_its_tile(game):
    game.hand.tap("#scene")
    game.show(2, anywhere=True)
    game.wait(1.6)
    game.hand.tap("#scene")
    assert game.sent() == [Touch(2, "daisy")]


def test_a_hold_must_last_and_stay_on_its_tile(game):
    game.show(2, hold=1.0)
    game.hand.down(DAISY)
    game.wait(0.9)
    expect(game.page.locator(".held")).to_have_attribute("value", "daisy")
    game.hand.up()
    game.hand.down(DAISY)
    game.wait(0.5)
    game.hand.move(COCO)
    expect(game.page.locator(".held")).to_have_count(0)
    game.wait(1)
    game.hand.up()
    assert game.sent() == []
    game.hand.down(COCO)
    game.wait(1.05)
    assert game.sent() == [Touch(2, "coco")]


def test_a_remote_control_a_mouse_and_a_screen_reader_each_answer_once(game):
    page = game.page
    page.keyboard.press("Tab")
    for question in (2, 3):
        page.keyboard.down("Enter")
        game.show(question)
        game.wait(2)
    page.keyboard.up("Enter")
    game.wait(1.6)
    box = page.locator(COCO).bounding_box()
    page.mouse.dblclick(box["x"] + 50, box["y"] + 50)
    game.show(4, hold=2.0)
    game.wait(1.6)
    page.locator(DAISY).evaluate("tile => { tile.click(); tile.click(); }")
    assert game.sent() == [Touch(1, "daisy"), Touch(3, "coco"), Touch(4, "daisy")]


def test_quick_moves_change_the_scene_less_than_twice_a_second_and_end_on_the_last(game):
    game.page.evaluate(
        """() => {
            window.changes = [];
            const note = () => changes.push(performance.now());
            new MutationObserver(note).observe(document.getElementById("scene"), {childList: true});
        }"""
    )
    for moves in range(2, 14):
        game.show(moves, scene=figures.scene([f"number {moves}"], {}), moves=moves)
        game.wait(0.15)
    game.wait(1)
    changes = game.page.evaluate("changes")
    assert len(changes) > 2 and min(later - earlier for earlier, later in pairwise(changes)) > 500
    expect(game.page.locator("#scene [data-figure='number 13']")).to_be_attached()


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_figure_is_large_in_at_most_two_strong_colours_on_black(screen):
    names = [*FIGURES, "yes", "no", "lets play", "pause", "hello", "now", "calm", "number 3", "number 17"]
    screen.show(2, scene=figures.scene(names, FIGURES))
    expect(screen.page.locator("[data-figure]")).to_have_count(len(names))
    drawn = screen.page.locator("[data-figure]").evaluate_all(
        """figures => figures.map(figure => {
            const styles = [...figure.querySelectorAll(":not(g)")].map(part => getComputedStyle(part));
            const {x, y, width, height} = figure.getBBox();
            const reach = Math.max(-x, -y, x + width, y + height);
            return [styles.flatMap(style => [style.fill, style.stroke]), reach];
        })"""
    )
    assert screen.page.evaluate("getComputedStyle(document.querySelector('main')).backgroundColor") == (
        "rgb(0, 0, 0)"
    )
    for name, (paints, reach) in zip(names, drawn, strict=True):
        colours = set(paints) - {"none", "rgb(0, 0, 0)"}
        # The box leaves out the width of a stroke.
        assert 1 <= len(colours) <= 2 and 30 <= reach <= 60, name
        assert min((luminance(colour) + 0.05) / 0.05 for colour in colours) >= 6, name


MEASURE = """tiles => tiles.map(tile => {
    const parts = [tile, ...[".picture", ".word", ".word span"].map(part => tile.querySelector(part))];
    const [box, picture, word, text] = parts.map(part => part.getBoundingClientRect());
    return {
        size: [Math.round(box.width), Math.round(box.height)],
        picture: Math.min(picture.width, picture.height),
        font: parseFloat(getComputedStyle(tile.querySelector(".word")).fontSize),
        fits: box.right <= innerWidth && box.bottom <= innerHeight && text.width <= word.width + 1
            && text.height <= word.height + 1,
    };
})"""


@pytest.mark.parametrize(
    "viewport", [ON_ITS_SIDE, PHONE, DESKTOP, TELEVISION], ids=lambda size: str(size["width"])
)
def test_it_fits_any_screen_with_tiles_of_one_size_and_axe_finds_nothing(browser, viewport):
    planks = [tile(f"plank {plank}", "orange three") for plank in (1, 2, 3, 5, 6, 7)]
    sets = [
        [tile("spin")],
        CHOICE.options,
        [
            tile("splash captain", "splash Captain"),
            tile("big jump"),
            tile("home momo", "take Marmalade home"),
        ],
        [*planks, tile("missed"), tile("two planks")],
    ]
    shorter = min(viewport.values())
    with showing(browser, viewport) as screen:
        screen.page.goto(f"{screen.url}close-up")
        for question, options in enumerate(sets, 1):
            screen.show(question, options=tuple(options), reading=options[-1])
            tiles = screen.page.locator(".tile").evaluate_all(MEASURE)
            assert all(one["fits"] for one in tiles) and len({one["font"] for one in tiles}) == 1
            assert all(
                abs(a - b) <= 1 for one in tiles for a, b in zip(one["size"], tiles[0]["size"], strict=True)
            )
            assert min(tiles[0]["size"]) >= 90
            if len(options) < 3:
                assert tiles[0]["picture"] >= 0.3 * shorter and tiles[0]["font"] >= 0.09 * shorter
        screen.page.wait_for_function("() => !document.getAnimations().length")
        assert violations(screen.page) == []


def test_only_the_item_being_read_is_marked_and_the_options_stay_put(screen):
    page, marked = screen.page, screen.page.locator("[aria-current=true]")
    expect(marked).to_have_count(0)
    place = page.locator(COCO).bounding_box()
    screen.show(2, reading=tile("coco"))
    expect(marked).to_have_text(["Coco"])
    expect(marked).to_have_css("border-top-color", "rgb(255, 255, 255)")
    expect(page.locator(DAISY)).to_have_css("box-shadow", "none")
    screen.show(3, reading=tile("menu.main", "something else"))
    expect(marked).to_have_text(["something else"])
    expect(page.locator("#scene")).to_be_hidden()
    assert page.locator(COCO).bounding_box() == place


def test_words_stay_text_and_a_long_one_fits(screen):
    screen.page.set_viewport_size(ON_ITS_SIDE)
    screen.show(2, scene="", words=ODD, options=(tile("odd", ODD), tile("long", "W" * 40)))
    expect(screen.page.locator("#scene")).to_have_text(ODD)
    expect(screen.page.locator(".word").first).to_have_text(ODD)
    assert screen.page.locator("b").count() == 0
    assert all(one["fits"] for one in screen.page.locator(".tile").evaluate_all(MEASURE))


def test_an_emoji_is_shown_only_where_the_device_has_it(screen):
    # No font has the second, which is not a character.
    screen.show(2, options=(tile("happy", emoji="\U0001f600"), tile("cat", emoji="\U0001fffe")))
    fonts = subprocess.run(["fc-list", ":color=true:charset=1f600"], capture_output=True, check=True).stdout
    assert screen.page.locator("[value=happy] .emoji").count() == bool(fonts)
    assert screen.page.locator("[value=happy] svg").count() == (not fonts)
    assert screen.page.locator("[value=cat] svg").count() == 1


def test_it_offers_nothing_while_the_game_is_gone_and_comes_back_by_itself(screen):
    screen.server.stop()
    expect(screen.page.locator(".tile")).to_have_count(0)
    expect(screen.page.locator("#scene svg")).to_be_visible()
    again = ParentServer(network=False, port=urlsplit(screen.url).port, receive=print)
    again.show(View(close_up=replace(CHOICE, options=(tile("spin"),))))
    again.start()
    try:
        expect(screen.page.locator(".tile")).to_have_text(["Spin"])
    finally:
        again.stop()
