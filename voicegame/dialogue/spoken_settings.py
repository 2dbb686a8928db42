"""Changing a setting by voice, and saying that it changed."""

from dataclasses import replace

from voicegame.dialogue.renderer import Renderer
from voicegame.engine.settings import STOPS

# A phrase's key, the settings that it moves by one stop, and whether upwards.
STEPS = {
    "slower": (("speed",), False),
    "faster": (("speed",), True),
    "louder": (("voice_volume", "effects_volume"), True),
    "quieter": (("voice_volume", "effects_volume"), False),
    "voice louder": (("voice_volume",), True),
    "voice quieter": (("voice_volume",), False),
    "sounds louder": (("effects_volume",), True),
    "sounds quieter": (("effects_volume",), False),
    "more time": (("pace",), True),
    "less time": (("pace",), False),
    "more sensitive": (("sensitivity",), True),
    "less sensitive": (("sensitivity",), False),
    "slower ticks": (("tick",), True),
    "faster ticks": (("tick",), False),
}


def step(renderer: Renderer, key: str) -> None:
    names, up = STEPS[key]
    settings = renderer.settings
    for name in names:
        settings = settings.stepped(name, up)
    changed = settings != renderer.settings
    renderer.adjust(settings)
    if names == ("effects_volume",):
        renderer.sound("hello")
    renderer.say(f"set.{key}" if changed else "set.limit")


def change(renderer: Renderer, name: str, value: str) -> None:
    try:
        renderer.adjust(renderer.settings.set(name, value))
    except ValueError:
        renderer.say("set.limit")
    else:
        renderer.say("set.done" if name in STOPS else f"set.{name}.{renderer.settings.shown(name)}")


def forget_lessons(renderer: Renderer) -> None:
    renderer.adjust(replace(renderer.settings, taught=frozenset(), narration="full"))
    renderer.say("set.lessons")
