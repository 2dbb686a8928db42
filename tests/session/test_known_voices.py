"""What is kept of each answer, so that going back can unlearn it."""

import gc
import weakref

from lab.clips import question
from voicegame.asr.result import Recognition, RecognitionRequest, Utterance
from voicegame.session.hearing import known_voices
from voicegame.session.hearing.known_voices import KnownVoices


def two(take):
    found = Recognition("accept", "two", "two", embedding=(take, 1))
    return Utterance(found, RecognitionRequest(question()), 0.0, 0.5, voice=(1, take))


def test_an_answer_can_be_unlearned_without_its_question_being_kept():
    voices, utterance = KnownVoices(), two(1)
    request = weakref.ref(utterance.request)
    voices.teach("Mia", [("two", utterance)])
    del utterance
    assert request() is None
    taught = voices.of(["Mia"])["Mia"]
    assert len(taught.voice.examples) == len(taught.words.examples) == 1
    voices.undo()
    untaught = voices.of(["Mia"])["Mia"]
    assert not untaught.voice.examples and not untaught.words.examples


def test_more_answers_keep_no_more():
    def kept_after(answers):
        for take in range(answers):
            voices.teach("Mia", [("two", two(take))])
        gc.collect()
        return sum(type(found) is known_voices._Answer for found in gc.get_objects())

    voices = KnownVoices()
    assert kept_after(200) == kept_after(200)
    voices.drop("Leo")
    assert kept_after(0) == kept_after(200)
