import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves and settings."""
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
