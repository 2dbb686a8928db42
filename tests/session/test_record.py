"""A child's record as CSV."""

import csv
import io

from voicegame.engine.counts import Counts, GameResult
from voicegame.session.parent.screens.record import as_csv
from voicegame.storage.records import FinishedGame, put_result, read_record


def rows(records):
    return list(csv.reader(io.StringIO(as_csv(records, str).removeprefix("\ufeff"))))[1:]


def test_a_name_stays_text_in_a_spreadsheet():
    risky = ["=1+1", "@SUM(A1)", "-2", "+x", "\uff1d1", "007", "1e5", "TRUE", "May 5"]
    plain = ["Zoë", 'A "B", C', "May", "小明", "Mia 2"]
    result = FinishedGame("2026-03-02", "g", GameResult(True, Counts(4, 3, 2, 1)))
    found = rows({name: [result] for name in risky + plain})
    assert [row[0] for row in found] == [f"'{name}" for name in risky] + plain
    assert found[0][1:] == ["2026-03-02", "g", "yes", "4", "3", "2", "1", *["0"] * 6]


def test_a_game_from_before_the_counts_has_empty_cells(home):
    put_result(path := home / "games.jsonl", "match", "g", GameResult(None, Counts(1, 1, 0, 0)))
    with path.open("a") as file:
        file.write('{"day": "2026-03-02", "game": "g", "won": false}\n{"day": 5, "game": "g", "won": 1}\n')
    assert [row[3:] for row in rows({"Mia": read_record(path)})] == [
        ["", "1", "1", *["0"] * 8],
        ["no", *[""] * 10],
    ]
