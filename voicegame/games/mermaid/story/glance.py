"""What a sighted child sees at a glance: what a move would do, how far a thing is, and what is near."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.game_api import Line, Listing, Slot, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story import describe
from voicegame.games.mermaid.story.deeds import good_news
from voicegame.games.mermaid.story.places import KINDS
from voicegame.games.mermaid.story.scene import Scene

# In spaces.
_NEAR = 3
_MOST_THINGS = 3
_THINGS = (WITCH, "bridge", "wand", "island")


def outcome(board: Board, state: State, mermaid: int) -> tuple[str, int]:
    """What this spin would do for her, as the end of a line's key, and the space where she would be."""
    after, happenings = rules.apply(board, state, {"swim": mermaid})
    kinds, at = {type(happening) for happening in happenings}, after.mermaids[mermaid]
    setback = "bump" if rules.SentBack in kinds else "blocked" if rules.BridgeBlocked in kinds else None
    return setback or " and ".join(good_news(happenings)) or "swim", at


def would(scene: Scene, state: State, mermaid: int) -> Line:
    """As in "would find a wand, on number 4"."""
    key, at = outcome(scene.board, state, mermaid)
    return line(f"would.{key}", space=str(at), place=scene.place(at))


def what_if(scene: Scene, state: State, topics: Sequence[str]) -> list[Line]:
    named, board = _named(topics), scene.board
    if _is_of_no_witch(scene, topics):
        return [line("no witch")]
    if ("wand" in topics and not named) or (state.spun == WITCH and state.wands and WITCH not in topics):
        return [*(_if_witch(scene, state) if state.spun == WITCH else ()), *_if_wand(scene, state)]
    if state.spun == WITCH or (WITCH in topics and not named):
        return _if_witch(scene, state)
    if state.spun is None and not named:
        return [line("if.spin", spins=Listing([spin for spin in board.spins if spin != WITCH], "or"))]
    lines = []
    for mermaid in named or _one_of_each_space(scene, state):
        who = scene.names[mermaid]
        if state.mermaids[mermaid] == board.island:
            lines.append(line("at.home", who=who, count=1))
        elif state.spun is not None:
            lines.append(line("if.swims", who=who, would=would(scene, state, mermaid)))
        else:
            spins = ((spin, replace(state, spun=spin)) for spin in board.spins if spin != WITCH)
            lines += [
                line("if.spun", number=n, who=who, would=would(scene, spun, mermaid)) for n, spun in spins
            ]
    return lines


def wand_warnings(scene: Scene, state: State, count: int) -> list[Line]:
    """The harm that so many wands would do: where the witch lands, and with a step that is due."""
    space = state.witch - count
    if space in state.mermaids:
        return [line("warning.mermaid", who=scene.on(state, space))]
    if state.spun == WITCH and space + 1 in state.mermaids:
        return [line("warning.step", who=scene.on(state, space + 1))]
    return [line("warning.wand")] if space in state.wands_on_board else []


def how_far(scene: Scene, state: State, topics: Sequence[str]) -> list[Line]:
    named = _named(topics)
    if _is_of_no_witch(scene, topics):
        return [line("no witch")]
    if gap := _gap(scene, state, topics):
        is_of_witch = WITCH in topics and not named
        return [gap[1], *[line("at.witch left", count=scene.board.island - state.witch)] * is_of_witch]
    if named:
        return [told for mermaid in named for told in describe.mermaid(scene, state, mermaid)]
    return [describe.progress(scene.board, state), *describe.distances(scene, state)]


def near(scene: Scene, state: State, topics: Sequence[str], last_swimmer: int | None = None) -> list[Line]:
    """`last_swimmer` stands for a child who is no mermaid, and has named none."""
    if _is_of_no_witch(scene, topics):
        return [line("no witch")]
    if gap := _gap(scene, state, topics, to_island=True):
        verdict = (
            [] if gap[1].key.startswith("gap.no ") else [line("near.yes" if gap[0] <= _NEAR else "near.no")]
        )
        return [*verdict, gap[1]]
    swimming = _swimming(scene, state)
    hers = _named(topics) or _own(scene, state) or [last_swimmer if last_swimmer in swimming else swimming[0]]
    return _around(scene, state, hers[0])


def _around(scene: Scene, state: State, mermaid: int) -> list[Line]:
    here, who = state.mermaids[mermaid], scene.names[mermaid]
    if here == scene.board.island:
        return [line("at.home", who=who, count=1)]
    # What she has passed is of no more use to her, but the witch can catch up, and comes first.
    things = [(at, thing) for thing in _THINGS[1:] for at in _spaces(scene, state, thing) if at > here]
    found: list[tuple[int, Slot]] = [(at, line(f"thing.{thing}")) for at, thing in things]
    found += [(at, scene.names[other]) for other, at in enumerate(state.mermaids) if other != mermaid]
    found.sort(key=lambda pair: abs(pair[0] - here))
    if scene.board.has_witch:
        found.insert(0, (state.witch, line("thing.witch")))
    close = [_between(thing, at, who, here) for at, thing in found if abs(at - here) <= _NEAR]
    return close[:_MOST_THINGS] or [line("near.nothing", who=who)]


def _gap(
    scene: Scene, state: State, topics: Sequence[str], *, to_island: bool = False
) -> tuple[int, Line] | None:
    """The spaces between the thing that she has named and the nearest of the mermaids that she means."""
    named = _named(topics)
    things = [topic for topic in topics if topic in (*_THINGS, *KINDS)]
    if WITCH in things and things[1:] and not named:
        other = next(thing for thing in things if thing != WITCH)
        return _nearest(scene, state, other, [(line("thing.witch"), state.witch)])
    if things and (to_island or things[0] != "island"):
        meant = named or _own(scene, state) or _swimming(scene, state)
        return _nearest(scene, state, things[0], [(scene.names[m], state.mermaids[m]) for m in meant])
    if named[1:] or (named and to_island and _own(scene, state) not in ([], named)):
        one, other_one = [*named, *_own(scene, state)][:2]
        at, here = state.mermaids[one], state.mermaids[other_one]
        return abs(at - here), _between(scene.names[one], at, scene.names[other_one], here)
    return None


def _nearest(scene: Scene, state: State, thing: str, starts: Sequence[tuple[Slot, int]]) -> tuple[int, Line]:
    spaces, far = _spaces(scene, state, thing), scene.board.island
    if not spaces and thing in KINDS:
        return far, describe.place(scene, thing)
    only_ahead = thing in ("bridge", "wand")
    pairs = [(at, who, here) for at in spaces for who, here in starts if at > here or not only_ahead]
    if not pairs:
        return far, line(f"gap.no {thing}", who=Listing([who for who, _ in starts], "or"))
    # Of two as near, the one that the witch is behind is the one in danger.
    at, who, here = min(pairs, key=lambda pair: (abs(pair[0] - pair[2]), pair[0] > pair[2]))
    if thing in KINDS and at == here:
        return 0, line("gap.there", who=who, place=scene.place(at))
    return abs(at - here), _between(
        scene.place(at) if thing in KINDS else line(f"thing.{thing}"), at, who, here
    )


def _between(thing: Slot, at: int, who: Slot, here: int) -> Line:
    key = "gap.ahead" if at > here else "gap.behind" if at < here else "gap.same"
    return line(key, thing=thing, who=who, spaces=line("spaces", count=abs(at - here)))


def _spaces(scene: Scene, state: State, thing: str) -> Sequence[int]:
    board = scene.board
    spaces = {
        WITCH: [state.witch],
        "bridge": [*board.bridges],
        "wand": [*state.wands_on_board],
        "island": [board.island],
    }
    return spaces.get(thing) or [
        at for place in scene.sea.places if place.kind == thing for at in place.spaces
    ]


def _if_witch(scene: Scene, state: State) -> list[Line]:
    at = state.witch + 1
    if at == scene.board.island:
        return [line("if.witch.wins")]
    key = "if.witch.catches" if at in state.mermaids else "if.witch"
    return [line(key, space=str(at), who=scene.on(state, at))]


def _if_wand(scene: Scene, state: State) -> list[Line]:
    if state.wands and state.witch - 1 == START:
        return [line("refused.too-far-back")]
    if not state.wands:
        return [line("held", count=0), line("about.wand")]
    return [line("if.wand", space=str(state.witch - 1)), *wand_warnings(scene, state, 1)]


def _is_of_no_witch(scene: Scene, topics: Sequence[str]) -> bool:
    return not scene.board.has_witch and (WITCH in topics or "wand" in topics)


def _named(topics: Sequence[str]) -> list[int]:
    return [MERMAIDS.index(topic) for topic in topics if topic in MERMAIDS]


def _own(scene: Scene, state: State) -> list[int]:
    return [m for m in _swimming(scene, state) if MERMAIDS[m] == scene.teller.settings[OWN_MERMAID]]


def _swimming(scene: Scene, state: State) -> list[int]:
    return [mermaid for mermaid, at in enumerate(state.mermaids) if at < scene.board.island]


def _one_of_each_space(scene: Scene, state: State) -> list[int]:
    meant = [*_own(scene, state), *_swimming(scene, state)]
    return list({state.mermaids[mermaid]: mermaid for mermaid in reversed(meant)}.values())[::-1]
