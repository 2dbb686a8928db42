"""When the music plays, thins out and stops: the real loop and background, on a driven clock."""

import math

import numpy as np
import pytest

from lab.playing import GATOR, MERMAID, every_lesson
from lab.session import Session
from voicegame.audio.echo.path import EchoPath
from voicegame.audio.samples import MIX_RATE
from voicegame.controls.keys import Entered
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.events import Asked
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.games.mermaid.board import load_board

STEP = 0.1
THIN, SILENT = -41, -100


class Hearing(Session):
    """Notes the background's level in dBFS as time passes."""

    def __init__(self, game=MERMAID, options=None, *, harmless=math.inf, **more):
        super().__init__(PlayOptions(game, ("Mia",), options=options or {}), taught=every_lesson(), **more)
        self.devices.echo_path, self.levels = EchoPath(harmless), []
        self.clock.at(0, self._note)

    def _note(self):
        block = self.devices.background.pull(round(STEP * MIX_RATE), "nothing", 1.0)
        self.levels.append(-math.inf if block is None else 20 * np.log10(block.std() + 1e-9))
        self.clock.at(len(self.levels) * STEP, self._note)

    def types(self, *texts, start=0):
        for text in texts:
            self.arrives(start, Entered(text, start, piped=True))
        return self

    def level(self, start, end):
        """The mean power."""
        powers = 10 ** (np.array(self.levels[round(start / STEP) : round(end / STEP)]) / 10)
        return 10 * np.log10(powers.mean() + 1e-20)


def test_it_plays_under_the_story_thins_out_for_her_answer_and_is_silent_at_a_rest():
    played = Hearing().types("pause", start=20).types("let's play", start=40).run(50)
    asked, rest = played.times("ask")[0], played.times("rest")[0]
    assert played.level(asked - 4, asked - 2.5) > -36
    assert -50 < played.level(asked - 1.5, asked + 4) < THIN
    assert played.level(rest, 40) < SILENT
    assert played.level(42, 44) > -36


@pytest.mark.parametrize("how", [{"harmless": 0.0}, {"input": "sound"}], ids=["unknown echo", "any sound"])
def test_it_is_silent_while_the_game_listens_where_it_could_be_taken_for_her(how):
    played = Hearing(**how).run(30)
    asked = played.times("ask")[0]
    assert played.level(asked - 4, asked - 2.5) > -36 and played.level(asked + 0.6, asked + 5) < SILENT


def test_it_is_silent_under_the_slide():
    played = Hearing(GATOR, {"level": 1, "strength": "gentle"}, aim="timing").types("three").run(40)
    ticks = [time for time, cue in played.devices.shown if isinstance(cue, Sound) and cue.beat]
    assert max(played.levels) > -36 and played.level(ticks[0] + 0.6, ticks[4]) < SILENT


def test_it_stays_thin_under_a_grown_ups_reading():
    played = Hearing(narrator="parent").run(40)
    asked = played.times("ask")[0]
    assert -52 < played.level(asked + 0.5, asked + 5) < THIN


def test_music_off_and_on_again():
    played = Hearing().types("music off", start=15).types("music louder", start=25).run(30)
    assert played.level(16, 25) < SILENT and played.level(26, 27) > -36


@pytest.mark.parametrize(("settings", "alone"), [({}, 5), ({"narration": "brief"}, 0), ({"music": False}, 0)])
def test_the_song_is_heard_alone_before_the_last_question(puddle, settings, alone):
    played = Hearing(options={"board": load_board(str(puddle))}, **settings)

    def answer():
        shown = played.devices.shown[-1][1]
        if isinstance(shown, Asked) and not played.times("end"):
            played.types(shown.fields["options"][0]["say"], start=played.clock.time)

    for second in range(1, 200):
        played.clock.at(second, answer)
    played.run(200)
    ended = played.times("end")[0]
    next_line = next(t for t, cue in played.devices.shown if isinstance(cue, Say) and t >= ended - 0.01)
    assert next_line - ended == pytest.approx(alone, abs=0.01)
