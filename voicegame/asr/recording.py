"""A recording, judged as if it had come through the microphone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.asr.pipeline import JudgedSegment, SpeechPipeline
from voicegame.asr.result import Recogniser
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.errors import UserError
from voicegame.language.choices import REJECTED, Choice, Judgement

MAX_SECONDS = 600
_LOWEST_RATE = 4000


def read_recording(path: Path) -> Samples:
    """Mono at `RATE`."""
    if not path.is_file():
        raise UserError(
            f"{path} {'is not a file' if path.exists() else 'does not exist'}. Name a WAV or FLAC file."
        )
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            rate = file.samplerate
            if rate < _LOWEST_RATE:
                raise UserError(f"{path} has only {rate} samples a second. Record it at 8000 or more.")
            if file.frames > MAX_SECONDS * rate:
                raise UserError(
                    f"{path} is longer than the limit of {MAX_SECONDS // 60} minutes. Cut it shorter."
                )
            blocks = [block.mean(axis=1) for block in file.blocks(1 << 16, dtype="float32", always_2d=True)]
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}. Check its name and rights.") from None
    except soundfile.SoundFileError:
        problem = "is damaged, or is no recording" if path.stat().st_size else "is empty"
        raise UserError(f"{path} {problem}. Record it again, as WAV or FLAC.") from None
    if not blocks:
        raise UserError(f"{path} is empty: it holds no sound. Record it again.")
    sound: Samples = np.nan_to_num(np.concatenate(blocks), posinf=0, neginf=0)
    sound /= max(1.0, float(np.abs(sound).max()))
    return sound if rate == SPEECH_RATE else soxr.resample(sound, rate, SPEECH_RATE)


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
