"""Fails, and says why, if the lock cannot be installed with this Python. Old Pythons run this too."""

import os
import sys
import sysconfig

OLDEST, NEWEST = (3, 10), (3, 14)


def objection(version, platform, release):
    """`platform` is as in "linux-aarch64", and `release` is the kernel's, which counts only on macOS."""
    name = "Python " + ".".join(map(str, version))
    if not OLDEST <= version <= NEWEST:
        return name + " does not fit: voicegame needs 3.10 to 3.14."
    if platform not in ("linux-x86_64", "linux-aarch64", "darwin-x86_64", "darwin-arm64", "win-amd64"):
        return name + " for " + platform + " does not fit: some libraries have no wheel for it."
    is_old_mac = platform == "darwin-x86_64" or (platform == "darwin-arm64" and release < 23)
    if is_old_mac and version >= (3, 14):
        return name + " does not fit: ONNX Runtime has it only for macOS 14 or later on Apple silicon."
    return None


def _platform():
    if sys.platform == "win32":
        return sysconfig.get_platform()  # On ARM this names the Python's own processor, and not the real one.
    return sys.platform + "-" + (os.uname()[4] if sys.maxsize > 2**32 else "32-bit")


def _lack():
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "This Python does not fit: voicegame needs the usual CPython, with its global lock."
    for module in ("_ctypes", "_ssl", "zlib", "venv"):
        try:
            __import__(module)
        except ImportError:
            return "This Python does not fit: it was built without " + module.lstrip("_") + "."
    from importlib.util import find_spec

    if not find_spec("ensurepip"):
        import system

        if not system.can_install():
            return "This Python cannot make an environment. " + system.advice([system.VENV])
    return None


if __name__ == "__main__":
    kernel = int(os.uname()[2].split(".")[0]) if sys.platform == "darwin" else 0
    sys.exit(objection(sys.version_info[:2], _platform(), kernel) or _lack())
