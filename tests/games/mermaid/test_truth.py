"""Whatever Mermaid Island says of a position or a distance is held against the true state."""

import re
from dataclasses import replace
from random import Random

import pytest

from lab.playing import every_lesson, mermaids
from tests.dialogue.test_random_play import any_board
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Moved, TakenBack
from voicegame.games.mermaid import rules

NAMES = ("Bubbles", "Daisy", "Coco")
WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
ASKED = [
    *("where are we", "the numbers", "tell me more", "where is the witch", "what's next to me", "go back"),
    *("how far is the bridge", "how far is the wand", "is the witch near me", "is the island near"),
    *("what would happen", "what if we use a wand", "how far is Daisy from Coco", "how far is the witch"),
    *(
        f"{asked} {name}"
        for name in NAMES
        for asked in ("where is", "what happens if I pick", "what's next to")
    ),
]


class Truth:
    """Reads each line as a listener would, with none of the code that worded it."""

    def __init__(self, board, places, state):
        self.board, self.places, self.state = board, places, state

    def check(self, said):
        """Whether it is a statement of this kind. Raises AssertionError if it is untrue."""
        kind = said.key.split(".")[0]
        check = getattr(self, f"_{kind}", None)
        if not check:
            return False
        self.text, self.key = said.text, said.key
        bare = re.sub("|".join(map(re.escape, {*self.places})), "", said.text)
        self.who = [NAMES.index(name) for name in re.findall("|".join(NAMES), bare)]
        self.at = [self.state.mermaids[mermaid] for mermaid in self.who]
        numbers = re.findall(rf"\b(?:\d+|{'|'.join(WORDS)})\b", bare.lower())
        self.numbers = [int(n) if n.isdigit() else WORDS.index(n) for n in numbers]
        verdict = check()
        assert verdict is not False, (said.key, said.text, self.state, self.board)
        return verdict is True

    def _is_placed(self, *spaces):
        return all(self.places[space] in self.text for space in spaces)

    def _where(self):
        state, island, text = self.state, self.board.island, self.text
        swimming = [at for at in state.mermaids if at < island]
        if self.key == "where.witch":
            ways = {
                "close behind": all(0 < at - state.witch < 3 for at in self.at),
                "nearly at the island": island - state.witch <= 3,
                "ahead of us": state.witch > max(swimming),
                "behind us": state.witch < min(swimming),
                "between": min(swimming) < state.witch < max(swimming),
            }
            return state.witch == island or (self._is_placed(state.witch) and self._holds(ways))
        if self.key == "where.home":
            return set(self.at) == {island}
        others = [at for mermaid, at in enumerate(state.mermaids) if mermaid not in self.who]
        ways = {
            "on Start": set(self.at) == {0},
            "not halfway yet": all(0 < 2 * at < island for at in self.at),
            ", halfway": all(2 * at == island for at in self.at),
            "over halfway": all(2 * at > island for at in self.at),
            "nearly home": all(0.75 * island <= at < island for at in self.at),
        }
        return (
            self._is_placed(*self.at)
            and self._holds(ways)
            and ("last" not in text or max(self.at) < min(others))
        )

    def _holds(self, ways):
        return [holds for words, holds in ways.items() if words in self.text] == [True]

    def _at(self):
        state, island, numbers = self.state, self.board.island, self.numbers
        match self.key:
            case "at.home":
                return set(self.at) == {island}
            case "at.start":
                return self.at == [0]
            case "at.sea":
                return numbers == [self.at[0], island - self.at[0]] and self._is_placed(*self.at)
            case "at.left":
                return {island - at for at in self.at} == {*numbers}
            case "at.witch":
                return numbers == ([state.witch, island - state.witch] if state.witch < island else [])
            case "at.witch left":
                return numbers == [island - state.witch] * (state.witch < island)
            case "at.behind":
                return {at - state.witch for at in self.at} == {*numbers}
            case "at.chased":
                return state.witch + numbers[0] in state.mermaids
        return None

    def _gap(self):
        state, board = self.state, self.board
        things = {"The witch": [state.witch], "A bridge": board.bridges, "A wand": state.wands_on_board}
        things |= {"The island": [board.island]} | {
            name: [at] for name, at in zip(NAMES, state.mermaids, strict=True)
        }
        if self.key.startswith("gap.no "):
            return all(space <= at for space in things[f"A {self.key[7:]}"] for at in self.at)
        offset = {"gap.ahead": 1, "gap.behind": -1, "gap.same": 0}[self.key] * sum(self.numbers)
        return self.at[-1] + offset in things[self.text.split(" is ")[0]]

    def _after(self, spin=None):
        state = replace(self.state, spun=spin or self.state.spun)
        after, happenings = rules.apply(self.board, state, {"swim": self.who[0]})
        return after.mermaids[self.who[0]], {type(happening) for happening in happenings}

    def _if(self):
        state = self.state
        if self.key in ("if.swims", "if.spun"):
            end, kinds = self._after(self.numbers.pop(0) if self.key == "if.spun" else None)
            told = {"cross a bridge": rules.Crossed, "find a wand": rules.FoundWand, "get home": rules.Home}
            told |= {"back to Start": rules.SentBack, "blocks": rules.BridgeBlocked}
            is_whole = all((words in self.text) == (kind in kinds) for words, kind in told.items())
            return is_whole and self.numbers == [end] * (0 < end < self.board.island)
        return {
            "if.witch": self.numbers == [state.witch + 1] and state.witch + 1 not in state.mermaids,
            "if.witch.catches": set(self.at) == {state.witch + 1},
            "if.witch.wins": state.witch + 1 == self.board.island,
            "if.wand": self.numbers == [state.witch - 1],
        }.get(self.key)

    def _could(self):
        if self.key.startswith("could.behind"):
            last = min(self.state.mermaids)
            return sorted(self.who) == [m for m, at in enumerate(self.state.mermaids) if at == last]
        if self.key == "could.onward":
            return rules.SentBack not in self._after()[1]
        if self.key.endswith(".escape"):
            return self.at == [self.state.witch + 1]
        kinds = {"home": rules.Home, "bridge": rules.Crossed, "wand": rules.FoundWand, "bump": rules.SentBack}
        return kinds[self.key.partition(".")[2]] in self._after()[1]

    def _stake(self):
        swimming = [at for at in self.state.mermaids if at < self.board.island]
        first, last, (at,) = max(swimming), min(swimming), self.at
        places = {"stake.last": at == last, "stake.front": at == first, "stake.middle": last < at < first}
        return places[self.key] if self.key in places else self._could()

    def _helping(self):
        if self.key == "helping.same":
            return None
        kind = {"home": rules.Home, "bridge": rules.Crossed, "wand": rules.FoundWand}[self.key[8:]]
        swum = rules.apply(self.board, self.state, {"swim": self.who[0]})[0]
        then = (replace(swum, spun=spin) for spin in self.board.spins if spin != "witch")
        return any(kind in map(type, rules.apply(self.board, s, {"swim": self.who[0]})[1]) for s in then)

    def _returned(self):
        return (self.at or [self.state.witch]) == (self.numbers or [0])

    def _danger(self):
        return self.state.witch + 1 in (self.at or [self.board.island])

    def _crept(self):
        state, left = self.state, self.board.island - self.state.witch
        is_close = self.key != "crept.close" or set(self.at) == {state.witch + 1}
        is_counted = self.key != "crept.late" or set(self.numbers) == {left}
        return self._is_placed(state.witch) and is_close and is_counted

    def _swam(self):
        return self._is_placed(*self.at)

    _passed = _crossed = _found = _blocked = _bumped = _home = _swam

    def _count(self):
        if self.key != "count.ask" or ("and then" not in self.text and "nearer" not in self.text):
            return None
        if "nearer" in self.text:
            return self.numbers == self.at
        return self.numbers == list(range(self.numbers[0], self.numbers[0] + len(self.numbers)))


@pytest.mark.parametrize("seed", range(24))
def test_every_statement_of_a_position_or_a_distance_is_true(seed):
    rng = Random(seed)
    board = any_board(rng) if seed % 2 else rng.choice(["lagoon", "classic", "storm"])
    players = ("Mia", "Leo", "Ava")[: 1 + seed % 3]
    taught, prompts = every_lesson() if seed % 4 < 2 else frozenset(), "best" if seed % 5 else "stakes"
    playing = mermaids(board, players, seed=seed, taught=taught, prompts=prompts)
    board, checked = playing.driver.host.board, 0
    truth = Truth(board, playing.events("start")[0]["places"], playing.state)
    for _ in range(150):
        if playing.match.winner:
            break
        playing.say(rng.choice(ASKED) if rng.random() < 0.4 else rng.choice(playing.options))
        for cue in playing.last:
            if isinstance(cue, Moved):
                truth.state = rules.apply(board, truth.state, cue.action)[0]
            elif isinstance(cue, TakenBack):
                truth.state = playing.state
            elif isinstance(cue, Say):
                checked += truth.check(cue)
        if playing.question == "swim":
            risky = [
                o.label for o in playing.waiting.question.options if is_bump(board, playing.state, o.action)
            ]
            warned = " ".join(c.text for c in playing.last if isinstance(c, Say) and c.key == "could.bump")
            assert all(name in warned for name in risky)
    assert checked


def is_bump(board, state, action):
    return rules.SentBack in map(type, rules.apply(board, state, action)[1])


def test_a_mermaid_who_has_left_start_is_not_said_to_be_on_it():
    text = at((1, 0, 0), 4).say("where are we").text
    assert text.startswith(
        "Bubbles is at Shell Beach, not halfway yet. Daisy and Coco are last, at Shell Beach, on"
    )


@pytest.mark.parametrize("between", ["hint", "I like turtles a lot", "what's a pearl"])
def test_a_move_onto_the_witch_is_never_offered_bare(between):
    assert at((2, 5, 6), 4, 2).say(between).lines[-2:] == ["could.bump", "swim.ask"]


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("What happens if I pick Bubbles?", "Bubbles would cross a bridge, to number 17."),
        ("if Coco goes does she get a wand", "Coco would land on the witch, and go back to Start."),
        ("How far is the bridge?", "A bridge is one space ahead of Bubbles."),
        ("Is the witch near me?", "Yes. The witch is one space ahead of Coco."),
        ("is the witch near Bubbles", "No. The witch is six spaces behind Bubbles."),
        ("What's next to me?", "A bridge is one space ahead of Bubbles. Daisy is two spaces behind Bubbles."),
        ("What does Daisy look like?", "Daisy has long, silky yellow hair"),
        ("what colour is Daisy's tail", "Daisy has long, silky yellow hair"),
        ("What's a pearl?", "A pearl is a smooth, round, shiny bead."),
        ("what does Coco sound like", "That's Coco's own sound."),
        ("teach me the sounds", "That's Bubbles's own sound."),
    ],
)
def test_she_can_ask_what_a_sighted_child_sees(asked, answer):
    playing = at((11, 9, 4), 5, 1).say(asked)
    assert playing.text.startswith(answer) and not playing.moves
