"""The turn policy: the one place that decides whether speech counts, in play and in `hear`. It is pure."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicegame.asr.learned import Learned
from voicegame.asr.personal import PersonalWords
from voicegame.asr.result import Recognition, RecognitionRequest, Utterance
from voicegame.asr.voices.prominence import (
    HERS,
    MAY_BE_HERS,
    STANDS_FAR_OUT,
    STANDS_OUT,
    SURELY_HERS,
    with_voice,
)
from voicegame.asr.voices.voiceprint import LIKELY, Voiceprint, cosine, identify
from voicegame.dialogue.types.inputs import Heard
from voicegame.language.choices import REJECTED, Judgement

# Seconds. Rejected speech that is longer than this is chatter, and not a missed answer.
_SHORT = 1.2
# Seconds. The same answer this soon after itself is one answer, said twice.
_TWICE = 1.5
# Seconds. A word that counted as a press, and any repeat of it this soon, is no command as well.
_SAME_PRESS = 1.0
# Seconds after the question within which speech sounds like a reply to it.
_REPLY = 8.0
# The least similarity between a checked answer and its confirmation, over other talk.
_SAME_VOICE = 0.1
# How much more a voice must be like another person's than like hers, to be taken for that person's.
_CLEARLY_MORE = 0.15
# After so many checks addressed to her the answer is taken, since it may be hers after all.
_MOST_REDIRECTS = 2
# Two voices are suspected where their log-odds pass this line. It rises with the answer's own log-odds,
# because another answer on top of hers makes the recogniser less sure, and a rough voice does not.
_TWO_VOICES, _TWO_VOICES_SLOPE, _SUREST = -2.0, 0.8, 0.999
# At a check they must pass this too, or a child with a rough voice could never confirm her answer.
_CLEARLY_TWO = 2.0


@dataclass(frozen=True)
class Situation:
    """Where the conversation stands. The defaults describe a question that has just been asked."""

    # What is listened for now.
    request: RecognitionRequest | None
    # The keys of the commands, which do not depend on the position.
    commands: frozenset[str] = frozenset()
    # The keys of needs and distress, which need no known voice.
    urgent: frozenset[str] = frozenset()
    # The keys for which an unsure answer is enough.
    checking: frozenset[str] = frozenset()
    # When the latest position was announced, in seconds. Infinite while that is still to come.
    announced_at: float = float("-inf")
    # False while the narration that leads to the question is still playing, and when it ended, in seconds.
    asked: bool = True
    asked_at: float = 0.0
    # When the latest wait ended in which any sound was a press, in seconds.
    pressed_at: float = float("-inf")
    resting: bool = False
    # The last utterance that was accepted, and the one that is being checked.
    previous: Utterance | None = None
    doubted: Utterance | None = None
    # The last utterance that counted and was not made out.
    missed: Utterance | None = None
    # What is known of each player who is present, and whose turn it is.
    players: Mapping[str, Learned] = field(default_factory=dict)
    player: str | None = None
    # How often another player's answer to this question has been put to her.
    redirects: int = 0
    # The voice of the grown-up who reads the story, and whether lines are still due from her.
    reader: Voiceprint = field(default_factory=Voiceprint)
    reading_due: bool = False


def decide(
    utterance: Utterance, situation: Situation, *, is_reading: bool = False, is_distress: bool = False
) -> Heard | None:
    """What the dialogue gets, or None to ignore it.

    `is_reading`: its words follow a grown-up's script. `is_distress`: its transcript is a call for help.
    """
    if utterance.request != situation.request:
        return None
    said_by = whose_voice(utterance, situation.players)
    found = _in_her_words(utterance, said_by, situation.players)
    if not _is_voice(utterance, found) or _is_narration(utterance, found, situation, is_reading):
        return None
    trusted = _is_trusted(utterance, found, situation)
    # A transcript knows nothing of her own way to say a word.
    is_her_way = found.verdict == "accept" and found.choice != utterance.judgement.choice
    transcript = utterance.transcript if trusted and utterance.request.vocabulary and not is_her_way else ""
    # It cannot wait for the question.
    if is_distress and transcript and found.verdict != "accept":
        return Heard(REJECTED, said_by=said_by, transcript=transcript)
    if utterance.began < situation.pressed_at + _SAME_PRESS and found.choice not in situation.urgent:
        return None
    # Ignore an answer that began before the last move was announced.
    if utterance.began < situation.announced_at and found.choice not in situation.commands:
        return None
    judgement = Judgement(found.verdict, found.choice, found.text)
    if not trusted:
        # The way back for a voice that is not known: a check, which the same voice can then confirm.
        if not _is_worth_a_check(utterance, situation.players):
            return None
        judgement = replace(judgement, verdict="confirm") if found.verdict == "accept" else REJECTED
    is_two = bool(judgement.choice) and _may_be_two_answers(utterance, found, situation)
    if is_two and judgement.verdict == "accept":
        judgement = replace(judgement, verdict="confirm")
        # The transcript follows one voice, and must not settle the doubt.
        transcript = transcript if is_distress else ""
    before = _just_before(utterance, situation)
    # As in "not ... Daisy", where the "not" was missed.
    after_fragment = utterance.after_fragment and not (situation.resting or found.choice in situation.urgent)
    is_half = found.verdict == "accept" and (after_fragment or (before is not None and _is_short(before)))
    # Only a sure answer interrupts, and not a repeat of the one that is being narrated.
    if not situation.asked and (
        judgement.verdict != "accept" or is_half or _repeats(found, utterance, situation.previous)
    ):
        return None
    if trusted and not (is_two and utterance.overlap > _CLEARLY_TWO):
        judgement = judgement.when_checking(situation.checking)
    if is_half:
        judgement = replace(judgement, verdict="confirm")
    # The end of a sentence of chatter, after a breath, is no missed answer and is not worth a check.
    if before and not _is_short(before) and judgement.verdict == "confirm":
        judgement = REJECTED
    is_short = _is_short(utterance) and not before
    is_certain = not isinstance(found, Recognition) or found.certain
    heard = Heard(
        judgement, is_short, transcript, said_by, is_early=not situation.asked, is_certain=is_certain
    )
    if found.choice and found.choice not in situation.commands and _is_out_of_turn(utterance, situation):
        check = replace(heard, judgement=replace(judgement, verdict="confirm"), ask_player=situation.player)
        return check if situation.asked else None
    return heard


def whose_voice(utterance: Utterance, players: Mapping[str, Learned]) -> str | None:
    if not _is_a_players(utterance, players):
        return None
    return identify(utterance.voice, {name: known.voice for name, known in players.items()})


def whose_answer(utterance: Utterance, heard: Heard, situation: Situation) -> str | None:
    """The player who is to learn from an accepted answer. Anybody may give a command, so none is taught."""
    if heard.judgement.choice in situation.commands or situation.resting:
        return None
    player = situation.player or (next(iter(situation.players)) if len(situation.players) == 1 else None)
    if player is None or player not in situation.players:
        return None
    by_reader = (
        situation.reader.similarity(utterance.voice)
        >= max(LIKELY, _best_match(utterance, situation.players)) + _CLEARLY_MORE
    )
    return None if by_reader or _is_anothers(utterance, player, situation.players) else player


def is_same_voice(one: Utterance, other: Utterance) -> bool:
    return cosine(one.voice, other.voice) >= _SAME_VOICE


def _is_anothers(utterance: Utterance, player: str, players: Mapping[str, Learned]) -> bool:
    """Whether her voice is known, and this one is clearly more like another player's."""
    hers = players[player].voice
    least = max(LIKELY, hers.similarity(utterance.voice)) + _CLEARLY_MORE
    return hers.is_known and _best_match(utterance, players) >= least


def _in_her_words(utterance: Utterance, said_by: str | None, players: Mapping[str, Learned]) -> Judgement:
    """A hum says little about a voice, so with no speaker everybody's own sounds are tried."""
    if not isinstance(utterance.judgement, Recognition):
        return utterance.judgement
    examples = (example for known in players.values() for example in known.words.examples)
    words = players[said_by].words if said_by else PersonalWords(tuple(e for e in examples if e.own_sound))
    return words.apply(utterance.judgement, utterance.request.choices)


def _is_voice(utterance: Utterance, found: Judgement) -> bool:
    """A sound that the voice detector was unsure of counts only as a certain answer."""
    return utterance.clear or (isinstance(found, Recognition) and found.certain and found.verdict == "accept")


def _is_narration(utterance: Utterance, found: Judgement, situation: Situation, is_reading: bool) -> bool:
    """The voice overrules the words where it is clearly the reader's, or clearly a player's."""
    if not situation.reader.is_known:
        return is_reading
    reader, player = situation.reader.similarity(utterance.voice), _best_match(utterance, situation.players)
    if player >= max(LIKELY, reader) + _CLEARLY_MORE:
        return False
    # Past her lines, the reader's bare answer counts. "Come on, Daisy!" is her own telling of the story.
    says_more = len(utterance.transcript.split()) > len(found.text.split())
    improvises = utterance.request.follows_reader and says_more and found.choice not in situation.commands
    is_telling = situation.reading_due or improvises
    return is_reading or (is_telling and reader >= max(LIKELY, player) + _CLEARLY_MORE)


def _is_trusted(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """Whether it counts as it would in a quiet room."""
    score = utterance.prominence
    if score is None:
        return True
    if _is_a_players(utterance, situation.players):
        # Far more of a television's words sound a little like an answer than much like one.
        is_plain = found.verdict == "accept" and _is_likely_wording(utterance, found, situation)
        return is_plain or with_voice(score, _best_match(utterance, situation.players)) >= SURELY_HERS
    if found.choice in situation.urgent and found.verdict == "accept" and score >= STANDS_OUT:
        return True
    if situation.doubted and score >= STANDS_OUT:
        return is_same_voice(utterance, situation.doubted)
    if found.verdict != "accept" or score < STANDS_FAR_OUT:
        return False
    # Waking moves nothing. Otherwise, only while there is no voice to go by, and only as a prompt reply.
    if situation.resting:
        return found.choice not in situation.commands
    expected = [known for name, known in situation.players.items() if situation.player in (name, None)]
    return (
        not any(known.voice.is_known for known in expected) and utterance.began < situation.asked_at + _REPLY
    )


def _is_likely_wording(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """The phrase on offer, or one that a player has used. A television often says "do it" or "okay"."""
    usual = {choice.phrases[0] for choice in utterance.request.choices}
    used = {example.phrase for known in situation.players.values() for example in known.voice.examples}
    return found.text in usual | used or found.choice in situation.checking | situation.urgent


def _is_a_players(utterance: Utterance, players: Mapping[str, Learned]) -> bool:
    """Over other talk, the less that it stands out, the more like a player it must sound."""
    similarity = _best_match(utterance, players)
    return similarity >= LIKELY and (
        utterance.prominence is None or with_voice(utterance.prominence, similarity) >= HERS
    )


def _is_worth_a_check(utterance: Utterance, players: Mapping[str, Learned]) -> bool:
    score = utterance.prominence or 0.0
    return score >= STANDS_OUT or with_voice(score, _best_match(utterance, players)) >= MAY_BE_HERS


def _may_be_two_answers(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """A call for help cannot wait for a check, and where there is one option, a chorus agrees."""
    options = sum(choice.expected for choice in utterance.request.choices)
    if found.choice in situation.urgent or (options < 2 and found.choice not in situation.commands):
        return False
    if situation.resting or not (isinstance(found, Recognition) and found.candidates):
        return False
    chance = min(found.chance, _SUREST)
    return utterance.overlap > _TWO_VOICES + _TWO_VOICES_SLOPE * math.log(chance / (1 - chance))


def _is_out_of_turn(utterance: Utterance, situation: Situation) -> bool:
    if situation.player is None or situation.player not in situation.players or situation.resting:
        return False
    return situation.redirects < _MOST_REDIRECTS and _is_anothers(
        utterance, situation.player, situation.players
    )


def _best_match(utterance: Utterance, players: Mapping[str, Learned]) -> float:
    return max((known.voice.similarity(utterance.voice) for known in players.values()), default=-1.0)


def _is_short(utterance: Utterance) -> bool:
    return utterance.ended - utterance.began < _SHORT


def _just_before(utterance: Utterance, situation: Situation) -> Utterance | None:
    """Missed speech of which this may be the rest. Over other talk, most of that is not hers."""
    first, found = situation.missed, utterance.judgement
    is_urgent = found.verdict == "accept" and found.choice in situation.urgent
    if not first or first.prominence is not None or situation.resting or is_urgent:
        return None
    return first if utterance.began - first.ended < utterance.request.end_of_speech.wait_unfinished else None


def _repeats(found: Judgement, utterance: Utterance, previous: Utterance | None) -> bool:
    if previous is None:
        return False
    return previous.judgement.text == found.text and utterance.began - previous.ended < _TWICE
