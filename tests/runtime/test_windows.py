"""What only Windows does, with its part mocked: held files, redirected folders and old consoles."""

import ctypes
import io
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from lab.playing import GAMES, mermaids
from voicegame.controls import console
from voicegame.dialogue.types.cues import Sound
from voicegame.runtime import folders, locked
from voicegame.session.output.captions import Captions
from voicegame.storage.home import Home

WINDOWS = SimpleNamespace(platform="win32")


@pytest.fixture
def scanner(monkeypatch):
    """Call it to have the next few uses of a method of `Path` refused."""
    monkeypatch.setattr(locked, "sys", WINDOWS)
    monkeypatch.setattr(locked, "time", SimpleNamespace(sleep=lambda _: None, monotonic=lambda: 0))

    def hold(method, times):
        real, refusals = getattr(Path, method), iter(range(times))

        def held(*arguments, **options):
            if next(refusals, None) is not None:
                raise PermissionError(13, "The file is being used by another process")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, held)

    return hold


@pytest.fixture
def stored(home):
    with closing(Home(home, GAMES, pytest.fail)) as opened:
        yield opened.saves


def test_a_save_is_written_read_and_dropped_although_a_scanner_holds_it(stored, scanner, home):
    saved = mermaids().say("spin").saved
    scanner("replace", 3)
    stored.keep(saved, {})
    (path,) = home.glob("saves/*.json")
    scanner("open", 3)
    assert stored.claim(saved.id).moves == saved.moves
    scanner("unlink", 3)
    stored.drop(saved.id)
    assert not path.exists()


def test_a_file_that_stays_held_fails_the_save_and_keeps_the_old_one(stored, scanner, home):
    playing = mermaids()
    stored.keep(playing.saved, {})
    (path,) = home.glob("saves/*.json")
    before = path.read_bytes()
    scanner("replace", 100)
    with pytest.raises(PermissionError):
        stored.keep(playing.say("spin").saved, {})
    assert path.read_bytes() == before and not list(path.parent.glob("*.part"))


def test_the_store_pythons_home_is_named_where_it_really_is(tmp_path, monkeypatch):
    (tmp_path / "LocalCache").mkdir()
    (tmp_path / "Local").symlink_to(tmp_path / "LocalCache")
    monkeypatch.delenv("VOICEGAME_HOME")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / "Local" / name)
    assert folders.home() == tmp_path / "Local" / "voicegame" and not folders.home().exists()
    monkeypatch.setattr(
        sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13"
    )
    assert folders.home() == tmp_path / "LocalCache" / "voicegame" and folders.home().is_dir()


@pytest.fixture
def kernel(monkeypatch):
    monkeypatch.setattr(console, "sys", WINDOWS)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=SimpleNamespace()), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    return ctypes.windll.kernel32


@pytest.mark.parametrize("is_console", [True, False])
def test_the_null_device_is_no_keyboard(kernel, monkeypatch, is_console):
    kernel.GetConsoleMode = kernel.SetConsoleMode = lambda *_: is_console
    monkeypatch.setattr(console, "os", SimpleNamespace(isatty=lambda _: True))
    assert console.is_terminal(0) == is_console


@pytest.mark.parametrize("is_old", [True, False])
def test_a_console_gets_escape_codes_only_once_it_has_agreed_to_them(kernel, monkeypatch, is_old):
    modes = []

    def get_mode(_, mode):
        mode._obj.value = 0b011
        return 1

    def set_mode(_, mode):
        modes.append(mode)
        return not is_old

    class Screen(io.StringIO):
        isatty = fileno = lambda _: 1

    kernel.GetConsoleMode, kernel.SetConsoleMode = get_mode, set_mode
    monkeypatch.setenv("TERM", "")
    monkeypatch.setenv("NO_COLOR", "")
    Captions(screen := Screen()).show(Sound("hello", "a chime"))
    assert modes == [0b111]
    assert screen.getvalue() == ("[a chime]\n" if is_old else "\x1b[2m[a chime]\x1b[0m\n")
