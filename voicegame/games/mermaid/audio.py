"""How Mermaid Island sounds: its effects, its music and its characters' voices."""

from voicegame.engine.character import Character
from voicegame.engine.registry import shipped_sounds

SOUNDS = shipped_sounds(
    *("waves", "spinner", "stroke", "bridge", "wand-found", "wand"),
    *("witch", "witch-calm", "witch-step", "back-to-start", "home", "mermaid"),
)
CHARACTERS = (
    Character("bubbles", -0.6),
    Character("daisy", 0.0),
    Character("coco", 0.6),
    Character("witch", -0.3),
)
