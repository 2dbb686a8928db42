"""Freed memory goes back to the system."""

import ctypes
import mmap
import platform
import subprocess
import sys

import pytest

from lab.program import ROOT
from voicegame.runtime import heap

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators are left alone")

THREADS_AFTER_A_START = """
import contextlib, ctypes, threading
from voicegame.cli.main import main

with contextlib.suppress(SystemExit):
    main(["--version"])
libc, together = ctypes.CDLL(None), threading.Barrier(5)
for _ in range(4):
    threading.Thread(target=lambda: (libc.malloc(4096), together.wait())).start()
together.wait()
libc.malloc_stats()
"""


def test_the_games_threads_share_one_arena():
    done = subprocess.run(
        [sys.executable, "-c", THREADS_AFTER_A_START], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert done.stderr.count("Arena ") == 1


def test_a_trim_gives_back_the_pages_between_blocks_in_use():
    libc = ctypes.CDLL(None)

    def residence_of(block):
        middle, found = ctypes.addressof(ctypes.c_char.from_buffer(block)) + len(block) // 2, ctypes.c_ubyte()
        page = ctypes.c_void_p(middle - middle % mmap.PAGESIZE)

        def look():
            failed = libc.mincore(page, ctypes.c_size_t(1), ctypes.byref(found))
            return not failed and found.value & 1

        return look

    blocks = [bytearray(b"x") * 100_000 for _ in range(200)]
    looks = [residence_of(block) for block in blocks[::2]]
    del blocks[::2]
    before = sum(look() for look in looks)
    heap.trim()
    assert sum(look() for look in looks) < before / 2
