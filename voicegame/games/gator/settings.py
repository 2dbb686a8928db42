"""Greedy Gator's own settings."""

from voicegame.game_api import Setting

AIM = Setting("aim", "words", "`timing` lets her stop the gator as he slides", words=("words", "timing"))
TICK = Setting(
    "tick",
    0.8,
    "seconds between the slide's notes; it follows how she does",
    (0.3, 0.45, 0.6, 0.8, 1.0, 1.3, 1.6, 2.0),
    {"slower ticks": True, "faster ticks": False},
)
STEADY = Setting("steady", False, "the gator wobbles less on her rolls", is_personal=True)
REACTION = Setting(
    "reaction",
    0.3,
    "seconds from the slide's bell to her answer; it is measured as she plays",
    (0.0, 0.3, 0.6, 1.0, 1.5, 2.0),
)
