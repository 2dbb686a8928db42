"""Mermaid Island over many seeded games: whether moves are placed, how much is new, and how long it takes."""

import argparse
from contextlib import closing
from functools import partial
from statistics import mean, median, quantiles

from benchmarks.length import Timer
from lab.playing import mermaids
from lab.story import days, mermaid_moves, new_shares
from lab.table import print_table
from voicegame.games.mermaid.board import BOARDS
from voicegame.tts.voices import Voice, fetch_voice

SECONDS_TO_ANSWER = 2.5
DAYS = 10
STARTS = {f"Mermaid Island, {board}": partial(mermaids, board, ("Mia",)) for board in BOARDS}
STARTS["Mermaid Island, lagoon, three children"] = partial(mermaids, "lagoon", ("Mia", "Leo", "Ava"))


def placed(games):
    """The share of moves whose lines name the mover's place."""
    told = [place in text for playing in games for place, text in mermaid_moves(playing)]
    return f"{mean(told):.1%} of {len(told)}"


def novelty(children):
    shares = [new_shares(games) for games in children]
    return [
        f"{mean(s[day] for s in shares):.0%} ({min(s[day] for s in shares):.0%})" for day in (4, DAYS - 1)
    ]


def lengths(timer, games):
    gaps = [list(timer.gaps(playing.cues)) for playing in games]
    minutes = [sum(sum(gap) + SECONDS_TO_ANSWER for gap in game) / 60 for game in gaps]
    every = [gap for game in gaps for gap in game]
    figures = (
        median(s for s, _ in every),
        median(map(sum, every)),
        median(minutes),
        quantiles(minutes, n=10)[-1],
    )
    return [f"{figure:.1f}" for figure in figures]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=20, help="each plays ten games, on ten days")
    parser.add_argument("--only", default="", help="a part of the names of the rows to measure")
    parser.add_argument("--no-lengths", action="store_true", help="leave out what needs the voice")
    flags = parser.parse_args()
    played = {
        name: [list(days(start, DAYS, seed)) for seed in range(flags.children)]
        for name, start in STARTS.items()
        if flags.only in name
    }
    print_table(
        ["Game", "Moves placed", "New in game 5 (least)", "New in game 10 (least)"],
        (
            [name, placed(g for games in children for g in games), *novelty(children)]
            for name, children in played.items()
        ),
    )
    if flags.no_lengths:
        return
    fetch_voice(None)
    with closing(Voice(None, print)) as voice:
        timer = Timer(voice)
        print_table(
            ["A first game", "Speech between questions, s", "With effects", "Minutes", "9 in 10 under"],
            ([name, *lengths(timer, [games[0] for games in children])] for name, children in played.items()),
        )


if __name__ == "__main__":
    main()
