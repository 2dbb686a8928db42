"""The games' own questions: synthesised answers and near misses, and real chatter."""

from lab.clips import question
from lab.corpus import recordings
from lab.language import RULES
from lab.moments import at
from lab.playing import Playing, mermaids
from lab.table import print_table, share
from lab.voices import VOICES, joined, spoken
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.language.matching import match_text
from voicegame.session.hearing.recorded import judge_recording

_COMMANDS = (
    "again",
    "help",
    "where are we",
    "go back",
    "pause",
    "stop",
    "slower",
    "faster",
    "louder",
    "quieter",
)


_SOUND_ALIKES = {
    "Sound-alikes that the lexicon lists": "ooh achoo shoe snow guess shop",
    "Sound-alikes that it does not": "glue blue slow low chess dress hop drop sun knee kelp jaws",
}
_SPLIT_PHRASES = (
    ("not", "Daisy", ("bubbles", "daisy", "coco", "no")),
    ("go", "back", ("spin", "go", "go back")),
    ("no", "magic", ("yes", "no", "magic", "no magic")),
    ("don't", "stop", ("yes", "no", "stop")),
    ("two", "wands", ("one", "two", "two wands")),
)


def _reached(playing, name):
    while playing.question != name:
        playing.say(playing.options[0])
    return playing.waiting.choices


def questions():
    """Each question's name, its choices, and things to say to it."""
    spin, swim = _reached(mermaids(), "spin"), _reached(mermaids(), "swim")
    yield (
        "Which game?",
        Playing(PlayOptions(players=("Mia",))).say("hello").waiting.choices,
        ("Mermaid Island", "Greedy Gator", "mermaids", "alligator"),
    )
    yield (
        "Spin",
        spin,
        ("spin", "go", "ready", "yes", "use a wand", "magic", "where is Daisy", "how many wands"),
    )
    yield "Who swims?", swim, ("Bubbles", "Daisy", "Coco", "two", "the first one", "what should I do")
    yield (
        "Who swims?, wrapped",
        swim,
        (
            "I want Daisy",
            "um, Coco",
            "Bubbles please",
            "not Daisy, Coco",
            "I want two please",
            "two, two, two",
        ),
    )
    yield "Commands", swim, _COMMANDS
    yield (
        "Aim",
        at("aim").waiting.choices,
        ("Polly", "splash Polly", "a big jump", "two", "orange three", "blue two"),
    )
    yield (
        "Split",
        at("split").waiting.choices,
        ("Momo", "Ziggy", "Banjo", "both", "all to Ziggy"),
    )


def measure(recogniser):
    _own_questions(recogniser)
    _sound_alikes(recogniser)
    _split_phrases(recogniser)


def _own_questions(recogniser):
    chatter = recordings("child-chatter", "test")

    def row(title, choices, answers):
        judged = [
            (
                judge_recording(recogniser, spoken(text, voice), choices),
                match_text(text, choices, RULES).choice,
            )
            for text in answers
            for voice in VOICES
        ]
        others = [judge_recording(recogniser, clip.samples(), choices).verdict for clip in chatter]
        return [
            f"{title} ({len(judged)}, {len(others)})",
            share(j.verdict == "accept" and j.choice == meant for j, meant in judged),
            share(j.choice == meant for j, meant in judged),
            share(j.verdict == "accept" and j.choice != meant for j, meant in judged),
            share(verdict == "accept" for verdict in others),
            share(verdict == "confirm" for verdict in others),
        ]

    head = [
        "Question (answers, chatter)",
        "Right at once",
        "Right with a check",
        "Wrong",
        "Chatter taken",
        "Chatter checked",
    ]
    print_table(head, (row(*asked) for asked in questions()))


def _sound_alikes(recogniser):
    def row(title, texts):
        sounds = [spoken(text, voice) for text in texts.split() for voice in VOICES]
        verdicts = [judge_recording(recogniser, sound, question()).verdict for sound in sounds]
        return [
            f"{title} ({len(sounds)})",
            *(share(v == wanted for v in verdicts) for wanted in ("accept", "confirm")),
        ]

    print_table(
        ["Against the standard question", "Taken", "Checked"], (row(*kind) for kind in _SOUND_ALIKES.items())
    )


def _split_phrases(recogniser):
    """A half is a move that the whole phrase does not mean."""

    def row(first, second, offered):
        choices = question(*offered)
        meant = match_text(f"{first} {second}", choices, RULES).choice
        sounds = (joined(spoken(first, voice), 1.0, spoken(second, voice)) for voice in VOICES)
        judged = [judge_recording(recogniser, sound, choices) for sound in sounds]
        halves = sum(j.verdict == "accept" and j.choice != meant for j in judged)
        return [f"{first} … {second}", sum(j.choice == meant for j in judged), halves]

    head = [f"With a pause of a second ({len(VOICES)} voices)", "Understood whole", "A move on one half"]
    print_table(head, (row(*phrase) for phrase in _SPLIT_PHRASES))
