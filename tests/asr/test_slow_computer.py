"""Light hearing, and when the game picks it."""

from itertools import count

import pytest

from lab.clips import question
from lab.language import RULES
from lab.voices import spoken
from voicegame.asr.recognisers import AUTOMATIC, open_recogniser
from voicegame.asr.whisper.automatic import AutomaticRecogniser
from voicegame.asr.whisper.recogniser import FULL, LIGHT
from voicegame.asr.whisper.slowness import Slowness
from voicegame.cli.arguments import parse_arguments
from voicegame.engine.registry import find_games
from voicegame.session.hearing.recorded import judge_recording


@pytest.mark.parametrize(
    ("seconds", "too_slow"),
    [
        ([0.2, 0.2, 0.2], False),
        ([2, 2], False),
        ([2, 2, 0.2, 2, 2], False),
        ([2, 2, 2], True),
        # Light hearing is quicker, which is no reason to go back.
        ([1, 1, 1, 0.5, 0.5, 0.5], True),
        ([1, 1, 1, 0.1, 0.1, 0.1], False),
    ],
)
def test_several_judgements_in_a_row_decide(seconds, too_slow):
    slowness = Slowness()
    for taken in seconds:
        slowness.add(taken, speech_seconds=0.5)
    assert slowness.too_slow == too_slow


def test_long_sentences_do_not_make_a_quick_computer_slow():
    slowness = Slowness()
    for _ in range(5):
        slowness.add(1.5, speech_seconds=6)
    assert not slowness.too_slow


@pytest.mark.slow
@pytest.mark.parametrize(("seconds", "effort"), [(0.1, FULL), (2, LIGHT)])
def test_a_slow_computer_hears_lightly_and_still_rightly(models, seconds, effort):
    recogniser = AutomaticRecogniser(RULES, count(0, seconds).__next__)
    for word in ("two", "stop", "help", "three", "pause"):
        assert judge_recording(recogniser, spoken(word), question()).choice == word
    assert recogniser.effort == effort
    assert judge_recording(recogniser, spoken("banana"), question()).verdict != "accept"


@pytest.mark.slow
def test_a_recogniser_that_is_named_never_switches(models):
    assert not isinstance(open_recogniser("whisper", RULES), AutomaticRecogniser)


@pytest.mark.parametrize(
    ("arguments", "ears"),
    [([], AUTOMATIC), (["--ears", "whisper"], "whisper"), (["hear", "--choices", "a", "a.wav"], "whisper")],
)
def test_only_play_with_no_recogniser_named_may_switch(arguments, ears):
    assert parse_arguments(arguments, find_games()).ears == ears
