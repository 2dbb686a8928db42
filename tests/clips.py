"""The recorded speech in ../shared/speech, for every test that needs a real voice."""

import os

import pytest

from benchmarks import clips as recorded


def clips(group=None, said=None):
    """The clips of a group that say a word. Each has `path`, `group`, `said`, `speaker` and `samples()`."""
    if not recorded.FOLDER.is_dir():
        missing = f"the recordings are not in {recorded.FOLDER}"
        pytest.fail(missing) if os.environ.get("CI") == "true" else pytest.skip(missing)
    return [
        clip for clip in recorded.read_clips() if group in (None, clip.group) and said in (None, clip.said)
    ]
