"""The command line: its arguments, and one module for each command."""

import os

# Set before NumPy loads. Its spare threads spin after each of the echo canceller's small products.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
