"""One switch, or any sound."""

import random

import pytest

from lab.playing import GATOR, MERMAID, Playing, gator, mermaids
from voicegame.controls.switch import Debouncer
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Event
from voicegame.dialogue.types.inputs import Press, Silence


def read_out(playing):
    return next(cue.text for cue in reversed(playing.last) if isinstance(cue, Say)).lower()


def press_on(playing, *labels):
    for label in labels:
        for _ in range(60):
            if label in read_out(playing):
                break
            playing.give(Silence())
        assert label in read_out(playing)
        playing.give(Press())
    return playing


@pytest.mark.parametrize("way", ["switch", "sound"])
@pytest.mark.parametrize(("title", "game"), [("mermaid island", MERMAID), ("greedy gator", GATOR)])
def test_a_whole_game_from_the_greeting_by_presses_alone(way, title, game):
    playing, rng = Playing(input=way), random.Random(1)
    press_on(playing, "hello", "an animal name", "panda", "no?", title)
    while not playing.events("end"):
        for _ in range(rng.randrange(len(playing.options))):
            playing.give(Silence())
        assert playing.waiting.any_sound == (way == "sound")
        playing.give(Press())
    assert playing.events("start")[0]["game"] == game
    assert not any(" say " in f" {cue.text.lower()}" for cue in playing.cues if isinstance(cue, Say))
    assert press_on(playing, "no?").waiting is None


def test_ask_marks_the_start_of_each_scan():
    playing = gator(input="switch")
    assert isinstance(playing.last[-2], Event) and playing.last[-2].name == "ask"
    assert [read_out(playing), *(read_out(playing.give(Silence())) for _ in range(3))] == [
        *("a big jump?", "a little jump?", "something else?", "a big jump?")
    ]
    assert len(playing.events("ask")) == 2


def test_the_switch_reaches_commands_questions_moves_and_settings():
    playing = press_on(gator(input="switch"), "something else", "other moves", "blue two")
    assert playing.moves[0]["flip"]
    assert press_on(playing, "something else", "go back", "yes").events("undo")
    assert press_on(playing, "something else", "questions", "how do i win").lines[0] == "rule.win"
    assert press_on(playing, "something else", "settings", "more time").waiting.seconds == 3.0
    assert press_on(playing, "something else", "stop", "yes").waiting is None


def test_no_press_rests_and_a_press_wakes():
    playing = mermaids(input="switch")
    for _ in range(6):
        playing.give(Silence())
    assert playing.waiting.resting and "Press" in playing.text
    assert playing.give(Press()).question == "spin" and not playing.events("move")


def test_enter_beside_the_voice_spins_or_starts_a_scan():
    assert "spin" in mermaids().give(Press()).moves[0]
    playing = gator().give(Press())
    assert read_out(playing) == "a big jump?" and playing.give(Press()).moves


def test_a_bounce_counts_once():
    switch = Debouncer()
    assert [switch.is_new(at) for at in (10.0, 10.05, 10.3, 10.49, 10.65)] == [
        True,
        False,
        False,
        False,
        True,
    ]


def test_a_sound_that_was_noticed_late_picks_the_option_before():
    playing = press_on(Playing(input="sound"), "hello", "animal", "panda", "no?").give(Silence())
    assert playing.text == "Greedy Gator?"
    assert playing.give(Press(after=-0.1)).events("heard")[-1]["text"] == "Mermaid Island"
