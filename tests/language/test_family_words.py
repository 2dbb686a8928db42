"""The family's words.yaml, however it was saved."""

import random

import pytest

from tests.support.playing import MERMAID, lexicons, mermaids, resumed
from tests.support.program import ROOT, TYPED, run
from voicegame.dialogue.cues import Say
from voicegame.errors import UserError
from voicegame.language.family import add_family_words
from voicegame.language.lexicon import load_lexicons
from voicegame.runtime.folders import shipped

CLEAN = """\
names:
  Bubbles: Zoë
words:
  spin: [whizz, round and round]
  yes: [uh-huh-huh]
  two: [doo]
pronounce:
  Siobhan: shiv awn
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "words.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return add_family_words(lexicons(), tmp_path / "words.yaml")

    return load


def test_her_words_are_understood_and_names_are_shown_and_said_her_way(load):
    playing = mermaids(players=("Siobhan",), words=load(CLEAN))
    assert "Zoë" in playing.text and "Bubbles" not in playing.text
    assert playing.say("whizz").moves and playing.say("round and round").moves
    assert playing.options[:2] in (["zoë", "daisy"], ["daisy", "zoë"])
    assert playing.say("doo").events("heard")[-1] == {"text": "doo", "verdict": "accept", "speaker": None}
    said = next(cue for cue in playing.say("no", "whose turn is it").last if isinstance(cue, Say))
    assert "Siobhan" in said.text and "shiv awn" in said.spoken


def test_the_real_program_reads_it_from_the_home_folder(home):
    home.mkdir()
    (home / "words.yaml").write_text(CLEAN, encoding="utf-16")
    assert "spinner" in run(MERMAID, "--players", "Mia", *TYPED, typed="whizz\n").stdout


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.replace("words", "Words")
        .replace("spin", "SPIN")
        .replace("whizz", "Whizz")
        .replace("Bubbles", "bubbles"),
        CLEAN.replace("two", '"2"'),
        CLEAN.replace("two", "2"),
        CLEAN.replace("yes", '"yes"').replace("whizz", "\u201cwhizz\u201d"),
        CLEAN.replace("[whizz, round and round]", "whizz, round and round"),
        CLEAN.replace("[whizz, round and round]", "\n    - whizz\n    - round and round"),
        f"```yaml\n{CLEAN}```\n",
        "# Our words\n\n---\n" + CLEAN.replace("\n", "  \n"),
    ],
    ids=lambda _: "",
)
def test_a_file_saved_another_way_gives_the_same_words(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "line", "fix"),
    [
        ("  spin", "\tspin", 4, "two spaces"),
        ("  yes", "  Spin", 5, "already stands on line 4"),
        ("words", "wrods", 3, "Did you mean 'words'"),
        ("spin:", "spni:", 4, "Did you mean 'spin'"),
        ("Bubbles", "Bubles", 2, "Did you mean 'bubbles'"),
        ("[doo]", "[coco]", 6, "already means 'Coco'"),
        ("[doo]", "[whizz]", 6, "already means 'spin'"),
        ("Zoë", "Daisy", 2, "already means 'Daisy'"),
        ("[doo]", "", 6, "no phrase"),
        ("doo", "o" * 61, 6, "limit of 60"),
        ("doo", ", ".join(f"doo {n}" for n in range(300)), 6, "limit is 200"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_the_file_the_line_and_the_fix(load, clean, typed, line, fix):
    with pytest.raises(UserError, match=f"words.yaml, line {line}: .*{fix}"):
        load(CLEAN.replace(clean, typed))


def test_every_meaning_that_a_released_file_could_name_still_loads(load):
    named = [
        line
        for path in (ROOT / "tests/storage/stored").glob("*/meanings.txt")
        for line in path.read_text().splitlines()
    ]
    assert len(named) > 100
    load("words:\n" + "".join(f'  "{meaning}": [zoom {number}x]\n' for number, meaning in enumerate(named)))


def test_a_familys_phrase_or_name_wins_over_any_that_was_added_later(load):
    words = load("names:\n  Bubbles: Nana\nwords:\n  spin: [I have to go, hello, Greedy Gator]\n")
    for phrase in ("I have to go", "hello", "Greedy Gator"):
        assert "spin" in mermaids(words=words).say(phrase).moves[0]
    playing = resumed(mermaids(), {"spin": 1}, {"swim": 1}, {"spin": 1}, words=words)
    assert playing.say("nana").moves[0] == {"swim": 0}


def test_a_file_past_the_limit_is_refused(load):
    with pytest.raises(UserError, match="limit of 64 KB"):
        load(CLEAN + "#" * 70_000)


def garbled(text, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text))
        noise = rng.choice([*"[]{}:,-+@#&*!|>'\"\n\t \0é", "{x}", "+yes", "\n  ", ""])
        text = text[:at] + noise + text[at + rng.randrange(3) :]
    return text


def test_random_input_gives_words_to_play_with_or_a_plain_error(load):
    rng, refused = random.Random(1), 0
    for _ in range(150):
        try:
            words = load(garbled(CLEAN, rng))
        except UserError as error:
            refused += 1
            assert "words.yaml" in str(error)
        else:
            assert mermaids(words=words).say("spin").moves
    assert 0 < refused < 150


def test_random_damage_to_a_lexicon_gives_a_lexicon_or_a_plain_error(tmp_path):
    clean = 'names:\n  cat: Tom\nphrases:\n  yes: [yes, "{cat}"]\n  go: [go, +yes]\n'
    clean += 'lines:\n  hi: ["Hi {who}!", Hey]\n  hi@brief: Hi\n'
    (tmp_path / "hearing.yaml").write_bytes((shipped("lexicon") / "hearing.yaml").read_bytes())
    (tmp_path / "talk.yaml").write_text("lines:\n  bye: Bye\n", encoding="utf-8")
    rng, refused = random.Random(1), 0
    for _ in range(1500):
        (tmp_path / "common.yaml").write_text(garbled(clean, rng), encoding="utf-8")
        try:
            lexicon = load_lexicons(tmp_path, [])["common"]
            assert all(isinstance(lexicon.said_as(key), tuple) for key in lexicon.phrases)
        except UserError as error:
            refused += 1
            assert "common.yaml, line" in str(error)
    assert 0 < refused < 1500
