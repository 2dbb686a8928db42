"""The real program's music: in a recording, and looped into the microphone."""

import numpy as np
import pytest
import soundfile

from lab.child import BRISK, Child
from lab.program import Program

pytestmark = pytest.mark.slow

GAME = ("mermaid-island", "--players", "Mia", "--seed", 1, *BRISK)


def test_it_fills_the_pauses_of_a_recording_unless_it_is_turned_off(no_devices, tmp_path):
    def silent_share(*flags):
        path = tmp_path / "game.wav"
        with Program(*GAME, "--input", "keys", "--voice", "system", "--record", path, *flags) as program:
            for _ in range(3):
                program.type(program.wait_for("ask")["options"][0]["say"])
            assert program.finish() == 0
        sound, rate = soundfile.read(path)
        # The greeting comes before the game's music.
        frames = np.array_split(sound[3 * rate :], len(sound) * 20 // rate)
        return np.mean([not frame.any() for frame in frames])

    assert silent_share() < 0.01 and silent_share("--no-music") > 0.03


def test_at_its_loudest_and_looped_back_it_makes_no_move_and_she_is_heard(room):
    room.loop_back()
    with Program(*GAME, "--music-volume", 1.5, "--patient", env=room.env) as program:
        program.wait_for("ask")
        program.type("help")
        program.wait_for("heard")
        program.wait_for("ask")
        assert not program.poll("move", timeout=5)
        for _ in range(5):
            room.speak(Child(room, program).sound_of("spin"))
            if program.poll("move", timeout=15):
                break
        assert program.named("move")
