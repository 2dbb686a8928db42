"""How saving and undo grow with the length of a game, beside a bare write of the same bytes."""

import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from lab.playing import GAMES, gator, resumed
from lab.table import print_table
from voicegame.storage.home import Home


def milliseconds(work, before=lambda: None):
    times = []
    for _ in range(50):
        before()
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return f"{statistics.median(times) * 1000:.2f} ms"


def row(moves, folder):
    playing = resumed(gator(), *[{"flip": []}] * moves)

    def undo():
        home.writer.write(playing.say("go back").reply.writes)

    def bare():
        with (folder / "bare").open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())

    with closing(Home(folder, GAMES, print)) as home:
        saving = milliseconds(lambda: home.saves.keep(playing.saved, {}))
        content = next(folder.glob("saves/*.json")).read_bytes()
        return [moves, saving, milliseconds(undo, before=lambda: playing.say("one")), milliseconds(bare)]


def main():
    with tempfile.TemporaryDirectory() as folder:
        rows = (row(moves, Path(folder) / str(moves)) for moves in (100, 1000, 10_000))
        print_table(["Moves so far", "Saving a move", "Undo, saved", "A bare write"], rows)


if __name__ == "__main__":
    main()
