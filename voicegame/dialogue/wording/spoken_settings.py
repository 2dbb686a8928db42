"""Changing a setting by voice, and saying that it changed."""

from collections.abc import Iterator, Sequence

from voicegame.dialogue.wording.renderer import Renderer
from voicegame.engine.settings import EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, NARRATION, VOICE_VOLUME, Setting

_VOLUMES = (VOICE_VOLUME, EFFECTS_VOLUME, MUSIC_VOLUME)


def steps(settings: Sequence[Setting]) -> Iterator[tuple[str, tuple[Setting, ...], bool]]:
    """Each phrase's key, the settings that it moves by one stop, and whether upwards."""
    for setting in settings:
        if setting is VOICE_VOLUME:
            yield "louder", _VOLUMES, True
            yield "quieter", _VOLUMES, False
        for key, up in setting.steps.items():
            yield key, (setting,), up


def step(renderer: Renderer, key: str, moved: Sequence[Setting], up: bool) -> None:
    before = renderer.settings
    if moved == (MUSIC_VOLUME,) and not before[MUSIC]:
        change(renderer, MUSIC, "on" if up else "off")
        return
    for setting in moved:
        renderer.roster.change(setting, before.stepped(setting, up))
    changed = renderer.settings != before
    if moved == (EFFECTS_VOLUME,):
        renderer.sound("hello")
    renderer.say(f"set.{key}" if changed else "set.limit")


def change(renderer: Renderer, setting: Setting, value: str, *, for_all: bool = False) -> None:
    try:
        renderer.roster.change(setting, setting.parse(value), for_all=for_all)
    except ValueError:
        renderer.say("set.limit")
    else:
        own = f"set.{setting.name}.{renderer.settings.shown(setting)}"
        renderer.say(own if own in renderer.lexicon.lines else "set.done")


def forget_lessons(renderer: Renderer) -> None:
    renderer.roster.change(NARRATION, "full")
    renderer.roster.forget_lessons()
    renderer.wordings.forget_counts()
    renderer.say("set.lessons")
