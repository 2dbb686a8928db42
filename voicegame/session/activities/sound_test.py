"""Judging the microphone: its level, the echo, and a few words from the child."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from voicegame.asr.live import LiveRecogniser
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.audio.capture import SILENT_MICROPHONE
from voicegame.dialogue.types.question import line
from voicegame.language.choices import Choice
from voicegame.language.lexicon import Lexicon
from voicegame.language.plain import plain
from voicegame.session.activities.script import Listen, Script

Verdict = Literal["fine", "warning", "problem"]
# What was found, and what to change.
Advice = tuple[Verdict, str]

# In dBFS: the most for the room's noise floor, and the least and the most for the child's peak level.
LOUD_ROOM_DB, FAINT_DB, _CLIPPED_DB = -40, -40, -0.1
# The peaks of noise lie about this far above its mean power.
_CREST_DB = 10
_SECONDS_A_WORD = 5.0
_FAINT = "sit nearer, or turn the microphone up in the system's settings."
_CLIPPED = "That is too loud for the microphone: turn it down in the system's settings."


def decibels(level: float) -> float:
    return 20 * math.log10(max(level, 1e-5))


def meter_advice(peaks: Sequence[float]) -> Advice:
    """For the meter's readings of the last few seconds."""
    if not max(peaks):
        return "problem", SILENT_MICROPHONE.detail
    if decibels(max(peaks)) > _CLIPPED_DB:
        return "warning", _CLIPPED
    # Not the lowest, because a busy computer may deliver nothing between two readings.
    if decibels(sorted(peaks)[len(peaks) // 10]) > LOUD_ROOM_DB + _CREST_DB:
        return (
            "warning",
            "The room is never quiet. Turn off the television or the fan, or find a quieter spot.",
        )
    if decibels(max(peaks)) < FAINT_DB:
        return "warning", f"It is very quiet. If she is talking, {_FAINT}"
    return "fine", "That is a good level."


def listening_test(
    recogniser: LiveRecogniser, lexicon: Lexicon, note: Callable[[str, Advice], None], *, sounds: bool
) -> Script[None]:
    """Measures the echo, then asks the child to say a few words. `note` gets each part's name and advice."""
    words = lexicon.wordings("trial.words")
    request = RecognitionRequest(tuple(Choice(word, (plain(word),)) for word in words))
    recogniser.listen(request)
    yield line("trial.intro")
    note("Echo", _echo(recogniser) if sounds else ("warning", "not measured, because nothing sounds."))
    missed, peak = [], 0.0
    for word in words:
        yield line("trial.word", word=word)
        recogniser.listen(request)
        if not (yield Listen(_SECONDS_A_WORD, partial(_is_word, word))):
            missed.append(word)
        peak = max(peak, recogniser.capture.level.peak)
    yield line("trial.thanks")
    note("Child", _words(len(words), missed, peak))


def _is_word(word: str, utterance: Utterance, since: float) -> bool:
    return utterance.ended > since and utterance.judgement.choice == word


def _echo(recogniser: LiveRecogniser) -> Advice:
    echo = recogniser.capture.echo
    if echo.delay is None:
        return "fine", "the microphone hardly hears the loudspeaker. She can interrupt."
    if echo.cancels_well:
        return "fine", f"cancelled by {-decibels(math.sqrt(echo.residual)):.0f} dB. She can interrupt."
    return "warning", (
        "it cannot be cancelled well, so she may be heard only between the game's lines. "
        "Turn the loudspeaker down, move it from the microphone, or use headphones."
    )


def _words(count: int, missed: Sequence[str], peak: float) -> Advice:
    if not peak:
        return "problem", SILENT_MICROPHONE.detail
    level, fix = decibels(peak), ""
    if level < FAINT_DB:
        fix = f" That is faint: {_FAINT}"
    elif level > _CLIPPED_DB:
        fix = f" {_CLIPPED}"
    elif missed:
        fix = f" If she has her own way to say {' or '.join(missed)}, add it to her own words."
    summary = f"{count - len(missed)} of {count} words were understood, at up to {level:.0f} dB.{fix}"
    return "problem" if len(missed) == count else "warning" if fix else "fine", summary
