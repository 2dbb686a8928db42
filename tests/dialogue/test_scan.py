"""One switch, or any sound."""

import random

import pytest

from lab.playing import GATOR, MERMAID, Playing, gator, mermaids
from voicegame.dialogue.asking.menus import main_menu
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Event
from voicegame.dialogue.types.inputs import Press, Silence
from voicegame.engine.lists import MENU_ITEMS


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
    playing = press_on(
        gator(input="switch"), "something else", "help me play", "other moves", "more", "blue two"
    )
    assert playing.moves[0]["flip"]
    assert press_on(playing, "something else", "help me play", "undo", "yes").events("undo")
    assert (
        press_on(playing, "something else", "questions", "the rules", "how do i win").lines[0] == "rule.win"
    )
    assert press_on(playing, "something else", "settings", "my switch", "more time").waiting.seconds == 3.0
    assert press_on(playing, "something else", "stop or change", "stop", "yes").waiting is None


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


def test_a_sound_that_was_noticed_late_picks_the_option_before():
    playing = press_on(Playing(input="sound"), "hello", "animal", "panda", "no?").give(Silence())
    assert playing.text == "Greedy Gator?"
    assert playing.give(Press(after=-0.1)).events("heard")[-1]["text"] == "Mermaid Island"


def menu_of(playing):
    return main_menu(playing.dialogue._scopes.current.listener.grammar(playing.waiting.question))


def every_menu(item):
    if item.items:
        yield item
        for inner in item.items:
            yield from every_menu(inner)


def heard_in_a_round(playing):
    labels = [read_out(playing)]
    while read_out(playing.give(Silence())) != labels[0]:
        labels.append(read_out(playing))
    return labels


@pytest.mark.parametrize("start", [Playing, mermaids, gator, lambda **more: gator(3, **more)])
def test_no_menu_has_over_five_items_and_every_filed_option_is_in_one(start):
    playing, rng = start(input="switch"), random.Random(1)
    for _ in range(12):
        menus = list(every_menu(menu_of(playing)))
        assert all(1 < len(menu.items) <= 5 for menu in menus)
        listed = [item.option.key for menu in menus for item in menu.items if not item.items]
        filed = {key for key, option in playing.waiting.live.items() if option.menu}
        assert len(listed) == len(set(listed))
        assert filed - {option.key for option in playing.waiting.question.options} <= set(listed)
        playing.say(rng.choice([say for say in playing.options if say != "no"]))


def test_a_menu_ends_with_back_is_repeated_and_then_gives_way_to_the_question():
    playing = press_on(mermaids(input="switch"), "something else", "i need something")
    assert heard_in_a_round(playing) == ["it hurts?", "toilet?", "get a grown-up?", "pause?", "back?"]
    assert read_out(press_on(playing, "back?")) == "i need something?"
    assert read_out(press_on(playing, "back?")) == "spin?"
    press_on(playing, "something else")
    assert [read_out(playing.give(Silence())) for _ in range(18)].count("back?") == 3
    assert read_out(playing) == "spin?" and not playing.events("move")


@pytest.mark.parametrize(
    ("item", "reason"), [("toilet", "need"), ("get a grown-up", "need"), ("it hurts", "distress")]
)
def test_she_can_say_what_she_needs_and_the_game_calls_for_her(item, reason):
    playing = press_on(mermaids(input="switch"), "something else", "i need something", item)
    assert playing.events("rest") == [{"reason": reason}] and "Grown-up, please come" in playing.text


def test_a_grown_up_chooses_the_items():
    playing = press_on(mermaids(input="switch", menu="toilet,undo,settings"), "something else")
    assert heard_in_a_round(playing) == ["toilet?", "undo?", "settings?", "back?"]
    assert heard_in_a_round(gator(input="switch", menu="none")) == ["a big jump?", "a little jump?"]


@pytest.mark.parametrize("name", sorted(MENU_ITEMS.keys() - {"wand"}))
def test_each_item_that_a_grown_up_can_choose_is_there(name):
    assert [item.option.key for item in menu_of(mermaids(input="switch", menu=name)).items] == [
        MENU_ITEMS[name]
    ]


@pytest.mark.parametrize(("patient", "rounds"), [(False, 1), (False, 5), (True, 3)])
def test_it_rests_after_her_rounds_and_never_nudges_a_patient_child(patient, rounds):
    playing = mermaids(input="switch", rounds=rounds, patient=patient)
    while not playing.waiting.resting:
        playing.give(Silence())
    keys = [cue.key for cue in playing.cues if isinstance(cue, Say)]
    assert keys.count("spin.ask") == rounds
    assert any(key.startswith("nudge") for key in keys) == (not patient and rounds > 1)


def test_the_first_option_waits_longer_and_the_last_has_its_grace():
    playing = gator(input="switch", first_wait=3.0, grace=1.0)
    assert [playing.waiting.seconds, *(playing.give(Silence()).waiting.seconds for _ in range(2))] == [
        5,
        2,
        3,
    ]


def test_her_choice_is_checked_if_a_grown_up_wants_that():
    playing = press_on(gator(input="switch", check_choice=True), "a little jump")
    assert playing.events("ask")[-1]["kind"] == "check" and "a little jump" in playing.text
    assert read_out(press_on(playing, "no?")) == "a big jump?" and not playing.events("move")
    assert press_on(playing, "a big jump", "yes?").moves
    assert mermaids(input="switch", check_choice=True).give(Press()).moves


@pytest.mark.parametrize("stepping", ["two", "self"])
def test_silence_alone_picks_nothing_where_she_steps(stepping):
    playing = gator(input="switch", stepping=stepping)
    for _ in range(3):
        playing.give(Silence())
    assert playing.waiting.resting and not playing.events("heard")


def test_with_two_switches_one_steps_round_and_the_other_picks():
    playing = gator(input="switch", stepping="two")
    assert [read_out(playing.give(Press(steps=True))) for _ in range(4)] == [
        *("a little jump?", "something else?", "a big jump?", "a little jump?")
    ]
    assert playing.give(Press()).events("heard")[0]["text"] == "a little jump"


@pytest.mark.parametrize("stepping", ["two", "self"])
def test_are_you_all_right_never_waits_for_ever(stepping):
    playing = mermaids(input="switch", stepping=stepping, patient=True)
    assert playing.waiting.seconds is None and playing.say("ouch").waiting.seconds == 16
