"""Opens the microphone when it is needed, says what to listen for, and gathers the turn policy's evidence."""

import math
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace

from voicegame.asr.learned import Learned
from voicegame.asr.live import LiveRecogniser
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.asr.voices.voiceprint import Voiceprint
from voicegame.audio.echo.path import EchoPath
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.events import Moved, TakenBack
from voicegame.dialogue.types.inputs import Fault, Heard
from voicegame.dialogue.types.keys import GO_BACK, STOP
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.types.reply import Reply
from voicegame.engine.answering import NORMAL
from voicegame.errors import UserError
from voicegame.language.choices import Judgement
from voicegame.language.plain import plain
from voicegame.language.rules import LanguageRules
from voicegame.session.hearing.known_voices import KnownVoices, for_players
from voicegame.session.hearing.reader import ReaderFollower
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.speakers import is_same_voice, is_surely_a_players
from voicegame.session.hearing.turn_policy import decide, whose_answer
from voicegame.session.output.sequencer import Sequencer

# After so many unanswered waits or missed answers in a row, with other talk going on, the room is too noisy.
_FAILURES_IN_TALK = 2
# Reading of at least this many words is no child's answer, so it teaches the reader's voice.
_READERS_WORDS = 4
# Seconds past the wait for the end of speech within which more words were part of the same answer.
_GOES_ON = 0.35
# Seconds from a timed press for which the next try may wait on its words.
_LONGEST_JUDGING = 6.0
# A press has no words to wait for.
_ONE_SOUND = replace(NORMAL, wait=0.2, wait_whole=0.2)


class SpeechInput:
    """The session's side of the microphone."""

    def __init__(
        self,
        open_recogniser: Callable[[], LiveRecogniser],
        rules: LanguageRules,
        known_voices: KnownVoices | None = None,
    ) -> None:
        self._open, self._rules = open_recogniser, rules
        self._known_voices = known_voices or KnownVoices()
        self._recogniser: LiveRecogniser | None = None
        self._request: RecognitionRequest | None = None
        self._previous: Utterance | None = None
        self._missed: Utterance | None = None
        # The last utterance that ended a player's turn, and the player.
        self._ended_turn: tuple[Utterance, str] | None = None
        # The answer that is being checked, and what was made of it.
        self._doubt: tuple[Utterance, Heard] | None = None
        self._redirects = self._failures = 0
        # Whether the answer just taught picked among several options, and whether the last reply played that.
        self._picked = self._chose_a_move = False
        self._warned_of_noise = False
        self._reader = Voiceprint()
        # When the last rest ended. What she began to say before that was no answer.
        self._is_resting, self._woken_at = False, -math.inf
        self._awaits_sound, self._pressed_at = False, -math.inf
        # When the sound began that answers timed input: for the coming reply, and for the one under way.
        self._timed_press_at = self._replies_to_press_at = -math.inf
        # The next try's request, while the sound that ended the last try is still listened to as words.
        self._put_off: RecognitionRequest | None = None
        self.reading = ReaderFollower(rules)

    @property
    def is_open(self) -> bool:
        return self._recogniser is not None

    @property
    def busy(self) -> bool:
        """Somebody is speaking, or what was said is still being judged."""
        return bool(self._recogniser and self._recogniser.busy)

    def echo_path(self) -> EchoPath:
        return self._recogniser.echo_path if self._recogniser else EchoPath()

    def keep_open(self, needed: bool) -> None:
        """The microphone is open only while it is somebody's way of answering. Raises UserError."""
        if not needed:
            self.close()
        elif not self._recogniser:
            self._recogniser = self._open()

    def can_open(self) -> bool:
        """Tries the microphone, which then stays open until the next `keep_open`."""
        try:
            self.keep_open(True)
        except UserError as error:
            print(error, file=sys.stderr, flush=True)
        return self.is_open

    def borrow(self) -> LiveRecogniser:
        """For a script, until the next `keep_open` and `expect`. Raises UserError."""
        self._recogniser = self._recogniser or self._open()
        return self._recogniser

    def note_timed_press(self, at: float) -> None:
        """A sound that began then has answered timed input. It may yet turn out to be a command."""
        self._timed_press_at = at

    def is_judging_press(self, now: float) -> bool:
        """Whether the next try should wait for the words of the sound that ended the last."""
        return bool(self._put_off) and self.busy and now < self._replies_to_press_at + _LONGEST_JUDGING

    def question_asked(self, now: float) -> None:
        if self._put_off:
            self._listen(self._put_off, now)
            self._put_off = None

    def expect(self, reply: Reply, now: float) -> None:
        waiting, was_resting = reply.waiting, self._is_resting
        self._is_resting = bool(waiting and waiting.resting)
        if was_resting and not self._is_resting:
            self._woken_at = now
        if self._awaits_sound:
            self._pressed_at = now
        self._awaits_sound = bool(waiting and waiting.any_sound)
        script = [cue.text for cue in reply.cues if isinstance(cue, Say) and cue.by_parent]
        if script or not (waiting and waiting.parent_narrates):
            self.reading.begin(script, now)
        if TakenBack in reply.events:
            self._known_voices.undo()
        elif Moved in reply.events and self._picked:
            self._known_voices.chose_a_move()
        if Moved in reply.events:
            self._doubt, self._redirects, self._failures = None, 0, 0
        self._picked, self._chose_a_move = False, self._picked and Moved in reply.events
        self._replies_to_press_at, self._timed_press_at, self._put_off = self._timed_press_at, -math.inf, None
        if self._recogniser:
            players = self._known_voices.of(waiting.players if waiting else ())
            is_timed = any(isinstance(cue, Sound) and cue.beat for cue in reply.cues)
            if waiting and is_timed and self._replies_to_press_at > -math.inf:
                self._put_off, waiting = request_for(waiting, players), replace(waiting, any_sound=False)
            self._listen(request_for(waiting, players) if waiting else None, now)

    def answer(
        self, utterance: Utterance, waiting: Waiting, sequencer: Sequencer, *, is_distress: bool
    ) -> Heard | Fault | None:
        is_urgent = is_distress or utterance.judgement.choice in waiting.urgent
        if self._goes_on(utterance) and not is_urgent and self._takes_it_back(utterance, waiting):
            return Heard(Judgement("confirm", GO_BACK, waiting.live[GO_BACK].phrase), short=True)
        is_reading = self._is_reading(utterance)
        situation = replace(
            situation_for(self._request, waiting),
            announced_at=max(sequencer.announced_at, self._woken_at),
            asked=sequencer.asked,
            asked_at=sequencer.asked_at,
            pressed_at=self._pressed_at,
            timed_press_at=self._replies_to_press_at,
            previous=self._previous,
            doubted=self._doubt[0] if self._doubt else None,
            missed=self._missed,
            players=self._known_voices.of(waiting.players),
            redirects=self._redirects,
            reader=self._reader,
        )
        heard = decide(utterance, situation, is_reading=is_reading, is_distress=is_distress)
        if self._put_off and not (heard and heard.was_press):
            return None
        if not heard:
            # A child may echo a line.
            may_be_child = utterance.child_odds > 0 or is_surely_a_players(utterance, situation.players)
            if (
                is_reading
                and not may_be_child
                and self.reading.was_read(utterance.transcript, _READERS_WORDS)
            ):
                self._reader = self._reader.taught(utterance.transcript, utterance.voice, vouched=True)
                self._listen(self._request, utterance.ended)
            return None
        player = whose_answer(utterance, heard, situation)
        self._ended_turn = (utterance, player) if player and heard.short and waiting.leads_to_move else None
        free_text = bool(waiting.question.read_text)
        is_taken = free_text or heard.is_try
        self._missed = utterance if heard.judgement.verdict == "reject" and not is_taken else None
        if heard.judgement.verdict == "accept":
            self._learn(utterance, heard, situation, waiting)
            self._previous = replace(utterance, judgement=heard.judgement)
            self._doubt, self._redirects, self._failures = None, 0, 0
        elif heard.judgement.verdict == "confirm" or free_text:
            self._doubt = utterance, heard
            self._redirects += heard.ask_player is not None
        elif heard.short and not (is_distress or is_taken) and (fault := self.failed(waiting)):
            return fault
        return replace(heard, transcript=utterance.transcript) if free_text else heard

    def failed(self, waiting: Waiting) -> Fault | None:
        """A wait ended in silence, or an answer was missed. Once in a session, gives word of a noisy room."""
        in_talk = self._recogniser and self._recogniser.in_talk and waiting.answering.needs_microphone
        self._failures = self._failures + 1 if in_talk and not waiting.resting else 0
        if self._failures < _FAILURES_IN_TALK or self._warned_of_noise:
            return None
        self._warned_of_noise = True
        return Fault("noisy")

    def close(self) -> None:
        recogniser, self._recogniser = self._recogniser, None
        if recogniser:
            recogniser.close()

    def _listen(self, request: RecognitionRequest | None, now: float) -> None:
        if request and request.follows_reader:
            request = replace(request, reading_seconds=self.reading.seconds_due(now), reader=self._reader)
        self._request = request
        if self._recogniser:
            self._recogniser.listen(request)

    def _goes_on(self, utterance: Utterance) -> bool:
        """Whether it is the rest of the answer that ended her turn. If so, she gets longer from now on."""
        ended_turn, self._ended_turn = self._ended_turn, None
        if ended_turn and utterance.clear and utterance.prominence is None:
            first, player = ended_turn
            pause, found = utterance.began - first.ended, utterance.judgement
            is_repeat = found.choice and found.text == first.judgement.text
            is_soon = 0 < pause < first.request.end_of_speech.wait + _GOES_ON
            if is_soon and is_same_voice(first, utterance) and not is_repeat:
                self._known_voices.went_on(player, pause)
                return True
        return False

    def _takes_it_back(self, utterance: Utterance, waiting: Waiting) -> bool:
        """As in "Daisy ... no, Coco", where Daisy has just moved."""
        words = f"{plain(utterance.transcript or utterance.judgement.text)} "
        markers = (*self._rules.refusals, *self._rules.corrections, *self._rules.negations)
        is_correction = any(words.startswith(f"{marker} ") for marker in markers)
        return self._chose_a_move and is_correction and GO_BACK in waiting.live

    def _learn(self, utterance: Utterance, heard: Heard, situation: Situation, waiting: Waiting) -> None:
        # A remembered voice must not hold what she has told a character.
        may_learn = waiting.answering.speaks and waiting.kind != "chat"
        if not (may_learn and (learner := whose_answer(utterance, heard, situation))):
            return
        takes = [(heard.judgement.text, utterance)]
        if self._doubt and heard.judgement.choice in situation.checking:
            doubted, checked = self._doubt
            if checked.judgement.choice == heard.judgement.choice and is_same_voice(doubted, utterance):
                takes.insert(0, (checked.judgement.text, doubted))
        self._known_voices.teach(learner, takes)
        self._picked = len(waiting.question.options) > 1

    def _is_reading(self, utterance: Utterance) -> bool:
        request = utterance.request
        if request != self._request or not request.follows_reader:
            return False
        return self.reading.follow(
            utterance.transcript, utterance.judgement, request.choices, utterance.began
        )


def situation_for(request: RecognitionRequest | None, waiting: Waiting) -> Situation:
    """What follows from the question alone."""
    return Situation(
        request,
        commands=frozenset(key for key, option in waiting.live.items() if option.then),
        moving=frozenset(key for key, option in waiting.live.items() if option.moves or not option.then),
        urgent=waiting.urgent,
        # "Stop" is just what she would shout at a gator.
        in_place_of_press=frozenset(key for key, o in waiting.live.items() if o.then and o.menu) - {STOP},
        checking=waiting.checking,
        resting=waiting.resting,
        takes_any=waiting.question.takes_any,
        player=waiting.player,
    )


def request_for(waiting: Waiting, players: Mapping[str, Learned]) -> RecognitionRequest:
    answering = waiting.answering
    if waiting.any_sound:
        request = RecognitionRequest((), _ONE_SOUND, any_sound=True, sensitivity=answering.sensitivity)
        return for_players(request, players)
    request = RecognitionRequest(
        waiting.choices,
        answering.end_of_speech,
        transcribe=waiting.parent_narrates or bool(waiting.question.read_text),
        vocabulary=waiting.vocabulary,
        follows_reader=waiting.parent_narrates,
    )
    return for_players(_at_her_pace(request, waiting, players), players)


def _at_her_pace(
    request: RecognitionRequest, waiting: Waiting, players: Mapping[str, Learned]
) -> RecognitionRequest:
    """Where anybody may answer, the slowest sets the pace."""
    asked = [known for name, known in players.items() if waiting.player in (name, None)]
    if not asked:
        return request
    options = waiting.question.options
    limits = max(
        (known.pauses.end_of_speech(request.end_of_speech, is_choice=len(options) > 1) for known in asked),
        key=lambda found: (found.wait, found.wait_whole),
    )
    # Elsewhere an option is often only the first word of a sentence.
    if request.transcribe or waiting.resting or not waiting.leads_to_move:
        return replace(request, end_of_speech=replace(limits, wait_whole=limits.wait))
    used = {example.phrase for known in asked for example in known.voice.examples}
    whole = (phrase for option in options for phrase in option.phrases if phrase in {option.phrase, *used})
    return replace(request, end_of_speech=limits, whole_phrases=frozenset(whole))
