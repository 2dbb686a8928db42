"""The offer to go on with a saved game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from voicegame.dialogue.flow.arrivals import group_name
from voicegame.dialogue.flow.scope import Scopes
from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.question import Option, Question, Slot, Talk, line
from voicegame.dialogue.understanding.table_talk import LEAVE_BOARD, USE_BOARD
from voicegame.engine.match import SavedGame
from voicegame.engine.players import people


class SaveSource(Protocol):
    """The games that are under way, as of the last reply."""

    def waiting(self, game: str | None, group: frozenset[str] | None) -> Iterable[SavedGame]:
        """Of this game and `group_key`, where None is any. The newest comes first."""

    def claim(self, id_: str) -> SavedGame | None:
        """To play it. None if another process has taken it meanwhile."""


def offer(
    scopes: Scopes, key: str, saved: SavedGame, wanted: PlayOptions, extras: Sequence[Option] = ()
) -> Talk[str]:
    """Yes, no, or the key of one of `extras`. `key` is the question's."""
    teller, game, lexicon = scopes.common.teller, scopes.games[saved.game], scopes.lexicons[saved.game]
    said_as = teller.lexicon.said_as
    # Once she is seated, a no lets a new game replace hers, so "different players" must stay a command.
    not_ours = () if teller.roster.names else said_as("other players")
    options = [
        teller.option(YES, phrases=(*said_as(YES), *said_as("go on"))),
        teller.option(NO, phrases=(*said_as(NO), *said_as("new game"), *not_ours)),
    ]
    differences = [*game.host.differences(saved.setup, wanted.options_of(game), lexicon)]
    if bool(saved.setup["table"]) != wanted.table:
        differences.append(line("differs.no table" if wanted.table else "differs.table"))
    players = group_name(people(saved.players) or saved.players)
    slots: dict[str, Slot] = {"game": scopes.titles[saved.game][0], "players": players}
    # The game's own lexicon words its differences.
    worded = map(teller.with_lexicon(lexicon).text, differences)
    lead = [line(f"{key}.lead", **slots), *(line("text", text=text) for text in worded)]
    return (yield from scopes.common.asker.ask(Question(key, options, slots, lead, extras)))


def take_up(
    scopes: Scopes, saves: SaveSource, saved: SavedGame, wanted: PlayOptions
) -> Talk[SavedGame | None]:
    """None if another process has it. A game of the real board goes on without it, if she has none today."""
    common, table = scopes.common, bool(saved.setup["table"])
    if table and not wanted.table:
        said_as, option = common.teller.lexicon.said_as, common.teller.option
        options = [
            option(YES, phrases=(*said_as(YES), *said_as("table.have"), *said_as(USE_BOARD))),
            option(NO, phrases=(*said_as(NO), *said_as("table.have not"), *said_as(LEAVE_BOARD))),
        ]
        if not (table := (yield from common.asker.ask(Question("table.have", options, default=NO))) == YES):
            common.teller.say("table.left")
    if not (claimed := saves.claim(saved.id)):
        common.teller.say("resume.taken")
        return None
    return replace(claimed, setup={**claimed.setup, "table": table})
