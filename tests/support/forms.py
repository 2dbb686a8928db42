"""Finding and working the controls of Home, Children and the settings."""

import re

from playwright.sync_api import expect

from lab.browser import button
from tests.support.devices import Keyboard

SMALL = {"width": 360, "height": 640}

# Whether all of it is in the window, with nothing that floats lying over it.
_IS_IN_SIGHT = """element => {
    const box = element.getBoundingClientRect();
    const isUnder = (other) => {
        const { top, bottom, left, right } = other.getBoundingClientRect();
        const isLevel = top < box.bottom && bottom > box.top;
        return other.textContent && isLevel && left < box.right && right > box.left;
    };
    const floating = [...document.querySelectorAll("#toast, #offline")];
    return box.top >= -1 && box.bottom <= innerHeight + 1 && !floating.some(isUnder);
}"""


def named(scope, role, name):
    return scope.get_by_role(role, name=name, exact=True)


def section(page, heading):
    return page.locator("section").filter(has=named(page, "heading", heading)).last


def go_to(device, page, screen):
    device.press(page.get_by_role("navigation").get_by_role("link", name=screen))


def press_in_dialog(device, page, name):
    device.press(button(page.get_by_role("dialog"), name))


def write_date(device, field, day):
    """A date field takes its keys in the order of the browser's language, which is American here."""
    if isinstance(device, Keyboard):
        device.reach(field)
        field.page.keyboard.type(f"{day:%m%d%Y}")
    else:
        device.write(field, day.isoformat())


def expect_refusal(page, control, pattern):
    """The reason and the control at fault can be seen together."""
    reasons = page.get_by_role("alert").filter(has_text=re.compile(pattern))
    expect(reasons.last).to_be_in_viewport(ratio=0.99)
    assert reasons.last.evaluate(_IS_IN_SIGHT) and control.evaluate(_IS_IN_SIGHT)
