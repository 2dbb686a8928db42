"""The parent's page in a session: cues and snapshots become its view, and its messages become inputs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from voicegame.dialogue.turns.settings_form import FormField
from voicegame.dialogue.turns.snapshot import Snapshot
from voicegame.dialogue.types.cues import Cue, Say
from voicegame.dialogue.types.events import Asked, Judged, PositionEvent, Rested
from voicegame.dialogue.types.inputs import Adjust, Correction, Input, Picked, Typed
from voicegame.dialogue.types.keys import SETTINGS
from voicegame.dialogue.types.question import Question, Waiting
from voicegame.dialogue.types.reply import Reply
from voicegame.dialogue.wording.passage import lines_of
from voicegame.engine.registry import find_games
from voicegame.engine.settings import Setting
from voicegame.language.lexicon import NARRATOR_KEY, Role
from voicegame.session.parent.close_up import CloseUps
from voicegame.session.parent.narrating import script_of
from voicegame.session.parent.setting_field import setting_field
from voicegame.web import messages
from voicegame.web.view import Button, Field, Team, View


class Page:
    """`settings` are those that a message may name."""

    def __init__(self, settings: Mapping[str, Setting], show: Callable[[View], None]) -> None:
        self._settings, self._show = settings, show
        self._snapshot = Snapshot(())
        self._view = self._sent = View()
        self._close_ups = CloseUps(find_games())
        self._question = 0
        self._waiting: Waiting | None = None
        self._stale = True
        # Those of the latest reply that have been told so far.
        self._lines: list[Say] = []
        # Whether the story tells of a new position.
        self._is_news = False
        # The question that the view's hint is about.
        self._hinted: Question | None = None
        # What is wrong with each field.
        self._problems: Mapping[str, str] = {}

    def begin(self, reply: Reply, snapshot: Snapshot, *, answered: bool) -> None:
        """A question keeps its id through chatter and nudges, so that a tap on its way still counts."""
        before, self._waiting = self._waiting, reply.waiting
        if answered or not (before and reply.waiting and before.question is reply.waiting.question):
            self._question += 1
        if Rested in reply.events and not (snapshot.played or reply.is_news):
            # Nothing of a sitting that has ended may stay, since its child may be about to be removed.
            view = self._view
            self._view, self._lines = (
                View(settings=view.settings, notice=view.notice, telling=view.telling),
                [],
            )
        if lines_of(reply.cues):
            self._view = replace(self._view, heard="", verdict="", notice="", telling=self._view.telling + 1)
            self._lines, self._is_news = [], reply.is_news
        if reply.waiting:
            self._view = replace(self._view, parent_narrates=reply.waiting.parent_narrates)
            if not reply.waiting.resting and reply.waiting.question.original is not self._hinted:
                self._view = replace(self._view, hint="")
        if answered or reply.problems:
            self._problems = reply.problems
        self._snapshot, self._stale = snapshot, True
        self._close_ups.begin(reply, snapshot)
        self._tell()

    def show(self, cue: Cue) -> None:
        self._close_ups.follow(cue)
        view = self._view
        match cue:
            case Say() if not cue.is_scan:
                self._view = replace(
                    view,
                    hint=cue.text if Role.HINT in cue.roles else view.hint,
                    notice=cue.text if Role.NOTICE in cue.roles else view.notice,
                )
                if Role.HINT in cue.roles and self._waiting:
                    self._hinted = self._waiting.question.original
                self._lines.append(cue)
                self._tell()
            case Judged(text, verdict):
                self._view = replace(view, heard=text, verdict=verdict)
            case PositionEvent():
                self._view = replace(view, hint="", voter="")
            case Asked(_, kind, player) if kind != "check":
                self._view = replace(view, voter=player if player and kind == "vote" else "")

    def refresh(self, *, announced: bool, awaits_reader: bool = False, improvising: bool = False) -> None:
        """The board and the buttons wait until the story has caught up with them."""
        if not announced:
            self._view = replace(self._view, question=0, options=(), more=())
        elif self._stale:
            self._view, self._stale = self._updated(self._view), False
        instructions = self._snapshot.instructions
        is_told = not announced or set(instructions) <= set(self._view.story)
        self._view = replace(
            self._view,
            instructions=() if is_told or self._is_news else instructions,
            awaits_reader=awaits_reader,
            improvising=improvising,
            close_up=self._close_ups.now(self._view.question),
        )
        if self._view != self._sent:
            self._sent = self._view
            self._show(self._view)

    def meaning(self, message: messages.Message) -> Input | None:
        """None for an answer to a question that is no longer open."""
        match message:
            case messages.Command(name):
                return Picked(name)
            case messages.Change(setting, value):
                return Adjust(self._settings.get(setting), value)
            case _ if message.question != self._question:
                return None
            case messages.Tap(_, key) | messages.Touch(_, key):
                return Picked(key)
            case messages.TypedAnswer(_, text):
                return Typed(text, from_page=True)
        return Correction(message.values) if self._snapshot.corrections else None

    def _tell(self) -> None:
        snapshot = self._snapshot
        table = bool(snapshot.played and snapshot.played.setup["table"])
        script = partial(script_of, narrator=snapshot.parts.get(NARRATOR_KEY, ""), table=table)
        self._view = replace(
            self._view,
            story=tuple(said.text for said in (*snapshot.earlier, *self._lines)),
            script=(*script(snapshot.earlier, is_earlier=True), *script(self._lines)),
        )

    def _updated(self, view: View) -> View:
        waiting, snapshot = self._waiting, self._snapshot
        options = waiting.question.buttons if waiting else ()
        more = (
            option
            for option in (waiting.live.values() if waiting else ())
            if option.menu not in (None, SETTINGS)
            and option not in options
            and option.key not in messages.COMMANDS
        )
        return replace(
            view,
            title=snapshot.title,
            picture=snapshot.picture,
            position=snapshot.position,
            players=snapshot.players,
            teams=tuple(Team(side.key, side.name, side.players, side.has_won) for side in snapshot.teams),
            turn=snapshot.turn,
            question=self._question if waiting else 0,
            options=tuple(Button(o.key, o.label, snapshot.notes.get(o.key, "")) for o in options),
            more=tuple(Button(option.key, option.label) for option in more),
            hint=view.hint if snapshot.title else "",
            chance=snapshot.chance,
            paused=bool(waiting and waiting.resting),
            settings=tuple(setting_field(form, self._problems) for form in snapshot.settings),
            corrections=_fields(snapshot.corrections, self._problems),
            status=snapshot.status,
            parts=tuple(Button(*part) for part in snapshot.parts.items()),
            parents_parts=snapshot.parents_parts,
            over=snapshot.over,
        )


def _fields(forms: Iterable[FormField], problems: Mapping[str, str]) -> tuple[Field, ...]:
    def field(form: FormField) -> Field:
        options = tuple(Button(*item) for item in form.values.items())
        return Field(form.name, form.label, form.value, options, problems.get(form.name, ""))

    return tuple(map(field, forms))
