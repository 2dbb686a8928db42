"""Where any honest try answers: what is one, and what is still a request."""

from voicegame.dialogue.types.keys import GO_BACK, HELP, NO, NOT_READY, PAUSE
from voicegame.dialogue.understanding.outcomes import Doubt, Outcome, Signal, is_urgent, option_of

# A move in place of one of these would be against her wish, so even a doubt of one is put to her.
_NEVER_A_TRY = (NO, NOT_READY, PAUSE, GO_BACK, HELP, "stop", "cancel")
# In words. A try at one word is often written down as two.
_LONGEST_TRY = 2


def is_a_try(outcome: Outcome, text: str, *, is_listed: bool) -> bool:
    """`is_listed`: it was beyond doubt one of the phrases that are listened for."""
    option = option_of(outcome)
    # The model of meaning makes something of any babble, such as "go back" of "ba".
    is_guessed = isinstance(outcome, Doubt) and outcome.guessed
    if is_listed or is_urgent(outcome) or (option and option.key in _NEVER_A_TRY and not is_guessed):
        return False
    is_no_request = outcome in (Signal.MUMBLE, Signal.MISS, Signal.REMARK)
    return is_no_request or len(text.split()) <= _LONGEST_TRY
