"""The settings as the screens group them: by whose they are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from voicegame.dialogue.turns.settings_form import SettingForm, SettingForms
from voicegame.dialogue.wording.wording import Wording
from voicegame.engine.game import Game
from voicegame.engine.settings import COMMON_SETTINGS, INPUT, MINUTES, NARRATOR, PARTS, SECTIONS, Setting
from voicegame.language.lexicon import COMMON
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.setting_field import setting_field

# A heading and a note that say whose they are, and `settings`, by name and in their order on the page.
Group = dict[str, Any]


class SettingsGroups:
    def __init__(self, context: Context) -> None:
        self._context, self._roster = context, context.roster

    def content(self) -> dict[str, Any]:
        """`next` is the sitting that Home would begin. `sitting` is None outside a game."""
        roster, driver = self._roster, self._context.dialogue.driver
        games = self._context.games.values()
        machine = [
            _field(self._forms(name).in_force(setting))
            for name, settings in ((COMMON, COMMON_SETTINGS), *((game.name, game.settings) for game in games))
            for setting in settings
            if setting.kept_by == "machine"
        ]
        seated = () if self._context.dialogue.stage == "home" else roster.names
        return {
            "computer": self._group("computer", machine),
            "next": self._next(),
            "sitting": driver and self._group("sitting", [_field(self._limit(roster.limit, roster.names))]),
            "seated": [self._of_player(name, [driver.game] if driver else []) for name in seated],
            "nobody": self._group("nobody", []),
        }

    def of_child(self, name: str) -> Group:
        """All that are hers, in every game."""
        return self._group("child", self._fields_of(name, self._context.games.values()), name)

    def usual_limit(self, names: Sequence[str]) -> str:
        """What holds for these children where the sitting has no time limit of its own."""
        forms, limits = self._forms(), {name: self._roster.chosen_for(name, MINUTES) for name in names}
        if not (shortest := MINUTES.combine(list(limits.values()))):
            return forms.text("settings.otherwise.none")
        name = next(name for name, limit in limits.items() if limit == shortest)
        key = "settings.otherwise." + ("own" if shortest == self._roster.kept(MINUTES, name) else "flag")
        return forms.text(key, value=forms.label(MINUTES, shortest), child=name)

    def parts(self, game: Game) -> dict[str, Any]:
        """Those that a grown-up can read."""
        forms = self._forms(game.name)
        return {
            "label": forms.text(f"setting.{PARTS.name}", game=self._context.title(game.name)),
            "note": forms.text(f"setting.{PARTS.name}.note"),
            "options": [{"key": key, "label": forms.text(f"speaker.{key}")} for key in game.speakers],
        }

    def _next(self) -> Group:
        """While a game is under way, it must not be taken for that game's."""
        forms, in_force = self._forms(), self._roster.settings
        limit, reader = self._limit(None, ()), forms.showing(NARRATOR, NARRATOR.default)
        if not self._context.dialogue.driver:
            return self._group("next", map(_field, (limit, reader)))
        limit = replace(limit, label=forms.text("settings.limit.later"))
        note = forms.text(
            "settings.later.note",
            limit=forms.label(MINUTES, in_force[MINUTES]),
            reader=forms.label(NARRATOR, in_force[NARRATOR]),
        )
        return self._group("later", map(_field, (limit, reader))) | {"note": note}

    def _of_player(self, name: str, games: Iterable[Game]) -> Group:
        is_guest = self._roster.is_guest(name)
        # A guest has no screen of her own for the rest.
        fields = self._fields_of(name, games, with_personal=is_guest)
        more = "" if is_guest else self._forms().text("settings.child.more", child=name)
        return self._group("guest" if is_guest else "child", fields, name) | {"name": name, "more": more}

    def _fields_of(
        self, name: str, games: Iterable[Game], *, with_personal: bool = True
    ) -> Iterator[dict[str, Any]]:
        common, method = self._forms(), self._roster.chosen_for(name, INPUT)
        sections: list[tuple[str, SettingForms, Sequence[Setting]]] = [
            *((common.text(f"settings.section.{key}"), common, listed) for key, listed in SECTIONS.items()),
            *((self._context.title(game.name), self._forms(game.name), game.settings) for game in games),
        ]
        for section, forms, settings in sections:
            for setting in settings:
                if setting.kept_by == "child" and (with_personal or not setting.is_personal):
                    placed = {"section": section, "matters": method in setting.methods}
                    yield _field(forms.of_child(setting, name)) | placed

    def _limit(self, minutes: float | str | None, names: Sequence[str]) -> SettingForm:
        """A sitting's own time limit, where "" stands for none."""
        forms = self._forms()
        form = forms.showing(MINUTES, MINUTES.default if minutes is None else minutes)
        form = replace(
            form,
            label=forms.text("settings.limit"),
            owner="sitting",
            value="" if minutes is None else form.value,
            values={"": forms.text("settings.limit.usual"), **form.values},
            note=self.usual_limit(names) if names else forms.text("settings.otherwise"),
        )
        if minutes is None:
            return form
        if (in_force := self._roster.settings[MINUTES]) == minutes:
            return replace(form, note=forms.text("settings.limit.holds"))
        # A child's own limit was chosen after the sitting's.
        child = next((name for name in names if self._roster.chosen_for(name, MINUTES) == in_force), "")
        remark = forms.text("settings.limit.overruled", child=child, value=forms.label(MINUTES, in_force))
        keep = forms.text("settings.limit.restore", value=forms.label(MINUTES, minutes))
        return replace(form, note="", remark=remark, keep=keep)

    def _group(self, key: str, fields: Iterable[dict[str, Any]], child: str = "") -> Group:
        text = self._forms().text
        return {
            "heading": text(f"settings.{key}", child=child),
            "note": text(f"settings.{key}.note", child=child),
            "settings": {field["name"]: field for field in fields},
        }

    def _forms(self, game: str = COMMON) -> SettingForms:
        lexicon = Wording.outside_play(self._context.lexicons[game], self._roster).lexicon
        return SettingForms(lexicon, self._roster)


def _field(form: SettingForm) -> dict[str, Any]:
    return asdict(setting_field(form, {}))
