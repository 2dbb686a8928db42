"""Kokoro beside Piper: quality, rendering time, added silence, peak memory and the warm start."""

import argparse
import os
import tempfile

from benchmarks import added_silence, character_voices, live, rendering
from lab.kokoro import set_up_kokoro
from lab.table import print_table
from voicegame.asr.recognisers import fetch_recogniser
from voicegame.tts.choice import ENGINES, fetch_voice


def quality(options):
    for engine in options.voice:
        character_voices.print_voices(options.words, engine)


def start(options):
    def row(engine):
        with tempfile.TemporaryDirectory() as os.environ["VOICEGAME_HOME"]:
            ((what, seconds),) = live.warm_start(("--voice", engine))
        return f"{what}, {engine.capitalize()}", seconds

    print_table(["In the virtual room", "Measured"], map(row, options.voice))


PARTS = {
    "quality": quality,
    "rendering": lambda _: rendering.print_rendering(),
    "silence": lambda options: added_silence.print_added_silence(options.voice, options.replies),
    "start": start,
}


def main():
    parser = argparse.ArgumentParser(prog="./run bench voices", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--voice", nargs="+", choices=ENGINES, default=ENGINES[:2])
    parser.add_argument("--words", type=int, default=200, help="for each speaker, up to 600")
    parser.add_argument("--replies", type=int, default=25, help="for each game and voice")
    options = parser.parse_args()
    set_up_kokoro()
    fetch_voice("piper")
    fetch_recogniser("whisper")
    for part in options.only:
        PARTS[part](options)


if __name__ == "__main__":
    main()
