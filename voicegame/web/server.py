"""Runs the server of the parent's page on a thread of its own, and is the session's way to it."""

import asyncio
import socket
from collections.abc import Callable, Coroutine
from concurrent import futures
from contextlib import suppress
from typing import Any

from voicegame.errors import UserError
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.trouble import Trouble
from voicegame.web import phone
from voicegame.web.address import LOOPBACK, listen, listen_on_any
from voicegame.web.guard import Guard
from voicegame.web.listener import MAX_CONNECTIONS, MAX_FROM_NETWORK, Listener
from voicegame.web.messages import Message
from voicegame.web.page_file import PageFile
from voicegame.web.pages import Pages
from voicegame.web.requests import OpenPhone, Request
from voicegame.web.routes import Routes
from voicegame.web.view import View

_STOP_SECONDS, _OPEN_SECONDS = 3, 10


class ParentServer:
    """It has its port from the moment that it is made: the usual one, if `port` is 0.

    It calls `receive`, which must not wait. Its methods may be called from any thread.
    """

    def __init__(
        self, *, network: bool, port: int, receive: Callable[[Message | Request | Trouble], None]
    ) -> None:
        self._network, self._receive = network, receive
        file = PageFile()
        self._socket = listen(LOOPBACK, port) if port else listen_on_any(file.port)
        self.port: int = self._socket.getsockname()[1]
        self.url = self._local_url(file.token)
        # For the grown-up.
        self.warnings = list(file.warnings)
        if not port and not file.port:
            file.keep_port(self.port)
        elif not port and file.port != self.port:
            self.warnings.append(f"The page's usual port, {file.port}, is taken. It has another this time.")

        # Windows' usual loop stops listening for good when one connection is aborted before it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._supervisor = Supervisor("page's server", self._give_up)
        self._stopping, self._farewell = asyncio.Event(), b""
        self._guard = Guard(file.token, self.port, lambda: self._phone.token)
        self._pages = Pages(receive, lambda operation: self._phone.change(operation), self._call)
        handle = Routes(self._guard, self._pages, receive, self._call).handle
        self._local = Listener(handle, lambda: self._connections < MAX_CONNECTIONS)
        self._remote = Listener(handle, lambda: self._connections < MAX_FROM_NETWORK)
        self._phone: phone.PhoneAccess = phone.PhoneAccess(file, self.port, self._remote, self._pages)

    def start(self) -> str:
        """Returns the page's address, which answers from now on. With `network` it is the phone's."""
        self._supervisor.start(self._run)
        try:
            # A code that was kept must work from now on too.
            self._await(self._phone.follow_network)
            return self.open_phone() if self._network else self.url
        except UserError:
            self.stop()
            raise

    def open_phone(self) -> str:
        """Returns the phone's address. Raises UserError."""
        if not self._await(lambda: self._phone.change(OpenPhone())):
            raise UserError("The parent's page has stopped working. Start the game again.")
        return self._phone.url

    def browser_url(self) -> str:
        """An address that leads to the page once, and so may stand on a command line."""
        return self._local_url(self._guard.issue_ticket())

    def show(self, view: View) -> None:
        """It never waits. A slow page skips to the latest view."""
        self._pages.show(view)

    def publish(self, part: str, data: Any) -> None:
        """Like `show`, for what the other screens need. `data` is JSON, and must not change afterwards."""
        self._pages.publish(part, data)

    def stop(self, *, goodbye: bool = False) -> None:
        """With `goodbye`, the pages are told that the game was closed on purpose."""
        self._farewell = b"goodbye" * goodbye
        self._call(self._stopping.set)
        self._supervisor.join(_STOP_SECONDS)
        self._release()

    @property
    def _connections(self) -> int:
        return self._local.connections + self._remote.connections

    def _local_url(self, token: str) -> str:
        return f"http://{LOOPBACK}:{self.port}/{token}/"

    def _call(self, action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # Already stopped.
            self._loop.call_soon_threadsafe(action)

    def _await(self, work: Callable[[], Coroutine[Any, Any, None]]) -> bool:
        """Whether the server's thread has done it in time."""
        if not self._loop.is_closed():
            with suppress(futures.TimeoutError, futures.CancelledError):
                asyncio.run_coroutine_threadsafe(work(), self._loop).result(_OPEN_SECONDS)
                return True
        return False

    def _give_up(self, why: str) -> None:
        self._release()
        self._receive(Trouble("page-lost", f"{why} Play goes on. Start the game again to get the page back."))

    def _release(self) -> None:
        self._socket.close()
        with suppress(RuntimeError):  # Its thread is stuck.
            self._loop.close()

    def _run(self) -> None:
        # Each run gets a copy of the socket, so that a restart keeps the port.
        with self._socket.dup() as copy:
            try:
                self._loop.run_until_complete(self._serve(copy))
            finally:
                self._loop.run_until_complete(_cancel_other_tasks())

    async def _serve(self, listening: socket.socket) -> None:
        try:
            await self._phone.follow_network()
            await self._local.start(listening)
            while not self._stopping.is_set():
                try:
                    await asyncio.wait_for(self._stopping.wait(), phone.CHECK_SECONDS)
                except asyncio.TimeoutError:
                    await self._phone.follow_network()
        finally:
            self._local.stop_listening()
            self._remote.stop_listening()
            await self._pages.close(self._farewell)
            await asyncio.gather(self._local.close(), self._phone.stop_listening())


async def _cancel_other_tasks() -> None:
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
