"""`settings.json`, as people type and save it."""

import json
import random

import pytest

from lab.playing import MERMAID, SETTINGS
from lab.program import run
from voicegame.storage.settings import SettingsFile

CLEAN = (
    '{\n  "version": 2,\n  "speed": 0.85,\n  "input": "switch",\n  "voice_volume": 0.7,\n  "calm": true\n}\n'
)
VALUES = {"speed": 0.85, "input": "switch", "voice_volume": 0.7, "calm": True}


@pytest.fixture
def saved(home):
    def saved(content, report=pytest.fail):
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_bytes(content if isinstance(content, bytes) else content.encode())
        return SettingsFile(home, SETTINGS, report)

    return saved


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("true", "true,"),
        CLEAN.replace('"switch"', "\u201cswitch\u201d").replace('"speed"', "\u201cspeed\u201d"),
        CLEAN.replace('"switch"', "\u201cswitch\u201d").encode("cp1252"),
        *(CLEAN.replace("\n", "\r\n").encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"', ""),
        CLEAN.replace(",", ""),
        CLEAN.replace("}", ""),
        CLEAN.replace("0.85", "0,85"),
        CLEAN.replace("0.85,", '"0.85", // Mia likes it slow: "speed": 2'),
        CLEAN.replace("true", "True").replace("switch", "Switch").replace("voice_volume", "Voice-Volume"),
        CLEAN.replace("true", '"yes"'),
        CLEAN.replace('  "version": 2,\n', ""),
        CLEAN.replace("2,", '"2",'),
        f"Mia's settings:\n\n{CLEAN}",
        f"// Ours\n{CLEAN}".replace("\n", "\r"),
        CLEAN.replace("\n  ", "\n\u2013 ").replace("voice_", "voice\u2013"),
        CLEAN.replace("switch", "Switch."),
        CLEAN.replace("sw", "\uff53\uff57"),
        f"```json\n{CLEAN}```",
    ],
    ids=lambda _: "",
)
def test_a_file_saved_another_way_gives_the_same_settings(saved, content):
    file = saved(content)
    assert (file.load(), file.problems) == (VALUES, [])


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ('"speed": 3', "'speed' cannot be '3': use a number from 0.6 to 2"),
        ('"speed": "fast"', "use a number from 0.6 to 2"),
        ('"speed": null', "'speed' cannot be"),
        ('"sped": 0.85', "Did you mean 'speed'?"),
        ('"narrator": "parent"', "give --narrator each time"),
        ('"speed" 0.85', "line 3: '\"speed\" 0.85' is not understood"),
        ('"calm": false', "'calm' stands twice"),
    ],
)
def test_a_bad_value_is_named_with_its_fix_and_costs_only_itself(saved, home, typed, problem):
    file = saved(CLEAN.replace('"speed": 0.85', typed))
    rest = {name: value for name, value in VALUES.items() if name != "speed"}
    assert file.load() == rest and len(file.problems) == 1 and problem in file.problems[0]
    file.keep({"mono": True})
    assert file.load() == rest | {"mono": True}
    assert any(typed in path.read_text() for path in home.iterdir())


@pytest.mark.parametrize("name", ["settings.json.txt", "Settings.JSON"])
def test_a_file_named_another_way_is_read_and_kept_up(tmp_path, name):
    (tmp_path / name).write_text(CLEAN)
    SettingsFile(tmp_path, SETTINGS, pytest.fail).keep({"mono": True})
    file = SettingsFile(tmp_path, SETTINGS, pytest.fail)
    assert (file.load(), file.problems) == (VALUES | {"mono": True}, [])


@pytest.mark.parametrize("name", ["settings.txt", "settings.yaml", "setting.json", "settings.json.rtf"])
def test_a_file_that_may_have_been_meant_is_named(tmp_path, name):
    (tmp_path / name).write_text(CLEAN)
    file = SettingsFile(tmp_path, SETTINGS, pytest.fail)
    assert file.load() == {} and len(file.problems) == 1 and f"{name} is not read" in file.problems[0]


def test_an_edited_copy_beside_the_games_own_is_named(saved, home):
    saved(CLEAN)
    (home / "settings.json.txt").write_text('{"speed": 2}')
    file = saved(CLEAN)
    assert file.load() == VALUES and "settings.json.txt is not read, because" in file.problems[0]


def test_escape_codes_stay_text(saved):
    file = saved('{"input": "\\u001b[2J", "\\u009b2J": 1, \x1b[2J}')
    assert not file.load() and len(file.problems) == 3 and all(map(str.isprintable, file.problems))


def test_the_game_keeps_the_switch_and_names_the_bad_value(saved):
    saved('{"version": 1, "speed": 3, "input": "switch", "players": ["Zo\u00eb"],}'.encode("cp1252"))
    done = run(MERMAID, "--players", "zoe", "--voice", "none")
    assert "Zoë answers by switch" in done.stderr and "'speed' cannot be '3'" in done.stderr


def test_random_damage_gives_settings(saved):
    rng, troubles = random.Random(1), []
    for _ in range(300):
        text = CLEAN
        for _ in range(rng.randint(1, 5)):
            at = rng.randrange(len(text))
            text = (
                text[:at] + rng.choice([*"[]{}:,\"'\\\n/#\0é", "1e999", ""]) + text[at + rng.randrange(4) :]
            )
        values = saved(text, troubles.append).load()
        assert 0.6 <= values.get("speed", 1) <= 2 and json.dumps(values, allow_nan=False)
    assert len(troubles) < 30
