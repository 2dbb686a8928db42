"""Changing a setting by voice, and saying that it changed."""

from dataclasses import replace

from voicegame.dialogue.stage import Stage
from voicegame.settings import STOPS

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


def step(stage: Stage, key: str) -> None:
    names, up = STEPS[key]
    settings = stage.settings
    for name in names:
        settings = settings.stepped(name, up)
    changed = settings != stage.settings
    stage.adjust(settings)
    if names == ("effects_volume",):
        stage.sound("hello")
    stage.say(f"set.{key}" if changed else "set.limit")


def change(stage: Stage, name: str, value: str) -> None:
    try:
        stage.adjust(stage.settings.set(name, value))
    except ValueError:
        stage.say("set.limit")
    else:
        stage.say("set.done" if name in STOPS else f"set.{name}.{stage.settings.shown(name)}")


def forget_lessons(stage: Stage) -> None:
    stage.adjust(replace(stage.settings, taught=frozenset(), narration="full"))
    stage.say("set.lessons")
