"""`./run icon [--remove]`: one icon to start the game from and one for its page, for this user alone."""

import os
import re
import select
import shlex
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
_PLACES = {"win32": "on the desktop and in the Start menu", "darwin": "on the desktop"}
_PLACE = _PLACES.get(sys.platform, "in the menu")


class _Icon(NamedTuple):
    name: str
    purpose: str
    arguments: tuple[str, ...] = ()


_ICONS = (
    _Icon("voicegame", "Board games that a child plays by talking"),
    _Icon(
        "voicegame for grown-ups", "Set up the children, the boards and the sound, and join in", ("--open",)
    ),
)
# A child may be alone at the computer, so the game starts without an answer.
_WAIT_SECONDS = 30


def can_ask() -> bool:
    has_desktop = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(has_desktop) and not os.environ.get("CI") and _is_terminal(0) and _is_terminal(2)


def ask(seconds: float = _WAIT_SECONDS) -> bool:
    print(f"Put an icon for voicegame {_PLACE}? Type y or n, then Enter: ", end="", file=sys.stderr)
    sys.stderr.flush()
    if _is_typed_within(seconds):
        return os.read(0, 1024).strip().lower().startswith(b"y")
    print("\nNo icon for now. `run icon` adds one.", file=sys.stderr)
    return False


def main(arguments: list[str]) -> str | None:
    if arguments not in ([], ["--remove"]):
        return "Type `run icon` to add the icon, or `run icon --remove`."
    try:
        for entry, path in [(each, place) for each in _ICONS for place in _paths(each.name)]:
            if arguments:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                writers = {".lnk": _write_shortcut, ".command": _write_script, ".desktop": _write_entry}
                writers[path.suffix](path, entry)
    except OSError as error:
        return f"The icon could not be {'removed' if arguments else 'made'}: {error}"
    print(
        "The icons are gone." if arguments else f"voicegame is now {_PLACE}, with an icon for grown-ups.",
        file=sys.stderr,
    )
    return None


def _is_terminal(descriptor: int) -> bool:
    if sys.platform != "win32" or not os.isatty(descriptor):
        return os.isatty(descriptor)
    import ctypes
    import msvcrt

    # Windows calls NUL a terminal too.
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
    return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))


def _is_typed_within(seconds: float) -> bool:
    if sys.platform != "win32":
        return bool(select.select([0], [], [], seconds)[0])
    import msvcrt

    deadline = time.monotonic() + seconds
    while not msvcrt.kbhit() and time.monotonic() < deadline:
        time.sleep(0.05)
    return bool(msvcrt.kbhit())


def _paths(name: str) -> list[Path]:
    if sys.platform == "win32":
        from win32com.shell import shell, shellcon

        # Windows is asked, because OneDrive moves the desktop.
        folders = (shellcon.CSIDL_DESKTOPDIRECTORY, shellcon.CSIDL_PROGRAMS)
        return [Path(shell.SHGetFolderPath(0, folder, None, 0)) / f"{name}.lnk" for folder in folders]
    if sys.platform == "darwin":
        return [Path.home() / "Desktop" / f"{name}.command"]
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return [data / "applications" / f"{name.replace(' ', '-')}.desktop"]


def _write_shortcut(path: Path, entry: _Icon) -> None:
    import pythoncom
    from win32com.shell import shell

    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.SetPath(str(ROOT / "run.cmd"))
    link.SetArguments(" ".join(entry.arguments))
    link.SetWorkingDirectory(str(ROOT))
    link.SetDescription(entry.purpose)
    link.SetIconLocation(str(ROOT / "scripts" / "icon.ico"), 0)
    try:
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(path), 0)
    except pythoncom.com_error as error:
        raise OSError(f"{path}: {error.strerror}") from None


def _write_script(path: Path, entry: _Icon) -> None:
    command = shlex.join([str(ROOT / "run.command"), *entry.arguments])
    path.write_bytes(os.fsencode(f"#!/bin/sh\nexec /bin/sh {command}\n"))
    path.chmod(0o755)


def _write_entry(path: Path, entry: _Icon) -> None:
    # The format escapes twice: once inside a quoted argument, and once for any value.
    launcher = re.sub(r'["`$\\]', r"\\\g<0>", str(ROOT / "run.command")).replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": entry.name,
        "Comment": entry.purpose,
        "Exec": " ".join([f'/bin/sh "{launcher}"', *entry.arguments]),
        "Icon": str(ROOT / "voicegame" / "web" / "static" / "icon.svg"),
        "Terminal": "true",
        "Categories": "Game;KidsGame;",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\").replace("\n", "\\n") for key, value in fields.items()]
    path.write_bytes(os.fsencode("\n".join(["[Desktop Entry]", *lines, ""])))


if __name__ == "__main__":
    if problem := main(sys.argv[1:]):
        print(problem, file=sys.stderr)
        sys.exit(2)
