"""A virtual room: the real audio path, with PulseAudio in place of a sound card and the air."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

RATE = 48000


class Room:
    """A loudspeaker (`speaker`) and the air around a microphone (`room`), on a server of their own."""

    def __init__(self):
        # Not pytest's folder: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="room"))
        self._socket = self._folder / "sock"
        self._helpers = []
        self._server = None
        # For a program that is to play in this room, on its default devices.
        self.env = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
        }

    @property
    def whole_env(self):
        return os.environ | self.env

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        shutil.rmtree(self._folder, ignore_errors=True)

    def plug_in(self):
        self._socket.unlink(missing_ok=True)
        sink = f"norewinds=1 rate={RATE} format=float32le"
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
                *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"),
                *("-L", f"module-null-sink sink_name=speaker {sink}"),
                *("-L", f"module-null-sink sink_name=room {sink}"),
            ],
            env={**os.environ, "HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 30
        while "room" not in self._pactl("list", "short", "sinks", check=False):
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.05)

    def unplug(self):
        """Both devices vanish, as when a USB headset is pulled out."""
        for process in (*self._helpers, self._server):
            process.kill()
            process.wait()
        self._helpers.clear()

    def as_device(self, name):
        """Lines for ALSA's configuration. The device is listed only while this room is plugged in."""
        return f'pcm.{name} {{ type pulse; server "{self.env["PULSE_SERVER"]}" }}'

    def is_listened_to(self):
        """Whether a program has this room's microphone open."""
        sources = (line.split() for line in self._pactl("list", "short", "sources").splitlines())
        microphone = next(number for number, name, *_ in sources if name == "room.monitor")
        streams = self._pactl("list", "short", "source-outputs").splitlines()
        return any(stream.split()[1] == microphone for stream in streams)

    def connect_headphones(self):
        """They become the server's default loudspeaker. Call the result for what they have played."""
        self._pactl("load-module", "module-null-sink", "sink_name=headphones", "norewinds=1")
        self._pactl("set-default-sink", "headphones")
        return self._recorder("headphones")

    def loop_back(self, *, delay_ms=30, gain_db=0.0):
        """From now on the microphone hears the loudspeaker, as a laptop's does."""
        self._pactl(
            *("load-module", "module-loopback", "source=speaker.monitor", "sink=room"),
            *(f"latency_msec={delay_ms}", "adjust_time=0"),
        )
        newest = self._pactl("list", "short", "sink-inputs").splitlines()[-1].split()[0]
        self._pactl("set-sink-input-volume", newest, f"{10 ** (gain_db / 20):.4f}")

    def speak(self, sound, rate=16000):
        """Someone makes this sound (a file or samples). Returns when it is over."""
        if isinstance(sound, Path):
            sound, rate = soundfile.read(sound, dtype="float32")
        subprocess.run(
            _PLAY,
            input=soxr.resample(np.asarray(sound, np.float32), rate, RATE).tobytes(),
            env=self.whole_env,
            check=True,
            timeout=30 + len(sound) / rate,
        )

    def play(self, sound):
        """Like `speak`, but it goes on in the background, as a television does."""
        with tempfile.TemporaryFile() as file:
            file.write(soxr.resample(np.asarray(sound, np.float32), 16000, RATE).tobytes())
            file.seek(0)
            self._helpers.append(subprocess.Popen(_PLAY, stdin=file, env=self.whole_env))

    def hiss(self):
        """From now on the room is as quiet as a real one, at about -65 dB, and no longer silent."""
        with Path("/dev/urandom").open("rb") as noise:
            command = ["pacat", "-d", "room", "--raw", "--format=s16le", "--channels=1", "--volume=6554"]
            self._helpers.append(subprocess.Popen(command, stdin=noise, env=self.whole_env))

    def record_both(self):
        """The room on the left and the loudspeaker on the right, within 10 ms of each other."""
        sides = ("room", "speaker")
        recorders = [self._recorder(place) for place in sides]
        time.sleep(0.5)
        starts = [len(recorder()) for recorder in recorders]

        def so_far():
            tracks = [recorder()[start:, 0] for recorder, start in zip(recorders, starts, strict=True)]
            return np.stack([track[: min(map(len, tracks))] for track in tracks], axis=1)

        return so_far

    @contextmanager
    def recording_both(self):
        """Like `record_both`, until the block ends."""
        before = len(self._helpers)
        try:
            yield self.record_both()
        finally:
            for recorder in self._helpers[before:]:
                recorder.kill()
                recorder.wait()
            del self._helpers[before:]
            for recording in self._folder.glob("*.raw"):
                recording.unlink()

    def record(self):
        """Starts to record the loudspeaker. Call the result for the stereo samples so far."""
        return self._recorder("speaker")

    def _recorder(self, place):
        handle, name = tempfile.mkstemp(".raw", dir=self._folder)
        self._helpers.append(
            subprocess.Popen(
                ["parec", "-d", f"{place}.monitor", "--latency-msec=10", *_raw(2)],
                stdout=handle,
                env=self.whole_env,
            )
        )
        os.close(handle)

        def so_far():
            samples = np.fromfile(name, np.float32)
            return samples[: len(samples) // 2 * 2].reshape(-1, 2)

        while not len(so_far()):
            time.sleep(0.02)
        return so_far

    def _pactl(self, *words, check=True):
        done = subprocess.run(
            ["pactl", *words], env=self.whole_env, capture_output=True, text=True, check=check
        )
        return done.stdout


def wait_for_a_line(recording, pause=0.6):
    """Until a second of sound has come from now on, and then a pause. There must be no music."""
    start, deadline = len(recording()), time.monotonic() + 60
    while True:
        sound = recording()[start:, 0]
        loud = np.flatnonzero(np.abs(sound) > 0.01)
        if len(loud) and loud[-1] - loud[0] > RATE and len(sound) - loud[-1] > pause * RATE:
            return
        assert time.monotonic() < deadline, "no line was spoken"
        time.sleep(0.1)


def _raw(channels):
    return "--raw", "--format=float32le", f"--rate={RATE}", f"--channels={channels}"


_PLAY = ["pacat", "-d", "room", "--latency-msec=60", *_raw(1)]
