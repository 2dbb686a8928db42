"""Where any honest try answers: what is one, and what is still a request."""

from voicegame.dialogue.types.keys import GO_BACK, HELP, NO, NOT_READY, PAUSE
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.understanding.outcomes import Doubt, Outcome, Signal, option_of
from voicegame.language.plain import plain

# A move in place of one of these would be against her wish, so even a doubt of one is put to her.
_NEVER_A_TRY = (NO, NOT_READY, PAUSE, GO_BACK, HELP, "stop", "cancel", "feeling.tired")
# In words. A try at one word is often written down as two.
_LONGEST_TRY = 2


def is_a_try(waiting: Waiting, outcome: Outcome, text: str, *, is_listed: bool) -> bool:
    """`is_listed`: it was beyond doubt one of the phrases that are listened for."""
    said, stop = set(plain(text).split()), waiting.live.get("stop")
    if not waiting.question.takes_any or (stop and stop.phrase in said):
        return False
    # She may say her word twice.
    option, words = option_of(outcome), len(said)
    if not option:
        return isinstance(outcome, Signal) and (outcome is not Signal.CHATTER or words <= _LONGEST_TRY)
    if is_listed or option.urgent or (outcome is option and not option.then):
        return False
    # The model of meaning makes something of any one word, such as "go back" of "ba".
    if isinstance(outcome, Doubt) and outcome.guessed and words == 1:
        return True
    is_sure_request = outcome is option and words != 1
    return not (option.key in _NEVER_A_TRY or is_sure_request) and words <= _LONGEST_TRY
