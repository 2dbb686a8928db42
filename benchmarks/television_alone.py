"""The game left alone with a television, in each way of playing. Its clock is driven, so hours take minutes.

Whenever it rests it is woken, so that a question is nearly always open.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import numpy as np

from benchmarks.television import ANSWERS, children, learned_from
from lab.corpus import SPLITS
from lab.language import RULES
from lab.listening import Listening
from lab.playing import GATOR, MERMAID, every_lesson
from lab.table import print_table
from lab.television import some_room, television
from voicegame.asr.recognisers import open_recogniser
from voicegame.controls.keys import Entered
from voicegame.dialogue.types.events import Event
from voicegame.dialogue.types.play_options import PlayOptions

# Each programme is a new sitting, with the television already on.
_PROGRAMME_SECONDS = 300
# The game, whether the players' voices are known, and the settings.
_MODES = {
    "No voice known": (MERMAID, False, {}),
    "Two voices known": (MERMAID, True, {}),
    "Greedy Gator, patient, voices known": (GATOR, True, {"patient": True}),
    "A parent narrates, voices known": (MERMAID, True, {"narrator": "parent"}),
    "Any sound answers": (MERMAID, False, {"input": "sound"}),
    "Words to practise, no voice known": (MERMAID, False, {"practice_sound": "s"}),
    "The first step, voices known": (MERMAID, True, {"step": "cause"}),
}
_PLAYERS = ("Mia", "Leo")


@cache
def _recogniser():
    return open_recogniser("whisper", RULES)


@cache
def _voices(split):
    return [learned_from(_recogniser(), takes[:ANSWERS], None) for takes in children(split).values()]


def sitting(mode, sound, learned):
    game, knows_voices, flags = _MODES[mode]
    options = PlayOptions(game, _PLAYERS)
    played = Listening(options, taught=every_lesson(), learned=learned if knows_voices else None, flags=flags)
    show = played.devices.show

    def wake_at_each_rest(cue):
        show(cue)
        if isinstance(cue, Event) and cue.name == "rest":
            played.arrives(played.clock.time + 5, Entered("let's play", played.clock.time + 5, False))

    played.devices.show = wake_at_each_rest
    played.hear(_recogniser(), sound)
    heard = [found for found in played.fields("heard") if found["text"] != "let's play"]
    # One answer may make several moves, as when the witch swims too.
    counts = Counter(found["verdict"] for found in heard)
    return counts + Counter(moves=len(_first_moves(played)))


def _first_moves(played):
    """When the first move after each question came."""
    moves = played.times("move")
    return {next((move for move in moves if move > asked), None) for asked in [-1, *played.times("ask")]} - {
        None
    }


def programme(number, split, modes):
    rng = np.random.default_rng(number)
    room, kind = some_room(rng), {"cartoon": number % 2, "with_music": number % 4 > 1}
    sound = television(_PROGRAMME_SECONDS, room, rng, split=split, **kind)
    learned = dict(zip(_PLAYERS, rng.permutation(np.array(_voices(split), object)), strict=False))
    return [sitting(mode, sound, learned) for mode in modes]


def main():
    parser = argparse.ArgumentParser(prog="./run bench television_alone", description=__doc__)
    parser.add_argument("--hours", type=float, default=4)
    parser.add_argument("--split", choices=SPLITS, default="test")
    parser.add_argument("--only", nargs="+", choices=_MODES, default=list(_MODES))
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    count = round(options.hours * 3600 / _PROGRAMME_SECONDS)
    with ProcessPoolExecutor(options.processes) as pool:
        found = list(pool.map(programme, range(count), [options.split] * count, [options.only] * count))
    totals = (sum(column, Counter()) for column in zip(*found, strict=True))
    rows = (
        (mode, *(f"{total[name] / options.hours:.2f}" for name in ("moves", "accept", "confirm", "reject")))
        for mode, total in zip(options.only, totals, strict=True)
    )
    head = f"An hour, of {options.hours:g}"
    print_table([head, "Moves (target ≤ 0.5)", "Anything taken", "Checks", "Taken for a miss"], rows)


if __name__ == "__main__":
    main()
