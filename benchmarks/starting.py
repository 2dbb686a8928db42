"""How the time to the first question grows with the number of children and the length of their records."""

import json
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from lab.playing import GAMES, every_lesson, gator, mermaids
from lab.program import TYPED, Program
from lab.table import print_table
from voicegame.engine.profile import Profile
from voicegame.language.names import name_digest
from voicegame.storage.home import Home

RUNS = 15
# Children, and finished games for each. Each child also has a save of both games.
HOMES = {"One child, one game": (1, 1), "Forty children, 1,000 games each": (40, 1000)}
STARTS = {
    "No flags": (),
    "The child who played longest ago, by name": ("mermaid-island", "--players", "Child0"),
}


def fill(folder, children, games):
    result = json.dumps({"day": "2026-01-01", "game": "mermaid-island", "won": True}) + "\n"
    with closing(Home(folder, GAMES, print)) as home:
        for name in (f"Child{number}" for number in range(children)):
            home.children.add(Profile(name, taught=every_lesson()))
            (folder / "players" / f"{name_digest(name)}.games.jsonl").write_text(result * games)
            for playing in (mermaids(players=(name,)), gator(3, (name,))):
                for _ in range(10):
                    playing.say(playing.options[0])
                home.saves.keep(replace(playing.saved, id=f"{name} {playing.saved.game}"), {})


def seconds_to_a_question(home, flags):
    began = time.time()
    with Program(*flags, *TYPED, env={"VOICEGAME_HOME": str(home)}) as program:
        return program.wait_for("ask")["t"] - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder) / str(number) for number in range(len(HOMES))]
        for home, size in zip(homes, HOMES.values(), strict=True):
            fill(home, *size)

        def row(title, flags):
            # The homes take turns, so that a busy moment slows both alike.
            runs = [[seconds_to_a_question(home, flags) for home in homes] for _ in range(RUNS)]
            return [
                title,
                *(f"{statistics.median(times) * 1000:.0f} ms" for times in zip(*runs, strict=True)),
            ]

        print_table(
            [f"To the first question, median of {RUNS}", *HOMES], (row(*start) for start in STARTS.items())
        )


if __name__ == "__main__":
    main()
