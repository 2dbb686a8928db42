"""The way of answering, and all that follows from it. No other file branches on the method or on patience."""

from dataclasses import dataclass

VOICE, KEYS, SWITCH, SOUND = METHODS = ("voice", "keys", "switch", "sound")
# How a scan goes on: by itself, by a second switch, or by her one switch, where waiting picks.
TIMED, TWO, SELF = STEPPINGS = ("timed", "two", "self")

# Seconds of silence before the first nudge, the second nudge and the rest.
_SILENCES = (12.0, 18.0, 24.0)
NUDGES = len(_SILENCES) - 1
_CARE_SILENCE, _OPTIONAL_SILENCE = 8.0, 7.0


@dataclass(frozen=True)
class EndOfSpeech:
    """The limits of a spoken answer, in seconds."""

    # The silence that ends it: as a rule, after a whole answer, and after "um" or "I want".
    wait: float
    wait_whole: float
    wait_unfinished: float
    longest: float


NORMAL = EndOfSpeech(wait=0.6, wait_whole=0.6, wait_unfinished=1.6, longest=5.0)
PATIENT = EndOfSpeech(wait=3.0, wait_whole=3.0, wait_unfinished=5.0, longest=14.0)


@dataclass(frozen=True)
class Access:
    """How her presses are taken. Times are in seconds, and the settings of the same names explain them."""

    ignore_repeats: float = 1.5
    hold: float = 0.0
    first_wait: float = 0.0
    grace: float = 0.0
    check_choice: bool = False
    rounds: int = 3
    stepping: str = TIMED


@dataclass(frozen=True)
class Answering:
    """How a player answers."""

    method: str = VOICE
    patient: bool = False
    # Seconds to press after each option of a scan.
    pace: float = 2.0
    # How readily a sound counts as a press. 1 is the usual.
    sensitivity: float = 1.0
    access: Access = Access()

    @property
    def speaks(self) -> bool:
        return self.method == VOICE

    @property
    def needs_microphone(self) -> bool:
        return self.method in (VOICE, SOUND)

    @property
    def scans(self) -> bool:
        """The options are read in turn, and a press picks one."""
        return self.method in (SWITCH, SOUND)

    @property
    def keys_are_presses(self) -> bool:
        """Every key, and every line from a pipe, is one press and types nothing."""
        return self.method == SWITCH

    @property
    def sounds_are_presses(self) -> bool:
        return self.method == SOUND

    @property
    def allows_timing(self) -> bool:
        """Whether a question may be answered by timing."""
        return not self.patient

    @property
    def end_of_speech(self) -> EndOfSpeech:
        return PATIENT if self.patient else NORMAL

    @property
    def scan_seconds(self) -> float:
        return self.pace * (2 if self.patient else 1)

    @property
    def stepping(self) -> str:
        """A sound cannot be two switches."""
        return TIMED if self.sounds_are_presses and self.access.stepping == TWO else self.access.stepping

    @property
    def step_seconds(self) -> float | None:
        """How long a scan that she steps herself waits for a press. None is for ever."""
        return None if self.patient else max(_SILENCES[0], 2 * self.pace)

    @property
    def silences_to_rest(self) -> int:
        return self.access.rounds if self.scans else len(_SILENCES)

    @property
    def moods(self) -> tuple[str, ...]:
        """The lexicon's moods that word a line for this way of answering."""
        if not self.scans:
            return (self.method,)
        return (self.method, SWITCH, *([] if self.stepping == TIMED else [f"step-{self.stepping}"]))

    @property
    def care_seconds(self) -> float:
        """How long to wait after "Are you all right?". It is never for ever."""
        return _CARE_SILENCE * (2 if self.patient or self.method == KEYS else 1)

    @property
    def optional_seconds(self) -> float:
        """How long to wait at a question that play can go on without."""
        return _OPTIONAL_SILENCE * (3 if self.patient else 2 if self.method == KEYS else 1)

    def silence_seconds(self, nudges: int) -> float | None:
        """How long to wait after so many nudges. None is for ever."""
        # Typing takes longer than speaking.
        return None if self.patient else _SILENCES[nudges] * (2 if self.method == KEYS else 1)
