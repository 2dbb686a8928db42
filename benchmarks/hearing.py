"""How well children are heard, beside two peers: in the clear, in rooms, and in the game itself."""

import argparse
import statistics
import time
from functools import partial

import numpy as np

from benchmarks import live, own_questions, peers
from benchmarks.fitting import FOLDS, Case, Witness, fit
from benchmarks.table import print_table, share
from tests.support.acoustics import CONDITIONS
from tests.support.clips import FOLDER, STANDARD, question, read_clips
from tests.support.language import RULES
from voicegame.asr.recognisers import NAMES, open_recogniser
from voicegame.asr.vosk import has_vosk_model
from voicegame.asr.whisper.verdict import FITTED, ChoiceScorer
from voicegame.session.recorded import judge_recording, utterances

DIGITS = (("one", "two", "three"), ("four", "five", "six"), ("seven", "eight", "nine"))
PARTS = ("words", "speed", "rooms", "questions", "live")


def trials():
    """Every clip with the standard question, and the children's other digits with theirs."""
    for digits in DIGITS:
        for clip in read_clips():
            if digits == DIGITS[0] or (clip.group == "child-word" and clip.said in digits):
                yield clip, (*digits, *STANDARD[3:])


def figures(results):
    """`results` has a clip, the answers on offer and a judgement for each trial."""

    def among(group, *, on_offer, digits=DIGITS[0]):
        return [
            (judgement.verdict, judgement.choice == clip.said)
            for clip, offered, judgement in results
            if (clip.group, clip.said in offered, offered[:3]) == (group, on_offer, digits)
        ]

    def rate(found, verdicts, right=(True, False)):
        return share(verdict in verdicts and is_right in right for verdict, is_right in found)

    rows = {}
    for digits in DIGITS:
        children, name = among("child-word", on_offer=True, digits=digits), f"Children, {'/'.join(digits)}"
        rows[f"{name} ({len(children)}): accepted right"] = rate(children, ["accept"], [True])
        rows[f"{name}: right with a check"] = rate(children, ["accept", "confirm"], [True])
        rows[f"{name}: wrong"] = rate(children, ["accept"], [False])
    adults = among("adult-word", on_offer=True)
    rows[f"Adults ({len(adults)}): accepted right"] = rate(adults, ["accept"], [True])
    others = {"child-chatter": "chatter", "adult-stray": "stray words", "child-word": "digits not on offer"}
    for group, name in others.items():
        found = among(group, on_offer=False)
        rows[f"False moves: {name} ({len(found)})"] = rate(found, ["accept"])
    rows["Chatter that draws a needless check"] = rate(among("child-chatter", on_offer=False), ["confirm"])
    noise = among("noise", on_offer=False)
    rows[f"Noise that draws a move or a check ({len(noise)})"] = rate(noise, ["accept", "confirm"])
    return rows


def judged(judge):
    return [(clip, offered, judge(clip.samples(), question(*offered))) for clip, offered in trials()]


def whisper_columns():
    """As shipped, and with each speaker judged by weights that were fitted without her."""
    ears, heard = Witness(), []

    def judge(sound, choices):
        ears.seen = []
        found = [event for event in utterances(ears, sound, choices) if not event.too_long]
        heard.append(tuple(zip(ears.seen, (event.clear for event in found), strict=False)))

    results = judged(judge)
    cases = [
        (Case(clip, ChoiceScorer(question(*offered), RULES), found), offered)
        for (clip, offered, _), found in zip(results, heard, strict=True)
    ]
    standard = [case for case, offered in cases if offered == STANDARD]
    folds = [fit([case for case in standard if case.fold != fold], STANDARD) for fold in range(FOLDS)]
    print(f"Shipped: {FITTED}\nFitted on every speaker: {fit(standard, STANDARD)}\n")
    return {
        "Ours, speakers held out": figures([(c.clip, o, c.judged(folds[c.fold])) for c, o in cases]),
        "Ours, as shipped": figures([(c.clip, o, c.judged(FITTED)) for c, o in cases]),
    }


def words(name, with_peers):
    if name == "whisper":
        columns = whisper_columns()
    else:
        columns = {f"Ours, {name}": figures(judged(partial(judge_recording, open_recogniser(name, RULES))))}
    if with_peers:
        columns["PocketSphinx"] = figures(judged(peers.PocketSphinx()))
        columns["Stock Whisper base"] = figures(judged(peers.StockWhisper()))
    rows = next(iter(columns.values()))
    print_table(
        ["Figure (clips)", *columns], ([row, *(column[row] for column in columns.values())] for row in rows)
    )


def speed(name):
    """The three take turns at each clip, so that a busy moment slows all alike."""
    judges = {f"Ours, {name}": partial(judge_recording, open_recogniser(name, RULES))}
    judges |= {"PocketSphinx": peers.PocketSphinx(), "Stock Whisper base": peers.StockWhisper()}
    clips, seconds = read_clips()[::12], {title: [] for title in judges}
    for sound in (clip.samples() for clip in clips):
        for title, judge in judges.items():
            began = time.perf_counter()
            judge(sound, question())
            seconds[title].append(time.perf_counter() - began)
    rows = (
        [title, *(f"{figure(times) * 1000:.0f} ms" for figure in (statistics.median, statistics.mean))]
        for title, times in seconds.items()
    )
    print_table([f"Time to judge a clip ({len(clips)})", "Median", "Mean"], rows)


def rooms(name):
    ears, clips = (
        open_recogniser(name, RULES),
        [c for c in read_clips() if c.group == "child-word" and c.said in STANDARD],
    )

    def row(condition, change):
        rng = np.random.default_rng(1)
        heard = [(judge_recording(ears, change(c.samples(), rng), question()), c.said) for c in clips]
        return [
            condition,
            share(j.verdict == "accept" and j.choice == said for j, said in heard),
            share(j.choice == said for j, said in heard),
            share(j.verdict == "accept" and j.choice != said for j, said in heard),
        ]

    conditions = {"clean": lambda sound, _: sound} | CONDITIONS
    head = [f"Children's one, two, three ({len(clips)})", "Accepted right", "Right with a check", "Wrong"]
    print_table(head, (row(*condition) for condition in conditions.items()))


def main():
    parser = argparse.ArgumentParser(prog="./run bench hearing", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--ears", choices=NAMES, default=NAMES[0])
    parser.add_argument("--no-peers", action="store_true")
    options = parser.parse_args()
    if not FOLDER.is_dir():
        parser.error(f"the recordings are not in {FOLDER}")
    if options.ears == "vosk" and not has_vosk_model():
        parser.error("Vosk's English model is not here. Fetch it with: ./run check --ears vosk")
    parts = {
        "words": partial(words, with_peers=not options.no_peers),
        "speed": speed,
        "rooms": rooms,
        "questions": own_questions.measure,
        "live": live.measure,
    }
    for part in options.only:
        parts[part](options.ears)


if __name__ == "__main__":
    main()
