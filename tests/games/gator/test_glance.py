"""What a sighted child sees at a glance, in Greedy Gator."""

import pytest

from tests.games.gator.test_host import at
from voicegame.dialogue.types.inputs import Heard
from voicegame.language.choices import Judgement


@pytest.mark.parametrize(
    ("flip", "asked", "answer"),
    [
        (None, "What happens if I pick Polly?", "Splash Polly: Polly starts again, and you get two hops."),
        (None, "what if I splash Captain", ("Captain is still at the start", "Captain isn't on the bridge")),
        (None, "How far is the safe plank from Ziggy?", "The safe plank is three hops ahead of Ziggy."),
        (None, "how far is Momo from Polly", "Momo is five hops from Polly."),
        (None, "Is the gator near me?", "The gator is under the bridge. He can reach Momo and Ziggy."),
        (None, "is Polly near Ziggy", "Yes. Polly is one hop from Ziggy."),
        (None, "What's next to me?", "Momo is on blue one. Captain is one hop from Momo."),
        (None, "What does the gator look like?", "The gator is long and green"),
        (None, "What's a pearl?", "A pearl is"),
        (None, "what does Momo sound like", "That's Momo the monkey."),
        (3, "what happens if I pick Momo", "Momo would get home."),
        (3, "what happens if I pick Ziggy", "Ziggy would land on the safe plank."),
    ],
)
def test_she_can_ask_what_a_sighted_child_sees(flip, asked, answer):
    playing = at((7, 1, 0), (6, 0, 0), flip).say(asked)
    assert playing.text.startswith(answer) and not playing.moves


def test_go_back_says_what_was_undone_and_whose_turn_it_is():
    playing = at((7, 1, 0), flip=3).say("Ziggy, one", "go back")
    assert playing.text.startswith("I took back Mia's hop. Ziggy is back on orange one.")
    assert "turn" in playing.lines


@pytest.mark.parametrize("is_early", [False, True])
def test_an_aim_that_cuts_into_its_warning_is_asked_about(is_early):
    playing = next(
        found
        for monkey in range(1, 8)
        if monkey != 4 and "aim.shared" in (found := at((monkey, 0, 0), (8 - monkey, 8, 0))).lines
    )
    playing.give(Heard(Judgement("accept", "polly", "splash polly"), is_early=is_early))
    assert (playing.question == "risk") == is_early == (not playing.moves)
