"""Her questions about the position, and the lines that answer each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from voicegame.game_api import PLACES, STAKES, Line, Option, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story import describe, glance
from voicegame.games.mermaid.story.places import KINDS
from voicegame.games.mermaid.story.scene import Scene

Glance = Callable[[Scene, State, Sequence[str]], Sequence[Line]]


def where_is(scene: Scene, state: State, topic: str | None) -> Sequence[Line]:
    if topic in MERMAIDS:
        return describe.mermaid(scene, state, MERMAIDS.index(topic))
    if topic in KINDS:
        return [describe.place(scene, topic)]
    answers = {
        "mermaid": describe.everyone(scene, state),
        "witch": [describe.witch(scene, state), *describe.nearest_to_witch(scene, state)],
        "wand": _wands(scene, state),
        "bridge": [describe.bridges(scene.board, state)],
        "island": [describe.island(scene.board), *describe.where(scene, state)],
    }
    return answers.get(topic or "") or describe.where(scene, state)


def options(scene: Scene, state: State) -> Iterator[Option]:
    """Those that the closed grammar listens for."""
    teller = scene.teller

    def answer(key: str, *lines: Line, phrases: Sequence[str] | None = None) -> Option:
        return teller.option(key, phrases=phrases, then=partial(teller.tell, lines), menu=PLACES)

    def at_a_glance(
        key: str,
        reply: Glance,
        topic: str,
        phrases: Sequence[str] | None = None,
        menu: str | None = PLACES,
    ) -> Option:
        def then() -> None:
            if reply is glance.what_if:
                teller.memory.prompted(STAKES)
            teller.tell([line("over")] if rules.winner(scene.board, state) else reply(scene, state, [topic]))

        return teller.option(key, phrases=phrases, then=then, menu=menu)

    for index, (key, name) in enumerate(zip(MERMAIDS, scene.names, strict=True)):
        phrases = teller.lexicon.said_as("where is", who=(teller.lexicon.names[key], name))
        yield answer(f"where is {key}", *describe.mermaid(scene, state, index), phrases=phrases)
        phrases = teller.lexicon.said_as("what if", who=(teller.lexicon.names[key], name))
        yield at_a_glance(f"what if {key}", glance.what_if, key, phrases, None)
    yield at_a_glance("how far is the bridge", glance.how_far, "bridge")
    menu = PLACES if scene.board.has_witch else None
    yield at_a_glance("is the witch near", glance.near, "witch", menu=menu)
    yield replace(answer("where is the witch", describe.witch(scene, state)), menu=menu)
    yield answer("where is the island", describe.island(scene.board))
    yield answer("where are the bridges", describe.bridges(scene.board, state))
    yield replace(answer("how many wands", *_wands(scene, state)), menu=menu)
    yield answer("the numbers", *describe.distances(scene, state))
    yield answer("the places", describe.route(scene))


def _wands(scene: Scene, state: State) -> list[Line]:
    return [line("held", count=state.wands), *describe.lying_wands(scene, state)]
