"""How a game ends: who has won, the chapter's end, the best moments, and what each child keeps."""

from dataclasses import replace

from voicegame.game_api import LiveMatch, Moment, chapters, end_quest, recap
from voicegame.games.mermaid.questions import counting
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.credit import doer
from voicegame.games.mermaid.story.deeds import WORTH, Deed, deeds
from voicegame.games.mermaid.story.scene import Scene

# With the next chapter, the treasure and "play again?", which follow, the reply then has at most 70 words.
_MOST_WORDS = 37


def tell(scene: Scene, live: LiveMatch[State]) -> None:
    teller, match = scene.teller, live.match
    done = _doers(scene, live)
    for name in match.players:
        _keep_progress(live, name, [deed for deed, child in done if child == name])
    ending = "won" if match.winner == "mermaids" else "lost"
    teller.sound("win" if ending == "won" else "loss")
    teller.say(ending)
    end_quest(teller, match, ending)
    if teller.roster.choosers:
        recap(teller, moments(scene, live), match.players, _MOST_WORDS)
    chapters.tease(teller, live)


def moments(scene: Scene, live: LiveMatch[State]) -> list[Moment]:
    return [
        Moment(deed.kind, WORTH[deed.kind], child, {"who": scene.who(deed.mermaids)})
        for deed, child in _doers(scene, live)
    ]


def _doers(scene: Scene, live: LiveMatch[State]) -> list[tuple[Deed, str]]:
    return [(deed, doer(scene.board, live.match, deed)) for deed in deeds(scene.board, live.match)]


def _keep_progress(live: LiveMatch[State], name: str, hers: list[Deed]) -> None:
    match, before = live.match, live.progress_of(name)
    # Another kind than last time's, where there is one, so that she does not hear the same each day.
    best = max(hers, key=lambda deed: (deed.kind != before.moment, WORTH[deed.kind]), default=None)
    after = replace(
        chapters.finished(before, match.quest),
        moment=best.kind if best else "played",
        character=MERMAIDS[best.mermaids[0] if best and best.mermaids else match.seed % len(MERMAIDS)],
        counting=counting.points(match, name, before),
        match=match.id,
    )
    live.keep_progress(name, after)
