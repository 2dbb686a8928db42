"""The ways in which a grown-up works the page, so that one test can be run with each."""

from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, PHONE

_MOST_TABS = 150
# Tab stops at only one radio button of a group.
_IS_REACHED = """(wanted) => {
    const now = document.activeElement;
    return now === wanted || (wanted.type === "radio" && now.type === "radio" && now.name === wanted.name);
}"""
_HAS_FOCUS = "(wanted) => wanted === document.activeElement"


@dataclass(frozen=True)
class Pointer:
    """A finger or a mouse."""

    viewport: dict

    def press(self, control):
        control.click()

    def choose(self, select, label):
        select.select_option(label=label)

    def write(self, field, text):
        field.fill(text)


@dataclass(frozen=True)
class Keyboard:
    """Keys alone. It fails for a control that Tab does not reach."""

    viewport: dict

    def press(self, control):
        self.reach(control)
        keys = control.page.keyboard
        if control.get_attribute("type") == "radio":
            _repeat(keys, "ArrowDown", until=lambda: control.evaluate(_HAS_FOCUS))
        keys.press("Space" if control.get_attribute("type") in ("radio", "checkbox") else "Enter")

    def choose(self, select, label):
        """Only reaching it is tried. Its pop-up is the browser's own, and drops keys on a busy machine."""
        self.reach(select)
        select.select_option(label=label)

    def write(self, field, text):
        self.reach(field)
        field.page.keyboard.press("ControlOrMeta+a")
        field.page.keyboard.press("Delete")
        field.page.keyboard.type(text)

    def reach(self, control):
        expect(control).to_be_enabled()
        _repeat(control.page.keyboard, "Tab", until=lambda: control.evaluate(_IS_REACHED))


def _repeat(keys, key, until):
    for _ in range(_MOST_TABS):
        if until():
            return
        keys.press(key)
    pytest.fail(f"{key} does not reach the control")


on_each_device = pytest.mark.parametrize(
    "device", [Pointer(PHONE), Pointer(DESKTOP), Keyboard(DESKTOP)], ids=["phone", "desktop", "keyboard"]
)
