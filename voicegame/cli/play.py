"""`voicegame play`: wires the parts together, falling back where one cannot be had."""

import secrets
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial

from voicegame.asr.live import LiveRecogniser
from voicegame.asr.recognisers import fetch_recogniser
from voicegame.audio.portaudio import NoDevice
from voicegame.cli import opening, second_start
from voicegame.cli.page_wiring import PageWiring
from voicegame.cli.parent_page import PageServer
from voicegame.cli.permission import announce_permission
from voicegame.controls.keys import Keyboard
from voicegame.dialogue.directed import DirectedDialogue
from voicegame.dialogue.types.roster import Roster
from voicegame.engine.answering import Answering
from voicegame.engine.players import people
from voicegame.engine.registry import Games, all_settings
from voicegame.engine.settings import INPUT, Value
from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.language.meaning import MeaningModel
from voicegame.runtime import folders
from voicegame.runtime.downloads import named_folder
from voicegame.runtime.keep_awake import KeepAwake
from voicegame.runtime.single_instance import Claims, Taken
from voicegame.runtime.trouble import Trouble
from voicegame.session.autosave import Autosave
from voicegame.session.clock import Clock
from voicegame.session.hearing.known_voices import KnownVoices
from voicegame.session.hearing.listening import SpeechInput
from voicegame.session.hearing.remembered import RememberedVoices
from voicegame.session.loop import Inbox, SessionLoop
from voicegame.session.output.captions import Captions
from voicegame.session.output.events import STANDARD_OUTPUT, Events
from voicegame.session.output.sequencer import Conditions, Sequencer
from voicegame.session.parent.narrating import Improvising
from voicegame.session.power import Power
from voicegame.storage.home import Home
from voicegame.tts.narrator import Narrator
from voicegame.tts.voices import fetch_voice

_NO_DOWNLOAD = "no-download"


class _Troubles:
    """Those that come before the greeting are told with it. Later ones go through the loop's queue."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._has_greeted = inbox, False
        self._early: list[str] = []

    def __call__(self, trouble: Trouble) -> None:
        if self._has_greeted:
            self._inbox.put(trouble)
        else:
            _warn(trouble.detail)
            self._early.append(trouble.key)

    def for_the_greeting(self) -> list[str]:
        self._has_greeted = True
        return list(dict.fromkeys(self._early))


def run(flags: Namespace, games: Games) -> int:
    try:
        with closing(Claims()) as claims:
            return _play(flags, games, claims)
    except Taken as first:
        second_start.hand_over(first, flags)
        return 0


def _play(flags: Namespace, games: Games, claims: Claims) -> int:
    lexicons = opening.lexicons(games)
    wanted = opening.play_options(flags, games, lexicons[COMMON])
    flagged = opening.flagged(flags, games)
    for game in games.values():
        _warn("\n".join(game.warnings()))
    inbox, clock = Inbox(), Clock()
    troubles = _Troubles(inbox)

    with ExitStack() as stack:
        home = stack.enter_context(closing(Home(folders.home(), games, troubles)))
        known, is_taken = home.writer.children(), home.children.is_taken
        opening.check_room(known, people(wanted.players))
        roster = Roster(
            all_settings(games), known, home.defaults, flagged, is_taken, lambda: speech.can_open()
        )
        roster.seat(people(wanted.players))
        # Before any file or port is opened that the first copy may be using.
        second_start.claim_for_play(claims, flags, roster.ways)
        later_starts = second_start.LaterStarts(claims, inbox)
        events = stack.enter_context(closing(Events(flags.events)))
        stack.callback(claims.close)  # A slow reader of the events must not keep the microphone.
        page_server = PageServer(stack, inbox, events)
        page_server.serve_if_wanted(flags)
        keep_awake = KeepAwake()
        keep_awake.want(True)  # Through a first start's downloads too.
        narrator = _open_narrator(flags, inbox)
        if narrator:
            stack.callback(narrator.close)
            stack.push(lambda failure, *_: narrator.interrupt() if failure else None)
        rules = lexicons[COMMON].rules
        remembered = RememberedVoices(home.children)
        known_voices = KnownVoices(remembered.load, remembered.keep)
        devices = {"mic": flags.mic, "speaker": flags.speaker}
        listen = partial(_listen, flags.ears, devices, claims, lexicons[COMMON], inbox, narrator)
        speech: SpeechInput = stack.enter_context(closing(SpeechInput(listen, rules, known_voices)))
        _advise(home, roster, flagged, lexicons[COMMON])
        if not _open_microphone(speech, roster.ways, flags, troubles):
            roster.lose_microphone()

        model = MeaningModel(lambda why: _warn(f"{why} Only the listed phrases are understood."))
        seed = secrets.randbelow(2**31) if flags.seed is None else flags.seed
        dialogue = DirectedDialogue(
            games, lexicons, roster, seed, home.saves, model, home.children.heard, secrets.token_hex(6)
        )
        autosave, improvising = Autosave(home, dialogue), Improvising(clock)
        conditions = Conditions(
            lambda: home.writer.has_unsaved_game,
            speech.echo_path,
            lambda: speech.busy,
            lambda: improvising.is_on,
        )
        sequencer = Sequencer(narrator, games, events, clock, inbox.put, conditions)
        captions = Captions(sys.stderr if flags.events == STANDARD_OUTPUT else sys.stdout)
        sequencer.add_readers(autosave.show, captions.show)
        keyboard = stack.enter_context(closing(Keyboard(inbox.put)))
        power = Power(clock, keep_awake.want, always_listens=flags.forever)
        power.suspends.start_heartbeat()
        loop = SessionLoop(dialogue, inbox, clock, sequencer, keyboard, speech, improvising, autosave, power)

        wiring = PageWiring(
            games, lexicons, home, dialogue, known_voices, speech, sequencer, loop, clock, devices, troubles
        )
        page_server.when_started(partial(wiring.attach, stack, sounds=bool(narrator)))
        later_starts.serve_page = page_server.serve
        faults = troubles.for_the_greeting()
        if flags.open and not wanted.game:
            loop.run(dialogue.begin_at_home(wanted, faults), claims.close)
        else:
            loop.run(dialogue.begin(wanted, faults=faults, forever=flags.forever), claims.close)
    # A model was missing, and nobody was there to type instead.
    return 2 if _NO_DOWNLOAD in faults and not loop.answered else 0


def _advise(home: Home, roster: Roster, flagged: Mapping[str, Value], lexicon: Lexicon) -> None:
    for warning in (*home.settings.problems, *opening.hard_names(roster.present, lexicon)):
        _warn(warning)
    for name, way in zip(roster.names or [""], roster.ways, strict=True):
        if INPUT.name not in flagged and not way.speaks:
            who = f"{name} answers" if name else "Answering"
            _warn(f"{who} by {way.method}. For the microphone, add --input voice.")


def _warn(text: str) -> None:
    if text:
        print(text, file=sys.stderr, flush=True)


def _fetch(fetch: Callable[[], None]) -> str:
    """Why it failed, if it did. A folder that was named and lacks the model is a mistake to be fixed."""
    try:
        fetch()
    except UserError as error:
        if named_folder():
            raise
        return str(error)
    return ""


def _open_narrator(flags: Namespace, inbox: Inbox) -> Narrator | None:
    if flags.voice == "none":
        if flags.record:
            raise UserError("--record has nothing to write with --voice none. Leave one of them out.")
        return None
    if flags.voice:
        fetch_voice(flags.voice)
    elif why := _fetch(partial(fetch_voice, None)):
        _warn(f"{why} Until then the system's voice speaks.")
    try:
        return Narrator(flags.voice, loudspeaker=flags.speaker, recording=flags.record, on_trouble=inbox.put)
    except NoDevice as error:
        _warn(f"{error} Going on with captions.")
        return None


def _open_microphone(
    speech: SpeechInput, ways: Sequence[Answering], flags: Namespace, troubles: _Troubles
) -> bool:
    if any(way.speaks for way in ways) and (why := _fetch(partial(fetch_recogniser, flags.ears))):
        troubles(Trouble(_NO_DOWNLOAD, why))
        return False
    try:
        speech.keep_open(any(way.needs_microphone for way in ways))
    except NoDevice as error:
        troubles(Trouble("no-mic", f"{error} Going on with typed answers."))
        return False
    return True


def _listen(
    ears: str,
    devices: Mapping[str, str | None],
    claims: Claims,
    lexicon: Lexicon,
    inbox: Inbox,
    narrator: Narrator | None,
) -> LiveRecogniser:
    second_start.claim_microphone(claims, devices["mic"])
    announce_permission(narrator, lexicon)
    recogniser = LiveRecogniser(ears, lexicon.rules, mic=devices["mic"], report=inbox.put)
    if narrator:
        narrator.tap(recogniser.add_playback)
    return recogniser
