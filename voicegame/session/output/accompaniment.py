"""When the background plays under the story, when it thins out for her answer, and when it is silent."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from voicegame.audio.background import Role
from voicegame.audio.echo.path import EchoPath
from voicegame.dialogue.types.cues import Cue, Music, Say, Sound
from voicegame.dialogue.types.question import Waiting
from voicegame.tts.narrator import Narrator

# A theme's tension layer is the sound with this after the theme's name. It has the theme's length.
_TENSION = "-tension"


class Accompaniment:
    """Sets the narrator's background by the cues that the sequencer has still to play."""

    def __init__(self, narrator: Narrator, sounds: Mapping[str, Path]) -> None:
        self._narrator, self._background, self._sounds = narrator, narrator.background, sounds
        self._waiting: Waiting | None = None
        self._resting = False

    def play(self, music: Music) -> None:
        names: dict[Role, str] = {
            "theme": music.theme,
            "tension": music.theme + _TENSION,
            "bed": music.bed,
            "song": music.song,
        }
        paths = {role: self._sounds[name] for role, name in names.items() if name in self._sounds}
        self._background.play(paths, music.tension if "tension" in paths else 0.0)

    def expect(self, waiting: Waiting | None) -> None:
        """What follows the cues to come. None is the goodbye."""
        self._waiting = waiting
        self._resting &= waiting is None or waiting.resting

    def follow(self, playing: Cue | None, pending: Iterable[Cue], echo: Callable[[], EchoPath]) -> None:
        waiting, more_to_tell = self._waiting, any(map(_is_story, pending))
        # The last line before a rest or the goodbye is the time that the fade takes.
        self._resting |= (waiting is None or waiting.resting) and not more_to_tell
        self._background.suspend(self._resting)
        # The last line is the question, which she often answers before its end.
        is_question = isinstance(playing, Say) and not self._resting
        if more_to_tell or (_is_story(playing) and not is_question) or waiting is None:
            self._background.listen(None)
            return
        path = echo()
        self._narrator.hears_no_echo(path.is_absent)
        # Where any sound is an answer, no echo at all is harmless.
        self._background.listen(0.0 if waiting.any_sound or self._resting else path.harmless_power)


def _is_story(cue: Cue | None) -> bool:
    """She answers during a scan's items, the ticks and the cue to speak, so those count as listening."""
    if isinstance(cue, Say):
        return not (cue.by_parent or cue.is_scan)
    return isinstance(cue, Sound) and not (cue.beat or cue.overlaps or cue.name == "listen")
