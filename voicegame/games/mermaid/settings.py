"""Mermaid Island's own settings."""

from voicegame.game_api import Setting

# The lexicon's keys for mermaids 0, 1 and 2, whatever a family calls them.
MERMAIDS = ("bubbles", "daisy", "coco")

OWN_MERMAID = Setting(
    "mermaid",
    "none",
    "the mermaid that a child is, who swims where several share a space",
    words=("none", *MERMAIDS),
    changes_question=True,
)
# Never stored, so that tomorrow's game makes no move before she has asked for one.
AUTO_SPIN = Setting(
    "auto_spin",
    False,
    "the game spins by itself, and stops only for a choice",
    changes_question=True,
    makes_moves=True,
    kept_by="nobody",
)
