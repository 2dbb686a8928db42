"""The solver, hints and odds."""
