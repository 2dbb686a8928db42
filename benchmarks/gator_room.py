"""Greedy Gator at each level, live in the virtual room: by voice, by one switch, and timed."""

import argparse
import tempfile
import time
from itertools import product
from random import Random

from lab.child import Child
from lab.playing import GATOR, lexicons
from lab.program import Program
from lab.room import Room
from lab.table import print_table
from lab.voices import clap
from voicegame.games.gator.rules import LEVELS

_FLAGS = {
    "voice": (),
    "switch": ("--input", "switch", "--pace", 1),
    "timing": ("--aim", "timing"),
}
# Seconds from the bell to her clap: the mean, which the game must find out, and the spread.
_LAG, _SPREAD = 0.6, 0.12


def by_voice(program, child, event, rng):
    """Gives the next `ask` or `end`. She claps at the slide's bell."""
    options = [option["say"] for option in event["options"]]
    if options != ["now"]:
        return child.answer("no" if event["kind"] == "other" else rng.choice(options))
    while (bell := program.wait_for("sound"))["name"] != "tick-target":
        pass
    time.sleep(max(0, bell["t"] + rng.gauss(_LAG, _SPREAD) - time.time()))
    child.room.speak(clap())
    return program.wait_for("ask", "end")


def by_switch(program, child, event, rng):
    wanted = "no" if event["kind"] == "other" else rng.choice(event["options"])["say"]
    while program.wait_for("say")["text"].lower() != f"{wanted}?":
        pass
    time.sleep(0.6)
    program.type()
    return program.wait_for("ask", "end")


def row(level, way, seed):
    flags = ("--players", "Mia", "--new", "--level", level, "--seed", seed, "--speed", 1.5, *_FLAGS[way])
    with (
        tempfile.TemporaryDirectory() as home,
        Room() as room,
        Program(GATOR, *flags, env=room.env | {"VOICEGAME_HOME": home}) as program,
    ):
        child, rng, event = Child(room, program), Random(seed), program.wait_for("ask")
        while event["event"] != "end":
            event = (by_switch if way == "switch" else by_voice)(program, child, event, rng)
        verdicts = [heard["verdict"] for heard in program.named("heard")]
        sounds = [sound["name"] for sound in program.named("sound")]
        hits = sum(said["text"] in lexicons()[GATOR].lines["slide.hit"] for said in program.named("say"))
        minutes = (event["t"] - program.named("start")[0]["t"]) / 60
        counts = (verdicts.count(verdict) for verdict in ("accept", "confirm", "reject"))
        return [
            level,
            way,
            event["winner"],
            f"{minutes:.1f}",
            *counts,
            f"{hits} of {sounds.count('tick-target')}",
        ]


def main():
    parser = argparse.ArgumentParser(prog="./run bench gator_room", description=__doc__)
    parser.add_argument("--ways", nargs="+", choices=_FLAGS, default=list(_FLAGS))
    parser.add_argument("--levels", nargs="+", type=int, choices=LEVELS, default=LEVELS)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    head = ["Level", "Way", "Winner", "Minutes", "Taken", "Checked", "Missed", "Slides hit"]
    print_table(head, (row(level, way, flags.seed) for way, level in product(flags.ways, flags.levels)))


if __name__ == "__main__":
    main()
