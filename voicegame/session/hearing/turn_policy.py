"""The turn policy: the one place that decides whether speech counts, in play and in `hear`. It is pure."""

import math
from collections.abc import Mapping
from dataclasses import replace

from voicegame.asr.learned import Learned
from voicegame.asr.personal import PersonalWords
from voicegame.asr.result import Recognition, Utterance
from voicegame.asr.voices.prominence import is_press
from voicegame.dialogue.types.inputs import Heard
from voicegame.dialogue.types.keys import PAUSE
from voicegame.language.choices import REJECTED, Judgement
from voicegame.session.hearing.narration import is_bare, is_narration, is_the_reader, may_be_reader
from voicegame.session.hearing.other_talk import (
    is_trusted,
    is_worth_a_check,
    stands_out,
)
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.speakers import best_match, is_a_players, is_anothers, whose_voice

# Seconds. The same answer this soon after itself is one answer, said twice.
_TWICE = 1.5
# Seconds. A word that counted as a press, and any repeat of it this soon, is no command, except "pause".
_SAME_PRESS = 1.0
# Seconds by which the onset detector and the voice detector may disagree about a word's start.
_SAME_START = 0.3
# After so many checks addressed to her the answer is taken, since it may be hers after all.
_MOST_REDIRECTS = 2
# Two voices are suspected where their log-odds pass this line. It rises with the answer's own log-odds,
# because another answer on top of hers makes the recogniser less sure, and a rough voice does not.
_TWO_VOICES, _TWO_VOICES_SLOPE, _SUREST = -2.0, 0.8, 0.999
# At a check they must pass this too, or a child with a rough voice could never confirm her answer.
_CLEARLY_TWO = 2.0
# Below these log-odds of a child, a voice is surely a grown-up's.
_CLEARLY_GROWN_UP = -3.0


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
    if not _is_voice(utterance, found) or is_narration(utterance, found, situation, is_reading):
        return None
    may_be_narrating = may_be_reader(utterance, situation, is_reading)
    if may_be_narrating and not (found.choice or is_distress):
        return None
    trusted = is_trusted(utterance, found, situation)
    # A transcript knows nothing of her own way to say a word.
    is_her_way = found.verdict == "accept" and found.choice != utterance.judgement.choice
    transcript = utterance.transcript if trusted and utterance.request.vocabulary and not is_her_way else ""
    made_press = _made_the_press(utterance, situation)
    # It cannot wait for the question.
    if is_distress and transcript and found.verdict != "accept":
        return Heard(REJECTED, said_by=said_by, transcript=transcript, was_press=made_press)
    is_heeded = found.choice in situation.urgent or (found.verdict == "accept" and found.choice == PAUSE)
    is_certain = not isinstance(found, Recognition) or found.certain
    is_command = found.verdict == "accept" and is_certain and found.choice in situation.in_place_of_press
    is_heeded |= made_press and is_command
    if utterance.began < situation.pressed_at + _SAME_PRESS and not is_heeded:
        return None
    # Ignore an answer that began before the last move was announced.
    if utterance.began < situation.announced_at and found.choice not in situation.commands:
        return None
    if situation.takes_any and _is_stray_word(utterance, found, situation):
        return None
    judgement = Judgement(found.verdict, found.choice, found.text)
    if not trusted:
        # The way back for a voice that is not known: a check, which the same voice can then confirm.
        if not stands_out(utterance, situation.players):
            return None
        judgement = replace(judgement, verdict="confirm") if is_worth_a_check(utterance, found) else REJECTED
    if may_be_narrating and found.choice in situation.moving:
        if situation.knows_her_voice and utterance.child_odds < _CLEARLY_GROWN_UP:
            return None
        # Anybody else can still get through, by giving a sure answer at the check.
        if not (judgement.verdict == "accept" and situation.asked and is_bare(utterance, found)):
            return None
        if not (situation.doubted and situation.checking):
            return Heard(replace(judgement, verdict="confirm"), short=True)
    transcript = "" if may_be_narrating and not is_distress else transcript
    is_two = bool(judgement.choice) and _may_be_two_answers(utterance, found, situation)
    if is_two and judgement.verdict == "accept":
        judgement = replace(judgement, verdict="confirm")
        # The transcript follows one voice, and must not settle the doubt.
        transcript = transcript if is_distress else ""
    before = _just_before(utterance, situation)
    # As in "not ... Daisy", where the "not" was missed.
    after_fragment = utterance.after_fragment and not (situation.resting or found.choice in situation.urgent)
    is_half = found.verdict == "accept" and (after_fragment or (before is not None and before.is_short))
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
    if before and not before.is_short and judgement.verdict == "confirm":
        judgement = REJECTED
    is_short = utterance.is_short and not before
    heard = Heard(
        judgement, is_short, transcript, said_by, is_early=not situation.asked, is_certain=is_certain
    )
    heard = replace(heard, was_press=made_press and is_heeded and bool(judgement.choice))
    may_try = situation.takes_any and situation.asked and not may_be_narrating
    if may_try and _may_be_her_try(utterance, found, situation):
        heard = replace(heard, is_try=True)
    if found.choice and found.choice not in situation.commands and _is_out_of_turn(utterance, situation):
        doubt = replace(judgement, verdict="confirm")
        check = replace(heard, judgement=doubt, ask_player=situation.player, is_try=False)
        return check if situation.asked else None
    return heard


def whose_answer(utterance: Utterance, heard: Heard, situation: Situation) -> str | None:
    """The player who is to learn from an accepted answer. Anybody may give a command, so none is taught."""
    if heard.judgement.choice in situation.commands or situation.resting:
        return None
    player = situation.player or (next(iter(situation.players)) if len(situation.players) == 1 else None)
    if player is None or player not in situation.players:
        return None
    # Until the reader's voice is known, any grown-up's may be hers.
    by_reader = may_be_reader(utterance, situation) and not situation.reader.is_known
    by_reader = by_reader or is_the_reader(utterance, situation)
    return None if by_reader or is_anothers(utterance, player, situation.players) else player


def _in_her_words(utterance: Utterance, said_by: str | None, players: Mapping[str, Learned]) -> Judgement:
    """A hum says little about a voice, so with no speaker everybody's own sounds are tried."""
    if not isinstance(utterance.judgement, Recognition):
        return utterance.judgement
    examples = (example for known in players.values() for example in known.words.examples)
    words = players[said_by].words if said_by else PersonalWords(tuple(e for e in examples if e.own_sound))
    return words.apply(utterance.judgement, utterance.request.choices)


def _made_the_press(utterance: Utterance, situation: Situation) -> bool:
    """Not where she may have heard what the press did, and then gone on to say something else."""
    is_one_thing = utterance.is_short or not utterance.is_hesitant
    return is_one_thing and abs(utterance.began - situation.timed_press_at) <= _SAME_START


def _is_voice(utterance: Utterance, found: Judgement) -> bool:
    """A sound that the voice detector was unsure of counts only as a certain answer."""
    return utterance.clear or (isinstance(found, Recognition) and found.certain and found.verdict == "accept")


def _may_be_two_answers(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """A call for help cannot wait for a check, and where there is one option, a chorus agrees."""
    options = sum(choice.expected for choice in utterance.request.choices)
    if found.choice in situation.urgent or (options < 2 and found.choice not in situation.commands):
        return False
    if situation.resting or not (isinstance(found, Recognition) and found.candidates):
        return False
    # Grown-ups seldom answer together, and often sound rough.
    if utterance.child_odds < _CLEARLY_GROWN_UP and utterance.overlap <= _CLEARLY_TWO:
        return False
    chance = min(found.chance, _SUREST)
    return utterance.overlap > _TWO_VOICES + _TWO_VOICES_SLOPE * math.log(chance / (1 - chance))


def _is_stray_word(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """Where any try answers, many words do, and a child could seldom answer a check of one."""
    if utterance.prominence is None or not found.choice or found.choice in situation.commands:
        return False
    is_on_offer = found.text == utterance.request.choices[0].phrases[0]
    is_sure = found.verdict == "accept" and (is_on_offer or is_a_players(utterance, situation.players))
    return not (is_sure or _may_be_her_try(utterance, found, situation))


def _may_be_her_try(utterance: Utterance, found: Judgement, situation: Situation) -> bool:
    """With no words to go by, it must be brief, and sound like her or like some child."""
    if utterance.ended - utterance.began > utterance.request.end_of_speech.longest / 2:
        return False
    player = situation.player or ""
    if player in situation.players and is_anothers(utterance, player, situation.players):
        return False
    if utterance.prominence is not None:
        return utterance.child_odds > 0 and is_press(
            utterance.prominence, best_match(utterance, situation.players)
        )
    return bool(found.choice) or utterance.child_odds > 0 or is_a_players(utterance, situation.players)


def _is_out_of_turn(utterance: Utterance, situation: Situation) -> bool:
    if situation.player is None or situation.player not in situation.players or situation.resting:
        return False
    return situation.redirects < _MOST_REDIRECTS and is_anothers(
        utterance, situation.player, situation.players
    )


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
