"""Hearing with the music on, and what the sound costs at the start."""

import argparse

from benchmarks import live, music_hearing
from lab.language import RULES
from lab.table import print_table
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.whisper.model import WHISPER
from voicegame.tts.choice import PIPER_MODEL
from voicegame.tts.kokoro.model import KOKORO_MODEL


def downloads(options):
    models = (WHISPER, PIPER_MODEL, KOKORO_MODEL)
    print_table(
        ["Downloaded at the first start", "Size"],
        ([model.name, f"{sum(file.size for file in model.files) / 1e6:.0f} MB"] for model in models),
    )


PARTS = {
    "hearing": lambda options: music_hearing.print_answers(open_recogniser("whisper", RULES), options.clips),
    "moves": lambda _: music_hearing.print_moves(open_recogniser("whisper", RULES)),
    "live": lambda _: live.measure("whisper", (live.warm_start, live.memory, live.waiting)),
    "downloads": downloads,
}


def main():
    parser = argparse.ArgumentParser(prog="./run bench sound", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--clips", type=int, default=200, help="the most children's answers for each room")
    options = parser.parse_args()
    for part in options.only:
        PARTS[part](options)


if __name__ == "__main__":
    main()
