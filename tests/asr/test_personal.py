"""What a player's examples do to a recognition, and how they are kept."""

import json
import pickle

import pytest

from lab.clips import question
from voicegame.asr.personal import PersonalWords
from voicegame.asr.result import Candidate, Recognition
from voicegame.language.choices import Judgement

HERS, NEARLY_HERS, UNLIKE = (100, -20, 0, 0), (90, -30, 20, 0), (0, 0, -5, 100)
CHOICES = question("spin", "one", "two")


def heard(embedding, **chances):
    candidates = [Candidate(Judgement("accept", word, word), chance) for word, chance in chances.items()]
    return Recognition("reject", embedding=embedding).with_candidates(candidates)


def verdict(words, recognition, choices=CHOICES):
    found = words.apply(recognition, choices)
    return found.verdict, found.choice


def test_a_confirmed_answer_needs_no_check_the_next_time_until_it_is_untaught():
    words = PersonalWords().taught("two", HERS)
    assert verdict(words, heard(NEARLY_HERS, two=0.4)) == ("accept", "two")
    assert verdict(words, heard(UNLIKE, two=0.4)) == ("confirm", "two")
    assert verdict(words.untaught(HERS), heard(NEARLY_HERS, two=0.4)) == ("confirm", "two")


def test_one_wrongly_taught_answer_does_not_overrule_a_clear_word():
    words = PersonalWords().taught("two", HERS)
    assert verdict(words, heard(HERS, one=0.99, two=0.005)) == ("accept", "one")


def test_an_own_sound_counts_only_where_its_word_is_on_offer():
    words = PersonalWords().taught("spin", HERS, own_sound=True)
    assert verdict(words, heard(NEARLY_HERS)) == ("accept", "spin")
    assert verdict(words, heard(UNLIKE)) == ("reject", None)
    assert verdict(words, heard(NEARLY_HERS), question("one", "two")) == ("reject", None)


def test_one_sound_taught_as_two_words_is_checked():
    words = PersonalWords().taught("spin", HERS, own_sound=True).taught("one", HERS, own_sound=True)
    assert verdict(words, heard(HERS))[0] == "confirm"


def test_play_never_crowds_out_an_own_sound():
    words = PersonalWords().taught("spin", HERS, own_sound=True)
    for number in range(400):
        words = words.taught("spin", UNLIKE).taught(f"word {number}", UNLIKE)
    assert len(words.examples) == 300 and verdict(words, heard(HERS)) == ("accept", "spin")


def test_examples_survive_json_and_pickling_but_not_a_change_of_model():
    words = PersonalWords().taught("two", HERS).taught("spin", UNLIKE, own_sound=True)
    stored = json.loads(json.dumps(words.to_json()))
    assert PersonalWords.from_json(stored) == pickle.loads(pickle.dumps(words)) == words
    assert PersonalWords.from_json(stored | {"version": 0}) == PersonalWords()


@pytest.mark.parametrize(
    "damage", [{"embedding": "?"}, {"embedding": ""}, {"phrase": 2}, {"embedding": None}]
)
def test_a_malformed_example_is_refused(damage):
    stored = PersonalWords().taught("two", HERS).to_json()
    stored["examples"][0] |= damage
    with pytest.raises(ValueError, match="malformed"):
        PersonalWords.from_json(stored)
