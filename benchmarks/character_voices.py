"""Each character's voice beside the narrator's: quality, word errors, loudness, and how distinct it is."""

import itertools
import random
from collections import defaultdict
from contextlib import closing

import numpy as np
import soxr

from benchmarks.listeners_rating import rating
from benchmarks.music_hearing import scenes
from benchmarks.peers import StockWhisper
from lab.language import RULES
from lab.playing import GAMES, gator, mermaids
from lab.table import print_table
from voicegame.asr.voices.embedding import embed
from voicegame.audio.mixer import Clip, Mixer
from voicegame.audio.samples import MIX_RATE, SPEECH_RATE
from voicegame.dialogue.types.cues import Say
from voicegame.engine.registry import all_characters
from voicegame.tts.narrator import NARRATOR, SENTENCE_PAUSE
from voicegame.tts.sentences import pieces
from voicegame.tts.timbre import pitches
from voicegame.tts.voices import Voice

GAMES_PLAYED = 12
# Whisper takes as long over one line as over 30 seconds, so it gets several lines at a time.
WORDS_A_PASSAGE = 40
_STEP = MIX_RATE // 25


def lines_by_speaker():
    said = defaultdict(set)
    for seed in range(GAMES_PLAYED):
        for playing in (mermaids("lagoon", seed=seed), gator(1 + seed % 3, seed=seed)):
            for cue in playing.play_out(random.Random(seed)).cues:
                if isinstance(cue, Say):
                    said[cue.speaker].add(cue.spoken)
    return {speaker: random.Random(1).sample(sorted(lines), len(lines)) for speaker, lines in said.items()}


def passages(lines, words):
    """The first lines, up to about so many words in all."""
    found = [[]]
    for line in lines:
        if len(" ".join(itertools.chain(*found)).split()) >= words:
            break
        if len(" ".join(found[-1]).split()) >= WORDS_A_PASSAGE:
            found.append([])
        found[-1].append(line)
    return found


def mixed(voice, who, passage, tracks):
    """In stereo, as the game plays it."""
    mixer = Mixer()
    mixer.background.play(tracks, tension=0.5)
    mixer.pull(2 * MIX_RATE)
    for piece in itertools.chain(*map(pieces, passage)):
        samples = voice.render(piece, 1.0, who)
        mixer.add(Clip(samples, True, len(samples) / MIX_RATE + SENTENCE_PAUSE, 0, pan=who.pan))
    blocks = []
    while mixer.has_clips:
        blocks.append(mixer.pull(_STEP))
    return np.concatenate(blocks)


def word_errors(said, heard):
    """The edit distance in words, and the number said. "Leap frog" for "leapfrog" is no error."""
    said, heard = (RULES.spelled_out(text).split() for text in (said, heard))
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(heard):
            costs = [above[at] + (word != other), above[at + 1] + 1, row[-1] + 1]
            row.append(min(costs + ([above[at - 1]] if at and heard[at - 1] + other == word else [])))
    return row[-1], len(said)


def loudness(stereo):
    """In LUFS, by ITU-R BS.1770: K-weighted, in gated blocks of 400 ms."""
    sound = soxr.resample(stereo, MIX_RATE, 48_000)
    size = 1 << len(sound).bit_length()
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size))
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z) / np.polyval([1, -1.69065929, 0.73248077], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)
    weighted = np.fft.irfft(np.fft.rfft(sound.T, size) * shelf * high_pass)[:, : len(sound) // 4800 * 4800]
    tenths = np.square(weighted).sum(axis=0).reshape(-1, 4800).mean(axis=1)
    blocks = np.convolve(tenths, np.ones(4) / 4, "valid")
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def with_pauses(speech, rate):
    return np.concatenate([np.pad(piece, (0, round(SENTENCE_PAUSE * rate))) for piece in speech])


def told_apart(speech):
    """By speaker: the share of its pieces that sound more like its others than like another of its game."""
    vectors = {
        key: np.array([embed(soxr.resample(piece, MIX_RATE, SPEECH_RATE)) for piece in own], float)
        for key, own in speech.items()
    }
    right = defaultdict(list)
    for game in GAMES.values():
        keys = [NARRATOR.key, *(who.key for who in game.characters)]
        for place, key in enumerate(keys):
            for vector in vectors[key]:
                others = np.array([vectors[other].sum(axis=0) - (other == key) * vector for other in keys])
                right[key].append(np.argmax(others @ vector / np.linalg.norm(others, axis=1)) == place)
    return {key: np.mean(found) for key, found in right.items()}


def print_voices(words, engine):
    whisper, lines = StockWhisper(), lines_by_speaker()

    def measured(voice, who, texts):
        sounds = [mixed(voice, who, *pair) for pair in zip(texts, scenes(), strict=False)]
        heard = (
            whisper.passage(soxr.resample(sound.mean(axis=1), MIX_RATE, SPEECH_RATE)) for sound in sounds
        )
        wrong, count = np.sum(
            [word_errors(" ".join(t), h) for t, h in zip(texts, heard, strict=True)], axis=0
        )
        return f"{wrong / count:.1%}", count, sounds

    def row(voice, who):
        own = passages(lines[who.key], words)
        rate, count, sounds = measured(voice, who, own)
        spoken = with_pauses(speech[who.key], MIX_RATE)
        return [
            who.key.capitalize(),
            f"{rating(spoken, MIX_RATE):.2f}",
            f"{rate} of {count}",
            measured(voice, NARRATOR, own)[0],
            f"{np.mean([loudness(sound) for sound in sounds]):.1f}",
            f"{20 * np.log10(max(np.abs(sound).max() for sound in sounds)):.1f}",
            f"{np.median(pitches(spoken, MIX_RATE)):.0f} Hz",
            f"{distinct[who.key]:.0%}",
        ]

    speakers = (NARRATOR, *all_characters(GAMES).values())
    head = [
        engine.capitalize(),
        "Quality",
        "Words wrong in its own lines",
        "The narrator, in the same lines",
        "LUFS",
        "Peak, dBFS",
        "Pitch",
        "Told apart",
    ]
    with closing(Voice(engine, print)) as voice:
        speech = {
            who.key: [
                voice.render(piece, 1.0, who)
                for line in itertools.chain(*passages(lines[who.key], words))
                for piece in pieces(line)
            ]
            for who in speakers
        }
        distinct = told_apart(speech)
        print_table(head, (row(voice, who) for who in speakers))
