"""Who gets in: the checks of a request's Host, Origin and token."""

import hmac
import secrets
import time
from collections.abc import Callable
from enum import Enum, auto

from aiohttp import web

from voicegame.web.accounts import is_another_account
from voicegame.web.address import LOOPBACK
from voicegame.web.page_file import new_token

# Enough for a slow computer to start its browser for the first time.
TICKET_SECONDS = 300


class Visitor(Enum):
    COMPUTER = auto()
    PHONE = auto()


class Guard:
    """`phone_token` gives the phones' token, which is empty while the page is closed to them."""

    def __init__(self, token: str, port: int, phone_token: Callable[[], str]) -> None:
        self.token, self._port, self._phone_token = token, port, phone_token
        # When each runs out.
        self._tickets: dict[str, float] = {}

    def check_site(self, request: web.BaseRequest) -> str:
        """Checks the Host against DNS rebinding, and then the Origin. Returns the Host."""
        ports = [f":{self._port}", ""] if self._port == 80 else [f":{self._port}"]
        host = request.headers.get("Host", "").lower()
        if host not in [name + port for name in (_own_address(request), "localhost") for port in ports]:
            raise web.HTTPForbidden(text="Open the address that the game printed.")
        # A program may give the page's whole address.
        if not (request.headers.get("Origin", f"http://{host}") + "/").startswith(f"http://{host}/"):
            raise web.HTTPForbidden(text="Only the parent's page may connect.")
        return host

    def visitor(self, request: web.BaseRequest, token: str) -> Visitor | None:
        if _own_address(request) == LOOPBACK and _is_same(token, self.token):
            return Visitor.COMPUTER
        return Visitor.PHONE if _is_same(token, self._phone_token()) else None

    def proof(self, host: str, nonce: str) -> str:
        """Shows a page that its token is known here. With the host in it, no other port can pass it on."""
        message, tokens = f"{host} {nonce}".encode(errors="replace"), (self.token, self._phone_token())
        return " ".join(hmac.new(token.encode(), message, "sha256").hexdigest() for token in tokens if token)

    def issue_ticket(self) -> str:
        """A stand-in for the token on a browser's command line, which other accounts can read."""
        ticket = new_token()
        self._tickets[ticket] = time.monotonic() + TICKET_SECONDS
        return ticket

    def redeem(self, request: web.BaseRequest, given: str) -> bool:
        """A ticket is good once, and only for this account on this computer."""
        ticket = next((each for each in list(self._tickets) if _is_same(given, each)), None)
        client = request.get_extra_info("peername")
        if not (ticket and client) or _own_address(request) != LOOPBACK:
            return False
        if is_another_account(client, (LOOPBACK, self._port)):
            return False
        return time.monotonic() < self._tickets.pop(ticket)


def _own_address(request: web.BaseRequest) -> str:
    """Empty once the connection has ended."""
    return str(request.get_extra_info("sockname", ("",))[0])


def _is_same(given: str, token: str) -> bool:
    return bool(token) and secrets.compare_digest(given.encode(errors="replace"), token.encode())
