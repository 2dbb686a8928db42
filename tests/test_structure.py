"""Imports go one way, and the pure parts stay pure."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import voicegame

PACKAGE = Path(voicegame.__file__).parent
# What each folder may import, besides itself and the small modules at the top.
MAY_IMPORT = {
    "words": set(),
    "controls": set(),
    "parent": set(),
    "speaking": set(),
    "hearing": {"words"},
    "dialogue": {"words"},
    "storage": {"dialogue"},
    "games": {"dialogue", "words"},
    "session": {"controls", "dialogue", "hearing", "parent", "speaking", "storage", "words"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


MODULES = {
    ".".join(("voicegame", *path.relative_to(PACKAGE).with_suffix("").parts)): set(imports(path))
    for path in PACKAGE.rglob("*.py")
}
FOLDERS = {name.split(".")[1] for name in MODULES if name.count(".") > 1}


def within(prefix):
    found = {name: used for name, used in MODULES.items() if name.startswith(f"voicegame.{prefix}")}
    assert found
    return found


def test_folders_import_only_downwards():
    assert {*MAY_IMPORT, "commands"} == FOLDERS
    for name, used in MODULES.items():
        part = name.split(".")[1]
        folders = {module.split(".")[1] for module in used if module.startswith("voicegame.")} & FOLDERS
        if part not in ("commands", "cli"):
            assert folders <= {part, *MAY_IMPORT.get(part, ())}, name


def test_no_modules_import_each_other_in_a_circle():
    order = list(
        TopologicalSorter({name: used & MODULES.keys() for name, used in MODULES.items()}).static_order()
    )
    assert len(order) == len(MODULES)


@pytest.mark.parametrize(("game", "other"), [("mermaid", "gator"), ("gator", "mermaid")])
def test_a_game_does_not_know_the_other(game, other):
    assert not [
        name for name, used in within(f"games.{game}").items() if any(other in module for module in used)
    ]


def test_the_frame_knows_no_game_by_name():
    for folder in ("dialogue", "session", "storage"):
        for path in (PACKAGE / folder).glob("*.py"):
            assert not re.search(r"(?i)mermaid|gator|\bwitch|monkey|parrot", path.read_text("utf-8")), path


def test_the_rules_and_the_dialogue_touch_no_clock_file_or_device():
    world = {"time", "os", "sys", "pathlib", "threading", "subprocess", "sounddevice", "voicegame.folders"}
    for name, used in within("dialogue").items():
        assert not used & world, name
    for name, used in (within("games.mermaid.rules") | within("games.gator.rules")).items():
        assert not used & {*world, "random"} and not any("words" in module for module in used), name
