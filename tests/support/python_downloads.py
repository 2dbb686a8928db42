"""Archives laid out as uv's and its Pythons' are, made from the uv and the Python that run the tests."""

import hashlib
import io
import json
import platform
import re
import sys
import sysconfig
import tarfile
from functools import cache
from pathlib import Path

from uv import find_uv_bin

TARGET = f"{platform.machine()}-unknown-linux-gnu"


def packed(members, leave_out=()):
    def wanted(member):
        return None if any(part.startswith(leave_out) for part in Path(member.name).parts) else member

    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz", compresslevel=0, dereference=True) as archive:
        for name, path in members.items():
            archive.add(path, name, filter=wanted)
    return content.getvalue()


@cache
def uv_archive():
    return packed({f"uv-{TARGET}/uv": find_uv_bin()})


@cache
def python_archive():
    """It poses as 3.13, whatever it is, because the launchers ask for that."""
    library = Path(sysconfig.get_path("stdlib"))
    members = {f"python/bin/{name}": Path(sys.executable).resolve() for name in ("python3", "python3.13")}
    members[f"python/lib/{library.name}"] = library
    members["python/lib/python3.13/_sysconfigdata__linux.py"] = next(library.glob("_sysconfigdata_*.py"))
    return packed(members, leave_out=("site-packages", "__pycache__", "test", "idlelib", "config-"))


def pin_uv(game, target, archive):
    pins = game / "scripts" / "uv.txt"
    pins.write_text(re.sub(rf"{target} \w+", f"{target} {_sha256(archive)}", pins.read_text()))


def python_listing(url, archive, system="linux", machine=None):
    """What UV_PYTHON_DOWNLOADS_JSON_URL names, in place of the list of checksums that is built into uv."""
    machine, libc = machine or platform.machine(), "gnu" if system == "linux" else "none"
    entry = {"name": "cpython", "arch": {"family": machine, "variant": None}, "os": system, "libc": libc}
    entry |= {"major": 3, "minor": 13, "patch": 0, "prerelease": "", "variant": None}
    entry |= {"url": url, "sha256": _sha256(archive)}
    return json.dumps({f"cpython-3.13.0-{system}-{machine}-{libc}": entry}).encode()


def _sha256(content):
    return hashlib.sha256(content).hexdigest()
