"""Whole games on the play screen: what is in view at each question, and what a screen reader is told."""

import json
from collections import Counter
from dataclasses import asdict, replace
from functools import cache
from statistics import median

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, button, opened, violations
from lab.playing import gator, mermaids
from tests.support.devices import on_each_device
from tests.support.watching import Watching
from voicegame.dialogue.types.inputs import Adjust
from voicegame.dialogue.wording.passage import lines_of
from voicegame.engine.settings import NARRATION
from voicegame.web.server import ParentServer
from voicegame.web.view import Button, CloseUp

pytestmark = pytest.mark.slow

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
SIZES = {
    "upright": UPRIGHT,
    "sideways": SIDEWAYS,
    "taller": {"width": 390, "height": 720},
    "desktop": DESKTOP,
}
SIX = (
    "Maximiliana-Josephine",
    "Oluwadamilare",
    "Bartholomew Jr",
    "Anastasia-Marie",
    "Christopher W",
    "Wilhelmina",
)
GAMES = {
    "mermaids, alone": lambda: mermaids("lagoon", ("Mia",)),
    "mermaids, six, read aloud": lambda: mermaids("lagoon", SIX, narrator="parent"),
    "mermaids, at the table": lambda: mermaids(table=True),
    "gator, against the computer": lambda: gator(2, ("Mia", "computer"), narrator="parent"),
    "gator, six": lambda: gator(2, SIX),
    "gator, at the table": lambda: gator(2, table=True),
    "gator, six at the table, read aloud": lambda: gator(2, SIX, table=True, narrator="parent"),
}
# For each view: the parts that are off the screen, cut off or covered, and where things are.
MEASURE = """async (views) => {
    const { render } = await import("./play-render.js");
    const all = (selector) => [...document.querySelectorAll(selector)].filter((p) => p.checkVisibility());
    const isSeen = (part) => [...part.getClientRects()].every(({ left, top, right, bottom }) => {
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const points = [[x, top + 3], [x, bottom - 3], [left + 2, y], [right - 2, y]];
        const isOnTop = (point) => part.parentNode.contains(document.elementFromPoint(...point));
        return right - left < 6 || points.every(isOnTop);
    });
    const isTarget = (part) =>
        Math.min(part.offsetWidth, part.offsetHeight) >= 44 && part.scrollWidth <= part.clientWidth;
    return views.map((view) => {
        render(view);
        const answers = all("#options button");
        const pressed = [...answers, ...all("#commands button, #reading button, nav a")];
        const faults = {
            answers: answers.length !== view.options.length || !answers.every(isSeen),
            controls: !pressed.every(isSeen),
            targets: !pressed.every(isTarget),
            board: !all("#picture svg").some(isSeen),
            turn: !all("#turn").some(isSeen),
            unmarked: !all("#story p").slice(-1).every(isSeen) && !all("#read-on").some(isSeen),
            asides: !all("#hint:not(:empty), #notice:not(:empty), #story .hint").every(isSeen),
            news: !all("#story p:not(#earlier p)").every(isSeen),
            earlier: !all("#earlier p").every(isSeen),
            width: document.documentElement.scrollWidth > innerWidth,
        };
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        return {
            faults: Object.keys(faults).filter((name) => faults[name]),
            foot: Math.round(box("#options").bottom),
            board: Math.round(box("#picture svg").height),
            fit: document.querySelector("#play").dataset.fit,
        };
    });
}"""


# After each view: the words that have come into a live region, and how often the focus has moved.
LISTEN = """async (views) => {
    const { render } = await import("./play-render.js");
    const observer = new MutationObserver(() => {});
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const isLive = (node) => {
        const region = node.parentElement?.closest("[aria-live], [role=status], [role=alert], [role=log]");
        return region && region.ariaLive !== "off";
    };
    let moves = 0;
    for (const kind of ["focusin", "focusout"]) addEventListener(kind, () => moves++);
    return views.map((view) => {
        render(view);
        const added = observer.takeRecords()
            .flatMap((change) => change.type === "childList" ? [...change.addedNodes] : [change.target]);
        const words = (node) => [...(node.tagName ? node.childNodes : [node])]
            .filter((part) => part.className !== "who");
        const heard = added.filter(isLive).flatMap(words).map((node) => node.textContent).join(" ");
        return { heard, moves, focus: document.activeElement.matches("#options button") };
    });
}"""

SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@cache
def questions(game):
    """Of a long game, the start and the end."""
    views = Watching(GAMES[game]()).play_out(1, with_asides=True)
    return [*views[:35], *views[35:][-10:]]


@pytest.fixture
def page(browser):
    server = ParentServer(network=False, port=0, receive=print)
    server.show(questions("mermaids, alone")[0])
    with opened(browser, server.start(), UPRIGHT) as page:
        page.locator("#options button").wait_for()
        yield page
    server.stop()


def drawn(page, script, views):
    """They go as one text, which is many times quicker."""
    sent = json.dumps([asdict(replace(view, settings=(), more=(), close_up=CloseUp())) for view in views])
    return page.evaluate(f"(sent) => ({script})(JSON.parse(sent))", sent)


def measure(page, views):
    return drawn(page, MEASURE, views)


@pytest.mark.parametrize("size", SIZES)
def test_each_question_of_a_game_fits_one_screen(page, size):
    page.set_viewport_size(SIZES[size])
    every = 1 if SIZES[size] in (UPRIGHT, SIDEWAYS) else 5
    for game in GAMES:
        views = questions(game)[::-every]
        found = measure(page, views)
        for view, at in zip(views, found, strict=True):
            # Six long names can make a script too long, and it then scrolls.
            may_scroll = (
                view.parent_narrates and view.players == SIX and (view.over or view.script[0].is_earlier)
            )
            assert set(at["faults"]) <= ({"news", "earlier"} if may_scroll else set()), (game, view.story)
        feet = [at["foot"] for at in found]
        assert max(feet) - min(feet) <= 2 and min(feet) > 0.7 * SIZES[size]["height"]
        assert median(at["board"] for at in found) >= 130


@pytest.mark.parametrize("size", ["upright", "sideways"])
def test_the_longest_names_labels_and_notes_fit(page, size):
    page.set_viewport_size(SIZES[size])
    view, long = questions("gator, six")[1], "Marmalade hops to the blue three by itself"
    views = [
        replace(
            view, turn="Wolfeschlegel Steinhausen-Bergerdorff Jr", options=(Button("0", label, long),) * count
        )
        for count, label in [
            (1, long),
            (2, long),
            (3, long),
            (4, long),
            (6, "Orange three"),
            (8, "Orange three"),
        ]
    ]
    assert [at["faults"] for at in measure(page, views)] == [[]] * len(views)


@pytest.mark.parametrize("size", SIZES)
def test_with_text_at_twice_the_size_all_can_be_reached_and_read(page, size):
    page.set_viewport_size(SIZES[size])
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    (at,) = measure(page, questions("gator, six at the table, read aloud")[:1])
    assert not {"width", "targets"} & set(at["faults"])
    for part in page.locator("#turn, #picture svg, #story p, #options button, #commands button").all():
        part.scroll_into_view_if_needed()
        expect(part).to_be_in_viewport(ratio=0.3)
        assert part.evaluate("part => parseFloat(getComputedStyle(part).fontSize)") >= 24
    assert violations(page) == []


@pytest.mark.parametrize("game", ["mermaids, alone", "gator, against the computer", "gator, at the table"])
def test_a_screen_reader_hears_each_line_once_and_the_focus_stays_on_the_answers(page, game):
    watching = Watching(GAMES[game]())
    watching.tap(watching.view.options[0].key, "hint", "again")
    watching.give(Adjust(NARRATION, "brief"))
    watching.play_out(1)
    page.locator("#options button").focus()
    # The page has been showing another game.
    found = drawn(page, LISTEN, [replace(watching.views[0], telling=0, script=()), *watching.views])
    said = [line.text for line in lines_of(watching.playing.cues)]
    heard = Counter(" ".join(at["heard"] for at in found).split())
    unheard = Counter(" ".join(said).split())
    unheard.subtract(heard)
    # A hint that is repeated stays as it is.
    hint = next(view.hint for view in watching.views if view.hint)
    assert not -unheard and +unheard <= Counter(hint.split())
    first = next(index for index, view in enumerate(watching.views, 1) if view.question)
    assert found[-1]["moves"] == found[first]["moves"] and all(at["focus"] for at in found[first:])


@on_each_device
def test_a_script_that_does_not_fit_says_so_until_it_has_been_read_to_its_end(page, device):
    view = questions("gator, six at the table, read aloud")[0]
    moves = [replace(view.script[-1], text=f"Move piece {n}.", role="instruction") for n in range(30)]
    measure(page, [replace(view, script=(*moves, view.script[-1]), telling=99)])
    more, question = button(page, "More to read ↓"), page.locator("#story p").last
    expect(page.get_by_text("Move piece 0.")).to_be_in_viewport(ratio=1)
    expect(question).not_to_be_in_viewport()
    assert violations(page) == []
    while page.evaluate(SETTLED) and more.is_visible():
        device.press(more)
    expect(question).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#options button").first).to_be_focused()


def test_the_teams_and_the_winner_are_plain(page):
    first, *_, last = questions("gator, against the computer")
    measure(page, [first])
    expect(page.get_by_role("heading", name="Mia\u2019s turn")).to_be_in_viewport()
    for team, player in (("Monkeys", "Mia"), ("Parrots", "the computer")):
        expect(page.get_by_role("list", name=team)).to_have_text(player)
        expect(page.get_by_role("list", name=team)).to_be_in_viewport(ratio=1)
    measure(page, [last])
    (winner,) = (team for team in last.teams if team.has_won)
    expect(page.get_by_role("heading", name=f"The {winner.key} won!")).to_be_in_viewport(ratio=1)
    expect(page.locator("#players .won")).to_contain_text(winner.name)
    assert violations(page) == []
