"""Settings: what each may be, and the values in force."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Literal

from voicegame.engine import lists
from voicegame.engine.answering import (
    KEYS,
    METHODS,
    SOUND,
    STEPPINGS,
    SWITCH,
    TIMED,
    VOICE,
    Access,
    Answering,
)
from voicegame.engine.steps import FADING, LEVELS, PRINTED, STEPS

Value = float | bool | str


@dataclass(frozen=True)
class Setting:
    """One setting. Its flag, its phrases, its field on the page and its stored form all follow from this."""

    name: str
    default: Value
    # For `--help`.
    purpose: str
    # The values that a spoken change moves between. A flag may give any from the first to the last.
    stops: tuple[float, ...] = ()
    # The keys of the phrases that move it by one stop, and whether each moves it up.
    steps: Mapping[str, bool] = field(default_factory=dict, hash=False)
    # The values of a setting that is a word. With neither words nor stops, it is on or off.
    words: tuple[str, ...] = ()
    # A change alters which question the game asks, so the current one is dropped.
    changes_question: bool = False
    # Away from its default, the game makes moves that nobody asks for one by one.
    makes_moves: bool = False
    # Where a change is stored: in a child's profile, in `settings.json`, or nowhere.
    kept_by: Literal["child", "machine", "nobody"] = "child"
    # Makes one value of the players' values, for what is said to all of them.
    combine: Callable[[Sequence[Any]], Any] = itemgetter(0)
    # The combined value holds on every turn, because everybody in the room hears its effect.
    shared: bool = False
    # Besides its `words`, it takes a list. This tidies one, or raises ValueError.
    read_list: Callable[[str], str] | None = None
    # The page offers it only on a child's own screen, and not during a game.
    is_personal: bool = False
    # With brief narration it is off, unless somebody has turned it on.
    is_off_when_brief: bool = False
    # The ways of answering with which it matters. The page leaves it out for a child who has another.
    methods: tuple[str, ...] = METHODS

    @property
    def values(self) -> tuple[str, ...]:
        """The usual values, as the text that `parse` takes."""
        return self.words or tuple(show_value(value) for value in self.stops or (True, False))

    def parse(self, text: str) -> Value:
        """Raises ValueError, whose message says what the setting takes."""
        text = text.strip().casefold()
        if self.read_list and text not in self.words:
            return self.read_list(text)
        if not self.stops:
            if text not in self.values:
                raise ValueError(f"use one of: {', '.join(self.values)}")
            return text if self.words else text == "on"
        least, most = self.stops[0], self.stops[-1]
        try:
            number = float(text.replace(",", "."))
        except ValueError:
            number = float("nan")
        if not least <= number <= most:
            raise ValueError(f"use a number from {least:g} to {most:g}")
        return number


_VOLUMES = (0.2, 0.3, 0.45, 0.7, 1.0, 1.25, 1.5)
_SCANNING, _WITH_WORDS = (SWITCH, SOUND), (VOICE, KEYS)

SPEED = Setting(
    "speed",
    1.0,
    "how fast the voice talks",
    (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0),
    {"slower": False, "faster": True},
    combine=min,
)
VOICE_VOLUME = Setting(
    "voice_volume",
    1.0,
    "the voice's volume",
    _VOLUMES,
    {"voice louder": True, "voice quieter": False},
    kept_by="machine",
)
EFFECTS_VOLUME = Setting(
    "effects_volume",
    1.0,
    "the effects' volume",
    (0.0, *_VOLUMES),
    {"sounds louder": True, "sounds quieter": False},
    kept_by="machine",
)
MUSIC = Setting("music", True, "music and each place's background sounds", kept_by="machine")
MUSIC_VOLUME = Setting(
    "music_volume",
    1.0,
    "the volume of the music and the background sounds",
    _VOLUMES,
    {"music louder": True, "music quieter": False},
    kept_by="machine",
)
PACE = Setting(
    "pace",
    2.0,
    "seconds to press after each option, with a switch or any sound",
    (0.3, 0.6, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0),
    {"more time": True, "less time": False},
    combine=max,
    methods=_SCANNING,
)
SENSITIVITY = Setting(
    "sensitivity",
    1.0,
    "how readily a sound counts as a press",
    (0.1, 0.3, 1.0, 2.0, 4.0),
    {"more sensitive": True, "less sensitive": False},
    combine=max,
    methods=(SOUND,),
)
INPUT = Setting(
    "input",
    VOICE,
    "the way of answering; `sound` is any clap or hum",
    words=METHODS,
    # Beside the voice and the keys, a press starts a scan. So those two leave nobody out.
    combine=lambda methods: min(methods, key=METHODS.index),
)
NARRATION = Setting(
    "narration",
    "full",
    "how much story is told",
    words=("full", "brief"),
    combine=lambda lengths: "full" if "full" in lengths else "brief",
)
CHAT = Setting(
    "chat",
    True,
    "characters ask her things between turns, and she counts",
    changes_question=True,
    is_off_when_brief=True,
)
VOTE = Setting(
    "vote",
    True,
    "the team is asked before a wand is used",
    changes_question=True,
    combine=all,
    shared=True,
)
# The grown-up may not be there next time, and a silent game would strand the child.
NARRATOR = Setting("narrator", "game", "who reads the story", words=("game", "parent"), kept_by="nobody")
PARTS = Setting(
    "parts",
    "all",
    "the parts that the grown-up reads, such as witch or narrator,daisy; the game speaks the rest",
    words=("all",),
    kept_by="nobody",
    read_list=lists.parts,
)
MONO = Setting("mono", False, "the same sound in both ears", kept_by="machine")
CALM = Setting("calm", False, "no scary sounds", combine=any, shared=True)
PATIENT = Setting("patient", False, "wait longer for an answer to end, and never nudge", combine=any)
MINUTES = Setting(
    "minutes",
    0.0,
    "a time limit, with 0 for none",
    (0.0, 5.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0, 120.0, 600.0),
    combine=lambda limits: min(filter(None, limits), default=0.0),
    shared=True,
)

ENDS = Setting(
    "ends",
    "day",
    'what the time limit ends: a `day`, with "Goodnight", or a `lesson`',
    words=("day", "lesson"),
    combine=lambda ends: "lesson" if "lesson" in ends else "day",
    shared=True,
    is_personal=True,
)
STEP = Setting(
    "step",
    PRINTED,
    "`cause`: any answer makes a mermaid swim; `short`: no witch; `older`: harder games with no prompts",
    words=STEPS,
    changes_question=True,
    is_personal=True,
    combine=lambda steps: min(steps, key=STEPS.index),
)
PROMPTS = Setting(
    "prompts",
    FADING,
    "before a choice: the `best` move is named, only the `stakes` are told, or `none`; `fading` follows her",
    words=(FADING, *LEVELS),
    changes_question=True,
    is_personal=True,
)
PRACTICE = Setting(
    "practice",
    lists.NONE,
    "her words to practise, such as sun,sock; they become her magic words for a spin or a roll",
    words=(lists.NONE,),
    read_list=lists.practice_words,
    changes_question=True,
    is_personal=True,
    methods=_WITH_WORDS,
)
PRACTICE_SOUND = Setting(
    "practice_sound",
    lists.NONE,
    "a sound to practise, for which the game picks the words",
    words=(lists.NONE, *lists.SOUNDS),
    changes_question=True,
    is_personal=True,
    methods=_WITH_WORDS,
)

IGNORE_REPEATS = Setting(
    "ignore_repeats",
    Access.ignore_repeats,
    "seconds with no press that must pass before another counts",
    (0.2, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0),
    is_personal=True,
    combine=max,
)
FIRST_WAIT = Setting(
    "first_wait",
    Access.first_wait,
    "extra seconds at the first option of a scan",
    (0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0),
    is_personal=True,
    combine=max,
    methods=_SCANNING,
)
GRACE = Setting(
    "grace",
    Access.grace,
    "seconds into the next option in which a late press still picks the one before",
    (0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0),
    is_personal=True,
    combine=min,
    methods=_SCANNING,
)
CHECK_CHOICE = Setting(
    "check_choice",
    False,
    "ask whether the option that she pressed at is right",
    is_personal=True,
    combine=any,
    methods=_SCANNING,
)
ROUNDS = Setting(
    "rounds",
    float(Access.rounds),
    "how often a scan goes round before the game rests",
    (1.0, 2.0, 3.0, 4.0, 5.0, 10.0),
    is_personal=True,
    combine=max,
    methods=_SCANNING,
)
STEPPING = Setting(
    "stepping",
    TIMED,
    "`two`: Space steps and Enter picks; `self`: a press steps and waiting picks",
    words=STEPPINGS,
    is_personal=True,
    # Any switch can answer a timed scan.
    combine=lambda ways: ways[0] if len(set(ways)) == 1 else TIMED,
    methods=_SCANNING,
)
MENU = Setting(
    "menu",
    "usual",
    f'up to five items for "something else", or usual or none: {", ".join(lists.MENU_ITEMS)}',
    words=("usual", lists.NONE),
    read_list=lists.menu_items,
    is_personal=True,
    combine=lambda menus: menus[0] if len(set(menus)) == 1 else "usual",
    methods=_SCANNING,
)
HOLD = Setting(
    "hold",
    Access.hold,
    "seconds for which a key or a touch must be held to count",
    (0.0, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0),
    is_personal=True,
    combine=min,
    methods=(SWITCH,),
)

# It has no phrases, so only a grown-up can change it: by flag or on the page.
REMEMBER_VOICE = Setting(
    "remember_voice",
    False,
    "keep what is learned about a child's voice; turning it off removes that",
    combine=all,
)

# A child's own, as the page groups them. Each game's own follow, under its title.
SECTIONS = {
    "time": (MINUTES, ENDS),
    "answering": (
        *(INPUT, PACE, SENSITIVITY, PATIENT, STEPPING, IGNORE_REPEATS, HOLD),
        *(FIRST_WAIT, GRACE, ROUNDS, CHECK_CHOICE, MENU, REMEMBER_VOICE),
    ),
    "story": (SPEED, NARRATION, CHAT, VOTE, CALM),
    "learning": (STEP, PROMPTS, PRACTICE, PRACTICE_SOUND),
}

# Those of every game. A game declares its own in its definition.
COMMON_SETTINGS = (
    *(SPEED, VOICE_VOLUME, EFFECTS_VOLUME, MUSIC, MUSIC_VOLUME, PACE, SENSITIVITY, INPUT),
    *(NARRATION, CHAT, VOTE, NARRATOR, PARTS, MONO, CALM, PATIENT, MINUTES, REMEMBER_VOICE),
    *(ENDS, STEP, PROMPTS, PRACTICE, PRACTICE_SOUND),
    *(IGNORE_REPEATS, HOLD, FIRST_WAIT, GRACE, CHECK_CHOICE, ROUNDS, STEPPING, MENU),
)


@dataclass(frozen=True)
class Settings:
    """The values in force. `settings[SPEED]` reads one, and one that was never set has its default."""

    values: Mapping[str, Value] = field(default_factory=dict)

    def __getitem__(self, setting: Setting) -> Any:
        return self.values.get(setting.name, setting.default)

    @property
    def answering(self) -> Answering:
        times = self[IGNORE_REPEATS], self[HOLD], self[FIRST_WAIT], self[GRACE]
        access = Access(*times, self[CHECK_CHOICE], round(self[ROUNDS]), self[STEPPING])
        return Answering(self[INPUT], self[PATIENT], self[PACE], self[SENSITIVITY], access)

    @property
    def parent_narrates(self) -> bool:
        return bool(self[NARRATOR] == "parent")

    def parent_reads(self, speaker: str) -> bool:
        return self.parent_narrates and (self[PARTS] == PARTS.default or speaker in self[PARTS].split(","))

    def shown(self, setting: Setting) -> str:
        """One value as the text that `Setting.parse` takes."""
        return show_value(self[setting])

    def stepped(self, setting: Setting, up: bool) -> Value:
        """The value one stop up or down. At the last stop it stays."""
        now: float = self[setting]
        beyond = [stop for stop in setting.stops if stop != now and (stop > now) == up]
        return beyond[0 if up else -1] if beyond else now


def show_value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)
