"""Greedy Gator's own settings."""

from voicegame.game_api import Setting

AIM = Setting("aim", "words", "how the gator is aimed", words=("words", "timing"), changes_question=True)
TICK = Setting(
    "tick",
    0.8,
    "seconds between the ticks of aiming by timing",
    (0.3, 0.45, 0.6, 0.8, 1.0, 1.3, 1.6, 2.0),
    {"slower ticks": True, "faster ticks": False},
)
