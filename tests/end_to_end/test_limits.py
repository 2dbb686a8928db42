"""The real program with nowhere to write, and with too little memory."""

import subprocess

import pytest

from lab.program import ROOT, TYPED, VOICEGAME

GAME = ("mermaid-island", "--players", "Mia", "--new", *TYPED)


def in_a_shell(*arguments, before=":", redirect="", typed="spin\n"):
    command = ["sh", "-c", f'{before}; exec "$@" {redirect}', "sh", *VOICEGAME, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, cwd=ROOT, timeout=120)


@pytest.mark.parametrize(
    ("redirect", "cause"),
    [(">&-", "it is closed"), (">/dev/full", "No space left"), (">&- 2>&-", None), (">/dev/full 2>&1", None)],
)
def test_play_goes_on_without_captions(tmp_path, redirect, cause):
    done = in_a_shell(*GAME, "--events", tmp_path / "events", redirect=redirect)
    events = (tmp_path / "events").read_text().splitlines()
    assert done.returncode == 0 and all(line.startswith('{"event"') for line in events)
    assert any('"move"' in line for line in events)
    assert [cause in line for line in done.stderr.splitlines()] == ([True] if cause else [])


@pytest.mark.parametrize("redirect", [">&-", ">/dev/full"])
@pytest.mark.parametrize(
    "command", [("--help",), ("players",), (*GAME, "--events", "-")], ids=lambda c: c[-1]
)
def test_a_result_that_cannot_be_written_is_an_error(command, redirect):
    done = in_a_shell(*command, redirect=redirect)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert done.stderr.splitlines()[-1].startswith("voicegame: Standard output cannot be written")


def test_a_reader_that_has_gone_is_no_error():
    process = subprocess.Popen([*VOICEGAME, "players"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    with process:
        assert process.stderr.read() == b"" and process.wait() == 0


@pytest.mark.slow
@pytest.mark.parametrize("megabytes", [150, 330])
def test_too_little_memory_is_named(models, megabytes):
    done = in_a_shell("hear", "--choices", "yes", "sounds/win.flac", before=f"ulimit -v {megabytes}000")
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "too little free memory" in done.stderr.splitlines()[-1]
