"""How long the game waits for more words from one player."""

import pytest

from voicegame.asr.learned import Learned
from voicegame.asr.pauses import HESITATION, Pauses
from voicegame.engine.answering import NORMAL, PATIENT


@pytest.mark.parametrize(
    ("recent", "usual", "sole", "choice"),
    [
        ((), 0.6, 0.6, 0.6),
        ((0,), 0.6, 0.6, 0.6),
        ((0, 0), 0.6, 0.2, 0.54),
        ((HESITATION, 0, 0, 0), 0.6, 0.6, 0.6),
        ((0, 0.8, 0), 1.0, 1.0, 1.0),
        ((5,), 1.2, 1.2, 1.2),
    ],
)
def test_the_waits_follow_her_longest_pause(recent, usual, sole, choice):
    waits = [Pauses(recent).end_of_speech(NORMAL, is_choice=is_choice) for is_choice in (False, True)]
    assert [waits[0].wait, *(found.wait_whole for found in waits)] == pytest.approx([usual, sole, choice])


def test_a_pause_is_forgotten_after_twelve_fluent_answers_and_patient_mode_is_never_hurried():
    pauses, waits = Pauses((0.8,)), []
    for _ in range(12):
        pauses = pauses.noted(0)
        waits.append(pauses.end_of_speech(NORMAL, is_choice=False).wait_whole)
    assert waits == [1.0] * 11 + [0.2]
    assert pauses.end_of_speech(PATIENT, is_choice=False) == PATIENT


def test_pauses_are_stored_with_her_voice_and_a_voice_from_before_has_none():
    stored = Learned().paused(0.8).to_json()
    assert Learned.from_json(stored).pauses == Pauses((0.8,))
    assert Learned.from_json({"voice": stored["voice"], "words": stored["words"]}) == Learned()


@pytest.mark.parametrize("damaged", ["long", [-1], [None], [True], [float("nan")]])
def test_malformed_pauses_are_refused(damaged):
    with pytest.raises(ValueError, match="pauses"):
        Learned.from_json(Learned().to_json() | {"pauses": damaged})
