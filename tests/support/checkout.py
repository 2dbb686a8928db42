"""A copy of the project, as a family downloads it."""

import shutil
import subprocess

from lab.program import ROOT


def copy_checkout(folder):
    """The files as they stand now, committed or not."""
    listing = ["git", "ls-files", "-co", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
