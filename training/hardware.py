"""Where training runs: on a GPU if there is one, with its examples made by the other cores."""

import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from voicegame.runtime.inference import usable_cores

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WORKERS = max(1, usable_cores() - 1)


class _Stream(IterableDataset):
    def __init__(self, batches):
        self._batches = batches

    def __iter__(self):
        return self._batches(np.random.default_rng(get_worker_info().id))


def in_parallel(batches):
    """Runs `batches(rng)` in every worker. Each batch is a tuple of arrays, and comes out as tensors."""
    for batch in DataLoader(_Stream(batches), batch_size=None, num_workers=WORKERS):
        yield [tensor.to(DEVICE) for tensor in batch]
