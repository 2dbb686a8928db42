"""How much a new child hears between her answers in Greedy Gator, against the gentle computer."""

import argparse
from contextlib import closing
from statistics import mean, median, quantiles

from benchmarks.length import Timer
from lab.bridge import first_game, stretches
from lab.table import print_table
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Asked
from voicegame.games.gator.rules import LEVELS
from voicegame.tts.voices import Voice, fetch_voice

SECONDS_TO_ANSWER = 2.5


def words(games):
    every = [stretch for playing in games for stretch in stretches(playing.cues)]
    # The opening and the ending have limits of their own.
    between = [stretch for playing in games for stretch in stretches(playing.cues)[1:-1]]
    counts = [stretch.words for stretch in between]
    return [
        median(counts),
        quantiles(counts, n=10)[-1],
        max(stretch.question_words for stretch in every),
        max(stretch.words for stretch in every if stretch.is_ending),
        f"{mean(stretch.names_a_mover for stretch in between):.0%}",
    ]


def seconds(timer, games):
    """To the first question, and from her answer to the end of the first line that tells its result."""
    gaps = [list(map(sum, timer.gaps(playing.cues))) for playing in games]
    results = []
    for playing in games:
        asked = next(cue for cue in playing.cues if isinstance(cue, Asked))
        after = playing.cues[playing.cues.index(asked) + 1 :]
        told = next(place for place, cue in enumerate(after) if isinstance(cue, Say))
        results.append(sum(next(timer.gaps([*after[: told + 1], asked]))))
    every = [gap for game in gaps for gap in game]
    minutes = [sum(gap + SECONDS_TO_ANSWER for gap in game) / 60 for game in gaps]
    figures = max(game[0] for game in gaps), max(results), median(every), median(minutes)
    return [f"{figure:.1f}" for figure in (*figures, quantiles(minutes, n=10)[-1])]


def main():
    parser = argparse.ArgumentParser(prog="./run bench gator_talk", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each level")
    parser.add_argument("--timed", type=int, default=20, help="how many of them are spoken; 0 needs no voice")
    flags = parser.parse_args()
    played = {level: [first_game(level, seed) for seed in range(flags.games)] for level in LEVELS}
    head = ["Level", "Median words", "9 in 10", "Longest question", "Longest ending", "Names a mover"]
    print_table(head, ([level, *words(games)] for level, games in played.items()))
    if flags.timed:
        fetch_voice(None)
        with closing(Voice(None, print)) as voice:
            timer = Timer(voice)
            head = ["First question, s, at most", "Its result, s, at most", "Median stretch, s", "Minutes"]
            rows = ([level, *seconds(timer, games[: flags.timed])] for level, games in played.items())
            print_table(["Level", *head, "9 in 10 under"], rows)


if __name__ == "__main__":
    main()
