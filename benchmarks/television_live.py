"""The real program in the virtual room, left alone with a television: it must stay at rest."""

import os
import tempfile
import time

import numpy as np

from benchmarks.live import GAME, processor_seconds
from lab.program import Program
from lab.room import Room
from lab.table import print_table
from lab.television import programmes

_PROGRAMME_SECONDS = 60
# The processor's load is measured from this many seconds on, when the models have loaded.
_SETTLED_SECONDS = 30


def measure(ears, minutes=30):
    """No voice is known. The programme, and the room that it is heard through, change every minute."""
    sound = np.concatenate(
        [sound for _, sound in programmes(minutes + 1, _PROGRAMME_SECONDS, np.random.default_rng(5))]
    )
    with tempfile.TemporaryDirectory() as home, Room() as room:
        room.play(sound)
        with Program(*GAME, "--ears", ears, env=os.environ | room.env | {"VOICEGAME_HOME": home}) as program:
            program.poll(timeout=_SETTLED_SECONDS)
            began, used = time.monotonic(), processor_seconds(program)
            while program.wait_for("sound", timeout=300)["name"] != "rest":
                pass
            rested, used_at_rest, woken_by = (
                time.monotonic(),
                processor_seconds(program),
                len(program.events),
            )
            program.poll(timeout=minutes * 60 - _SETTLED_SECONDS - (rested - began))
            assert program.process.poll() is None, program.stderr[-2000:]
            resting = (processor_seconds(program) - used_at_rest) / (time.monotonic() - rested)
    wakings = sum(
        event["event"] == "sound" and event["name"] == "hello" for event in program.events[woken_by:]
    )
    verdicts = [event["verdict"] for event in program.named("heard")]
    rows = [
        ("Moves", 0, len(program.named("move"))),
        ("Times woken from rest", 0, wakings),
        ("Answers taken; checked", "", f"{verdicts.count('accept')}; {verdicts.count('confirm')}"),
        (
            "Share of a core while it asks and nudges",
            "≤ 12%",
            f"{(used_at_rest - used) / (rested - began):.1%}",
        ),
        ("Share of a core at rest", "≤ 12%", f"{resting:.1%}"),
    ]
    print_table([f"Alone with a television for {minutes} minutes", "Target", "Measured"], rows)
