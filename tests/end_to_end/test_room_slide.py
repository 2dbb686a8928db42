"""A word that stops the slide, and turns out to be a command, in the virtual room."""

import pytest

from lab.child import BRISK, Child
from lab.program import Program
from lab.voices import spoken
from tests.end_to_end.test_room_play import sleep_until

pytestmark = pytest.mark.slow


def test_a_spoken_pause_rests_in_a_practice_try_and_takes_back_a_hit(room):
    flags = ("--players", "Mia,computer", "--level", 1, "--aim", "timing", "--tick", 1)
    pause = spoken("Pause!")
    with Program("greedy-gator", *flags, *BRISK, env=room.env) as program:
        child = Child(room, program)
        program.wait_for("ask")
        child.answer("three")
        for moment in ("tick", "tick-target"):
            while (note := program.wait_for("sound"))["name"] != moment:
                pass
            sleep_until(note["t"] + 0.2)
            room.speak(pause)
            assert program.wait_for("rest")["reason"] == "pause"
            assert len(program.named("undo")) == bool(program.named("move")) == (moment == "tick-target")
            program.wait_for("ask")
            child.answer("let's play")
        assert program.named("undo")[0]["state"]["monkeys"] == [0, 0, 0]
