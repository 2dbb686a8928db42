"""The board editor's requests, passed on to the game whose board it is."""

from typing import Any

from voicegame.errors import UserError
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.screens.home import chosen_options
from voicegame.session.parent.screens.ratings import Job, Ratings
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
        case requests.ReviewBoard(_, design):
            return editor.review(design, lexicon)
        case requests.RateBoard(_, design, exact):
            editor.review(design, lexicon)
            ratings.rate(request.sender, Job(editor.rater, design, exact, request.reply))
            return LATER
        case requests.SaveBoard(_, design, replaces):
            return editor.save(design, replaces)
        case requests.RemoveBoard(_, key):
            editor.remove(key)
    return None
