"""How Greedy Gator sounds: its effects, its music and its characters' voices."""

from voicegame.engine.character import Character
from voicegame.engine.registry import shipped_music, shipped_sounds

SOUNDS = shipped_sounds(
    *("jungle", "roll", "chomp", "chomp-calm", "splash", "miss", "monkey"),
    *("parrot", "leap", "safe", "fruit", "tick", "tick-safe", "gator"),
) | shipped_music("gator-theme", "gator-theme-tension", "gator-song", "bed-bank", "bed-bridge", "bed-fruit")
CHARACTERS = (Character("gator", 0.0), Character("monkeys", -0.6), Character("parrots", 0.6))
