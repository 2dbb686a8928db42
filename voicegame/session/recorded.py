"""A recording, judged as if it had come through the microphone just after a question."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.result import Recogniser, RecognitionRequest, Utterance
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.engine.answering import NORMAL, EndOfSpeech
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.session.turn_policy import Turn, decide


def judge_recording(
    recogniser: Recogniser, sound: Samples, choices: Sequence[Choice], limits: EndOfSpeech = NORMAL
) -> Judgement:
    return first_answer(utterances(recogniser, sound, choices, limits))


def utterances(
    recogniser: Recogniser, sound: Samples, choices: Sequence[Choice], limits: EndOfSpeech = NORMAL
) -> list[Utterance]:
    pipeline = SpeechPipeline(recogniser)
    pipeline.listen_for(RecognitionRequest(tuple(choices), limits))
    silence = np.zeros(SPEECH_RATE // 4, np.float32)
    found = pipeline.feed(np.concatenate([silence, sound, silence]))
    while pipeline.busy:
        found += pipeline.feed(silence)
    return found


def first_answer(heard: Iterable[Utterance]) -> Judgement:
    """The first answer that the game would take, or else the last one that it would check."""
    unsure = REJECTED
    for utterance in heard:
        turn = Turn(utterance.request)
        answer = decide(
            utterance, replace(turn, checking=frozenset([unsure.choice])) if unsure.choice else turn
        )
        if answer and answer.judgement.verdict == "accept":
            return answer.judgement
        if answer and answer.judgement.verdict == "confirm":
            unsure = answer.judgement
    return unsure
