"""A slow computer: light hearing beside full hearing, and the real program pinned to one core.

python -m benchmarks.one_core [words] [live]
"""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager

from benchmarks import live
from benchmarks.hearing import rows
from lab.language import RULES
from lab.program import VOICEGAME
from lab.table import print_table
from lab.trials import answer_sets, sample, stray_sets
from voicegame.asr.whisper.recogniser import FULL, LIGHT, WhisperRecogniser
from voicegame.session.hearing.recorded import judge_recording

_PINNED = ("taskset", "--cpu-list", "0")
_MOST_CLIPS = 120


def words():
    recognisers = [WhisperRecogniser(RULES, effort) for effort in (FULL, LIGHT)]

    def results(recogniser, trials):
        return [(t, judge_recording(recogniser, t.recording.samples(), t.choices)) for t in trials]

    def all_rows():
        for name, trials in (answer_sets("test") | stray_sets("test")).items():
            yield from rows(name, [results(found, sample(trials, _MOST_CLIPS)) for found in recognisers])

    print_table(["Figure (clips)", "Target", "Full", "Light"], all_rows())


@contextmanager
def _busy(count):
    """Programs that take their share of the core, so that the game has a slower one."""
    others = [subprocess.Popen([*_PINNED, sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for other in others:
            other.kill()
            other.wait()


def in_the_room():
    def row(title, others, *flags):
        with tempfile.TemporaryDirectory() as home, _busy(others):
            os.environ["VOICEGAME_HOME"] = home
            (_, spin), (_, choice), (_, longest), *_ = live.answering(flags, command=(*_PINNED, *VOICEGAME))
        return [title, f"{spin}; {choice}", longest]

    cases = (
        ("One core", 0),
        ("Shared with three busy programs", 3),
        ("The same with `--ears whisper`", 3, "--ears", "whisper"),
    )
    print_table(["Her last sound to the move", "Median", "Longest"], (row(*case) for case in cases))


PARTS = {"words": words, "live": in_the_room}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
