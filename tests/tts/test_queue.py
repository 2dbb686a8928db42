"""The order of rendering, with a voice that finishes a line only when the test lets it."""

import queue
import threading
from contextlib import closing

import numpy as np
import pytest

from voicegame.engine.character import NARRATOR
from voicegame.tts import queue as synthesis
from voicegame.tts.queue import Need, Request, SynthesisQueue
from voicegame.tts.voices import Cancelled


class SlowVoice:
    name = "kokoro"

    def __init__(self):
        self.rendered, self.cancelled = [], []
        self._begun, self._may_finish = queue.SimpleQueue(), threading.Semaphore(0)

    def has(self, text, *_):
        return text in self.rendered

    def render(self, text, *_, cancel):
        self._begun.put(text)
        while not self._may_finish.acquire(timeout=0.002):
            if cancel.is_set():
                self.cancelled.append(text)
                raise Cancelled
        self.rendered.append(text)
        return np.ones(10, np.float32)

    def begins(self, timeout=10):
        try:
            return self._begun.get(timeout=timeout)
        except queue.Empty:
            return None

    def finishes(self):
        self._may_finish.release()
        return self

    def close(self):
        self.finishes()


@pytest.fixture
def voice():
    return SlowVoice()


@pytest.fixture
def ahead(voice):
    with closing(SynthesisQueue(voice, pytest.fail)) as ahead:
        yield ahead


def lines(*texts):
    return [Request(text, 1.0, NARRATOR) for text in texts]


def test_what_is_needed_sooner_cancels_the_rest_which_then_goes_on(voice, ahead):
    for need, text in ((Need.FIXED, "fixed"), (Need.LIKELY, "likely"), (Need.COMING, "coming")):
        ahead.prepare(need, lines(text))
        assert voice.begins() == text
    (now,) = lines("now")
    ahead.submit(lambda: ahead.render(now), pytest.fail, now)
    assert voice.begins() == "now" and voice.cancelled == ["fixed", "likely", "coming"]
    assert [voice.finishes().begins() for _ in range(3)] == ["coming", "likely", "fixed"]


def test_a_guess_that_comes_true_is_not_begun_again(voice, ahead):
    ahead.prepare(Need.LIKELY, lines("daisy", "coco"))
    assert voice.begins() == "daisy"
    ahead.prepare(Need.COMING, lines("daisy", "spin"))
    ahead.prepare(Need.LIKELY, lines("a two"))
    assert voice.begins(timeout=0.1) is None
    assert [voice.finishes().begins() for _ in range(2)] == ["spin", "a two"] and not voice.cancelled
    assert ahead.ready(*lines("daisy")).any()


def test_while_she_speaks_only_the_reply_is_rendered_but_a_television_holds_no_guess_up(
    voice, ahead, monkeypatch
):
    ahead.prepare(Need.FIXED, lines("fixed"))
    assert voice.begins() == "fixed"
    ahead.hold(True)
    ahead.prepare(Need.LIKELY, lines("likely"))
    ahead.prepare(Need.COMING, lines("coming"))
    assert voice.begins() == "coming" and voice.finishes().begins(timeout=0.1) is None
    ahead.hold(False)
    assert voice.begins() == "likely"
    monkeypatch.setattr(synthesis, "_LONGEST_HOLD_SECONDS", 0.05)
    ahead.hold(True)
    ahead.prepare(Need.LIKELY, lines("another"))
    assert voice.begins() == "another" and voice.finishes().begins(timeout=0.1) is None


def test_a_sittings_time_for_fixed_lines_ends(voice, monkeypatch):
    monkeypatch.setattr(synthesis, "_FIXED_SECONDS", 0.01)
    with closing(SynthesisQueue(voice, pytest.fail)) as ahead:
        ahead.prepare(Need.FIXED, lines("first", "second"))
        assert voice.begins() == "first" and voice.begins(timeout=0.05) is None
        assert voice.finishes().begins(timeout=0.1) is None


def test_an_interrupted_line_does_not_hold_up_the_next_reply(voice, ahead):
    (stale,), is_wanted, went_on = lines("stale"), [True], threading.Event()
    ahead.submit(lambda: is_wanted and ahead.render(stale), pytest.fail, stale)
    assert voice.begins() == "stale"
    is_wanted.clear()
    ahead.cancel_job()
    ahead.submit(went_on.set, pytest.fail)
    assert went_on.wait(10) and voice.cancelled == ["stale"]
