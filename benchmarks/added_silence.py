"""The real program in the virtual room, with no speech in its cache: how long she waits for rendering.

`play_and_note` is that program. It notes how much later than its cue each piece of speech starts.
"""

import os
import random
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.live import peak_megabytes
from lab.child import Child
from lab.program import Program
from lab.room import Room
from lab.table import print_table
from voicegame.runtime import folders

GAMES = (("mermaid-island", "--board", "classic"), ("greedy-gator", "--level", 2))
# In seconds: a gap that is not heard, and the time that she takes to think.
UNNOTICED, THINKING = 0.05, 0.5


def _delays(game, voice, replies):
    """For each reply, the delay of each of its pieces. And the peak memory in MB."""
    with tempfile.TemporaryDirectory() as scratch, Room() as room:
        notes, cache = Path(scratch) / "delays", Path(scratch) / "cache"
        cache.mkdir()
        for name in ("models", "boards"):
            (folders.cache() / name).mkdir(exist_ok=True)
            (cache / name).symlink_to(folders.cache() / name)
        env = room.env | {"VOICEGAME_CACHE": str(cache), "VOICEGAME_HOME": scratch, "DELAYS": str(notes)}
        flags = (*game, "--players", "Mia,Leo", "--new", "--seed", 1, "--voice", voice)
        command = (sys.executable, "-c", f"import {__name__} as it; it.play_and_note()")
        with Program(*flags, env=env, command=command) as program:
            child, luck, event, found = Child(room, program), random.Random(1), program.wait_for("ask"), []
            while len(found) < replies:
                before, told = len(notes.read_text().split()), len(program.named("say"))
                answers = [option["say"] for option in event["options"]]
                # "Yes" could start the slide, which needs her to keep time.
                answer = "no" if "no" in answers else luck.choice(answers)
                sound = child.sound_of(answer)
                time.sleep(THINKING)
                if not child.say(sound, timeout=3):
                    program.type(answer)
                event = program.wait_for("ask", timeout=120)
                if delays := notes.read_text().split()[before:]:
                    found.append([float(delay) for delay in delays])
                    if max(found[-1]) > UNNOTICED:
                        lines = [said["text"] for said in program.named("say")[told:]]
                        print("Late:", np.round(found[-1], 2), *lines, file=sys.stderr)
            return found, peak_megabytes(program)


def print_added_silence(voices, replies):
    def row(game, voice):
        delays, megabytes = _delays(game, voice, replies)
        first, worst = np.array([reply[0] for reply in delays]), np.array([max(reply) for reply in delays])
        on_time = (f"{np.sum(gaps <= UNNOTICED)} of {len(gaps)}" for gaps in (first, worst))
        return [f"{voice.capitalize()}, {game[0]}", *on_time, f"{worst.max():.2f} s", f"{megabytes:.0f} MB"]

    head = ["Replies with no added silence", "At the start", "Anywhere", "The longest", "Peak memory"]
    print_table(head, (row(game, voice) for voice in voices for game in GAMES))


def play_and_note():
    from voicegame.audio.mixer import Mixer
    from voicegame.cli.main import main
    from voicegame.tts.narrator import Narrator

    say, add, due = Narrator.say, Mixer.add, 0.0

    def noting_say(*arguments):
        nonlocal due
        due = max(due, time.monotonic())
        say(*arguments)

    def noting_add(mixer, clip):
        nonlocal due
        wait, now = add(mixer, clip), time.monotonic()
        if clip.is_voice:
            print(0.0 if wait else max(0.0, now - due), file=notes, flush=True)
        due = now + wait + clip.lasts
        return wait

    Narrator.say, Mixer.add = noting_say, noting_add
    with Path(os.environ["DELAYS"]).open("w") as notes:
        sys.exit(main())
