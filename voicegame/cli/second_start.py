"""Two copies of the game must not both answer one word. The second start hands over to the first."""

import os
import sys
import webbrowser
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial

from voicegame.audio.devices import ROUTED, whole_name
from voicegame.audio.portaudio import NAMES, Kind, NoDevice
from voicegame.cli.parent_page import Addresses, tell_addresses, wants_page
from voicegame.dialogue.types.events import PageServed
from voicegame.engine.answering import Answering
from voicegame.errors import UserError
from voicegame.runtime import folders
from voicegame.runtime.single_instance import Answer, Claims, Message, Taken
from voicegame.session.loop import Inbox, SecondStart
from voicegame.session.output.events import STANDARD_OUTPUT, Events
from voicegame.storage.devices import ChosenDevices

_ANSWER_SECONDS = 12.0
_STARTING = {"starting": True}
_USUAL = "usual"
# These send a program to other devices than the system's own.
_ROUTING = ("PULSE_SERVER", "PULSE_SOURCE", "ALSA_CONFIG_PATH")


def claim_for_play(claims: Claims, flags: Namespace, ways: Sequence[Answering]) -> None:
    """Raises Taken. A typed game claims nothing, and one with a microphone of its own only that."""
    if any(way.needs_microphone for way in ways):
        claims.claim(names := _names("input", flags.mic))
        claims_speaker = _key("input", _USUAL) in names
    else:
        claims_speaker = any(way.keys_are_presses for way in ways)
    if claims_speaker and flags.voice != "none":
        claims.claim(_names("output", flags.speaker))


def claim_microphone(claims: Claims, name: str | None) -> None:
    try:
        claims.claim(_names("input", name))
    except Taken:
        raise NoDevice("A game is already listening on this microphone. Close that one first.") from None


@contextmanager
def sole_listener(name: str | None) -> Iterator[None]:
    """For a command during which words are said that a running game would take as answers."""
    with closing(Claims()) as claims:
        claim_microphone(claims, name)
        yield


def hand_over(first: Taken, flags: Namespace) -> None:
    """The first copy tells the child. It would hear a line from this one, and might take it for hers."""
    print("voicegame is already running, in another window.", file=sys.stderr, flush=True)
    request = (
        {"network": flags.network, "port": flags.port, "browser": flags.open} if wants_page(flags) else {}
    )
    reply = first.ask(request, _ANSWER_SECONDS)
    if reply == _STARTING:
        then = "Its page will come up when it is ready." if request else "It will greet you when it is ready."
        print(f"It is still starting, and may be downloading. {then}", file=sys.stderr, flush=True)
    while request and reply == _STARTING:
        reply = first.ask(request, _ANSWER_SECONDS)
    if reply is None:
        raise UserError("That game does not answer. If Ctrl-Z has stopped it, type fg there. Or close it.")
    if "refusal" in reply:
        raise UserError(reply["refusal"])
    if request:
        addresses = Addresses(**reply)
        tell_addresses(addresses)
        # A file of events may be the one that the first copy is writing.
        if flags.events == STANDARD_OUTPUT:
            Events(flags.events).show(PageServed(addresses.url))
        if flags.open:
            webbrowser.open(addresses.browser)


class LaterStarts:
    """The first copy's side."""

    def __init__(self, claims: Claims, inbox: Inbox) -> None:
        self._inbox = inbox
        # Set once the game is ready. The loop calls it, and it starts the page if need be.
        self.serve_page: Callable[..., Addresses] | None = None
        claims.serve(self._receive)

    def _receive(self, request: Message, answer: Answer) -> None:
        if not self.serve_page:
            answer(_STARTING)
        elif request:
            self._inbox.put(SecondStart(partial(_show_page, self.serve_page, request, answer)))
        else:
            self._inbox.put(SecondStart())
            answer({})


def _show_page(serve_page: Callable[..., Addresses], request: Message, answer: Answer) -> None:
    try:
        answer(asdict(serve_page(**request)))
    except UserError as error:
        answer({"refusal": str(error)})


def _names(kind: Kind, wanted: str | None) -> list[str]:
    """The device's own, and the usual one's where no flag names it, since a game follows the default."""
    try:
        name = whole_name(kind, wanted)
    except UserError:
        return []
    chosen = ChosenDevices(folders.home(), lambda _: None).load().get(NAMES[kind][1])
    is_usual = wanted in (None, chosen) or name in ROUTED
    return [_key(kind, each) for each in (*[_USUAL] * is_usual, name)]


def _key(kind: Kind, name: str) -> str:
    return "\n".join([kind, name, *(os.environ.get(variable, "") for variable in _ROUTING)])
