"""The page's server, as a client on this computer meets it."""

import asyncio
import http.client
import json
import queue
import socket
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest

from lab.program import origin_of
from tests.support.clients import connect, next_frame, on_network, socket_status, status, visit, with_adapters
from voicegame.errors import UserError
from voicegame.session.parent.screens.errands import Errands
from voicegame.web import address, connection, files, rate_limit
from voicegame.web.address import LOOPBACK
from voicegame.web.listener import MAX_CONNECTIONS, MAX_FROM_NETWORK
from voicegame.web.messages import MAX_BYTES, Command
from voicegame.web.pages import MAX_PAGES
from voicegame.web.rate_limit import BURST
from voicegame.web.requests import DOCUMENTS, AddChild, Fetch, Leave, Request, Sender
from voicegame.web.server import ParentServer
from voicegame.web.view import View

AGAIN = {"type": "command", "name": "again"}


@pytest.fixture(params=[False, True], ids=["loopback", "network"])
def served(request, monkeypatch):
    on_network(monkeypatch)
    received = []

    def receive(message):
        received.append(message)
        if isinstance(message, Request):
            refused = "refuse" in getattr(message.operation, "query", ())
            message.reply(None if refused else "made", "<b>No.</b>" * refused)

    server = ParentServer(network=request.param, port=0, receive=receive)
    url = server.start()
    yield SimpleNamespace(
        server=server, received=received, printed=urlsplit(url), origin=origin_of(url), url=url
    )
    server.stop()


def closing_code(served, *frames):
    async def steps(client):
        async with client.ws_connect(served.url + "socket", origin=served.origin) as page:
            for frame in frames:
                await (page.send_bytes(frame) if isinstance(frame, bytes) else page.send_str(frame))
            while (reply := await page.receive()).type == aiohttp.WSMsgType.TEXT:
                pass
            return reply.data

    return visit(steps)


def test_the_page_comes_with_a_strict_policy_and_nothing_else_is_served(served):
    async def steps(client):
        async with client.get(served.url) as response:
            return response.headers["Content-Security-Policy"], await response.text()

    policy, page = visit(steps)
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert "<title>voicegame</title>" in page
    assert status(served.url + "..%2Fserver.py") == 404


def test_with_no_token_or_a_wrong_one_nothing_is_given_or_changed(served):
    served.server.show(View(players=("Mia",)))
    token, locked = served.printed.path.strip("/"), files.read("locked.html")
    assert len(token) == 22

    async def steps(client):
        for wrong in ("", "/", f"/{token[:-1]}", f"/{token}x", f"/{token.swapcase()}", "/é", f"//{token}"):
            for route in (*files.FILES, *DOCUMENTS, "status", "socket"):
                for method in ("GET", "POST"):
                    async with client.request(method, f"{served.origin}{wrong}/{route}?child=Mia") as refused:
                        assert (refused.status, await refused.text()) == (403, locked)
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await connect(client, f"{served.origin}{wrong}/")

    visit(steps)
    assert served.received == []


def test_an_address_that_has_lost_its_last_slash_leads_to_the_page(served):
    assert str(fetched(served.url.rstrip("/"))[0].url) == served.url


def test_a_foreign_host_or_origin_is_refused(served):
    port = served.printed.port
    assert socket_status(served.url, Origin=served.origin) == 101
    assert socket_status(served.url, Host=f"localhost:{port}", Origin=f"http://localhost:{port}") == 101
    assert socket_status(served.url, Origin=served.url.rstrip("/")) == 101
    assert socket_status(served.url) == 403
    for foreign in (
        "http://evil.example",
        "null",
        f"http://127.0.0.1:{port + 1}",
        served.origin + ".evil.example",
        served.origin + "0",
    ):
        assert socket_status(served.url, Origin=foreign) == 403
    for foreign in (f"evil.example:{port}", f"localhost.evil.example:{port}", served.printed.hostname):
        assert status(served.url, Host=foreign) == 403
        assert socket_status(served.url, Host=foreign, Origin=f"http://{foreign}") == 403


def test_an_oversized_or_malformed_message_ends_the_connection_unread(served):
    good = json.dumps(AGAIN)
    assert closing_code(served, good + " " * MAX_BYTES) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert closing_code(served, good.encode()) == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert served.received == []
    assert closing_code(served, good, "{") == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert served.received == [Command("again")]


def test_a_flood_is_cut_off_and_connecting_again_does_not_help(served, monkeypatch):
    monkeypatch.setattr(rate_limit, "A_SECOND", 0)
    for count in (BURST + 1, 1):
        assert closing_code(served, *[json.dumps(AGAIN)] * count) == aiohttp.WSCloseCode.POLICY_VIOLATION
        assert len(served.received) == BURST


def test_every_page_gets_the_latest_view_and_one_too_many_is_refused(served):
    async def steps(client):
        served.server.show(View(question=1))
        pages = [
            await client.ws_connect(served.url + "socket", origin=served.origin) for _ in range(MAX_PAGES)
        ]
        assert [(await page.receive_json())["question"] for page in pages] == [1] * MAX_PAGES
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await client.ws_connect(served.url + "socket", origin=served.origin)
        for question in range(2, 200):
            served.server.show(View(question=question))
        for page in pages:
            while (await page.receive_json()).get("question") != 199:
                pass
            await page.close()

    visit(steps)


def test_idle_connections_are_capped_with_room_for_the_computer_and_do_not_hold_up_the_end(served):
    port = served.printed.port
    rooms = [(served.printed.hostname, MAX_FROM_NETWORK), (LOOPBACK, MAX_CONNECTIONS - MAX_FROM_NETWORK)]
    with ExitStack() as stack:
        for turn, (host, room) in enumerate(rooms):
            for _ in range(room):
                idle = stack.enter_context(socket.create_connection((host, port), 30))
                idle.sendall(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
                assert b"403" in idle.recv(1000)
            if turn or host != LOOPBACK:
                with pytest.raises(aiohttp.ClientConnectionError):
                    status(f"http://{host}:{port}/")
        served.server.stop()
        assert idle.recv(1) == b""
    served.server.show(View())
    address.listen(served.printed.hostname, port).close()


def test_a_port_that_cannot_be_used_is_a_plain_error(served):
    for port, why in ((served.printed.port, "another program"), (70_000, "1 to 65535")):
        with pytest.raises(UserError, match=why):
            ParentServer(network=False, port=port, receive=print).start()


def test_the_address_is_the_one_a_phone_can_reach(monkeypatch):
    with_adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", virbr0="192.168.122.1", wlan0="10.0.0.7")
    assert address.home_address() == "10.0.0.7"
    with_adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    with pytest.raises(UserError, match="no network"):
        address.home_address()


def test_the_page_stays_up_after_a_connection_is_aborted(monkeypatch):
    class AsOnWindows(asyncio.SelectorEventLoop):
        """Its usual loop closes the listening socket when one `accept` fails."""

        def _accept_connection(self, factory, listener, *rest):
            try:
                super()._accept_connection(factory, listener, *rest)
            finally:
                if failures:
                    self._stop_serving(listener)

    def accept(listener):
        accepted = real_accept(listener)
        if not failures:
            failures.append(accepted[0].close())
            raise ConnectionAbortedError
        return accepted

    failures, real_accept = [], socket.socket.accept
    monkeypatch.setattr(asyncio.events, "new_event_loop", AsOnWindows)
    monkeypatch.setattr(socket.socket, "accept", accept)
    server = ParentServer(network=False, port=0, receive=pytest.fail)
    url = server.start()
    try:
        with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=10) as aborted:
            assert aborted.recv(1) == b""
        with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=10)) as phone:
            phone.request("GET", urlsplit(url).path)
            assert phone.getresponse().status == 200
    finally:
        server.stop()


ROUTES = [*DOCUMENTS, "status"]


def fetched(url, method="GET"):
    async def steps(client):
        async with client.request(method, url) as response:
            return response, await response.text()

    return visit(steps)


def test_every_route_is_behind_the_same_guards(served):
    port = served.printed.port
    for route in ROUTES:
        url = served.url + route
        assert status(url, Host=f"evil.example:{port}") == 403
        assert status(url, Origin="http://evil.example") == 403
        assert status(url, **{"Sec-Fetch-Site": "cross-site"}) == 403
        assert status(url, **{"Sec-Fetch-Site": "same-site"}) == 403
        assert fetched(url, "POST")[0].status == 404
    for route in DOCUMENTS:
        assert [status(f"{served.url}{route}?child={bad}") for bad in ("a" * 201, "%1B")] == [400, 400]
    assert served.received == []
    assert [status(served.url + route) for route in ROUTES] == [200] * len(ROUTES)


def test_a_document_can_run_no_script_and_a_refusal_is_plain_text(served):
    for name, kind in DOCUMENTS.items():
        response, text = fetched(f"{served.url}{name}?child=Mia")
        assert (text, response.content_type) == ("made", kind)
        assert served.received[-1].operation == Fetch(name, {"child": "Mia"})
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; style-src")
        assert response.headers["Cross-Origin-Resource-Policy"] == "same-origin"
        response, text = fetched(f"{served.url}{name}?refuse=1")
        assert (response.status, response.content_type, text) == (404, "text/plain", "<b>No.</b>")


def test_a_document_is_no_longer_wanted_once_its_page_has_hung_up():
    asked = queue.Queue()
    server = ParentServer(network=False, port=0, receive=asked.put)
    root, port = urlsplit(server.start()).path, server.port
    try:
        with socket.create_connection(("127.0.0.1", port)) as client:
            client.sendall(f"GET {root}report.html HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
            request = asked.get(timeout=30)
            assert request.sender.is_open()
        deadline = time.monotonic() + 20
        while request.sender.is_open():
            assert time.monotonic() < deadline
            time.sleep(0.01)
        errands, made, replies = Errands(), [], queue.Queue()
        errands.add(lambda: made.append("unwanted"), request)
        errands.add(
            lambda: "wanted", Request(request.operation, lambda *r: replies.put(r), Sender(lambda: True))
        )
        assert replies.get(timeout=30) == ("wanted", "") and made == []
    finally:
        server.stop()


def test_a_flood_of_documents_is_cut_off_and_leaves_the_socket_alone(served, monkeypatch):
    monkeypatch.setattr(rate_limit, "A_SECOND", 0)
    assert [status(served.url + "print") for _ in range(BURST + 1)] == [200] * BURST + [429]
    closing_code(served, json.dumps(AGAIN), "{")
    assert served.received[-1] == Command("again")


def test_a_flood_of_requests_is_cut_off(served, monkeypatch):
    monkeypatch.setattr(rate_limit, "A_SECOND", 0)
    leave = json.dumps({"type": "leave", "id": 1})
    assert closing_code(served, *[leave] * (BURST + 1)) == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert len(served.received) == BURST


def test_every_frame_has_a_type_and_a_reply_goes_only_to_a_page_that_gave_an_id(served, monkeypatch):
    monkeypatch.setattr(connection, "_KEEP_ALIVE_SECONDS", 0.05)

    async def steps(client):
        served.server.publish("anything", {"stage": "home"})
        other, page = [await connect(client, served.url) for _ in range(2)]
        for each in (other, page):
            assert (await each.receive_json()).items() >= {"type": "view", "question": 0}.items()
            assert await each.receive_json() == {
                "type": "part",
                "part": "anything",
                "data": {"stage": "home"},
            }
        await page.send_json({"type": "add child", "id": 0, "name": "Mia"})
        made = {"type": "reply", "reply": 0, "result": "made", "refusal": ""}
        assert await next_frame(page, type="reply") == made
        for message in (AGAIN, {"type": "leave"}, AGAIN | {"id": 5}):
            await page.send_json(message)
        assert await next_frame(page, type="reply") == made | {"reply": 5, "result": None}
        served.server.show(View(question=9))
        while (frame := await other.receive_json()).get("question") != 9:
            assert frame["type"] in ("part", "keep alive")
        assert await next_frame(other, type="keep alive") == {"type": "keep alive"}
        request, again, leave, _ = served.received
        assert (request.operation, again, leave.operation) == (
            AddChild("Mia", id=0),
            Command("again"),
            Leave(),
        )
        assert request.sender.is_open()
        await page.close()
        while request.sender.is_open():
            await asyncio.sleep(0.01)

    visit(steps)


def test_a_bad_message_is_never_quoted(served):
    async def steps(client):
        async with connect(client, served.url) as page:
            await page.send_json({"type": "add child", "name": "Mia", "Mia": "Mia"})
            while (frame := await page.receive()).type == aiohttp.WSMsgType.TEXT:
                pass
            return frame.data, frame.extra

    assert visit(steps) == (1008, "not a valid message")
    response, text = fetched(f"{served.url}print?Mia=%1BMia")
    assert (response.status, text) == (400, "That is not a valid request.")
