"""When a character asks her something. A turn of this game is a choice already, so that is seldom."""

from dataclasses import replace

from voicegame.game_api import CHAT, Match, Option, Question, Teller, chat
from voicegame.games.gator.rules import State

_MOST_CHATS = 2
# In turns, before each.
_GAP = 4


def is_due(teller: Teller, match: Match[State], child: str) -> bool:
    """A first game has lessons enough, unless a grown-up reads it and sets the pace."""
    asked = chat.asked(match)
    has_room = teller.settings.parent_narrates or not (teller.lacks("treasure") or teller.reply.has_lesson)
    is_time = len(asked) < _MOST_CHATS and match.turns >= _GAP * (len(asked) + 1)
    is_hers = len(teller.roster.names) == 1 or child not in (prompt.to for prompt in asked)
    return bool(teller.settings[CHAT]) and has_room and is_time and is_hers


def coming(aim: Question) -> list[Option]:
    """The aims on offer."""
    return [
        replace(option, phrases=tuple(phrase for phrase in option.phrases if _is_plain(phrase)), facts=())
        for option in aim.options
    ]


def _is_plain(phrase: str) -> bool:
    """A name, one word or "a big one" may be her answer to the character."""
    return " " in phrase and not phrase.endswith(" one")
