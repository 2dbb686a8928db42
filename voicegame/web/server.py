"""Serves the parent's page from a thread of its own: views go out and messages come in on a WebSocket."""

import asyncio
import json
import logging
import secrets
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web

from voicegame.web.address import LOOPBACK, home_address, listen, qr_code
from voicegame.web.messages import MAX_BYTES, BadMessage, Message, parse
from voicegame.web.view import View

__all__ = ["ParentServer", "qr_code"]

MAX_PAGES = 8
# Far below the system's limit on open files, which saving a game needs too.
MAX_CONNECTIONS = 64
# Messages from all pages together: so many a second, after a first burst.
MESSAGES_A_SECOND, BURST = 20, 60

_STATIC = Path(__file__).with_name("static")
_FILES = {
    "": "text/html",
    "page.css": "text/css",
    "page.js": "text/javascript",
    "link.js": "text/javascript",
    "render.js": "text/javascript",
    "icon.svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

_log = logging.getLogger(__name__)
# aiohttp logs a traceback for each malformed request, which must not land among the captions.
_log.addHandler(logging.NullHandler())


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class ParentServer:
    """`receive` is called on the server's thread and must not block."""

    def __init__(self, *, network: bool, port: int, receive: Callable[[Message], None]) -> None:
        self._network, self._port, self._receive = network, port, receive
        self._root = f"/{secrets.token_urlsafe(16)}/" if network else "/"
        self._view = View()
        self._thread: threading.Thread | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stopping = asyncio.Event()
        # Each open page, with the signal that it is behind.
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}
        self._allowance, self._allowed_at = float(BURST), time.monotonic()

    def start(self) -> str:
        """Returns the page's address, which answers from now on."""
        host = home_address() if self._network else LOOPBACK
        listener = listen(network=self._network, port=self._port)
        self._port = listener.getsockname()[1]
        ready = threading.Event()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listener, ready)), name="parent-page", daemon=True
        )
        self._thread.start()
        ready.wait()
        return f"http://{host}:{self._port}{self._root}"

    def show(self, view: View) -> None:
        """From any thread, and never waits. A slow page skips to the latest view."""
        self._view = view
        self._call(self._wake_pages)

    def stop(self) -> None:
        if self._thread:
            self._call(self._stopping.set)
            self._thread.join()

    def _call(self, action: Callable[[], None]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # Already stopped.
                self._loop.call_soon_threadsafe(action)

    async def _serve(self, listener: socket.socket, ready: threading.Event) -> None:
        self._loop = asyncio.get_running_loop()
        ready.set()
        site = web.Server(self._answer, access_log=None, logger=_log, keepalive_timeout=15)
        server = await self._loop.create_server(
            lambda: site() if len(site.connections) < MAX_CONNECTIONS else _HangUp(), sock=listener
        )
        await self._stopping.wait()
        server.close()
        # A phone that has gone to sleep never answers, and must not keep the game from ending.
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(self._say_goodbye, self._pages)), 0.5)
        site.pre_shutdown()
        await site.shutdown(0.2)

    async def _say_goodbye(self, page: web.WebSocketResponse) -> None:
        with suppress(ConnectionError, RuntimeError):
            await page.send_str(json.dumps(asdict(self._view)))
            await page.close(code=WSCloseCode.GOING_AWAY)

    def _wake_pages(self) -> None:
        for behind in self._pages.values():
            behind.set()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = self._admit(request)
        name = request.path[len(self._root) :]
        if name == "socket":
            # Any site may open a WebSocket to any address. The browser's Origin is what gives it away.
            if "Origin" not in request.headers:
                raise web.HTTPForbidden(text="Only the parent's page may connect.")
            return await self._talk(request)
        if name not in _FILES or request.method not in ("GET", "HEAD"):
            raise web.HTTPNotFound(text="There is no such page.")
        return web.Response(
            body=(_STATIC / (name or "index.html")).read_bytes(),
            content_type=_FILES[name],
            charset="utf-8",
            headers={**_HEADERS, "Content-Security-Policy": _POLICY.format(host=host)},
        )

    def _admit(self, request: web.BaseRequest) -> str:
        """Returns the request's Host, which is ours: another site's name could be pointed at this address."""
        own = request.get_extra_info("sockname", (LOOPBACK,))[0]
        ports = [f":{self._port}", ""] if self._port == 80 else [f":{self._port}"]
        host = request.headers.get("Host", "").lower()
        if host not in [name + port for name in (own, "localhost") for port in ports]:
            raise web.HTTPForbidden(text="Open the address that the game printed.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="Only the parent's page may connect.")
        given = request.path[: len(self._root)].encode(errors="replace")
        if not secrets.compare_digest(given, self._root.encode()):
            raise web.HTTPForbidden(text="This address is out of date. Scan the game's code again.")
        return host

    async def _talk(self, request: web.BaseRequest) -> web.WebSocketResponse:
        if len(self._pages) >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text=f"The page is open {MAX_PAGES} times already. Close one.")
        # The heartbeat frees the place of a page that has vanished.
        page = web.WebSocketResponse(max_msg_size=MAX_BYTES, heartbeat=20, compress=False, timeout=1)
        behind = self._pages[page] = asyncio.Event()
        try:
            await page.prepare(request)
            sending = asyncio.create_task(self._keep_up(page, behind))
            try:
                await self._take_messages(page)
            finally:
                sending.cancel()
        finally:
            del self._pages[page]
        return page

    async def _keep_up(self, page: web.WebSocketResponse, behind: asyncio.Event) -> None:
        with suppress(ConnectionError):
            while True:
                behind.clear()
                await page.send_str(json.dumps(asdict(self._view)))
                while not behind.is_set():
                    try:
                        await asyncio.wait_for(behind.wait(), 4)
                    except asyncio.TimeoutError:
                        # A script cannot see pings, so this is how the page tells quiet from cut off.
                        await page.send_str("null")

    async def _take_messages(self, page: web.WebSocketResponse) -> None:
        async for frame in page:
            try:
                if not self._allow():
                    raise BadMessage("too many messages")
                if frame.type != WSMsgType.TEXT:
                    raise BadMessage("a message is text")
                self._receive(parse(frame.data))
            except BadMessage as error:
                await page.close(code=WSCloseCode.POLICY_VIOLATION, message=str(error).encode())
                return

    def _allow(self) -> bool:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._allowed_at) * MESSAGES_A_SECOND)
        self._allowed_at = now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True
