"""Which devices the system prefers just now, as headphones come and go.

PortAudio reads that only when it starts, and starting it again ends every stream. So a worker process
with a PortAudio of its own does the looking.
"""

import threading
from contextlib import suppress

from voicegame.audio import portaudio
from voicegame.audio.portaudio import Kind, NoDevice
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.workers import Worker, WorkerGone

_POLL_SECONDS = 3.0
_TIMEOUT_SECONDS = 30.0
_NAME = "search for sound devices"


class DefaultDevices:
    """Polls between `start` and `stop`. A second failure is only logged, and devices stay as they are."""

    def __init__(self) -> None:
        # By kind. One is missing until the first answer, and while there is no such device.
        self.names: dict[Kind, str] = {}
        self._worker: Worker | None = None
        self._stopped = threading.Event()

    def start(self) -> None:
        if self._worker:
            return
        worker = self._worker = Worker(
            _NAME, f"{__name__}:Probe", load_seconds=_TIMEOUT_SECONDS, on_give_up=lambda _: None
        )
        self.names, self._stopped = {}, (stopped := threading.Event())

        def poll() -> None:
            with suppress(WorkerGone):
                while not stopped.wait(_POLL_SECONDS):
                    self.names = worker.call("default_names", timeout=_TIMEOUT_SECONDS)

        Supervisor(_NAME, lambda _: worker.close()).start(poll)

    def stop(self) -> None:
        self._stopped.set()
        if worker := self._worker:
            self._worker = None
            worker.close()


class Probe:
    """The worker's side. It opens no stream."""

    def default_names(self) -> dict[Kind, str]:
        portaudio.rescan()
        names = {}
        for kind in portaudio.NAMES:
            with suppress(NoDevice):
                names[kind] = portaudio.find(kind, None)["name"]
        return names
