"""The model of meaning, and its fit with the lexicon."""

from pathlib import Path

import pytest
import yaml

from lab.playing import lexicons, model
from voicegame.language.meaning import MeaningModel

GROUPS = yaml.load((Path(__file__).parents[2] / "training/meaning/labels.yaml").read_text(), yaml.BaseLoader)
QUESTIONS = GROUPS.pop("questions")
LABELS = {label for group in GROUPS.values() for label in group}


def test_the_weights_have_the_labels_that_are_described():
    assert set(model()("hello", "spin").chances) == LABELS | {f"not {label}" for label in GROUPS["options"]}


def test_the_lexicon_names_only_labels_and_questions_that_the_model_has():
    for lexicon in lexicons().values():
        assert {label for labels in lexicon.picks.values() for label in labels} <= LABELS
        by_keywords = {*lexicon.keywords, "to.question", "to.any"}
        assert set(lexicon.replies) - {"feeling"} - by_keywords <= LABELS
        assert set(lexicon.asked_like.values()) <= set(QUESTIONS)


def test_the_open_question_changes_the_meaning():
    assert model()("no I'm fine", "care").chances["yes"] > 0.5 > model()("no I'm fine", "wand").chances["yes"]


@pytest.mark.parametrize("text", ["", "?!", "\0", "\u732b " * 99, "a" * 200, "no " * 70, "[CLS] [spin]"])
def test_any_text_gets_chances_that_add_up(text):
    assert sum(model()(text, "a third game's question").chances.values()) == pytest.approx(1, abs=1e-3)


def test_damaged_weights_are_reported_and_understand_nothing(tmp_path):
    (damaged := tmp_path / "meaning.onnx").write_bytes(b"not a model")
    told = []
    assert MeaningModel(told.append, damaged)("it hurts", "spin").chances == {"other": 1}
    assert len(told) == 1 and "model of meaning" in told[0]


def test_a_renamed_mermaid_is_understood_by_her_new_name():
    lexicon = lexicons()["mermaid-island"]
    renamed = type(lexicon)(lexicon.path, lexicon.rules, {}, {}, {"daisy": "Little Pearl"})
    assert renamed.as_shipped("Not little pearl, 2!") == "Not daisy, two!"
