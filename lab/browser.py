"""Real Chromium, for the parent's page and the sheets to print."""

import os
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from lab.program import origin_of

# A name that is markup to a browser and phonemes to a voice.
ODD = "<b>x</b> [[y]]"
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_FEATURES_OFF = (
    # Each window would render its own toolbar and address box, at twice the cost of the page.
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "WebUIReloadButton"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    # This list replaces Playwright's. Of those, these go online or disturb a test.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "Translate", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
)

expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        flags = [*_QUIET, "--no-first-run", "--disable-gpu", f"--disable-features={','.join(_FEATURES_OFF)}"]
        browser = playwright.chromium.launch(executable_path=found, args=flags)
        yield browser
        browser.close()


@contextmanager
def opened(browser, url, viewport=PHONE, **options):
    """The page. It may not throw, break its content policy or fetch from anywhere else."""
    with browser.new_context(viewport=viewport, **options) as context:
        page, faults, own = context.new_page(), [], f"{origin_of(url)}/"
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda entry: "Content Security Policy" in entry.text and faults.append(entry.text)
        )
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(url)
        yield page
        assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def violations(page):
    """What axe-core finds, with every fold opened."""
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    found = Axe().run(page).response["violations"]
    return [(rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]
