"""The games' own questions, with every command live: synthesised answers, and real chatter."""

from benchmarks.table import print_table, share
from tests.support.clips import read_clips
from tests.support.language import RULES
from tests.support.playing import Playing, gator, mermaids
from tests.support.voices import VOICES, spoken
from voicegame.asr.recognisers import open_recogniser
from voicegame.dialogue.host import Wishes
from voicegame.language.matching import match_text
from voicegame.session.recorded import judge_recording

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


def _reached(playing, question):
    while playing.question != question:
        playing.say(playing.options[0])
    return playing.waiting.choices


def questions():
    """Each question's name, its choices, and things to say to it."""
    spin, swim = _reached(mermaids(), "spin"), _reached(mermaids(), "swim")
    yield (
        "Which game?",
        Playing(Wishes(players=("Mia",))).say("hello").waiting.choices,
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
        _reached(gator(2).say("three", "leapfrog"), "aim"),
        ("one", "two", "three", "near three", "far two", "get the monkey"),
    )
    split = _reached(gator(2).say("three"), "split")
    yield (
        "Split",
        split,
        ("leapfrog", "share the hops", "front monkey", "back monkey, one", "middle monkey, two"),
    )


def measure(name):
    ears, chatter = (
        open_recogniser(name, RULES),
        [clip for clip in read_clips() if clip.group == "child-chatter"],
    )

    def row(place, title, choices, answers):
        judged = [
            (judge_recording(ears, spoken(text, voice), choices), match_text(text, choices, RULES).choice)
            for text in answers
            for voice in VOICES
        ]
        # Each question gets a third of the chatter.
        others = [judge_recording(ears, clip.samples(), choices).verdict for clip in chatter[place % 3 :: 3]]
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
        "Accepted right",
        "Right with a check",
        "Wrong",
        "Chatter taken",
        "Chatter checked",
    ]
    print_table(head, (row(place, *asked) for place, asked in enumerate(questions())))
