"""How a child's prompts follow her choices."""

from dataclasses import dataclass

from voicegame.engine.steps import LEVELS

# Two running sums that never go below zero (CUSUM). With these weights a child who is right nine times in ten
# gets fewer prompts after about 13 choices, and one who guesses between two options after several hundred.
_BAD_COSTS, _ENOUGH_CREDIT = 3, 8
_BAD_ADDS, _TOO_MUCH_DEBT = 2, 6
# Taking a move that was named proves little, so each fall back makes the next attempt wait this much longer.
_BACK_OFF, _MOST_FALLS = 2, 2


@dataclass(frozen=True)
class Fading:
    # Empty until it has changed from the game's first level.
    level: str = ""
    # The evidence for fewer prompts, and for more.
    credit: int = 0
    debt: int = 0
    # How often in a row she has had the move named again, after that had faded.
    falls: int = 0

    def after(self, first_level: str, *, is_good: bool) -> "Fading":
        credit = max(self.credit + (1 if is_good else -_BAD_COSTS), 0)
        debt = max(self.debt + (-1 if is_good else _BAD_ADDS), 0)
        place = LEVELS.index(self.level or first_level)
        if debt >= _TOO_MUCH_DEBT:
            is_a_fall = self.level == LEVELS[1]
            return Fading(LEVELS[max(place - 1, 0)], falls=min(self.falls + is_a_fall, _MOST_FALLS))
        if credit >= _ENOUGH_CREDIT * (1 if place else _BACK_OFF**self.falls):
            return Fading(LEVELS[min(place + 1, len(LEVELS) - 1)], falls=0 if place else self.falls)
        return Fading(self.level, credit, debt, self.falls)
