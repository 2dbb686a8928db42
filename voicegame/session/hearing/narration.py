"""Whether speech is a narrating grown-up's own, and so no answer."""

from voicegame.asr.result import Utterance
from voicegame.asr.voices.voiceprint import ALIKE, LIKELY
from voicegame.language.choices import Judgement
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.speakers import CLEARLY_MORE, best_match


def is_narration(utterance: Utterance, found: Judgement, situation: Situation, is_reading: bool) -> bool:
    """A voice that is clearly not the reader's overrules the words. The reader may only give commands."""
    if not situation.reader.is_known:
        return is_reading
    reader, player = situation.reader.similarity(utterance.voice), best_match(utterance, situation.players)
    if player >= max(LIKELY, reader) + CLEARLY_MORE or (reader < LIKELY and utterance.child_odds > 0):
        return False
    # Even a bare "Daisy!" may be her own telling of the story, or her egging the child on.
    is_telling = found.choice in situation.moving or not is_bare(utterance, found)
    return is_reading or (
        utterance.request.follows_reader and is_telling and is_the_reader(utterance, situation)
    )


def is_the_reader(utterance: Utterance, situation: Situation) -> bool:
    margin = CLEARLY_MORE if utterance.child_odds > 0 else 0.0
    least = max(LIKELY, best_match(utterance, situation.players)) + margin
    return situation.reader.similarity(utterance.voice) >= least


def may_be_reader(utterance: Utterance, situation: Situation, is_reading: bool = False) -> bool:
    """While a grown-up narrates: whether it may be her voice, or a television's, and no player's."""
    if not utterance.request.follows_reader:
        return False
    reader, player = situation.reader.similarity(utterance.voice), best_match(utterance, situation.players)
    if player >= max(ALIKE, reader):
        return False
    if situation.knows_her_voice and player < LIKELY:
        return True
    # She may be acting a mermaid.
    return is_reading or utterance.child_odds <= 0 or reader >= max(ALIKE, player)


def is_bare(utterance: Utterance, found: Judgement) -> bool:
    return len(utterance.transcript.split()) <= len(found.text.split())
