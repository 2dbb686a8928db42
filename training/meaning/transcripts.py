"""Examples as our recogniser writes them down. Running this adds more to `transcripts.csv`."""

import argparse
import csv
import random
from difflib import SequenceMatcher

from lab.language import RULES
from lab.voices import spoken
from training.meaning.examples import FOLDER, Example, vocabulary, written
from voicegame.asr.recognisers import open_recogniser
from voicegame.language.plain import plain

_FILE = FOLDER / "transcripts.csv"
# The other voices are kept for the figures.
_VOICES = ("ljspeech", "john")
# A transcript that is less like its text has lost the meaning, and would teach a guess.
_LEAST_LIKENESS = 0.6
# Short answers are misheard most, and cost least to speak.
_MOST_WORDS = 7


def transcribed() -> list[Example]:
    with _FILE.open(encoding="utf-8", newline="") as file:
        return [Example(tuple(questions.split(", ")), *rest) for questions, *rest in csv.reader(file)]


def add(count: int, seed: int) -> None:
    rng, recogniser, words = random.Random(seed), open_recogniser("whisper", RULES), vocabulary()
    short = [e for e in written() if "{" not in e.text and len(e.text.split()) <= _MOST_WORDS]
    with _FILE.open("a", encoding="utf-8", newline="", buffering=1) as file:
        for example in rng.sample(short, count):
            # Higher than the usual test voice, so that it errs more often.
            sound = spoken(example.text, rng.choice(_VOICES), rng.choice((1.2, 1.3, 1.4)))
            text, said = RULES.spelled_out(recogniser.transcribe(sound, words)), plain(example.text)
            if text != said and SequenceMatcher(None, text, said).ratio() >= _LEAST_LIKENESS:
                csv.writer(file, lineterminator="\n").writerow(
                    [", ".join(example.questions), example.label, text]
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, help="how many examples to speak")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    add(flags.count, flags.seed)
