"""`voicegame play`: wires the parts together, falling back where one cannot be had."""

import secrets
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial

from voicegame.asr.live import LiveRecogniser
from voicegame.asr.recognisers import fetch_recogniser
from voicegame.audio.devices import NoDevice
from voicegame.cli import opening
from voicegame.controls.keys import Keyboard
from voicegame.dialogue.cues import Adjusted
from voicegame.dialogue.manager import Dialogue
from voicegame.engine.answering import KEYS, Answering
from voicegame.engine.players import is_computer
from voicegame.engine.registry import Games, all_settings, all_sounds
from voicegame.engine.settings import INPUT
from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON
from voicegame.language.rules import LanguageRules
from voicegame.runtime import folders
from voicegame.runtime.downloads import named_folder
from voicegame.runtime.trouble import Trouble
from voicegame.session.autosave import Autosave
from voicegame.session.captions import Captions
from voicegame.session.clock import Clock
from voicegame.session.events import STANDARD_OUTPUT, Events
from voicegame.session.listening import SpeechInput
from voicegame.session.loop import Inbox, SessionLoop
from voicegame.session.page import Page
from voicegame.session.player import CuePlayer
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile
from voicegame.tts.narrator import Narrator, fetch_voice

_NO_DOWNLOAD = "no-download"


class _Troubles:
    """Those that come before the greeting are told with it. Later ones go to the loop."""

    def __init__(self) -> None:
        self.early: list[str] = []
        self.loop: SessionLoop | None = None

    def __call__(self, trouble: Trouble) -> None:
        if self.loop:
            self.loop.trouble(trouble)
        else:
            _warn(trouble.detail)
            self.early.append(trouble.key)


def play(flags: Namespace, games: Games) -> int:
    wishes, lexicons = opening.wishes(flags, games), opening.lexicons(games)
    inbox, clock, troubles = Inbox(), Clock(), _Troubles()
    settings_file = SettingsFile(folders.home() / "settings.json", all_settings(games), troubles)
    stored = settings_file.load()
    people = tuple(name for name in wishes.players if not is_computer(name))
    settings = replace(opening.flagged(stored, flags, games), players=people or stored.players)
    if flags.input is None and not settings.answering.speaks:
        _warn(f"Answering by {settings[INPUT]}, as last time. For the microphone, add --input voice.")

    with ExitStack() as stack:
        events = stack.enter_context(closing(Events(flags.events)))
        page = _serve_page(stack, flags, games, inbox, events) if flags.parent or flags.network else None
        narrator = _open_narrator(flags, inbox)
        if narrator:
            stack.callback(narrator.close)
            stack.push(lambda failure, *_: narrator.interrupt() if failure else None)
        rules = lexicons[COMMON].rules
        speech = stack.enter_context(
            closing(SpeechInput(partial(_listen, flags, rules, inbox, narrator), rules))
        )
        can_hear = _open_microphone(speech, settings.answering, flags, troubles)

        # Typing in place of a missing microphone is for today only, so it is never stored as a change.
        in_force = settings if can_hear else settings.set(INPUT, KEYS)
        dialogue = Dialogue(
            games, lexicons, in_force, secrets.randbelow(2**31) if flags.seed is None else flags.seed
        )
        saves = stack.enter_context(closing(Saves(folders.home() / "saves", dialogue.can_resume, troubles)))
        saved = None if flags.new else saves.latest([wishes.game] if wishes.game else list(games))
        autosave = Autosave(saves, settings_file, troubles)
        autosave.show(Adjusted(stored, settings))

        player = CuePlayer(narrator, all_sounds(games), events, clock, inbox.put)
        player.tune(settings)
        captions = Captions(sys.stderr if flags.events == STANDARD_OUTPUT else sys.stdout)
        player.readers += [autosave.show, captions.show, *([page.show] if page else [])]
        keyboard = stack.enter_context(closing(Keyboard(inbox.put)))
        loop = troubles.loop = SessionLoop(dialogue, inbox, clock, player, keyboard, speech, page)
        loop.run(
            dialogue.begin(wishes, saved, faults=list(dict.fromkeys(troubles.early)), forever=flags.forever)
        )
    # A model was missing, and nobody was there to type instead.
    return 2 if _NO_DOWNLOAD in troubles.early and not loop.answered else 0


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
        return Narrator(flags.voice, speaker=flags.speaker, record=flags.record, on_trouble=inbox.put)
    except NoDevice as error:
        _warn(f"{error} Going on with captions.")
        return None


def _open_microphone(
    speech: SpeechInput, answering: Answering, flags: Namespace, troubles: _Troubles
) -> bool:
    if answering.speaks and (why := _fetch(partial(fetch_recogniser, flags.ears))):
        troubles(Trouble(_NO_DOWNLOAD, why))
        return False
    try:
        speech.suit(answering)
    except NoDevice as error:
        troubles(Trouble("no-mic", f"{error} Going on with typed answers."))
        return False
    return True


def _listen(
    flags: Namespace, rules: LanguageRules, inbox: Inbox, narrator: Narrator | None
) -> LiveRecogniser:
    recogniser = LiveRecogniser(flags.ears, rules, mic=flags.mic, report=inbox.put)
    if narrator:
        narrator.tap(recogniser.add_playback)
    return recogniser


def _serve_page(stack: ExitStack, flags: Namespace, games: Games, inbox: Inbox, events: Events) -> Page:
    from voicegame.web.address import qr_code
    from voicegame.web.server import ParentServer

    server = ParentServer(network=flags.network, port=flags.port, receive=inbox.put)
    url = server.start()
    stack.callback(server.stop)
    _warn(f"The parent's page is at {url}")
    if flags.network:
        _warn(qr_code(url))
    events.write("page", url=url)
    return Page(all_settings(games), server.show)
