"""Joins the parent's page to a session, at its start or in the middle of it."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialogue.directed import DirectedDialogue
from voicegame.engine.registry import Games, all_settings
from voicegame.language.lexicon import Lexicon
from voicegame.runtime.trouble import Trouble
from voicegame.session.activities.runner import Activities
from voicegame.session.clock import Clock
from voicegame.session.hearing.known_voices import KnownVoices
from voicegame.session.hearing.listening import SpeechInput
from voicegame.session.loop import SessionLoop
from voicegame.session.output.sequencer import Sequencer
from voicegame.session.parent.page import Page
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.screens.dispatch import Screens
from voicegame.session.parent.screens.sound import SoundScreen
from voicegame.storage.devices import ChosenDevices
from voicegame.storage.home import Home

if TYPE_CHECKING:
    from voicegame.web.server import ParentServer


@dataclass(frozen=True)
class PageWiring:
    """The parts of a session that the page works on."""

    games: Games
    lexicons: Mapping[str, Lexicon]
    home: Home
    dialogue: DirectedDialogue
    known_voices: KnownVoices
    speech: SpeechInput
    sequencer: Sequencer
    loop: SessionLoop
    clock: Clock
    devices: dict[str, str | None]
    report: Callable[[Trouble], None]

    def attach(self, stack: ExitStack, server: "ParentServer", *, sounds: bool) -> None:
        """`sounds` is whether the game has a loudspeaker."""
        games, home, dialogue, sequencer = self.games, self.home, self.dialogue, self.sequencer
        page = Page(all_settings(games), server.show)
        activities = Activities(sequencer, self.clock, partial(server.publish, "activity"))
        context = Context(
            games, self.lexicons, home, dialogue, self.known_voices, activities, self.loop.take_reply
        )
        stored = ChosenDevices(home.folder, self.report)
        sound = SoundScreen(context, self.speech.borrow, self.devices, stored, sounds=sounds)
        screens = stack.enter_context(closing(Screens(context, sound, server.publish)))
        self.loop.attach(page, screens)
        sequencer.add_readers(activities.show, activities.outside(page.show), screens.show)
        dialogue.stay_open()
