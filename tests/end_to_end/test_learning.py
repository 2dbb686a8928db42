"""`learn`, and what is kept about a voice: never audio, and only when a grown-up asks."""

import json
import re
import subprocess
import time

import numpy as np
import pytest
import soundfile

from lab.child import BRISK, UNSPOKEN, Child
from lab.clips import clips
from lab.playing import mermaids
from lab.program import TYPED, VOICEGAME, Program, run
from lab.voices import spoken
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.cli.prompting import Prompter, Reports
from voicegame.language.choices import REJECTED
from voicegame.session.activities.script import Listen

GAME = ("mermaid-island", "--players", "Mia", "--seed", 1)


def voices(home):
    return list(home.glob("players/*.voice.json"))


def test_no_phrase_and_no_menu_turns_remembering_on():
    assert not [key for key in mermaids().waiting.live if "remember" in key]


def test_a_lesson_waits_for_speech_that_is_still_being_judged():
    reports, heard = Reports(), []
    late = Utterance(REJECTED, RecognitionRequest(()), 0.0, 0.5)

    def script():
        heard.append((yield Listen(0, lambda *_: True)))

    def is_hearing():
        reports.put(late)
        return True

    prompter = Prompter(None, None, reports, pytest.fail)
    prompter.run(script(), lambda: False)
    prompter.run(script(), is_hearing)
    assert heard == [None, late]


def test_hear_names_a_player_whom_it_does_not_know():
    done = run("hear", "--choices", "yes,no", "--players", "Mai", "take.wav")
    assert done.returncode == 2 and "'Mai'" in done.stderr


@pytest.mark.slow
def test_a_sound_from_recordings_becomes_her_word_and_hear_changes_nothing(
    models, no_devices, home, tmp_path
):
    takes = []
    for number, raised in enumerate((1.15, 1.2, 1.25, 1.22)):
        takes.append(tmp_path / f"{number}.wav")
        soundfile.write(takes[-1], spoken("Banana.", raised=raised), 16000)

    def heard(*flags):
        return json.loads(run("hear", "--choices", "spin,yes,no", *flags, takes[3]).stdout)

    assert heard()["verdict"] == "reject"
    assert (
        run("learn", "Mia", *(word for take in takes[:3] for word in ("--say", "Spin!", take))).returncode
        == 0
    )
    stored = {path: path.read_bytes() for path in home.rglob("*.json")}
    line = heard("--players", "mia")
    assert (line["choice"], line["verdict"], line["speaker"]) == ("spin", "accept", "Mia")
    assert {path: path.read_bytes() for path in home.rglob("*.json")} == stored
    # Three takes are about 60,000 bytes of sound.
    assert voices(home)[0].stat().st_size < 6000 and "voice remembered" in run("players").stdout
    run("players", "Mia", "--no-remember-voice")
    assert not voices(home) and heard("--players", "Mia")["verdict"] == "reject"


@pytest.mark.slow
def test_a_recording_with_nothing_in_it_is_named_and_nothing_is_stored(models, home, tmp_path):
    soundfile.write(tmp_path / "quiet.wav", np.zeros(16000), 16000)
    done = run(
        "learn",
        "Mia",
        "--say",
        "yes",
        clips("adult-word", "yes")[0].path,
        "--say",
        "no",
        tmp_path / "quiet.wav",
    )
    assert done.returncode == 2 and "quiet.wav" in done.stderr and not list(home.rglob("*.json"))


@pytest.mark.slow
def test_in_play_a_voice_is_stored_only_while_a_grown_up_wants_it(room, home, tmp_path):
    def stored_after_an_answer(*flags):
        with Program(*GAME, *BRISK, *UNSPOKEN, *flags, env=room.env) as program:
            program.wait_for("ask")
            Child(room, program).answer("spin")
        return len(voices(home))

    assert [stored_after_an_answer(), stored_after_an_answer("--remember-voice")] == [0, 1]
    run(*GAME, *TYPED)
    assert voices(home)
    run(*GAME, *TYPED, "--no-remember-voice")
    assert not voices(home)


@pytest.mark.slow
def test_the_spoken_game_learns_her_sounds_and_refuses_one_sound_for_two_words(room, home, tmp_path):
    banana, teapot = spoken("Banana."), spoken("Teapot.")
    command, said = [*VOICEGAME, "learn", "Mia", "--words", "spin,no", "--voice", "none"], ""
    with subprocess.Popen(command, env=room.whole_env, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            said += line
            if not re.match("Hello|Thank|Mia", line):
                time.sleep(0.5)
                room.speak(teapot if "That's how you say spin" in said else banana)
    assert process.returncode == 0 and "That's how you say spin" in said, said
    with Program(*GAME, *BRISK, *UNSPOKEN, env=room.env) as program:
        program.wait_for("ask")
        room.speak(banana)
        assert "spin" in program.wait_for("move")["action"]
    run("forget", "Mia", env={"VOICEGAME_CACHE": str(tmp_path / "cache")})
    assert not list(home.glob("players/*"))
