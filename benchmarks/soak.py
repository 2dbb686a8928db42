"""An afternoon: games by voice one after another in one process, with chatter and noise between answers."""

import argparse
import os
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks import saving
from benchmarks.live import processes
from lab.child import BRISK, Child
from lab.clips import clips
from lab.program import TINY_BOARD, Program
from lab.room import Room
from lab.table import print_table

# More answers than this without a move is a stuck question.
_STUCK = 12
_PREFERRED = ("three",)


def play(child, event, rng):
    """One game. Gives the answers, the most of them between two moves, and the noises and false moves."""
    program, noises = child.program, clips("child-chatter") + clips("noise") * 3
    answers = since_move = longest = disturbances = false_moves = 0
    while event["event"] != "end":
        moves = len(program.named("move"))
        if rng.random() < 0.4:
            disturbances += 1
            child.room.speak(rng.choice(noises).samples())
            if heard := program.poll("heard", timeout=1.5):
                event = program.wait_for("ask", "end")
                false_moves += heard["verdict"] == "accept"
                continue
        options = [option["say"] for option in event["options"]]
        in_set_up = "action" not in event["options"][0]
        event = child.answer(next((say for say in _PREFERRED if in_set_up and say in options), options[0]))
        answers, since_move = answers + 1, since_move + 1
        longest = max(longest, since_move)
        assert since_move <= _STUCK, f"stuck at {options}"
        if len(program.named("move")) > moves:
            since_move = 0
    return answers, longest, disturbances, false_moves


def rows(games, home):
    (home / "puddle.yaml").write_text(TINY_BOARD)
    flags = ("--board", home / "puddle.yaml", "--players", "Mia", "--seed", 1, *BRISK)
    with Room() as room, Program(*flags, env=room.env) as program:
        child, rng, began = Child(room, program), Random(1), time.monotonic()
        event = program.wait_for("ask")
        for number in range(1, games + 1):
            counts = play(child, event, rng)
            program.wait_for("ask")
            family = processes(program)
            yield [
                f"{number}, {program.named('start')[-1]['game']}",
                f"{(time.monotonic() - began) / 60:.1f}",
                *counts,
                f"{sum(process.memory_info().rss for process in family) / 2**20:.0f}",
                sum(process.num_threads() for process in family),
                sum(process.num_fds() for process in family),
            ]
            event = child.answer("greedy gator" if number == games // 2 else "yes")
        assert "Traceback" not in program.stderr


def main():
    parser = argparse.ArgumentParser(prog="./run bench soak", description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    options = parser.parse_args()
    head = [
        "Game",
        "Minutes",
        "Answers",
        "Most for one move",
        "Chatter and noise",
        "Taken",
        "MB",
        "Threads",
        "Files",
    ]
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEGAME_HOME"] = home
        print_table(head, rows(options.games, Path(home)))
    saving.main()


if __name__ == "__main__":
    main()
