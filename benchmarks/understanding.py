"""Her own words: the sentence encoder against keywords, typed and spoken, and real children's talk.

python -m benchmarks.understanding [typed] [spoken] [talk] [live] [--set build]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from functools import cache

from benchmarks import live
from benchmarks.utterances import judge, rows
from lab.child import Child
from lab.corpus import recordings
from lab.hearing import hear
from lab.language import RULES
from lab.moments import MOMENTS
from lab.playing import Playing
from lab.program import Program
from lab.room import RATE, Room
from lab.table import print_table, share
from lab.voices import VOICES, spoken
from voicegame.asr.recognisers import open_recogniser
from voicegame.language.classifiers import Classifiers
from voicegame.language.encoder import SentenceEncoder

_OPEN_UTTERANCES = (
    "that is so unfair",
    "are we nearly there",
    "who is the sea witch",
    "I love this game",
    "how far have we got to go",
)


@cache
def _matchers():
    return {"Encoder": Classifiers(SentenceEncoder, sys.exit), "Keywords": Classifiers()}


@cache
def _recogniser():
    return open_recogniser("whisper", RULES)


def _by_kind(title, name, give, matchers):
    said, results = rows(name), {}
    for matcher in matchers:
        Playing.classify = _matchers()[matcher]
        results[matcher] = [judge(row, lambda p, r=row, n=n: give(p, r, n)) for n, row in enumerate(said)]

    def cells(kind):
        kept = [n for n, row in enumerate(said) if kind in (row.kind, "all")]
        yield f"{kind} ({len(kept)})"
        for judged in results.values():
            yield share(judged[n][0] for n in kept)
            yield sum(judged[n][1] for n in kept)

    head = [title, *(f"{matcher}: {what}" for matcher in matchers for what in ("right", "wrong moves"))]
    print_table(head, (list(cells(kind)) for kind in [*dict.fromkeys(row.kind for row in said), "all"]))


def typed(name):
    _by_kind("Typed", name, lambda playing, row, n: playing.say(row.said), list(_matchers()))


def by_voice(name):
    """The voices take turns."""

    def give(playing, row, number):
        hear(playing, _recogniser(), spoken(row.said, VOICES[number % len(VOICES)]))

    _by_kind("Spoken", name, give, ["Encoder"])


def talk(name):
    """Every other sentence, each said alone in a quiet room. The moments take turns."""
    Playing.classify, moments = _matchers()["Encoder"], list(MOMENTS.values())
    split = "tune" if name == "build" else "test"
    sentences = [
        clip for clip in recordings("child", split)[::2] if not set(clip.said.lower().split()) <= _DIGITS
    ]
    played = [
        hear(moments[n % len(moments)](), _recogniser(), clip.samples()) for n, clip in enumerate(sentences)
    ]
    replies = [bool(playing.lines) for playing in played]
    moves = sum(bool(playing.moves) for playing in played)
    print_table(
        ["Real children's sentences", "Draw a reply", "Moves"], [[len(played), share(replies), moves]]
    )


_DIGITS = {*RULES.numbers, "oh"}


def in_the_room(_):
    def replies(title):
        waits = []
        for text in _OPEN_UTTERANCES:
            time.sleep(1)
            since = len(both())
            heard = child.say(spoken(text))
            if heard and heard["verdict"] == "accept":
                program.wait_for("ask")
                waits.append(live.reply_delay(*both()[since:].T) / RATE)
        figure = f"{statistics.median(waits):.2f} s; {max(waits):.2f} s"
        return [f"An open utterance's end to its reply, {title}: median of {len(waits)}; longest", figure]

    flags = (*live.GAME, "--players", "Mia", "--narration", "brief", *live.UNACCOMPANIED)
    with tempfile.TemporaryDirectory() as home, Room() as room:
        os.environ["VOICEGAME_HOME"] = home
        with Program(*flags, env=room.env) as program:
            both, child = room.record_both(), Child(room, program)
            event = program.wait_for("ask")
            found = [replies("from a new voice")]
            while len(program.named("move")) < 6:
                if child.say(spoken(event["options"][0]["say"])):
                    event = program.wait_for("ask")
            found.append(replies("after six moves"))
            found.append(["Peak memory, all processes together", f"{live.peak_megabytes(program):.0f} MB"])
    print_table(["In the virtual room", "Measured"], found)


PARTS = {"typed": typed, "spoken": by_voice, "talk": talk, "live": in_the_room}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--set", choices=("build", "held-out"), default="held-out")
    flags = parser.parse_args()
    for part in flags.parts or PARTS:
        PARTS[part](flags.set)
