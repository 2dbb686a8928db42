"""How Mermaid Island sounds: its effects, its music and its characters' voices."""

from voicegame.game_api import Character, Timbre, blend, shipped_music, shipped_sounds
from voicegame.games.mermaid.story.places import ISLAND, KINDS

SOUNDS = shipped_sounds(
    *("waves", "spinner", "stroke", "bridge", "wand-found", "wand"),
    *("witch", "witch-calm", "witch-step", "back-to-start", "home"),
    *("bubbles", "daisy", "coco", "halfway"),
    *(f"place-{kind}" for kind in KINDS),
) | shipped_music(
    *("mermaid-theme", "mermaid-theme-tension", "mermaid-song"),
    *(f"bed-{kind}" for kind in (*KINDS, ISLAND)),
)
TOPIC_SOUNDS = {key: key for key in ("bubbles", "daisy", "coco", "witch", "bridge")} | {
    "wand": "wand-found",
    "island": "home",
    "spinner": "spinner",
}
CHARACTERS = (
    # Small and bright, soft and slow, a tomboy, and a quavery old lady.
    Character(
        "bubbles",
        -0.8,
        Timbre(pitch=1.45, formants=1.15, pace=0.95, intonation=1.1),
        blend=blend(af_nova=3, jf_tebukuro=4, bm_fable=3),
    ),
    Character(
        "daisy",
        0.25,
        Timbre(pitch=1.25, formants=1.1, pace=0.88, intonation=0.6, twang=-5),
        blend=blend(af_nicole=2, if_sara=3),
    ),
    Character(
        "coco",
        0.8,
        Timbre(pitch=0.78, formants=1.08, pace=1.05, intonation=1.25, twang=3),
        blend=blend(af_kore=1, pace=0.97),
    ),
    Character(
        "witch",
        -0.35,
        Timbre(pitch=1.15, formants=0.92, intonation=1.4, vibrato=0.09, twang=8),
        blend=blend(bf_emma=9, bm_fable=8, am_onyx=3),
    ),
)
