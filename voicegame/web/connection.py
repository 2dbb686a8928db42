"""One open page's WebSocket: what it has yet to be sent. Each frame is a JSON object with a `type`."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from aiohttp import WSCloseCode, web

from voicegame.runtime import log
from voicegame.web.guard import Visitor
from voicegame.web.messages import MAX_BYTES
from voicegame.web.requests import Sender
from voicegame.web.view import View

_KEEP_ALIVE_SECONDS = 4
# A page that reads nothing loses its oldest replies.
_MOST_REPLIES = 100


class Connection:
    """A slow page skips to the latest view and parts. Use it on the server's thread, except for `sender`."""

    def __init__(
        self, visitor: Visitor, view: Callable[[], View], parts: Callable[[], Mapping[str, Any]]
    ) -> None:
        # The heartbeat frees the place of a page that has vanished.
        self.socket = web.WebSocketResponse(max_msg_size=MAX_BYTES, heartbeat=20, compress=False, timeout=1)
        self.visitor, self.is_open = visitor, True
        self.sender = Sender(lambda: self.is_open)
        self._view, self._parts = view, parts
        self._sent_view: View | None = None
        self._sent_parts: dict[str, Any] = {}
        self._replies: deque[dict[str, Any]] = deque(maxlen=_MOST_REPLIES)
        self._outdated = asyncio.Event()

    def notify(self) -> None:
        self._outdated.set()

    def reply(self, number: int | None, result: Any, refusal: str) -> None:
        """A message that had no id gets none."""
        if number is not None:
            self._replies.append({"reply": number, "result": result, "refusal": refusal})
            self.notify()

    async def keep_sending(self) -> None:
        try:
            while True:
                self._outdated.clear()
                await self._send_news()
                while not self._outdated.is_set():
                    try:
                        await asyncio.wait_for(self._outdated.wait(), _KEEP_ALIVE_SECONDS)
                    except asyncio.TimeoutError:
                        # The page's script can see this, unlike a WebSocket ping.
                        await self._send("keep alive", {})
        except ConnectionError:
            pass
        except Exception as error:  # The page then shows that it is cut off, and connects again.
            log.write("A view could not be sent to the page", error)
            await self.socket.close(code=WSCloseCode.INTERNAL_ERROR)

    async def close(self, reason: bytes) -> None:
        with suppress(ConnectionError, RuntimeError):
            await self._send_news()
            await self.socket.close(code=WSCloseCode.GOING_AWAY, message=reason)

    async def _send_news(self) -> None:
        """Replies go last, so that the page has what a request changed by the time that it is told."""
        replies = [self._replies.popleft() for _ in range(len(self._replies))]
        if (view := self._view()) is not self._sent_view:
            self._sent_view = view
            await self._send("view", asdict(view))
        for name, data in self._parts().items():
            if data is not self._sent_parts.get(name):
                self._sent_parts[name] = data
                await self._send("part", {"part": name, "data": data})
        for reply in replies:
            await self._send("reply", reply)

    async def _send(self, kind: str, fields: Mapping[str, Any]) -> None:
        if self.is_open:
            await self.socket.send_str(json.dumps({"type": kind, **fields}))
