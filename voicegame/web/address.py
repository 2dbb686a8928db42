"""Where the page listens, and how a phone finds it."""

import errno
import io
import socket
from ipaddress import IPv4Address

import ifaddr
import segno

from voicegame.errors import UserError

LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vbox", "virtual", "vmnet", "vmware", "hyper-v", "tun")


def listen(*, network: bool, port: int) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if network else LOOPBACK, port))
    except OverflowError:
        problem = "ports go from 1 to 65535"
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        problem = "another program, perhaps another game, is using it" if taken else "the system refuses it"
    raise UserError(f"The parent's page cannot use port {port}: {problem}. Choose another port.")


def home_address() -> str:
    """This computer on the home network. It is read from the adapters, so nothing is sent."""
    found = [
        (any(mark in adapter.nice_name.lower() for mark in _VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    # Most home routers hand out 192.168.x.x, and the rest use another private range.
    ranked = sorted(
        (virtual, not str(address).startswith("192.168."), not address.is_private, str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    if not ranked:
        raise UserError("This computer is on no network. Join one, or open the parent's page on it alone.")
    return ranked[0][-1]


def qr_code(url: str) -> str:
    """In block characters, two rows of the code to a line."""
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True)
    return drawn.getvalue().rstrip("\n")
