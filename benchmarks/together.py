"""Mermaid Island together: votes, questions and bare spins in seeded games, and replies to fresh answers."""

import argparse
import csv
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import median

from lab.hearing import hear
from lab.language import RULES
from lab.playing import mermaids
from lab.story import asked_by, at_chat, play_sensibly
from lab.table import print_table, share
from lab.voices import spoken
from voicegame.asr.recognisers import open_recogniser
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Asked, Moved

ANSWERS = Path(__file__).with_name("utterances") / "chat.csv"
GROUPS = (("Mia",), ("Mia", "Leo", "Ava"))
# Neither the recogniser nor the model of meaning was trained on these.
_VOICES = ("cori", "espeak")
# One answer in so many is also spoken.
_SPOKEN_EVERY = 5


def wands_put_to_all(game):
    """For each use of wands, whether every child was asked since the move before it."""
    asked = set()
    for cue in game.cues:
        if isinstance(cue, Asked) and cue.fields["kind"] == "vote":
            asked.add(cue.fields["player"])
        elif isinstance(cue, Moved):
            if "wands" in cue.action:
                yield asked == set(game.match.players)
            asked = set()


def most_bare_spins(game):
    """The team's, or any one child's."""
    spins = (
        [key in ("spin", "solo") for key, to in asked_by(game) if child in (None, to)]
        for child in (None, *game.match.players)
    )
    return max(len(list(run)) for hers in spins for is_bare, run in groupby(hers) if is_bare)


def games(players, count):
    played = [play_sensibly(mermaids("lagoon", players, seed=seed), Random(seed)) for seed in range(count)]
    keys = [[key for key, _ in asked_by(game)] for game in played]
    wands = [put for game in played for put in wands_put_to_all(game)]
    return [
        len(players),
        f"{sum(wands)} of {len(wands)}",
        median(sum(key.startswith("chat") for key in asked) for asked in keys),
        median(asked.count("count") for asked in keys),
        max(map(most_bare_spins, played)),
        share(key in ("spin", "solo") for asked in keys for key in asked),
        max(len(game.text.split()) for game in played),
    ]


def replies(title, rows, answer, sheet):
    played = []
    for number, row in enumerate(rows):
        playing = at_chat(row["game"], row["question"])
        asked = [cue.text for cue in playing.last if isinstance(cue, Say)][-1]
        played.append(answer(number, playing, row["said"]))
        reply = next((cue.text for cue in playing.last if isinstance(cue, Say)), "")
        sheet.append([title, row["question"], asked, row["said"], reply])
    return [
        f"{title} ({len(played)})",
        sum(bool(playing.moves) for playing in played),
        sum(bool(playing.events("rest")) for playing in played),
        sum(playing.question == "care" for playing in played),
        sum(not playing.lines for playing in played),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--sheet", type=Path, help="write each answer and its reply here, to be labelled")
    flags = parser.parse_args()
    print_table(
        [
            "Children",
            "Wands put to all",
            "Questions",
            "Counts",
            "Bare spins in a row",
            "Spins",
            "Longest ending",
        ],
        [games(players, flags.games) for players in GROUPS],
    )
    with ANSWERS.open(encoding="utf-8") as file:
        rows, sheet = list(csv.DictReader(file)), [["way", "key", "question", "said", "reply"]]
    recogniser = open_recogniser("whisper", RULES)

    def aloud(number, playing, said):
        return hear(playing, recogniser, spoken(said, _VOICES[number % len(_VOICES)]))

    print_table(
        ["Fresh answers", "Moves", "Alarms or pauses", "Are you all right?", "No reply"],
        [
            replies("Typed", rows, lambda _, playing, said: playing.say(said), sheet),
            replies("Spoken", rows[2::_SPOKEN_EVERY], aloud, sheet),
        ],
    )
    if flags.sheet:
        with flags.sheet.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(sheet)


if __name__ == "__main__":
    main()
