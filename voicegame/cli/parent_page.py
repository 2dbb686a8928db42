"""Starts the server of the parent's page, and says where it is."""

import sys
import webbrowser
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from voicegame.controls.console import enable_styles
from voicegame.dialogue.types.events import PageServed
from voicegame.runtime.supervisor import Supervisor
from voicegame.session.loop import Inbox
from voicegame.session.output.events import Events

if TYPE_CHECKING:
    from voicegame.web.server import ParentServer


@dataclass(frozen=True)
class Addresses:
    """The last two are empty unless they were asked for."""

    computer: str
    phone: str
    # It works once, and is for the browser's command line.
    browser: str

    @property
    def url(self) -> str:
        """That of the event `page`."""
        return self.phone or self.computer


class PageServer:
    """The server is imported and started only when it is asked for, which may be by a second start."""

    def __init__(self, stack: ExitStack, inbox: Inbox, events: Events) -> None:
        self._stack, self._inbox, self._events = stack, inbox, events
        self._server: ParentServer | None = None
        self._attach: Callable[[ParentServer], None] = lambda _: None

    def serve_if_wanted(self, flags: Namespace) -> None:
        if wants_page(flags):
            addresses = self.serve(network=flags.network, port=flags.port, browser=flags.open)
            if flags.open:
                # Some browsers' commands return only when the browser ends.
                Supervisor("browser", lambda _: None).start(partial(webbrowser.open, addresses.browser))

    def serve(self, *, network: bool, port: int, browser: bool) -> Addresses:
        """Raises UserError. A server that is running keeps its port."""
        is_new = not self._server
        server = self._server = self._server or self._start(network=network, port=port)
        addresses = Addresses(
            server.url, server.open_phone() if network else "", server.browser_url() if browser else ""
        )
        if is_new:
            tell_addresses(addresses)
            self._events.show(PageServed(addresses.url))
            self._attach(server)
        return addresses

    def when_started(self, attach: Callable[["ParentServer"], None]) -> None:
        """`attach` is called at once if the server is running, or else when it starts."""
        self._attach = attach
        if self._server:
            attach(self._server)

    def _start(self, *, network: bool, port: int) -> "ParentServer":
        from voicegame.web.server import ParentServer

        server = ParentServer(network=network, port=port, receive=self._inbox.put)
        for warning in server.warnings:
            print(warning, file=sys.stderr, flush=True)
        server.start()
        self._stack.push(lambda failure, *_: server.stop(goodbye=failure in (None, KeyboardInterrupt)))
        return server


def wants_page(flags: Namespace) -> bool:
    return bool(flags.parent or flags.network or flags.open)


def tell_addresses(addresses: Addresses) -> None:
    from voicegame.web.address import firewall_hint, qr_code

    told = [f"The parent's page is at {addresses.url}"]
    if phone := addresses.phone:
        told += [
            qr_code(phone, coloured=enable_styles(sys.stderr)),
            firewall_hint(urlsplit(phone).port or 0),
            f"On this computer, it is at {addresses.computer}",
        ]
    print(*told, sep="\n", file=sys.stderr, flush=True)
