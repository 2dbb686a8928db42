"""A voice's neural network, in its worker process: at a low priority, frugal, and quick to cancel."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from voicegame.audio.samples import Samples
from voicegame.runtime import heap
from voicegame.runtime.priority import lower_priority


class Network:
    """`frugal` gives memory back after each step, and does not optimise the graph."""

    def __init__(self, graph: Path, *, threads: int, frugal: bool) -> None:
        lower_priority()
        # Left alone, glibc keeps large buffers that were freed, which adds up to 90 MB to the peak.
        heap.unmap_when_freed(1 << 20)
        # Windows ignores the variable that the worker is started with.
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = not frugal
        options.enable_mem_pattern = False
        if frugal:
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])
        self._running = onnxruntime.RunOptions()

    def run(self, inputs: Mapping[str, Any]) -> Samples | None:
        """The waveform, or None if it was cancelled."""
        self._running = running = onnxruntime.RunOptions()
        try:
            return np.asarray(self._session.run(None, inputs, running)[0], np.float32).ravel()
        except Exception:  # ONNX Runtime has no class of its own for this.
            if running.terminate:
                return None
            raise

    def cancel(self) -> None:
        """From another thread. The run ends after the operator that it is in."""
        self._running.terminate = True
