"""Changing a setting by voice, and saying that it changed."""

from collections.abc import Iterator, Sequence

from voicegame.dialogue.wording.teller import Teller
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


def step(teller: Teller, key: str, moved: Sequence[Setting], up: bool) -> None:
    before = teller.settings
    if moved == (MUSIC_VOLUME,) and not before[MUSIC]:
        change_setting(teller, MUSIC, "on" if up else "off")
        return
    for setting in moved:
        teller.roster.step(setting, up)
    changed = teller.settings != before
    if moved == (EFFECTS_VOLUME,):
        teller.sound("hello")
    teller.say(f"set.{key}" if changed else "set.limit")


def change_setting(teller: Teller, setting: Setting, value: str, *, for_all: bool = False) -> None:
    try:
        parsed = setting.parse(value)
    except ValueError:
        teller.say("set.limit")
        return
    if not teller.roster.allows(setting, parsed):
        teller.refuse(setting.name, "set.no-mic")
        return
    teller.roster.change(setting, parsed, for_all=for_all)
    say_changed(teller, setting)


def say_changed(teller: Teller, setting: Setting) -> None:
    own = f"set.{setting.name}.{teller.settings.shown(setting)}"
    teller.say(own if own in teller.lexicon.lines else "set.done")


def forget_lessons(teller: Teller) -> None:
    teller.roster.change(NARRATION, "full")
    teller.roster.forget_lessons()
    teller.variety.forget_counts()
    teller.say("set.lessons")
