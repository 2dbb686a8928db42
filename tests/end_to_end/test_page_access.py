"""Who gets into the real program's page: the computer's browser, a phone, and nobody else."""

import http.client
import socket
import stat
import subprocess
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lab.browser import DESKTOP, PHONE, button, opened
from lab.program import TYPED, Program, origin_of, run
from tests.support.clients import is_listening, token_of
from tests.support.devices import on_each_device
from tests.support.faults import eventually
from tests.support.screens import ask_game, assert_usable, served
from voicegame.web.address import home_address

pytestmark = pytest.mark.slow

OPEN = ("--open", *TYPED)
LOCKED = "This page is for the family"


def card(page):
    return page.get_by_role("region", name="Your phone")


def scanned(page, tmp_path):
    """What a camera reads on the screen."""
    card(page).get_by_role("img", name="QR code").screenshot(path=tmp_path / "code.png")
    command = [
        "zbarimg",
        "--quiet",
        "--raw",
        "--nodbus",
        "-Sdisable",
        "-Sqrcode.enable",
        tmp_path / "code.png",
    ]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def status_on_network(url):
    """Not by the browser, which might ask a proxy for this computer's own address."""
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)) as phone:
        phone.request("GET", urlsplit(url).path)
        return phone.getresponse().status


@on_each_device
def test_the_page_is_opened_to_a_phone_kept_open_and_closed(browser, device, tmp_path):
    run("players", "Mia")
    with served(browser, device.viewport, *OPEN) as (program, page):
        own, other_tab = program.named("page")[0]["url"], page.context.new_page()
        other_tab.goto(own)
        page.bring_to_front()
        assert not is_listening(own.replace("127.0.0.1", home_address()))
        device.press(button(page, "Open to a phone"))
        expect(button(page, "Close to phones")).to_be_focused()
        url = scanned(page, tmp_path)
        assert status_on_network(url) == 200
        for tab in (page, other_tab):
            expect(card(tab)).to_contain_text(url)
            expect(card(tab)).to_contain_text(f"open TCP port {urlsplit(url).port} in the firewall")
        assert_usable(page)

        with opened(browser, own.replace(token_of(own), token_of(url)), PHONE) as phone:
            expect(phone.get_by_role("checkbox", name="Mia")).to_be_visible()
            expect(card(phone)).to_have_count(0)
            expect(card(page)).to_contain_text("One phone is connected")
            device.press(card(page).get_by_role("switch", name="Keep it open"))
            expect(card(other_tab).get_by_role("switch")).to_be_checked()

            device.press(button(page, "Close to phones"))
            expect(phone.get_by_text("has closed this page to phones")).to_be_visible()
            assert "Mia" not in phone.locator("body").inner_text() and not is_listening(url)
            assert_usable(phone)
            expect(button(other_tab, "Open to a phone")).to_be_visible()

            with socket.create_server((urlsplit(url).hostname, urlsplit(url).port)):
                device.press(button(page, "Open to a phone"))
                expect(card(page).get_by_role("alert")).to_contain_text("another program")
            assert_usable(page)


def test_a_bare_bookmark_and_a_kept_code_work_after_a_restart(browser, tmp_path, home):
    (command := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/part; mv {tmp_path}/part {tmp_path}/url'
    )
    command.chmod(0o755)
    run("players", "Mia")
    with Program(*OPEN, env={"BROWSER": str(command)}) as program:
        url = program.wait_for("page")["url"]
        bare = f"{origin_of(url)}/"
        eventually((tmp_path / "url").exists)
        given = (tmp_path / "url").read_text().strip()
        assert token_of(url) not in given and url in program.stderr

        for viewport, scheme in ((PHONE, "light"), (DESKTOP, "dark")):
            with opened(browser, bare, viewport, color_scheme=scheme) as stranger:
                expect(stranger.get_by_role("heading", name=LOCKED)).to_be_visible()
                assert_usable(stranger)

        with opened(browser, bare) as page:
            mia = page.get_by_role("checkbox", name="Mia")
            page.goto(given)
            expect(mia).to_be_visible()
            ask_game(page, "open phone")
            ask_game(page, "keep phone", keep=True)
            for_a_phone = card(page).get_by_text("http://").inner_text()
            assert program.finish() == 0 and page.context.cookies() == []
            with Program("--parent", *TYPED) as again:
                assert again.wait_for("page")["url"] == url and status_on_network(for_a_phone) == 200
                for bookmark, reached in ((f"{bare}close-up", "close-up"), (f"{given}#/sound", "#/sound")):
                    page.goto(bookmark)
                    expect(page).to_have_url(url + reached)
                page.goto(f"{bare}#/home")
                expect(mia).to_be_visible()

            (home / "page.json").unlink()
            with Program("--parent", "--port", urlsplit(url).port, *TYPED) as renewed:
                assert renewed.wait_for("page")["url"] != url
                expect(page.get_by_text("This address is out of date")).to_be_visible()
                expect(mia).to_be_hidden()
                page.goto(bare)
                expect(page.get_by_role("heading", name=LOCKED)).to_be_visible()


def test_a_tab_that_is_left_open_keeps_its_token_from_whoever_takes_the_port(browser):
    run("mermaid-island", "--players", "Mia", *TYPED, typed="spin\n" * 2)
    asked = []

    class Stranger(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(f"{self.path} {self.headers}")
            self.send_response(403)
            self.send_header("Proof", "0" * 64)
            self.end_headers()

    with served(browser, DESKTOP, *OPEN) as (program, page):
        url = program.named("page")[0]["url"]
        page.clock.install()
        page.reload()
        expect(page.locator("#saves img")).to_have_js_property("complete", True)
        assert program.finish() == 0
        with ThreadingHTTPServer(("127.0.0.1", urlsplit(url).port), Stranger) as stranger:
            threading.Thread(target=stranger.serve_forever).start()
            try:
                expect(page.get_by_text("This address is out of date")).to_be_visible()
                page.clock.fast_forward("25:00:00")
                expect(page.locator("#saves")).not_to_contain_text("today")
                eventually(lambda: page.wait_for_timeout(100) or len(asked) > 2)
            finally:
                stranger.shutdown()
        assert token_of(url) not in "".join(asked)
        with Program("--parent", *TYPED):
            expect(page.get_by_text("This address is out of date")).to_be_hidden()


def test_a_phone_that_missed_the_closing_soon_hides_the_children(browser):
    run("players", "Mia")
    with served(browser, PHONE, *OPEN) as (program, page):
        # As at any address but the computer's own.
        page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
        page.clock.install()
        page.reload()
        expect(page.get_by_role("checkbox", name="Mia")).to_be_visible()
        program.process.kill()
        expect(page.get_by_text("Out of touch with the game. Trying")).to_be_visible()
        page.clock.fast_forward(11_000)
        expect(page.get_by_text("It may be off, or closed to phones")).to_be_visible()
        assert "Mia" not in page.locator("body").inner_text()


def open_to_others(folder):
    """The names of the files that another account could read."""
    if not folder.stat().st_mode & stat.S_IXOTH:
        return []
    return [
        name
        for path in folder.iterdir()
        for name in (open_to_others(path) if path.is_dir() else [path.name] * bool(path.stat().st_mode & 0o4))
    ]


@pytest.mark.parametrize("place", ["usual", "named"])
def test_another_account_can_read_no_file_of_a_child_and_none_with_the_token(
    tmp_path, monkeypatch, puddle, place
):
    """An earlier release has left the folders open."""
    (top := tmp_path / "top").mkdir()
    (home := top / "voicegame").mkdir()
    if place == "usual":
        monkeypatch.delenv("VOICEGAME_HOME")
        monkeypatch.setenv("XDG_DATA_HOME", str(top))
        (home / "words.yaml").write_text("pronounce:\n  Mia: mee ah\n")
    else:
        monkeypatch.setenv("VOICEGAME_HOME", str(home))
    (home / "players").mkdir()
    (top / "cache" / "running").mkdir(parents=True)
    game = ("--board", puddle, "--players", "Mia", "--parent", "--events", top / "events", *TYPED)
    assert run(*game, typed="spin\n" * 2, env={"VOICEGAME_CACHE": str(top / "cache")}).returncode == 0
    assert list(home.glob("players/*.play/*")) and "http://" in (top / "events").read_text()
    assert open_to_others(top) == []
    assert not (top / "cache" / "running").stat().st_mode & 0o077
    # A folder that the family has named may have other uses.
    assert bool(home.stat().st_mode & stat.S_IXOTH) == (place == "named")
