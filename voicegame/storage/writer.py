"""Does the dialogue's writes. One that fails waits for the next try, and never stops play."""

from collections.abc import Iterable

from voicegame.dialogue.types.writes import (
    LeaveGame,
    StoreChild,
    StoreGame,
    StoreHeard,
    StoreNewChild,
    StorePlay,
    StoreSettings,
    StoreTry,
    Write,
)
from voicegame.engine.match import SavedGame
from voicegame.engine.profile import Profile
from voicegame.storage.children import Children
from voicegame.storage.play_format import Try
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile


class Writer:
    def __init__(self, settings: SettingsFile, children: Children, saves: Saves) -> None:
        self._settings, self._children, self._saves = settings, children, saves
        self._pending: list[Write] = []

    @property
    def has_unsaved_game(self) -> bool:
        return any(isinstance(write, StoreGame) for write in self._pending)

    def write(self, writes: Iterable[Write]) -> OSError | None:
        """After those that failed before. Gives the first failure."""
        for write in writes:
            if isinstance(write, StoreGame | StoreHeard):
                # Each of these holds all that an earlier one did.
                self._pending = [w for w in self._pending if _subject(w) != _subject(write)]
            self._pending.append(write)
        failures: dict[object, OSError] = {}
        due, self._pending = self._pending, []
        for write in due:
            try:
                # What comes after a failed write to the same thing must not overtake it.
                if _subject(write) in failures:
                    raise failures[_subject(write)]
                # Her log waits for her profile, without which a line would be dropped.
                if isinstance(write, StorePlay | StoreTry) and write.name.casefold() in failures:
                    raise failures[write.name.casefold()]
                self._do(write)
                # A result is stored only for a child who has a profile.
                for name in write.results if isinstance(write, StoreGame) else ():
                    if name.casefold() in failures:
                        raise failures[name.casefold()]
            except OSError as error:
                failures.setdefault(_subject(write), error.with_traceback(None))
                self._pending.append(write)
        return next(iter(failures.values()), None)

    def children(self) -> list[Profile]:
        """As they are stored, with the changes that have yet to be."""
        found = {profile.key: profile for profile in self._children.all()}
        for write in self._pending:
            if isinstance(write, StoreNewChild):
                found.setdefault(write.profile.key, write.profile)
            elif isinstance(write, StoreChild) and (profile := found.get(write.name.casefold())):
                found[profile.key] = write.applied(profile)
            for name, result in write.results.items() if isinstance(write, StoreGame) else ():
                if result and (profile := found.get(name.casefold())):
                    found[profile.key] = profile.with_treasure(result.treasure)
        return list(found.values())

    def discard(self, *, child: str = "", game: str = "") -> None:
        """Nothing that waits may bring back a child or a game that is gone."""

        def is_gone(write: Write) -> bool:
            is_game = isinstance(write, StoreGame) and (
                write.saved.id == game or child in write.saved.players
            )
            return is_game or _subject(write) in (child.casefold(), ("log", child.casefold()))

        self._pending = [write for write in self._pending if not is_gone(write)]

    def _do(self, write: Write) -> None:
        match write:
            case StoreGame(saved, is_over, results, replaces):
                self._saves.keep(saved, results, is_over=is_over, replaces=replaces)
            case LeaveGame(id_):
                self._saves.release(id_)
            case StoreNewChild(profile):
                self._children.add(profile)
            case StoreChild(name):
                self._children.change(name, write.applied)
            case StoreHeard(name, heard):
                self._children.keep_heard(name, heard)
            case StoreSettings(values):
                self._settings.keep(values)
            case StorePlay(name, entry):
                self._saves.log_earlier_play(entry.match)
                self._children.log_play(name, entry)
            case StoreTry(name, word):
                self._children.log_play(name, Try(word))


def _subject(write: Write) -> object:
    match write:
        case StoreGame(SavedGame(id=id_)) | LeaveGame(id_):
            return "game", id_
        case StoreNewChild(Profile(name)) | StoreChild(name):
            return name.casefold()
        case StoreHeard(name):
            return "heard", name
        case StorePlay(name) | StoreTry(name):
            return "log", name.casefold()
    return ("settings",)
