"""Removing all that is stored about one child."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from voicegame.engine.match import SavedGame
from voicegame.engine.players import people
from voicegame.engine.registry import Games
from voicegame.language.names import matched_names
from voicegame.runtime import folders
from voicegame.runtime.printable import printable
from voicegame.runtime.removing import remove
from voicegame.storage.home import Home
from voicegame.storage.set_aside import replace_name
from voicegame.storage.traces import Traces

# Stands for her in a file that may hold other children's games, and cannot be read to take her out.
_NOBODY = "forgotten"


@dataclass(frozen=True)
class Forgotten:
    """Her name as it was stored, the number of shared games that go on, and what else had her name."""

    name: str
    shared: int
    traces: Traces

    def report(self) -> list[str]:
        fix = "may still hold that name, where the game could not safely take it out. Edit or delete it."
        shared = f" Shared games that go on: {self.shared}." * bool(self.shared)
        leftovers = (f"{where} {fix}" for where in self.traces.leftovers)
        lines = [f"{self.name} is forgotten.{shared}", *self.traces.changes, *leftovers]
        return list(dict.fromkeys(map(printable, lines)))


def forget_child(home: Home, typed: str) -> Forgotten | None:
    """None if nothing is stored. Raises OSError, or UserError before anything has changed.

    Her profile goes last, so that it can be repeated after a kill.
    """
    home.renaming.recover()
    # One whose profile is lost may still be in a save.
    in_saves = {name for head in home.saves.files() for name in head.players}
    in_saves -= {profile.name for profile in home.children.all()}
    name = profile.name if (profile := home.children.find(typed)) else matched_names([typed], in_saves)[0]
    # A renaming that cannot be finished has left her under two names, and would bring her back.
    both = home.renaming.unfinished(name)
    names = both or (name,)
    is_stored = bool(both or profile) or name in in_saves or home.children.is_taken(name)
    traces = Traces(home, names if is_stored else ())
    others = traces.players_of_games_naming()
    for player in (*both, *others):
        home.saves.all_of(player)  # It refuses before anything has gone.
    saved, was_stored = [], is_stored
    for each in names:
        saved += home.saves.change_all_of(each, partial(_without, home.games, each, traces))
        home.writer.discard(child=each)
        was_stored |= replace_name(home.folder, each, _NOBODY, is_known=is_stored)
    if not was_stored:
        return None
    for player in others:
        home.saves.change_all_of(player, traces.unnamed_game)
        traces.changes.append(f"That name is taken out of {player}'s saved games.")
    traces.remove()
    forget_speech()
    for each in names:
        home.children.remove(each)
    if both:
        home.renaming.abandon()
    return Forgotten(name, len({head.id for head in saved if len(people(head.players)) > 1}), traces)


def is_named_in(home: Home, name: str, saved: SavedGame) -> bool:
    """Whether forgetting her changes this game of other children, as when its board is named after her."""
    return Traces(home, [name]).unnamed_game(saved) != saved


def _without(games: Games, name: str, traces: Traces, saved: SavedGame) -> SavedGame | None:
    """The game as it goes on without her. None if she was its only child."""
    if len(people(saved.players)) == 1:
        return None
    game = games[saved.game]
    match = game.replay(saved)
    leaving = next(player for player in saved.players if player.casefold() == name.casefold())
    match.reseat(game.seating(match).changed(None, leaving))
    return traces.unnamed_game(match.saved())


def forget_speech() -> None:
    """The cache's files do not say which lines they hold, and some hold her name."""
    shutil.rmtree(speech := folders.cache() / "speech", ignore_errors=True)
    # What is left may be held by a virus scanner, as the newest lines often are.
    with suppress(OSError):
        remove(speech)
