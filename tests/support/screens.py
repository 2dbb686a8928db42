"""The real program's page, as a grown-up uses it."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, PHONE, button, opened, violations
from lab.program import Program
from voicegame.runtime import log

at_both_sizes = pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])


@contextmanager
def served(browser, viewport, *arguments, env=None):
    """The program and its page. A desktop is dark and a phone light, so that both looks are checked."""
    # `true` stands in for the computer's own browser.
    with Program(*arguments, "--seed", 1, env={"BROWSER": "true"} | (env or {})) as program:
        scheme = "dark" if viewport is DESKTOP else "light"
        with opened(browser, program.wait_for("page")["url"], viewport, color_scheme=scheme) as page:
            yield program, page
        assert "Traceback" not in program.stderr and not log.path().exists()


def visit(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=screen).click()


def expect_screen(page, screen):
    expect(page.locator("nav [aria-current=page]")).to_have_text(screen)


def assert_usable(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def answer_dialog(page, name):
    button(page.get_by_role("dialog"), name).click()


def ask_game(page, kind, **fields):
    """A request that the page's own controls would not make. Gives the reply."""
    return page.evaluate(
        "async ([type, fields]) => (await import('./link.js')).request(type, fields)", [kind, fields]
    )
