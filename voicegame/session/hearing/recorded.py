"""A recording, judged as if it had come through the microphone just after a question."""

from collections.abc import Mapping, Sequence

import numpy as np

from voicegame.asr.learned import Learned
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.result import Recogniser, RecognitionRequest, Utterance
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.dialogue.types.inputs import Heard
from voicegame.engine.answering import NORMAL, EndOfSpeech
from voicegame.errors import UserError
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.session.hearing.known_voices import for_players
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.speakers import whose_voice
from voicegame.session.hearing.turn_policy import decide

Players = Mapping[str, Learned]


def judge_recording(
    recogniser: Recogniser,
    sound: Samples,
    choices: Sequence[Choice],
    limits: EndOfSpeech = NORMAL,
    players: Players | None = None,
) -> Judgement:
    return first_answer(utterances(recogniser, sound, choices, limits, players), players)


def utterances(
    recogniser: Recogniser,
    sound: Samples,
    choices: Sequence[Choice],
    limits: EndOfSpeech = NORMAL,
    players: Players | None = None,
) -> list[Utterance]:
    return heard_in(recogniser, sound, for_players(RecognitionRequest(tuple(choices), limits), players or {}))


def first_answer(heard: Sequence[Utterance], players: Players | None = None) -> Judgement:
    return outcome(heard, players or {}).judgement


def outcome(heard: Sequence[Utterance], players: Players) -> Heard:
    """The first answer that the game would take, or else the last one that it would check.

    With neither, `said_by` is the first player who was heard.
    """
    voices = (whose_voice(found, players) for found in heard)
    unsure, doubted, missed = Heard(REJECTED, said_by=next(filter(None, voices), None)), None, None
    for utterance in heard:
        checking = frozenset(filter(None, [unsure.judgement.choice]))
        answer = decide(
            utterance,
            Situation(utterance.request, checking=checking, doubted=doubted, missed=missed, players=players),
        )
        if answer and answer.judgement.verdict == "accept":
            return answer
        if answer and answer.judgement.verdict == "confirm":
            unsure, doubted = answer, utterance
        elif answer:
            missed = utterance
    return unsure


def learn_recording(recogniser: Recogniser, learned: Learned, phrase: str, sound: Samples) -> Learned:
    """With her voice and her way to say `phrase` learned from a recording. Raises UserError for silence."""
    request = RecognitionRequest((Choice(phrase, (phrase,)),), by_level=True)
    heard = [found for found in heard_in(recogniser, sound, request) if not found.too_long]
    if not heard:
        raise UserError("it holds no short sound to learn. Record the word alone, near the microphone.")
    best = max(
        heard, key=lambda found: (found.judgement.verdict == "accept", found.clear, found.prominence or 0)
    )
    return learn_utterance(learned, phrase, best)


def learn_utterance(learned: Learned, phrase: str, utterance: Utterance) -> Learned:
    """For a take that a grown-up vouches for. One that was not understood as `phrase` is her own sound."""
    found = utterance.judgement
    understood = found.verdict == "accept" and found.text == phrase
    return learned.taught(phrase, utterance, vouched=True, own_sound=not understood)


def heard_in(recogniser: Recogniser, sound: Samples, request: RecognitionRequest) -> list[Utterance]:
    pipeline = SpeechPipeline(recogniser)
    pipeline.listen_for(request)
    silence = np.zeros(SPEECH_RATE // 4, np.float32)
    found = pipeline.feed(np.concatenate([silence, sound, silence]))
    while pipeline.busy:
        found += pipeline.feed(silence)
    return found
