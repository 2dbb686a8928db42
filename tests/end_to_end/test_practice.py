"""Words to practise, spoken in the virtual room."""

import csv
import io
import itertools
from collections import Counter

import pytest

from lab.child import BRISK, Child
from lab.program import Program, run

pytestmark = pytest.mark.slow

# Each word, as a child says it who fronts or stops her sounds.
HER_WAY = {"sun": "thun", "sock": "tock", "soup": "toop", "seal": "teal", "sand": "tand"}


def test_a_game_gets_25_tries_of_five_words_and_her_report_counts_them(room):
    run("players", "Mia", "--practice", ",".join(HER_WAY), "--step", "short", env=room.env)
    tries, ways, checks = Counter(), itertools.cycle([True, False]), 0
    with Program("mermaid-island", "--players", "Mia", "--seed", 1, *BRISK, env=room.env) as program:
        child, event = Child(room, program), program.wait_for("ask")
        while not program.named("end") or event["options"][0]["say"] in HER_WAY:
            word = event["options"][0]["say"]
            if word not in HER_WAY:
                event = child.answer(word)
            else:
                heard, event = child.reply(HER_WAY[word] if next(ways) else word, literally=True)
                tries[word] += (heard["verdict"], heard["text"]) == ("accept", word)
                if heard["verdict"] == "confirm":
                    checks, event = checks + 1, child.deny(event)
            if event["event"] == "end":
                event = program.wait_for("ask")
    assert tries.total() >= 25 and checks <= 3
    (day,) = csv.DictReader(io.StringIO(run("report", "Mia", "--format", "csv", env=room.env).stdout))
    assert {word: int(day[f"tries of {word} (no clinical measure)"]) for word in HER_WAY} == tries
