"""Helping the next player: what a choice opens up for her, asking her what she thinks, and thanks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from voicegame.game_api import MOVES, Action, Asker, Line, Match, Option, Question, Talk, Teller, line, plain
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.deeds import good_news
from voicegame.games.mermaid.story.scene import Scene

# After so many misses a friend gives no advice.
_MOST_MISSES = 2


class Opening(NamedTuple):
    """The key of the mermaid whose swim helps, and the line that says how."""

    key: str
    told: Line


def opening(scene: Scene, state: State, offered: Sequence[Action], friend: str) -> Opening | None:
    """A good thing that the next spin could bring after one of these swims, and after no other."""
    after = {move["swim"]: rules.apply(scene.board, state, move)[0] for move in offered}
    in_reach = {mermaid: _in_reach(scene.board, then) for mermaid, then in after.items()}
    for mermaid, then in after.items():
        elsewhere = {kind for other, found in in_reach.items() if other != mermaid for kind, _ in found}
        kinds = [kind for kind, who in in_reach[mermaid] if who == mermaid and kind not in elsewhere]
        if kinds and then.mermaids[mermaid] != rules.START:
            told = line(f"helping.{kinds[0]}", who=scene.names[mermaid], friend=friend)
            return Opening(MERMAIDS[mermaid], told)
    return None


def thanks(board: Board, match: Match[State], player: str) -> Line | None:
    """For the other child whose choice, one turn ago, made the good of this turn's move possible."""
    moves = [(before, move) for before, move in match.history() if move.action.keys() & {"swim", WITCH}]
    if len(moves) < 2 or moves[-1][1] is not match.moves[-1]:
        return None
    (earlier, choice), (before, move) = moves[-2:]
    mermaid = choice.action.get("swim")
    if mermaid is None or choice.by in ("", player) or before.turns != earlier.turns + 1:
        return None
    swum = rules.apply(board, earlier, choice.action)[0].mermaids[mermaid]
    if swum == rules.START or swum != before.mermaids[mermaid]:
        return None
    happenings = rules.apply(board, before, move.action)[1]
    if move.action.get("swim") == mermaid and good_news(happenings):
        return line("thanks.set up", helper=choice.by, player=player)
    is_missed = (
        WITCH in move.action and earlier.mermaids[mermaid] == match.state.witch and len(happenings) == 1
    )
    return line("thanks.in time", helper=choice.by) if is_missed else None


def requests(
    asker: Asker, question: Question, friends: Sequence[str], way: Opening | None
) -> Iterator[Option]:
    """`friends` begin with the next player. An option that has a phrase of these comes earlier, and wins."""
    teller = asker.teller
    for name in friends:
        is_next = name == friends[0]
        asking, helping = (_phrases(teller, verb, name, is_next=is_next) for verb in ("ask", "help"))
        yield teller.option(
            f"ask {name}", phrases=asking, then=partial(_ask, asker, question, name), menu=MOVES
        )
        then = partial(_tell_how, teller, name, way if is_next else None)
        yield teller.option(
            f"help {name}", phrases=helping, then=then, menu=MOVES if is_next and way else None
        )


def too_soon(teller: Teller, players: Sequence[str]) -> Iterator[Option]:
    """The same requests, at any other question."""
    for name in players if players[1:] else ():
        phrases = [_phrases(teller, verb, name, is_next=False)[0] for verb in ("ask", "help")]
        yield teller.option(f"later {name}", phrases=phrases, then=partial(teller.say, "helping.later"))


def giving(teller: Teller, option: Option, friend: str) -> Option:
    """The option, which "help Leo" picks too, once she has been told that it would."""
    ways = map(plain, _phrases(teller, "help", friend, is_next=True))
    return replace(option, phrases=(*option.phrases, *ways))


def _phrases(teller: Teller, verb: str, name: str, *, is_next: bool) -> tuple[str, ...]:
    said_as = teller.lexicon.said_as
    return said_as(f"{verb} by name", name=(name,)) + (said_as(f"{verb} a friend") if is_next else ())


def _tell_how(teller: Teller, friend: str, way: Opening | None) -> None:
    if way:
        teller.memory.helped(way.key)
    teller.tell([way.told if way else line("helping.same", friend=friend)])


def _ask(asker: Asker, question: Question, friend: str) -> Talk[None]:
    """Her answer is advice, and makes no move."""
    teller, roster = asker.teller, asker.teller.roster
    player = roster.current.name if roster.current else ""
    options = [replace(option, action=None, note="") for option in question.options]
    advice = Question(
        "advice",
        options,
        {"friend": friend},
        warning=question.warning,
        most_misses=_MOST_MISSES,
        kind="vote",
        is_optional=True,
        is_personal=True,
    )
    with roster.turned_to(friend):
        key = yield from asker.ask(advice)
    label = next((option.label for option in options if option.key == key), None)
    if label:
        teller.memory.helped(key)
    teller.say("advice.given" if label else "advice.none", friend=friend, label=label or "", player=player)


def _in_reach(board: Board, state: State) -> list[tuple[str, int]]:
    spun = [replace(state, spun=spin) for spin in board.spins if spin != WITCH]
    return [
        (kind, move["swim"])
        for ready in spun
        for move in rules.legal(board, ready)
        if "swim" in move
        for kind in good_news(rules.apply(board, ready, move)[1])
    ]
