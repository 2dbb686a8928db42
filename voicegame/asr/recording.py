"""A recording, judged as if it had come through the microphone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from voicegame.asr.pipeline import JudgedSegment, SpeechPipeline
from voicegame.asr.result import Recogniser
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.language.choices import REJECTED, Choice, Judgement


def judge_recording(
    ears: Recogniser, sound: Samples, choices: Sequence[Choice], *, patient: bool = False
) -> Judgement:
    return outcome(heard.judgement for heard in utterances(ears, sound, choices, patient=patient))


def utterances(
    ears: Recogniser, sound: Samples, choices: Sequence[Choice], *, patient: bool = False
) -> list[JudgedSegment]:
    pipeline = SpeechPipeline(ears, patient=patient)
    pipeline.listen_for(choices)
    silence = np.zeros(SPEECH_RATE // 4, np.float32)
    events = pipeline.feed(np.concatenate([silence, sound, silence]))
    while pipeline.busy:
        events += pipeline.feed(silence)
    return events


def outcome(judgements: Iterable[Judgement]) -> Judgement:
    """What the game would do: take the first sure answer, or an unsure one that is said again."""
    unsure = REJECTED
    for judgement in judgements:
        if judgement.verdict == "accept" or (judgement.choice and judgement.choice == unsure.choice):
            return replace(judgement, verdict="accept")
        if judgement.verdict == "confirm":
            unsure = judgement
    return unsure
