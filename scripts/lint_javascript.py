"""Checks the page's scripts with ESLint and `tsc --checkJs`, in the versions that lint/ pins.

Every script is checked, except the older ones that lint/unchecked.json lists.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / "lint"
MODULES = TOOLS / "node_modules"
STATIC = "voicegame/web/static"


def main() -> int:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        print("Checking the page's scripts needs Node.js 18.18 or newer, with npm.", file=sys.stderr)
        return 2
    if not install(npm):
        print("ESLint and TypeScript could not be installed. The cause is above.", file=sys.stderr)
        return 2
    config = "lint/eslint.config.js"
    eslint = [node, str(MODULES / "eslint/bin/eslint.js"), "--max-warnings=0", "-c", config, STATIC, config]
    status = max(subprocess.call(eslint, cwd=ROOT), check_types(node))
    if not status:
        print("ESLint and tsc found nothing in the page's scripts.")
    return status


def install(npm: str) -> bool:
    """Once for each state of the lock."""
    lock, installed = (TOOLS / "package-lock.json").read_bytes(), MODULES / "installed-lock.json"
    if installed.exists() and installed.read_bytes() == lock:
        return True
    if subprocess.call(
        [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=TOOLS
    ):
        return False
    installed.write_bytes(lock)
    return True


def check_types(node: str) -> int:
    """tsc checks whatever a script imports, so its findings in the unchecked ones are left out here."""
    unchecked = json.loads((TOOLS / "unchecked.json").read_text(encoding="utf-8"))
    command = [node, str(MODULES / "typescript/bin/tsc"), "--checkJs", "--pretty", "false", "-p", "lint"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    # A finding starts with its file, and goes on in indented lines.
    findings = re.findall(r"^\S.*(?:\n[ \t].*)*", done.stdout, re.MULTILINE)
    kept = [one for one in findings if not one.startswith(tuple(f"{STATIC}/{name}(" for name in unchecked))]
    for finding in kept:
        print(finding)
    # With a failure and no finding, tsc itself has failed.
    return int(bool(kept or (done.returncode and not findings)))


if __name__ == "__main__":
    sys.exit(main())
