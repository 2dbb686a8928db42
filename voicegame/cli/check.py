"""`voicegame check`: tries each part for real, and says how to fix what is wrong."""

import random
from argparse import Namespace
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

import soxr

from voicegame.asr.recognisers import open_recogniser, unknown_words
from voicegame.audio.effects import effect
from voicegame.audio.samples import MIX_RATE, SPEECH_RATE, Samples
from voicegame.cli import opening
from voicegame.cli.arguments import game_flags
from voicegame.cli.bug_report import write_report
from voicegame.cli.findings import Findings
from voicegame.cli.sound_check import check_sound
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.types.inputs import Picked
from voicegame.dialogue.types.keys import DISTRESS, NO, YES
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.roster import Roster
from voicegame.engine.registry import Games, all_settings, all_sounds
from voicegame.errors import UserError
from voicegame.files.filenames import find_file
from voicegame.language import chapters, family
from voicegame.language.choices import Choice
from voicegame.language.lexicon import Lexicon
from voicegame.language.meaning import MeaningModel
from voicegame.language.plain import plain
from voicegame.runtime import folders
from voicegame.session.hearing.recorded import judge_recording
from voicegame.storage.settings import SettingsFile
from voicegame.tts.choice import fetch_voice, why_not_kokoro
from voicegame.tts.voices import Voice

Lexicons = Mapping[str, Lexicon]

_SPOKEN_ANSWER = "yes please"
_CALL_FOR_HELP = "my foot is sore"


def run(flags: Namespace, games: Games) -> int:
    findings = Findings()
    try:
        _check_parts(findings, flags, games)
    except Exception as error:
        if flags.report:
            write_report(findings, flags, crash=error)
        raise
    if flags.report:
        write_report(findings, flags)
    return findings.status


def _check_parts(findings: Findings, flags: Namespace, games: Games) -> None:
    """Given a board or a chapter, it checks only that and the words: that is quick, and needs no device."""
    lexicons: Lexicons = {}
    with findings.about("Words"):
        lexicons = _check_words(findings, games)
    if flags.file and Path(flags.file).absolute().parent.name.casefold() == chapters.FOLDER:
        with findings.about("Chapter"):
            findings.fine(_check_chapter(Path(flags.file), lexicons))
        return
    for flag in game_flags(games).values():
        if flag.report and (named := getattr(flags, flag.name) or flags.file):
            with findings.about(flag.name.capitalize()):
                findings.fine(flag.report(flag.parse(named)))
            return

    with findings.about("Settings"):
        settings = SettingsFile(
            folders.home(), all_settings(games), lambda trouble: findings.warning(trouble.detail)
        )
        count = len(settings.load())
        for problem in settings.problems:
            findings.warning(problem)
        if not settings.problems:
            findings.fine(f"{count} stored.")
    for game in games.values():
        for heading, run in game.checks.items():
            with findings.about(heading):
                findings.fine(run())
        with findings.about("Your files"):
            for warning in game.warnings():
                findings.warning(warning)
    with findings.about("Sounds", shareable=True):
        sounds = all_sounds(games)
        for path in sounds.values():
            effect(path, 1.0)
        findings.fine(f"{len(sounds)} effects and pieces of music.")
    speech = None
    with findings.about("Voice", shareable=True):
        speech = None if flags.voice == "none" else _check_voice(findings, flags.voice)
    with findings.about("Recogniser", shareable=True):
        _check_recogniser(findings, flags.ears, speech)
        with findings.about("Recogniser"):
            _check_vocabulary(findings, flags.ears, lexicons)
    with findings.about("Her own words", shareable=True):
        _check_understanding(findings)
    check_sound(findings, flags, lexicons)


def _check_words(findings: Findings, games: Games) -> Lexicons:
    warnings: list[str] = []
    lexicons = opening.lexicons(games, warnings.append)
    for game in games:
        _play_silently(game, games, lexicons)
    own = folders.home() / family.FILE
    for warning in warnings:
        findings.warning(warning)
    if not warnings:
        found = find_file(own).path
        findings.fine(f"yours from {found} are added." if found else f"you can add your own in {own}")
        count = sum(len(lexicon.chapters) for lexicon in lexicons.values())
        findings.fine(f"the story has {count} chapters. You can add more in {own.with_name(chapters.FOLDER)}")
    return lexicons


def _check_chapter(path: Path, lexicons: Lexicons) -> str:
    lexicon = next((lexicon for lexicon in lexicons.values() if lexicon.chapters), None)
    if not lexicon:
        raise UserError("It cannot be checked until the problem above is mended.")
    name, path = chapters.chapter_name(path), path if path.exists() else folders.home() / path
    return f"{name!r} can be played. Questions: {len(chapters.with_chapter(lexicon, path).chapters[name])}."


def _play_silently(game: str, games: Games, lexicons: Lexicons) -> None:
    """A silent game, which stops at any line or slot that it needs and the lexicon lacks."""
    dialogue, luck = Dialogue(games, lexicons, Roster(all_settings(games)), seed=1), random.Random(1)
    waiting = dialogue.begin(PlayOptions(game)).waiting
    while waiting and not (dialogue.driver and dialogue.driver.match.winner):
        waiting = dialogue.answer(Picked(luck.choice(waiting.question.options).key)).waiting


def _check_understanding(findings: Findings) -> None:
    (found, _), *_ = MeaningModel(findings.problem)(_CALL_FOR_HELP, "choice").chances.most_common()
    report = findings.fine if found == DISTRESS else findings.problem
    report(f"the model of meaning takes {_CALL_FOR_HELP!r} for {found}.")


def _check_voice(findings: Findings, wanted: str | None) -> Samples | None:
    """Gives a spoken answer for the recogniser to try."""
    fetch_voice(wanted, afresh=True)
    with closing(Voice(wanted, lambda trouble: findings.problem(trouble.detail))) as voice:
        speech = voice.render(f"{_SPOKEN_ANSWER.capitalize()}.", 1.0, afresh=True)
        if speech is None:
            return None
        who = "the system's voice" if voice.name == "system" else str(voice.name).capitalize()
        why = why_not_kokoro() if voice.name == "piper" and not wanted else ""
        findings.fine(f"{who} speaks. {why}".strip())
    resampled: Samples = soxr.resample(speech, MIX_RATE, SPEECH_RATE)
    return resampled


def _check_recogniser(findings: Findings, name: str, speech: Samples | None) -> None:
    recogniser = open_recogniser(name, opening.language_rules())
    choices = (Choice(YES, (_SPOKEN_ANSWER, YES)), Choice(NO, (NO,)))
    if speech is None:
        findings.fine(f"{name} loads.")
    elif judge_recording(recogniser, speech, choices).choice == YES:
        findings.fine(f"{name} understands the game's own voice.")
    else:
        findings.warning(f"{name} loads, but missed the game's own voice. Try `voicegame check --listen`.")


def _check_vocabulary(findings: Findings, name: str, lexicons: Lexicons) -> None:
    phrases = [
        plain(phrase)
        for lexicon in lexicons.values()
        for key in lexicon.phrases
        for phrase in lexicon.said_as(key)
    ]
    phrases += [phrase for lexicon in lexicons.values() for _, phrase in lexicon.family_words]
    if lacking := unknown_words(name, phrases, opening.language_rules()):
        findings.warning(
            f"{name} can never hear these words: {', '.join(lacking)}. "
            f"Add other ways to say them in {family.FILE}, or use --ears whisper."
        )
