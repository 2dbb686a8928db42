"""Serves the parent's page from a thread of its own: views go out and messages come in on a WebSocket."""

import asyncio
import json
import logging
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from aiohttp import WSCloseCode, WSMsgType, web

from voicegame.runtime import log
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.trouble import Trouble
from voicegame.web import files
from voicegame.web.address import LOOPBACK, home_address, listen
from voicegame.web.messages import MAX_BYTES, BadMessage, Message, parse
from voicegame.web.view import View

MAX_PAGES = 8
# Far below the system's limit on open files, which saving a game needs too.
MAX_CONNECTIONS = 64
# A token bucket for the messages of all pages together: its rate, and its size.
MESSAGES_A_SECOND, BURST = 20, 60
_STOP_SECONDS = 3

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


class _Refuse(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class ParentServer:
    """The HTTP and WebSocket server of the parent's page. It calls `receive`, which must not wait."""

    def __init__(self, *, network: bool, port: int, receive: Callable[[Message | Trouble], None]) -> None:
        self._network, self._port, self._receive = network, port, receive
        self._root = f"/{secrets.token_urlsafe(16)}/" if network else "/"
        self._view = View()
        self._supervisor = Supervisor("page's server", self._give_up)
        self._socket: socket.socket | None = None
        self._stopped = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stopping = asyncio.Event()
        # Each open page, with an event that is set when it lacks the latest view.
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}
        self._tokens, self._refilled_at = float(BURST), time.monotonic()

    def start(self) -> str:
        """Returns the page's address, which answers from now on."""
        host = home_address() if self._network else LOOPBACK
        listener = self._socket = listen(network=self._network, port=self._port)
        self._port = listener.getsockname()[1]
        # The socket queues connections from now on. Each run gets a copy, so that a restart keeps the port.
        self._supervisor.start(lambda: self._run(listener))
        return f"http://{host}:{self._port}{self._root}"

    def show(self, view: View) -> None:
        """From any thread, and never waits. A slow page skips to the latest view."""
        self._view = view
        self._call(self._notify_pages)

    def stop(self) -> None:
        self._stopped = True
        self._call(lambda: self._stopping.set())
        self._supervisor.join(_STOP_SECONDS)
        if self._socket:
            self._socket.close()

    def _give_up(self, why: str) -> None:
        if self._socket:
            self._socket.close()
        self._receive(Trouble("page-lost", f"{why} Play goes on. Start the game again to get the page back."))

    def _run(self, listener: socket.socket) -> None:
        with listener.dup() as copy:
            asyncio.run(self._serve(copy))

    def _call(self, action: Callable[[], None]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # Already stopped.
                self._loop.call_soon_threadsafe(action)

    async def _serve(self, listener: socket.socket) -> None:
        self._stopping = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        site = web.Server(self._handle, access_log=None, logger=_log, keepalive_timeout=15)
        server = await self._loop.create_server(
            lambda: site() if len(site.connections) < MAX_CONNECTIONS else _Refuse(), sock=listener
        )
        try:
            if not self._stopped:
                await self._stopping.wait()
        finally:
            server.close()
            # A phone that has gone to sleep never answers, and must not keep the game from ending.
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(asyncio.gather(*map(self._close_page, self._pages)), 0.5)
            site.pre_shutdown()
            await site.shutdown(0.2)

    async def _close_page(self, page: web.WebSocketResponse) -> None:
        with suppress(ConnectionError, RuntimeError):
            await page.send_str(json.dumps(asdict(self._view)))
            await page.close(code=WSCloseCode.GOING_AWAY)

    def _notify_pages(self) -> None:
        for outdated in self._pages.values():
            outdated.set()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        """A failure ends only its own connection, so that no client can have the server given up."""
        try:
            return await self._answer(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            log.record("A request to the page's server failed", error)
            raise

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = self._authorise(request)
        name = request.path[len(self._root) :]
        if name == "socket":
            # Any site may open a WebSocket to any address. Only the Origin header tells which site did.
            if "Origin" not in request.headers:
                raise web.HTTPForbidden(text="Only the parent's page may connect.")
            return await self._serve_socket(request)
        if name not in files.FILES or request.method not in ("GET", "HEAD"):
            raise web.HTTPNotFound(text="There is no such page.")
        return web.Response(
            text=files.read(name),
            content_type=files.FILES[name],
            charset="utf-8",
            headers={**_HEADERS, "Content-Security-Policy": _POLICY.format(host=host)},
        )

    def _authorise(self, request: web.BaseRequest) -> str:
        """Checks the Host against DNS rebinding, then the Origin and the token. Returns the Host."""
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

    async def _serve_socket(self, request: web.BaseRequest) -> web.WebSocketResponse:
        if len(self._pages) >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text=f"The page is open {MAX_PAGES} times already. Close one.")
        # The heartbeat frees the place of a page that has vanished.
        page = web.WebSocketResponse(max_msg_size=MAX_BYTES, heartbeat=20, compress=False, timeout=1)
        outdated = self._pages[page] = asyncio.Event()
        try:
            await page.prepare(request)
            sending = asyncio.create_task(self._send_views(page, outdated))
            try:
                await self._receive_messages(page)
            finally:
                sending.cancel()
        finally:
            del self._pages[page]
        return page

    async def _send_views(self, page: web.WebSocketResponse, outdated: asyncio.Event) -> None:
        try:
            while True:
                outdated.clear()
                await page.send_str(json.dumps(asdict(self._view)))
                while not outdated.is_set():
                    try:
                        await asyncio.wait_for(outdated.wait(), 4)
                    except asyncio.TimeoutError:
                        # A keep-alive that the page's script can see, unlike a WebSocket ping.
                        await page.send_str("null")
        except ConnectionError:
            pass
        except Exception as error:  # The page then shows that it is cut off, and connects again.
            log.record("A view could not be sent to the page", error)
            await page.close(code=WSCloseCode.INTERNAL_ERROR)

    async def _receive_messages(self, page: web.WebSocketResponse) -> None:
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
        self._tokens = min(BURST, self._tokens + (now - self._refilled_at) * MESSAGES_A_SECOND)
        self._refilled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
