"""Opening the page to phones and closing it, as the server's clients meet it."""

import errno
import platform
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.clients import (
    OTHER_WIFI,
    WIFI,
    ask,
    connect,
    is_listening,
    next_frame,
    on_network,
    serving,
    socket_status,
    status,
    token_of,
    visit,
)
from tests.support.faults import eventually
from voicegame.errors import UserError
from voicegame.web import page_file, phone
from voicegame.web.view import View


@pytest.fixture(autouse=True)
def wifi(monkeypatch):
    on_network(monkeypatch)
    monkeypatch.setattr(phone, "CHECK_SECONDS", 0.05)


def state(server):
    async def steps(client):
        async with connect(client, server.url) as page:
            return (await next_frame(page, part="phone"))["data"]

    return visit(steps)


def is_on_network(server):
    assert status(server.url) == 200
    return is_listening(f"http://{WIFI}:{server.port}")


def test_it_is_closed_until_it_is_opened_and_each_side_has_its_own_token():
    with serving() as server:
        assert not is_on_network(server) and not state(server)["open"]
        assert ask(server.url, "keep phone", keep=True)[0] == "Open the page to a phone first."
        url = ask(server.url, "open phone")[1]["url"]
        assert urlsplit(url).netloc == f"{WIFI}:{server.port}" and token_of(url) != token_of(server.url)
        assert status(url) == 200 and ask(server.url, "open phone")[1]["url"] == url
        from_network = server.url.replace("127.0.0.1", WIFI)
        assert status(from_network) == status(from_network, Host=f"localhost:{server.port}") == 403
        assert socket_status(from_network, Origin=f"http://{WIFI}:{server.port}") == 403


@pytest.mark.parametrize("host", [WIFI, "127.0.0.1"])
def test_a_phones_token_can_neither_see_the_code_nor_change_anything_about_it(host):
    with serving(network=True) as server:
        before = state(server)
        for kind, fields in (("open phone", {}), ("keep phone", {"keep": True}), ("close phone", {})):
            refusal, seen = ask(before["url"].replace(WIFI, host), kind, **fields)
            assert "Only the page on the computer" in refusal and seen is None
        eventually(lambda: state(server) == before)


def test_closing_cuts_off_every_phone_and_voids_the_code():
    received = []

    async def steps(client):
        phones = [await connect(client, each) for each in (url, url.replace(WIFI, "127.0.0.1"))]
        computer, other_tab = [await connect(client, server.url) for _ in range(2)]
        assert (await next_frame(other_tab, part="phone"))["data"]["pages"] == 2
        await computer.send_json({"type": "close phone", "id": 1})
        # These phones have not yet read that they are cut off, and go on.
        await next_frame(computer, type="reply")
        server.show(View(title="Mia"))
        for each in phones:
            with suppress(ConnectionError):
                await each.send_json({"type": "remove child", "name": "Mia"})
            while (frame := await each.receive()).type == aiohttp.WSMsgType.TEXT:
                assert "Mia" not in frame.data
            assert each.closed
        while (shown := (await next_frame(other_tab, part="phone"))["data"])["open"]:
            pass
        assert (shown["url"], shown["code"], shown["pages"]) == ("", "", 0)

    with serving(network=True, receive=received.append) as server:
        url = state(server)["url"]
        with socket.create_connection((WIFI, server.port), 30) as idle:
            visit(steps)
            assert idle.recv(1) == b""
        assert received == [] and not is_on_network(server)
        assert status(url.replace(WIFI, "127.0.0.1")) == 403
        assert (status(ask(server.url, "open phone")[1]["url"]), status(url)) == (200, 403)


def test_it_stays_open_after_a_restart_only_while_that_is_ticked():
    with serving(network=True) as server:
        assert not state(server)["keep"]
    with serving() as server:
        assert not is_on_network(server)
        ask(server.url, "open phone")
        kept = ask(server.url, "keep phone", keep=True)[1]
    for network in (False, True):
        with serving(network=network) as server:
            assert state(server) == kept and kept["keep"] and status(kept["url"]) == 200
    for undo, fields in (("keep phone", {"keep": False}), ("close phone", {})):
        with serving(network=True) as server:
            ask(server.url, "keep phone", keep=True)
            assert not ask(server.url, undo, **fields)[1]["keep"]
        with serving() as server:
            assert not is_on_network(server)


def test_a_synced_home_does_not_open_another_computer(monkeypatch, home):
    with serving(network=True) as server:
        ask(server.url, "keep phone", keep=True)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(platform, "node", lambda: "Mias-Laptop")
        with serving() as server:
            assert not is_on_network(server)
            for kind, fields in (("open phone", {}), ("keep phone", {"keep": True})):
                ask(server.url, kind, **fields)
            assert "Mias" not in (home / "page.json").read_text()
            ask(server.url, "close phone")
    with serving() as server:
        assert is_on_network(server)


def test_no_network_or_a_refused_port_gets_a_reason_and_leaves_it_closed(monkeypatch):
    with serving() as server:
        with socket.create_server((WIFI, server.port)):
            refusal, shown = ask(server.url, "open phone")
        assert f"Port {server.port} cannot be opened to the network: another program" in refusal
        assert not shown["open"]
        on_network(monkeypatch, None)
        refusal, shown = ask(server.url, "open phone")
        assert "on no network" in refusal and not shown["open"]
    with pytest.raises(UserError, match="on no network"), serving(network=True):
        pass
    assert not is_listening(server.url)


def test_it_follows_the_computer_off_the_network_and_to_a_new_address(monkeypatch):
    with serving(network=True) as server:
        url = ask(server.url, "keep phone", keep=True)[1]["url"]
    on_network(monkeypatch, None)
    with serving() as server:
        shown = state(server)
        assert shown["open"] and not shown["url"] and "on no network" in shown["notice"]
        on_network(monkeypatch)
        eventually(lambda: state(server)["url"] == url)
        assert not state(server)["notice"]
        on_network(monkeypatch, OTHER_WIFI)
        eventually(lambda: state(server)["url"] == url.replace(WIFI, OTHER_WIFI))
        assert "Scan the code again" in state(server)["notice"]
        assert status(state(server)["url"]) == 200 and not is_listening(url)
    with serving() as server:
        assert not state(server)["notice"]
    on_network(monkeypatch)
    with serving() as server:
        assert "Scan the code again" in state(server)["notice"]


def test_it_closes_even_if_that_cannot_be_stored_and_says_so(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with serving(network=True) as server:
        with monkeypatch.context() as full:
            full.setattr(page_file, "write_atomically", refuse)
            refusal, shown = ask(server.url, "keep phone", keep=True)
            assert "After a restart it will be closed" in refusal and not shown["keep"]
        ask(server.url, "keep phone", keep=True)
        monkeypatch.setattr(page_file, "write_atomically", refuse)
        refusal, shown = ask(server.url, "close phone")
        assert "No space left on device. After a restart it will be open" in refusal
        assert not shown["open"] and not is_on_network(server)
