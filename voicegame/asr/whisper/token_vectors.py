"""The decoder's table of token embeddings, which stays on disk.

In the graph it would be mapped into memory, where each new token brings in its neighbours too, and none
ever leaves. Over hours that adds up towards the table's 52 MB.
"""

import threading
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_FILE = "token_vectors.data"
_STORED = np.dtype("<f2")


def write_token_vectors(folder: Path, table: NDArray[np.float32]) -> None:
    (folder / _FILE).write_bytes(table.astype(_STORED).data)


class TokenVectors:
    """Call it for the rows of some tokens."""

    def __init__(self, folder: Path, width: int) -> None:
        # It stays open, so that hearing goes on if the cache is emptied.
        self._file = (folder / _FILE).open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        self._width, self._lock = width, threading.Lock()

    def __call__(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        rows = np.empty((len(tokens), self._width), _STORED)
        with self._lock:
            for token, row in zip(tokens, rows, strict=True):
                self._file.seek(token * row.nbytes)
                row[:] = np.frombuffer(self._file.read(row.nbytes), _STORED)
        return rows.astype(np.float32)
