"""One listening socket, and the connections that have come in by it."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable

from aiohttp import web

# Far below the system's limit on open files, which saving a game needs too.
MAX_CONNECTIONS = 64
# The rest are kept for this computer, so that nothing on the network can shut its page out.
MAX_FROM_NETWORK = 48

_log = logging.getLogger(__name__)
# aiohttp logs a traceback for each malformed request, which must not land among the captions.
_log.addHandler(logging.NullHandler())

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


class _Refuse(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class Listener:
    """Use it on the server's thread. `has_room` says whether one more connection is taken."""

    def __init__(self, handle: Handler, has_room: Callable[[], bool]) -> None:
        self._handle, self._has_room = handle, has_room
        self._site: web.Server | None = None
        self._server: asyncio.Server | None = None

    @property
    def connections(self) -> int:
        return len(self._site.connections) if self._site else 0

    async def start(self, listening: socket.socket) -> None:
        """It takes the socket over."""
        site = self._site = web.Server(self._handle, access_log=None, logger=_log, keepalive_timeout=15)
        self._server = await asyncio.get_running_loop().create_server(
            lambda: site() if self._has_room() else _Refuse(), sock=listening
        )

    def stop_listening(self) -> None:
        if self._server:
            self._server.close()
        self._server = None

    async def close(self) -> None:
        self.stop_listening()
        site, self._site = self._site, None
        if site:
            site.pre_shutdown()
            await site.shutdown(0.2)
