"""The Windows Python and wheels under Wine, for a user called José who has no Visual C++ runtime."""

import subprocess
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from system import Need
from tests.systems.computer import (
    WORK,
    Computer,
    call,
    copy_models,
    download_game,
    environment,
    from_conda_forge,
    kept,
    require,
)

_LINKER = "x86_64-w64-mingw32-ld"
_NEEDS = (
    Need(("wine",), "wine", "wine", "wine"),
    Need(("wine64", "/usr/lib/wine/wine64"), "wine64", "wine", "wine"),
    Need((_LINKER,), "binutils-mingw-w64-x86-64", "mingw64-binutils", "mingw-w64-binutils"),
)
_USER = "José"
DRIVE = WORK / "wine" / "drive_c"
PROFILE = DRIVE / "users" / _USER
# What the Visual C++ runtime has beyond the two files that come with python.org's Python.
_RUNTIME = ("concrt140", "msvcp140", "msvcp140_1", "msvcp140_2", "msvcp140_atomic_wait", "vcomp140")


@contextmanager
def windows():
    require(*_NEEDS)
    # With 3.12, the libraries call a function that Wine 8 lacks.
    python = from_conda_forge("windows-python", "--platform=win-64", "python=3.11")
    for name in _RUNTIME:
        for file in python.rglob(f"{name}.dll"):
            file.unlink()
    kept("wine", _make_prefix)
    game = download_game(PROFILE / "Downloads" / "voicegame (1)")
    copy_models(PROFILE / "AppData/Local/voicegame/Cache")
    env = _environment() | {"WINEPATH": windows_path(python)}
    launcher = ("wine", "cmd", "/c", "run.cmd")
    # Wine's services and desktop keep the pipes of whatever started them, so they get a program of their own.
    session = "import ctypes; ctypes.windll.user32.GetDesktopWindow(); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["wine", python / "python.exe", "-c", session], env=env, **pipes) as desktop:
        try:
            assert desktop.stdout.readline()
            yield Computer(game, launcher, ("wine", r".venv\Scripts\python.exe"), env, windows_path)
        finally:
            subprocess.run(["wineserver", "--kill"], env=env)


def windows_path(path):
    if path.is_relative_to(DRIVE):
        return str(PureWindowsPath("C:/", path.relative_to(DRIVE)))
    return str(PureWindowsPath("Z:/", path))


def _environment():
    # Wine's own copies of the runtime are off. NumPy needs Microsoft's ucrtbase, which Windows has.
    overrides = f"mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b;{','.join(_RUNTIME)}=n"
    env = environment() | {
        "WINEPREFIX": str(DRIVE.parent),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": overrides,
        "USER": _USER,
        "LC_ALL": "C.UTF-8",
    }
    for name in ("PIP_CERT", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"):
        if name in env:
            env[name] = windows_path(Path(env[name]))
    return env


def _make_prefix(_):
    call("wine", "wineboot", "--init", env=_environment())
    call("wine", "winecfg", "-v", "win10", env=_environment())
    # Wine links these to the real user's folders.
    for link in filter(Path.is_symlink, list(PROFILE.iterdir())):
        link.unlink()
        link.mkdir()
    # Rust code, as in safetensors and uv, needs this one function. Wine 8 has it under an older name.
    library, exports = DRIVE / "windows/system32/bcryptprimitives.dll", DRIVE / "exports.def"
    if not library.exists():
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        call(_LINKER, "--shared", "--entry=0", "-o", library, exports)
