"""Hours of questions and answers leave nothing behind in the recogniser."""

import gc
import weakref

import numpy as np
import onnx
import pytest

from lab.clips import question
from lab.language import RULES
from voicegame.asr.voices import overlap
from voicegame.asr.whisper.model import fetch_graphs
from voicegame.asr.whisper.network import END
from voicegame.asr.whisper.token_vectors import TokenVectors, write_token_vectors
from voicegame.asr.whisper.verdict import ChoiceScorer, Evidence
from voicegame.language.matching import match_text
from voicegame.runtime.inference import open_session


def test_a_scorer_goes_with_its_question_and_waits_for_no_collection():
    gc.disable()
    try:
        scorer = ChoiceScorer(question(), RULES)
        assert scorer.decide(Evidence({("two",): -0.1}, priors={"two": -8.0})).choice == "two"
        kept = weakref.ref(scorer)
        del scorer
        assert kept() is None
    finally:
        gc.enable()


def test_few_past_questions_are_kept():
    """The worker gets a new copy of each choice with every question."""
    copies = weakref.WeakValueDictionary()
    for number in range(100):
        choices = question("yes", f"number {number}")
        copies[number] = choices[0]
        assert match_text("yes please", choices, RULES).choice == "yes"
    assert len(copies) <= 10


def test_no_memory_pattern_is_kept_for_each_length_of_speech():
    assert not open_session(overlap.WEIGHTS, threads=1).get_session_options().enable_mem_pattern


@pytest.mark.slow
def test_the_decoder_maps_no_table_with_a_row_for_each_token(models):
    graph = onnx.load(fetch_graphs() / "decoder.onnx", load_external_data=False).graph
    looked_up = {node.input[0] for node in graph.node if node.op_type == "Gather"}
    assert max(table.dims[0] for table in graph.initializer if table.name in looked_up) < END


def test_token_vectors_are_read_by_row(tmp_path):
    table = np.arange(40, dtype=np.float32).reshape(10, 4) / 8
    write_token_vectors(tmp_path, table)
    assert np.array_equal(TokenVectors(tmp_path, width=4)([9, 0, 3, 3]), table[[9, 0, 3, 3]])
