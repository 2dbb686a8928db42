"""The real networks and recogniser with a television on. These are samples: the benchmark has the figures."""

import json
from pathlib import Path

import numpy as np
import pytest

from lab.acoustics import in_quiet_room
from lab.clips import clips, question
from lab.corpus import recordings
from lab.language import RULES
from lab.television import at_level, programmes, spoken_over
from lab.voices import hum, spoken
from voicegame.asr.learned import Learned
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.voices.embedding import embed
from voicegame.asr.voices.spectrum import HOP, masked, mel_power
from voicegame.asr.voices.voiceprint import cosine
from voicegame.audio.samples import SPEECH_RATE
from voicegame.errors import UserError
from voicegame.session.hearing.recorded import judge_recording, learn_recording, outcome, utterances

pytestmark = pytest.mark.slow

DIGITS = question(*RULES.numbers[:10])
# Children of six and eight, on whom nothing was trained.
MIA, LEO = "c0003", "c1092"


def words_of(child):
    assert clips("child-word")
    return [clip for clip in recordings("child-word", "test") if clip.speaker == child]


@pytest.fixture(scope="module")
def recogniser(models):
    return open_recogniser("whisper", RULES)


@pytest.fixture(scope="module")
def players(recogniser):
    known = dict.fromkeys((MIA, LEO), Learned())
    for child in known:
        for clip in words_of(child)[:6]:
            known[child] = learn_recording(recogniser, known[child], clip.said, clip.samples())
    return known


def test_a_television_moves_nothing_and_seldom_reaches_the_recogniser(recogniser, players):
    judged = 0
    for _, sound in programmes(4, 20, np.random.default_rng(1)):
        for known in ({}, players):
            heard = utterances(recogniser, sound, question(), players=known)
            assert outcome(heard, known).judgement.verdict != "accept"
            judged += len(heard)
    assert judged <= 8


@pytest.mark.parametrize("start", [0, 1.5, 5])
def test_her_word_is_found_anywhere_in_a_televisions_talk(recogniser, players, start):
    answers, words = [], words_of(LEO)[6:14]
    for clip, (_, sound) in zip(words, programmes(8, 6.5, np.random.default_rng(2)), strict=True):
        scene = spoken_over(sound, at_level(clip.samples()), round(start * SPEECH_RATE))
        answers.append((outcome(utterances(recogniser, scene, DIGITS, players=players), players), clip.said))
    assert sum((heard.judgement.choice, heard.said_by) == (said, LEO) for heard, said in answers) >= 5
    assert all(
        heard.judgement.choice == said for heard, said in answers if heard.judgement.verdict == "accept"
    )


def test_two_children_are_told_apart_whatever_the_verdict(recogniser, players):
    named = [
        outcome(utterances(recogniser, clip.samples(), ()), players).said_by == child
        for child in players
        for clip in words_of(child)[6:]
    ]
    assert np.mean(named) >= 0.85


def test_a_visitor_is_heard_in_a_quiet_room_and_soon_after_the_television_is_turned_off(recogniser, players):
    rng = np.random.default_rng(3)
    ((_, television),) = programmes(1, 8, rng)
    for clip in clips("adult-word", "stop")[:4]:
        alone = in_quiet_room(at_level(clip.samples(), 0), rng)
        later = np.concatenate(
            [television, in_quiet_room(np.zeros(20 * SPEECH_RATE, np.float32), rng), alone]
        )
        for sound in (alone, later):
            found = judge_recording(recogniser, sound, question(), players=players)
            assert (found.verdict, found.choice) == ("accept", "stop")


def test_a_sound_that_is_no_voice_can_be_learned_and_silence_cannot(recogniser):
    rng, learned = np.random.default_rng(4), Learned()
    for _ in range(3):
        learned = learn_recording(recogniser, learned, "yes", in_quiet_room(hum(), rng))
    sound = in_quiet_room(hum() / 2, rng)
    found = judge_recording(recogniser, sound, question(), players={"Mia": learned})
    assert (found.verdict, found.choice) == ("accept", "yes")
    assert judge_recording(recogniser, sound, question()).choice != "yes"
    with pytest.raises(UserError, match="no short sound"):
        learn_recording(recogniser, learned, "yes", np.zeros(SPEECH_RATE, np.float32))


def test_a_voice_does_not_depend_on_gain_and_an_open_mask_changes_nothing():
    speech = words_of(MIA)[0].samples()
    assert cosine(embed(speech), embed(speech / 30)) > 0.99
    sound = np.pad(speech[: len(speech) // HOP * HOP], HOP)
    kept = masked(sound, np.ones_like(mel_power(sound)))
    assert np.std(kept - sound) < 0.1 * np.std(sound)


def test_own_sounds_and_a_voice_that_an_earlier_model_learned_still_count(recogniser):
    """A hum was taught as "yes", and "banana" as "two"."""
    stored = Path(__file__).with_name("voice-from-the-first-adapter.json").read_bytes()
    mia, rng = {"Mia": Learned.from_json(json.loads(stored))}, np.random.default_rng(5)
    heard = [
        outcome(utterances(recogniser, in_quiet_room(sound, rng), question(), players=mia), mia)
        for sound in (hum() / 2, spoken("banana"), spoken("window"))
    ]
    taken = [found.judgement.choice if found.judgement.verdict == "accept" else None for found in heard]
    assert taken == ["yes", "two", None] and heard[1].said_by == "Mia"
