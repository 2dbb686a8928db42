"""A game in the virtual room with a television playing throughout."""

import itertools
import time

import numpy as np
import pytest

from lab.child import BRISK
from lab.clips import clips
from lab.corpus import recordings
from lab.program import Program
from lab.television import at_level, programmes

pytestmark = pytest.mark.slow

# No network was trained on this child of eight. No recording says "spin", so "seven" is her word for it.
CHILD = "c1092"
WORDS = {"spin": "seven", "bubbles": "one", "daisy": "two", "coco": "three"}
BOARD = "name: Puddle\nisland: 4\nwitch: 1\nspinner: [2, 2, 2, 3, witch]\n"


def test_a_recorded_child_finishes_a_game_and_every_move_is_hers(room, home, tmp_path):
    assert clips("child-word")
    hers = [clip for clip in recordings("child-word", "test") if clip.speaker == CHILD]
    takes = {word: itertools.cycle([clip for clip in hers if clip.said == word]) for word in WORDS.values()}
    (tmp_path / "board.yaml").write_text(BOARD)
    home.mkdir()
    (home / "words.yaml").write_text("words:\n  spin: [seven]\n")
    room.play(np.concatenate([sound for _, sound in programmes(16, 20, np.random.default_rng(1))]))
    flags = ("mermaid-island", "--board", tmp_path / "board.yaml", "--players", "Mia", "--seed", 1, *BRISK)
    with Program(*flags, env=room.env) as program:
        event, answers = program.wait_for("ask"), 0
        while event["event"] == "ask":
            option = event["options"][0]
            if is_on_the_side(event):
                program.type(event["options"][-1]["say"])
                event = program.wait_for("ask")
                continue
            # The television has its chance first.
            assert not program.poll("move", timeout=1.5)
            move = say_until_it_moves(room, program, takes[WORDS[option["say"]]])
            assert move["action"] == option.get("action", move["action"])
            event, answers = program.wait_for("ask", "end"), answers + 1
    events = [event for event in program.events if event["event"] in ("heard", "move", "ask")]
    moving = [a for a, b in itertools.pairwise(events) if (a["event"], b["event"]) == ("heard", "move")]
    assert len(moving) == answers > 5 and not program.named("undo")
    assert "Mia" in [heard["speaker"] for heard in moving]


def is_on_the_side(ask):
    """The television or a misheard word has drawn a question or a rest. She has no recording for those."""
    return ask["options"][-1]["say"] in ("no", "let's play")


def say_until_it_moves(room, program, takes):
    """She says it again after anything but a move: no notice, a check, or a reply to what she did not say."""
    for take in itertools.islice(takes, 12):
        room.speak(at_level(take.samples()))
        ended = time.time()
        while event := program.poll("move", "ask", timeout=7):
            if event["event"] == "move":
                return event
            # An earlier question replied to the television, and her word is still being judged.
            if event["t"] > ended:
                if is_on_the_side(event) and event["kind"] != "check":
                    program.type(event["options"][-1]["say"])
                    program.wait_for("ask")
                break
    raise AssertionError(f"she was never heard. The program wrote:\n{program.stderr[-2000:]}")
