"""A week of real play, and a report that must agree with the children's own diary, figure by figure."""

import csv
import io
import statistics
from collections import Counter
from datetime import timedelta

import pytest

from lab.classroom import MONDAY, Classroom
from lab.playing import GATOR, MERMAID
from lab.program import run
from tests.support.homes import Sitting
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.games.mermaid.board import load_board

TITLES = {MERMAID: "Mermaid Island", GATOR: "Greedy Gator"}
HELP = {
    "alone": "alone",
    "with_stakes": "told only the stakes",
    "with_best": "told the best move",
    "helped": "with a hint or help",
}
COUNTING = {"strokes": "counting strokes", "counted_on": "counting on", "compared": "who is nearer"}
WORDS = ("sun", "sock", "seal")
CHANCES = {"hint": 0.15, "parent": 0.1}


def play_week(room):
    """Gives each child's step and way of answering, by her name and the day's number."""
    flags, board = {"vote": False}, load_board("classic")
    room.set_up("Mia", prompts="best", practice=",".join(WORDS), input="keys")
    room.set_up("Leo", prompts="none", input="switch", stepping="two", step="short")

    # Monday: a whole game, and then half of another, which a kill cuts short.
    room.sit(MERMAID, "Mia", flags=flags, board=board).play(**CHANCES).kill()
    room.sit(MERMAID, "Mia", "Leo", flags=flags, board=board).play(45, **CHANCES).kill()

    # Tuesday: Monday's last two choices are taken back. After a long pause, it is killed again.
    room.next_day()
    room.set_up("Mia", prompts="stakes")
    sitting = room.sit(MERMAID, "Mia", "Leo", flags=flags, board=board)
    sitting.go_back()
    sitting.go_back()
    sitting.play(10, **CHANCES).say("pause")
    sitting.say("let's play", after=900)
    sitting.play(10, **CHANCES).kill()

    # Thursday: it is finished, its end is taken back, and it is finished again.
    room.next_day(2)
    sitting = room.sit(MERMAID, "Mia", "Leo", flags=flags, board=board).play(**CHANCES)
    sitting.go_back()
    sitting.play(**CHANCES).kill()

    # Friday: a game is replaced by another, which goes on past midnight.
    room.next_day()
    room.set_up("Mia", prompts="none", step="older", input="voice")
    room.sit(GATOR, "Mia", "computer", flags=flags, level=1).play(13, **CHANCES).kill()
    sitting = room.sit(GATOR, "Mia", "computer", new=True, flags=flags, level=1).play(9, **CHANCES)
    room.next_day()
    sitting.play(**CHANCES).kill()

    # Sunday: Leo gives up a game of his own.
    room.next_day()
    room.sit(MERMAID, "Leo", flags=flags).play(8).kill()
    return lambda name, day: (
        ("a short swim", "two switches")
        if name == "Leo"
        else ("the printed games", "typing")
        if day < MONDAY + timedelta(4)
        else ("for an older child", "talking")
    )


def diary_row(room, name, day, step, way):
    deeds, matches = room.deeds_of(name, day), room.matches[name, day]
    winners = [room.ends[match][1] for match in matches if room.ends.get(match, [None])[0] == day]
    waits, helps = [d.waited for d in deeds if d.waited is not None], Counter(d.help for d in deeds if d.help)
    row = {
        "day": day.isoformat(),
        "sittings": len(room.sittings[name, day]),
        "minutes": pytest.approx(room.seconds[name, day] / 60, abs=0.006),
        "games": "; ".join(dict.fromkeys(TITLES[game] for game in matches.values())),
        "games played": len(matches),
        "games finished": len(winners),
        "games won": sum(winner in ("mermaids", "monkeys") for winner in winners),
        "step": step,
        "way of answering": way,
        "choices": helps.total(),
        **{column: helps[kind] for kind, column in HELP.items()},
        "timed moves": len(waits),
        "median seconds to answer": pytest.approx(statistics.median(waits), abs=0.006)
        if waits
        else "not measured",
    }
    for kind, column in COUNTING.items():
        row[f"{column} asked"] = sum(deed.counting == kind for deed in deeds)
        row[f"{column} right"] = sum(deed.counting == kind and deed.is_right for deed in deeds)
    words = WORDS if name == "Mia" else ()
    return row | {f"tries of {word} (no clinical measure)": room.tries[name, day][word] for word in words}


@pytest.mark.parametrize("seed", [10, 20, 30])
def test_a_weeks_report_agrees_with_what_was_played(home, monkeypatch, seed):
    room = Classroom(home, monkeypatch, seed)
    settings_on = play_week(room)
    week = ("--from", MONDAY, "--to", room.day)
    for name, numbers in (("Mia", (0, 1, 3, 4, 5)), ("Leo", (0, 1, 3, 6))):
        days = [MONDAY + timedelta(number) for number in numbers]
        expected = [diary_row(room, name, day, *settings_on(name, day)) for day in days]
        printed = run("report", name, *week, "--format", "csv").stdout
        rows = csv.DictReader(io.StringIO(printed), quoting=csv.QUOTE_NONNUMERIC)
        assert [{column: row[column] for column in expected[0]} for row in rows] == expected

    deeds, text = room.deeds_of("Mia"), run("report", "Mia", *week).stdout
    helps, waits = Counter(d.help for d in deeds if d.help), [d.waited for d in deeds if d.waited is not None]
    tries = sum((of for (name, _), of in room.tries.items() if name == "Mia"), Counter())
    assert helps.keys() == HELP.keys() and any(deed.counting for deed in deeds) and min(tries.values()) >= 10
    for told in (
        "Sittings: 6\n",
        f"Minutes: {sum(of for (name, _), of in room.seconds.items() if name == 'Mia') / 60:.0f}\n",
        "Mermaid Island: 2 games (2 finished, ",
        "Greedy Gator: 2 games (1 finished, ",
        f"Choices: {helps.total()}\n",
        *(f"{HELP[kind].capitalize()}: {count} (" for kind, count in helps.items()),
        f"Median: {statistics.median(waits):.1f} seconds, over {len(waits)} moves\n",
        *(f"{word}: {count} tries\n" for word, count in tries.items()),
        "no clinical measure",
    ):
        assert told in text


def test_the_session_loop_gives_the_report_its_minutes_and_times_to_answer(home, monkeypatch):
    room, answered = Classroom(home, monkeypatch), []

    def answer(sitting):
        if sitting.match.winner:
            return None
        answered.append(sitting.clock.time)
        return sitting.any_option()

    Sitting(home, PlayOptions(GATOR, ("Mia", "computer")), input="keys").play(answer)
    total = room.report("Mia").total
    # This child answers one second after each question.
    assert total.seconds == pytest.approx(answered[-1], abs=0.1)
    assert total.seconds_to_answer == pytest.approx(1.0, abs=0.01)


def test_a_game_that_she_left_for_another_step_before_any_move_is_not_an_unfinished_one(home, monkeypatch):
    room = Classroom(home, monkeypatch)
    room.set_up("Mia")
    sitting = room.sit(MERMAID, "Mia")
    for text in ("too hard", "yes"):
        sitting.say(text)
    sitting.play().kill()
    games = room.report("Mia").total.all_games
    assert (games.played, games.finished) == (1, 1)
