"""Her own words: fresh phrases, typed and spoken, real children's talk, and the time that a sentence takes.

python -m benchmarks.understanding [typed] [spoken] [sentences] [talk] [speed] [live] [--set FILE]
"""

import argparse
import os
import statistics
import tempfile
import time
from functools import cache
from pathlib import Path
from unittest.mock import patch

from benchmarks import live
from benchmarks.utterances import FRESH, judge, rows
from lab import talk
from lab.child import Child
from lab.corpus import recordings
from lab.hearing import hear
from lab.language import RULES
from lab.moments import IN_PLAY, MOMENTS
from lab.program import Program
from lab.room import RATE, Room
from lab.table import print_table, share
from lab.voices import spoken
from voicegame.asr.recognisers import open_recogniser
from voicegame.dialogue.understanding.grammar import Grammar

# Neither the recogniser nor the model of meaning was trained on these.
_VOICES = ("cori", "espeak")
_OPEN_UTTERANCES = (
    "that is so unfair",
    "are we nearly there",
    "who is the sea witch",
    "I love this game",
    "how far have we got to go",
)


@cache
def _recogniser():
    return open_recogniser("whisper", RULES)


def _by_kind(title, said, judged):
    def cells(kind):
        kept = [found for row, found in zip(said, judged, strict=True) if kind in (row.kind, "all")]
        return [
            f"{kind} ({len(kept)})",
            share(j.is_fitting for j in kept),
            sum(j.is_wrong_move for j in kept),
        ]

    print_table([title, "Fitting", "Wrong moves"], map(cells, [*dict.fromkeys(r.kind for r in said), "all"]))


def typed(path):
    said = rows(path)
    _by_kind("Typed", said, [judge(row, lambda playing, row=row: playing.say(row.said)) for row in said])


def by_voice(path):
    """Through the real pipeline and turn policy. The voices take turns."""

    def judged(number, row):
        sound = spoken(row.said, _VOICES[number % len(_VOICES)])
        return judge(row, lambda playing: hear(playing, _recogniser(), sound), typed=False)

    said = rows(path)
    _by_kind("Spoken", said, [judged(number, row) for number, row in enumerate(said)])


def _reactions(title, played):
    def rested(*reasons):
        return share(any(rest["reason"] in reasons for rest in p.events("rest")) for p in played)

    asked = share(bool(p.waiting) and p.question == "care" for p in played)
    checked = share(bool(p.waiting) and p.waiting.question.kind == "check" for p in played)
    moves, replied = sum(bool(p.moves) for p in played), share(bool(p.lines) for p in played)
    return [
        f"{title} ({len(played)})",
        moves,
        rested("distress"),
        asked,
        rested("need", "pause"),
        checked,
        replied,
    ]


_REACTIONS = ["Real sentences", "Moves", "Alarms", "Are you all right?", "Pauses", "Checks", "Any reply"]


def sentences(_):
    """Typed, from a family that nothing was fitted on. The moments take turns."""

    def played(role, *labels):
        texts = [said.text for said in talk.sentences(role, "test") if said.label in labels]
        return [MOMENTS[IN_PLAY[n % len(IN_PLAY)]]().say(text) for n, text in enumerate(texts)]

    found = {
        "A child's, about other things": played("child", talk.OTHER),
        "Hers that may be meant for a game": played("child", talk.UNCLEAR),
        "Her parents', about other things": played("parent", talk.OTHER),
    }
    print_table(_REACTIONS, [_reactions(title, games) for title, games in found.items()])


def recorded_talk(_):
    """Every other sentence, each said alone in a quiet room. The moments take turns."""
    clips = [
        clip for clip in recordings("child", "test")[::2] if not set(clip.said.lower().split()) <= _DIGITS
    ]
    played = [
        hear(MOMENTS[IN_PLAY[n % len(IN_PLAY)]](), _recogniser(), clip.samples())
        for n, clip in enumerate(clips)
    ]
    print_table(_REACTIONS, [_reactions("Recorded children's", played)])


def speed(path):
    """From the typed line to its outcome, without the reply's wording."""
    outcome, taken = Grammar.outcome, []

    def timed(*args):
        began, found = time.perf_counter(), outcome(*args)
        taken.append(1000 * (time.perf_counter() - began))
        return found

    def milliseconds(moment, text):
        with patch.object(Grammar, "outcome", timed):
            MOMENTS[moment]().say(text)
        return taken[-1]

    first = milliseconds("who", "well my name is Zak and I am five")
    times = [milliseconds(row.moment, row.said) for row in rows(path)]
    figures = [f"{ms:.1f}" for ms in (first, statistics.median(times), max(times))]
    print_table(["Milliseconds on one thread: the first sentence", "Median", "Longest"], [figures])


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


PARTS = {
    "speed": speed,
    "typed": typed,
    "spoken": by_voice,
    "sentences": sentences,
    "talk": recorded_talk,
    "live": in_the_room,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--set", type=Path, default=FRESH, help="another file of phrases")
    flags = parser.parse_args()
    for part in flags.parts or PARTS:
        PARTS[part](flags.set)
