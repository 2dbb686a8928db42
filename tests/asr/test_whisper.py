"""The real recogniser, on real clips and on the ways in which answers really come."""

import json

import numpy as np
import pytest
import soundfile
import soxr

from lab.acoustics import CONDITIONS
from lab.clips import STANDARD, clips, question
from lab.language import RULES
from lab.playing import mermaids
from lab.program import run
from lab.voices import clap, hum, joined, spoken
from voicegame.asr.audio_file import read_recording
from voicegame.asr.personal import PersonalWords
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.result import RecognitionRequest
from voicegame.audio.samples import SPEECH_RATE
from voicegame.engine.answering import PATIENT
from voicegame.session.hearing.recorded import judge_recording, utterances

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def recogniser(models):
    return open_recogniser("whisper", RULES)


@pytest.fixture(scope="module")
def swim():
    """Who swims?, with every command live."""
    playing = mermaids()
    while playing.question != "swim":
        playing.say("spin")
    return playing.waiting.choices


def taken(recogniser, sound, choices=None, **how):
    judgement = judge_recording(recogniser, sound, choices or question(), **how)
    return judgement.choice if judgement.verdict == "accept" else None


def test_hear_takes_words_and_leaves_chatter_and_noise(models):
    """A sample, with room for chance. The benchmark has the figures."""
    words = [clip for clip in clips() if clip.group.endswith("word") and clip.said in STANDARD][::6]
    others = [*clips("child-chatter")[::8], *clips("noise")]
    files = [str(clip.path) for clip in (*words, *others)]
    done = run("hear", "--choices", ",".join(STANDARD), *files, timeout=300)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["file"] for line in lines] == files
    assert all(line.keys() == {"file", "choice", "verdict", "ms"} for line in lines)
    assert all((line["choice"] is None) == (line["verdict"] == "reject") for line in lines)
    right = [
        (line["verdict"], line["choice"]) == ("accept", clip.said)
        for clip, line in zip(words, lines, strict=False)
    ]
    assert np.mean(right) > 0.8
    assert sum(line["verdict"] == "accept" for line in lines[len(words) :]) <= 1


def test_hear_takes_any_usual_file_and_gives_a_choice_as_it_was_given(models, tmp_path):
    formats = [(8000, 1, "wav", "PCM_U8"), (44100, 2, "wav", "FLOAT"), (48000, 2, "flac", "PCM_24")]
    for rate, channels, suffix, kind in formats:
        sound = soxr.resample(joined(0.5, "Go back.", 0.5), SPEECH_RATE, rate)
        soundfile.write(tmp_path / f"{rate}.{suffix}", np.tile(sound[:, None], channels), rate, kind)
    done = run("hear", "--choices", "Yes, Go Back!,2", *sorted(tmp_path.glob("*00.*")))
    assert [json.loads(line)["choice"] for line in done.stdout.splitlines()] == ["Go Back!"] * 3


@pytest.mark.parametrize("condition", CONDITIONS)
def test_children_are_heard_in_real_rooms(recogniser, condition):
    rng, twos = np.random.default_rng(1), clips("child-word", "two")[::7]
    choices = [taken(recogniser, CONDITIONS[condition](clip.samples(), rng)) for clip in twos]
    # Whispers are the weak spot, as the figures show: many are missed.
    least = 1 if condition == "whispered" else len(twos) / 2
    assert choices.count("two") >= least and set(choices) <= {"two", None}


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        (["Um,", 0.9, "two."], "daisy"),
        (["Two, two, two."], "daisy"),
        (["I want two please."], "daisy"),
        (["I want", 1.0, "Bubbles."], "bubbles"),
        (["Not Daisy, Coco."], "coco"),
        (["Where is", 0.9, "the witch?"], "where is the witch"),
        (["Use a wand."], "use a wand"),
        (["Free!"], "coco"),
        (["Not Daisy."], None),
        (["I have two dogs at home."], None),
        (["Daisy is my best friend at school."], None),
    ],
    ids=str,
)
def test_answers_as_they_are_really_given(recogniser, swim, said, meant):
    assert taken(recogniser, joined(*said), swim) == meant


def test_a_pause_after_not_daisy_never_gives_daisy(recogniser, swim):
    assert judge_recording(recogniser, joined("Not Daisy,", 1.0, "Coco."), swim).choice == "coco"


@pytest.mark.parametrize(
    ("first", "second", "offered", "meant"),
    [
        ("Not", "Daisy", ("daisy", "coco", "no"), None),
        ("Go", "back", ("spin", "go", "go back"), "go back"),
        ("No", "magic", ("no", "magic", "no magic"), "no magic"),
        ("No", "magic", ("yes", "no", "magic"), None),
    ],
)
def test_a_phrase_with_a_pause_in_it_never_moves_on_one_half(recogniser, first, second, offered, meant):
    (heard,) = utterances(
        recogniser, joined(spoken(first, "john"), 1.0, spoken(second, "john")), question(*offered)
    )
    assert (heard.judgement.choice if heard.judgement.verdict == "accept" else None) == meant


@pytest.mark.parametrize("voice", ["ljspeech", "espeak"])
@pytest.mark.parametrize(("first", "second"), [("not", "daisy"), ("don't", "stop")])
def test_an_answer_just_after_a_missed_word_is_at_most_checked(recogniser, first, second, voice):
    sound = joined(spoken(first, voice), 1.0, spoken(second, voice))
    assert taken(recogniser, sound, question("daisy", "coco", "stop")) is None


@pytest.mark.parametrize("word", ["knight", "night"])
def test_a_transcript_favours_the_words_that_are_expected(recogniser, word):
    vocabulary = sorted(["the", "is", "dark", word])
    assert word in recogniser.transcribe(spoken("The night is dark."), vocabulary).lower().split()


def test_only_a_word_that_may_begin_a_longer_phrase_waits_longer(recogniser):
    choices = question("go", "daisy", *STANDARD)
    waits = {
        word: recogniser.judge(spoken(word, "john"), choices).unfinished
        for word in ("go", "no", "yes", "two", "Daisy")
    }
    assert waits == {"go": True, "no": True, "yes": False, "two": False, "Daisy": False}


@pytest.mark.parametrize("word", ["ooh", "achoo", "shoe", "snow", "guess", "shop"])
def test_a_sound_alike_makes_no_move(recogniser, word):
    assert [taken(recogniser, spoken(word, voice)) for voice in ("ljspeech", "john")] == [None, None]


def test_a_quiet_voice_gets_the_same_verdict_with_an_offset_or_an_inverted_channel(recogniser, tmp_path):
    quiet = np.pad(clips("child-word", "two")[3].samples(), SPEECH_RATE // 2) / 20
    for channels in ([quiet], [quiet + 0.2], [quiet, -quiet]):
        soundfile.write(tmp_path / "a.wav", np.stack(channels, axis=1), SPEECH_RATE, "FLOAT")
        assert taken(recogniser, read_recording(tmp_path / "a.wav")) == "two"


def test_a_name_is_transcribed(recogniser):
    assert "oliver" in recogniser.transcribe(spoken("My name is Oliver.")).lower()


def test_any_sound_can_be_taught_as_a_word(recogniser):
    """Three takes teach it. A fourth is then that word, and other sounds and words are what they were."""
    choices = question("spin", *STANDARD)
    takes = {
        "hum": [soxr.resample(hum(), SPEECH_RATE * speed, SPEECH_RATE) for speed in (0.92, 1.0, 1.1, 1.05)],
        "sheila": [clip.samples() for clip in clips("adult-stray", "sheila")[:4]],
    }
    for *examples, again in takes.values():
        words = PersonalWords()
        for example in examples:
            words = words.taught("spin", recogniser.judge(example, ()).embedding, own_sound=True)
        before = [
            recogniser.judge(sound, choices) for sound in (again, clap(), spoken("dog"), spoken("Yes!"))
        ]
        after = [words.apply(found, choices) for found in before]
        assert before[0].choice != "spin" and (after[0].verdict, after[0].choice) == ("accept", "spin")
        assert [found.choice for found in after[1:]] == [found.choice for found in before[1:]]


def test_patient_mode_hears_repeats_and_a_long_pause_whole(recogniser, swim):
    two = clips("child-word", "two")[3].samples()
    for sound, meant in (
        (joined(two, 0.3, two, 2.0, two), "daisy"),
        (joined("I, I, I want", 2.0, "Bubbles."), "bubbles"),
        (joined("Go, go,", 2.0, "go back."), "go back"),
        (joined("Where, where are", 2.0, "we?"), "where are we"),
    ):
        (heard,) = utterances(recogniser, sound, swim, PATIENT)
        assert heard.judgement.choice == meant


def test_a_television_neither_holds_the_turn_nor_plays_but_a_child_is_heard_over_it(recogniser):
    talk = np.concatenate(
        [0.05 * clip.samples() / clip.samples().std() for clip in clips("child-chatter")[:16]]
    )
    loud = np.abs(talk).reshape(-1, 1)[: len(talk) // 800 * 800].reshape(-1, 800).max(axis=1) > 0.03
    television = 0.2 * talk[: len(loud) * 800].reshape(-1, 800)[loud].ravel()
    yes = spoken("Yes!")
    television[-2 * SPEECH_RATE :][: len(yes)] += yes
    pipeline = SpeechPipeline(recogniser)
    pipeline.listen_for(RecognitionRequest(question()))
    before = pipeline.feed(television[: -2 * SPEECH_RATE])
    assert len(television) > 12 * SPEECH_RATE and not pipeline.busy
    assert {heard.judgement.verdict for heard in before} == {"reject"}
    after = pipeline.feed(television[-2 * SPEECH_RATE :])
    assert [heard.judgement.choice for heard in after] == ["yes"]
