"""A fault in each real thread, once and for good. Once is survived, for good is announced, neither hangs."""

import asyncio
import os
import sys
import threading
import wave
from argparse import Namespace
from contextlib import closing

import aiohttp
import numpy as np
import pytest
import soundfile

from lab.language import RULES
from lab.program import origin_of
from lab.voices import spoken
from tests.support.faults import ALWAYS, ONCE, PRIVATE, BrokenBoard, eventually, logged, plant
from voicegame.asr.live import LiveRecogniser
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.audio import devices
from voicegame.audio.echo.filter import EchoFilter
from voicegame.audio.microphone import Microphone
from voicegame.audio.mixer import Clip, Mixer
from voicegame.audio.playback import Loudspeaker
from voicegame.audio.recorder import Recorder
from voicegame.audio.samples import MIX_RATE
from voicegame.cli.findings import Findings
from voicegame.cli.sound_check import check_sound
from voicegame.controls import keys
from voicegame.games.mermaid.ai import solutions
from voicegame.games.mermaid.board import Board
from voicegame.language.choices import Choice
from voicegame.language.lexicon import COMMON, load_lexicons
from voicegame.runtime import folders, log, workers
from voicegame.runtime.trouble import Trouble
from voicegame.tts.narrator import NARRATOR, Narrator, Need
from voicegame.tts.voices import Voice
from voicegame.web import connection, guard, listener
from voicegame.web import server as serving

LINE = "It is your turn. Please say spin."
EFFECT = folders.shipped("sounds") / "heard.flac"


class Reports(list):
    @property
    def troubles(self):
        return [report.key for report in self if isinstance(report, Trouble)]


@pytest.fixture(params=[ONCE, ALWAYS], ids=["once", "always"])
def times(request):
    return request.param


@pytest.fixture
def reports():
    """Afterwards, the fault must be in the log, and each announcement must have a line and name the log."""
    yield (reports := Reports())
    eventually(lambda: "RuntimeError" in logged())
    assert PRIVATE not in logged()
    for trouble in (report for report in reports if isinstance(report, Trouble)):
        assert f"trouble.{trouble.key}" in load_lexicons(folders.shipped("lexicon"), [])[COMMON].lines
        assert str(log.path()) in trouble.detail


@pytest.fixture
def in_room(room, monkeypatch):
    """This process's default devices are the room's."""
    for name, value in room.env.items():
        monkeypatch.setenv(name, value)
    return room


def announced(times, key):
    return [key] if times == ALWAYS else []


def perform(narrator):
    """Lines and effects in turn, as the session plays them. Each must finish, exactly once."""
    finished = []
    for number in range(4):
        start = narrator.play if number % 2 else narrator.say
        start(EFFECT if number % 2 else LINE, lambda number=number: finished.append(number))
        eventually(lambda number=number: number in finished)
    narrator.close()
    assert finished == [0, 1, 2, 3]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "method", "key"),
    [(Voice, "render", "voice-lost"), (Mixer, "_gains", "sound-lost")],
    ids=["synthesis", "playback with no device"],
)
def test_the_narrator(monkeypatch, tmp_path, reports, times, owner, method, key):
    plant(monkeypatch, owner, method, times)
    record = tmp_path / "out.wav"
    perform(Narrator("system", loudspeaker=None, recording=record, live=False, on_trouble=reports.append))
    assert reports.troubles == announced(times, key)
    seconds_of_sound = np.count_nonzero(soundfile.read(record)[0][:, 0]) / MIX_RATE
    assert (seconds_of_sound > 2) == (times == ONCE)


@pytest.mark.slow
def test_rendering_ahead_and_the_demos_answers(monkeypatch, own_speech_cache, reports, times):
    plant(monkeypatch, Voice, "render", times)
    with closing(
        Narrator("system", loudspeaker=None, recording=None, live=False, on_trouble=reports.append)
    ) as it:
        it.prepare(Need.LIKELY, [(LINE, NARRATOR)])
        eventually(logged)
        it.say_as_child(speech := it.render_as_child("yes please"), (done := threading.Event()).set)
        assert done.wait(30) and speech.any() == (times == ONCE)
    assert reports.troubles == announced(times, "voice-lost")


@pytest.mark.slow
def test_a_line_that_cannot_even_be_silent_still_finishes(monkeypatch, reports):
    plant(monkeypatch, Narrator, "_speech_clip", ALWAYS)
    perform(Narrator("system", loudspeaker=None, recording=None, live=False, on_trouble=reports.append))
    assert reports.troubles == ["voice-lost"]


@pytest.mark.slow
def test_a_finished_callback_that_raises_costs_no_other(reports):
    def raises():
        raise RuntimeError(PRIVATE)

    with closing(
        Narrator("system", loudspeaker=None, recording=None, live=False, on_trouble=reports.append)
    ) as it:
        for done in (raises, raises, (last := threading.Event()).set):
            it.play(EFFECT, done)
        assert last.wait(30) and not reports


def play_tone(mixer):
    tone = 0.2 * np.sin(np.arange(MIX_RATE // 2, dtype=np.float32) / 10)
    mixer.add(Clip(tone, False, 0.5, 0.5, (done := threading.Event()).set))
    assert done.wait(30)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "method"), [(Loudspeaker, "_fill"), (Mixer, "_gains")], ids=["callback", "and stand-in too"]
)
def test_the_output_callback(in_room, monkeypatch, reports, times, owner, method):
    plant(monkeypatch, owner, method, times)
    recorded, mixer = in_room.record(), Mixer()
    with closing(Loudspeaker(mixer, reports.append)) as loudspeaker:
        loudspeaker.open_device(None)
        play_tone(mixer)
        play_tone(mixer)
    assert reports.troubles == announced(times, "sound-lost")
    assert (np.abs(recorded()).max() > 0.1) == (times == ONCE)


@pytest.mark.slow
def test_the_stand_in_for_a_lost_loudspeaker(in_room, monkeypatch, reports, times):
    monkeypatch.setattr(devices, "_WATCH_SECONDS", 600)
    mixer = Mixer()
    with closing(Loudspeaker(mixer, reports.append)) as loudspeaker:
        loudspeaker.open_device(None)
        loudspeaker.device._close_stream()
        plant(monkeypatch, Mixer, "pull", times)
        play_tone(mixer)
        eventually(lambda: reports.troubles == announced(times, "sound-lost"))


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "key"), [("input", "ears-lost"), ("output", "sound-lost")])
def test_a_devices_watchdog(in_room, monkeypatch, reports, times, kind, key):
    monkeypatch.setattr(devices, "_WATCH_SECONDS", 0.05)
    plant(monkeypatch, devices.Device, "_recover", times)
    blocks = []

    def callback(block, rate, at):
        block.fill(0)
        blocks.append(at)

    with closing(devices.Device(kind, None, callback, on_trouble=reports.append, in_use=bool)) as device:
        eventually(lambda: blocks)
        with devices._lock:
            device._close_stream()
            blocks.clear()
        eventually(lambda: blocks or reports)
        assert reports.troubles == announced(times, key)


@pytest.mark.slow
def test_a_watchdog_that_is_stuck_in_the_driver_does_not_hold_up_closing(in_room, monkeypatch):
    monkeypatch.setattr(devices, "_WATCH_SECONDS", 0.05)
    monkeypatch.setattr(devices, "_CLOSE_SECONDS", 0.1)
    stuck, released = threading.Event(), threading.Event()
    monkeypatch.setattr(devices.Device, "_recover", lambda _: (stuck.set(), released.wait(30), stuck.clear()))
    device = devices.Device("input", None, lambda *_: None, on_trouble=lambda _: None, in_use=bool)
    with devices._lock:
        device._close_stream()
    assert stuck.wait(30)
    device.close()
    assert stuck.is_set()
    released.set()
    eventually(lambda: not stuck.is_set())
    device.close()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "method"),
    [(Microphone, "_capture"), (EchoFilter, "process"), (SpeechPipeline, "feed")],
    ids=["input callback", "capture", "recognition"],
)
def test_listening(in_room, monkeypatch, reports, times, owner, method):
    passed = plant(monkeypatch, owner, method, times)
    with closing(LiveRecogniser("whisper", RULES, mic=None, report=reports.append)) as live:
        live.listen(RecognitionRequest((Choice("back", ("go back",)), Choice("help", ("help",)))))
        eventually(lambda: passed or reports)
        if times == ONCE:
            in_room.speak(np.pad(spoken("Go back."), 8000))
            eventually(
                lambda: any(isinstance(r, Utterance) and r.judgement.choice == "back" for r in reports)
            )
        else:
            assert not live.busy
    assert reports.troubles == announced(times, "ears-lost")


@pytest.mark.slow
def test_check_reports_a_part_that_was_given_up(in_room, monkeypatch, capsys):
    plant(monkeypatch, EchoFilter, "process", ALWAYS)
    findings = Findings()
    check_sound(findings, Namespace(voice="none", ears="whisper", mic=None, listen=False), {})
    assert findings.status == 1 and "The audio capture failed" in capsys.readouterr().err


def test_the_recorder(monkeypatch, tmp_path, capsys, reports, times):
    with closing(Recorder(tmp_path / "out.wav")) as recorder:
        plant(monkeypatch, wave.Wave_write, "writeframes", times)
        for _ in range(5):
            recorder.add(np.full((100, 2), 0.5, np.float32))
    assert len(soundfile.read(tmp_path / "out.wav")[0]) == (400 if times == ONCE else 0)
    assert ("ends here: The recorder failed" in capsys.readouterr().err) == (times == ALWAYS)


def test_the_keyboard_loses_no_line(monkeypatch, reports, times):
    read, write = os.pipe()
    os.write(write, b"spin\ndaisy\nyes")
    os.close(write)
    plant(monkeypatch, keys, "_piped", times)
    with os.fdopen(read) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        monkeypatch.setattr(keys, "is_terminal", lambda _: False)
        with closing(keys.Keyboard(reports.append)):
            eventually(lambda: keys.Closed() in reports)
    lines = [report.text for report in reports if isinstance(report, keys.Entered)]
    assert lines == (["spin", "daisy", "yes"] if times == ONCE else [])
    assert reports.troubles == announced(times, "keys-lost")


def first_view(url):
    """What a page that connects is sent first."""

    async def connect():
        async with (
            aiohttp.ClientSession() as client,
            client.ws_connect(f"{url}socket", origin=origin_of(url)) as page,
        ):
            return await page.receive()

    return asyncio.run(asyncio.wait_for(connect(), 30))


def test_the_pages_server_keeps_its_address(monkeypatch, reports, times):
    plant(monkeypatch, listener.web, "Server", times)
    server = serving.ParentServer(network=False, port=0, receive=reports.append)
    url = server.start()
    if times == ONCE:
        assert first_view(url).type == aiohttp.WSMsgType.TEXT
    else:
        eventually(lambda: reports)
        with pytest.raises(aiohttp.ClientConnectorError):
            first_view(url)
    server.stop()
    assert reports.troubles == announced(times, "page-lost")


def test_a_fault_on_one_connection_ends_only_that_one(monkeypatch, reports):
    plant(monkeypatch, guard.Guard, "check_site", 2)
    plant(monkeypatch, connection, "asdict", ONCE)
    server = serving.ParentServer(network=False, port=0, receive=reports.append)
    url = server.start()
    for _ in range(2):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="500"):
            first_view(url)
    assert [first_view(url).type for _ in range(2)] == [aiohttp.WSMsgType.CLOSE, aiohttp.WSMsgType.TEXT]
    server.stop()
    assert not reports


@pytest.mark.parametrize("where", ["thread", "process"])
def test_the_solver(monkeypatch, tmp_path, reports, times, where):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    if where == "thread":
        plant(monkeypatch, solutions.SolutionCache, "load", times)
    else:
        real, calls = workers._Process.call, []

        def call(process, method, arguments, *more):
            calls.append(method)
            return real(process, method, (BrokenBoard(),) if len(calls) <= times else arguments, *more)

        monkeypatch.setattr(workers._Process, "call", call)
    with closing(solutions.BackgroundSolver(Board("Tiny", 7, 2, {1: 4}, (3,)))) as solver:
        assert solver.finished.wait(60)
        assert (solver.solution is not None) == (times == ONCE)
