"""Whether Greedy Gator can be followed from its spoken lines alone. A language model is the listener.

`prepare` writes games to a folder. For each, a fresh model that has seen neither code nor rules calls `turn`
until the game ends. `sheet` prints its answers beside the truth, for another model to mark, and `score`
takes the marked questions at which it got an option wrong.
"""

import argparse
import json
from pathlib import Path
from random import Random

from lab.playing import gator
from lab.table import print_table, share
from voicegame.dialogue.types.cues import Say
from voicegame.games.gator import rules
from voicegame.games.gator.ai import aims, hops
from voicegame.games.gator.dashes import played

# By level. Level 1's games are short.
_GAMES = {1: 4, 2: 2, 3: 2}
_AHEAD = {"monkeys": "me", "parrots": "them", None: "nobody"}


def _flip(state, plank, names):
    _, (flipped, *splashes) = rules.apply(state, {"flip": [plank]})
    fallen = ", ".join(names[splash.side][splash.mover] for splash in splashes) or "nobody"
    aim = aims.aim_at(state, plank)
    home = "".join(f"; {names[state.turn][mover]} can then get home" for mover in aim.arrivals)
    return f"if it hits: {fallen} falls in; her team gets {flipped.number} hops{home}{'; wins' * aim.wins}"


def _hops(state, actions, names):
    after, happenings = played(state, actions)
    pairs = zip(names[state.turn], state.movers(state.turn), after.movers(state.turn), strict=True)
    moved = "; ".join(f"{name} goes from {was} to {now}" for name, was, now in pairs if was != now)
    leaps = any(isinstance(happening, rules.Leapt) for happening in happenings)
    return f"{moved} (4 is safe, 8 is home){'; leaps' * leaps}{'; wins' * bool(rules.winner(after))}"


def _truths(playing, aimed_at):
    state, names = playing.state, playing.events("start")[0]["names"]
    if playing.question == "aim":
        return [_flip(state, aim.plank, names) for aim in aims.offer(state)]
    if playing.question.startswith("risk"):
        return [_flip(state, aimed_at, names), "nothing moves; she chooses again"]
    if playing.question == "try slide":
        return ["she will stop the gator's slide herself", "play goes on as before"]
    ways = [hops.winning(state)] if playing.question == "winning" else [h.actions for h in hops.offer(state)]
    return [_hops(state, actions, names) for actions in ways]


def _game(level, seed):
    playing, rng, aimed_at = gator(level, ("Mia", "computer"), seed=seed), Random(seed), None
    while not playing.match.winner:
        said = "no" if playing.question == "try slide" else rng.choice(playing.options)
        yield {
            "heard": [cue.caption for cue in playing.last if isinstance(cue, Say)],
            "truths": dict(zip(playing.options, _truths(playing, aimed_at), strict=True)),
            "ahead": _AHEAD[rules.leader(playing.state)],
            "said": said,
        }
        if playing.question == "aim":
            aimed_at = aims.offer(playing.state)[playing.options.index(said)].plank
        playing.say(said)


def _read(folder):
    return {path.stem: json.loads(path.read_text()) for path in sorted(folder.glob("*.json"))}


def prepare(flags):
    flags.path.mkdir(parents=True, exist_ok=True)
    for level, count in _GAMES.items():
        for seed in range(flags.seed, flags.seed + count):
            (flags.path / f"{level}-{seed}.json").write_text(json.dumps(list(_game(level, seed))))


def turn(flags):
    game = json.loads(flags.path.read_text())
    waiting = [question for question in game if "answer" not in question]
    if flags.ahead and waiting:
        waiting[0]["answer"] = {"ahead": flags.ahead, "options": flags.options}
        flags.path.write_text(json.dumps(game))
        print(f"You said: {waiting.pop(0)['said']}")
    print("\n".join(waiting[0]["heard"]) if waiting else "No more questions.")


def sheet(flags):
    for name, game in _read(flags.path).items():
        for number, question in enumerate(game):
            print(f"{name}:{number}\n  truth: {question['truths']}\n  said: {question['answer']['options']}")


def score(flags):
    def row(level):
        games = {name: game for name, game in _read(flags.path).items() if name.startswith(f"{level}-")}
        marks = [
            (question["answer"]["ahead"] == question["ahead"], f"{name}:{number}" not in flags.wrong)
            for name, game in games.items()
            for number, question in enumerate(game)
        ]
        return [level, len(marks), *map(share, zip(*marks, strict=True)), share(map(all, marks))]

    print_table(["Level", "Questions", "Who is ahead", "Every option", "Both"], map(row, _GAMES))


def main():
    parser = argparse.ArgumentParser(prog="./run bench listener", description=__doc__)
    steps = parser.add_subparsers(required=True)
    parsers = {step: steps.add_parser(step.__name__) for step in (prepare, turn, sheet, score)}
    for step, sub in parsers.items():
        sub.add_argument("path", type=Path, help="one game's file" if step is turn else "the folder")
        sub.set_defaults(step=step)
    parsers[prepare].add_argument("--seed", type=int, default=1)
    parsers[turn].add_argument("ahead", nargs="?", choices=list(_AHEAD.values()))
    parsers[turn].add_argument("options", nargs="?", help="what each option will do, in a sentence")
    parsers[score].add_argument("wrong", nargs="*", metavar="GAME:QUESTION")
    flags = parser.parse_args()
    flags.step(flags)


if __name__ == "__main__":
    main()
