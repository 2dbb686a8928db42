"""A sound said to a dialogue in this process, through the real speech pipeline and turn policy."""

from voicegame.session.listening import request_for, turn_for
from voicegame.session.recorded import heard_in
from voicegame.session.turn_policy import decide


def hear(playing, recogniser, sound):
    """Up to the first reply. With none, `playing.last` is empty."""
    request, playing.last = request_for(playing.waiting, {}), []
    for utterance in heard_in(recogniser, sound, request):
        heard = decide(utterance, turn_for(request, playing.waiting))
        if heard and playing.give(heard).lines:
            break
    return playing
