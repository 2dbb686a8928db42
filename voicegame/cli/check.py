"""`voicegame check`: tries each part for real, and says how to mend what is wrong."""

import random
from argparse import Namespace
from collections.abc import Mapping
from contextlib import closing

import soxr

from voicegame.asr.recognisers import open_recogniser, unknown_words
from voicegame.asr.recording import judge_recording
from voicegame.audio.effects import effect
from voicegame.audio.samples import MIX_RATE, SPEECH_RATE, Samples
from voicegame.cli import opening
from voicegame.cli.findings import Findings
from voicegame.cli.sound_check import check_sound
from voicegame.dialogue.host import Wishes
from voicegame.dialogue.inputs import Picked
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.question import NO, YES
from voicegame.engine.registry import GAMES
from voicegame.engine.settings import Settings
from voicegame.games.mermaid.ai.odds import odds
from voicegame.games.mermaid.board import BOARDS, load_board
from voicegame.games.mermaid.commands import describe_odds
from voicegame.language import family
from voicegame.language.choices import Choice
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.language.plain import plain
from voicegame.runtime import folders
from voicegame.tts.voices import Voice, fetch_voice

Lexicons = Mapping[str, Lexicon]

_SPOKEN_ANSWER = "yes please"


def check(flags: Namespace) -> int:
    """Given a board, it checks only that and the words, so that it is quick and needs no device."""
    findings = Findings()
    lexicons: Lexicons = {}
    with findings.about("Words"):
        lexicons = _check_words(findings)
    if named := flags.board or flags.file:
        with findings.about("Board"):
            board = load_board(named)
            findings.fine(f"{board.name}: {describe_odds(odds(board))}")
        return findings.status

    with findings.about("Boards"):
        findings.fine(", ".join(load_board(name).name for name in BOARDS))
    with findings.about("Sounds"):
        _check_effects(findings, lexicons)
    speech = None
    with findings.about("Voice"):
        speech = None if flags.voice == "none" else _check_voice(findings, flags.voice)
    with findings.about("Recogniser"):
        _check_ears(findings, flags.ears, speech, lexicons)
    check_sound(findings, flags, lexicons)
    return findings.status


def _check_words(findings: Findings) -> Lexicons:
    lexicons = opening.lexicons()
    for game in GAMES:
        _rehearse(game, lexicons)
    own = folders.home() / family.FILE
    findings.fine(f"yours from {own} are added." if own.exists() else f"you can add your own in {own}")
    return lexicons


def _rehearse(game: str, lexicons: Lexicons) -> None:
    """A silent game, which stops at any line or slot that it needs and the lexicon lacks."""
    dialogue, luck = Dialogue(GAMES, lexicons, Settings(), seed=1), random.Random(1)
    waiting = dialogue.begin(Wishes(game)).waiting
    while waiting and not (dialogue.host and dialogue.host.match.winner):
        waiting = dialogue.answer(Picked(luck.choice(waiting.question.options).key)).waiting


def _check_effects(findings: Findings, lexicons: Lexicons) -> None:
    keys = {key for lexicon in lexicons.values() for key in lexicon.lines if key.startswith("sound.")}
    names = {key.removeprefix("sound.") for key in keys}
    names |= {path.stem for path in folders.shipped("sounds").glob("*.flac")}
    for name in names:
        effect(name, 1.0)
    findings.fine(f"{len(names)} effects.")


def _check_voice(findings: Findings, wanted: str | None) -> Samples | None:
    """Gives a spoken answer for the recogniser to try."""
    fetch_voice(wanted)
    with closing(Voice(wanted, lambda trouble: findings.problem(trouble.detail))) as voice:
        speech = voice.render(f"{_SPOKEN_ANSWER.capitalize()}.", 1.0, afresh=True)
        if speech is None:
            return None
        findings.fine("Piper speaks." if voice.name == "piper" else "the system's voice speaks.")
    resampled: Samples = soxr.resample(speech, MIX_RATE, SPEECH_RATE)
    return resampled


def _check_ears(findings: Findings, name: str, speech: Samples | None, lexicons: Lexicons) -> None:
    rules = opening.language_rules()
    ears = open_recogniser(name, rules)
    choices = (Choice(YES, (_SPOKEN_ANSWER, YES)), Choice(NO, (NO,)))
    if speech is None:
        findings.fine(f"{name} loads.")
    elif judge_recording(ears, speech, choices).choice == YES:
        findings.fine(f"{name} understands the game's own voice.")
    else:
        findings.warning(f"{name} loads, but missed the game's own voice. Try `voicegame check --listen`.")
    phrases = [
        plain(phrase)
        for game in (*GAMES, COMMON)
        if game in lexicons
        for key in lexicons[game].phrases
        for phrase in lexicons[game].said_as(key)
    ]
    if lacking := unknown_words(name, phrases, rules):
        findings.warning(
            f"{name} can never hear these words: {', '.join(lacking)}. "
            f"Add other ways to say them in {family.FILE}, or use --ears whisper."
        )
