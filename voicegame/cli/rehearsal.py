"""The demo's games are first played in silence, so that the best one can be shown."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.inputs import Picked
from voicegame.dialogue.types.keys import NO
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.question import Waiting
from voicegame.engine.players import people

_HINT = "hint"
# So many more answers cancel out one more kind of sound or line.
_ANSWERS_A_KIND = 1.5


@dataclass(frozen=True)
class Rehearsal:
    """One seed's session, with the key of each answer from the greeting to the goodbye."""

    seed: int
    answers: tuple[str, ...]
    won: bool
    # How much happens in it, for its length.
    variety: float


def best_rehearsal(
    new_dialogue: Callable[[int], Dialogue], wanted: PlayOptions, seeds: Iterable[int]
) -> Rehearsal:
    rehearsals = (_rehearse(new_dialogue(seed), wanted, seed) for seed in seeds)
    return max(rehearsals, key=lambda rehearsal: (rehearsal.won, rehearsal.variety))


def _rehearse(dialogue: Dialogue, wanted: PlayOptions, seed: int) -> Rehearsal:
    answers: list[str] = []
    kinds: set[str] = set()
    asked: Counter[tuple[int, str]] = Counter()
    reply = dialogue.begin(wanted)
    while waiting := reply.waiting:
        kinds |= {c.name if isinstance(c, Sound) else c.key for c in reply.cues if isinstance(c, Sound | Say)}
        question, options = waiting.question, waiting.question.options
        moment = len(dialogue.driver.match.moves) if dialogue.driver else 0, question.key
        # A question that comes round again gets each answer in turn, so that the game must go on.
        again = asked[moment] - 1
        answers.append(options[again % len(options)].key if again >= 0 else _sensible(dialogue, waiting))
        asked[moment] += 1
        reply = dialogue.answer(Picked(answers[-1]))
    driver = dialogue.driver
    won = bool(driver and any(map(driver.seating.has_won, people(driver.match.players))))
    return Rehearsal(seed, tuple(answers), won, len(kinds) - len(answers) / _ANSWERS_A_KIND)


def _sensible(dialogue: Dialogue, waiting: Waiting) -> str:
    """What the narrator has just spoken for, or else the hint. It heeds warnings, and plays one game."""
    question, driver = waiting.question, dialogue.driver
    if driver and driver.match.winner:
        return NO
    wanted = question.focus
    if driver and not wanted and not question.is_yes_or_no and len(question.options) > 1:
        dialogue.answer(Picked(_HINT))
        wanted = dialogue.suggested
    return next(
        key for key in (wanted, question.default, question.options[0].key) if key in waiting.live and key
    )
