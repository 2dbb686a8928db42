"""Two children at once, a stammer, a shout, a cut start and slow speech, through the microphone's path."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lab.acoustics import in_quiet_room
from lab.clips import STANDARD, question
from lab.corpus import SHARED, SPLITS, recordings
from lab.hard_sounds import ALONE, TOGETHER, Change
from lab.language import RULES
from lab.table import print_table, share
from lab.trials import DIGITS, Trial, answer, strays
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.result import Recogniser
from voicegame.audio.samples import Samples
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.session.hearing.recorded import utterances
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.turn_policy import decide

# Each variant gets one in so many of the sounds that are no answer.
_STRAY_STEP = 3


@dataclass(frozen=True)
class Case:
    """A sound, its question, and the keys of the answers that it holds."""

    sound: Samples
    choices: tuple[Choice, ...]
    said: tuple[str | None, ...]


def first_reply(recogniser: Recogniser, case: Case) -> Judgement:
    """What the game first replies to. It then talks over whatever she says next, so that is lost."""
    for utterance in utterances(recogniser, case.sound, case.choices):
        if heard := decide(utterance, Situation(utterance.request)):
            return heard.judgement
    return REJECTED


def pairs(variant: str, split: str) -> Iterator[Case]:
    """Each child's digit, with another child's other digit. The question offers both and a third."""
    rng, digits = np.random.default_rng(1), recordings("child-word", split)
    for first in digits:
        others = [other for other in digits if other.speaker != first.speaker and other.said != first.said]
        second = others[rng.integers(len(others))]
        said = (first.said, second.said)
        third = str(rng.choice([digit for digit in DIGITS if digit not in said]))
        sound = TOGETHER[variant](first.samples(), second.samples(), rng)
        yield Case(sound, question(*said, third, *STANDARD[3:]), said)


def changed(trials: Sequence[Trial], change: Change) -> Iterator[Case]:
    rng = np.random.default_rng(1)
    return (Case(change(trial.recording.samples(), rng), trial.choices, (trial.right,)) for trial in trials)


def answers(split: str) -> list[Trial]:
    """Children's digits, and native adults' words."""
    return [answer(clip) for group in ("child-word", "adult-word") for clip in recordings(group, split)]


def no_answers(split: str) -> list[Trial]:
    """Digits that are not on offer, and stray words."""
    return strays([*recordings("child-word", split), *recordings("adult-stray", split)])


def _cells(recogniser: Recogniser, cases: Iterator[Case]) -> list[tuple[bool, bool, bool]]:
    """For each: right at once, right with a check, and wrong."""
    replies = ((first_reply(recogniser, case), case.said) for case in cases)
    flags = ((found.verdict == "accept", found.choice in said) for found, said in replies)
    return [(accepted and right, right, accepted and not right) for accepted, right in flags]


def _row(name: str, cells: Sequence[tuple[bool, bool, bool]]) -> list[str]:
    return [f"{name} ({len(cells)})", *map(share, zip(*cells, strict=True))]


def two_at_once(recogniser: Recogniser, split: str) -> Iterator[list[str]]:
    every = []
    for variant in TOGETHER:
        every += (cells := _cells(recogniser, pairs(variant, split)))
        yield _row(variant, cells)
    yield _row("all", every)


def alone(recogniser: Recogniser, variants: Mapping[str, Change], split: str) -> Iterator[list[str]]:
    every, others = [], []
    for place, (variant, change) in enumerate(variants.items()):
        every += (cells := _cells(recogniser, changed(answers(split), change)))
        others += _cells(recogniser, changed(no_answers(split)[place % _STRAY_STEP :: _STRAY_STEP], change))
        yield [*_row(variant, cells), ""]
    yield [*_row("all", every), f"{share(wrong for *_, wrong in others)} of {len(others)}"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench hard_sounds", description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="test")
    split = parser.parse_args().split
    if not (SHARED / "room").is_dir():
        parser.error(f"the recordings are not in {SHARED}")
    recogniser = open_recogniser("whisper", RULES)
    print_table(["Two at once", "One taken", "One taken or checked", "Wrong"], two_at_once(recogniser, split))
    for kind, variants in ({"Ordinary speech": {"in a quiet room": in_quiet_room}} | ALONE).items():
        head = [kind, "Right at once", "Right with a check", "Wrong", "Stray words taken"]
        print_table(head, alone(recogniser, variants, split))


if __name__ == "__main__":
    main()
