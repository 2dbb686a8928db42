"""The parent's page's side of a sitting: what it is shown, and what its messages come to."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from voicegame.dialogue.cues import Cue, Event, Say
from voicegame.dialogue.inputs import Adjust, Correction, Input, Picked, Typed
from voicegame.dialogue.manager import Dialogue, Reply
from voicegame.dialogue.question import Option, Slot, Waiting, line
from voicegame.dialogue.scan import SETTINGS
from voicegame.engine.settings import ADJUSTABLE, values_of
from voicegame.web import messages
from voicegame.web.view import Button, Field, View

_NOTICES = ("trouble.", "correction.refused")


class Page:
    def __init__(self, dialogue: Dialogue, show: Callable[[View], None]) -> None:
        self._dialogue, self._show = dialogue, show
        self._view = self._sent = View()
        self._question = 0
        self._waiting: Waiting | None = None
        self._stale = True

    def begin(self, reply: Reply, *, answered: bool) -> None:
        """A question keeps its id through chatter and nudges, so that a tap on its way still counts."""
        before, self._waiting = self._waiting, reply.waiting
        if answered or not (before and reply.waiting and before.question is reply.waiting.question):
            self._question += 1
        if any(isinstance(cue, Say) and not cue.is_scan for cue in reply.cues):
            self._view = replace(self._view, story=(), notice="")
        self._stale = True

    def show(self, cue: Cue) -> None:
        view = self._view
        match cue:
            case Say() if not cue.is_scan:
                hint = cue.text if cue.key.startswith("hint.") else view.hint
                notice = cue.text if cue.key.startswith(_NOTICES) else view.notice
                self._view = replace(view, story=(*view.story, cue.text), hint=hint, notice=notice)
            case Event("heard", fields):
                self._view = replace(view, heard=fields["text"], verdict=fields["verdict"])
            case Event("move" | "undo" | "start"):
                self._view = replace(view, hint="")

    def refresh(self, *, settled: bool) -> None:
        """The board and the buttons wait until the story has caught up with them."""
        if not settled:
            self._view = replace(self._view, question=0, options=(), more=())
        elif self._stale:
            self._view, self._stale = self._with_question(self._with_board(self._view)), False
        if self._view != self._sent:
            self._sent = self._view
            self._show(self._view)

    def meaning(self, message: messages.Message) -> Input | None:
        """None for an answer to a question that is no longer open."""
        match message:
            case messages.Command(name):
                return Picked(name)
            case messages.Change(setting, value):
                return Adjust(setting, value)
            case _ if message.question != self._question:
                return None
            case messages.Tap(_, key):
                return Picked(key)
            case messages.TypedAnswer(_, text):
                return Typed(text)
        host = self._dialogue.host
        return Correction(message.values) if host and host.table else None

    def _with_question(self, view: View) -> View:
        waiting, settings = self._waiting, self._dialogue.renderer.settings
        options = waiting.question.options if waiting else ()
        live = waiting.live.values() if waiting else ()
        fields = (
            Field(
                name,
                self._text(line(f"setting.{name}")),
                settings.shown(name),
                tuple(
                    Button(value, value) for value in dict.fromkeys((*values_of(name), settings.shown(name)))
                ),
            )
            for name in ADJUSTABLE
            if name != "narrator"
        )
        return replace(
            view,
            question=self._question if waiting else 0,
            options=_buttons(options),
            more=_buttons(
                option
                for option in live
                if option.menu not in (None, SETTINGS)
                and option not in options
                and option.key not in messages.COMMANDS
            ),
            paused=bool(waiting and waiting.resting),
            parent_narrates=settings.narrator == "parent",
            settings=tuple(fields),
        )

    def _with_board(self, view: View) -> View:
        host = self._dialogue.host
        if not host:
            return View(story=view.story, heard=view.heard, verdict=view.verdict, notice=view.notice)
        corrections = (
            Field(
                place.name,
                self._text(place.label),
                place.value,
                tuple(Button(value, self._text(label)) for value, label in place.values.items()),
            )
            for place in (host.corrections() if host.table else ())
        )
        over = host.match.winner is not None
        return replace(
            view,
            title=host.renderer.lexicon.said_as("title")[0],
            picture=host.picture(),
            position=tuple(map(self._text, host.describe())),
            players=tuple(self._text(host.called(index)) for index in range(len(host.players))),
            turn="" if over else self._text(host.player),
            chance=host.chance(),
            corrections=tuple(corrections),
            over=over,
        )

    def _text(self, said: Slot) -> str:
        return self._dialogue.renderer.text(said, vary=False)


def _buttons(options: Iterable[Option]) -> tuple[Button, ...]:
    return tuple(Button(option.key, option.label) for option in options)
