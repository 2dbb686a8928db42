"""Who is playing and whose turn it is, and so which settings, words and lessons apply."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace

from voicegame.dialogue.types.cues import Cue, StoreProfile, StoreSettings
from voicegame.engine.answering import KEYS, Answering
from voicegame.engine.profile import MOST_CHILDREN, Profile
from voicegame.engine.settings import INPUT, NARRATION, REMEMBER_VOICE, Setting, Settings, Value
from voicegame.language.names import name_key

Values = Mapping[str, Value]


class Roster:
    """The one owner of the settings. A value comes from the flags, else her profile, else `settings.json`.

    `known` has the child who played last first. Whatever should be stored collects in `changes`.
    """

    def __init__(
        self,
        declared: Mapping[str, Setting],
        known: Sequence[Profile] = (),
        defaults: Values | None = None,
        flags: Values | None = None,
    ) -> None:
        self._declared = declared
        self._profiles = {profile.key: profile for profile in known}
        self._defaults = dict(defaults or {})
        # What holds for everybody in this session: the flags, and changes made before anybody was seated.
        self._session = dict(flags or {})
        # What holds for one child in this session. It begins as `_session`.
        self._own: dict[str, Values] = {}
        # Children past the limit, who play without a stored profile.
        self._guests: frozenset[str] = frozenset()
        self._present: tuple[str, ...] = ()
        self._current: str | None = None
        self._settings: Settings | None = None
        # The way of answering to return to, if the one just asked for finds no microphone.
        self._method_before: Value | None = None
        self._has_microphone = True
        self.changes: list[Cue] = []

    def copy(self) -> "Roster":
        twin = copy(self)
        twin._profiles, twin._own, twin.changes = dict(self._profiles), dict(self._own), []
        return twin

    @property
    def known(self) -> list[Profile]:
        return list(self._profiles.values())

    @property
    def present(self) -> list[Profile]:
        return [self._profiles[key] for key in self._present]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(profile.name for profile in self.present)

    @property
    def current(self) -> Profile | None:
        """None while everybody is addressed."""
        return self._profiles[self._current] if self._current else None

    @property
    def addressed(self) -> list[Profile]:
        return [self.current] if self.current else self.present

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            self._settings = Settings(
                {name: self._in_force(setting) for name, setting in self._declared.items()}
            )
        return self._settings

    @property
    def ways(self) -> list[Answering]:
        """How each of those present answers."""
        methods = [self._usable(self._value(key, INPUT)) for key in self._present]
        return [Answering(str(method)) for method in methods] or [self.settings.answering]

    def find(self, name: str) -> Profile | None:
        return self._profiles.get(name_key(name))

    def is_guest(self, name: str) -> bool:
        return name_key(name) in self._guests

    def remembers_voice(self, name: str) -> bool:
        key = name_key(name)
        return key in self._profiles and key not in self._guests and bool(self._value(key, REMEMBER_VOICE))

    def settings_of(self, name: str) -> Settings:
        """Her own, whether or not she is playing."""
        own = {n: self._value(name_key(name), s) for n, s in self._declared.items() if s.kept_by == "child"}
        return Settings({**self.settings.values, **own})

    def put(self, profile: Profile, chosen: Values | None = None) -> None:
        """Takes a profile that a grown-up has stored. The settings that she has `chosen` win over flags."""
        key = profile.key
        self._profiles[key], self._settings = profile, None
        self._guests -= {key}
        if chosen:
            self._own[key] = {**self._own.get(key, self._session), **chosen}
            self._has_microphone |= INPUT.name in chosen

    def remove(self, name: str, successor: Profile | None = None) -> None:
        """She must not be seated. `successor` is her profile under a new name."""
        self._profiles.pop(name_key(name), None)
        self._guests -= {name_key(name)}
        own, self._settings = self._own.pop(name_key(name), None), None
        if successor:
            self.put(successor, own)

    def seat(self, names: Iterable[str], *, by_herself: bool = False) -> None:
        """These are playing now, in this order. A new name gets a profile.

        A child who gave her name `by_herself` keeps the way of answering with which she did it.
        """
        named = {name_key(name): name for name in names}
        own = {INPUT.name: self._wanted(INPUT)} if by_herself else {}
        arriving = [key for key in named if key not in self._own]
        before = {key: self._profiles.get(key) for key in arriving}
        for key in arriving:
            self._own[key] = dict(self._session)
            if key not in self._profiles:
                if len(self._profiles) >= MOST_CHILDREN:
                    self._guests |= {key}
                self._profiles[key] = Profile(named[key], settings=own)
        self._present, self._method_before = tuple(named), None
        self.turn_to(None)
        # A flag is remembered, unless it would erase a difference between the children.
        kept = {
            name: value
            for name, value in self._session.items()
            if self._declared[name].kept_by == "child" and (self._agree(name) or name == REMEMBER_VOICE.name)
        }
        for key in arriving:
            profile = self._profiles[key]
            self._store(before[key], replace(profile, settings={**profile.settings, **kept}))

    def turn_to(self, name: str | None) -> None:
        key = name_key(name) if name else None
        self._current, self._settings = key if key in self._present else None, None

    def store_flags(self, *, as_defaults: bool) -> None:
        """The machine's flags are remembered. With no players named, so are the rest, for every child."""
        kinds = ("machine", "child") if as_defaults else ("machine",)
        self._store_defaults({n: v for n, v in self._session.items() if self._declared[n].kept_by in kinds})

    def change(self, setting: Setting, value: Value, *, for_all: bool = False) -> None:
        """For the child whose turn it is. With `for_all`, for everybody unless their values differ."""
        if setting is INPUT:
            self._method_before = (
                self.settings[INPUT] if not self.settings.answering.needs_microphone else None
            )
            self._has_microphone = True
        if setting.kept_by != "child" or not self._present:
            self._session[setting.name] = value
            if setting.kept_by == "machine":
                self._store_defaults({setting.name: value})
        else:
            values = [self._value(key, setting) for key in self._present]
            # A shared setting may be able to change only if it changes for all.
            outvoted = setting.shared and setting.combine([value, *values]) != value
            for profile in (
                self.present if outvoted or (for_all and len(set(values)) == 1) else self.addressed
            ):
                self._own[profile.key] = {**self._own[profile.key], setting.name: value}
                self._store(profile, replace(profile, settings={**profile.settings, setting.name: value}))
        self._settings = None

    def lose_microphone(self) -> None:
        """Undoes a change that asked for it. Otherwise keys stand in, for this session only."""
        if self._method_before:
            self.change(INPUT, self._method_before)
        self._has_microphone, self._method_before, self._settings = False, None, None

    def lacks(self, lesson: str) -> bool:
        """Whether anybody present has yet to be given it."""
        return any(lesson not in profile.taught for profile in self.present)

    def wants_lesson(self, lesson: str) -> bool:
        return any(lesson not in p.taught and self._value(p.key, NARRATION) == "full" for p in self.present)

    def mark_taught(self, lesson: str, *, by_method: bool = False) -> None:
        """With `by_method`, only for those who answer in the way that is in force."""
        method = self.settings.answering.method
        for profile, way in zip(self.present, self.ways, strict=False):
            if lesson not in profile.taught and (way.method == method or not by_method):
                self._store(profile, replace(profile, taught=profile.taught | {lesson}))

    def forget_lessons(self) -> None:
        for profile in self.addressed:
            self._store(profile, replace(profile, taught=frozenset()))

    def award(self, treasure: str) -> None:
        for profile in self.present:
            if treasure not in profile.treasures:
                self._store(profile, replace(profile, treasures=(*profile.treasures, treasure)))

    def _in_force(self, setting: Setting) -> Value:
        return self._usable(self._wanted(setting)) if setting is INPUT else self._wanted(setting)

    def _wanted(self, setting: Setting) -> Value:
        if setting.kept_by == "child" and self._present:
            keys = [self._current] if self._current and not setting.shared else self._present
            combined: Value = setting.combine([self._value(key, setting) for key in keys])
            return combined
        default = self._defaults.get(setting.name, setting.default)
        # Until somebody is seated, any known child may be the one who is answering.
        if setting.kept_by == "child" and self._profiles and not setting.shared:
            default = setting.combine([p.settings.get(setting.name, default) for p in self.known])
        return self._session.get(setting.name, default)

    def _value(self, key: str, setting: Setting) -> Value:
        return {**self._defaults, **self._profiles[key].settings, **self._own.get(key, {})}.get(
            setting.name, setting.default
        )

    def _usable(self, method: Value) -> Value:
        return KEYS if not self._has_microphone and Answering(str(method)).needs_microphone else method

    def _agree(self, name: str) -> bool:
        default = self._defaults.get(name, self._declared[name].default)
        return len({profile.settings.get(name, default) for profile in self.present}) <= 1

    def _store(self, before: Profile | None, profile: Profile) -> None:
        self._profiles[profile.key], self._settings = profile, None
        if profile.key not in self._guests:
            self.changes.append(StoreProfile(before, profile))

    def _store_defaults(self, values: Values) -> None:
        if changed := {name: value for name, value in values.items() if self._defaults.get(name) != value}:
            self._defaults = self._defaults | changed
            self.changes.append(StoreSettings(changed))
