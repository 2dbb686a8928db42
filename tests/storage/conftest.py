from pathlib import Path

import pytest


@pytest.fixture
def refused(monkeypatch):
    """While this holds an error number and a pattern, no file of that pattern opens."""
    real, refusal = Path.open, []

    def opening(path, *arguments, **more):
        if refusal and path.match(refusal[1]):
            raise OSError(refusal[0], "refused", str(path))
        return real(path, *arguments, **more)

    monkeypatch.setattr(Path, "open", opening)
    return refusal
