"""Whose voice an utterance is, among the players."""

from collections.abc import Mapping

from voicegame.asr.learned import Learned
from voicegame.asr.result import Utterance
from voicegame.asr.voices.prominence import (
    HERS,
    with_voice,
)
from voicegame.asr.voices.voiceprint import ALIKE, LIKELY, cosine, identify

# How much more a voice must be like another person's than like hers, to be taken for that person's.
CLEARLY_MORE = 0.15
# The least similarity between a checked answer and its confirmation, over other talk.
_SAME_VOICE = 0.1


def whose_voice(utterance: Utterance, players: Mapping[str, Learned]) -> str | None:
    if not is_a_players(utterance, players):
        return None
    return identify(utterance.voice, {name: known.voice for name, known in players.items()})


def is_surely_a_players(utterance: Utterance, players: Mapping[str, Learned]) -> bool:
    """For a whole sentence, which shows a voice better than a word does."""
    return best_match(utterance, players) >= ALIKE + CLEARLY_MORE


def is_same_voice(one: Utterance, other: Utterance) -> bool:
    return cosine(one.voice, other.voice) >= _SAME_VOICE


def is_anothers(utterance: Utterance, player: str, players: Mapping[str, Learned]) -> bool:
    """Whether her voice is known, and this one is clearly more like another player's."""
    hers = players[player].voice
    least = max(LIKELY, hers.similarity(utterance.voice)) + CLEARLY_MORE
    return hers.is_known and best_match(utterance, players) >= least


def is_a_players(utterance: Utterance, players: Mapping[str, Learned]) -> bool:
    """Over other talk, the less that it stands out, the more like a player it must sound."""
    similarity = best_match(utterance, players)
    return similarity >= LIKELY and (
        utterance.prominence is None or with_voice(utterance.prominence, similarity) >= HERS
    )


def best_match(utterance: Utterance, players: Mapping[str, Learned]) -> float:
    return max((known.voice.similarity(utterance.voice) for known in players.values()), default=-1.0)
