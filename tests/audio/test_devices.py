"""Searching for devices."""

import os

from voicegame.audio import devices


def test_a_rescan_leaves_standard_error_in_place_for_other_threads(no_devices, monkeypatch):
    portaudio, redirected, dup2 = devices._portaudio(), [], os.dup2
    with monkeypatch.context() as patch:
        patch.setattr(os, "dup2", lambda source, target: (redirected.append(target), dup2(source, target)))
        devices._rescan()
    assert not redirected and portaudio.query_hostapis()
