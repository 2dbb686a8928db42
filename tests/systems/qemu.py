"""Other processors, under qemu's user-mode emulation. It shows function, not speed."""

import os
import shlex
import sys
from pathlib import Path

from system import Need
from tests.systems.computer import WORK, call, kept, require, with_python

_QEMU = Need(("qemu-aarch64",), "qemu-user", "qemu-user", "qemu-user")
_PI_PACKAGES = ("python3-venv", "libstdc++6", "libatomic1", "libportaudio2", "ca-certificates")
# One core of a Raspberry Pi 4, as /proc/cpuinfo lists it.
_PI_CORE = """processor\t: {}
Features\t: fp asimd evtstrm crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

"""


def old_laptop():
    """Nehalem has SSE4.2 and no AVX, as many Celerons and Pentiums do."""
    require(_QEMU)
    python = Path(sys.executable).resolve()
    wrapper = WORK / "old-laptop" / "python" / "bin" / python.name
    _wrap(wrapper, "qemu-x86_64", "-cpu", "Nehalem", python)
    # Python looks for its library beside the name that it was started by.
    library = wrapper.parents[1] / sys.platlibdir
    library.unlink(missing_ok=True)
    library.symlink_to(Path(sys.base_prefix) / sys.platlibdir)
    return with_python("old-laptop", wrapper)


def raspberry_pi():
    """A Raspberry Pi 4's processor, with Debian's arm64 Python, on which Raspberry Pi OS is built."""
    require(_QEMU)
    root = kept("debian-arm64", _unpack_debian)
    # qemu 7 would show the real processor, and ONNX Runtime crashes on reading that.
    (root / "proc").mkdir(exist_ok=True)
    (root / "proc/cpuinfo").write_text("".join(map(_PI_CORE.format, range(os.cpu_count()))))
    return with_python("raspberry-pi", root / "usr/bin/python3")


def _unpack_debian(root):
    """apt works on lists of its own here, so this computer's packages stay as they are."""
    state = root / "apt"
    for folder in ("lists/partial", "archives/partial"):
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    options = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "Debug::NoLocking": "true",
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in options.items())]
    call(*apt, "update")
    call(*apt, "install", "--download-only", "--no-install-recommends", *_PI_PACKAGES)
    for package in (state / "archives").glob("*.deb"):
        call("dpkg-deb", "--extract", package, root)
    if not (root / "lib").exists():
        (root / "lib").symlink_to("usr/lib")
    python = (root / "usr/bin/python3").resolve()
    _wrap(python, "qemu-aarch64", "-cpu", "cortex-a72", "-L", root, python.rename(python.with_name("real")))


def _wrap(script, *command):
    """The emulated Python takes this script for itself, so its child processes are emulated too."""
    *qemu, python = (shlex.quote(str(word)) for word in command)
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f'#!/bin/sh\nexec {" ".join(qemu)} -0 "$0" {python} "$@"\n')
    script.chmod(0o755)
