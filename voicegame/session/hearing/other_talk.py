"""Whether speech counts over other talk, such as a television's."""

from collections.abc import Mapping

from voicegame.asr.learned import Learned
from voicegame.asr.result import Recognition, Utterance
from voicegame.asr.voices.prominence import (
    INTERRUPTS,
    MAY_BE_HERS,
    STANDS_FAR_OUT,
    STANDS_OUT,
    SURELY_HERS,
    with_voice,
)
from voicegame.asr.voices.voiceprint import ALIKE
from voicegame.language.choices import Judgement
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.speakers import best_match, is_a_players, is_same_voice

# Seconds after the question within which speech sounds like a reply to it.
_REPLY = 8.0


def is_trusted(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """Whether it counts as it would in a quiet room."""
    score = utterance.prominence
    if score is None:
        return True
    as_hers = with_voice(score, best_match(utterance, situation.players))
    # The echo filter chops up talk that goes on under the game's voice, and the pieces pass for words.
    is_too_faint = score < STANDS_FAR_OUT or (found.choice in situation.moving and as_hers < INTERRUPTS)
    if is_too_faint and not situation.asked and found.choice not in situation.urgent:
        return False
    # Far more of a television's words sound a little like an answer than much like one.
    is_plain = found.verdict == "accept" and _is_likely_wording(utterance, found, situation)
    if _is_doubly_unsure(utterance, found, situation):
        return False
    if is_a_players(utterance, situation.players):
        return is_plain or as_hers >= SURELY_HERS
    if found.choice in situation.urgent and found.verdict == "accept" and score >= STANDS_OUT:
        return True
    # Across a room her voice can be hard to know, but then the rest of the evidence must make up for it.
    if is_plain and as_hers >= SURELY_HERS:
        return True
    if situation.doubted and score >= STANDS_OUT:
        return is_same_voice(utterance, situation.doubted)
    if found.verdict != "accept" or score < STANDS_FAR_OUT:
        return False
    # Waking moves nothing. Otherwise, only while there is no voice to go by, and only as a prompt reply.
    if situation.resting:
        return found.choice not in situation.commands
    # Nobody knows when a narrating grown-up will come to the question.
    is_prompt = utterance.request.follows_reader or utterance.began < situation.asked_at + _REPLY
    return is_prompt and not situation.knows_her_voice


def stands_out(utterance: Utterance, players: Mapping[str, Learned]) -> bool:
    """Whether speech that is not trusted is still worth a reply."""
    score = utterance.prominence or 0.0
    return score >= STANDS_OUT or with_voice(score, best_match(utterance, players)) >= MAY_BE_HERS


def is_worth_a_check(utterance: Utterance, found: Judgement) -> bool:
    """For speech that stands out and is not trusted. Unsure words are, only while no voice is known."""
    is_loud = (utterance.prominence or 0.0) >= STANDS_FAR_OUT
    return found.verdict == "accept" or (bool(found.choice) and is_loud and not utterance.request.voices)


def _is_doubly_unsure(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """A cartoon's child can sound a little like her, so then the words must be beyond doubt."""
    if found.verdict != "accept" or not isinstance(found, Recognition) or found.certain:
        return False
    is_lenient = situation.resting or found.choice in situation.checking | situation.urgent
    return not is_lenient and situation.knows_her_voice and best_match(utterance, situation.players) < ALIKE


def _is_likely_wording(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """The phrase on offer, or one that a player has used. A television often says "do it" or "okay"."""
    usual = {choice.phrases[0] for choice in utterance.request.choices}
    used = {example.phrase for known in situation.players.values() for example in known.voice.examples}
    return found.text in usual | used or found.choice in situation.checking | situation.urgent
