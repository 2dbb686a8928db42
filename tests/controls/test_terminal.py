"""The real program on a real terminal."""

import os
import pty
import random
import select
import subprocess
import time
from contextlib import contextmanager

import psutil
import pytest

from lab.program import VOICEGAME
from voicegame.controls.line_editor import LineEditor
from voicegame.controls.terminal import DELETE, END, HOME, LEFT, RIGHT

termios = pytest.importorskip("termios")
GAME = ("mermaid-island", "--players", "Mia", "--new", "--voice", "none")


class Screen:
    def __init__(self, terminal):
        self.terminal, self.text = terminal, ""

    def wait_for(self, text):
        start, deadline = len(self.text), time.monotonic() + 30
        while text not in self.text[start:]:
            assert select.select([self.terminal], [], [], max(0, deadline - time.monotonic()))[0], self.text
            self.text += os.read(self.terminal, 4096).decode()

    def press(self, keys):
        os.write(self.terminal, keys.encode())


@contextmanager
def on_a_terminal(*arguments, **env):
    process, terminal = pty.fork()
    if not process:
        os.execve(
            VOICEGAME[0], [*VOICEGAME, *arguments], {**os.environ, "TERM": "xterm", "NO_COLOR": "", **env}
        )
    try:
        yield (screen := Screen(terminal))
        screen.press("\x03")
        assert psutil.Process(process).wait(20) == 130
        assert termios.tcgetattr(terminal)[3] & termios.ECHO
    finally:
        os.close(terminal)


pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_typing_with_a_correction_and_no_color(no_color):
    with on_a_terminal(*GAME, "--input", "keys", NO_COLOR=no_color) as screen:
        screen.wait_for("answers: spin")
        screen.press("spx\x7fin\r")
        screen.wait_for("spinner whirrs")
        assert ("\x1b[" in screen.text) == (not no_color)


@pytest.mark.parametrize("key", [" ", "\r", "\x1b[A"])
def test_a_switch_needs_no_enter(key):
    with on_a_terminal(*GAME, "--input", "switch") as screen:
        screen.wait_for("Spin?")
        screen.press(key)
        screen.wait_for("spinner whirrs")


def test_a_parent_reads_from_the_terminal_and_hands_the_story_back():
    with on_a_terminal(*GAME, "--input", "keys", "--narrator", "parent") as screen:
        screen.wait_for("answers: spin")
        assert "Read aloud: Hello" in screen.text
        screen.press("you tell the story\r")
        screen.wait_for("my turn to tell the story")
        assert "Read aloud: Now it's my turn" not in screen.text


@pytest.mark.parametrize(
    "keys",
    [
        ["sin\x1b[D\x1b[Dp\r"],
        ["pin", "\x1b[H", "s", "\x1b[A", "\r"],
        ["spxin\x1bOD\x1bOD\x1b[1;5D\x1b[3~\r"],
        ["pi\x1b[1~s\x1b[C\x1b[C\x1b[Cn\x1b[15~\r"],
    ],
)
def test_arrow_keys_edit_the_line(keys):
    with on_a_terminal(*GAME, "--input", "keys") as screen:
        screen.wait_for("answers: spin")
        for chunk in keys:
            screen.press(chunk)
        screen.wait_for("spinner whirrs")
        assert "(heard: spin)" in screen.text


def test_the_screen_shows_the_line_as_it_is_edited():
    shown, cursor = [], 0

    def echo(text):
        nonlocal cursor
        for letter in text:
            if letter != "\b":
                shown[cursor : cursor + 1] = letter
            cursor += -1 if letter == "\b" else 1
            assert cursor >= 0

    editor, rng = LineEditor(echo, 12), random.Random(1)
    for _ in range(2000):
        editor.press(rng.choice([*"abcdef", "\x7f", LEFT, LEFT, RIGHT, HOME, END, DELETE, "\x1b"]))
        assert "".join(shown).rstrip() == editor.text


def test_space_steps_and_enter_picks():
    with on_a_terminal("greedy-gator", *GAME[1:], "--input", "switch", "--stepping", "two") as screen:
        screen.wait_for("A big jump?")
        screen.press(" ")
        screen.wait_for("A little jump?")
        screen.press("\r")
        screen.wait_for("(heard: a little jump)")


def test_a_terminal_that_is_not_the_games_own_takes_presses_too():
    ours, its = pty.openpty()
    command = [*VOICEGAME, *GAME, "--input", "switch"]
    with subprocess.Popen(command, stdin=its, stdout=its, stderr=its) as process:
        try:
            (screen := Screen(ours)).wait_for("Spin?")
            screen.press(" ")
            screen.wait_for("spinner whirrs")
        finally:
            process.kill()
    os.close(ours), os.close(its)
