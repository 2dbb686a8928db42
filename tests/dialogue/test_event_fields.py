"""What `ask` and `rest` tell other programs."""

import pytest

from lab.moments import at
from voicegame.dialogue.types.inputs import Silence


@pytest.mark.parametrize(
    ("moment", "kind", "player"),
    [
        ("who", "setup", None),
        ("which game", "setup", None),
        ("resume", "setup", None),
        ("spin", "move", "Mia"),
        ("risk", "move", "Mia"),
        ("split", "move", "Mia"),
        ("check", "check", "Mia"),
        ("stop", "other", None),
        ("play again", "setup", None),
    ],
)
def test_ask_gives_its_kind_and_who_is_asked(moment, kind, player):
    asked = at(moment).events("ask")[-1]
    assert (asked["kind"], asked["player"]) == (kind, player)


def test_a_reworded_question_is_still_a_move():
    assert at("swim").say("zzz", "zzz").events("ask")[-1]["kind"] == "move"


@pytest.mark.parametrize(("given", "reason"), [("pause", "pause"), ("zzz", "stuck"), (None, "silence")])
def test_rest_gives_its_reason(given, reason):
    playing = at("spin")
    while not playing.waiting.resting:
        playing.say(given) if given else playing.give(Silence())
    assert playing.events("rest") == [{"reason": reason}]
    assert playing.events("ask")[-1]["kind"] == "other"
