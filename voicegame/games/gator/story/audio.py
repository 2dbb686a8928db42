"""How Greedy Gator sounds: its effects, its music and its characters' voices."""

from voicegame.game_api import Character, Timbre, shipped_music, shipped_sounds

SOUNDS = shipped_sounds(
    *("jungle", "roll", "chomp", "chomp-calm", "splash", "miss", "monkey"),
    *("parrot", "leap", "safe", "fruit", "tick", "tick-safe", "gator"),
) | shipped_music("gator-theme", "gator-theme-tension", "gator-song", "bed-bank", "bed-bridge", "bed-fruit")
CHARACTERS = (
    # Big and lazy, tiny and excited, and a flat squawk.
    Character("gator", 0.0, Timbre(pitch=0.55, formants=0.84, pace=0.9, intonation=1.1, rasp=0.15)),
    Character("monkeys", -0.8, Timbre(pitch=1.5, formants=1.2, pace=0.97, intonation=1.3)),
    Character("parrots", 0.8, Timbre(pitch=1.35, formants=1.05, intonation=0.4, rasp=0.25, twang=9)),
)
