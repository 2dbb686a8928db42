import random

import pytest

from lab.language import RULES
from voicegame.errors import UserError
from voicegame.language.choices import REJECTED, Choice
from voicegame.language.matching import is_unfinished, match_text
from voicegame.language.rules import read_rules
from voicegame.runtime import folders

QUESTION = (
    Choice("daisy", ("daisy", "two")),
    Choice("coco", ("coco", "three")),
    Choice("wand", ("use a wand", "magic")),
    Choice("spin", ("spin", "go", "yes", "okay")),
    Choice("no", ("no", "no wand")),
    Choice("yes", ("yes",)),
    Choice("undo", ("go back",), expected=False),
    Choice("where", ("where are we",), expected=False),
    Choice("mia", ("zoë 2",)),
)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("daisy", "daisy"),
        ("  DAISY!! ", "daisy"),
        ("2", "daisy"),
        ("Zoë two", "mia"),
        ("Um... two", "daisy"),
        ("two two two", "daisy"),
        ("I want two please", "daisy"),
        ("fwee", "coco"),
        ("okay", "spin"),
        ("okay Daisy", "daisy"),
        ("go Coco go", "coco"),
        ("I want to go back", "undo"),
        ("no wand", "no"),
        ("no no no", "no"),
        ("yes", "spin"),
        ("Not Daisy, Coco", "coco"),
        ("not daisy coco", "coco"),
        ("Coco, not Daisy", "coco"),
        ("not four, two", "daisy"),
        ("daisy no coco", "coco"),
        ("Daisy, I mean Coco", "coco"),
        ("No, Coco", "coco"),
    ],
)
def test_an_answer_is_taken_however_it_is_wrapped(text, key):
    judgement = match_text(text, QUESTION, RULES)
    assert (judgement.verdict, judgement.choice) == ("accept", key)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("dasiy", "daisy"),
        ("I want cocco", "coco"),
        ("tow", "daisy"),
        ("were are we", "where"),
        ("daisy coco", "coco"),
    ],
)
def test_a_slip_or_two_answers_draw_a_check(text, key):
    judgement = match_text(text, QUESTION, RULES)
    assert (judgement.verdict, judgement.choice) == ("confirm", key)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "um",
        "four",
        "I want to",
        "two dogs ran by",
        "my friend Daisy has a cat",
        "Daisy or Coco",
        "not Daisy",
        "Daisy not",
        "Daisy, no",
        "don't use a wand",
        "don't ever use a wand",
        "I don't want to use a wand",
        "don't try to use a wand",
        "daisy " * 100_000,
    ],
    ids=lambda text: text[:30],
)
def test_chatter_and_what_is_refused_move_nothing(text):
    assert match_text(text, QUESTION, RULES) == REJECTED


def test_no_before_an_answer_never_takes_it():
    assert match_text("no magic", QUESTION, RULES).verdict != "accept"


def test_a_phrase_of_its_own_beats_a_way_to_say_another():
    choices = [Choice("three", ("three",)), Choice("tree", ("tree",))]
    assert match_text("Tree", choices, RULES).choice == "tree"


def test_a_transcript_has_no_slips_of_the_finger():
    assert match_text("dasiy", QUESTION, RULES, typed=False) == REJECTED


@pytest.mark.parametrize("text", ["um", "I want", "where are", "um use a", "not daisy"])
def test_the_start_of_an_answer_is_unfinished(text):
    assert is_unfinished(text, QUESTION, RULES)


@pytest.mark.parametrize("text", ["", "go", "um daisy", "the cat sat"])
def test_an_answer_or_chatter_is_finished(text):
    assert not is_unfinished(text, QUESTION, RULES)


def test_no_padding_turns_a_negated_answer_into_a_move():
    rng, ways = random.Random(1), RULES
    for _ in range(1000):
        between = rng.sample([*ways.fillers, *ways.before], rng.randrange(3))
        text = " ".join([rng.choice(ways.before), rng.choice(ways.negations), *between, "use a wand"])
        assert match_text(text, QUESTION, RULES).choice != "wand", text


def test_any_text_gets_a_verdict_on_a_real_choice():
    rng = random.Random(2)
    pool = [
        *[
            "daisy",
            "two",
            "no",
            "not",
            "um",
            "go",
            "back",
            "to",
            ",",
            ".",
            "'",
            "2",
            "\x00",
            "é",
            "😀",
            "wait",
        ],
        *RULES.before,
    ]
    for _ in range(1000):
        judgement = match_text(" ".join(rng.choices(pool, k=rng.randrange(8))), QUESTION, RULES)
        assert judgement == REJECTED or judgement.choice in {choice.key for choice in QUESTION}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("fillers:", "filers:", "Did you mean 'fillers'"), ("[um, ", "['?', ", "has no word in it")],
)
def test_a_broken_file_is_named_with_its_line(tmp_path, old, new, message):
    path = tmp_path / "hearing.yaml"
    path.write_text((folders.shipped("lexicon") / path.name).read_text().replace(old, new))
    with pytest.raises(UserError, match=rf"hearing.yaml, line \d+: .*{message}"):
        read_rules(path.parent)
