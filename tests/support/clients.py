"""Clients of the page's server, and the network that it believes itself to be on."""

import asyncio
import socket
from contextlib import contextmanager
from urllib.parse import urlsplit

import aiohttp
import ifaddr

from lab.program import origin_of
from voicegame.web import address, phone
from voicegame.web.server import ParentServer

# Other addresses of this computer's own loopback, which stand in for those on a home network.
WIFI, OTHER_WIFI = "127.0.0.20", "127.0.0.21"


@contextmanager
def serving(*, network=False, port=0, receive=print):
    server = ParentServer(network=network, port=port, receive=receive)
    server.start()
    try:
        yield server
    finally:
        server.stop()


def with_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def on_network(monkeypatch, host=WIFI):
    """With no host, it is on none."""
    with_adapters(monkeypatch, lo="127.0.0.1")
    monkeypatch.setattr(phone, "home_address", (lambda: host) if host else address.home_address)


def is_listening(url):
    with socket.socket() as client:
        return client.connect_ex((urlsplit(url).hostname, urlsplit(url).port)) == 0


def token_of(url):
    return urlsplit(url).path.strip("/")


def visit(steps):
    async def run():
        async with aiohttp.ClientSession() as client:
            return await steps(client)

    return asyncio.run(asyncio.wait_for(run(), 30))


def status(url, **headers):
    async def steps(client):
        async with client.get(url, headers=headers) as response:
            return response.status

    return visit(steps)


def socket_status(url, **headers):
    async def steps(client):
        try:
            async with client.ws_connect(url + "socket", headers=headers):
                return 101
        except aiohttp.WSServerHandshakeError as error:
            return error.status

    return visit(steps)


def connect(client, url):
    return client.ws_connect(f"{url}socket", origin=origin_of(url))


async def next_frame(page, **fields):
    """The next one that has these fields."""
    while not fields.items() <= (frame := await page.receive_json()).items():
        pass
    return frame


def ask(url, kind, **fields):
    """Sends one message on a socket of its own. Gives the refusal, and the part `phone` by then."""

    async def steps(client):
        state = None
        async with connect(client, url) as page:
            await page.send_json({"type": kind, "id": 1, **fields})
            while (frame := await page.receive_json())["type"] != "reply":
                state = frame["data"] if frame.get("part") == "phone" else state
        return frame["refusal"], state

    return visit(steps)
