"""How a child's prompts follow her choices."""

from dataclasses import dataclass

from voicegame.engine.steps import LEVELS

# Two running sums that never go below zero (CUSUM). With these weights a child who is right nine times in ten
# gets fewer prompts after about 13 choices, and one who guesses between two options after several hundred.
_BAD_COSTS, _ENOUGH_CREDIT = 3, 8
_BAD_ADDS, _TOO_MUCH_DEBT = 2, 6


@dataclass(frozen=True)
class Fading:
    # Empty until it has changed from the game's first level.
    level: str = ""
    # The evidence for fewer prompts, and for more.
    credit: int = 0
    debt: int = 0

    def after(self, first_level: str, *, is_good: bool) -> "Fading":
        credit = max(self.credit + (1 if is_good else -_BAD_COSTS), 0)
        debt = max(self.debt + (-1 if is_good else _BAD_ADDS), 0)
        if not (change := (credit >= _ENOUGH_CREDIT) - (debt >= _TOO_MUCH_DEBT)):
            return Fading(self.level, credit, debt)
        place = LEVELS.index(self.level or first_level) + change
        return Fading(LEVELS[min(max(place, 0), len(LEVELS) - 1)])
