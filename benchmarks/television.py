"""Hearing with a television on, and telling two children apart. Every recording is judged as `hear` does."""

import hashlib
import itertools
from collections import Counter, defaultdict
from functools import cache

import numpy as np

from lab.acoustics import in_quiet_room
from lab.clips import question
from lab.corpus import recordings
from lab.table import print_table, share
from lab.television import at_level, programmes, some_room, spoken_over, through
from lab.word_cuts import words
from voicegame.asr.endpoint import ANY_VOICE, Endpointer, Frame
from voicegame.asr.learned import Learned
from voicegame.asr.vad import FRAME, VoiceDetector
from voicegame.asr.voices.foreground import NOTHING
from voicegame.audio.samples import SPEECH_RATE
from voicegame.engine.answering import NORMAL
from voicegame.session.hearing.recorded import judge_recording, learn_recording, outcome, utterances

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Each recording of the television is a cold start.
_RECORDINGS, _SECONDS = 120, 30
# The peers are slow, and err so often that a part of the hour is enough.
_PEERS_RECORDINGS = 12
_SCENE_SECONDS = 7
# Samples of the quiet around a learned word that are left out, for speed.
_TRIM = 10_000
ANSWERS, _OLDEST = 6, 9


@cache
def children(split):
    """The words of each child aged up to nine, digits first."""
    found = defaultdict(list)
    for word in (*recordings("child-word", split), *words("child", split)):
        if word.age <= _OLDEST and (word.group == "child-word" or word.said not in DIGITS):
            found[word.speaker].append(word)
    return found


def placed(word, room):
    """At the microphone, or across `room`."""
    speech = at_level(word.samples())
    return speech if room is None else through(room, speech)


class _Remembering:
    """A recogniser that judges each sound once: the same six answers are learned for many trials."""

    def __init__(self, recogniser):
        self._recogniser, self._judged, self.prepare = recogniser, {}, recogniser.prepare

    def judge(self, speech, choices):
        if (key := (hashlib.sha256(speech).digest(), choices)) not in self._judged:
            self._judged[key] = self._recogniser.judge(speech, choices)
        return self._judged[key]


def learned_from(recogniser, takes, room):
    learned = Learned()
    for take in takes:
        sound = in_quiet_room(placed(take, room), np.random.default_rng(0))[_TRIM:-_TRIM]
        learned = learn_recording(recogniser, learned, take.said, sound)
    return learned


def alone(recogniser, peers, split):
    """Moves and checks an hour. Listening goes on after a move, so that every one is counted."""
    rng = np.random.default_rng(1)
    known = [learned_from(recogniser, takes[:ANSWERS], None) for takes in children(split).values()]
    ours, theirs = {"no voice known": Counter(), "two voices known": Counter()}, defaultdict(Counter)
    for number, (_, sound) in enumerate(programmes(_RECORDINGS, _SECONDS, rng, split=split)):
        pair = {name: known[place] for name, place in zip("AB", rng.permutation(len(known)), strict=False)}
        for counts, players in zip(ours.values(), ({}, pair), strict=True):
            counts.update(_verdicts(utterances(recogniser, sound, question(), players=players), players))
        for title, peer in peers.items() if number < _PEERS_RECORDINGS else ():
            theirs[title].update(peer(speech, question()).verdict for speech in _between_pauses(sound))

    def hourly(counts, verdict, recordings_heard):
        return f"{counts[verdict] * 3600 / (recordings_heard * _SECONDS):.0f}"

    for verdict, name in (("accept", "moves"), ("confirm", "checks")):
        for case, counts in ours.items():
            others = (hourly(theirs[title], verdict, _PEERS_RECORDINGS) for title in peers)
            yield f"Television alone, {case}: {name} an hour", hourly(counts, verdict, _RECORDINGS), *others


def scenes(split, *, far):
    """(digit, six of her other words, her room, the scene, the part of it that holds her word)."""
    rng = np.random.default_rng(2)
    digits = recordings("child-word", split)
    shows = programmes(len(digits), _SCENE_SECONDS, rng, split=split)
    for digit, (room, sound) in zip(digits, shows, strict=True):
        takes = [word for word in children(split)[digit.speaker] if word is not digit][:ANSWERS]
        room, length = room if far else None, len(digit.samples())
        start = rng.integers(len(sound) - length)
        scene = spoken_over(sound, placed(digit, room), start)
        yield digit, takes, room, scene, scene[max(0, start - 800) : start + length + 1600]


def over_television(recogniser, peers, split):
    """The peers cannot find her word, and so are given it cut out."""
    choices = question(*DIGITS)
    for far, answers, title in (
        (False, ANSWERS, "After six answers, near the microphone"),
        (True, ANSWERS, "After six answers, through the television's room"),
        (False, 0, "No voice known, near the microphone"),
    ):
        columns = defaultdict(list)
        for number, (digit, takes, room, scene, cut) in enumerate(scenes(split, far=far)):
            players = {"A": learned_from(recogniser, takes[:answers], room)}
            columns["ours"].append((judge_recording(recogniser, scene, choices, players=players), digit.said))
            for name, peer in peers.items() if number % 3 == 0 else ():
                columns[name].append((peer(cut, choices), digit.said))
        for name, counts in _FIGURES.items():
            row = f"10 dB over the television. {title} ({len(columns['ours'])}): {name}"
            yield row, *(share(itertools.starmap(counts, column)) for column in columns.values())


_FIGURES = {
    "right at once": lambda found, said: (found.verdict, found.choice) == ("accept", said),
    "right with a check": lambda found, said: found.choice == said,
    "wrong": lambda found, said: found.verdict == "accept" and found.choice != said,
}


def which_child(recogniser, peers, split):
    """Every pair of children, both in one room. To name nobody counts as a miss."""
    rng = np.random.default_rng(4)
    for room, where in ((None, "as recorded"), (some_room(rng), "both through one room")):
        known, heard = {}, {}
        for child, takes in children(split).items():
            known[child] = learned_from(recogniser, takes[:ANSWERS], room)
            sounds = (in_quiet_room(placed(word, room), rng) for word in takes[ANSWERS : ANSWERS + 30])
            heard[child] = [utterances(recogniser, sound, ()) for sound in sounds]
        right = [
            outcome(found, {name: known[name] for name in (child, other)}).said_by == child
            for child, other in itertools.permutations(known, 2)
            for found in heard[child]
        ]
        count = sum(map(len, heard.values()))
        yield f"Which of two known children said a word, {where} ({count})", share(right), *"-" * len(peers)


def _verdicts(heard, players):
    """Each utterance's verdict, with a check standing until the next move."""
    since = 0
    for end in range(1, len(heard) + 1):
        if outcome(heard[since:end], players).judgement.verdict == "accept":
            since = end
            yield "accept"
        else:
            yield outcome(heard[end - 1 : end], players).judgement.verdict


def _between_pauses(sound):
    """For the peers: the stretches of speech that are short enough to be an answer."""
    detect, endpointer, too_long = VoiceDetector(), Endpointer(ANY_VOICE), NORMAL.longest * SPEECH_RATE
    for start in range(0, len(sound) - FRAME, FRAME):
        samples = sound[start : start + FRAME]
        frame = Frame(start, samples, level := float(samples.std()), detect(samples, level), NOTHING.mask)
        endpointer.step(frame, frame.voice)
        if endpointer.paused and endpointer.silence > NORMAL.wait * SPEECH_RATE:
            if endpointer.length < too_long:
                yield endpointer.segment().samples
            endpointer.close()


def measure(recogniser, peers, split="test", parts=(alone, over_television, which_child)):
    """`peers` are judges by their titles."""
    recogniser = _Remembering(recogniser)
    rows = (row for part in parts for row in part(recogniser, peers, split))
    print_table(["Television and voices (trials)", "Ours", *peers], rows)
