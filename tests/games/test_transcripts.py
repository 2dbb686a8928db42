"""Stored games, so that a change in behaviour shows as a readable diff. REWRITE=1 stores them anew."""

import os
import random
from pathlib import Path
from statistics import median

import pytest

from lab.playing import gator, mermaids
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.events import Event

# First games, lessons included, and the most words that a median turn may have.
GAMES = {
    "mermaid-island": (lambda seed: mermaids("classic", seed=seed), 28),
    "greedy-gator-1": (lambda seed: gator(1, ("Mia", "computer"), seed=seed), 18),
    "greedy-gator-2": (lambda seed: gator(2, seed=seed), 55),
    "greedy-gator-3": (lambda seed: gator(3, ("Mia", "computer"), seed=seed), 30),
}


def played(name, seed=1):
    return GAMES[name][0](seed).play_out(random.Random(seed)).cues


def transcript(cues):
    lines, sounds = [], ""
    for cue in cues:
        if isinstance(cue, Sound) and cue.caption:
            sounds += f"[{cue.name}] "
        elif isinstance(cue, Say):
            lines.append(sounds + cue.caption)
            sounds = ""
        elif isinstance(cue, Event) and cue.name == "heard":
            lines.append(f"> {cue.fields['text']}")
    return "\n".join(lines) + "\n"


def words_a_turn(cues):
    """From one spin or roll to the next."""
    turns = []
    for cue in cues:
        if isinstance(cue, Event) and cue.name == "move" and cue.fields["action"].keys() & {"spin", "flip"}:
            turns.append(0)
        elif isinstance(cue, Say) and turns:
            turns[-1] += len(cue.text.split())
    return turns


@pytest.mark.parametrize("name", GAMES)
def test_the_stored_transcript_is_what_the_game_says(name):
    path, cues = Path(__file__).with_name("transcripts") / f"{name}.txt", played(name)
    if os.environ.get("REWRITE"):
        path.write_text(transcript(cues), encoding="utf-8")
    assert transcript(cues) == path.read_text(encoding="utf-8")
    turns = [words for seed in range(1, 6) for words in words_a_turn(played(name, seed))]
    assert median(turns) <= GAMES[name][1]


def test_no_line_of_mermaid_island_is_worded_the_same_twice_running():
    for seed in range(1, 6):
        last = {}
        for cue in played("mermaid-island", seed):
            if isinstance(cue, Say):
                assert last.get(cue.key) != cue.text
                last[cue.key] = cue.text
