"""The game is started twice, or its computer sleeps, in the virtual room."""

import json
import time
from urllib.request import urlopen

import pytest

from lab.child import BRISK, Child
from lab.program import TYPED, Program, run
from lab.room import Room
from tests.support.clients import ask, connect, is_listening, next_frame, token_of, visit
from tests.support.faults import eventually
from tests.support.model_server import serving

pytestmark = pytest.mark.slow

GAME = ("mermaid-island", "--players", "Mia", *BRISK, "--patient", "--no-chat")
QUIET = (*GAME, "--voice", "none")
RUNNING = "already running"


def first_view(url):
    async def steps(client):
        async with connect(client, url) as socket:
            while not (view := await next_frame(socket, type="view"))["options"]:
                pass
            return view

    return visit(steps)


def test_a_second_start_leaves_and_spoils_nothing_and_the_first_plays_on(room, tmp_path):
    (events := tmp_path / "events.jsonl").write_text("the first copy's\n")
    with Program(*QUIET, env=room.env) as first:
        first.wait_for("ask")
        for more, env in (((), {}), (("--mic", "pulse"), {}), ((), {"VOICEGAME_HOME": str(tmp_path)})):
            second = run(*QUIET, *more, "--events", events, env=room.env | env, timeout=60)
            assert second.returncode == 0 and RUNNING in second.stderr and not second.stdout
        assert events.read_text() == "the first copy's\n"
        for command in (("learn", "Mia"), ("check", "--listen"), ("demo", "--seed", 1)):
            refused = run(*command, env=room.env, timeout=120)
            assert refused.returncode == 2 and "already listening" in refused.stderr

        typed = run("greedy-gator", "--players", "Leo,Ana", "--new", *TYPED, typed="one\n", env=room.env)
        assert typed.returncode == 0 and "Leo" in typed.stdout and RUNNING not in typed.stderr
        assert "Mia" in run("players", env=room.env).stdout
        with Room() as other, Program(*QUIET, env=other.env | {"VOICEGAME_HOME": str(tmp_path)}) as beside:
            beside.wait_for("ask")

        while first.poll("ask", timeout=1):
            pass
        Child(room, first).answer("spin")
        assert first.named("move")
    # It was killed, and left its lock file behind.
    with Program(*QUIET, env=room.env) as again:
        again.wait_for("ask")


def test_of_two_starts_at_one_moment_one_plays(room):
    with Program(*QUIET, env=room.env) as one, Program(*QUIET, env=room.env) as other:
        asks = [bool(copy.poll("ask", timeout=60)) for copy in (one, other)]
        assert sorted(asks) == [False, True]
        assert [RUNNING not in copy.stderr for copy in (one, other)] == asks


def test_a_game_by_switch_is_not_spoken_twice(room):
    with Program(*GAME, "--input", "switch", env=room.env) as first:
        first.wait_for("say")
        for way in ("switch", "voice"):
            assert RUNNING in run(*GAME, "--input", way, env=room.env, timeout=60).stderr


def test_a_start_during_the_goodbye_plays(room):
    with Program(*GAME, env=room.env) as first:
        for answer in ("stop", "yes"):
            first.wait_for("ask")
            first.type(answer)
        first.wait_for("heard")
        first.wait_for("say")
        time.sleep(0.5)
        with first.suspended(), Program(*QUIET, env=room.env) as second:
            second.wait_for("ask")


def test_the_grown_ups_icon_brings_up_the_page_of_a_game_that_had_none(room, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o755)
    with Program(*QUIET, env=room.env) as first:
        first.wait_for("ask")
        for _ in range(2):
            second = run("--open", "--events", "-", env=room.env | {"BROWSER": str(browser)}, timeout=60)
            assert second.returncode == 0 and RUNNING in second.stderr
        url = first.wait_for("page")["url"]
        assert token_of(url) not in (given := (tmp_path / "opened").read_text())
        assert [urlopen(each).url for each in given.split()] == [url, url]
        assert json.loads(second.stdout)["url"] == url
        view = first_view(url)
        assert [option["key"] for option in view["options"]] == ["spin"] and view["story"]
        assert len(first.named("ask")) == 1
        second = run("--network", "--events", "-", env=room.env, timeout=60)
        for_a_phone = json.loads(second.stdout)["url"]
        assert for_a_phone != url and for_a_phone in second.stderr and "firewall" in second.stderr
        assert is_listening(for_a_phone) and ask(url, "open phone")[1]["url"] == for_a_phone


def test_a_first_copy_that_is_stopped_is_named_and_gets_no_stale_request(room):
    with Program(*QUIET, env=room.env) as first:
        first.wait_for("ask")
        with first.suspended():
            second = run(*QUIET, env=room.env, timeout=60)
        assert second.returncode == 2 and "type fg" in second.stderr
        first.wait_for("rest")
        first.poll(timeout=2)
        assert "already here" not in first.stderr


def test_a_first_copy_that_is_downloading_says_so_and_its_page_comes_up_afterwards(room, tmp_path):
    with serving(b"") as mirror:
        mirror.flowing.clear()
        mirror.status = 404
        env = room.env | {"VOICEGAME_CACHE": str(tmp_path / "cache"), "HF_ENDPOINT": mirror.url}
        with Program(*QUIET, env=env):
            eventually(lambda: mirror.requests)
            assert "still starting" in run(*QUIET, env=env, timeout=60).stderr
            with Program("--parent", env=env) as second:
                eventually(lambda: "Its page will come up" in second.stderr)
                mirror.flowing.set()
                assert second.wait_for("page")["url"] and second.finish() == 0


def test_after_a_suspend_it_rests_and_then_hears_her_and_is_heard(room):
    room.hiss()
    with Program(*GAME, "--no-music", env=room.env) as program:
        question = program.wait_for("ask")
        with program.suspended():
            time.sleep(8)
        loudspeaker = room.record()
        program.wait_for("rest")
        program.wait_for("ask")
        assert abs(loudspeaker()).max() > 0.05
        program.type("let's play")
        assert program.wait_for("ask")["options"] == question["options"]
        Child(room, program).answer("spin")
        assert program.named("move") and "is gone" not in program.stderr
