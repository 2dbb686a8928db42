"""`voicegame learn NAME`: teaches a child's voice and her words, from recordings or as a one-minute game."""

import queue
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from voicegame.asr.audio_file import read_recording
from voicegame.asr.learned import Learned
from voicegame.asr.live import LiveRecogniser
from voicegame.asr.recognisers import fetch_recogniser, open_recogniser
from voicegame.asr.result import Recognition, RecognitionRequest, Utterance
from voicegame.audio.capture import Onset
from voicegame.cli import opening
from voicegame.cli.children import opened_home, print_trouble, profile_for
from voicegame.cli.prompting import Prompter
from voicegame.dialogue.renderer import Renderer
from voicegame.dialogue.roster import Roster
from voicegame.engine.registry import Games, all_settings
from voicegame.engine.settings import EFFECTS_VOLUME, MONO, REMEMBER_VOICE, SPEED, VOICE_VOLUME
from voicegame.errors import UserError
from voicegame.language.choices import Choice
from voicegame.language.family import LONGEST_PHRASE
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.runtime.trouble import Trouble
from voicegame.session.recorded import learn_recording, learn_utterance
from voicegame.session.remembering import voice_file
from voicegame.tts.narrator import Narrator, fetch_voice

MOST_RECORDINGS = 100
# For each word in the game: the examples that are wanted, and the tries that may go wrong.
_TAKES, _SPARE_TRIES = 3, 2
_SECONDS_A_TRY = 8.0


def learn(flags: Namespace, games: Games) -> None:
    lexicons = opening.lexicons(games)
    lexicon = lexicons[COMMON]
    if flags.say and flags.words:
        raise UserError("--words is for the spoken game, and --say names its own words. Leave one out.")
    with opened_home(games, lexicons) as home:
        before, profile = profile_for(home, " ".join(flags.name), lexicon)
        file = voice_file(home, profile.name, print_trouble)
        known = file.read() or Learned()
        if flags.say:
            words = [_word(word, lexicon) for word, _ in flags.say]
            learned = _from_recordings(flags, lexicon, known, words)
        else:
            roster = Roster(all_settings(games), [profile], home.settings.load())
            roster.seat([profile.name])
            listed = flags.words.split(",") if flags.words else lexicon.wordings("learn.words")
            words = list(dict.fromkeys(_word(word, lexicon) for word in listed))
            learned, words = _from_the_child(flags, Renderer(lexicon, roster, 0), known, words)
        # Remembering goes on first, because a voice that is stored without it is removed.
        home.profiles.keep(before, replace(profile, settings={**profile.settings, REMEMBER_VOICE.name: True}))
        file.write(learned.to_json())
    print(f"{profile.name}'s voice is remembered, with her way to say: {', '.join(dict.fromkeys(words))}.")
    if flags.ears == "vosk":
        print("With --ears vosk only the voice is learned, and not the words.", file=sys.stderr)


def _word(text: str, lexicon: Lexicon) -> str:
    if not (word := lexicon.rules.spelled_out(text)) or len(word) > LONGEST_PHRASE:
        raise UserError(
            f"{text[:40]!r} is no word to learn. Write it as it is said, in up to {LONGEST_PHRASE} letters."
        )
    return word


def _from_recordings(flags: Namespace, lexicon: Lexicon, learned: Learned, words: Sequence[str]) -> Learned:
    if len(words) > MOST_RECORDINGS:
        raise UserError(f"--say is given more than the limit of {MOST_RECORDINGS} times. Give fewer at once.")
    paths = [Path(file) for _, file in flags.say]
    for path in paths:  # A bad file is named before any model loads.
        read_recording(path)
    recogniser = open_recogniser(flags.ears, lexicon.rules)
    for word, path in zip(words, paths, strict=True):
        try:
            learned = learn_recording(recogniser, learned, word, read_recording(path))
        except UserError as error:
            raise UserError(f"{path}: {error}") from None
    return learned


def _from_the_child(
    flags: Namespace, renderer: Renderer, learned: Learned, words: Sequence[str]
) -> tuple[Learned, list[str]]:
    """What is known afterwards, and the words of which she gave an example."""
    reports: queue.SimpleQueue[Utterance | Onset | Trouble] = queue.SimpleQueue()
    fetch_recogniser(flags.ears)
    with ExitStack() as stack:
        live = LiveRecogniser(flags.ears, renderer.lexicon.rules, mic=flags.mic, report=reports.put)
        stack.callback(live.close)
        narrator, settings = None, renderer.settings
        if flags.voice != "none":
            fetch_voice(flags.voice)
            narrator = Narrator(flags.voice, speaker=flags.speaker, record=None, on_trouble=reports.put)
            stack.enter_context(closing(narrator))
            narrator.tap(live.add_playback)
            narrator.tune(
                speed=settings[SPEED],
                voice_volume=settings[VOICE_VOLUME],
                effects_volume=settings[EFFECTS_VOLUME],
                mono=settings[MONO],
            )
        choices = tuple(Choice(word, (word,)) for word in words)
        request = RecognitionRequest(choices, settings.answering.end_of_speech, by_level=True)
        live.listen(request)
        prompter, name = Prompter(renderer, narrator), renderer.roster.names[0]
        prompter.say("learn.intro", player=name)
        lesson = _Lesson(prompter, reports, choices, learned)
        for word in words:
            lesson.teach(word)
            if not lesson.taught:
                raise UserError("Nothing was heard, so nothing is stored. Run `voicegame check --listen`.")
        prompter.play("win")
        prompter.say("learn.done", player=name)
    return lesson.learned, lesson.taught


class _Lesson:
    """Asks for each word a few times, and learns from what comes."""

    def __init__(
        self,
        prompter: Prompter,
        reports: "queue.SimpleQueue[Utterance | Onset | Trouble]",
        choices: Sequence[Choice],
        learned: Learned,
    ) -> None:
        self._prompter, self._reports, self._choices = prompter, reports, choices
        self.learned = learned
        self.taught: list[str] = []

    def teach(self, word: str) -> None:
        key, other, failures = "learn.word", "", 0
        while self.taught.count(word) < _TAKES and failures <= _SPARE_TRIES:
            self._prompter.say(key, word=word, other=other)
            utterance = self._next_utterance()
            other = self._means(utterance) if utterance else ""
            if utterance and other in ("", word):
                self.learned = learn_utterance(self.learned, word, utterance)
                self.taught.append(word)
                self._prompter.play("heard")
                key = "learn.again"
            else:
                key, failures = "learn.alike" if utterance else "learn.silence", failures + 1

    def _means(self, utterance: Utterance) -> str:
        """The word of this lesson that it already stands for. One sound must not mean two things."""
        found = utterance.judgement
        if isinstance(found, Recognition):
            found = self.learned.words.apply(found, self._choices)
        return found.text if found.verdict == "accept" and found.text in self.taught else ""

    def _next_utterance(self) -> Utterance | None:
        asked = time.monotonic()
        self._prompter.play("listen")
        with suppress(queue.Empty):
            while True:
                report = self._reports.get(timeout=max(0.0, asked + _SECONDS_A_TRY - time.monotonic()))
                if isinstance(report, Trouble):
                    print_trouble(report)
                elif isinstance(report, Utterance) and report.began > asked and not report.too_long:
                    return report
        return None
