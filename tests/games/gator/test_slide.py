"""The slide, in which she stops the gator at the bell."""

from random import Random

import pytest

from lab.playing import GATOR, SETTINGS, Playing, every_lesson, gator, resumed
from lab.session import Session
from voicegame.audio.onset import Onset
from voicegame.controls.keys import Entered
from voicegame.dialogue.types.inputs import (
    Adjust,
    AskAgain,
    Fault,
    Heard,
    Picked,
    Press,
    Silence,
    Suspended,
    Typed,
)
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.profile import Profile
from voicegame.games.gator.settings import AIM, REACTION, TICK
from voicegame.language.choices import Judgement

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


@pytest.mark.parametrize("given", [Typed("no more slide"), Adjust(AIM, "words")], ids=["typed", "page"])
def test_turning_it_off_ends_a_trial_at_once(given):
    by_name = in_her_second_game().say("no", "three").moves
    playing = in_her_second_game().say("yes", "three").give(given)
    assert "set.aim.words" in playing.lines and playing.moves == by_name
    assert in_her_second_game().say("yes").give(given).say("three").moves == by_name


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


@pytest.mark.parametrize("given", [Picked("pause"), Typed("pause"), Suspended()], ids=str)
@pytest.mark.parametrize("is_trial", [False, True])
def test_a_pause_cuts_the_slide_short_and_it_starts_again_with_her_aim(given, is_trial):
    playing = (in_her_second_game().say("yes") if is_trial else alone()).say("blue two").give(given)
    assert playing.waiting.resting and not playing.moves
    assert playing.say("let's play").question == "timed" and not playing.moves
    assert stop(playing, 0.3).moves[0] == {"flip": [6]}


@pytest.mark.parametrize(
    "given",
    [
        *(Picked("again"), Picked("lets play"), Typed("where are we"), Typed("louder"), Fault("mic-back")),
        *(
            Adjust(SETTINGS["speed"], "1.2"),
            Adjust(SETTINGS["chat"], "off"),
            Adjust(SETTINGS["narrator"], "parent"),
        ),
        *(AskAgain(), AskAgain(in_full=True)),
    ],
    ids=repr,
)
def test_after_a_command_or_a_change_of_setting_the_slide_starts_again_with_her_aim(given):
    playing = alone().say("blue two").give(given)
    assert playing.question == "timed" and not playing.events("move")
    assert stop(playing, 0.3).moves[0] == {"flip": [6]}


@pytest.mark.parametrize("given", [Picked("hint"), Typed("help"), Typed("zxqv")], ids=str)
def test_after_advice_or_a_miss_she_may_aim_anew(given):
    playing = alone().say("blue two").give(given)
    assert playing.question == "aim" and playing.give(Silence()).question == "aim"
    assert stop(playing.say("orange one"), 0.3).moves[0] == {"flip": [1]}


def test_with_the_slide_turned_off_meanwhile_the_gator_rolls_at_her_aim():
    by_name = gator(3, ("Mia", "computer")).say("blue two").moves
    assert alone().say("blue two").give(Adjust(AIM, "words")).moves == by_name


@pytest.mark.parametrize("before", [[], ["pause"]])
def test_going_back_in_the_slide_takes_back_only_her_aim(before):
    playing = aimed(stop(aimed(alone(taught=SLID, chat=False)), 0.3))
    moves = playing.saved.moves
    assert playing.say(*before).give(Picked("go back")).question == "aim" and playing.saved.moves == moves


def sliding(taught=None, **more):
    """A session whose first slide is for "blue two", and the time of its bell."""

    def session():
        options = PlayOptions(GATOR, ("Mia", "computer"))
        played = Session(options, taught=taught or every_lesson(), aim="timing", **more)
        return played.arrives(30, Entered("blue two", 30, piped=False))

    shown = session().run(60).devices.shown
    return session(), next(time for time, cue in shown if getattr(cue, "name", "") == "tick-target")


def saying(played, at, text, **evidence):
    return played.arrives(at, Onset(at)).speaks(at, text, **evidence)


@pytest.mark.parametrize("lag", [-1.5, 0.5], ids=["miss", "hit"])
@pytest.mark.parametrize("taught", [None, every_lesson() - SLID], ids=["known", "practice"])
def test_a_spoken_pause_is_no_stop_and_leaves_nothing_behind(taught, lag):
    played, bell = sliding(taught)
    before = played.dialogue.roster.find("Mia")
    saying(played, bell + lag, "pause").run(bell + 20)
    match, after = played.dialogue.driver.match, played.dialogue.roster.find("Mia")
    assert played.fields("rest") == [{"reason": "pause"}] and not (match.moves or match.kept)
    assert (after.settings, after.taught) == (before.settings, before.taught)


@pytest.mark.parametrize("command", ["pause", "where are we", "louder"])
@pytest.mark.parametrize("taught", [None, every_lesson() - SLID], ids=["known", "practice"])
def test_after_a_spoken_command_he_slides_again_with_her_aim(taught, command):
    def session():
        played, bell = sliding(taught)
        saying(played, bell - 1.5, command)
        return played.speaks(bell + 10, "let's play") if command == "pause" else played

    shown = session().run(70).devices.shown
    bell = next(time for time, cue in shown if getattr(cue, "name", "") == "tick-target")
    played = saying(session(), bell + 0.3, "now").run(bell + 3)
    match = played.dialogue.driver.match
    assert command in [heard["text"] for heard in played.fields("heard")]
    assert match.moves[0].action == {"flip": [6]} and match.kept == {"0": [6]}


@pytest.mark.parametrize(
    ("text", "after", "evidence"),
    [("stop", 0, {}), ("pause", 0.8, {}), ("pause", 0, {"seconds": 2.5, "is_hesitant": True})],
)
def test_a_shout_of_stop_and_a_pause_that_follows_the_stop_buy_no_second_try(text, after, evidence):
    played, bell = sliding()
    played.arrives(bell - 1.5, Onset(bell - 1.5)).speaks(bell - 1.5 + after, text, **evidence).run(bell + 9)
    assert played.dialogue.driver.match.moves and not played.fields("undo")
    assert bool(played.fields("rest")) == (text == "pause")


def test_the_next_practice_try_waits_for_a_slow_verdict_on_her_word():
    played, bell = sliding(every_lesson() - SLID)
    at = bell - 1.5
    played.clock.at(at, lambda: setattr(played.devices, "busy", True))
    played.clock.at(at, lambda: setattr(played.devices, "seconds_of", lambda text: 0.2))
    assert saying(played, at, "pause", seconds=1.1).run(at + 9).fields("rest") == [{"reason": "pause"}]


def test_a_practice_try_that_was_stopped_by_a_word_is_followed_by_one_that_a_sound_stops():
    played, bell = sliding(every_lesson() - SLID)
    saying(played, bell - 1.5, "now").run(bell + 4)
    assert played.lines[-2:] == ["slide.early", "slide.again"] and played.devices.request.any_sound


def test_a_pause_in_place_of_a_stop_keeps_her_run_and_the_count_of_her_choice():
    def third(*, pauses):
        playing = alone(taught=SLID, chat=False)
        aimed(stop(aimed(stop(aimed(playing), 0.3)), 0.3))
        if pauses:
            stop(playing, -3).give(Heard(Judgement("accept", "pause", "pause"), was_press=True))
            playing.say("let's play")
        return stop(playing, 0.3).saved, playing.roster.find("Mia").settings

    (saved, settings), (usual, usual_settings) = third(pauses=True), third(pauses=False)
    assert (saved.moves, saved.kept, settings) == (usual.moves, usual.kept, usual_settings)


def test_going_back_buys_no_fresh_roll():
    playing = stop(alone().say("three"), 0.3)
    timed = playing.moves[0]
    assert timed in playing.say("go back").moves and "rolled already" in playing.lines
    playing = alone(taught=SLID).say("three").give(Silence())
    wobbled = playing.moves[0]
    assert playing.say("go back", "three").moves[0] == wobbled
