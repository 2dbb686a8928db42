"""Whether speech counts, from the evidence alone."""

import math
from dataclasses import replace

import pytest

from lab.clips import question
from tests.support.speakers import known, voice
from voicegame.asr.learned import Learned
from voicegame.asr.result import Candidate, Recognition, RecognitionRequest, Utterance
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.session.hearing.recorded import first_answer
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.turn_policy import decide

REQUEST = RecognitionRequest(question("one", "two", "stop"))
TURN = Situation(REQUEST, commands=frozenset({"stop"}))


def said(choice, verdict="accept", *, at=10.0, seconds=0.5, certain=False, **evidence):
    return Utterance(
        Recognition(verdict, choice, choice or "", certain=certain), REQUEST, at, at + seconds, **evidence
    )


@pytest.mark.parametrize(
    ("utterance", "turn", "verdict"),
    [
        (said("two"), {}, "accept"),
        (said("two"), {"request": RecognitionRequest(question("yes"))}, None),
        (said("two", clear=False), {}, None),
        (said("two", clear=False, certain=True), {}, "accept"),
        (said("two", "confirm", clear=False, certain=True), {}, None),
        (said("two"), {"announced_at": 10.1}, None),
        (said("two"), {"announced_at": math.inf}, None),
        (said("stop"), {"announced_at": math.inf}, "accept"),
        (said("stop"), {"pressed_at": 10.1}, None),
        (said("stop"), {"pressed_at": 8.5}, "accept"),
        (said("pause", "confirm"), {"pressed_at": 10.1}, None),
        (said("stop"), {"pressed_at": 10.1, "urgent": {"stop"}}, "accept"),
        (said("two"), {"asked": False}, "accept"),
        (said("two", "confirm"), {"asked": False}, None),
        (said("two"), {"asked": False, "previous": said("two", at=9)}, None),
        (said("two"), {"asked": False, "previous": said("two", at=7)}, "accept"),
        (said("two"), {"asked": False, "previous": said("one", at=9)}, "accept"),
        (said("two"), {"missed": said(None, "reject", at=8.5)}, "confirm"),
        (said("two"), {"missed": said(None, "reject", at=8.5), "checking": {"two"}}, "confirm"),
        (said("two"), {"missed": said(None, "reject", at=8.5), "asked": False}, None),
        (said("two"), {"missed": said(None, "reject", at=8.5), "urgent": {"two"}}, "accept"),
        (said("two"), {"missed": said(None, "reject", at=7)}, "accept"),
        (said("two"), {"missed": said(None, "reject", at=6, seconds=3)}, "accept"),
        (said("two", after_fragment=True), {}, "confirm"),
        (said("two", after_fragment=True), {"urgent": {"two"}}, "accept"),
        (said("two", "confirm"), {}, "confirm"),
        (said("two", "confirm"), {"checking": {"two"}}, "accept"),
        (said("one", "confirm"), {"checking": {"two"}}, "confirm"),
        (said("two", "confirm"), {"checking": {"two"}, "asked": False}, None),
    ],
)
def test_what_counts(utterance, turn, verdict):
    heard = decide(utterance, replace(TURN, **turn))
    assert (heard and heard.judgement.verdict) == verdict


@pytest.mark.parametrize(
    ("overlap", "chance", "turn", "verdict"),
    [
        (-3, 0.8, {}, "accept"),
        (1, 0.8, {}, "confirm"),
        (1, 1.0, {}, "accept"),
        (6, 1.0, {}, "confirm"),
        (6, 0.8, {"urgent": {"two"}}, "accept"),
        (1, 0.8, {"checking": {"two"}}, "accept"),
        (6, 0.8, {"checking": {"two"}}, "confirm"),
        (6, 0.8, {"request": RecognitionRequest(question("two"))}, "accept"),
    ],
)
def test_two_voices_at_once_get_a_check(overlap, chance, turn, verdict):
    situation = replace(TURN, **turn)
    found = Recognition("reject").with_candidates([Candidate(Judgement("accept", "two", "two"), chance)])
    utterance = Utterance(found, situation.request, 10, 10.5, overlap=overlap)
    assert decide(utterance, situation).judgement.verdict == verdict


@pytest.mark.parametrize(("overlap", "verdict"), [(1.0, "accept"), (3.0, "confirm")])
def test_a_grown_ups_rough_voice_is_not_taken_for_two(overlap, verdict):
    found = Recognition("reject", child_odds=-5).with_candidates(
        [Candidate(Judgement("accept", "two", "two"), 0.8)]
    )
    assert decide(Utterance(found, REQUEST, 10, 10.5, overlap=overlap), TURN).judgement.verdict == verdict


def test_a_grown_ups_reading_is_no_answer():
    assert decide(said("two"), TURN, is_reading=True) is None


def test_short_rejected_speech_may_have_been_an_answer_and_long_is_chatter():
    assert decide(said(None, "reject", seconds=0.5), TURN).short
    assert not decide(said(None, "reject", seconds=3), TURN).short


def test_the_end_of_a_sentence_of_chatter_draws_no_reply():
    turn = replace(TURN, missed=said(None, "reject", at=7.5, seconds=2))
    assert not decide(said(None, "reject"), turn).short
    assert decide(said("two", "confirm"), turn).judgement == REJECTED
    assert decide(said("two", "confirm", at=12), turn).judgement.verdict == "confirm"


def test_a_recording_gives_the_first_answer_that_the_game_would_take():
    unsure, chatter = said("two", "confirm"), said(None, "reject", seconds=3)
    assert first_answer([chatter, said("one"), said("two")]) == Judgement("accept", "one", "one")
    assert first_answer([said(None, "reject", at=8.5), said("one")]) == Judgement("confirm", "one", "one")
    assert first_answer([unsure, chatter]).verdict == "confirm"
    assert first_answer([unsure, chatter, unsure]) == Judgement("accept", "two", "two")
    assert first_answer([unsure, said("one", "confirm")]) == Judgement("confirm", "one", "one")
    assert first_answer([said("two", clear=False)]) == REJECTED


CHILD, GROWN_UP = 2.0, -2.0
NARRATED = replace(
    TURN,
    request=replace(REQUEST, follows_reader=True),
    moving=frozenset({"one", "two"}),
    players={"Mia": known("Mia")},
    reader=known("Mummy").voice,
)


def while_narrating(person, odds, transcript, turn=NARRATED, is_reading=False):
    word = transcript.split()[-1]
    found = Recognition("accept", word, word, child_odds=odds)
    utterance = Utterance(found, turn.request, 10, 10.5, transcript=transcript, voice=voice(person))
    heard = decide(utterance, turn, is_reading=is_reading)
    return heard and heard.judgement.verdict


@pytest.mark.parametrize(
    ("person", "odds", "transcript", "is_reading", "verdict"),
    [
        ("Mia", CHILD, "two", True, "accept"),
        ("Mia", GROWN_UP, "oh look, two", False, "accept"),
        ("Mummy", GROWN_UP, "two", False, None),
        ("Mummy", CHILD, "two", False, None),
        ("Mummy", GROWN_UP, "oh look, two", False, None),
        ("Mummy", GROWN_UP, "stop", False, "accept"),
        ("Mummy", GROWN_UP, "she will never stop", False, None),
        ("visitor", CHILD, "two", True, "confirm"),
        ("visitor", GROWN_UP, "two", True, None),
        ("visitor", CHILD, "two", False, "confirm"),
        ("television", -5.0, "two", False, None),
        ("visitor", GROWN_UP, "two", False, "confirm"),
        ("visitor", GROWN_UP, "oh look, two", False, None),
    ],
)
def test_while_a_parent_narrates_only_a_child_moves_at_once(person, odds, transcript, is_reading, verdict):
    assert while_narrating(person, odds, transcript, is_reading=is_reading) == verdict


def test_while_a_parent_narrates_a_new_child_needs_no_check():
    assert while_narrating("Mia", CHILD, "two", replace(NARRATED, players={"Mia": Learned()})) == "accept"


@pytest.mark.parametrize(("person", "verdict"), [("visitor", "accept"), ("Mummy", None)])
def test_an_older_player_gets_through_at_the_check_and_the_reader_does_not(person, verdict):
    check = replace(NARRATED, doubted=said("two"), checking=frozenset({"two"}))
    assert while_narrating(person, GROWN_UP, "two", check) == verdict


@pytest.mark.parametrize(("prominence", "counts"), [(3.0, False), (6.0, True)])
def test_over_talk_she_must_stand_far_out_to_interrupt(prominence, counts):
    hers, turn = (
        said("two", voice=voice("Mia"), prominence=prominence),
        replace(TURN, players=NARRATED.players),
    )
    assert decide(hers, turn) and bool(decide(hers, replace(turn, asked=False))) == counts


@pytest.mark.parametrize(
    ("text", "prominence", "used", "checking", "verdict"),
    [
        ("spin", 3.8, "", "", "accept"),
        ("do it", 3.8, "", "", "confirm"),
        ("do it", 3.8, "do it", "", "accept"),
        ("do it", 3.8, "", "spin", "accept"),
        ("do it", 5.5, "", "", "accept"),
    ],
)
def test_over_talk_a_voice_that_is_barely_like_hers_moves_only_with_a_likely_wording(
    text, prominence, used, checking, verdict
):
    request = RecognitionRequest((Choice("spin", ("spin", "do it")),))
    mia = Learned(known("Mia").voice.taught(used, voice("Mia", 1)))
    barely = tuple(hers // 4 + other for hers, other in zip(voice("Mia"), voice("television"), strict=True))
    assert 0.12 < mia.voice.similarity(barely) < 0.2
    heard = Utterance(
        Judgement("accept", "spin", text), request, 10, 10.5, voice=barely, prominence=prominence
    )
    situation = Situation(request, checking=frozenset([checking]), players={"Mia": mia})
    assert decide(heard, situation).judgement.verdict == verdict


@pytest.mark.parametrize(("certain", "verdict"), [(True, "accept"), (False, "confirm")])
def test_over_talk_a_voice_that_is_barely_like_hers_moves_only_with_certain_words(certain, verdict):
    barely = tuple(hers // 4 + other for hers, other in zip(voice("Mia"), voice("television"), strict=True))
    heard = said("two", certain=certain, voice=barely, prominence=6.5)
    assert decide(heard, replace(TURN, players={"Mia": known("Mia")})).judgement.verdict == verdict
