"""A switch that is held or pressed twice, in the real loop on a driven clock."""

import numpy as np
import pytest

from lab.playing import MERMAID, every_lesson
from lab.session import Session
from voicegame.controls.keys import Closed, Entered, Key
from voicegame.dialogue.types.play_options import PlayOptions


def presses(times, *, sounding=False, piped=False):
    """When a press was taken. With no sound, the next question is open at once."""
    session = Session(
        PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), input="switch", sounding=sounding
    )
    for at in times:
        session.arrives(at, Entered("", at, piped=True) if piped else Key(at, bare=True))
    if piped:
        session.arrives(times[-1], Closed())
    return session.run(times[-1] + 2).times("heard")


@pytest.mark.parametrize("interval", [0.03, 0.1])
@pytest.mark.parametrize("delay", [0.25, 0.5, 0.66, 1.0])
def test_a_held_switch_presses_once(delay, interval):
    assert presses([1, *np.arange(1 + delay, 6, interval)]) == [1]


def test_a_switch_that_is_held_through_the_narration_does_not_answer_the_next_question():
    first = presses(np.arange(0, 30, 2.0), sounding=True)[0]
    assert presses([first, *np.arange(first + 0.5, first + 30, 0.03)], sounding=True) == [first]


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize(("second", "taken"), [(1.3, []), (1.5, [1.65]), (1.66, [1.81]), (2.2, [2.2])])
def test_a_second_press_counts_after_half_a_second(second, taken, piped):
    assert presses([1, second], piped=piped) == [1, *taken]


def test_a_press_soon_after_a_hold_counts():
    assert presses([1, *np.arange(1.5, 3, 0.03), 3.5]) == [1, 3.65]


def test_an_enter_that_is_held_after_an_answer_is_no_press():
    def moves(repeats):
        session = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), input="keys", sounding=False)
        session.arrives(1, Entered("where are we", 1, piped=False))
        for at in repeats:
            session.arrives(at, Key(at, bare=True))
        return session.run(5).fields("move")

    assert moves([1.5]) and not moves(np.arange(1.5, 3, 0.03))
