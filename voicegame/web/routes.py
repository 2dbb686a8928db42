"""Answers each HTTP request: the page's files, documents and the socket, all behind the token."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from voicegame.runtime import log
from voicegame.web import files
from voicegame.web.fields import Named
from voicegame.web.guard import Guard
from voicegame.web.pages import MAX_PAGES, Pages
from voicegame.web.rate_limit import RateLimit
from voicegame.web.requests import DOCUMENTS, Fetch, Request, Sender

_DOCUMENT_SECONDS = 30

_NO_EMBEDDING = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host}; " + _NO_EMBEDDING
)
_LOCKED_POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; img-src data:; connect-src 'self'; "
    + _NO_EMBEDDING
)
_DOCUMENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Routes:
    """Use it on the server's thread. `call` runs an action there."""

    def __init__(
        self,
        guard: Guard,
        pages: Pages,
        receive: Callable[[Request], None],
        call: Callable[[Callable[[], None]], None],
    ) -> None:
        self._guard, self._pages, self._receive, self._call = guard, pages, receive, call
        # Apart from the messages', so that a screen full of pictures cannot get its own socket closed.
        self._documents = RateLimit()

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        """A failure ends only its own connection, so that no client can have the server given up."""
        try:
            return await self._answer(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            log.write("A request to the page's server failed", error)
            raise

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = self._guard.check_site(request)
        token, slash, name = request.path.removeprefix("/").partition("/")
        if not (visitor := self._guard.visitor(request, token)):
            if self._guard.redeem(request, token):
                raise web.HTTPSeeOther(f"/{self._guard.token}/", headers=_HEADERS)
            if nonce := request.headers.get("Proof-Nonce"):
                raise web.HTTPForbidden(headers={**_HEADERS, "Proof": self._guard.proof(host, nonce)})
            return _locked()
        if not slash:  # The page names its files by relative addresses.
            raise web.HTTPSeeOther(f"/{token}/", headers=_HEADERS)
        if name == "socket":
            # Any site may open a WebSocket to any address. Only the Origin header tells which site did.
            if "Origin" not in request.headers:
                raise web.HTTPForbidden(text="Only the parent's page may connect.")
            return await self._pages.serve(request, visitor)
        if name not in (*files.FILES, *DOCUMENTS, "status") or request.method not in ("GET", "HEAD"):
            raise web.HTTPNotFound(text="There is no such page.")
        # A link or an image on another site sends no Origin.
        if name not in files.FILES and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            raise web.HTTPForbidden(text="Only the parent's page may ask for this.")
        if name == "status":
            # A browser does not tell a script why its WebSocket was refused.
            return web.json_response({"pages": len(self._pages), "most": MAX_PAGES}, headers=_HEADERS)
        if name in DOCUMENTS:
            return await self._serve_document(name, request)
        return web.Response(
            text=files.read(name),
            content_type=files.FILES[name],
            charset="utf-8",
            headers={**_HEADERS, "Content-Security-Policy": _POLICY.format(host=host)},
        )

    async def _serve_document(self, name: str, request: web.BaseRequest) -> web.Response:
        """The session is asked for it, because only its thread reads the children's files."""
        if not self._documents.allows():
            raise web.HTTPTooManyRequests(text="Too many requests. Try again in a moment.")
        try:
            query = msgspec.convert(dict(request.query), Named)
        except msgspec.ValidationError:
            raise web.HTTPBadRequest(text="That is not a valid request.", headers=_HEADERS) from None
        answers: asyncio.Queue[tuple[Any, str]] = asyncio.Queue()

        def reply(result: Any, refusal: str) -> None:
            self._call(partial(answers.put_nowait, (result, refusal)))

        is_waiting = True
        sender = Sender(lambda: is_waiting and request.transport is not None)
        try:
            self._receive(Request(Fetch(name, query), reply, sender))
            made, refusal = await asyncio.wait_for(answers.get(), _DOCUMENT_SECONDS)
        except asyncio.TimeoutError:
            is_waiting = False
            raise web.HTTPServiceUnavailable(text="The game is busy. Try again.") from None
        if refusal:
            raise web.HTTPNotFound(text=refusal, headers=_HEADERS)
        headers = {**_HEADERS, "Content-Security-Policy": _DOCUMENT_POLICY}
        if name.endswith((".csv", ".pdf")):
            headers["Content-Disposition"] = f'attachment; filename="voicegame-{name}"'
        if isinstance(made, bytes):
            return web.Response(body=made, content_type=DOCUMENTS[name], headers=headers)
        return web.Response(text=made, content_type=DOCUMENTS[name], charset="utf-8", headers=headers)


def _locked() -> web.Response:
    """It says how to get in. Its script and style are inside it, since no file is served without a token."""
    page = files.read("locked.html")
    policy = _LOCKED_POLICY.format(script=files.digest(page, "script"), style=files.digest(page, "style"))
    return web.Response(
        status=403,
        text=page,
        content_type="text/html",
        charset="utf-8",
        headers={**_HEADERS, "Content-Security-Policy": policy},
    )
