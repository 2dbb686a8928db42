"""A worded setting as the page gets it, on any screen."""

from collections.abc import Mapping

from voicegame.dialogue.turns.settings_form import SettingForm
from voicegame.web.view import Button, SettingField


def setting_field(form: SettingForm, problems: Mapping[str, str]) -> SettingField:
    return SettingField(
        form.name,
        form.label,
        form.value,
        tuple(Button(key, label, form.value_notes.get(key, "")) for key, label in form.values.items()),
        problems.get(form.name, ""),
        owner=form.owner,
        kind=form.kind,
        note=form.note,
        remark=form.remark,
        keep=form.keep,
        check=form.check,
    )
