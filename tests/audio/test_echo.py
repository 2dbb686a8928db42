"""The game's own voice in the microphone, simulated so that every run is the same."""

import numpy as np
import pytest
import soxr

from lab.acoustics import reverberant
from lab.clips import question
from lab.echoing import EchoingRoom, scene
from lab.language import RULES
from lab.voices import clap, hum, joined, spoken
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.result import RecognitionRequest
from voicegame.audio.echo.filter import Block, EchoFilter
from voicegame.audio.echo.linear import BLOCK
from voicegame.audio.onset import OnsetDetector
from voicegame.audio.samples import MIX_RATE, SPEECH_RATE, Content
from voicegame.session.hearing.recorded import first_answer
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.turn_policy import decide

pytestmark = pytest.mark.slow

LINES = (
    "Hello! Shall we play Mermaid Island?",
    "Say yes.",
    "Who swims: one, two or three?",
    "Yes, or no?",
    "Stop?",
)


def delayed(sound, seconds):
    return joined(seconds, sound)[: len(sound)]


ECHOES = {
    "a laptop": lambda sound: delayed(sound, 0.1),
    "a wireless loudspeaker": lambda sound: 0.5 * delayed(sound, 0.4),
    "a ringing room": lambda sound: delayed(
        reverberant(sound, np.random.default_rng(1))[SPEECH_RATE:][: len(sound)], 0.1
    ),
    "an overdriven loudspeaker": lambda sound: 0.3 * np.tanh(20 * delayed(sound, 0.1)),
}


@pytest.fixture(scope="module")
def recogniser(models):
    return open_recogniser("whisper", RULES)


@pytest.fixture(scope="module")
def played():
    return joined(*(part for line in LINES * 2 for part in (spoken(line, raised=1), 1.5)), 2.5)


def listen(recogniser, played, heard):
    """The answers taken or checked, the onsets, and the filter."""
    heard = (heard + np.random.default_rng(1).normal(0, 3e-4, len(heard))).astype(np.float32)
    echo, onsets, pipeline, blocks = EchoFilter(), OnsetDetector(), SpeechPipeline(recogniser), []
    for at in range(0, len(played) - BLOCK, BLOCK):
        piece = played[at : at + BLOCK]
        blocks += echo.process(heard[at : at + BLOCK], piece, at / SPEECH_RATE, Content.FOREGROUND)
    pipeline.listen_for(RecognitionRequest(question()))
    utterances = pipeline.feed(np.concatenate([block.words for block in blocks]))
    decided = (decide(utterance, Situation(utterance.request)) for utterance in utterances)
    answers = [found.judgement.choice for found in decided if found and found.judgement.choice]
    return answers, [onset.at for onset in map(onsets.step, blocks) if onset], echo


def with_added(heard, sound, seconds):
    heard = heard.copy()
    heard[round(seconds * SPEECH_RATE) :][: len(sound)] += sound
    return heard


@pytest.mark.parametrize("echo", ECHOES)
def test_it_never_answers_itself_and_hears_an_answer_after_its_line(recogniser, played, echo):
    after = len(played) / SPEECH_RATE - 3.2
    answers, onsets, _ = listen(
        recogniser, played, with_added(ECHOES[echo](played), spoken("Go back.", "espeak", 1), after)
    )
    assert answers == ["go back"]
    assert onsets == [pytest.approx(after, abs=0.2)]


@pytest.mark.parametrize("seed", range(3))
def test_nothing_of_its_voice_passes_from_a_loudspeaker_that_clips_hard(models, seed):
    rng = np.random.default_rng(seed)
    played = joined(*(part for line in LINES * 2 for part in (spoken(line, raised=1), rng.uniform(0.3, 1.6))))
    heard = (0.3 * np.tanh(40 * delayed(played, 0.1)) + rng.normal(0, 3e-4, len(played))).astype(np.float32)
    echo, blocks = EchoFilter(), []
    for at in range(0, len(played) - BLOCK, BLOCK):
        blocks += echo.process(heard[at : at + BLOCK], played[at : at + BLOCK], 0, Content.FOREGROUND)
    assert max(np.abs(block.words).max() for block in blocks) < 0.01


def test_an_answer_over_the_question_is_taken(recogniser, played):
    played = joined(played, spoken("The spinner tells us who moves, a mermaid or the witch.", raised=1), 2)
    heard = with_added(ECHOES["a laptop"](played), spoken("Stop!"), len(played) / SPEECH_RATE - 4)
    answers, _, echo = listen(recogniser, played, heard)
    assert answers == ["stop"] and echo.cancels_well


@pytest.mark.parametrize("seed", range(4))
def test_a_child_who_hums_over_its_lines_is_not_taken_for_its_echo(recogniser, seed):
    rng, lines = np.random.default_rng(seed), [joined(spoken(line, raised=1), 1.5) for line in LINES]
    during = [with_added(np.zeros_like(line), hum(), rng.uniform(0.2, 0.9)) for line in lines * 2]
    just_after = [with_added(np.zeros_like(line), hum(), len(line) / SPEECH_RATE - 1.45) for line in lines]
    onsets = listen(recogniser, joined(*lines * 3), joined(*during, *just_after))[1]
    assert len([at for at in onsets if at > len(joined(*during)) / SPEECH_RATE]) == len(lines)


def test_an_echo_that_cannot_be_cancelled_is_noticed(recogniser, played):
    assert not listen(recogniser, played, ECHOES["an overdriven loudspeaker"](played))[2].cancels_well


@pytest.mark.parametrize(
    ("echo", "plays"), [("headphones", True), ("a laptop", True), ("an overdriven loudspeaker", False)]
)
def test_music_plays_while_it_listens_only_where_its_echo_is_known_to_be_harmless(recogniser, echo, plays):
    room = EchoingRoom(echo, recogniser)
    room.mixer.background.play(scene(), tension=1)
    assert room.echo.path.harmless_power == 0
    for line in LINES:
        line = 0.7 * soxr.resample(spoken(line, raised=1), SPEECH_RATE, MIX_RATE)
        assert not first_answer(room.ask(line, question(), np.zeros(0), 1)).choice
    found = first_answer(room.ask(line, question(), spoken("Go back.", "espeak", 1) / 4, 2))
    assert (found.verdict, found.choice) == ("accept", "go back")
    assert (room.listening_levels[-1] > -60) == plays


def test_a_clap_counts_once_even_in_a_ringing_room(recogniser):
    heard = reverberant(joined(clap(), 1.5, clap()), np.random.default_rng(1))
    assert listen(recogniser, np.zeros_like(heard), heard)[1] == pytest.approx([1, 2.62], abs=0.05)


def test_sensitivity_decides_whether_a_soft_sound_counts():
    def onsets(sensitivity):
        detector, sound = OnsetDetector(), joined(1, clap() / 20, 1)
        blocks = (Block(0, piece, piece) for piece in sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK))
        return sum(detector.step(block, sensitivity) is not None for block in blocks)

    assert (onsets(0.1), onsets(1)) == (0, 1)
