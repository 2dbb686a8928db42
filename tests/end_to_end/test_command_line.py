"""The commands and the event stream, as a script meets them."""

import json
import shutil
import signal
import subprocess
import time

import pytest
import soundfile

from lab.program import ROOT, TYPED, VOICEGAME, Program, run

GAME = ("mermaid-island", "--players", "Mia,Leo", "--new", *TYPED)


def events(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_event_stream_has_the_public_shapes():
    with Program(*GAME, "--board", "classic", "--seed", 3) as program:
        assert program.type_to_the_end()["winner"] in ("mermaids", "witch")
        assert program.finish() == 0
    assert all(abs(event["t"] - time.time()) < 600 for event in program.events)
    assert {event["event"] for event in program.events} == {
        "start",
        "say",
        "sound",
        "ask",
        "heard",
        "move",
        "end",
    }
    start = {"mermaids": [0, 0, 0], "witch": 4, "wands_on_board": [2, 10, 14, 18], "wands": 0}
    assert [(e["game"], e["state"]) for e in program.named("start")] == [("mermaid-island", start)]
    assert {kind for move in program.named("move") for kind in move["action"]} >= {"spin", "swim", "witch"}
    for place, event in enumerate(program.events):
        if event["event"] == "ask" and (action := event["options"][0].get("action")):
            assert next(e for e in program.events[place:] if e["event"] == "move")["action"] == action


@pytest.mark.parametrize("game", [GAME, ("greedy-gator", "--players", "Mia,computer", "--new", *TYPED)])
def test_the_same_seed_and_answers_give_the_same_game(game):
    def moves(seed):
        done = run(*game, "--seed", seed, "--events", "-", typed="yes\nthree\n" * 20)
        assert done.returncode == 0
        # A returning child is asked other things too, which use up some of the answers.
        return [event["action"] for event in events(done) if event["event"] == "move"][:20]

    assert moves(5) == moves(5) != moves(6)


def test_captions_are_plain_lines_that_name_the_effects(tmp_path):
    done = run(*GAME, "--events", tmp_path / "events.jsonl", typed="spin\n")
    assert "[the spinner whirrs]" in done.stdout.splitlines()
    assert "\x1b" not in done.stdout
    assert '"event": "move"' in (tmp_path / "events.jsonl").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--ears", "elephant"], "whisper"),
        (["chess"], "mermaid-island"),
        (["--speed", "9"], "from 0.6 to 2"),
        (["--board", "clasic"], "Did you mean 'classic'"),
        (["mermaid-island", "--level", "2"], "belongs to greedy-gator"),
        (["--players", "Mia,mia"], "same name"),
        (["--events", "no/such/folder/x", *TYPED], "cannot write"),
        (["hear", "--choices", " , ", "README.md"], "--choices is empty"),
        (["hear", "--choices", "yes", "nothing.wav"], "does not exist"),
        (["hear", "--choices", "yes", "README.md"], "no recording"),
        (["hear", "--choices", "yes", "--models", "docs", "sounds/win.flac"], "is missing"),
        (["odds", "README.md"], "README.md, line"),
        (["check", "README.md"], "README.md, line"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_mistake_gets_one_plain_message(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


def test_an_empty_recording_is_named(tmp_path):
    (tmp_path / "zero.wav").touch()
    soundfile.write(tmp_path / "header.wav", [], 16000)
    for name in ("zero.wav", "header.wav"):
        done = run("hear", "--choices", "yes", tmp_path / name)
        assert (done.returncode, done.stdout) == (2, "")
        assert f"{name} is empty" in done.stderr


@pytest.mark.parametrize(
    ("clean", "broken", "cause"),
    [
        ("  daisy: Daisy", "  daisy: Daisy\n  daisy: Rose", "main.yaml, line 6"),
        ("  lesson.mermaid.goal:", "  lesson.goal:", "the line 'lesson.mermaid.goal' is missing"),
        ("A {number}!", "A {nummer}!", "{nummer}"),
    ],
)
def test_check_finds_a_broken_lexicon(tmp_path, clean, broken, cause):
    for part in ("voicegame", "lexicon"):
        shutil.copytree(ROOT / part, tmp_path / part)
    path = tmp_path / "lexicon" / "mermaid-island" / "main.yaml"
    path.write_text(path.read_text().replace(clean, broken))
    done = run("check", "lagoon", cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr


def test_check_tells_a_boards_chance_and_length(puddle):
    done = run("check", "--board", puddle)
    assert done.returncode == 0
    assert "Puddle: " in done.stdout and "% to win" in done.stdout and "spins a game" in done.stdout


def test_ctrl_c_leaves_quietly():
    with Program(*GAME) as program:
        program.wait_for("ask")
        before = program.stderr
        program.process.send_signal(signal.SIGINT)
        assert program.process.wait(10) == 130
        assert "Traceback" not in program.stderr.removeprefix(before)


def test_a_reader_that_goes_away_ends_the_game_quietly():
    command = f"yes spin 2>/dev/null | {' '.join((*VOICEGAME, *GAME))} --events - | head -1"
    done = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60, cwd=ROOT)
    assert done.stdout.startswith('{"event"')
    assert not any(word in done.stderr for word in ("Traceback", "Broken pipe", "voicegame:"))


def test_print_writes_a_page(tmp_path):
    assert run("print", "greedy-gator", "--out", tmp_path / "board.html").returncode == 0
    assert "<svg" in (tmp_path / "board.html").read_text()


@pytest.mark.slow
def test_with_no_sound_device_it_says_why_and_goes_on_with_keys(models, no_devices, puddle):
    with Program("--board", puddle, "--players", "Mia") as program:
        program.type_to_the_end()
        assert "Going on with captions" in program.stderr
        assert "Going on with typed answers" in program.stderr


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mermaid-island", "greedy-gator"])
def test_the_demo_records_a_whole_game(models, no_devices, puddle, tmp_path, game):
    # Piper speaks the short game, and the quicker system's voice the long one.
    flags = ["--board", puddle] if game == "mermaid-island" else ["--voice", "system"]
    done = run("demo", game, *flags, "--seed", 1, "--record", tmp_path / "game.wav", "--events", "-")
    assert done.returncode == 0, done.stderr
    names = [event["event"] for event in events(done)]
    assert names.count("end") == 1 and names.count("heard") > 4
    samples, rate = soundfile.read(tmp_path / "game.wav")
    words = sum(len(event["text"].split()) for event in events(done) if event["event"] == "say")
    assert words / 4 < len(samples) / rate < words
    assert 0.03 < samples.std() < 0.2
