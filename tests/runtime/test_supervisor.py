"""The restart policy, for threads, callbacks and worker processes."""

import ast
import os
import sys
import threading
from contextlib import closing

import pytest

from lab.program import ROOT
from tests.support.faults import ALWAYS, ONCE, PRIVATE, FaultyWorker, eventually, logged
from voicegame.runtime import log, supervisor
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.workers import Worker, WorkerGone


def failing(times, runs, error=RuntimeError):
    def work():
        runs.append(True)
        if len(runs) <= times:
            raise error(PRIVATE)

    return work


@pytest.mark.parametrize("error", [RuntimeError, SystemExit])
@pytest.mark.parametrize("times", [ONCE, ALWAYS])
def test_a_thread_is_restarted_once_and_then_given_up(times, error):
    runs, announced = [], []
    part = Supervisor("part", announced.append)
    part.start(failing(times, runs, error))
    part.join(30)
    assert (len(runs), part.gave_up) == (2, times == ALWAYS)
    why = f"The part failed ({error.__name__}: {PRIVATE}). See {log.path()}."
    assert announced == ([why] if times == ALWAYS else [])


def test_failures_that_are_far_apart_are_all_survived(monkeypatch):
    monkeypatch.setattr(supervisor, "RESTART_WINDOW_SECONDS", 0)
    runs, part = [], Supervisor("part", pytest.fail)
    work = failing(3, runs)
    assert [part.call(work) for _ in range(4)] == [False, False, False, True]


def test_a_callback_that_is_given_up_is_not_run_again_even_if_its_fallback_fails():
    runs, part = [], Supervisor("part", lambda why: 1 / 0)
    assert not any(part.call(failing(ALWAYS, runs)) for _ in range(5))
    assert len(runs) == 2 and "ZeroDivisionError" in logged()


def worker(tmp_path, fault, times, announced):
    factory = f"{FaultyWorker.__module__}:{FaultyWorker.__name__}"
    arguments = tmp_path / "failures", fault, times
    return closing(Worker("part", factory, *arguments, load_seconds=60, on_give_up=announced.append))


@pytest.mark.skipif(os.name != "posix" or sys.version_info < (3, 11), reason="it needs `process_group`")
def test_a_worker_is_spared_ctrl_c_but_shares_the_processor_with_the_game():
    with closing(Worker("part", "importlib:import_module", "os", load_seconds=60, on_give_up=print)) as part:
        assert part.call("getpgid", 0, timeout=60) != os.getpgid(0)
        assert part.call("getsid", 0, timeout=60) == os.getsid(0)


FAULTS = {
    "cannot load": "in __init__",
    "raises": "in double",
    "crashes": "ended with status 3",
    "hangs": "gave no answer",
    "sends garbage": "in _exchange",
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("times", [ONCE, ALWAYS])
def test_a_worker_process_is_restarted_once_and_then_given_up(tmp_path, fault, times):
    announced, timeout = [], 1 if fault == "hangs" else 60
    with worker(tmp_path, fault, times, announced) as part:
        if times == ONCE:
            assert part.call("double", 4, timeout=timeout) == 8
        else:
            for _ in range(2):
                with pytest.raises(WorkerGone):
                    part.call("double", 4, timeout=timeout)
    assert len(announced) == (times == ALWAYS)
    assert FAULTS[fault] in logged() and PRIVATE not in logged()


def test_a_worker_that_cannot_be_started_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    announced = []
    with worker(tmp_path, "raises", 0, announced) as part, pytest.raises(WorkerGone):
        part.start()
        part.call("double", 4, timeout=60)
    assert len(announced) == 1 and "FileNotFoundError ENOENT" in logged()


def test_closing_a_worker_ends_a_call_that_waits_and_is_no_failure(tmp_path):
    with worker(tmp_path, "hangs", ALWAYS, []) as part:
        threading.Thread(target=lambda: (eventually((tmp_path / "failures").exists), part.close())).start()
        with pytest.raises(WorkerGone):
            part.call("double", 4, timeout=60)
    assert not logged()


def test_threads_and_worker_processes_start_only_under_the_supervisor():
    starters = {"Thread", "Timer", "start_new_thread", "ThreadPoolExecutor", "to_thread", "run_in_executor"}
    starters |= {"Popen", "multiprocessing", "ProcessPoolExecutor", "fork"}
    found = set()
    for path in (ROOT / "voicegame").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            names = {getattr(node, field, None) for field in ("id", "attr", "name", "module")}
            found |= {(path.relative_to(ROOT / "voicegame").as_posix(), name) for name in names & starters}
    assert found == {("runtime/supervisor.py", "Thread"), ("runtime/workers.py", "Popen")}
