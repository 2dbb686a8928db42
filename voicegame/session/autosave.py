"""Keeps the dialogue and the home folder in step: its writes go out, and others' changes come in."""

from collections.abc import Sequence

from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.types.cues import Cue, Told
from voicegame.dialogue.types.reply import Reply
from voicegame.dialogue.types.writes import Write
from voicegame.runtime.trouble import Trouble
from voicegame.storage.forgetting import forget_speech
from voicegame.storage.home import Home


class Autosave:
    def __init__(self, home: Home, dialogue: Dialogue) -> None:
        self._writer, self._dialogue = home.writer, dialogue
        self._warned = False

    def store(self, writes: Sequence[Write]) -> Trouble | None:
        """Gives word of a failure, once in a sitting."""
        if not (error := self._writer.write(writes)) or self._warned:
            return None
        self._warned = True
        fix = "Free some space, or set VOICEGAME_HOME to a folder that can be written."
        return Trouble(
            "cannot-save", f"Saving has failed: {error.strerror}. It is tried again at each answer. {fix}"
        )

    def show(self, cue: Cue) -> None:
        if isinstance(cue, Told):
            self._writer.write([cue.write])

    def catch_up(self) -> Reply | None:
        """Gives a reply where the talk cannot go on, because its child has been forgotten."""
        if reply := self._dialogue.catch_up(self._writer.children()):
            # This game may have rendered more lines with her name since then.
            forget_speech()
        return reply
