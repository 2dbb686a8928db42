"""Each answer's button says what it will do, and a hint names a button."""

from random import Random

import pytest

from lab.playing import Playing, gator, lexicons, mermaids
from tests.dialogue.test_random_play import anything, start
from tests.games.gator import test_host as bridge
from tests.games.mermaid.test_host import at
from tests.support.watching import Watching
from voicegame.dialogue.asking.notes import with_notes
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Picked
from voicegame.dialogue.types.question import Option, Question
from voicegame.games.gator import rules
from voicegame.language.lexicon import Role

# In letters: two lines of small print on half of a 360 px screen.
LONGEST_NOTE = 52
# These take their options from the question that they repair, or work out their notes from the position.
NOTED_IN_CODE = {
    *("check", "yours", "which", "listed", "each", "offer", "guess", "guess.own", "between", "picked"),
    *("swim", "wand", "wand.vote", "wand.vote.next", "wand.vote.again", "wand.vote.decide"),
    *("aim", "split", "winning", "report", "end", "second plank", "tie", "sound player"),
}


def notes(playing):
    shown = playing.dialogue.snapshot().notes
    return {option.label: shown[option.key] for option in playing.waiting.question.buttons}


def hint(playing):
    playing.give(Picked("hint"))
    return next(cue.text for cue in playing.last if isinstance(cue, Say) and Role.HINT in cue.roles)


@pytest.mark.parametrize("name", list(lexicons()))
def test_every_question_in_the_lexicon_has_notes(name):
    lexicon = lexicons()[name]
    asked = {key.removesuffix(".ask") for key in lexicon.lines if key.endswith(".ask")} - NOTED_IN_CODE
    for key in asked:
        options = [Option(option, option, ()) for option in ("yes", "no", "stop", "lagoon", "level 1")]
        assert any(option.note for option in with_notes(lexicon, Question(key, options)).options), key


@pytest.mark.parametrize("kind", ["greeting", "mermaids", 1, 2, 3])
def test_whatever_is_answered_each_button_has_a_short_note(kind):
    for seed in range(1, 3):
        rng = Random(seed)
        playing = start(kind, rng, seed)
        if seed == 2 and playing.driver:
            playing.say("use the real board", "yes")
        for _ in range(90):
            for label, note in notes(playing).items():
                assert 0 < len(note) <= LONGEST_NOTE, (playing.question, label, note)
            playing.give(anything(playing, rng))


def test_before_a_game_the_notes_are_shown_too():
    assert notes(Playing()) == {"hello": "end the practice"}


def test_the_notes_say_what_a_yes_and_a_no_would_do():
    assert notes(at((5, 0, 0), 4, "witch", wands=1)) == {
        "yes": "use a wand; witch ends on 4",
        "no": "no wand; Bubbles back to Start",
    }
    assert notes(at((5, 0, 0), 19, "witch", wands=1, vote=True))["no"] == "vote: no wand; the witch wins"
    assert notes(at((1, 8, 4), 6, 2, lying=[10])) == {
        "Bubbles": "takes the bridge to 9",
        "Daisy": "finds a wand on 10",
        "Coco": "meets the witch: back to Start",
    }
    assert notes(mermaids().mumble("spin")) == {"yes": "pick “spin”", "no": "ask again"}


def test_a_wands_note_tells_of_the_witchs_step_only_where_one_is_due():
    assert notes(at((7, 20, 20), 9, 2, wands=1))["yes"] == "use a wand; witch back to 8"
    playing = at((7, 8, 10), 9, "witch", wands=2, vote=True).say("use two wands")
    assert notes(playing)["yes"] == "vote: use two wands; Bubbles and Daisy back to Start"


@pytest.mark.parametrize("name", list(lexicons()))
def test_no_note_takes_the_child_for_a_girl(name):
    # These are about the witch and a mermaid.
    others = ("caption.button.report.witch", "caption.button.advice")
    for key, wordings in lexicons()[name].lines.items():
        if key.startswith("caption.button.") and key not in others:
            assert not {"she", "her"} & {*" ".join(wordings).split()}, key


@pytest.mark.parametrize(("parrots", "told"), [((0, 0, 0), "either way"), ((7, 6, 1), "any of them")])
def test_where_every_aim_wins_the_words_fit_their_number(parrots, told):
    playing = bridge.at((8, 7, 2), parrots)
    assert told in playing.text and (len(playing.options) == 2) == (told == "either way")


def test_at_the_table_each_place_that_a_mover_can_hop_from_has_a_button_and_three_are_read_out():
    playing = bridge.at((6, 4, 3, 1, 0), level=3, table=True).say("blue one")
    assert sorted(notes(playing)) == ["Banjo", "Marmalade", "Momo", "Noodle", "Ziggy"]
    assert {each.label for each in Watching(playing).view.options} == set(notes(playing))
    assert len(playing.options) == 3 and notes(playing)["Noodle"] == "one hop: orange one to orange two"
    assert [*notes(playing.mumble("momo"))] == ["yes", "no"]
    assert playing.give(Picked("noodle")).moves == [{"hop": 3, "by": 1}]
    assert [*notes(bridge.at((8, 7, 2), flip=1, table=True))] == ["Ziggy", "Banjo"]
    assert len(notes(bridge.at((6, 4, 3, 1, 0), flip=7, level=3))) == 2


def test_at_the_table_a_planks_note_says_who_falls_in_and_what_it_gains():
    playing = bridge.at((2, 0, 0), (6, 0, 0), table=True)
    assert notes(playing)["orange two"] == "Polly and Momo fall in; two hops"
    assert (
        notes(bridge.at((8, 7, 0), (6, 0, 0), table=True))["orange two"] == "Polly falls in; two hops to win"
    )
    assert notes(playing.say("two planks", "blue one"))["orange two"] == "one hop"


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize("level", rules.LEVELS)
def test_a_hint_names_a_button_by_its_label_and_the_button_does_that(level, table):
    for seed in range(4):
        playing, rng = gator(level, table=table, seed=seed, chat=False, patient=True), Random(seed)
        while not playing.match.winner and len(playing.match.moves) < 40:
            if playing.question in ("aim", "report", "split", "winning"):
                text, hinted, state = hint(playing), playing.events("hint")[-1], playing.state
                (button,) = (o for o in playing.waiting.question.options if f" {o.label}. " in text)
                if playing.question == "aim" and rng.random() < 0.5:
                    playing.give(Picked(button.key)).say(*["yes"] * playing.question.startswith("risk"))
                    aims = [prompt.about for prompt in playing.match.prompts if prompt.kind == "aim"]
                    assert aims[-1] == str(hinted["plank"]), state
                    continue
                if playing.question != "aim":
                    assert button.action == (hinted["action"] or {"flip": [hinted["plank"]]})
            playing.say(rng.choice(playing.options))


def test_at_a_yes_or_no_the_hint_says_which():
    assert hint(at((19, 20, 20), 18, "witch", wands=1)).startswith("I'd say yes. I'd use a wand")
    assert hint(at((2, 5, 6), 4, 2).say("bubbles")).startswith("I'd say no. I'd pick")
    playing = bridge.at((2, 0, 0)).say("orange two")
    assert playing.question == "risk" and hint(playing) == "I'd say: no. Then Momo won't fall in."


@pytest.mark.parametrize(
    "said", [["stop"], ["two planks"], ["two planks", "orange two", "blue two"]], ids=str
)
def test_where_the_answers_are_no_move_a_hint_explains_them(said):
    playing = gator(table=True).say(*said)
    question = playing.question
    assert (
        hint(playing) in lexicons()["greedy-gator"].lines[f"{question}.help"] and playing.question == question
    )
