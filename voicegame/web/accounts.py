"""Which of this computer's accounts is at the other end of a connection."""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

# Only Linux has these, and only there can one account read the address that another's browser was given.
_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
_ROOT = 0

Address = tuple[str, int]


def is_another_account(client: Address, server: Address) -> bool:
    """False where it is not known. The administrator can read everything anyway, and WSL relays as that."""
    for table in _TABLES:
        with suppress(OSError):
            for row in table.read_text(encoding="ascii").splitlines()[1:]:
                _, local, remote, _, _, _, _, owner, *_ = row.split()
                is_client = local.endswith(_as_listed(client)) and remote.endswith(_as_listed(server))
                if is_client and int(owner) not in (os.getuid(), _ROOT):
                    return True
    return False


def _as_listed(address: Address) -> str:
    """An IPv6 socket that has an IPv4 address is listed with the same ending."""
    number = int.from_bytes(socket.inet_aton(address[0]), sys.byteorder)
    return f"{number:08X}:{address[1]:04X}"
