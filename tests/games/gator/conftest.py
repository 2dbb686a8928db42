import pytest

from voicegame.games.gator.ai.values import position_values


@pytest.fixture
def straight(monkeypatch):
    """The gator never wobbles. The values of positions follow from the wobble, so none may outlive it."""
    monkeypatch.setattr("voicegame.games.gator.aim.read_wobble", lambda path=None: (((0,), 100),))
    position_values.cache_clear()
    yield
    position_values.cache_clear()
