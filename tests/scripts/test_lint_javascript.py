"""The check of the page's scripts, on a copy with mistakes put in."""

import shutil
import subprocess
import sys

import pytest

from lab.program import ROOT

pytestmark = pytest.mark.slow


def test_a_new_script_is_checked_by_both_tools_and_an_older_one_by_neither(tmp_path):
    static = tmp_path / "voicegame" / "web" / "static"
    shutil.copytree(ROOT / "voicegame" / "web" / "static", static)
    shutil.copytree(ROOT / "lint", tmp_path / "lint", symlinks=True)
    (tmp_path / "scripts").mkdir()
    script = shutil.copy(ROOT / "scripts" / "lint_javascript.py", tmp_path / "scripts")

    def lint(name, text):
        (static / name).write_text(text)
        done = subprocess.run([sys.executable, script], capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout

    unused, mistyped = "const unused = 1;\nexport {};\n", "export const half = (1).half;\n"
    assert lint("home-saves.js", unused + mistyped)[0] == 0
    status, found = lint("new.js", unused)
    assert status == 1 and "no-unused-vars" in found
    status, found = lint("new.js", mistyped)
    assert status == 1 and "new.js(1,25): error TS2339" in found and "home-saves" not in found
