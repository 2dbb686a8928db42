"""The slide, in which she stops the gator at the bell."""

from random import Random

import pytest

from lab.playing import Playing, every_lesson, gator, resumed
from voicegame.dialogue.types.inputs import Picked, Press, Silence
from voicegame.engine.profile import Profile
from voicegame.games.gator.settings import AIM, REACTION, TICK

SLID = frozenset(["gator.slide"])
NO_SLIDE = every_lesson() - {"gator.slide", "gator.slide offer"}


def stop(playing, lag):
    """So many seconds after the bell."""
    notes = [sound for sound in playing.sounds if sound.beat]
    bell = [note.name for note in notes].index("tick-target")
    return playing.give(Press(bell * notes[0].beat + lag))


def aimed(playing):
    """At the next slide of Mia's, with all else answered. Each game is followed by another."""
    while playing.question != "timed":
        playing.say("no" if playing.question == "end slide" else playing.options[0])
    return playing


def alone(**more):
    return gator(3, ("Mia", "computer"), aim="timing", **more)


@pytest.mark.parametrize(
    ("turn", "said", "plank"), [(0, "orange one", 1), (0, "blue two", 6), (1, "blue two", 6)]
)
def test_the_notes_rise_from_her_own_end_and_a_stop_at_the_bell_flips_her_plank(turn, said, plank):
    playing = resumed(gator(), *[{"flip": []}] * turn, aim="timing").say(said)
    notes = [sound for sound in playing.sounds if sound.beat]
    pitches = [note.pitch for note in notes if note.name == "tick"]
    assert pitches == sorted(set(pitches)) and playing.waiting.any_sound and not playing.moves
    assert [note.pan for note in notes] == sorted((note.pan for note in notes), reverse=bool(turn))
    assert stop(playing, 0.3).moves[0] == {"flip": [plank]}


def in_her_second_game(**more):
    return resumed(gator(players=("Mia", "computer")), *[{"flip": []}] * 2, taught=NO_SLIDE, **more)


def test_it_is_offered_once_and_stays_on_only_if_she_hits_the_bell():
    playing = in_her_second_game()
    assert playing.question == "try slide" and playing.events("ask")[-1]["kind"] == "other"
    assert stop(playing.say("yes", "three"), 0.3).roster.find("Mia").settings["aim"] == "timing"
    playing = in_her_second_game().say("yes", "three").give(Silence()).give(Silence()).give(Silence())
    assert playing.moves and playing.roster.settings[AIM] == "words"
    assert Playing(saved=playing.saved, known=playing.roster.known, chat=False).say("yes").question == "aim"


def test_a_child_who_has_turned_it_off_is_not_offered_it():
    assert (
        in_her_second_game(known=[Profile("Mia", settings={"aim": "words"}, taught=NO_SLIDE)]).question
        == "aim"
    )


def test_a_stop_right_on_the_bell_is_a_hit_however_slow_she_usually_is():
    assert "slide.hit" in stop(aimed(alone(taught=SLID, reaction=1.5)), 0.1).lines


def test_an_aim_skips_the_offer_and_a_patient_child_gets_none():
    assert in_her_second_game().say("a big jump").moves
    assert in_her_second_game(patient=True).question == "aim"


@pytest.mark.parametrize("lag", [0.1, 0.9, 1.6])
def test_her_delay_is_measured_made_up_for_and_kept(lag):
    playing = aimed(alone())
    while playing.question == "timed":
        stop(playing, lag)
    assert "slide.hit" in playing.lines
    for _ in range(5):
        assert "slide.hit" in stop(aimed(playing), lag).lines
    assert playing.roster.find("Mia").settings[REACTION.name] == pytest.approx(lag, abs=0.1)


def test_the_pace_quickens_with_hits_and_slows_with_misses():
    playing, paces = alone(taught=SLID), []
    for lag in (0.3, 0.3, 0.3, -5, -5):
        paces.append(stop(aimed(playing), lag).roster.settings[TICK])
    assert paces == [0.8, 0.8, 0.6, 0.8, 1.0]


def test_a_miss_is_the_roll_that_her_words_alone_would_have_got():
    for seed in range(12):
        by_name = gator(1, ("Mia", "computer"), seed=seed).say("three").moves
        for lag in (-2, -0.5, 1.1, None):
            playing = gator(1, ("Mia", "computer"), seed=seed, aim="timing", taught=SLID).say("three")
            assert (playing.give(Silence()) if lag is None else stop(playing, lag)).moves == by_name


def test_once_she_has_hit_twice_running_a_near_miss_counts_and_a_far_one_does_not():
    def third(lag):
        playing = alone(taught=SLID)
        for now in (0.3, 0.3):
            stop(aimed(playing), now)
        while playing.question != "aim":
            playing.say(playing.options[0])
        playing.say("blue two")
        return stop(playing.say(*["yes"] * (playing.question == "risk")), lag)

    assert third(1.1).moves[0] == {"flip": [7]} and third(-0.5).moves[0] == {"flip": [5]}
    assert "slide.rolled" in third(-2).lines


def test_after_three_misses_she_is_asked_whether_to_play_without_it():
    playing, rng = alone(taught=SLID), Random(1)
    for _ in range(3):
        aimed(playing).give(Silence())
    while playing.question == "split":
        playing.say(rng.choice(playing.options))
    assert playing.question == "end slide"
    assert playing.say("yes").roster.settings[AIM] == "words" and playing.question == "aim"


def test_a_child_who_keeps_the_slide_and_cannot_time_it_is_asked_once_and_gets_one_try_a_roll():
    playing, asked = alone(), []
    while not playing.match.winner:
        asked.append(playing.question)
        if playing.question == "timed":
            playing.give(Silence())
        else:
            playing.say("no" if playing.question == "end slide" else playing.options[0])
    assert asked.count("end slide") == 1 and asked.count("timed") == asked.count("aim") + 2


def test_a_pause_cuts_the_slide_short_and_loses_no_roll():
    playing = alone().say("three").give(Picked("pause"))
    assert playing.waiting.resting and not playing.events("move")
    assert stop(playing.say("let's play", "three"), 0.3).moves


def test_going_back_buys_no_fresh_roll():
    playing = stop(alone().say("three"), 0.3)
    timed = playing.moves[0]
    assert timed in playing.say("go back").moves and "rolled already" in playing.lines
    playing = alone(taught=SLID).say("three").give(Silence())
    wobbled = playing.moves[0]
    assert playing.say("go back", "three").moves[0] == wobbled
