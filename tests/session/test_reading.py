"""Telling a grown-up's reading of the lines from the child's answer, by transcripts alone."""

import pytest

from lab.clips import question
from lab.language import RULES
from voicegame.language.matching import match_text
from voicegame.session.hearing.reader import ReaderFollower

CHOICES = question("daisy", "coco", "yes")
LINES = ["A two!", "Daisy could reach a bridge.", "Daisy or Coco?"]


def taken(*transcripts, at=1.0):
    reading = ReaderFollower(RULES)
    reading.begin(LINES, 0.0)
    judged = ((text, match_text(text, CHOICES, RULES)) for text in transcripts)
    return [
        meant.choice
        for text, meant in judged
        if not reading.follow(text, meant, CHOICES, at) and meant.choice
    ]


@pytest.mark.parametrize(
    "read",
    [
        [" ".join(LINES)],
        LINES,
        ["A 2!", "Daisy", "could reach a bridge", "Daisy", "or", "Coco?"],
        ["Lazy could reach a fridge.", "Daisy or cocoa?"],
        ["Daisy", "or Coco?"],
        [*LINES, "Daisy or Coco?"],
    ],
)
def test_however_the_lines_are_read_only_the_answer_after_them_is_taken(read):
    assert taken(*read) == []
    assert taken(*read, "Coco") == ["coco"]


def test_a_child_is_heard_when_nobody_reads():
    assert taken("Coco", at=20.0) == ["coco"]
    assert taken("Coco", "Coco") == ["coco"]
    assert taken("Yes") == ["yes"]
