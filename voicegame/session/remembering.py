"""What is learned about a voice is stored only for a child for whom a grown-up has asked."""

from collections.abc import Callable
from contextlib import suppress

from voicegame.asr.learned import Learned
from voicegame.dialogue.types.cues import Cue, StoreProfile
from voicegame.runtime.trouble import Trouble
from voicegame.storage.home import Home
from voicegame.storage.versioned import VersionedFile


def voice_file(home: Home, name: str, report: Callable[[Trouble], None]) -> VersionedFile[Learned]:
    return VersionedFile(home.profiles.voice_path(name), "learned", Learned.from_json, report)


class Remembering:
    """`wanted` tells whether remembering is on for a child."""

    def __init__(self, home: Home, wanted: Callable[[str], bool], report: Callable[[Trouble], None]) -> None:
        self._home, self._wanted, self._report = home, wanted, report

    def load(self, name: str) -> Learned:
        stored = voice_file(self._home, name, self._report).read() if self._wanted(name) else None
        return stored or Learned()

    def keep(self, name: str, learned: Learned) -> None:
        # Autosave reports a disk that refuses.
        with suppress(OSError):
            if self._wanted(name):
                voice_file(self._home, name, self._report).write(learned.to_json())

    def show(self, cue: Cue) -> None:
        if isinstance(cue, StoreProfile) and not self._wanted(cue.profile.name):
            with suppress(OSError):
                self._home.profiles.drop_voice(cue.profile.name)
