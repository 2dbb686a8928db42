"""Makes the pictures of the parent's page in docs/images, from the real program and a made-up family.

Run it in the tests' environment: `python -m scripts.screenshots`. With a folder, and perhaps some
screens' names after it, it writes them there instead: in full, light and dark, on a desktop and a phone.
"""

import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Page, expect
from pytest import MonkeyPatch

from lab.browser import DESKTOP, PHONE, button, chromium, opened
from lab.classroom import Classroom
from lab.program import ROOT, TYPED, Program, run
from lab.room import Room
from lab.voices import spoken

SIZES = {"desktop": DESKTOP, "phone": PHONE}
# The screen, the size and the colour scheme of each picture in the manual.
IN_THE_MANUAL = [
    ("home", "desktop", "light"),
    ("children", "desktop", "light"),
    ("editor", "desktop", "light"),
    ("sound", "phone", "dark"),
    ("play", "desktop", "light"),
    ("script", "phone", "light"),
    ("close-up", "desktop", "dark"),
]
_ASKING = "#play[data-question]:not([data-question='0'])"


def make_family(env: dict[str, str]) -> None:
    """Two saved games, and a record for Mia."""
    for game, players in (("greedy-gator", "Leo,computer"), ("mermaid-island", "Mia,Leo")):
        with Program(game, "--players", players, "--seed", 4, *TYPED, env=env) as program:
            for _ in range(8):
                program.type(program.wait_for("ask")["options"][0]["say"])
            program.finish()
    run("players", "Mia", "--input", "voice", "--word", "spin", "whizz", env=env)
    run("players", "Siobhan", "--pronounce", "shiv awn", env=env)
    with MonkeyPatch.context() as patch:
        room = Classroom(Path(env["VOICEGAME_HOME"]), patch)
        room.next_day((date.today() - room.day).days - 6)
        for prompts in ("best", "best", "stakes", "stakes", "none"):
            room.set_up("Mia", prompts=prompts)
            room.sit("mermaid-island", "Mia").play(hint=0.1).kill()
            room.next_day()


def visit(page: Page, screen: str) -> None:
    page.get_by_role("navigation").get_by_role("link", name=screen).click()


def home(page: Page, room: Room) -> None:
    visit(page, "Home")
    for name in ("Mia", "Leo"):
        page.get_by_role("checkbox", name=name).check()


def children(page: Page, room: Room) -> None:
    visit(page, "Children")
    page.get_by_role("link", name="Mia").click()
    expect(page.locator("#record-heading")).to_contain_text("Mia")


def boards(page: Page, room: Room) -> None:
    visit(page, "Boards")


def editor(page: Page, room: Room) -> None:
    visit(page, "Boards")
    button(page, "Copy Classic").click()
    page.get_by_label("The board\u2019s name").fill("Mia\u2019s sea")
    expect(page.locator("#best")).to_contain_text("%", timeout=120_000)


def sound(page: Page, room: Room) -> None:
    visit(page, "Sound")
    button(page, "Start the meter").click()
    room.play(
        spoken("Hello there. This is how loud I am when I play, and I can go on like this for a while.")
    )
    expect(page.locator("#meter-findings")).to_contain_text("good level")
    expect(page.locator("#level .lit").nth(12)).to_be_attached()


def play(page: Page, room: Room) -> None:
    visit(page, "Home")
    resume = page.get_by_role("button", name=re.compile("Resume.*Mermaid Island"))
    if page.locator("#picture[hidden]").count():
        resume.click()
    visit(page, "Game")
    if button(page, "Let the game read").is_visible():
        button(page, "Let the game read").click()
    _tap_until(page, "#options button:nth-child(2)")


def script(page: Page, room: Room) -> None:
    play(page, room)
    button(page, "Read it myself").click()
    expect(page.locator("#stage")).to_have_text("Read aloud")
    _tap_until(page, "#story .chat")


def close_up(page: Page, room: Room) -> None:
    play(page, room)
    while not page.locator("#options button", has_text="Daisy").count():
        _tap(page)
    page.goto(urljoin(page.url, "close-up"))
    expect(page.locator("#scene svg")).to_be_visible()
    page.wait_for_function("() => !document.getAnimations().length")


def _tap_until(page: Page, selector: str) -> None:
    page.locator(_ASKING).wait_for()
    while not page.locator(selector).count():
        _tap(page)
    # The pieces are still gliding.
    page.wait_for_timeout(700)


def _tap(page: Page) -> None:
    """The first option. It then waits for the next question."""
    question = page.locator(_ASKING).get_attribute("data-question")
    page.locator("#options button").first.click()
    page.locator(f"{_ASKING}:not([data-question='{question}'])").wait_for()


# Each brings the page to the state that is shown.
SCREENS: dict[str, Callable[[Page, Room], None]] = {
    screen.__name__.replace("_", "-"): screen
    for screen in (home, children, boards, editor, sound, play, script, close_up)
}


def main(arguments: list[str]) -> None:
    folder = Path(arguments[0]) if arguments else ROOT / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    screens = arguments[1:] or SCREENS
    everything = [(s, size, scheme) for s in screens for size in SIZES for scheme in ("light", "dark")]
    with ExitStack() as stack:
        room = stack.enter_context(Room())
        env = room.env | {"VOICEGAME_HOME": stack.enter_context(tempfile.TemporaryDirectory())}
        make_family(env)
        # `true` stands in for the computer's browser.
        program = stack.enter_context(Program("--open", "--voice", "none", env=env | {"BROWSER": "true"}))
        url, browser = program.wait_for("page")["url"], stack.enter_context(chromium())
        for screen, size, scheme in everything if arguments else IN_THE_MANUAL:
            with opened(browser, url, SIZES[size], color_scheme=scheme) as page:
                SCREENS[screen](page, room)
                page.mouse.move(0, 0)
                page.wait_for_function("() => [...document.images].every(i => i.complete || !i.offsetParent)")
                if arguments:
                    page.screenshot(path=folder / f"{screen}-{size}-{scheme}.png", full_page=True)
                else:
                    page.screenshot(path=folder / f"{screen}.jpg", quality=80)


if __name__ == "__main__":
    main(sys.argv[1:])
