"""`voicegame odds BOARD`: the chance to win a Mermaid Island board."""

import json

from voicegame.games.mermaid.ai.odds import Odds, odds
from voicegame.games.mermaid.board import load_board


def show_odds(board: str, *, as_json: bool) -> None:
    loaded = load_board(board)
    found = odds(loaded)
    if not as_json:
        print(f"{loaded.name}: {describe_odds(found)}")
        return
    figures = {
        "best": round(found.best, 4),
        "careless": round(found.careless, 2),
        "spins": round(found.spins),
        "exact": found.exact,
        "name": loaded.name,
    }
    print(json.dumps(figures))


def describe_odds(found: Odds) -> str:
    if found.exact:
        best = f"{found.best:.1%} to win with best play"
    else:
        best = f"too large to solve exactly, so {found.games} games were simulated. "
        best += f"About {found.best:.0%} to win with good play"
    return f"{best}, about {found.careless:.0%} with careless play. About {found.spins:.0f} spins a game."
