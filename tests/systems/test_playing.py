"""On each computer the game does what it does here."""

import json
import shutil
import sysconfig

import pytest

from lab.clips import STANDARD, clips
from lab.program import TYPED, Program, run

GAMES = {
    "mermaid-island": ("--players", "Zoë,Leo", "--board", "lagoon"),
    "greedy-gator": ("--players", "Zoë,computer", "--level", "2"),
}
CHOICES = ("--choices", ",".join(STANDARD))
# So many of each group, at even steps through it.
RECORDINGS = {"child-word": 8, "adult-word": 4, "child-chatter": 1, "adult-stray": 2, "noise": 1}

DESCRIBE = (
    "import sys, sysconfig, numpy; "
    "avx = numpy._core._multiarray_umath.__cpu_features__.get('AVX'); "
    "print('Python', sys.version, sysconfig.get_platform(), 'AVX' if avx else 'no AVX')"
)
IDENTITIES = {
    "native": sysconfig.get_platform().partition("-")[0],
    "wine": "win-amd64",
    "raspberry_pi": "linux-aarch64",
    "old_laptop": "linux-x86_64 no AVX",
}

# The voice's own worker is not used, because its time-out is set for real processors.
RENDER = """
import sys, soundfile
from voicegame.runtime.downloads import fetch
from voicegame.tts.piper import Piper
from voicegame.tts.voices import PIPER_MODEL

voice = Piper(fetch(PIPER_MODEL) / PIPER_MODEL.files[0].name)
soundfile.write(sys.argv[1], *voice.render("Where are we?", 1.0))
"""


@pytest.fixture
def folder(computer, request):
    """A new folder on that computer."""
    folder = computer.game.parent / request.node.originalname
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def moves(events):
    return [(event["action"], event["state"]) for event in events if event["event"] == "move"]


def verdicts(done):
    return [(line["choice"], line["verdict"]) for line in lines(done)]


def test_it_is_the_computer_that_it_is_said_to_be_in_child_processes_too(computer, request):
    name = request.node.callspec.params["computer"]
    found = computer.evaluate(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {DESCRIBE!r}])")
    assert IDENTITIES.get(name, name.replace("python", "Python ")) in found


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_saved_half_way_resumed_and_won_with_the_same_moves(computer, folder, game):
    flags = (game, *GAMES[game], "--seed", "3", *TYPED)
    with Program(*flags, "--new") as here:
        end = here.type_to_the_end()
    answers = [f"{ask['options'][0]['say']}\n" for ask in here.named("ask")]
    half = len(answers) // 2

    def play(typed, *more):
        return lines(
            computer.run(*flags, *more, "--events", "-", typed="".join(typed), VOICEGAME_HOME=folder)
        )

    first, second = play(answers[:half], "--new"), play(["yes\n", *answers[half:]])
    assert moves(first) and moves(second)
    assert moves(first) + moves(second) == moves(here.events)
    assert [event["winner"] for event in second if event["event"] == "end"] == [end["winner"]]
    assert any("Zoë" in event.get("text", "") for event in second)


def test_a_line_is_rendered_and_is_understood_there_and_here(computer, folder):
    line = folder / "line.wav"
    computer.evaluate(RENDER, line)
    for heard in (run("hear", *CHOICES, line), computer.run("hear", *CHOICES, line)):
        assert verdicts(heard) == [("where are we", "accept")]


def test_recordings_get_the_same_verdicts(computer, folder, models):
    files = []
    for group, count in RECORDINGS.items():
        found = clips(group)
        for clip in found[:: len(found) // count][:count]:
            files.append(folder / f"{len(files)}{clip.path.suffix}")
            shutil.copyfile(clip.path, files[-1])
    expected = verdicts(run("hear", *CHOICES, *files))
    assert {"accept", "reject"} <= {verdict for _, verdict in expected}
    assert verdicts(computer.run("hear", *CHOICES, *files)) == expected
