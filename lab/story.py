"""What a child hears of the story: whether each move is placed, and how much is new to her day by day."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

from lab.playing import MERMAID, Playing, every_lesson, gator, lexicons, mermaids
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Asked, Event
from voicegame.dialogue.types.writes import StoreHeard
from voicegame.engine.heard import HeardLines
from voicegame.engine.match import Move, Prompt
from voicegame.games.mermaid.story.scene import mermaid_names

_NUMBERS = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|fourth|fifth|sixth|seventh|\\d+"
)


def play_sensibly(playing, rng):
    """Any offered option, but she takes a wand's help and heeds a warning."""
    while not playing.match.winner:
        sensible = {"risk": "no", "risk.wins": "yes", "try slide": "no"}
        is_wand = playing.question.startswith("wand")
        playing.say("yes" if is_wand else sensible.get(playing.question) or rng.choice(playing.options))
    return playing


def at_chat(game, key):
    """Mia, alone, has just been asked this question."""
    if game == MERMAID:
        # Bubbles finds a wand, so that a question about an event has somebody to ask it.
        saved, moves = mermaids("lagoon", ("Mia",)).saved, (Move({"spin": 1}, True), Move({"swim": 0}, False))
    else:
        saved, moves = gator(1, ("Mia", "computer")).saved, ()
    chapter, prompt = "".join(key.split(".")[1:-1]), Prompt("chat", key, "Mia", len(moves))
    saved = replace(saved, moves=moves, quest=chapter, prompts=(prompt,))
    return Playing(saved=saved, taught=every_lesson()).say("yes")


def asked_by(playing):
    """Each question's key, and the child who was asked."""
    key = None
    for cue in playing.cues:
        if isinstance(cue, Say) and cue.key.endswith(".ask"):
            key = cue.key.removesuffix(".ask")
        elif isinstance(cue, Asked):
            yield key, cue.fields["player"]


def days(start, count, seed):
    """One child's games, each in a new session that has only what the earlier ones stored."""
    profiles, heard = {}, defaultdict(HeardLines)
    for day in range(count):
        playing = start(
            seed=seed * 100 + day,
            known=list(profiles.values()),
            heard=heard.__getitem__,
        )
        play_sensibly(playing, Random(seed * 100 + day))
        profiles |= {child.name: child for child in playing.roster.known}
        heard |= {write.name: write.heard for write in playing.writes if isinstance(write, StoreHeard)}
        yield playing


def new_shares(games):
    """For each game, the share of its lines that hold a sentence which she has never heard.

    Questions are left out. Numbers and the names of players, mermaids and places are masked.
    """
    known, shares = set(), []
    for playing in games:
        places = playing.events("start")[0]["places"]
        masked = {*places, *playing.match.players, *mermaid_names(lexicons()["mermaid-island"])}
        pattern = "|".join([*map(re.escape, sorted(masked, key=len, reverse=True)), _NUMBERS])
        lines = [c.text for c in playing.cues if isinstance(c, Say) and not _is_question(c)]
        new = 0
        for text in lines:
            text = re.sub(r"#(?:(?:,| and| or) #)+", "#", re.sub(rf"(?i)\b(?:{pattern})\b", "#", text))
            sentences = set(re.split(r"(?<=[.!?]) ", text.lower()))
            new += not sentences <= known
            known |= sentences
        shares.append(new / len(lines))
    return shares


def _is_question(said):
    return said.key.endswith(".ask") or said.text.endswith("?")


def mermaid_moves(playing):
    """For each piece that a move shifts: the name of its place, and the lines up to the next move."""
    places, state, moved, told = None, None, [], []
    for cue in playing.cues:
        if isinstance(cue, Say) and not cue.key.startswith(("could.", "chat.")):
            told.append(cue.text)
        elif isinstance(cue, Event) and cue.name in ("start", "move", "ask", "end"):
            # She may be asked to count a swim before she is told where it ends.
            if cue.name == "ask" and cue.fields["kind"] == "chat":
                continue
            yield from ((places[space], " ".join(told)) for space in moved)
            places, moved, told = cue.fields.get("places", places), [], []
            before, state = state, cue.fields.get("state", state)
            if cue.name == "move":
                pieces = [[*at["mermaids"], at["witch"]] for at in (before, state)]
                swimmer = cue.fields["action"].get("swim")
                moved = [
                    now
                    for i, (was, now) in enumerate(zip(*pieces, strict=True))
                    if was != now or i == swimmer
                ]
