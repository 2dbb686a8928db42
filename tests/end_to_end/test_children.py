"""A family and a class, against the real program: typed names, `players`, `forget`, and kills."""

import json
import random
import time

import pytest

from lab.playing import GAMES, GATOR, MERMAID
from lab.program import TYPED, Program, run
from voicegame.engine.profile import Profile
from voicegame.storage.home import Home

SIX = ("Ava", "Ben", "Cleo", "Dev", "Ella", "Finn")


def started(*arguments):
    done = run(*arguments, *TYPED, "--events", "-")
    return next(event for event in map(json.loads, done.stdout.splitlines()) if event["event"] == "start")


@pytest.mark.parametrize(
    "typed",
    [
        ["Mia,", "Leo"],
        ["Mia", ",", "Leo"],
        ["Mia", "and", "Leo"],
        ["Mia and Leo"],
        ["Mia\uff0cLeo"],
        ["Mia & Leo"],
        [" Mia; Leo, "],
    ],
    ids=str,
)
def test_two_names_as_people_type_them(typed):
    assert started("--players", *typed, MERMAID)["players"] == ["Mia", "Leo"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "computer", "--level", 1], "only the computer"),
        (["--players", "Mia", "Leo"], "commas between players"),
        (["--players", "Zoe,zoe"], "same name"),
        (["--players", "Zoe,zoe\u200f"], "same name"),
        (["--players", "A,B,C,D,E,F,G"], "1 to 6"),
        (["--minutes", "-1"], "from 0 to 600"),
        (["forget", "Nobody"], "Nothing is stored"),
        (["players", "Mia,Leo"], "one child"),
        (["players", "--calm"], "Name the child"),
        (["players", "Mia", "--word", "spni", "whizz"], "no game listens"),
        (["players", "Mia", "--word", "spin", "daisy"], "already means"),
    ],
    ids=str,
)
def test_a_mistake_gets_one_plain_message(own_speech_cache, arguments, cause):
    done = run(*arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1) and cause in done.stderr


def test_a_name_that_the_voice_can_only_guess_points_to_pronounce():
    game = (MERMAID, "--players", "\u5c0f\u660e", *TYPED)
    assert "pronounce" in run(*game).stderr
    run("players", "\u5c0f\u660e", "--pronounce", "shao ming")
    assert "pronounce" not in run(*game).stderr


@pytest.mark.parametrize(
    "names", [["Zoe", "Zoë"], ["Mia", "Mia \U0001f984"], ["Ann Marie", "Annmarie"]], ids=str
)
def test_names_that_look_alike_are_two_children_once_they_are_named_together(names):
    assert started(MERMAID, "--players", ",".join(names))["players"] == names
    run("players", names[1], "--speed", 1.3)
    listed = {line.split(":")[0]: "speed" in line for line in run("players").stdout.splitlines()}
    assert listed == {names[0]: False, names[1]: True}
    assert run("forget", names[0]).returncode == 0 and "speed 1.3" in run("players").stdout
    assert len(run("players").stdout.splitlines()) == 1


@pytest.mark.parametrize("mark", ["\u200f", "\u202e", "\u2067", "\u061c"], ids=ascii)
def test_a_direction_mark_in_a_name_reaches_no_terminal(home, mark):
    shown = [run("players", f"Mia{mark}"), run(MERMAID, "--players", f"{mark}Leo", *TYPED)]
    # The last release stored it.
    for path in home.rglob("*.json"):
        path.write_text(path.read_text().replace('"Leo"', json.dumps(f"Leo{mark}")))
    shown += [run("players"), run(*TYPED, typed="yes\n"), run("forget", "Leo")]
    assert all(done.returncode == 0 and mark not in done.stdout + done.stderr for done in shown)
    assert all("Leo" in done.stdout for done in shown[1:])


def test_a_name_never_chooses_a_path(home):
    assert run("players", "../../x").returncode == 0
    assert [path.parent for path in home.parent.rglob("*.json")] == [home / "players"]


def test_players_lists_each_child_with_her_way_and_her_record(puddle):
    run("players", "Leo", "--input", "switch")
    run("players", "Zoë", "--word", "spin", "whizz")
    with Program("--board", puddle, "--players", "zoe", *TYPED) as program:
        program.type("whizz")
        program.wait_for("move")
        program.type_to_the_end()
    assert run("players").stdout.splitlines() == [
        "Leo: answers by switch, 0 games finished",
        "Zoë: answers by voice, 1 game finished, says 'whizz' for 'spin'",
    ]


def test_there_is_room_for_forty(home):
    children = Home(home, GAMES, pytest.fail).children
    for number in range(40):
        children.add(Profile(f"Child {number}"))
    done = run(MERMAID, "--players", "Mia", *TYPED)
    assert done.returncode == 2 and "voicegame forget" in done.stderr
    assert started(MERMAID, "--players", "child 7")["players"] == ["Child 7"]


def test_forget_removes_her_name_everywhere_and_shared_games_go_on(home, own_speech_cache):
    cache = own_speech_cache
    for game, players in ((MERMAID, "Zoë"), (MERMAID, "Zoë,Leo"), (GATOR, "Zoë,Leo")):
        with Program(game, "--players", players, "--seed", 1, *TYPED) as program:
            program.type("spin" if game == MERMAID else "two")
            program.finish()
    (cache / "speech").mkdir(parents=True)
    (cache / "speech" / "hello-zoe.flac").touch()
    with Program(GATOR, "--players", "Zoë,Leo", *TYPED) as running:
        running.type("yes")
        running.wait_for("start")
        assert "running game" in run("forget", "zoe").stderr
    assert run("forget", "zoe").stdout == "Zoë is forgotten. Shared games that go on: 2.\n"
    assert not any(b"Zo" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert not list(cache.glob("speech/*")) and len({p.name[:16] for p in home.glob("players/*")}) == 1
    with Program(GATOR, "--players", "Leo", *TYPED) as leo:
        leo.type("yes")
        start = leo.wait_for("start")
    assert (start["state"], start["players"]) == (program.named("move")[-1]["state"], ["computer", "Leo"])


def test_a_pipe_answers_for_mia_and_presses_for_leo():
    run("players", "Mia", "--input", "keys")
    run("players", "Leo", "--input", "switch")
    with Program(GATOR, "--players", "Mia,Leo", "--voice", "none") as program:
        program.type("two")
        while (asked := program.wait_for("ask"))["player"] != "Leo":
            pass
        program.wait_for("say")
        program.type("three")
        assert program.wait_for("heard")["text"].lower() == asked["options"][0]["say"]


def test_a_time_limit_ends_the_program_with_the_game_saved():
    with Program("--board", "storm", "--players", "Mia,Leo", "--minutes", 0.02, *TYPED) as program:
        while event := program.poll("ask", timeout=30):
            time.sleep(0.2)
            program.type(event["options"][0]["say"])
        assert program.process.wait(10) == 0 and "night" in program.named("say")[-1]["text"]
    with Program(*TYPED) as tomorrow:
        tomorrow.type("yes")
        assert tomorrow.wait_for("start")["state"] == program.named("move")[-1]["state"]


def on_disk(home):
    """Each saved game's players and actions, by its game and its seed."""
    opened = Home(home, GAMES, pytest.fail)
    records = list(opened.saves.waiting(None, None))
    return {
        (r.game, r.seed): (frozenset(r.players) - {"computer"}, [m.action for m in r.moves]) for r in records
    }


@pytest.mark.slow
def test_six_children_start_leave_resume_and_decline_with_kills_in_between_and_no_game_is_lost(home):
    """A game may go only where its own players declined it or gave --new, and then only for a new one."""
    rng, seen = random.Random(1), set()
    groups = [SIX[:1], SIX[1:2], SIX[:2], SIX[2:5], SIX[5:], SIX[3:5], SIX]
    for visit in range(60):
        before, game, group, new = (
            on_disk(home),
            rng.choice([MERMAID, GATOR]),
            rng.choice(groups),
            rng.random() < 0.15,
        )
        flags = ["--board", "storm"] if game == MERMAID else ["--level", 3]
        flags += [
            "--players",
            ",".join(rng.sample(group, len(group))),
            "--seed",
            10 * visit,
            *["--new"] * new,
        ]
        theirs = [key for key, (players, _) in before.items() if key[0] == game and players == set(group)]
        with Program(*flags, *TYPED) as program:
            offered = program.wait_for("ask", "start")["event"] == "ask"
            assert offered == (bool(theirs) and not new)
            resumed = offered and rng.random() < 0.6
            if offered:
                program.type("yes" if resumed else "no")
                # One who leaves a game can give those who stay a second one.
                for _ in theirs[1:] if not resumed else ():
                    program.wait_for("ask")
                    program.type("no")
                program.wait_for("start")
            for _ in range(rng.randrange(4)):
                program.type(rng.choice(program.wait_for("ask")["options"])["say"])
            if leaves := len(group) > 1 and rng.random() < 0.3:
                program.type(f"{group[0]} is leaving\nyes")
                program.wait_for("players")
            if killed := rng.random() < 0.5:
                time.sleep(rng.uniform(0, 0.01))
                program.process.kill()
                program.poll(timeout=10)
            else:
                program.finish()
        after, moves = on_disk(home), [move["action"] for move in program.named("move")]
        (played,) = (
            [key for key in theirs if after[key] != before[key]] or theirs[:1]
            if resumed
            else after.keys() - before.keys()
        )
        lost = before.keys() - after.keys()
        assert len(lost) == (bool(theirs) and not resumed) and lost <= set(theirs)
        assert all(after[key] == before[key] for key in after.keys() - {played})
        if moves or leaves:
            expected = (before[played][1] if resumed else []) + moves
            assert after[played][1][: len(expected)] == expected
            assert after[played][0] == set(group[leaves:])
        seen |= {(resumed, bool(lost)), ("left", leaves), ("killed", killed)}
    assert seen >= {(True, False), (False, True), (False, False), ("left", True), ("killed", True)}
