"""A game that fits each child: switch access, fading prompts, tries of her words, and each step's length."""

import argparse
from collections import Counter
from contextlib import closing
from random import Random
from statistics import mean, median

from benchmarks.length import Timer
from benchmarks.story import SECONDS_TO_ANSWER
from lab.choosers import games_in_a_row, level_after
from lab.playing import GATOR, MERMAID, Playing
from lab.story import play_sensibly
from lab.switch_child import SwitchChild, late, tremor
from lab.table import print_table
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.writes import StoreTry
from voicegame.engine.steps import LEVELS, STEPS
from voicegame.tts.voices import Voice, fetch_voice

SWITCHES = {
    "A tremor, default settings": {"repeats": tremor},
    "The same, with no speech to wait for": {"repeats": tremor, "sounding": False},
    "That, with `--ignore-repeats 0.5`": {"repeats": tremor, "sounding": False, "ignore_repeats": 0.5},
    "A tremor, two switches": {"repeats": tremor, "stepping": "two"},
    "Up to a second late, default settings": {"delay": late},
    "Up to a second late, `--grace 1`": {"delay": late, "grace": 1.0},
}
FOLLOWS = "Takes a named move, and otherwise guesses"
SKILLS = {
    FOLLOWS: [0.0] * 10,
    "Guesses": [0.0] * 10,
    "Improves from guessing to 95%": [0, 0, 0.3, 0.6, 0.8, 0.95, 0.95, 0.95, 0.95, 0.95],
    "Picks the best for five games, then guesses": [1.0] * 5 + [0.0] * 5,
}


def switch_row(settings, count):
    children = [
        SwitchChild(game, seed=s, **settings).play() for s in range(count) for game in (MERMAID, GATOR)
    ]
    picks = [pick for child in children for pick in child.picks]
    right = mean(meant == taken for meant, taken in picks)
    return [len(picks), f"{right:.1%}", sum(meant is None for meant, _ in picks)]


def fading_row(game, name, count):
    children = [
        list(games_in_a_row(game, SKILLS[name], seed, follows=name == FOLLOWS)) for seed in range(count)
    ]
    ends = Counter(level_after(games[-1]) for games in children)
    return [ends[level] for level in LEVELS]


def played(game, count, players=("Mia",), **settings):
    for seed in range(count):
        playing = play_sensibly(Playing(PlayOptions(game, players), seed=seed, **settings), Random(seed))
        while playing.question.startswith("magic word"):
            playing.say(playing.options[0])
        yield playing


def tries_row(game, step, count):
    games = played(game, count, step=step, practice_sound="s")
    tries = [sum(isinstance(write, StoreTry) for write in playing.writes) for playing in games]
    return [min(tries), median(tries), max(tries), f"{mean(n >= 25 for n in tries):.0%}"]


def length_row(timer, step, count):
    games = list(played(MERMAID, count, step=step))
    minutes = [sum(sum(gap) + SECONDS_TO_ANSWER for gap in timer.gaps(g.cues)) / 60 for g in games]
    choices = [playing.match.counts_of("Mia").choices for playing in games]
    won = mean(playing.match.winner == "mermaids" for playing in games)
    return [f"{median(minutes):.1f}", median(choices), f"{won:.0%}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=20, help="for each row")
    count = parser.parse_args().children
    print_table(
        ["Child", "Picks", "As she meant", "With no press of hers"],
        ([name, *switch_row(settings, count)] for name, settings in SWITCHES.items()),
    )
    print_table(
        ["Game", "Child", *LEVELS],
        ([game, name, *fading_row(game, name, count)] for game in (MERMAID, GATOR) for name in SKILLS),
    )
    starts = [(MERMAID, "short"), (MERMAID, "printed"), (GATOR, "printed"), (GATOR, "older")]
    print_table(
        ["Game", "Step", "Fewest tries", "Median", "Most", "With 25 or more"],
        ([game, step, *tries_row(game, step, 2 * count)] for game, step in starts),
    )
    fetch_voice(None)
    with closing(Voice(None, print)) as voice:
        timer = Timer(voice)
        print_table(
            ["Step", "Minutes of a first game", "Choices", "Won at random"],
            ([step, *length_row(timer, step, count)] for step in STEPS[:-1]),
        )


if __name__ == "__main__":
    main()
