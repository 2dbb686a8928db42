"""Where the page listens, and how a phone finds it."""

import errno
import random
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Interface

import ifaddr
import segno

from voicegame.errors import UserError

LOOPBACK = "127.0.0.1"
# Below those that the system lends to outgoing connections, and that Windows reserves anew at each boot.
_LASTING_PORTS = range(20_000, 32_000)
# Linux and macOS name an adapter, and Windows describes it. A phone cannot reach those of containers,
# virtual machines, tunnels and shared connections.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|feth|ham|ipsec|lxc|lxd|podman|ppp|tap|u?tun|v(box|eth|irbr|me?net|nic)|wg|zt)"
    r"|bluetooth|hamachi|hyper-v|loopback|nordlynx|tailscale|tunnel|virtual|vmware|vpn|wintun|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# A Mac's Wi-Fi is among these.
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)
# Of the 256 colours, which a theme leaves alone, unlike the first 16.
_WHITE_AND_BLACK = (231, 16)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OverflowError:
        problem = "ports go from 1 to 65535"
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        problem = "another program, perhaps another game, is using it" if taken else "the system refuses it"
    if host == LOOPBACK:
        raise UserError(f"The parent's page cannot use port {port}: {problem}. Choose another port.")
    raise UserError(
        f"Port {port} cannot be opened to the network: {problem}. Try again, or start with another --port."
    )


def listen_on_any(usual: int) -> socket.socket:
    """On this computer alone. Without a usual port, on one that is likely to be free next time too."""
    for port in [usual] if usual else random.sample(_LASTING_PORTS, 5):
        with suppress(UserError):
            return listen(LOOPBACK, port)
    return listen(LOOPBACK, 0)


def home_address() -> str:
    """This computer on the home network. It is read from the adapters, so nothing is sent."""
    found = [
        (adapter.nice_name, IPv4Interface(f"{ip.ip}/{ip.network_prefix}"))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [(name, own) for name, own in found if not (own.ip.is_loopback or own.ip.is_link_local)]
    if not usable:
        raise UserError("This computer is on no network. Join the Wi-Fi that the phone uses.")
    return str(min(usable, key=lambda pair: _doubts(*pair))[1].ip)


def _doubts(name: str, own: IPv4Interface) -> tuple[bool, ...]:
    """The reasons to think that a phone cannot reach it, the strongest first."""
    return (
        # A tunnel has no neighbours.
        own.network.num_addresses <= 2,
        # At home the router has the first address. This computer has it on a network that it made itself.
        int(own.ip) == int(own.network.network_address) + 1,
        bool(_VIRTUAL.search(name)),
        not own.ip.is_private,
        not _WIRELESS.search(name),
        not _WIRED.search(name),
        # Most home routers hand out these, and the rest use another private range.
        not str(own.ip).startswith("192.168."),
    )


def firewall_hint(port: int) -> str:
    fix = {
        "win32": "allow Python on private networks in Windows' firewall, and mark this Wi-Fi as private",
        "darwin": "let Python accept incoming connections in System Settings > Network > Firewall",
    }.get(sys.platform, f"open TCP port {port} in the firewall")
    return f"If a phone on the same Wi-Fi cannot open it, {fix}."


def qr_picture(url: str) -> str:
    """SVG, dark on light whatever the page's colours."""
    return segno.make(url, micro=False).svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)


def qr_code(url: str, *, coloured: bool) -> str:
    """In block characters, two rows of the code to a line. A camera needs it dark on light.

    Without colours that depends on the terminal's own, so it is drawn for a dark one and for a light one.
    """
    rows = [list(row) for row in segno.make(url, micro=False).matrix_iter()]
    lines = [list(zip(*pair, strict=True)) for pair in zip(rows[::2], [*rows[1::2], rows[0]], strict=True)]
    if coloured:
        return "\n".join("".join(_coloured(*cell) for cell in line) + "\x1b[0m" for line in lines)
    return "\n\n".join(
        "\n".join("".join(blocks[2 * top + bottom] for top, bottom in line) for line in lines)
        for blocks in ("█▀▄ ", " ▄▀█")
    )


def _coloured(top: int, bottom: int) -> str:
    """As much as possible is background, which fills a cell where a font's block may leave a gap."""
    mark = " " if top == bottom else "▄"
    return f"\x1b[48;5;{_WHITE_AND_BLACK[top]};38;5;{_WHITE_AND_BLACK[bottom]}m{mark}"
