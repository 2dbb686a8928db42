"""A sound said to a dialogue in this process, through the real speech pipeline and turn policy."""

from dataclasses import replace

from voicegame.session.hearing.listening import request_for, situation_for
from voicegame.session.hearing.recorded import heard_in
from voicegame.session.hearing.turn_policy import decide


def hear(playing, recogniser, sound):
    """Up to the first reply. With none, `playing.last` is empty."""
    return respond(playing, heard_in(recogniser, sound, request_for(playing.waiting, {})))


def respond(playing, utterances):
    playing.last, missed = [], None
    for utterance in utterances:
        heard = decide(utterance, replace(situation_for(utterance.request, playing.waiting), missed=missed))
        if heard and playing.give(heard).lines:
            break
        missed = utterance if heard else missed
    return playing
