"""Results and treasures follow from the match, whenever the game is stopped or its end is taken back."""

import itertools
import random
from dataclasses import replace

import pytest

from lab.playing import GATOR, gator
from tests.support.homes import Killed, Sitting, is_killed, opened
from voicegame.dialogue.types.inputs import Correction
from voicegame.dialogue.types.play_options import PlayOptions

TWO = PlayOptions(GATOR, ("Mia", "Leo"))


def until_the_end(sitting):
    return None if sitting.match.winner else sitting.any_option()


def held(folder):
    """Each child's wins and number of treasures, and the number of saves."""
    with opened(folder) as home:
        children = {
            child.name: ([game.result.won for game in home.children.record(child.name)], len(child.treasures))
            for child in home.children.all()
        }
        return children, len(list(home.saves.waiting(None, None)))


def ended(winner):
    return {"Mia": ([winner == "monkeys"], 1), "Leo": ([winner == "parrots"], 1)}, 0


UNDER_WAY = {"Mia": ([], 0), "Leo": ([], 0)}, 1


def test_a_stop_at_the_first_cue_after_the_last_answer_loses_nothing(home):
    sitting = Sitting(home, TWO)

    def stop(cue):
        if sitting.match.winner:
            raise Killed

    sitting.sequencer.add_readers(stop)
    with pytest.raises(Killed):
        sitting.play(until_the_end)
    assert "won" not in sitting.lines and held(home) == ended(sitting.match.winner)


def test_a_lesson_is_stored_only_once_it_has_been_heard(home):
    def taught(seconds):
        sitting = Sitting(home, replace(TWO, new=True)).run(seconds)
        with opened(home) as later:
            return "lesson.gator.bridge" in sitting.lines, "gator.bridge" in later.children.find("Mia").taught

    assert [taught(4), taught(60)] == [(True, False), (True, True)]


def test_going_back_from_the_end_takes_back_the_result_and_the_treasure(home):
    answers = iter(["go back", "yes", None])
    Sitting(home, TWO).play(lambda s: next(answers) if s.times("end") else s.any_option())
    assert held(home) == UNDER_WAY
    sitting = Sitting(home, TWO).play(lambda s: until_the_end(s) if s.match else "yes")
    assert held(home) == ended(sitting.match.winner)


def test_a_correction_at_the_table_changes_the_winner_or_takes_the_end_back(home):
    playing = gator(table=True)
    form = {field.name: field.value for field in playing.driver.guide.corrections()}
    for side, expected in (("monkeys", ended("monkeys")), ("parrots", ended("parrots")), ("", UNDER_WAY)):
        playing.give(Correction(form | ({f"{side} 0": "8", f"{side} 1": "8"} if side else {})))
        with opened(home) as stored:
            assert not stored.writer.write(playing.writes)
        playing.writes.clear()
        assert held(home) == expected


@pytest.mark.parametrize("last", ["the end", "go back"])
def test_a_kill_at_any_write_leaves_the_game_as_it_was_or_as_it_is_now(tmp_path, last):
    playing, seen = gator().play_out(random.Random(1)), []
    states = [UNDER_WAY, ended(playing.match.winner)]
    writes = playing.reply.writes if last == "the end" else playing.say("go back", "yes").reply.writes
    for step in itertools.count():
        with opened(folder := tmp_path / str(step)) as home:
            home.writer.write(write for write in playing.writes if all(write is not due for due in writes))
            if not is_killed(step, ("replace", "unlink"), home.writer.write, writes):
                break
        seen.append(states.index(held(folder)))
    assert seen == sorted(seen, reverse=last == "go back") and set(seen) == {0, 1} and step > 10


def test_one_who_leaves_after_the_end_keeps_his_result_when_she_goes_back(home):
    answers = iter(["Leo is leaving", "yes", "go back", None])

    def answer(sitting):
        return next(answers) if sitting.times("end") else sitting.any_option()

    assert not Sitting(home, TWO).play(answer).match.winner
    children, saves = held(home)
    assert (children["Mia"], len(children["Leo"][0]), children["Leo"][1], saves) == (([], 0), 1, 1, 1)


def test_going_back_from_the_end_buys_no_other_treasure():
    playing = gator(players=("Mia",)).play_out(random.Random(1))
    (first,) = playing.roster.present[0].treasures
    assert playing.say("go back").play_out(random.Random(1)).roster.present[0].treasures == (first,)
