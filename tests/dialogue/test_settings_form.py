"""Each setting is worded once, in the lexicon, and says what holds in its place."""

import re
from pathlib import Path

import pytest

from lab.playing import GAMES, SETTINGS, lexicons, roster_of
from voicegame.dialogue.turns.settings_form import SettingForms
from voicegame.engine.profile import Profile
from voicegame.engine.settings import COMMON_SETTINGS, PARTS, SECTIONS, Setting
from voicegame.language.lexicon import COMMON
from voicegame.web import files

DECLARED = [(COMMON, s) for s in COMMON_SETTINGS] + [(g.name, s) for g in GAMES.values() for s in g.settings]


def test_every_setting_and_value_is_worded_in_the_lexicon_and_in_none_of_the_pages_files():
    static = Path(files.__file__).with_name("static")
    source = "".join(path.read_text() for path in static.iterdir() if path.suffix in (".js", ".html"))
    for game, setting in DECLARED:
        form = SettingForms(lexicons()[game], roster_of()).showing(setting, setting.default)
        assert f"setting.{setting.name}" in lexicons()[game].lines
        assert setting is PARTS or not [key for key, label in form.values.items() if key == label]
        wordings = (form.label, form.note, *form.values.values(), *form.value_notes.values())
        assert not [t for t in wordings if len(t) > 8 and re.search(f'["“>]{re.escape(t)} ?["”<]', source)]


def test_each_common_setting_of_a_child_has_one_place_on_her_screen():
    placed = sorted(setting.name for listed in SECTIONS.values() for setting in listed)
    assert placed == sorted(setting.name for setting in COMMON_SETTINGS if setting.kept_by == "child")


def test_a_new_setting_with_no_line_yet_goes_by_its_name():
    setting = Setting("lily_pads", 2.0, "how many", (1.0, 2.0))
    form = SettingForms(lexicons()[COMMON], roster_of()).showing(setting, 1.5)
    assert (form.label, form.kind, list(form.values)) == ("Lily pads", "list", ["1", "1.5", "2"])


@pytest.mark.parametrize(
    ("name", "flags", "value", "remark"),
    [
        ("speed", {}, "0.7", ""),
        ("speed", {"speed": 1.5}, "1.5", "Only until voicegame closes. After that: 70%."),
        ("chat", {"narration": "brief"}, "off", "Only until voicegame closes. After that: On."),
        ("calm", {}, "off", "In this sitting, for everybody: On."),
        ("minutes", {}, "30", "In this sitting, for everybody: 10 minutes."),
        ("remember_voice", {"remember_voice": True}, "on", ""),
    ],
)
def test_her_setting_says_where_something_else_holds(name, flags, value, remark):
    mia = Profile("Mia", settings={"speed": 0.7, "minutes": 30.0})
    roster = roster_of([mia, Profile("Leo", settings={"calm": True, "minutes": 10.0})], flags=flags)
    roster.seat(["Mia", "Leo"])
    form = SettingForms(lexicons()[COMMON], roster).of_child(SETTINGS[name], "Mia")
    assert (form.value, form.remark, bool(form.keep)) == (value, remark, remark.startswith("Only"))
