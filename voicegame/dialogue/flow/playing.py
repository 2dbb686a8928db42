"""One match, from its start to the question "play again?"."""

from collections.abc import Mapping, Sequence

from voicegame.dialogue.flow import steps
from voicegame.dialogue.flow.bedtime import Bedtime, TimeIsUp
from voicegame.dialogue.flow.sequel import ask_sequel
from voicegame.dialogue.story import treasure
from voicegame.dialogue.turns.any_answer import last_magic_words
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.events import Ended
from voicegame.dialogue.types.interruptions import Corrected, Detour, NewGame
from voicegame.dialogue.types.question import Talk, follow
from voicegame.engine.match import Setup


def play_match(driver: Driver, bedtime: Bedtime, titles: Mapping[str, Sequence[str]]) -> Talk[Setup]:
    """Gives the set-up of the game that she wants next."""
    match, live = driver.match, driver.live
    detour = told_end = None
    turns, moves = match.turns, len(match.moves)
    prompted = -1, 0
    while True:
        try:
            if detour:
                then, detour, moves = detour.then, None, len(match.moves)
                yield from follow(then)
            if not match.winner:
                # Bedtime waits for a move that she is counting, and for a turn that she began in its place.
                if match.open_prompt():
                    prompted = match.turns, len(match.moves)
                elif not (prompted[0] == match.turns and prompted[1] < len(match.moves)):
                    if (taken_back := len(match.moves) < moves) or match.turns > turns:
                        bedtime.between_turns(driver, taken_back=taken_back)
                    turns, moves = match.turns, len(match.moves)
                driver.begin_step()
                yield from driver.host.step()
                continue
            # A correction can lead from one end straight to another.
            if told_end != live.changes:
                told_end = live.changes
                _finish(driver)
                if not bedtime.is_near:
                    yield from last_magic_words(driver.asker, match)
            if bedtime.is_near:
                raise TimeIsUp
            return (yield from ask_sequel(driver, titles))
        except Detour as taken:
            detour = taken
        except NewGame as new:
            if bedtime.is_up:
                raise TimeIsUp from None
            return new.setup
        except Corrected as corrected:
            driver.correct(corrected.values)


def _finish(driver: Driver) -> None:
    teller = driver.teller
    teller.roster.turn_to(None)
    earned = driver.live.treasure or treasure.pick(teller)
    is_new = any(earned not in child.treasures for child in teller.roster.present)
    driver.live.end(earned)
    teller.music(driver.host.music())
    driver.host.finish()
    driver.host.prompting.keep()
    steps.keep_runs(driver)
    if teller.roster.present:
        treasure.present(teller, earned, is_new=is_new)
    teller.add(Ended(driver.match.winner or ""))
