"""Hearing with the music on and looped into the microphone, beside the same with it off."""

import itertools
import statistics
from contextlib import closing

import numpy as np

from lab.clips import question
from lab.corpus import recordings
from lab.echoing import SOUNDS, EchoingRoom, scene
from lab.playing import GAMES
from lab.table import print_table, share
from lab.trials import answer, sample
from voicegame.audio.samples import SPEECH_RATE
from voicegame.engine.registry import all_characters
from voicegame.session.hearing.recorded import first_answer
from voicegame.tts.narrator import NARRATOR
from voicegame.tts.voices import Voice

# Each holds answers, so an echo that got through would make a move.
LINES = (
    "Which will it be: one, two or three?",
    "Shall we go back? Say yes or no.",
    "Pick four, five or six, please.",
)
# She is farther from the microphone than the loudspeaker is: 6 dB below her recording.
CHILD_GAIN = 0.5
# A room, the range of seconds from the line's end to her answer, and whether the line's music is thin.
CONDITIONS = {
    "A laptop": ("a laptop", 0.4, 2.5, False),
    "Two loudspeakers in a ringing room": ("a ringing room", 0.4, 2.5, False),
    "An overdriven loudspeaker": ("an overdriven loudspeaker", 0.4, 2.5, False),
    "A laptop, over the question": ("a laptop", -1.6, -0.8, True),
    "A laptop, over the story before it": ("a laptop", -1.6, -0.8, False),
}


def scenes():
    for name in SOUNDS:
        if name.startswith("bed-"):
            yield scene("gator-theme" if name in GAMES["greedy-gator"].sounds else "mermaid-theme", name)


def questions(known_voices):
    with closing(Voice("piper", print)) as voice:
        return [(voice.render(line, 1.0, who), who.pan) for who in known_voices for line in LINES]


def print_answers(recogniser, most, conditions=CONDITIONS):
    trials = sample([answer(clip) for clip in recordings("child-word", "test")], most)
    lines = questions([NARRATOR])

    def cells(kind, earliest, latest, thinned, music):
        room, rng, results = EchoingRoom(kind, recogniser), np.random.default_rng(1), []
        for trial, (line, _), tracks in zip(trials, itertools.cycle(lines), itertools.cycle(scenes())):
            room.mixer.background.play(tracks if music else {}, rng.uniform())
            sound = trial.recording.samples() * CHILD_GAIN
            after = rng.uniform(earliest, latest)
            found = first_answer(room.ask(line, trial.choices, sound, after, thinned=thinned))
            results.append((found.choice == trial.right, found.verdict == "accept"))
        yield "; ".join(
            [
                share(right and taken for right, taken in results),
                share(right for right, _ in results),
                share(taken and not right for right, taken in results),
            ]
        )
        if music:
            level = statistics.median(room.listening_levels)
            yield f"{level:.0f} dBFS" if level > -90 else "Silent"

    head = [f"A child's digit ({len(trials)}): right at once; with a check; wrong", "Music off", "Music on"]
    print_table(
        [*head, "The music while it listens"],
        ([title, *cells(*how, music=False), *cells(*how, music=True)] for title, how in conditions.items()),
    )


def print_moves(recogniser):
    """Nobody answers."""
    lines = questions(all_characters(GAMES).values())

    def counted(utterances):
        verdicts = [first_answer([utterance]).verdict for utterance in utterances]
        return verdicts.count("accept"), verdicts.count("confirm")

    def asked(kind):
        room, found = EchoingRoom(kind, recogniser), []
        for (line, pan), tracks in zip(lines, itertools.cycle(scenes())):
            room.mixer.background.play(tracks, 1.0)
            found += room.ask(line, question(), np.zeros(0), 3, pan)
        return [f"{len(lines)} questions in the characters' voices, with {kind}", *counted(found)]

    def uncancelled():
        room, found, seconds = EchoingRoom("a laptop", recogniser, cancels=False), [], 16
        room.listen_for(question())
        songs = [{"song": path} for name, path in SOUNDS.items() if name.endswith("-song")]
        for number, tracks in enumerate(every := [*scenes(), *songs]):
            room.mixer.background.play(tracks, number % 2)
            found += room.hear(np.zeros(seconds * SPEECH_RATE))
        return [
            f"{len(every) * seconds} s of all the music at its full level, with no canceller",
            *counted(found),
        ]

    kinds = ("a laptop", "a ringing room", "an overdriven loudspeaker")
    print_table(["Nobody answers", "Moves", "Checks"], itertools.chain(map(asked, kinds), [uncancelled()]))
