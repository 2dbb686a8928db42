"""Settings, worded for the page. `lexicon/common/settings.yaml` explains the lines that it looks for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.settings import COMMON_SETTINGS, NARRATOR, PARTS, Setting, Value, show_value
from voicegame.language.lexicon import SLOT, Lexicon

_OWNERS = {"machine": "computer", "child": "child", "nobody": "sitting"}


@dataclass(frozen=True)
class FormField:
    """One value that a parent can change. `values` gives the label of each that it may take."""

    name: str
    label: str
    value: str
    values: Mapping[str, str]


@dataclass(frozen=True)
class SettingForm(FormField):
    # Whose it is: "computer", "child" or "sitting".
    owner: str
    # The first of a text's `values` stands for an empty one.
    kind: Literal["switch", "list", "text"]
    note: str = ""
    value_notes: Mapping[str, str] = field(default_factory=dict)
    # Why `value` is not the one that is kept, or not the one in force.
    remark: str = ""
    # Where `value` is not the one that is kept: the label of a button that makes it so.
    keep: str = ""
    # A value that loses something, and the title, text and button of the question before it.
    check: tuple[str, ...] = ()


class SettingForms:
    """Words the settings that one lexicon has lines for."""

    def __init__(self, lexicon: Lexicon, roster: Roster) -> None:
        self._lexicon, self._roster = lexicon, roster

    def in_force(self, setting: Setting) -> SettingForm:
        value = self._roster.settings[setting]
        form = self.showing(setting, value)
        if setting.kept_by == "machine" and value != (kept := self._roster.kept(setting)):
            return self._unkept(form, setting, kept)
        return form

    def of_child(self, setting: Setting, name: str) -> SettingForm:
        roster = self._roster
        value, in_force = roster.chosen_for(name, setting), roster.in_force_for(name, setting)
        form = self.showing(setting, value, name)
        if value != (kept := roster.kept(setting, name)) and not roster.is_guest(name):
            form = self._unkept(form, setting, kept)
        if in_force != value:
            key = "settings.for-all" if setting.shared and len(roster.names) > 1 else "settings.for-now"
            remark = self.text(key, value=self.label(setting, in_force))
            form = replace(form, remark=f"{form.remark} {remark}".strip())
        return form

    def showing(self, setting: Setting, value: Value, child: str = "") -> SettingForm:
        key, now = f"setting.{setting.name}", show_value(value)
        values = dict.fromkeys((*setting.values, now))
        checks = (
            (lost, *(self.text(f"{key}.{lost}.{part}", child=child) for part in ("title", "why", "yes")))
            for lost in values
            if child and f"{key}.{lost}.title" in self._lexicon.lines
        )
        return SettingForm(
            setting.name,
            self.text(key) or setting.name.replace("_", " ").capitalize(),
            now,
            {
                each: self.label(setting, each)
                for each in (sorted(values, key=float) if setting.stops else values)
            },
            _OWNERS[setting.kept_by],
            "text" if setting.read_list else "list" if setting.words or setting.stops else "switch",
            self.text(f"{key}.note"),
            {each: note for each in values if (note := self.text(f"value.{setting.name}.{each}.note"))},
            check=next(checks, ()),
        )

    def label(self, setting: Setting, value: Value) -> str:
        """The line for this very value, for any value of the setting, or for this word. Else the value."""
        shown = show_value(value)
        percent = f"{float(shown):.0%}" if setting.stops else ""
        keys = (f"value.{setting.name}.{shown}", f"value.{setting.name}", f"value.{shown}")
        return next(filter(None, (self.text(key, value=shown, percent=percent) for key in keys)), shown)

    def text(self, key: str, **slots: str) -> str:
        """Empty where the lexicon has no such line."""
        wording, names = self._lexicon.lines.get(key, ("",))[0], self._lexicon.names
        return SLOT.sub(lambda slot: slots.get(slot[1], names.get(slot[1], "")), wording)

    def _unkept(self, form: SettingForm, setting: Setting, kept: Value) -> SettingForm:
        remark = self.text("settings.unkept", value=self.label(setting, kept))
        return replace(form, remark=remark, keep=self.text("settings.keep"))


def settings_form(teller: Teller, games_own: Sequence[Setting]) -> tuple[SettingForm, ...]:
    """Those that are offered during a game, each with the value in force."""
    offered = (s for s in (*COMMON_SETTINGS, *games_own) if s not in (NARRATOR, PARTS) and not s.is_personal)
    return tuple(map(SettingForms(teller.lexicon, teller.roster).in_force, offered))
