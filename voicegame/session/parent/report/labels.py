"""What the report's forms call each figure, and how they write its value."""

from voicegame.engine.answering import KEYS, SELF, SOUND, SWITCH, TWO, VOICE
from voicegame.engine.steps import CAUSE, OLDER, PRINTED, SHORT
from voicegame.session.parent.report.figures import Way

NOT_MEASURED, NOT_ASKED = "not measured", "not asked"
HELP_LABELS = {
    "alone": "Alone",
    "with_stakes": "Told only the stakes",
    "with_best": "Told the best move",
    "helped": "With a hint or help",
}
COUNTING_LABELS = {"strokes": "Counting strokes", "counted_on": "Counting on", "compared": "Who is nearer"}
_STEPS = {
    CAUSE: "cause and effect",
    SHORT: "a short swim",
    PRINTED: "the printed games",
    OLDER: "for an older child",
}
_INPUTS = {VOICE: "talking", KEYS: "typing", SWITCH: "one switch", SOUND: "any sound"}


def step_label(step: str) -> str:
    return _STEPS.get(step, step)


def way_label(way: Way) -> str:
    method, stepping = way
    if (method, stepping) == (SWITCH, TWO):
        return "two switches"
    return _INPUTS.get(method, method) + ", self-paced" * (stepping == SELF)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"


def minutes(seconds: float) -> str:
    """To a tenth below ten, so that a little play does not read as none."""
    if 0 < seconds < 6:
        return "<0.1"
    return f"{seconds / 60:.0f}" if seconds >= 600 else f"{round(seconds / 60, 1):g}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return f"minutes {NOT_MEASURED}"
    return "1 minute" if minutes(seconds) == "1" else f"{minutes(seconds)} minutes"
