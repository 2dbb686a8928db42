"""The voices that the store of children remembers."""

from contextlib import suppress

from voicegame.asr.learned import Learned
from voicegame.storage.children import Children
from voicegame.storage.versioned import Stamp


class RememberedVoices:
    def __init__(self, children: Children) -> None:
        self._children = children
        # Each voice's file as it was last read or written here. One that could not be read has no entry.
        self._stamps: dict[str, Stamp] = {}

    def load(self, name: str) -> Learned | None:
        """None if it has not changed since the last call, or cannot be read just now."""
        if self._stamps.get(name) != (stamp := self._children.voice_stamp(name)):
            with suppress(OSError):
                learned = self._children.voice(name, Learned.from_json)
                self._stamps[name] = stamp if learned else self._children.voice_stamp(name)
                return learned or Learned()
        return None

    def keep(self, name: str, learned: Learned) -> None:
        """Never over a voice that has not been read. The next answer brings another try."""
        if self._stamps.get(name) == self._children.voice_stamp(name):
            with suppress(OSError):
                self._children.keep_voice(name, learned.to_json())
                self._stamps[name] = self._children.voice_stamp(name)
