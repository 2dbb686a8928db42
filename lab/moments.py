"""Moments of play at which children say things, for the tests and the benchmark of understanding."""

from lab.playing import Playing, every_lesson, gator, mermaids, resumed
from voicegame.dialogue.types.play_options import PlayOptions


def _sea(swimmers, witch, spin=None, wands=0, lying=(10, 14), vote=False):
    place = {"mermaids": list(swimmers), "witch": witch, "wands_on_board": list(lying), "wands": wands}
    spun = [{"spin": spin}] * bool(spin)
    return resumed(mermaids(), {"place": place}, *spun, taught=every_lesson(), vote=vote)


def _bridge(monkeys, parrots, level=1, flip=None):
    place = {"monkeys": list(monkeys), "parrots": list(parrots), "turn": "monkeys"}
    return resumed(gator(level), {"place": place}, *[{"flip": [flip]}] * bool(flip), taught=every_lesson())


def _lost():
    return _sea((5, 8, 11), 19, "witch")


MOMENTS = {
    "which game": lambda: Playing(PlayOptions(players=("Mia",)), taught=every_lesson()),
    "resume": lambda: Playing(
        PlayOptions(players=("Mia", "Leo")), saved=mermaids().say("spin").saved, taught=every_lesson()
    ),
    "who": lambda: Playing().say("hello") if Playing().question == "practice" else Playing(),
    "anyone else": lambda: MOMENTS["who"]().say("Mia", "yes"),
    "spin": lambda: _sea((5, 8, 11), 6, wands=1),
    # Bubbles would cross a bridge, Daisy would find a wand, and Coco is last.
    "swim": lambda: _sea((11, 9, 1), 5, 1),
    "swim hinted": lambda: _sea((11, 9, 1), 5, 1).say("hint"),
    # Bubbles is home. Daisy would get home, and the witch is right behind Coco.
    "swim two": lambda: _sea((20, 19, 7), 6, 1),
    "check": lambda: _sea((11, 9, 1), 5, 1).mumble("daisy"),
    "risk": lambda: _sea((11, 9, 4), 5, 1).say("coco"),
    "wand": lambda: _sea((11, 9, 6), 5, "witch", wands=1),
    "vote": lambda: _sea((11, 9, 6), 5, "witch", wands=1, vote=True),
    # Polly is on orange two.
    "aim": lambda: _bridge((0, 0, 1), (6, 0, 0), level=2),
    # Momo can get home, and Ziggy can reach the safe plank.
    "split": lambda: _bridge((6, 2, 0), (4, 0, 0), level=2, flip=3),
    "stop": lambda: _sea((5, 8, 11), 6).say("stop"),
    "play again": _lost,
}
# Where an answer makes a move.
IN_PLAY = ("spin", "swim", "wand", "aim", "split", "swim two")


def at(moment):
    return MOMENTS[moment]()
