"""Changing a setting by voice, and saying that it changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.renderer import Renderer
from voicegame.engine.settings import EFFECTS_VOLUME, NARRATION, VOICE_VOLUME, Setting


def steps(settings: Sequence[Setting]) -> Iterator[tuple[str, tuple[Setting, ...], bool]]:
    """Each phrase's key, the settings that it moves by one stop, and whether upwards."""
    for setting in settings:
        if setting is VOICE_VOLUME:
            yield "louder", (VOICE_VOLUME, EFFECTS_VOLUME), True
            yield "quieter", (VOICE_VOLUME, EFFECTS_VOLUME), False
        for key, up in setting.steps.items():
            yield key, (setting,), up


def step(renderer: Renderer, key: str, moved: Sequence[Setting], up: bool) -> None:
    settings = renderer.settings
    for setting in moved:
        settings = settings.stepped(setting, up)
    changed = settings != renderer.settings
    renderer.adjust(settings)
    if moved == (EFFECTS_VOLUME,):
        renderer.sound("hello")
    renderer.say(f"set.{key}" if changed else "set.limit")


def change(renderer: Renderer, setting: Setting, value: str) -> None:
    try:
        renderer.adjust(renderer.settings.set(setting, value))
    except ValueError:
        renderer.say("set.limit")
    else:
        own = f"set.{setting.name}.{renderer.settings.shown(setting)}"
        renderer.say(own if own in renderer.lexicon.lines else "set.done")


def forget_lessons(renderer: Renderer) -> None:
    renderer.adjust(replace(renderer.settings.set(NARRATION, "full"), taught=frozenset()))
    renderer.say("set.lessons")
