"""The counts of a child's record, from real games."""

import random

from lab.playing import Playing, gator, mermaids
from voicegame.dialogue.types.inputs import Heard, Picked
from voicegame.engine.counts import Counts
from voicegame.language.choices import REJECTED, Judgement


def speak(playing, key=None):
    option = playing.waiting.live[key] if key else playing.waiting.question.options[0]
    return playing.give(Heard(Judgement("accept", option.key, option.phrases[0])))


def at_a_choice(**more):
    playing = mermaids(players=("Mia",), **more)
    while len(playing.waiting.question.options) < 2 or playing.waiting.question.is_yes_or_no:
        playing.say(playing.options[0])
    return playing


def counted(playing, answer):
    """What one answer adds."""
    before = len(playing.match.moves)
    answer(playing)
    return sum((move.counts for move in playing.saved.moves[before:] if move.by == "Mia"), Counts())


def test_a_spin_is_a_spoken_answer_but_no_choice():
    assert counted(mermaids(players=("Mia",)), speak) == Counts(0, 0, 1, 1)


def test_a_check_of_a_spin_makes_it_no_choice():
    playing = mermaids(players=("Mia",))
    assert counted(playing, lambda p: speak(p.mumble("spin"), "spin")) == Counts(0, 0, 1, 0)


def test_a_choice_counts_by_how_it_came_about():
    def tap(playing):
        option = playing.waiting.question.options[0]
        playing._take(playing.dialogue.answer(Picked(option.key), by_parent=True))

    def repeated_by_the_parent(playing):
        playing._take(playing.dialogue.answer(Picked("again"), by_parent=True))
        speak(playing)

    mumble, talk = Heard(REJECTED, short=True), Heard(REJECTED)
    answers = [
        (speak, Counts(1, 1, 1, 1)),
        (repeated_by_the_parent, Counts(1, 1, 1, 1)),
        (lambda p: p.say(p.options[0]), Counts(1, 1, 0, 0)),
        (lambda p: speak(speak(p, "hint")), Counts(1, 0, 1, 1)),
        (lambda p: speak(p, "you choose"), Counts(1, 0, 1, 1)),
        (tap, Counts(1, 0, 0, 0)),
        (lambda p: speak(p.give(mumble)), Counts(1, 1, 1, 0)),
        (lambda p: speak(p.give(talk)), Counts(1, 1, 1, 1)),
        (lambda p: tap(p.give(mumble)), Counts(1, 0, 1, 0)),
    ]
    assert [counted(at_a_choice(), answer) for answer, _ in answers] == [counts for _, counts in answers]


def test_telling_the_real_spinner_is_no_choice():
    assert counted(mermaids(players=("Mia",), table=True), speak) == Counts(0, 0, 1, 1)


def test_the_counts_outlast_a_save_and_each_child_gets_her_own():
    playing = gator(level=2)
    speak(playing)
    assert [playing.match.counts_of(name) for name in ("Mia", "Leo")] == [Counts(1, 1, 1, 1), Counts()]
    playing = Playing(saved=playing.saved).say("yes").play_out(random.Random(1))
    results = {name: result.counts for name, result in playing.last_stored.results.items()}
    assert (results["Mia"].spoken, results["Leo"].spoken) == (1, 0)
    assert all(counts.choices == counts.unaided > 2 for counts in results.values())


def test_a_choice_that_is_taken_back_does_not_count():
    playing = gator(vote=False)
    for _ in range(20):
        speak(speak(playing, "one"), "go back")
    assert not playing.saved.moves and playing.match.counts_of("Mia") == Counts()


def test_a_wrong_guess_that_she_took_back_was_not_heard_the_first_time():
    def after(second):
        return speak(speak(speak(gator(vote=False), "one"), "go back"), second).match.counts_of("Mia")

    assert (after("two"), after("one")) == (Counts(1, 1, 1, 0), Counts(1, 1, 1, 1))
