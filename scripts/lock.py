"""`./run lock [UV OPTIONS]`: writes lock/ from pyproject.toml. Versions stay, unless `--upgrade` is given.

The lock is in pip's format, with hashes and no addresses, so it installs from whichever index is configured.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "lock"
# Each part's file holds what it adds to the parts before it.
PARTS = {
    "build": ["--group=build"],
    "play": ["pyproject.toml", "--extra=piper"],
    "test": ["--extra=test"],
    "bench": ["--extra=bench"],
}
_HEADER = "# Written by `./run lock`.\n"


def main(options: list[str]) -> None:
    everything = [source for sources in PARTS.values() for source in sources]
    before = "".join(path.read_text() for part in PARTS if (path := LOCK / f"{part}.txt").exists())
    whole = _resolve(everything, before, ["--generate-hashes", *options])
    sources: list[str] = []
    for part, more in PARTS.items():
        sources += more
        names = {_name(entry) for entry in _resolve(sources, "".join(whole), [])}
        (LOCK / f"{part}.txt").write_text(_HEADER + "".join(e for e in whole if _name(e) in names))
        whole = [entry for entry in whole if _name(entry) not in names]


def _resolve(sources: list[str], preferred: str, options: list[str]) -> list[str]:
    """One entry for each version of a library, with its markers and hashes."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "lock.txt"
        output.write_text(preferred)  # uv keeps the versions that it finds in its output.
        command = [find_uv_bin(), "pip", "compile", "--quiet", "--universal", "--python-version=3.10"]
        command += [f"--python={sys.executable}", "--no-python-downloads", "--system-certs"]
        command += ["--constraints=lock/limits.txt", "--excludes=lock/excludes.txt"]
        command += ["--no-header", "--no-annotate"]
        if status := subprocess.call([*command, f"--output-file={output}", *sources, *options], cwd=ROOT):
            sys.exit(status)
        return re.findall(r"^\w.*\n(?: .*\n)*", output.read_text(), re.MULTILINE)


def _name(entry: str) -> str:
    return entry.partition("==")[0]


if __name__ == "__main__":
    main(sys.argv[1:])
