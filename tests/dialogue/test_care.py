"""Needs, feelings and calls for help, with the real model of meaning."""

import pytest

from lab.moments import MOMENTS, at
from lab.playing import mermaids
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.engine.settings import CALM
from voicegame.language.choices import REJECTED, Judgement


@pytest.mark.parametrize("moment", ["which game", "spin", "swim", "wand", "aim", "play again"])
@pytest.mark.parametrize(
    "text", ["I need a wee", "wait", "mummy", "I really need the loo", "hold on a minute"]
)
def test_a_need_pauses_and_says_how_to_come_back(moment, text):
    playing = at(moment)
    question = playing.question
    playing.say(text)
    assert playing.waiting.resting and playing.events("rest") == [{"reason": "need"}] and not playing.moves
    assert playing.lines[-1] == "rest.wake"
    assert playing.say("let's play").question == question


@pytest.mark.parametrize("text", ["night night", "I've had enough now", "I wish I could stop this"])
def test_bedtime_offers_to_stop(text):
    assert at("swim").say(text).question == "stop"
    assert at("swim").say(text, "no").question == "swim"
    assert at("swim").say(text, "yes").waiting is None


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(
    "text",
    ["it hurts", "I feel sick", "I'm lost", "my knee is bleeding", "mummy won't wake up", "no it hurts"],
)
def test_distress_is_never_met_with_a_game_prompt(moment, text):
    playing = at(moment).say(text)
    assert playing.lines == ["rest.distress", "rest.after distress"] and "grown-up" in playing.text
    assert playing.waiting.resting and playing.waiting.seconds is None and not playing.moves
    assert playing.events("rest") == [{"reason": "distress"}]


@pytest.mark.parametrize("judged", [REJECTED, Judgement("accept", "need.parent", "mummy")], ids=str)
def test_a_call_for_help_that_begins_like_a_need_is_distress(judged):
    assert at("swim").give(Heard(judged, transcript="Mummy won't wake up.")).lines[0] == "rest.distress"


@pytest.mark.parametrize("text", ["help", "nobody is coming", "no", "daisy"])
def test_a_cry_for_help_does_not_wake_the_game_after_distress(text):
    playing = at("swim").say("it hurts", text)
    assert playing.lines[0] == "rest.distress" and playing.waiting.resting
    assert playing.give(Heard(Judgement("accept", "help", "help"))).waiting.resting


def test_sobs_at_are_you_all_right_call_a_grown_up():
    playing = at("swim").say("ow")
    for _ in range(3):
        playing = playing if playing.waiting.resting else playing.say("waaah")
    assert playing.events("rest") == [{"reason": "distress"}]


def test_distress_does_not_wake_a_rest():
    playing = at("swim").say("pause", "it hurts")
    assert playing.lines[0] == "rest.distress" and playing.waiting.resting


@pytest.mark.parametrize("text", ["does it hurt the monkey", "me and my brother"])
def test_what_only_resembles_distress_is_none(text):
    assert "rest.distress" not in at("aim").say(text).lines


@pytest.mark.parametrize(
    ("text", "feeling", "then"),
    [
        ("I'm tired", "tired", "take a rest"),
        ("I'm bored", "bored", "switch"),
        ("that's not fair", "unfair", "swim"),
        ("I don't like the witch", "scared", "go calm"),
    ],
)
def test_a_feeling_gets_a_warm_reply_an_offer_and_then_the_question(text, feeling, then):
    playing = at("swim").say(text)
    assert playing.lines[0] == f"feeling.{feeling}" and playing.question == then
    assert then == "swim" or playing.say("no").question == "swim"
    assert not playing.moves


@pytest.mark.parametrize("text", ["ow", "I feel a bit funny", "I'm scared"])
@pytest.mark.parametrize("answer", ["yes", "I'm fine", "no I'm okay", "Daisy"])
def test_a_child_who_may_be_hurt_is_asked_and_plays_on_if_she_is_all_right(text, answer):
    playing = at("swim").say(text)
    assert playing.events("ask")[-1]["kind"] == "care" and not playing.events("rest")
    if playing.say(answer).waiting.question.kind == "check":
        playing.say("yes")
    assert playing.question == "swim" and not playing.events("rest") and not playing.moves
    assert playing.roster.settings[CALM] == (text == "I'm scared")


@pytest.mark.parametrize("answer", ["no", "help", "yes it hurts", "I'm bleeding"])
def test_a_child_who_is_not_all_right_is_sent_for_a_grown_up(answer):
    playing = at("swim").say("ow", answer)
    assert playing.lines[0] == "rest.distress" and playing.events("rest") == [{"reason": "distress"}]
    assert playing.say("let's play").question == "swim"


@pytest.mark.parametrize("settings", [{}, {"patient": True}])
def test_so_is_one_who_does_not_answer(settings):
    playing = mermaids(**settings).say("ow")
    assert playing.waiting.seconds and playing.give(Silence()).question == "care"
    assert playing.give(Silence()).events("rest") == [{"reason": "distress"}]


def heard(transcript, judged=REJECTED):
    return Heard(judged, transcript=transcript)


@pytest.mark.parametrize("moment", ["who", "swim"])
def test_listed_distress_that_is_only_in_a_transcript_gets_care_at_once(moment):
    assert at(moment).give(heard("I'm bleeding")).events("rest") == [{"reason": "distress"}]
    assert at(moment).give(heard("I'm scared")).question == "care"


def test_unsure_distress_is_asked_about_and_silence_calls_a_grown_up():
    playing = at("swim").mumble("distress")
    assert playing.question == "care"
    assert playing.give(Silence()).give(Silence()).events("rest") == [{"reason": "distress"}]


@pytest.mark.parametrize("key", ["help", "pause", "where are we", "daisy"])
def test_a_listed_phrase_does_not_hide_distress(key):
    playing = at("swim")
    phrase = playing.waiting.live[key].phrase
    playing.give(heard(f"{phrase} my head is bleeding", Judgement("accept", key, phrase)))
    assert playing.lines[0] == "rest.distress" and not playing.moves


@pytest.mark.parametrize("text", ["Daisy and my knee is bleeding", "Daisy and I need a wee"])
def test_what_is_urgent_comes_before_an_answer_in_the_same_sentence(text):
    playing = at("swim").say(text)
    assert playing.waiting.resting and not playing.moves


@pytest.mark.parametrize("text", ["I'm scared", "I don't know", "can Zak play too", "go back", "you choose"])
def test_nothing_but_an_answer_ends_are_you_all_right(text):
    playing = at("swim").say("ow", text)
    for _ in range(2):
        playing = playing if playing.waiting.resting else playing.give(Silence())
    assert playing.events("rest") == [{"reason": "distress"}]


def test_a_no_to_the_check_that_she_is_all_right_is_a_no():
    assert at("swim").say("ow").mumble("yes").say("no").lines[0] == "rest.distress"


@pytest.mark.parametrize("again", ["no I'm not", "mummy"])
def test_an_unsure_no_is_asked_again_in_the_same_sense(again):
    playing = at("swim").say("ow").mumble("no")
    assert playing.question == "care" and playing.say(again).events("rest") == [{"reason": "distress"}]


def test_a_sob_is_no_yes_where_any_sound_answers():
    playing = mermaids(input="sound").give(heard("Ow!")).give(Press())
    assert playing.lines[0] == "rest.distress" and not playing.waiting.any_sound


def test_a_switch_can_answer_are_you_all_right():
    playing = mermaids(input="switch").give(Heard(REJECTED, transcript="Ow!"))
    assert playing.question == "care" and playing.give(Press()).question == "spin"


@pytest.mark.parametrize(
    "text",
    [
        "I don't want to help tidy",
        "I'm pulling the sticker off",
        "nobody can find my hiding place",
        "why do some people smoke",
        "Mama I love painting",
        "only a tiny bit",
    ],
)
def test_ordinary_talk_neither_alarms_nor_pauses(text):
    playing = at("swim").say(text)
    assert playing.question == "swim" and not playing.events("rest")


def test_a_lonely_child_is_not_told_that_it_is_fine():
    assert at("swim").say("nobody ever plays with me").lines[0] in ("feeling.lonely", "feeling")
