"""Hands each of the page's requests to its screen, and keeps the home screen's content fresh."""

from collections.abc import Callable
from datetime import date
from typing import Any

from voicegame.dialogue.types.cues import Cue
from voicegame.dialogue.types.events import Ended, Reseated, Started, TakenBack
from voicegame.errors import UserError
from voicegame.session.parent.screens import boards
from voicegame.session.parent.screens.children import ChildrenScreen
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.screens.documents import document
from voicegame.session.parent.screens.errands import Errands, fault
from voicegame.session.parent.screens.home import HomeScreen, utc_offset
from voicegame.session.parent.screens.ratings import Ratings
from voicegame.session.parent.screens.sound import SoundScreen
from voicegame.web import requests
from voicegame.web.requests import Request

# These leave the session and the home folder as they are.
_LOOKING = (
    requests.Fetch
    | requests.ShowChild
    | requests.ListDevices
    | requests.OpenBoard
    | requests.ReviewBoard
    | requests.RateBoard
)


class Screens:
    """It must be one of the sequencer's readers."""

    def __init__(self, context: Context, sound: SoundScreen, publish: Callable[[str, Any], None]) -> None:
        self._context, self._sound, self._publish = context, sound, publish
        self._home, self._children, self._ratings = HomeScreen(context), ChildrenScreen(context), Ratings()
        self._errands = Errands()
        # It goes up with each change, so that a page knows when to ask for a child's details again.
        self._revision, self._published = 0, -1
        self._seen: object = None
        # Likewise for the boards' pictures.
        self._boards_changed = 0
        self.activities = context.activities

    def show(self, cue: Cue) -> None:
        self._revision += isinstance(cue, Started | Ended | Reseated | TakenBack)

    def refresh(self) -> None:
        roster, dialogue = self._context.roster, self._context.dialogue
        # A new day changes what "the last 7 days" of a report are.
        now = roster.known, roster.unstored, dialogue.stage, date.today(), utc_offset()
        if now != self._seen:
            self._seen, self._revision = now, self._revision + 1
        if self._revision != self._published:
            self._published = self._revision
            content = self._home.content()
            ids = self._children.identified(child["name"] for child in content["children"])
            content["children"] = [child | {"id": ids[child["name"]]} for child in content["children"]]
            marks = {"revision": self._revision, "boards_changed": self._boards_changed}
            self._publish("home", content | marks)

    def handle(self, request: Request) -> None:
        operation, result, refusal = request.operation, None, ""
        if not isinstance(operation, _LOOKING):
            self._revision += 1
            self._boards_changed += isinstance(operation, requests.BoardOperation | requests.RemoveChild)
            # The meter goes on through a change of device.
            if not isinstance(operation, requests.ChooseDevice | requests.BoardOperation):
                self.activities.stop()
        try:
            result = self._result(request)
        except UserError as error:
            refusal = str(error)
        except OSError as error:
            refusal = f"That could not be saved: {error.strerror}. Check the computer's free space."
        except Exception as error:  # A fault in a grown-up's screen must not end the child's game.
            refusal = fault(error)
        self.refresh()
        if result is not boards.LATER:
            request.reply(result, refusal)

    def close(self) -> None:
        self._ratings.close()

    def _result(self, request: Request) -> Any:
        operation = request.operation
        if isinstance(operation, requests.Fetch):
            if isinstance(made := document(self._context, self._home, operation), str):
                return made
            self._errands.add(made, request)
            return boards.LATER
        if isinstance(operation, requests.HomeOperation):
            return self._home.handle(operation)
        if isinstance(operation, requests.ChildOperation):
            result = self._children.handle(operation)
            if isinstance(operation, requests.RemoveChild | requests.RenameChild):
                # Each page that connects gets the last lesson, which names its child.
                self._publish("activity", {"kind": "", "running": False})
            return result
        if isinstance(operation, requests.SoundOperation):
            return self._sound.handle(operation, request.sender)
        return boards.edit(self._context, self._ratings, operation, request)
