"""Three hours of games by voice in one process, with rests, lost devices, suspends and changes of game."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from random import Random

import numpy as np

from benchmarks.live import reply_delay
from lab.evening import Evening
from lab.kokoro import set_up_kokoro
from lab.program import ROOT, Program
from lab.room import RATE, Room
from lab.table import print_table

_FLAGS = (
    "mermaid-island",
    "--players",
    "Mia,Leo",
    "--new",
    "--seed",
    1,
    "--forever",
    "--parent",
)
# Each comes round once in so many seconds, from this second on.
_INTERRUPTIONS = (
    (Evening.visit_page, 180, 30),
    (Evening.lose_devices, 900, 200),
    (Evening.pause, 900, 400),
    (Evening.close_lid, 900, 600),
    (Evening.walk_away, 900, 800),
)
_STRAY_SHARE = 0.15
# The share by which each figure may differ by chance.
_ALLOWED_GROWTH = {"MB": 0.05, "Threads": 0.05, "Files": 0.05, "Reply gap, s": 0.2}
_ROW_SECONDS = 900
# A reply is timed by the loudspeaker's first sound, so the music is off for the last part of each row.
_TIMED_SHARE = 0.6


def timed_answer(evening, text):
    """Seconds from her last sound to the first sound of the move. None if the answer made none at once."""
    program = evening.program
    with evening.room.recording_both() as both:
        heard, moves = len(program.named("heard")), len(program.named("move"))
        evening.say(text)
        mine, games = both().T
    verdicts = [event["verdict"] for event in program.named("heard")[heard:]]
    is_quiet_before = np.abs(games[: np.argmax(np.abs(mine) > 0.01) + 1]).max() < 0.005
    if verdicts == ["accept"] and len(program.named("move")) > moves and is_quiet_before and games.any():
        return reply_delay(mine, games) / RATE
    return None


def rows(evening, hours, measured):
    began, has_music = time.monotonic(), True
    due = {event: first for event, _, first in _INTERRUPTIONS}
    for row in range(1, round(hours * 3600 / _ROW_SECONDS) + 1):
        gaps, readings = [], []
        while (now := time.monotonic() - began) < row * _ROW_SECONDS:
            evening.settle()
            question, is_timed = evening.question, row - now / _ROW_SECONDS < _TIMED_SHARE
            interruption = next((each for each in _INTERRUPTIONS if now >= due[each[0]]), None)
            if interruption:
                due[interruption[0]] += interruption[1]
                interruption[0](evening)
            elif question["kind"] == "move" and has_music == is_timed:
                has_music = not is_timed
                evening.type("music on" if has_music else "music off")
            elif evening.rng.random() < _STRAY_SHARE:
                evening.stray_sound()
            elif question["kind"] == "move" and not has_music:
                readings.append(evening.resources())
                gaps.append(timed_answer(evening, evening.next_answer()))
            else:
                evening.say(evening.next_answer())
        gaps = [gap for gap in gaps if gap is not None]
        if not gaps:
            sys.exit("No answer could be timed in 15 minutes. The computer is too busy for this clock rate.")
        megabytes, threads, files = np.median(readings, axis=0)
        measured.append((megabytes, threads, files, gap := statistics.median(gaps)))
        counts = len(evening.program.named("end")), evening.counts["answers"]
        yield [
            row * _ROW_SECONDS // 60,
            *counts,
            f"{megabytes:.0f}",
            f"{threads:g}",
            f"{files:g}",
            f"{gap:.2f} ({len(gaps)})",
        ]


def growth(measured):
    """Each figure's median in the first and the last third, and whether it has grown."""
    third = max(len(measured) // 3, 1)
    early, late = np.median(measured[:third], axis=0), np.median(measured[-third:], axis=0)
    for (name, share), before, after in zip(_ALLOWED_GROWTH.items(), early, late, strict=True):
        yield [name, f"{before:.4g}", f"{after:.4g}", "yes" if after > before * (1 + share) else "no"]


def run_faster(rate):
    """This benchmark again, with its room and its game, on clocks that are so many times faster."""
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/fast_clock.so"
        subprocess.run(
            ["cc", "-O2", "-shared", "-fPIC", "-o", library, ROOT / "lab/fast_clock.c"], check=True
        )
        clock = {"LD_PRELOAD": library, "CLOCK_RATE": str(rate), "CLOCK_ORIGIN": str(int(time.time()))}
        return subprocess.call(
            [sys.executable, "-m", "benchmarks.soak", *sys.argv[1:]], env=os.environ | clock
        )


def main():
    parser = argparse.ArgumentParser(prog="./run bench soak", description=__doc__)
    parser.add_argument("--hours", type=float, default=3.0)
    parser.add_argument("--voice", default="kokoro")
    parser.add_argument(
        "--clock-rate",
        type=int,
        default=1,
        help="runs every clock so many times faster, so the computer seems that much slower. It needs cc",
    )
    options = parser.parse_args()
    if options.voice == "kokoro":
        set_up_kokoro()
    if options.clock_rate != 1 and "CLOCK_RATE" not in os.environ:
        sys.exit(run_faster(options.clock_rate))
    head = ["Minutes", "Games", "Answers", *_ALLOWED_GROWTH]
    with tempfile.TemporaryDirectory() as home, Room() as room:
        room.hiss()
        env = room.env | {"VOICEGAME_HOME": home}
        with Program(*_FLAGS, "--voice", options.voice, env=env) as program:
            program.wait_for("ask", timeout=600)
            evening = Evening(room, program, Random(1))
            print_table(head, rows(evening, options.hours, measured := []))
            print_table(["", "First third", "Last third", "Grew"], verdicts := list(growth(measured)))
            counts = evening.counts | {"rests": len(program.named("rest"))}
            print_table(list(counts), [counts.values()])
            assert "Traceback" not in program.stderr and " failed (" not in program.stderr, program.stderr
            sys.exit(any(verdict[-1] == "yes" for verdict in verdicts))


if __name__ == "__main__":
    main()
