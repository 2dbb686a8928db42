"""What must be set before anything else is imported."""

import os
import sys

# NumPy's spare threads would spin on cores that the other workers need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The program is started hundreds of times, and would be compiled for each.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
