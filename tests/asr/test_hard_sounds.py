"""Two children at once, a stammer, a shout, a cut start and slow speech. The benchmark has the figures."""

import numpy as np
import pytest

from lab.acoustics import in_quiet_room
from lab.clips import clips, question
from lab.hard_sounds import ALONE, TOGETHER, stammered, word_in
from lab.language import RULES
from lab.voices import clap, joined, spoken
from voicegame.asr.endpoint import ANY_VOICE, Endpointer, Frame
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.result import Candidate, Recognition, RecognitionRequest
from voicegame.asr.vad import FRAME
from voicegame.asr.voices.foreground import NOTHING
from voicegame.asr.voices.overlap import overlap
from voicegame.asr.whisper.declip import declipped, is_clipped
from voicegame.asr.whisper.mending import judge_mended
from voicegame.asr.whisper.pace import quickened
from voicegame.audio.samples import SPEECH_RATE
from voicegame.language.choices import Judgement
from voicegame.session.hearing.recorded import first_answer, judge_recording, utterances

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def recogniser(models):
    return open_recogniser("whisper", RULES)


def digits(step):
    return [clip for said in ("one", "two", "three") for clip in clips("child-word", said)][::step]


def taken(judgement):
    return judgement.choice if judgement.verdict == "accept" else None


def fragment(word, seconds=0.12):
    return word_in(word)[: round(seconds * SPEECH_RATE)]


@pytest.mark.parametrize(
    ("kind", "variant", "least", "most_wrong"),
    [
        ("A shout", "clipped by 20 dB at 48 kHz", 0.8, 1),
        ("A cut start", "60 ms of the word", 0.8, 0),
        ("Slow speech", "the vowel alone", 0.8, 0),
    ],
)
def test_damaged_words_are_taken(recogniser, kind, variant, least, most_wrong):
    rng, change = np.random.default_rng(1), ALONE[kind][variant]
    results = [
        (taken(judge_recording(recogniser, change(clip.samples(), rng), question())), clip.said)
        for clip in digits(4)
    ]
    assert np.mean([found == said for found, said in results]) >= least
    assert sum(found not in (said, None) for found, said in results) <= most_wrong


def test_a_loud_vowel_goes_on_when_the_voice_detector_lets_go():
    endpointer = Endpointer(ANY_VOICE)
    for place, (level, voice) in enumerate([(0.001, 0.0)] * 10 + [(0.2, 0.9)] * 5 + [(0.2, 0.0)] * 40):
        endpointer.step(Frame(place * FRAME, np.zeros(FRAME, np.float32), level, voice, NOTHING.mask), voice)
        assert place > 35 or not endpointer.paused
    # A noise that goes on must not hold the turn open.
    assert endpointer.paused


def test_two_answers_at_once_are_checked_although_one_is_recognised(recogniser):
    rng, mix = np.random.default_rng(1), TOGETHER["within 3 dB and 0.15 s"]
    pairs = zip(clips("child-word", "two"), reversed(clips("child-word", "three")), strict=False)
    sounds = [mix(a.samples(), b.samples(), rng) for a, b in pairs if a.speaker != b.speaker][:20]
    heard = [utterances(recogniser, sound, question()) for sound in sounds]
    recognised = sum(any(taken(utterance.judgement) for utterance in found) for found in heard)
    assert sum(bool(taken(first_answer(found))) for found in heard) < 0.6 * recognised


def test_one_child_is_not_taken_for_two():
    assert np.mean([overlap(clip.samples()) > 0 for clip in digits(1)]) < 0.05


@pytest.mark.parametrize("block", [(0.3, 0.6), (0.7, 1.2)])
def test_a_stammer_is_one_answer(recogniser, block):
    rng, found = np.random.default_rng(1), []
    for clip in digits(10):
        heard = utterances(
            recogniser, stammered(clip.samples(), rng, part=(0.08, 0.2), block=block), question()
        )
        assert taken(first_answer(heard)) in (clip.said, None)
        found.append(len(heard) == 1 and taken(first_answer(heard)) == clip.said)
    assert np.mean(found) >= 0.8


def test_a_fragment_that_no_word_follows_is_still_a_miss(recogniser):
    (heard,) = utterances(recogniser, fragment(spoken("dog"), 0.22), question())
    assert heard.clear and heard.judgement.verdict != "accept"


def test_a_fragment_that_waits_is_dropped_with_the_rest(recogniser):
    pipeline = SpeechPipeline(recogniser)
    pipeline.listen_for(RecognitionRequest(question()))
    assert not pipeline.feed(joined(0.3, fragment(spoken("dog"), 0.22), 1.0)) and pipeline.busy
    pipeline.forget()
    assert not pipeline.busy and not pipeline.feed(joined(2.0))


@pytest.mark.parametrize("block", [0.3, 1.0])
@pytest.mark.parametrize(("first", "voice"), [("not", "ljspeech"), ("don't", "john")])
def test_a_quick_negation_is_no_try_at_the_word(recogniser, first, voice, block):
    sound = joined(quickened(word_in(spoken(first, voice))), block, spoken("three", voice))
    assert taken(judge_recording(recogniser, sound, question())) is None
    assert taken(judge_recording(recogniser, spoken("three", voice), question())) == "three"


def test_a_knock_before_an_answer_changes_nothing(recogniser):
    assert taken(judge_recording(recogniser, joined(clap(), 1.0, "Three."), question())) == "three"


def test_a_second_judgement_keeps_the_embedding_that_her_examples_have(recogniser):
    shout = np.clip(100 * spoken("one"), -1, 1)
    assert recogniser.judge(shout, question()).embedding == recogniser.judge(shout, ()).embedding


def test_declipping_brings_the_sound_closer_to_what_was_said():
    word = spoken("one")
    shout = np.clip(word, -0.12, 0.12)
    assert is_clipped(shout) and not is_clipped(word)
    assert np.corrcoef(word, declipped(shout))[0, 1] > np.corrcoef(word, shout)[0, 1]


@pytest.mark.parametrize("length", [0, 1, 300, 2000, 20_000])
@pytest.mark.parametrize("level", [0.0, 1.0])
def test_flat_and_tiny_sounds_are_mended_without_fault(length, level):
    flat = np.full(length, level, np.float32)
    unsure = Recognition("reject").with_candidates([Candidate(Judgement("accept", "two", "two"), 0.5)])

    def judge(copy):
        assert np.isfinite(copy).all()
        return unsure

    for sound in (flat, in_quiet_room(flat, np.random.default_rng(1))):
        assert judge_mended(unsure, sound, judge) == unsure
        assert np.isfinite(overlap(sound))
