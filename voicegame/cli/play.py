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
from voicegame.engine.registry import GAMES
from voicegame.engine.settings import Settings
from voicegame.errors import UserError
from voicegame.games.gator.host import COMPUTER
from voicegame.language.rules import LanguageRules
from voicegame.runtime import folders
from voicegame.runtime.downloads import named_folder
from voicegame.runtime.trouble import Trouble
from voicegame.session.autosave import Autosave
from voicegame.session.captions import Captions
from voicegame.session.events import STANDARD_OUTPUT, Events
from voicegame.session.listening import Ear
from voicegame.session.loop import Inbox, SessionLoop
from voicegame.session.page import Page
from voicegame.session.player import CuePlayer
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile
from voicegame.tts.narrator import Narrator, fetch_voice

_NO_DOWNLOAD = "no-download"


class _Troubles:
    """Those that come before the greeting are told with it. Later ones go to the sitting."""

    def __init__(self) -> None:
        self.early: list[str] = []
        self.sitting: SessionLoop | None = None

    def __call__(self, trouble: Trouble) -> None:
        if self.sitting:
            self.sitting.trouble(trouble)
        else:
            _warn(trouble.detail)
            self.early.append(trouble.key)


def play(flags: Namespace) -> int:
    wishes, lexicons = opening.wishes(flags), opening.lexicons()
    inbox, troubles = Inbox(), _Troubles()
    preferences = SettingsFile(folders.home() / "settings.json", troubles)
    stored = preferences.load()
    people = tuple(name for name in wishes.players if name.casefold() != COMPUTER)
    settings = replace(opening.flagged(stored, flags), players=people or stored.players)
    if flags.input is None and settings.input != "voice":
        _warn(f"Answering by {settings.input}, as last time. For the microphone, add --input voice.")
    dialogue = Dialogue(
        GAMES, lexicons, settings, secrets.randbelow(2**31) if flags.seed is None else flags.seed
    )

    with ExitStack() as stack:
        events = stack.enter_context(closing(Events(flags.events)))
        page = _serve_page(stack, flags, dialogue, inbox, events) if flags.parent or flags.network else None
        narrator = _open_narrator(flags, inbox)
        if narrator:
            stack.callback(narrator.close)
            stack.push(lambda failure, *_: narrator.interrupt() if failure else None)
        rules = dialogue.renderer.lexicon.rules
        ear = stack.enter_context(closing(Ear(partial(_open_listener, flags, rules, inbox, narrator), rules)))
        can_hear = _open_ear(ear, settings, flags, troubles)

        saves = stack.enter_context(closing(Saves(folders.home() / "saves", dialogue.can_resume, troubles)))
        saved = None if flags.new else saves.latest([wishes.game] if wishes.game else list(GAMES))
        autosave = Autosave(saves, preferences, stored, troubles)
        autosave.show(Adjusted(settings))
        if not can_hear:
            # For today only: the keeper does not see this as a change.
            autosave.settings = dialogue.renderer.settings = replace(settings, input="keys")

        player = CuePlayer(narrator, events, settings, inbox.put)
        captions = Captions(sys.stderr if flags.events == STANDARD_OUTPUT else sys.stdout, dialogue.renderer)
        player.watchers += [autosave.show, captions.show, *([page.show] if page else [])]
        keyboard = stack.enter_context(closing(Keyboard(inbox.put)))
        sitting = troubles.sitting = SessionLoop(dialogue, inbox, player, keyboard, ear, page)
        sitting.run(
            dialogue.begin(wishes, saved, faults=list(dict.fromkeys(troubles.early)), forever=flags.forever)
        )
    # A model was missing, and nobody was there to type instead.
    return 2 if _NO_DOWNLOAD in troubles.early and not sitting.answered else 0


def _warn(text: str) -> None:
    if text:
        print(text, file=sys.stderr, flush=True)


def _fetch(fetch: Callable[[], None]) -> str:
    """Why it failed, if it did. A folder that was named and lacks the model is a mistake to be mended."""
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


def _open_ear(ear: Ear, settings: Settings, flags: Namespace, troubles: _Troubles) -> bool:
    if settings.input == "voice" and (why := _fetch(partial(fetch_recogniser, flags.ears))):
        troubles(Trouble(_NO_DOWNLOAD, why))
        return False
    try:
        ear.suit(settings)
    except NoDevice as error:
        troubles(Trouble("no-mic", f"{error} Going on with typed answers."))
        return False
    return True


def _open_listener(
    flags: Namespace, rules: LanguageRules, inbox: Inbox, narrator: Narrator | None
) -> LiveRecogniser:
    listener = LiveRecogniser(flags.ears, rules, mic=flags.mic, report=inbox.put)
    if narrator:
        narrator.tap(listener.add_playback)
    return listener


def _serve_page(stack: ExitStack, flags: Namespace, dialogue: Dialogue, inbox: Inbox, events: Events) -> Page:
    from voicegame.web.address import qr_code
    from voicegame.web.server import ParentServer

    server = ParentServer(network=flags.network, port=flags.port, receive=inbox.put)
    url = server.start()
    stack.callback(server.stop)
    _warn(f"The parent's page is at {url}")
    if flags.network:
        _warn(qr_code(url))
    events.write("page", url=url)
    return Page(dialogue, server.show)
