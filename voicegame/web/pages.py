"""The pages that are open: what they are shown, and the messages that they send."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from voicegame.errors import UserError
from voicegame.web.connection import Connection
from voicegame.web.guard import Visitor
from voicegame.web.messages import BadMessage, Message, parse
from voicegame.web.rate_limit import RateLimit
from voicegame.web.requests import Operation, PhoneOperation, Request
from voicegame.web.view import View

MAX_PAGES = 8
# A phone that has gone to sleep never answers, and nothing may wait for it.
_CLOSING_SECONDS = 0.5


class Pages:
    """Use it on the server's thread, except for `show` and `publish`. `call` runs an action there."""

    def __init__(
        self,
        receive: Callable[[Message | Request], None],
        change_phone: Callable[[PhoneOperation], Awaitable[None]],
        call: Callable[[Callable[[], None]], None],
    ) -> None:
        self._receive, self._change_phone, self._call = receive, change_phone, call
        self._view = View()
        self._parts: Mapping[str, Any] = {}
        # The part `phone`, which only the computer's pages get.
        self._phone: Mapping[str, Any] = {}
        self._open: set[Connection] = set()
        self._messages = RateLimit()

    def __len__(self) -> int:
        return len(self._open)

    def show(self, view: View) -> None:
        self._view = view
        self._call(self._notify)

    def publish(self, part: str, data: Any) -> None:
        if data != self._parts.get(part):
            self._parts = {**self._parts, part: data}
            self._call(self._notify)

    def show_phone(self, state: Mapping[str, Any]) -> None:
        if (state := {**state, "pages": len(self._of_phones())}) != self._phone:
            self._phone = state
            self._notify()

    async def serve(self, request: web.BaseRequest, visitor: Visitor) -> web.WebSocketResponse:
        if len(self._open) >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text=f"The page is open {MAX_PAGES} times already. Close one.")
        page = Connection(visitor, lambda: self._view, partial(self._parts_for, visitor))
        self._open.add(page)
        try:
            await page.socket.prepare(request)
            self.show_phone(self._phone)
            sending = asyncio.create_task(page.keep_sending())
            try:
                await self._receive_messages(page)
            finally:
                sending.cancel()
        finally:
            page.is_open = False
            self._open.remove(page)
            self.show_phone(self._phone)
        return page.socket

    async def close(self, reason: bytes) -> None:
        await _close(list(self._open), reason)

    async def cut_off_phones(self, reason: bytes) -> None:
        """From this moment they are sent nothing, and nothing more is taken from them."""
        for page in (phones := self._of_phones()):
            page.is_open = False
        await _close(phones, reason)

    def _of_phones(self) -> list[Connection]:
        return [page for page in self._open if page.visitor is Visitor.PHONE and page.is_open]

    def _parts_for(self, visitor: Visitor) -> Mapping[str, Any]:
        return {**self._parts, "phone": self._phone} if visitor is Visitor.COMPUTER else self._parts

    def _notify(self) -> None:
        for page in self._open:
            page.notify()

    async def _receive_messages(self, page: Connection) -> None:
        async for frame in page.socket:
            if not page.is_open:
                return
            try:
                if not self._messages.allows():
                    raise BadMessage("too many messages")
                message = parse(frame.data if frame.type == WSMsgType.TEXT else "")
            except BadMessage as error:
                await page.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=str(error).encode())
                return
            if isinstance(message, PhoneOperation):
                page.reply(message.id, None, await self._refusal_of(message, page.visitor))
            elif isinstance(message, Operation):
                self._receive(Request(message, partial(self._reply, page, message.id), page.sender))
            else:
                self._receive(message)
                page.reply(message.id, None, "")

    async def _refusal_of(self, operation: PhoneOperation, visitor: Visitor) -> str:
        """Empty once it has been carried out."""
        if visitor is not Visitor.COMPUTER:
            return "Only the page on the computer itself can change that."
        try:
            await self._change_phone(operation)
        except UserError as error:
            return str(error)
        return ""

    def _reply(self, page: Connection, number: int | None, result: Any, refusal: str) -> None:
        self._call(partial(page.reply, number, result, refusal))


async def _close(pages: list[Connection], reason: bytes) -> None:
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(page.close(reason) for page in pages)), _CLOSING_SECONDS)
