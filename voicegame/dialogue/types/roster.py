"""Who is playing and whose turn it is, and so which settings, words and lessons apply."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace

from voicegame.dialogue.types.writes import StoreChild, StoreNewChild, StoreSettings, Write
from voicegame.engine.answering import KEYS, Answering
from voicegame.engine.profile import MOST_CHILDREN, Profile
from voicegame.engine.progress import Progress
from voicegame.engine.settings import (
    INPUT,
    MINUTES,
    NARRATION,
    REMEMBER_VOICE,
    STEP,
    Setting,
    Settings,
    Value,
)
from voicegame.engine.steps import CAUSE
from voicegame.language.names import matched_names

Values = Mapping[str, Value]


class Roster:
    """The sitting's view of the stored children. Each lasting change that it makes also becomes a write.

    A child's value is the one for this sitting, else the flag's, else her profile's, else that of
    `settings.json`. `known` has the child who played last first. `is_taken` is as for `matched_names`.
    """

    def __init__(
        self,
        declared: Mapping[str, Setting],
        known: Sequence[Profile] = (),
        defaults: Values | None = None,
        flags: Values | None = None,
        is_taken: Callable[[str], bool] = lambda name: False,
        finds_microphone: Callable[[], bool] = lambda: True,
    ) -> None:
        self._declared, self._defaults, self._is_taken = declared, dict(defaults or {}), is_taken
        # The settings that decide which question a game asks.
        self.deciding = [setting for setting in declared.values() if setting.changes_question]
        self._profiles = {profile.key: profile for profile in known}
        # The flags, and the settings that are never stored.
        self._sitting = dict(flags or {})
        self._flags = dict(self._sitting)
        # Each child and setting for which a later change has won over the flag.
        self._overruled: frozenset[tuple[str, str]] = frozenset()
        # By child: what holds only while she stays seated.
        self._for_now: Mapping[str, Values] = {}
        # The time limit that a grown-up chose for this sitting, and the children for whom she chose it.
        self._limit: Values = {}
        self._limited: frozenset[str] = frozenset()
        # The changes made before anybody was seated. They go to whoever is seated next.
        self._unseated: Values = {}
        # Those who have been seated in this sitting, and those past the limit, about whom nothing is stored.
        self._arrived: frozenset[str] = frozenset()
        self._guests: frozenset[str] = frozenset()
        self._present: tuple[str, ...] = ()
        self._current: str | None = None
        self._settings: Settings | None = None
        self._finds_microphone, self._has_microphone = finds_microphone, True
        self._writes: list[Write] = []

    def copy(self) -> "Roster":
        twin = copy(self)
        twin._profiles, twin._writes = dict(self._profiles), []
        return twin

    def take_writes(self) -> list[Write]:
        writes, self._writes = self._writes, []
        return writes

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
            values = {name: self._wanted(setting) for name, setting in self._declared.items()}
            self._settings = Settings(values | {INPUT.name: self._usable(self._wanted(INPUT))})
        return self._settings

    @property
    def ways(self) -> list[Answering]:
        """How each of those present answers."""
        methods = [self._usable(self._value(key, INPUT)) for key in self._present]
        return [Answering(str(method)) for method in methods] or [self.settings.answering]

    @property
    def steps(self) -> list[str]:
        """Of those present."""
        return [str(self._value(key, STEP)) for key in self._present]

    @property
    def choosers(self) -> tuple[str, ...]:
        """Those present who are past the first step, at which a child is asked to choose nothing."""
        return tuple(name for name, step in zip(self.names, self.steps, strict=True) if step != CAUSE)

    def spelled(self, names: Sequence[str]) -> list[str]:
        """As the known children among them are stored."""
        return matched_names(names, (profile.name for profile in self.known), self._is_taken)

    def find(self, name: str) -> Profile | None:
        return self._profiles.get(self.spelled([name])[0].casefold())

    def is_guest(self, name: str) -> bool:
        return name.casefold() in self._guests

    def settings_of(self, name: str) -> Settings:
        """Her own with the flags, whether or not she is playing."""
        hers = (setting for setting in self._declared.values() if setting.kept_by == "child")
        return Settings({**self.settings.values, **{s.name: self._own(name.casefold(), s) for s in hers}})

    def kept(self, setting: Setting, name: str = "") -> Value:
        """What holds after a restart: for this child, or with no name for the machine."""
        if not name:
            return self._defaults.get(setting.name, setting.default)
        is_off = setting.is_off_when_brief and self.kept(NARRATION, name) == "brief"
        return self._stored(name.casefold(), setting, is_off=is_off)

    def chosen_for(self, name: str, setting: Setting) -> Value:
        """Her own with the flags, or the keys while they stand in for her microphone."""
        # This flag is stored when she is seated, and until then does nothing to her.
        own = self.kept(setting, name) if setting is REMEMBER_VOICE else self._own(name.casefold(), setting)
        return self._usable(own) if setting is INPUT and name in self.names else own

    def in_force_for(self, name: str, setting: Setting) -> Value:
        """On her turns. A shared setting may have another child's value."""
        if name not in self.names or setting is INPUT:
            return self.chosen_for(name, setting)
        return self._wanted(setting) if setting.shared else self._value(name.casefold(), setting)

    @property
    def limit(self) -> Value | None:
        """This sitting's time limit, if it has one of its own."""
        return self._limit.get(MINUTES.name)

    @property
    def unstored(self) -> tuple[object, ...]:
        """It differs after each change of a setting that the profiles do not show."""
        layers = self._defaults, self._sitting, self._overruled, self._for_now, self._limit
        return *layers, self._present, self._has_microphone

    def set_limit(self, minutes: Value | None) -> None:
        """For this sitting, in place of the children's own limits. With None, those hold again."""
        self._limit = {} if minutes is None else {MINUTES.name: minutes}
        self._limited = frozenset(self._present)
        self._drop_for_now(MINUTES.name, self._present)
        if minutes is not None:
            self._set(MINUTES, minutes, [], self.present)

    def extend_limit(self, names: Iterable[str]) -> None:
        """These will get the sitting's limit as if it had been chosen for them."""
        self._limited |= {name.casefold() for name in names}

    def drop_sittings_values(self, *, keeps_limit: bool = False) -> None:
        """What held only for this sitting is back at its flag, or else at what is stored."""
        unkept = {name for name, setting in self._declared.items() if setting.kept_by == "nobody"}
        self._sitting = {name: value for name, value in self._sitting.items() if name not in unkept}
        self._sitting |= {name: value for name, value in self._flags.items() if name in unkept}
        for name in self._declared.keys() - ({MINUTES.name} if keeps_limit else set()):
            self._drop_for_now(name, self._present)
        self._limit = self._limit if keeps_limit else {}

    def end_sitting(self) -> None:
        """Nobody is seated, and nothing holds that was chosen for the sitting."""
        self.drop_sittings_values()
        self.seat(())

    def go_back_to(self, earlier: "Roster") -> None:
        """Those present get back the settings and lessons that they have in this `copy`."""
        self._sitting, self._overruled, self._for_now = earlier._sitting, earlier._overruled, earlier._for_now
        for now, was in zip(self.present, earlier.present, strict=True):
            values = {
                n: was.settings.get(n) for n, value in now.settings.items() if value != was.settings.get(n)
            }
            if values:
                self._writes += self._apply(StoreChild(was.name, values))
            if now.taught != was.taught:
                self._writes += self._apply(StoreChild(was.name, taught=was.taught, forgets_lessons=True))
        self._settings = None

    def catch_up(self, stored: Sequence[Profile]) -> list[str]:
        """Takes the profiles as they are stored now. Gives the names that are gone, and unseats them."""
        fresh = {profile.key: profile for profile in stored}
        self._guests -= fresh.keys()
        gone = [p for key, p in self._profiles.items() if key not in fresh and key not in self._guests]
        for profile in gone:
            del self._profiles[profile.key]
            self._arrived -= {profile.key}
        for key, profile in fresh.items():
            if old := self._profiles.get(key):
                for name in self._declared:
                    if old.settings.get(name) != profile.settings.get(name):
                        self.prefer_stored(profile.name, name)
            # A lesson is stored only once it has been heard.
            self._profiles[key] = replace(profile, taught=profile.taught | (old or profile).taught)
        self._present = tuple(key for key in self._present if key in self._profiles)
        self.turn_to(self._current)
        return [profile.name for profile in gone]

    def prefer_stored(self, name: str, setting: str) -> None:
        """Her stored value has been chosen, and so wins over a flag and over what held for this sitting."""
        key = name.casefold()
        self._overruled |= {(key, setting)}
        # The sitting's time limit still holds for the others, where what a child asked for the room does not.
        is_for_room = key in self._present and self._declared[setting].shared and setting not in self._limit
        self._drop_for_now(setting, self._present if is_for_room else [key])
        if key in self._present and not any(MINUTES.name in hers for hers in self._for_now.values()):
            self._limit = {}
        self._has_microphone |= setting == INPUT.name

    def change_for(self, name: str, setting: Setting, value: Value) -> None:
        """For one child, whoever has the turn."""
        self._set(setting, value, [self._profiles[name.casefold()]])

    def seat(self, names: Sequence[str], *, by_herself: bool = False) -> None:
        """These are playing now, in this order. A new name gets a profile.

        A new child who gave her name `by_herself` keeps the way of answering with which she did it.
        """
        named = {name.casefold(): name for name in self.spelled(names)}
        own = {INPUT.name: self._wanted(INPUT)} if by_herself and INPUT.name not in self._sitting else {}
        # The one flag that lasts.
        lasting = {n: value for n, value in self._sitting.items() if n == REMEMBER_VOICE.name}
        for key, name in named.items():
            if key not in self._profiles:
                self._add(Profile(name, settings=own))
            if key not in self._arrived:
                self._arrived |= {key}
                self._writes += self._apply(StoreChild(name, lasting))
        self._for_now = {
            key: self._for_now.get(key, {}) if key in self._present else self._limit_for(key) for key in named
        }
        self._present = tuple(named)
        self.turn_to(None)
        if named:
            changes, self._unseated = self._unseated, {}
            for name, value in changes.items():
                # In a group, it is not known who asked.
                hers = [p for p in self.present if len(named) == 1 or name not in p.settings]
                self._set(self._declared[name], value, hers, self.present)

    def turn_to(self, name: str | None) -> None:
        key = name.casefold() if name else None
        self._current, self._settings = key if key in self._present else None, None

    @contextmanager
    def turned_to(self, name: str) -> Iterator[None]:
        """For a question to one child in the middle of another's turn."""
        before = self._current
        self.turn_to(name)
        try:
            yield
        finally:
            self.turn_to(before)

    def change(self, setting: Setting, value: Value, *, for_all: bool = False) -> None:
        """For the child whose turn it is. With `for_all`, for everybody unless their values differ.

        A shared setting changes for all, but only its asker's own value is replaced.
        """
        self._has_microphone |= setting is INPUT
        if setting.kept_by == "nobody":
            self._sitting = {**self._sitting, setting.name: value}
        elif setting.kept_by == "machine":
            self._sitting = {name: flag for name, flag in self._sitting.items() if name != setting.name}
            self._defaults = {**self._defaults, setting.name: value}
            self._writes.append(StoreSettings({setting.name: value}))
        elif not self._present:
            self._unseated = {**self._unseated, setting.name: value}
        elif setting is MINUTES and len(self._present) > 1:
            self.set_limit(value)
        elif setting.shared and len(self._present) > 1:
            self._set(setting, value, [self.current] if self.current and not for_all else [], self.present)
        else:
            agree = len({self._value(key, setting) for key in self._present}) == 1
            self._set(setting, value, self.present if for_all and agree else self.addressed)
        self._settings = None

    def step(self, setting: Setting, up: bool) -> None:
        """A step from a flag's value is not stored: beside her own value it may go the other way."""
        value, name = self.settings.stepped(setting, up), setting.name
        if name not in self._sitting or any((p.key, name) in self._overruled for p in self.addressed):
            self.change(setting, value)
        elif setting.kept_by == "child" and self._present:
            self._set(setting, value, [], self.addressed)
        else:
            self._sitting, self._settings = {**self._sitting, name: value}, None

    def allows(self, setting: Setting, value: Value) -> bool:
        """Not a way of answering for which there is no microphone."""
        return setting is not INPUT or not Answering(str(value)).needs_microphone or self._finds_microphone()

    def lose_microphone(self) -> None:
        """Keys stand in, for this sitting only."""
        self._has_microphone, self._settings = False, None

    def lacks(self, lesson: str) -> bool:
        """Whether anybody present has yet to be given it."""
        return any(lesson not in profile.taught for profile in self.present)

    def wants_lesson(self, lesson: str) -> bool:
        return any(lesson not in p.taught and self._value(p.key, NARRATION) == "full" for p in self.present)

    @property
    def answering_alike(self) -> list[Profile]:
        """Those present who answer in the way in force."""
        method = self.settings.answering.method
        return [p for p, way in zip(self.present, self.ways, strict=False) if way.method == method]

    def mark_taught(self, lesson: str, learners: Iterable[Profile]) -> list[Write]:
        """Gives what to store once it is heard."""
        return [
            write
            for profile in learners
            if lesson not in profile.taught
            for write in self._apply(StoreChild(profile.name, taught=frozenset([lesson])))
        ]

    def name_character(self, child: str, key: str, name: str) -> None:
        self._writes += self._apply(StoreChild(child, names={key: name}))

    def progress_of(self, name: str, game: str) -> Progress:
        profile = self._profiles.get(name.casefold())
        return profile.progress.get(game, Progress()) if profile else Progress()

    def keep_progress(self, name: str, game: str, progress: Progress) -> None:
        if name.casefold() in self._profiles:
            self._writes += self._apply(StoreChild(name, progress={game: progress}))

    def forget_lessons(self) -> None:
        for profile in self.addressed:
            self._writes += self._apply(StoreChild(profile.name, forgets_lessons=True))

    def follow_result(self, name: str, *, won: str = "", lost: str = "") -> None:
        """A treasure is stored with its game's result, so this makes no write."""
        if profile := self._profiles.get(name.casefold()):
            self._profiles[profile.key] = profile.with_treasure(won, lost)

    def _add(self, profile: Profile) -> None:
        if len(self._profiles) >= MOST_CHILDREN:
            self._guests |= {profile.key}
        else:
            self._writes.append(StoreNewChild(profile))
        self._profiles[profile.key] = profile

    def _set(
        self, setting: Setting, value: Value, lasting: Collection[Profile], for_now: Iterable[Profile] = ()
    ) -> None:
        for profile in lasting:
            self.prefer_stored(profile.name, setting.name)
            self._writes += self._apply(StoreChild(profile.name, {setting.name: value}))
        for key in {profile.key for profile in for_now} - {profile.key for profile in lasting}:
            hers = {**self._for_now.get(key, {}), setting.name: value}
            self._for_now, self._settings = {**self._for_now, key: hers}, None

    def _limit_for(self, key: str) -> Values:
        """For a child who is being seated. A limit that was chosen for others never lengthens hers."""
        if self.limit is None or key in self._limited:
            return self._limit
        return {MINUTES.name: MINUTES.combine([self.limit, self._own(key, MINUTES)])}

    def _drop_for_now(self, setting: str, keys: Iterable[str]) -> None:
        rest = {key: {n: v for n, v in self._for_now.get(key, {}).items() if n != setting} for key in keys}
        self._for_now, self._settings = {**self._for_now, **rest}, None

    def _apply(self, change: StoreChild) -> list[Write]:
        key, self._settings = change.name.casefold(), None
        self._profiles[key] = change.applied(self._profiles[key])
        return [] if key in self._guests else [change]

    def _wanted(self, setting: Setting) -> Value:
        if setting.kept_by == "child" and self._present:
            keys = [self._current] if self._current and not setting.shared else self._present
            combined: Value = setting.combine([self._value(key, setting) for key in keys])
            return combined
        default = self._defaults.get(setting.name, setting.default)
        # Until somebody is seated, any known child may be the one who is answering.
        if setting.kept_by == "child" and self._profiles and not setting.shared:
            default = setting.combine([p.settings.get(setting.name, default) for p in self.known])
        return self._unseated.get(setting.name, self._sitting.get(setting.name, default))

    def _value(self, key: str, setting: Setting) -> Value:
        return self._for_now.get(key, {}).get(setting.name, self._own(key, setting))

    def _own(self, key: str, setting: Setting) -> Value:
        name = setting.name
        if name in self._sitting and (key, name) not in self._overruled:
            return self._sitting[name]
        is_off = setting.is_off_when_brief and self._value(key, NARRATION) == "brief"
        return self._stored(key, setting, is_off=is_off)

    def _stored(self, key: str, setting: Setting, *, is_off: bool) -> Value:
        usual = self._defaults.get(setting.name, False if is_off else setting.default)
        return self._profiles[key].settings.get(setting.name, usual)

    def _usable(self, method: Value) -> Value:
        return KEYS if not self._has_microphone and Answering(str(method)).needs_microphone else method
