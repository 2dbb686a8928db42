"""The lock has wheels exactly where the launchers accept a Python. Nothing is run on these systems."""

import os
import subprocess
import sys

import pytest
from uv import find_uv_bin

from check_python import objection
from lab.program import ROOT

# The oldest of each kind that is supported: uv's name, and the platform and kernel that Python reports.
SYSTEMS = {
    "linux_x86": ("x86_64-manylinux_2_28", "linux-x86_64", 0),
    "linux_arm": ("aarch64-manylinux_2_28", "linux-aarch64", 0),
    "windows_x86": ("x86_64-pc-windows-msvc", "win-amd64", 0),
    "windows_arm": ("aarch64-pc-windows-msvc", "win-arm64", 0),
    "macos_13_intel": ("x86_64-apple-darwin", "darwin-x86_64", 22),
    "macos_13_arm": ("aarch64-apple-darwin", "darwin-arm64", 22),
    "macos_14_arm": ("aarch64-apple-darwin", "darwin-arm64", 23),
}


@pytest.mark.parametrize("minor", range(10, 16))
@pytest.mark.parametrize("name", SYSTEMS)
def test_the_lock_resolves_or_the_python_is_refused(name, minor, tmp_path):
    target, platform, kernel = SYSTEMS[name]
    command = [find_uv_bin(), "pip", "install", "--dry-run", "--system-certs", f"--python={sys.executable}"]
    command += [f"--target={tmp_path}", f"--python-platform={target}", f"--python-version=3.{minor}"]
    command += ["--require-hashes", "--only-binary=:all:", "--no-binary=srt", "--excludes=lock/excludes.txt"]
    command += ["--no-python-downloads", "-r", "lock/build.txt", "-r", "lock/play.txt"]
    env = os.environ | ({"MACOSX_DEPLOYMENT_TARGET": f"{kernel - 9}.0"} if kernel else {})
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    if objection((3, minor), platform, kernel):
        assert "No solution found" in done.stderr
    else:
        assert done.returncode == 0 and "onnxruntime==" in done.stderr, done.stderr
