"""The whole room, live: distance, the game's own echo and music, a television and a second child.

No recording says "spin", so each child's zero, seven, eight and nine are a family's words for it.
"""

import argparse
import itertools
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from lab.corpus import SPLITS, recordings
from lab.program import ROOT, Program
from lab.room import Room
from lab.table import print_table
from lab.television import at_level, some_room, through, with_second_child
from lab.trials import DIGITS, young

_GAME = ("mermaid-island", "--board", "storm", "--players", "Mia", "--new", "--no-chat", "--no-vote")
_MERMAIDS = {"bubbles": "one", "daisy": "two", "coco": "three"}
# The game has its own uses for the other digits.
_SPIN = (DIGITS[0], *DIGITS[7:])
_TRIES = 3
# Seconds: what she takes to think, and how long she waits for a reply before she says it again.
_THINKING, _PATIENCE = (0.7, 3.0), 4.0


class Sitting:
    """One child's game. `counts` has her answers by the try that was taken, and what she did not ask for."""

    def __init__(self, room, program, takes, rng):
        self._room, self._program, self._rng = room, program, rng
        self._takes = {say: itertools.cycle(sounds) for say, sounds in takes.items() if sounds}
        self.counts = Counter()

    def play(self, answers):
        event = self._program.wait_for("ask")
        while event["event"] == "ask" and self.counts["answers"] < answers:
            options = [option for option in event["options"] if option["say"] in self._takes]
            if event["kind"] == "move" and options:
                event = self._answer(options[self._rng.integers(len(options))])
            else:
                event = self._type(event)
        return self.counts

    def _type(self, ask):
        """She has no recording for this question."""
        self._program.type(ask["options"][-1]["say"])
        return self._program.wait_for("ask", "end")

    def _answer(self, option):
        if self._heard_anything(self._rng.uniform(*_THINKING)):
            return self._unasked()
        self.counts["answers"] += 1
        for attempt in range(1, _TRIES + 1):
            self._room.speak(next(self._takes[option["say"]]))
            since = len(self._program.events)
            if not (heard := self._heard_anything(_PATIENCE)):
                self._let_it_finish(since)
                continue
            event = self._program.wait_for("move", "ask", "end")
            if event["event"] == "move":
                is_hers = event["action"] == option.get("action", event["action"])
                self.counts[attempt if is_hers else "unasked moves"] += 1
                return self._program.wait_for("ask", "end")
            if event["event"] == "ask" and event["kind"] == "check" and heard["verdict"] != "confirm":
                heard = next(h for h in reversed(self._program.named("heard")) if h["verdict"] == "confirm")
            is_another = heard["verdict"] == "confirm" and heard["text"] not in self._words_of(option)
            if is_another or event["kind"] not in ("move", "check"):
                event = self._type(event)
            if event["event"] == "end":
                return event
            time.sleep(_THINKING[0])
        return self._type(self._program.named("ask")[-1])

    def _heard_anything(self, seconds):
        """An utterance that the game replies to. It says nothing to most of what it rejects."""
        deadline = time.monotonic() + seconds
        while heard := self._program.poll("heard", timeout=deadline - time.monotonic()):
            if heard["verdict"] != "reject" or self._program.poll("say", timeout=0.7):
                return heard
        return None

    def _let_it_finish(self, since):
        """She does not talk over a nudge."""
        events = [event["event"] for event in self._program.events[since:]]
        if [name for name in events if name in ("say", "ask")][-1:] == ["say"]:
            self._program.wait_for("ask")
            time.sleep(_THINKING[0])

    def _unasked(self):
        event = self._program.wait_for("move", "ask", "end")
        self.counts["unasked moves" if event["event"] == "move" else "stray replies"] += 1
        return self._program.wait_for("ask", "end") if event["event"] == "move" else event

    @staticmethod
    def _words_of(option):
        return (option["say"], *(_SPIN if option["say"] == "spin" else [_MERMAIDS[option["say"]]]))


def sitting(checkout, number, child, options):
    rng = np.random.default_rng(number)
    acoustics = some_room(rng)
    hers = [clip for clip in recordings("child-word", options.split) if clip.speaker == child]
    said = {"spin": _SPIN} | {name: (digit,) for name, digit in _MERMAIDS.items()}
    takes = {
        say: [through(acoustics, at_level(clip.samples())) for clip in hers if clip.said in digits]
        for say, digits in said.items()
    }
    others = [line for line in young(recordings("child", options.split)) if line.speaker != child]
    sound = with_second_child(25 * options.answers, acoustics, others, rng, options.split, number)
    with tempfile.TemporaryDirectory() as home, Room() as room:
        (Path(home) / "words.yaml").write_text(f"words:\n  spin: [{', '.join(_SPIN)}]\n")
        room.loop_back()
        room.play(sound)
        flags = (*_GAME, "--seed", number, "--voice", "piper", "--narration", "brief")
        env = room.env | {"VOICEGAME_HOME": home, "PYTHONPATH": str(checkout)}
        with Program(*flags, env=env, cwd=checkout) as program:
            player = Sitting(room, program, takes, rng)
            counts = player.play(options.answers)
            # Those that came while the game was still telling the last one.
            counts["unasked moves"] += _early_moves(program.events)
            if options.events:
                options.events.mkdir(exist_ok=True)
                lines = "\n".join(map(str, program.events))
                (options.events / f"{checkout.name}-{child}.txt").write_text(lines, "utf-8")
            return counts


def _early_moves(events):
    """She answers only after a question, so an answer that is taken before one is not hers."""
    count, is_asked = 0, False
    kept = [event for event in events if event["event"] in ("ask", "heard", "move")]
    for event, following in itertools.pairwise(kept):
        count += event["event"] == "heard" and following["event"] == "move" and not is_asked
        is_asked = event["event"] == "ask" or (is_asked and event["event"] != "move")
    return count


def column(checkout, options):
    children = sorted({clip.speaker for clip in recordings("child-word", options.split)})
    with ThreadPoolExecutor(options.rooms) as pool:
        counts = sum(
            pool.map(lambda child: sitting(checkout, *child, options), enumerate(children)), Counter()
        )
    first, second = (counts[attempt] / counts["answers"] for attempt in (1, 2))
    return (
        counts["answers"],
        f"{first:.1%}",
        f"{first + second:.1%}",
        counts["unasked moves"],
        counts["stray replies"],
    )


def main():
    parser = argparse.ArgumentParser(prog="./run bench whole_room", description=__doc__)
    parser.add_argument("--peer", type=Path, help="a checkout of another release")
    parser.add_argument("--answers", type=int, default=12, help="for each child")
    parser.add_argument("--rooms", type=int, default=3, help="how many play at once")
    parser.add_argument("--split", choices=SPLITS, default="test")
    parser.add_argument("--events", type=Path, help="a folder for each game's events")
    options = parser.parse_args()
    checkouts = {"Ours": ROOT} | ({"Peer": options.peer} if options.peer else {})
    names = ("Answers", "Taken at the first try", "By the second", "Unasked moves", "Other replies to nobody")
    columns = [column(checkout, options) for checkout in checkouts.values()]
    print_table(
        ["The whole room", "Target", *checkouts],
        zip(names, ("", "≥ 85%", "≥ 96%", 0, ""), *columns, strict=True),
    )


if __name__ == "__main__":
    main()
