"""`voicegame check --report`: one text file for a bug report, with no names and no audio.

A name cannot be told from other words. So nothing from the family's files is copied at all, and the
program's own messages lose their paths, addresses, quotations and device names.
"""

import os
import platform
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from voicegame.audio import portaudio
from voicegame.cli.findings import Findings
from voicegame.errors import UserError
from voicegame.runtime import downloads, folders, log
from voicegame.runtime.atomic import write_atomically

FILE = "voicegame-report.txt"
_LOG_LINES = 400
# Only whether each is set is told.
_VARIABLES = ("VOICEGAME_HOME", "VOICEGAME_CACHE", "VOICEGAME_MODELS", "HF_ENDPOINT", "HTTPS_PROXY")
_PRIVATE = (
    (re.compile(r"\w+://\S+"), "[address]"),
    (re.compile(r"""(?<!\w)(['"]).*\1(?!\w)"""), "[quoted]"),
    # A path may hold spaces, so where it ends is unknown.
    (re.compile(r"(?<![^\s(=])([A-Za-z]:|~)?[/\\].*"), "[path]"),
)


def write_report(findings: Findings, flags: Namespace, crash: Exception | None = None) -> None:
    sections = {
        "Computer": _computer(flags),
        "Check": _check(findings, crash),
        "Sound devices": _devices(),
        "Libraries": _libraries(),
        "Log": _log(),
    }
    text = "\n".join(f"{title}\n{'-' * len(title)}\n{_joined(lines)}" for title, lines in sections.items())
    print(f"The report is in {_save(text)}. It holds no names and no audio.", flush=True)


def anonymised(text: str, labels: Mapping[str, str]) -> str:
    """Each key of `labels` is replaced by its value, and any other path or quotation by a mark."""
    for private in sorted(labels, key=len, reverse=True):
        text = re.sub(rf"(?<![^\s(]){re.escape(private)}(?=[/\\]|[.,:)]*(\s|$))", labels[private], text)
    text = " ".join(text.splitlines())
    for pattern, mark in _PRIVATE:
        text = pattern.sub(mark, text)
    return text


def _joined(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines) or "none\n"


def _save(text: str) -> Path:
    """In the working folder, or in the home folder if that cannot be written."""
    for folder in (Path(), folders.home()):
        try:
            write_atomically(folder / FILE, text.encode(errors="replace"))
            return (folder / FILE).absolute()
        except OSError as error:
            why = error.strerror
    raise UserError(f"{FILE} cannot be written: {why}. Run the check from another folder.")


def _computer(flags: Namespace) -> Iterator[str]:
    yield log.versions()
    yield f"{platform.platform()}, {os.cpu_count()} cores"
    yield f"--ears {flags.ears}, --voice {flags.voice or 'not given'}"
    yield f"Variables that are set: {', '.join(filter(os.environ.get, _VARIABLES)) or 'none'}"
    yield f"Paths are ASCII: {all(str(path).isascii() for path in (*_folders(), folders.home()))}"


def _folders() -> dict[Path, str]:
    """Those whose files the program names, and not the family."""
    named = downloads.named_folder()
    return {
        folders.cache(): "[cache]",
        folders.logs(): "[log]",
        Path(sys.prefix): "[python]",
        Path(__file__).parents[1]: "[voicegame]",
    } | ({named: "[models]"} if named else {})


def _check(findings: Findings, crash: Exception | None) -> Iterator[str]:
    labels = dict.fromkeys(findings.device_names, "[device]")
    labels |= {str(folder): label for folder, label in _folders().items()}
    for found in findings.found:
        text = anonymised(found.text, labels) if found.shareable else "[left out, as it may hold a name]"
        yield f"{found.verdict:9}{found.part}: {text}"
        yield from found.stack.splitlines()
    if crash:
        yield f"The check crashed:\n{log.safe_traceback(crash)}"


def _devices() -> Iterator[str]:
    with suppress(portaudio.NoDevice):
        library = portaudio.library()
        yield library.get_portaudio_version()[1]
        defaults = library.default.device["input"], library.default.device["output"]
        for device in library.query_devices():
            yield (
                f"{library.query_hostapis(device['hostapi'])['name']}: {device['max_input_channels']} in, "
                f"{device['max_output_channels']} out, {device['default_samplerate']:.0f} Hz"
                f"{', default' if device['index'] in defaults else ''}"
            )


def _libraries() -> Iterator[str]:
    """Only the game's own, because whatever else is installed is the family's business."""
    with suppress(metadata.PackageNotFoundError):
        for name in sorted({re.split(r"[^\w.-]", line)[0] for line in metadata.requires("voicegame") or ()}):
            with suppress(metadata.PackageNotFoundError):
                yield f"{name} {metadata.version(name)}"


def _log() -> list[str]:
    try:
        return log.path().read_text(encoding="utf-8", errors="replace").splitlines()[-_LOG_LINES:]
    except OSError:
        return []
