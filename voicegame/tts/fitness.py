"""Whether this computer keeps up with Kokoro. That is measured once, and remembered in the cache."""

import json
import math
import platform
import time
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from voicegame.runtime import folders, memory
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.inference import usable_cores
from voicegame.runtime.workers import Worker, WorkerGone

# The game takes up to 1.3 GB with Kokoro, and the system and a browser need the rest.
_LEAST_MEMORY_BYTES = 3e9
# In seconds on one core for a second of speech. Only a second core leaves enough for listening meanwhile.
_SLOWEST_WITH_ONE_CORE, _SLOWEST = 0.45, 0.95
# A computer that is hot, or saving its battery, can seem so many times slower than it is.
_DOUBT = 1.6
_MOST_MEASUREMENTS = 5
_SECONDS_BETWEEN_MEASUREMENTS = 3600
_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Fitness:
    """What is known about one computer."""

    computer: str
    # The best so far: seconds on one core for a second of speech.
    seconds: float = math.inf
    measurements: int = 0
    # By time.time().
    measured_at: float = 0.0
    # Whether the game has tried to download Kokoro unasked, or has decided not to. It does that only once.
    is_set_up: bool = False

    @property
    def keeps_up(self) -> bool:
        return self.seconds <= _slowest()

    @property
    def may_keep_up(self) -> bool:
        return self.seconds <= _DOUBT * _slowest()


def remembered() -> Fitness:
    """No timing, if the cache has moved to another computer or the game now has other cores."""
    computer = f"{platform.machine()}, {usable_cores()} cores, {memory.total_bytes() / 2**30:.0f} GiB"
    with suppress(OSError, ValueError, TypeError):
        known = Fitness(**json.loads(_path().read_bytes()))
        if known.computer == computer and known.seconds + known.measurements + known.measured_at > 0:
            return known
        return Fitness(computer, is_set_up=known.is_set_up is True)
    return Fitness(computer)


def measured(*, afresh: bool = False) -> Fitness:
    """A computer that was too slow is timed again at a few later starts, in case it was only busy."""
    known = remembered()
    if memory.total_bytes() < _LEAST_MEMORY_BYTES:
        return known
    is_due = abs(time.time() - known.measured_at) > _SECONDS_BETWEEN_MEASUREMENTS
    if afresh or (is_due and not known.keeps_up and known.measurements < _MOST_MEASUREMENTS):
        seconds = min(seconds_a_second(), known.seconds)
        known = replace(known, seconds=seconds, measurements=known.measurements + 1, measured_at=time.time())
        remember(known)
    return known


def remember(fitness: Fitness) -> bool:
    """Whether it could be stored."""
    with suppress(OSError):
        write_atomically(_path(), json.dumps(asdict(fitness)).encode(), durable=False)
        return True
    return False


def seconds_a_second() -> float:
    """Infinite if Kokoro's operators do not run here."""
    factory = "voicegame.tts.kokoro.speed:SpeedTest"
    worker = Worker("speed test", factory, load_seconds=_TIMEOUT_SECONDS, on_give_up=lambda _: None)
    with closing(worker), suppress(WorkerGone):
        return float(worker.call("seconds_a_second", timeout=_TIMEOUT_SECONDS))
    return math.inf


def _slowest() -> float:
    return _SLOWEST if usable_cores() > 1 else _SLOWEST_WITH_ONE_CORE


def _path() -> Path:
    return folders.cache() / "voice.json"
