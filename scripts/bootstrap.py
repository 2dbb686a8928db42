"""What `./run` and `run.cmd` do: set up whatever is missing, then start the command.

It uses the standard library only. Standard input and output belong to the game, so set-up reads
nothing and writes to standard error.
"""

import json
import os
import signal
import subprocess
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

import system

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(PROGRAMS / "python")
# What has been set up. It appears once the environment is whole, and the launchers look for it.
RECORD = VENV / "set-up.json"

EXTRAS = {"play": (), "test": ("test",), "lint": ("test",), "bench": ("test", "bench")}
NEEDS = {"play": system.TO_PLAY, "test": system.TO_TEST, "lint": (), "bench": system.TO_TEST}
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports", "--no-cache"))


class SetUpError(Exception):
    """The message names the cause and the fix."""


def main(arguments: list[str]) -> NoReturn:
    job, rest = "play", arguments
    if arguments and arguments[0] in ("test", "lint", "bench"):
        job, *rest = arguments
    if job == "bench" and (not rest or rest[0] not in benchmarks()):
        raise SetUpError(f"Name a benchmark: ./run bench {'|'.join(benchmarks())}")
    set_up(job)
    if job == "play":
        become([str(PROGRAMS / "voicegame"), *rest])
    os.chdir(ROOT)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    if job == "lint":
        sys.exit(max(subprocess.call([PROGRAMS / name, *options]) for name, *options in LINTERS))
    become([PYTHON, "-m", *(["pytest", *rest] if job == "test" else [f"benchmarks.{rest[0]}", *rest[1:]])])


def benchmarks() -> list[str]:
    modules = sorted((ROOT / "benchmarks").glob("*.py"))
    return [module.stem for module in modules if b'__name__ == "__main__"' in module.read_bytes()]


def set_up(job: str) -> None:
    with one_at_a_time():
        if not read_record() or not has_python():
            make_environment()
        lacking = system.missing(NEEDS[job])
        # Play asks once, so that a second start repeats nothing. The game copes, and says what it lacks.
        asking = lacking and (job != "play" or read_record().get("asked for") != repr(lacking))
        if asking:
            system.install(lacking)
            if lacking := system.missing(NEEDS[job]):
                tell(
                    f"Some system packages are missing, so not everything will work. {system.advice(lacking)}"
                )
        install_project(EXTRAS[job])
        if asking and job == "play":
            record({"asked for": repr(lacking)})


def has_python() -> bool:
    """Not so once the Python that made the environment is gone. The launchers then pick another."""
    return Path(sys.prefix).resolve() == VENV.resolve() or succeeds([PYTHON, "-c", ""], quietly=True)


def make_environment() -> None:
    RECORD.unlink(missing_ok=True)
    # An environment cannot replace itself, but the Python that it came from can.
    command = [getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", str(VENV)]
    VENV.mkdir(exist_ok=True)
    if not succeeds(command, quietly=True):
        system.install([system.VENV])
        if not succeeds(command):
            raise SetUpError(
                f"Python could not make an environment in {VENV}. {system.advice([system.VENV])}"
            )
    record({"environment": "made"})


def install_project(extras: tuple[str, ...]) -> None:
    # The folder's own path counts, because the install points at it.
    wanted = f"{zlib.crc32((ROOT / 'pyproject.toml').read_bytes()):08x} {ROOT}"
    done = read_record()
    if all(done.get(part) == wanted for part in ("game", *extras)):
        return
    tell("Setting up voicegame. This takes a minute or two, and happens once ...")
    if not pip_install(("piper", *extras)):
        if not pip_install(extras):
            if not extras and done.get("game", "").endswith(f" {ROOT}") and not read_record()["unfinished"]:
                tell("The libraries could not be updated. Going on with the ones from last time.")
                return
            raise SetUpError(
                "The libraries could not be installed. Check the internet connection, and try again."
            )
        tell(f"Piper could not be installed, so the system's voice speaks. To try again, delete {RECORD}")
    record(dict.fromkeys(("game", *extras), wanted) | {"unfinished": ""})


def pip_install(extras: tuple[str, ...]) -> bool:
    # A pip that was stopped half-way may have left a library that only seems whole.
    unfinished = read_record().get("unfinished", "")
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--retries=2", "--prefer-binary"]
    options += ["--only-binary=piper-tts", *(["--ignore-installed"] if unfinished else [])]
    record({"unfinished": "pip"})
    project = f".[{','.join(extras)}]" if extras else "."
    status = call([PYTHON, "-m", "pip", "install", *options, "--editable", project])
    if status < 0:
        raise SetUpError("Set-up was stopped. Start again, and it goes on.")
    record({"unfinished": unfinished})
    return status == 0


def read_record() -> dict[str, str]:
    try:
        return dict(json.loads(RECORD.read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def record(facts: dict[str, str]) -> None:
    part = RECORD.with_suffix(".part")
    part.write_text(json.dumps(read_record() | facts, indent=1))
    part.replace(RECORD)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    with Path(__file__).open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some network disks have no locks.
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def call(command: list[str], output: int = 2) -> int:
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output)


def succeeds(command: list[str], *, quietly: bool = False) -> bool:
    try:
        return call(command, subprocess.DEVNULL if quietly else 2) == 0
    except OSError:
        return False


def become(command: list[str]) -> NoReturn:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is the child's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SetUpError as error:
        tell(str(error))
        sys.exit(2)
    except OSError as error:
        tell(f"Set-up failed: {error}. Check that {ROOT} can be written to and has space, or delete {VENV}.")
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
