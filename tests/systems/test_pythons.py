"""The launcher with real Pythons of other versions."""

import json

from tests.support.checkout import copy_checkout
from tests.support.file_server import serving_files
from tests.systems.computer import Computer, call, environment, from_conda_forge


def test_a_python_that_is_too_new_is_refused_and_leaves_nothing_stuck(tmp_path):
    too_new, fitting = (from_conda_forge(f"conda-python{v}", f"python={v}") / "bin" for v in ("3.15", "3.14"))
    game = copy_checkout(tmp_path / "game")
    computer = Computer(game, (str(game / "run"),), (str(game / ".venv/bin/python"),), environment())
    with serving_files({}) as index:
        done = computer.start(VOICEGAME_PYTHON=too_new / "python", PIP_INDEX_URL=index.url)
    assert done.returncode == 2 and "Python 3.15 does not fit" in done.stderr
    assert index.requests == [] and not (game / ".venv").exists()

    # What the first release left behind with that Python.
    call(too_new / "python", "-m", "venv", "--without-pip", game / ".venv")
    (game / ".venv/set-up.json").write_text(json.dumps({"environment": "made", "unfinished": ""}))
    path = f"{too_new}:{fitting}:/usr/bin:/bin"
    assert "89.6%" in computer.run("odds", "lagoon", PATH=path).stdout
    assert computer.evaluate("import sys; print(sys.version_info < (3, 15))") == "True"
