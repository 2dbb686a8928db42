"""ONNX Runtime, set up to stay offline and to leave the processor alone between runs."""

import os
from pathlib import Path
from typing import Any


def usable_cores() -> int:
    """Fewer than the computer has, if the game is pinned to some of them."""
    pinned_to = getattr(os, "sched_getaffinity", None)
    return len(pinned_to(0)) if pinned_to else os.cpu_count() or 1


def open_session(graph: Path, *, threads: int, frugal: bool = False, optimised: bool = True) -> Any:
    """`frugal` saves memory at the cost of time, for a graph that is small or seldom run."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.disable_prepacking", str(int(frugal)))
    options.enable_cpu_mem_arena = not frugal
    # A pattern is kept for each shape of input, and each needs one large block of its own size.
    options.enable_mem_pattern = False
    if not optimised:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
