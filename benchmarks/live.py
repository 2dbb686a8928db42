"""The real program in the virtual room: how soon it starts and answers, what it costs, and its own echo."""

import argparse
import itertools
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import soundfile
import soxr

from lab.child import Child
from lab.clips import clips
from lab.program import VOICEGAME, Program
from lab.room import RATE, Room
from lab.table import print_table
from lab.television import programmes
from lab.voices import joined, spoken
from voicegame.runtime.folders import cache, shipped

GAME = ("mermaid-island", "--board", "storm", "--players", "Mia,Leo", "--new", "--seed", 1)
# A reply is timed by the loudspeaker's first sound, so no music may play before it.
UNACCOMPANIED = ("--no-music",)


def processes(program):
    """The game and its worker processes."""
    game = psutil.Process(program.process.pid)
    return [game, *game.children(recursive=True)]


def processor_seconds(program):
    return sum(sum(process.cpu_times()[:2]) for process in processes(program))


def peak_megabytes(program):
    """The sum of each process's own peak, which counts shared libraries once for each."""
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in processes(program))
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses if "VmHWM" in status) / 1024


def _loud(samples):
    return np.flatnonzero(np.abs(samples) > 0.1 * np.abs(samples).max())


def _first_sound(samples):
    return np.flatnonzero(np.abs(samples) > 0.005)[0]


def _without_tick(samples):
    """The loudspeaker's sound, less the tick with which the game acknowledges an answer."""
    tick, rate = soundfile.read(shipped("sounds") / "heard.flac", always_2d=True)
    tick = soxr.resample(tick.mean(axis=1), rate, RATE)
    slack = RATE // 100
    start = max(0, _first_sound(samples) - slack)
    window = samples[start:][: len(tick) + 2 * slack]
    lag = np.correlate(window, tick).argmax()
    # Neighbouring lags make up for a delay of a fraction of a sample.
    shifted = np.stack([np.roll(np.pad(tick, (0, 2 * slack)), lag + step) for step in (-1, 0, 1)], axis=1)
    cleaned = samples.copy()
    cleaned[start:][: len(window)] -= shifted @ np.linalg.lstsq(shifted, window, rcond=None)[0]
    return cleaned


def reply_delay(mine, games):
    """In samples, from her last sound to the game's first after its tick."""
    return _first_sound(_without_tick(games)) - _loud(mine)[-1]


def warm_start(flags):
    def once():
        with Room() as room:
            loudspeaker, began = room.record(), time.time()
            with Program(*GAME, *flags, env=room.env) as program:
                said = program.wait_for("say")["t"] - began
                time.sleep(1.5)
                # The chime comes first. The word is the first sound that is louder than the chime's tail.
                after = np.abs(loudspeaker()[round(said * RATE) :, 0])
                return said + np.argmax(after > after.max() / 2) / RATE

    once()
    yield "Warm start to the first word, median of 5", f"{statistics.median(once() for _ in range(5)):.2f} s"


def answering(flags, answers=24, command=VOICEGAME):
    """Both ends are read from one recording, in which the room is the left channel and the game the right."""
    words = itertools.cycle(clips("adult-word", "yes"))
    flags = (*GAME, *flags, "--narration", "brief", "--no-chat", "--no-vote", *UNACCOMPANIED)
    with Room() as room, Program(*flags, env=room.env, command=command) as program:
        both, child, waits, wrong = room.record_both(), Child(room, program), {"spin": [], "choice": []}, 0
        event = program.wait_for("ask")
        while sum(map(len, waits.values())) < answers:
            time.sleep(0.6)
            option, since, moves = event["options"][0], len(both()), len(program.named("move"))
            is_spin, is_move = option["say"] == "spin", event["kind"] == "move"
            heard = child.say(next(words).samples() if is_spin else child.sound_of(option["say"]))
            if not heard:
                continue
            event = program.wait_for("ask")
            mine, games = both()[since:].T
            if is_move and (made := program.named("move")[moves:]):
                waits["spin" if is_spin else "choice"].append(reply_delay(mine, games) / RATE)
                wrong += made[0]["action"] != option.get("action", made[0]["action"])
        for kind, found in waits.items():
            middle = f"{statistics.median(found):.2f} s ({len(found)})"
            yield f"Her last sound to the first sound of the move, median for a {kind}", middle
        yield "The longest of them", f"{max(map(max, waits.values())):.2f} s"
        yield "Wrong moves", wrong
        child.say(joined(*(clip.samples() for clip in clips("child-chatter")[:2])))
        yield "Peak memory, all processes together", f"{peak_megabytes(program):.0f} MB"


def memory(flags, answers=15):
    # So that Piper has to render every line.
    shutil.rmtree(cache() / "speech", ignore_errors=True)
    with Room() as room, Program(*GAME, *flags, env=room.env) as program:
        child, event = Child(room, program), program.wait_for("ask")
        for _ in range(answers):
            event = child.answer(event["options"][0]["say"])
        child.say(joined(*(clip.samples() for clip in clips("child-chatter")[:2])))
        yield "Peak memory, with the music and the characters", f"{peak_megabytes(program):.0f} MB"


def waiting(flags, seconds=12, command=VOICEGAME):
    """The music plays for the first 20 seconds of a wait, so it is measured within those."""
    rng = np.random.default_rng(1)
    hiss = rng.normal(0, 0.0005, 90 * 16000)
    shows = np.concatenate([sound for _, sound in programmes(12, 7.5, rng)])
    for title, sound, more in (
        ("in a quiet room", hiss, ()),
        ("in a quiet room, with no music", hiss, UNACCOMPANIED),
        ("with a television", shows, ()),
    ):
        arguments = (*GAME, *flags, *more, "--patient", "--narration", "brief")
        with Room() as room, Program(*arguments, env=room.env, command=command) as program:
            room.play(sound)
            program.wait_for("ask")
            program.wait_until_rendered()
            program.type("again")
            program.wait_for("ask")
            time.sleep(3)
            before = processor_seconds(program)
            time.sleep(seconds)
            yield (
                f"Waiting {title}, share of a core",
                f"{(processor_seconds(program) - before) / seconds:.1%}",
            )


def echo(flags, questions=50, interruptions=10):
    with Room() as room:
        room.loop_back()
        with Program(*GAME, *flags, env=room.env) as program:
            own = 0
            for _ in range(questions):
                event = program.wait_for("ask")
                program.poll(timeout=1.5)
                own += sum(heard["verdict"] != "reject" for heard in program.named("heard"))
                program.events.clear()
                program.type(event["options"][0]["say"])
                program.wait_for("heard")
                program.events.pop()
            yield f"Its own echo taken for an answer or checked, in {questions} questions", own
            taken = 0
            for _ in range(interruptions):
                say = program.wait_for("ask")["options"][0]["say"]
                program.type("help")
                program.wait_for("say")
                time.sleep(1)
                room.speak(spoken(say))
                taken += program.wait_for("move", "ask")["event"] == "move"
                if program.events[-1]["event"] == "ask":
                    program.type(say)
            yield "Answers taken over the game's voice, with the echo as loud", f"{taken} of {interruptions}"


def measure(recogniser_name, parts=(warm_start, answering, waiting, echo)):
    def rows():
        for part in parts:
            with tempfile.TemporaryDirectory() as home:
                os.environ["VOICEGAME_HOME"] = home
                yield from part(("--ears", recogniser_name))

    print_table(["In the virtual room", "Measured"], rows())


def main():
    parts = {"answering": answering, "waiting": waiting}
    parser = argparse.ArgumentParser(prog="./run bench live", description=__doc__)
    parser.add_argument("--peer", type=Path, help="a checkout of another release, which speaks with Piper")
    parser.add_argument("--voice", default="piper")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    rivals = {"Ours": (options.voice, VOICEGAME)}
    if options.peer:
        start = f"import sys; sys.path[0] = {str(options.peer)!r}; import voicegame.__main__"
        rivals["Peer"] = "piper", (sys.executable, "-c", start)

    def column(part, voice, command):
        with tempfile.TemporaryDirectory() as home:
            os.environ["VOICEGAME_HOME"] = home
            return dict(parts[part](("--voice", voice), command=command))

    for part in options.only:
        columns = [column(part, *rival) for rival in rivals.values()]
        print_table(
            ["In the virtual room", *rivals], ([name, *(c[name] for c in columns)] for name in columns[0])
        )


if __name__ == "__main__":
    main()
