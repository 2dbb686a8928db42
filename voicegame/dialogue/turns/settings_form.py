"""The settings in force, worded for the page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voicegame.dialogue.types.question import Slot, line
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.settings import COMMON_SETTINGS, NARRATOR, PARTS, Setting


@dataclass(frozen=True)
class FormField:
    """One value that a parent can change. `values` gives the label of each that it may take."""

    name: str
    label: str
    value: str
    values: Mapping[str, str]


def settings_form(teller: Teller, games_own: Sequence[Setting]) -> tuple[FormField, ...]:
    def field(setting: Setting) -> FormField:
        now = teller.settings.shown(setting)
        values = {v: teller.text(_label(teller, setting, v), vary=False) for v in (*setting.values, now)}
        return FormField(setting.name, teller.text(line(f"setting.{setting.name}"), vary=False), now, values)

    offered = (s for s in (*COMMON_SETTINGS, *games_own) if s not in (NARRATOR, PARTS) and not s.is_personal)
    return tuple(map(field, offered))


def _label(teller: Teller, setting: Setting, value: str) -> Slot:
    """The line for this very value, for any value of the setting, or for this word. Else the bare value."""
    percent = f"{float(value):.0%}" if setting.stops else ""
    keys = (f"value.{setting.name}.{value}", f"value.{setting.name}", f"value.{value}")
    key = next((key for key in keys if key in teller.lexicon.lines), None)
    return line(key, value=value, percent=percent) if key else value
