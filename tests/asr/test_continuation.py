"""Which words earn a longer wait for the end of speech."""

import pytest

from lab.language import RULES
from lab.moments import MOMENTS
from voicegame.asr.continuation import may_continue
from voicegame.language.choices import Choice

CHOICES = (
    Choice("spin", ("spin", "spin it", "go")),
    Choice("daisy", ("daisy",)),
    Choice("no", ("no",)),
    Choice("undo", ("go back",)),
)


@pytest.mark.parametrize("text", ["go", "let's go", "no", "know", "not", "um", "i want", "not daisy"])
def test_more_words_could_change_these(text):
    assert may_continue(text, CHOICES, RULES)


@pytest.mark.parametrize("text", ["spin", "daisy", "go back", "i want daisy", "dog"])
def test_these_are_whole(text):
    assert not may_continue(text, CHOICES, RULES)


@pytest.mark.parametrize("moment", ["spin", "swim", "wand", "aim", "split"])
def test_no_longer_phrase_of_a_game_slows_a_usual_answer_or_command(moment):
    waiting = MOMENTS[moment]().waiting
    usual = [option.phrases[0] for option in waiting.question.options if option.key != "no"]
    # A mover's name must wait, since "Momo, two" and "Momo and Ziggy" are other moves.
    usual = [] if moment == "split" else usual
    texts = [*usual, "again", "where are we", "go back", "pause", "let's play"]
    assert not [text for text in texts if may_continue(text, waiting.choices, RULES)]


@pytest.mark.parametrize("is_refused", [False, True])
def test_two_waits_for_wands_only_if_she_has_them(is_refused):
    choices = Choice("daisy", ("two",)), Choice("wands", ("two wands",), False, is_refused)
    assert may_continue("two", choices, RULES) != is_refused
