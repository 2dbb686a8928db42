"""How long a game lasts, by the real lengths of its lines and effects."""

import statistics
from contextlib import closing
from functools import cache
from random import Random

from benchmarks.table import print_table
from tests.support.playing import GAMES, gator, mermaids
from voicegame.audio.effects import effect
from voicegame.audio.samples import MIX_RATE
from voicegame.dialogue.cues import Event, Say, Sound
from voicegame.engine.registry import all_sounds
from voicegame.games.gator.rules import LEVELS
from voicegame.games.mermaid.board import BOARDS
from voicegame.tts.narrator import SENTENCE_PAUSE
from voicegame.tts.sentences import pieces
from voicegame.tts.voices import Voice, fetch_voice

SECONDS_TO_ANSWER = 2.5


def measure(games):
    """First games, lessons included, by a player who picks any of the options or plans on offer."""
    fetch_voice(None)
    with closing(Voice(None, print)) as voice:

        @cache
        def spoken(piece):
            return len(voice.render(piece, 1.0)) / MIX_RATE + SENTENCE_PAUSE

        def minutes(cues):
            seconds = sum(sum(map(spoken, pieces(cue.spoken))) for cue in cues if isinstance(cue, Say))
            seconds += sum(
                effect(all_sounds(GAMES)[cue.name], 1.0)[1] for cue in cues if isinstance(cue, Sound)
            )
            answers = sum(isinstance(cue, Event) and cue.name == "ask" for cue in cues)
            return seconds / 60, (seconds + answers * SECONDS_TO_ANSWER) / 60

        def row(name, start):
            lengths = [minutes(start(seed).play_out(Random(seed)).cues) for seed in range(games)]
            speech, whole = zip(*lengths, strict=True)
            figures = (
                statistics.median(speech),
                statistics.quantiles(speech, n=10)[-1],
                statistics.median(whole),
            )
            return [name, *(f"{figure:.1f}" for figure in figures)]

        starts = {
            f"Level {level}, against {who}": lambda seed, level=level, rival=rival: gator(
                level, ("Mia", rival), seed=seed
            )
            for level in LEVELS
            for rival, who in (("computer", "the gentle computer"), ("Leo", "a friend"))
        } | {f"Mermaid Island, {name}": lambda seed, name=name: mermaids(name, seed=seed) for name in BOARDS}
        head = [
            f"Minutes, over {games} games",
            "Speech, median",
            "Speech, 9 in 10 under",
            "With answers, median",
        ]
        print_table(head, (row(*start) for start in starts.items()))
