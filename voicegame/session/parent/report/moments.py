"""Her best moments, in words for a grown-up."""

import itertools
from collections.abc import Mapping
from datetime import date

from voicegame.dialogue.types.question import Line, Listing, Slot
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.wording.wording import Wording
from voicegame.engine.play_entry import OwnMoment
from voicegame.errors import UserError
from voicegame.language.lexicon import Lexicon
from voicegame.storage.history import Day

_MOST_KINDS = 5


def best_moments(
    days: Mapping[date, Day], lexicons: Mapping[str, Lexicon], roster: Roster
) -> list[tuple[date, str]]:
    """The best, and then the latest, of each kind, and her last win. `roster` seats her alone."""
    games = [
        _of_game(days, game, Wording.outside_play(lexicon, roster)) for game, lexicon in lexicons.items()
    ]
    # Each game has a scale of worth of its own, so they take turns.
    in_turn = [found for alike in itertools.zip_longest(*games) for found in alike if found]
    found = [*in_turn[:_MOST_KINDS], *_last_win(days, lexicons, roster.names[0])]
    return sorted(found, key=lambda dated: dated[0])


def _of_game(days: Mapping[date, Day], game: str, wording: Wording) -> list[tuple[date, str]]:
    """One of each kind, the best first."""
    moments = [(day, moment) for day, of in days.items() for name, moment in of.moments if name == game]
    picked: dict[str, tuple[date, str]] = {}
    for day, moment in sorted(moments, key=lambda dated: (dated[1].worth, dated[0]), reverse=True):
        if moment.kind not in picked and (text := _worded(moment, wording)):
            picked[moment.kind] = day, text
    return list(picked.values())


def _last_win(days: Mapping[date, Day], lexicons: Mapping[str, Lexicon], name: str) -> list[tuple[date, str]]:
    """At the first step she makes no choice, so this may be her only moment."""
    wins = [(day, game) for day, of in days.items() for game, outcome in of.outcomes if outcome == "won"]
    return [
        (day, f"{name} played {lexicons[game].said_as('title')[0]} right to the end, and won!")
        for day, game in wins[-1:]
        if game in lexicons
    ]


def _worded(moment: OwnMoment, wording: Wording) -> str:
    """With the game's line `caption.moment.KIND`, or else its recap's. Empty where neither fits."""
    slots: dict[str, Slot] = {"player": wording.roster.names[0]}
    if names := [name for name in map(wording.character, moment.characters) if name]:
        slots["who"] = Listing(names)
    own = f"caption.moment.{moment.kind}"
    try:
        return wording.text(
            Line(own if own in wording.lexicon.lines else f"recap.{moment.kind}", slots), vary=False
        )
    except UserError:
        return ""
