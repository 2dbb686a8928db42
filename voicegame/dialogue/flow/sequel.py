"""The question "play again?"."""

from collections.abc import Mapping, Sequence
from typing import Any

from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.question import NO, YES, Listing, OtherGame, Question, Stopped, Talk, line
from voicegame.engine.match import Setup


def ask_sequel(host: Host[Any], titles: Mapping[str, Sequence[str]]) -> Talk[Setup]:
    """The next game's set-up. Raises Stopped or OtherGame. `titles` has the ways to name each game."""
    renderer, name = host.renderer, host.game.name
    said_as = renderer.lexicon.said_as
    yes = renderer.option(YES, phrases=(*said_as(YES), *said_as("play again"), *titles[name]))
    others = [renderer.option(key) for key in host.sequels() if key != YES]
    others += [renderer.option(game, phrases=ways) for game, ways in titles.items() if game != name]
    lead = (
        [line("sequel.others", others=Listing([option.label for option in others], "or"))] if others else []
    )
    key = yield from host.asker.ask(Question("sequel", [yes, *others, renderer.option(NO)], lead=lead))
    if key == NO:
        raise Stopped
    if key in titles:
        raise OtherGame(key)
    # Asked for afresh, because an aside may have changed the set-up.
    return host.sequels()[key]
