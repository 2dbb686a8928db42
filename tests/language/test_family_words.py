"""The family's words.yaml, however it was saved."""

import random

import pytest

from lab.playing import GATOR, MERMAID, Playing, gator, lexicons, mermaids, resumed
from lab.program import ROOT, TYPED, run
from voicegame.dialogue.types.cues import Say
from voicegame.engine.profile import Profile
from voicegame.errors import UserError
from voicegame.files.yamlfile import read_yaml
from voicegame.language.family import add_family_words
from voicegame.language.lexicon import load_lexicons
from voicegame.runtime.folders import shipped
from voicegame.storage.repairs import read_repaired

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
def warnings():
    return []


@pytest.fixture
def load(tmp_path, warnings):
    def load(content, name="words.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return add_family_words(lexicons(), tmp_path / "words.yaml", warnings.append, read_repaired)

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
        *(
            CLEAN.replace(" [whizz, round and round]", f"\n{first}whizz\n{second}round and round")
            for first, second in [
                *((f"    {bullet}",) * 2 for bullet in ("\u2013 ", "\u2014", "\u2022\t", "* ", "-", "")),
                ("  \u2013 ", "  \u2013 "),
                ("    - ", "    \u2013 "),
                ("    \u2013 ", "    - "),
                ("    1. ", "    2. "),
            ]
        ),
        *(CLEAN.replace("whizz, ", f"whizz{sign}") for sign in ("/", " / ", " | ", "; ", "\\", "\uff0c")),
        CLEAN.replace("[whizz, round and round]", "whizz/round and round"),
        CLEAN.replace("[whizz, round and round]", "\u2013 whizz \u2013 round and round"),
        *(CLEAN.replace("\n  ", f"\n  {bullet} ") for bullet in "-\u2013"),
        *(
            f"{title}\n{CLEAN}"
            for title in ("Mia's words", "Words for Mia\n---\n", "Our words:", "Mia\nby Dad")
        ),
        f"```yaml\n{CLEAN}```\n",
        "# Our words\n\n---\n" + CLEAN.replace("\n", "  \n"),
    ],
    ids=lambda _: "",
)
def test_a_file_saved_another_way_gives_the_same_words(load, warnings, saved):
    assert (load(saved), warnings) == (load(CLEAN), [])


@pytest.mark.parametrize(
    "name", ["words.yaml.txt", "words.yml", "Words.yaml", "WORDS.YML.TXT", "words.yaml.yaml", "words .yaml"]
)
def test_a_file_named_another_way_gives_the_same_words(load, warnings, tmp_path, name):
    words = load(CLEAN, name)
    (tmp_path / name).unlink()
    assert (words, warnings) == (load(CLEAN), [])


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        *((name, "rename it to words.yaml") for name in ("words", "words.txt", "word.yaml", "words.yam")),
        *((name, "rename it to words.yaml") for name in ("My words.yaml", "words (1).yaml")),
        *((name, "save it as plain text") for name in ("words.yaml.rtf", "Words.docx")),
    ],
)
def test_a_file_that_may_have_been_meant_is_named(load, warnings, name, fix):
    assert load(CLEAN, name) == lexicons()
    assert len(warnings) == 1 and f"{name} is not read" in warnings[0] and fix in warnings[0]


def test_of_two_files_the_exact_name_is_read_and_the_other_is_named(load, warnings, tmp_path):
    for name in ("words.yaml.txt", "words.yaml.bak", "words.yaml~", "._words.yaml", "mine.yaml"):
        (tmp_path / name).write_text("words: {spin: [zoom]}")
    assert ("spin", "zoom") not in load(CLEAN)[MERMAID].family_words
    assert len(warnings) == 1 and "words.yaml.txt is not read, because words.yaml is" in warnings[0]


def test_a_mistake_in_a_file_of_another_name_does_not_stop_the_game(load, warnings):
    assert load("wrods:\n", "words.yml") == lexicons()
    assert len(warnings) == 1 and "words.yml, line 1: " in warnings[0]


@pytest.mark.parametrize(
    "typed", ["[whizz or whee]", "[whizz - whee]", "\n    - whizz, whee", "whizz\n    whee"]
)
def test_what_may_be_two_phrases_is_one_with_a_warning(load, warnings, typed):
    assert len(load(f"words:\n  spin: {typed}")[MERMAID].family_words) == 1
    assert len(warnings) == 1 and "is taken as one phrase" in warnings[0]


def test_quotes_keep_a_phrase_whole(load, warnings):
    words = load('words:\n  spin: ["this or that", "up/down"]')
    assert (words[MERMAID].family_words, warnings) == ((("spin", "this or that"), ("spin", "up down")), [])


@pytest.mark.parametrize(
    "phrase",
    ["where is daisy", "Where's Coco?", "wheres coco", "use 2 wands", "three players", "undo", "magic"],
)
def test_a_phrase_that_would_take_over_one_of_the_games_is_skipped_and_the_rest_loads(load, warnings, phrase):
    words = load(f'words:\n  two: [doo]\n  spin: ["{phrase}", whizz]')
    assert words[MERMAID].family_words == (("spin", "whizz"), ("two", "doo"))
    assert (
        len(warnings) == 1 and f"words.yaml, line 3: {phrase!r}" in warnings[0] and "skipped" in warnings[0]
    )


def test_the_question_is_still_answered_and_the_parent_is_told(home):
    home.mkdir()
    (home / "Words.yaml.txt").write_text("names: {Daisy: Pearl}\nwords: {spin: [where is pearl, whizz]}")
    played = run(MERMAID, "--players", "Mia", *TYPED, typed="where is pearl\nwhizz\n")
    assert -1 < played.stdout.find("Pearl is on Start") < played.stdout.find("[the spinner")
    for told in (played.stderr, run("check", "lagoon").stdout):
        assert "Words.yaml.txt, line 2: 'where is pearl' is one of the game's own phrases" in told


def test_a_phrase_is_skipped_only_in_the_game_that_has_it(load, warnings):
    words = load("words:\n  yes: [plank two]")
    assert (words[MERMAID].family_words, words[GATOR].family_words) == ((("yes", "plank two"),), ())
    assert len(warnings) == 1 and "skipped in Greedy Gator" in warnings[0]


def test_a_name_that_would_take_over_a_phrase_is_skipped(load, warnings):
    words = load("names:\n  Bubbles: Magic\n  Coco: Pearl\nwords:\n  Magic: [bubs]")[MERMAID]
    assert (list(words.names.values()), words.family_words) == (
        ["Bubbles", "Daisy", "Pearl"],
        (("bubbles", "bubs"),),
    )
    assert len(warnings) == 1 and "line 2: 'Magic' already means 'use a wand'" in warnings[0]


def test_a_phrase_that_the_meaning_has_already_gets_no_warning(load, warnings):
    assert (load("words:\n  spin: [go, yeah]\n  two: [2]"), warnings) == (lexicons(), [])


def test_a_list_that_the_first_release_took_for_one_phrase_still_loads(load, warnings):
    words = load("words:\n  spin: [whizz/stop/doo]\n  two: [doo]")
    assert words[MERMAID].family_words == (("spin", "whizz"), ("two", "doo")) and len(warnings) == 2
    words = load("words:\n  spin: [" + ", ".join(f"a{n}/b{n}" for n in range(200)) + "]")
    assert len(words[MERMAID].family_words) == 200 and "limit is 200" in warnings[-1]


def test_every_protected_phrase_is_one_that_the_game_understands():
    parts = {part.text(): table for part, table in read_yaml(shipped("lexicon") / "protected.yaml").pairs()}
    assert parts.keys() == {"slots", *lexicons()}
    for game, lexicon in lexicons().items():
        for key, phrases in parts[game].pairs():
            assert {phrase.text() for phrase in phrases.items()} <= set(lexicon.phrases[key.text()])


def test_escape_codes_stay_text(load):
    words = load('names: {Coco: "Co\\e[2Jco"}\npronounce: {Mia: "\\e]0;mee\\a"}')[MERMAID]
    assert (words.names["coco"], words.pronounce) == ("Co\ufffd[2Jco", {"mia": "\ufffd]0;mee\ufffd"})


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
        ("names:", "names", 1, "no colon"),
        ("words:", "words", 3, "no colon"),
        ("spin:", "spin", 4, "no colon"),
        ("two:", "two", 6, "no colon"),
        ("words:", "Her own\nwords:", 3, "begin it with #"),
        ("names:", "Title: ours\nnames:", 1, "begin a title with #"),
        ("words:\n ", "words:", 3, "two colons"),
        ("shiv awn", "say: shiv awn", 8, "two colons"),
        ("  yes", "   yes", 5, "does not line up"),
        ("  two", " two", 6, "does not line up"),
        ("round]", "round", 4, "brackets do not match"),
        ("[whizz", '["whizz', 4, "quote opens here"),
        ("whizz,", "whizz,,", 4, "one comma between"),
        ("[doo]", '"doo", "dooo"', 6, "one pair of brackets"),
        ("[doo]", '"d\\oo"', 6, "backslash"),
        ("[doo]", "", 6, "no phrase"),
        ("doo", "o" * 61, 6, "limit of 60"),
        ("doo", ", ".join(f"doo {n}" for n in range(300)), 6, "limit is 200"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_the_file_the_line_and_the_fix(load, clean, typed, line, fix):
    with pytest.raises(UserError, match=f"words.yaml, line {line}: .*{fix}"):
        load(CLEAN.replace(clean, typed))


@pytest.mark.parametrize(
    ("retired", "successor"),
    [
        ("a friend", "two players"),
        ("both of us", "two players"),
        ("three players", "three players"),
        ("The computer", "just me"),
        ("someone else", "someone new"),
    ],
)
def test_words_for_a_retired_meaning_go_to_its_successor(load, warnings, retired, successor):
    def after(answer, words):
        playing = Playing(known=[Profile("Zak")], words=words).say(answer)
        return [playing.question, *(playing.say(name, "yes").question for name in ("Mia", "Leo"))]

    words = load(f"words:\n  {retired}: [boggle]")
    assert after("boggle", words) == after(successor, lexicons()) != after("boggle", lexicons())
    assert not warnings


def test_a_childs_word_for_a_retired_meaning_goes_to_its_successor():
    mia = Profile("Mia", words={"the computer": ("boggle",), "fourth": ("zoom",)})
    playing = Playing(known=[mia]).say("Mia")
    assert playing.question == "anyone else"
    assert playing.say("boggle").events("heard")[-1]["verdict"] == "accept"
    assert playing.question != "anyone else"


def test_words_for_a_retired_meaning_never_refuse_the_file(load, warnings):
    words = load("words:\n  a friend: [stop, whizz]\n  fourth: [zoom]\n  spin: [whizz]")
    assert words[MERMAID].family_words == (("spin", "whizz"),) and len(warnings) == 3
    assert "line 3: no game listens for 'fourth' any more" in warnings[0]


def test_a_word_for_a_part_of_a_phrase_is_heard_in_that_phrase(load):
    words = load("words:\n  monkey: [bobo]")
    place = {"place": {"monkeys": [0, 1, 4], "parrots": [0, 0, 0], "turn": "monkeys"}}
    moves = [
        resumed(gator(2), place, {"flip": [6]}, words=words).say(f"front {mover}").moves
        for mover in ("bobo", "monkey")
    ]
    assert moves[0] == moves[1] != []


def test_every_meaning_that_a_released_file_could_name_still_loads(load):
    lists = (ROOT / "tests/storage/stored").glob("*/meanings.txt")
    named = sorted({line for path in lists for line in path.read_text().splitlines()})
    assert len(named) > 100
    load("words:\n" + "".join(f'  "{meaning}": [zoom {number}x]\n' for number, meaning in enumerate(named)))


def test_a_familys_phrase_or_name_wins_over_any_that_was_added_later(load, warnings):
    phrases = ("I have to go", "hello", "can I play too", "night night", "Greedy Gator")
    words = load(f"names:\n  Bubbles: Nana\nwords:\n  spin: [{', '.join(phrases)}]\n")
    assert not warnings
    for phrase in phrases:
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
    (tmp_path / "common").mkdir()
    rng, refused = random.Random(1), 0
    for _ in range(1500):
        (tmp_path / "common" / "main.yaml").write_text(garbled(clean, rng), encoding="utf-8")
        try:
            lexicon = load_lexicons(tmp_path, [])["common"]
            assert all(isinstance(lexicon.said_as(key), tuple) for key in lexicon.phrases)
        except UserError as error:
            refused += 1
            assert "main.yaml, line" in str(error)
    assert 0 < refused < 1500
