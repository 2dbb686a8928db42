"""How Mermaid Island sounds: its effects, its music and its characters' voices."""

from voicegame.engine.character import Character
from voicegame.engine.registry import shipped_music, shipped_sounds
from voicegame.games.mermaid.places import ISLAND, KINDS

SOUNDS = shipped_sounds(
    *("waves", "spinner", "stroke", "bridge", "wand-found", "wand"),
    *("witch", "witch-calm", "witch-step", "back-to-start", "home", "mermaid"),
    *("bubbles", "daisy", "coco", "halfway"),
    *(f"place-{kind}" for kind in KINDS),
) | shipped_music(
    *("mermaid-theme", "mermaid-theme-tension", "mermaid-song"),
    *(f"bed-{kind}" for kind in (*KINDS, ISLAND)),
)
CHARACTERS = (
    Character("bubbles", -0.6),
    Character("daisy", 0.0),
    Character("coco", 0.6),
    Character("witch", -0.3),
)
