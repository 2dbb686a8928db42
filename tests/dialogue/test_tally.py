"""The counts of a child's record, from real games."""

import random

import pytest

from lab.playing import MERMAID, Playing, every_lesson, gator, mermaids
from lab.session import Session
from voicegame.dialogue.types.inputs import Heard, Picked
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.counts import Counts
from voicegame.language.choices import REJECTED, Judgement


def speak(playing, key=None):
    option = playing.waiting.live[key] if key else playing.waiting.question.options[0]
    return playing.give(Heard(Judgement("accept", option.key, option.phrases[0])))


def at_a_choice(**more):
    playing = mermaids(players=("Mia",), **{"prompts": "none"} | more)
    while len(playing.waiting.question.options) < 2 or playing.waiting.question.is_yes_or_no:
        playing.say(playing.options[0])
    return playing


def counted(playing, answer):
    """What one answer adds."""
    before = len(playing.match.moves)
    answer(playing)
    return basic(sum((move.counts for move in playing.saved.moves[before:] if move.by == "Mia"), Counts()))


def basic(counts):
    return Counts(counts.choices, counts.unaided, counts.spoken, counts.first_time)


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
    playing = gator(level=2, prompts="none")
    speak(playing)
    assert [basic(playing.match.counts_of(name)) for name in ("Mia", "Leo")] == [Counts(1, 1, 1, 1), Counts()]
    playing = Playing(saved=playing.saved, prompts="none").say("yes").play_out(random.Random(1))
    results = {name: result.counts for name, result in playing.last_stored.results.items()}
    assert (results["Mia"].spoken, results["Leo"].spoken) == (1, 0)
    assert all(counts.choices >= counts.unaided > 2 for counts in results.values())


def test_a_choice_that_is_taken_back_does_not_count():
    playing = gator(vote=False)
    for _ in range(20):
        speak(speak(playing, "one"), "go back")
    assert not playing.saved.moves and playing.match.counts_of("Mia") == Counts()


def test_a_wrong_guess_that_she_took_back_was_not_heard_the_first_time():
    def after(second):
        return basic(speak(speak(speak(gator(vote=False), "one"), "go back"), second).match.counts_of("Mia"))

    assert (after("two"), after("one")) == (Counts(1, 1, 1, 0), Counts(1, 1, 1, 1))


@pytest.mark.parametrize(
    ("prompts", "first", "kind"),
    [
        ("fading", [], "with_best"),
        ("stakes", [], "with_stakes"),
        ("none", [], "alone"),
        ("none", ["what would happen"], "with_stakes"),
        ("none", ["what happens if I pick Daisy"], "with_stakes"),
        ("best", ["what would happen"], "with_best"),
        ("none", ["what should I do"], "helped"),
    ],
)
def test_each_choice_has_one_kind_of_help_and_a_named_move_is_not_unaided(prompts, first, kind):
    playing = at_a_choice(prompts=prompts).say(*first)
    counts = speak(playing).match.counts_of("Mia")
    kinds = {name: getattr(counts, name) for name in ("helped", "with_best", "with_stakes", "alone")}
    assert {name: count for name, count in kinds.items() if count} == {kind: 1}
    assert counts.unaided == (kind in ("with_stakes", "alone"))


def test_going_back_does_not_make_a_hinted_choice_her_own():
    playing = speak(at_a_choice(chat=False).say("what should I do")).say("go back")
    assert speak(playing).match.counts_of("Mia").helped == 1


def test_her_time_to_answer_runs_from_the_first_asking_and_not_through_a_rest():
    def times(*spoken):
        session = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), sounding=False, chat=False)
        for at, text in spoken:
            session.speaks(at, text)
        counts = session.run(spoken[-1][0] + 2).dialogue.driver.match.moves[0].counts
        return counts.timed, counts.answer_ms

    assert times((3, "spin")) == (1, 3000)
    assert times((20, "spin")) == (1, 20_000)
    assert times((100, "let's play"), (104, "spin")) == (0, 0)
