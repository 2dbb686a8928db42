"""The board editor's requests, passed on to the game whose board it is."""

from typing import Any

from voicegame.engine.game import Game
from voicegame.errors import UserError
from voicegame.language.names import name_key
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.screens.home import chosen_options
from voicegame.session.parent.screens.ratings import Job, Ratings
from voicegame.storage.traces import mentions_of
from voicegame.web import requests

# Given in place of a result that another thread will reply with.
LATER = object()


def edit(
    context: Context, ratings: Ratings, operation: requests.BoardOperation, request: requests.Request
) -> Any:
    game = context.game(operation.game)
    if not (editor := game.editor):
        raise UserError("This game has no boards to edit.")
    lexicon = context.lexicons[game.name]
    match operation:
        case requests.OpenBoard(_, key):
            return editor.review(
                editor.design(chosen_options(game, {editor.flag: key})[editor.flag]), lexicon
            )
        case requests.ReviewBoard(_, design, without):
            if without:
                editor.review(design, lexicon)
                design = editor.reworded(design, mentions_of(context.home, without).relabelled)
            return editor.review(design, lexicon)
        case requests.RateBoard(_, design, exact):
            editor.review(design, lexicon)
            ratings.rate(request.sender, Job(editor.rater, design, exact, request.reply))
            return LATER
        case requests.SaveBoard(_, design, replaces, was):
            if replaces:
                stored = editor.design(_own_board(game, editor.flag, replaces))
                if was and editor.review(was, lexicon) != editor.review(stored, lexicon):
                    raise UserError("That board was changed somewhere else, so this one is not saved yet.")
            return editor.save(design, replaces)
        case requests.RemoveBoard(_, key):
            editor.remove(key)
    return None


def _own_board(game: Game, flag: str, key: str) -> Any:
    for offer in next(each for each in game.flags if each.name == flag).offered():
        if offer.is_own and name_key(offer.key) == name_key(key):
            return offer.value
    raise UserError("The board that this one replaces is not there, so this one is not saved yet.")
