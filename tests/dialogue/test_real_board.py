"""At the real board: its pieces by touch, putting them back, and going on without it."""

import random
from dataclasses import replace

import pytest

from lab.playing import GATOR, MERMAID, Playing, every_lesson, gator, mermaids
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.games.mermaid.board import BOARDS, load_board
from voicegame.games.mermaid.story import touch
from voicegame.games.mermaid.view import shapes
from voicegame.language.choices import REJECTED


def at_a_swim(**more):
    """Bubbles has found the wand on 2, and a one waits for its swimmer."""
    playing = mermaids(**{"table": True, "taught": every_lesson(), "chat": False, **more})
    return playing.say("two", "bubbles", "one")


def at_a_hop(**more):
    """Momo is on orange one, with two hops still to share."""
    return gator(2, **{"table": True, "taught": every_lesson(), **more}).say("orange three")


def spoken(playing, text):
    return playing.give(Heard(REJECTED, transcript=text))


def to_the_end(playing):
    """All that she hears while she says "done" to each step."""
    told = [playing.text]
    while playing.question.startswith("table."):
        told.append(playing.say("done").text)
    return " ".join(told)


def press_for(playing, *labels):
    for label in labels:
        for _ in range(12):
            if playing.text.lower().endswith(f"{label}?".lower()):
                break
            playing.give(Silence())
        else:
            pytest.fail(f"{label!r} was never read")
        playing.give(Press(1.0))
    return playing


@pytest.mark.parametrize(
    ("start", "said", "words"),
    [
        (at_a_swim, "Which one is Daisy?", "paper Daisy is a heart, with two dots"),
        (at_a_swim, "what does the witch feel like", "paper witch is a pointy hat"),
        (at_a_swim, "which one has three dots", "Coco has three dots"),
        (at_a_swim, "is Coco the heart", "Coco is a diamond"),
        (at_a_swim, "what's the star", "a little star is a wand"),
        (at_a_swim, "which are mine", "We all share"),
        (at_a_swim, "I can't find number 16", "the third star. Then count two more, to the circle"),
        (at_a_swim, "where is number twenty one", "doesn't have that number"),
        (at_a_hop, "which one is Momo", "Momo is the monkey on orange one"),
        (at_a_hop, "which one is Ziggy", "Ziggy can be any monkey at the start"),
        (at_a_hop, "which one has two dots", "orange two and blue two"),
        (at_a_hop, "which are mine", "parrots are for Leo. The paper parrots are all pointy"),
        (at_a_hop, "where is blue two", "two planks from the wavy end with the triangle"),
    ],
)
def test_it_knows_the_printed_shapes(start, said, words):
    playing = start()
    question = playing.question
    assert words in playing.say(said).text and playing.question == question


@pytest.mark.parametrize("name", BOARDS)
def test_each_space_is_told_as_it_is_printed(name):
    board = load_board(name)
    drawn = {"square": shapes.SQUARE, "cloud": shapes.CLOUD, "arch": shapes.ARCH, "triangle": shapes.TRIANGLE}
    drawn |= {"star": shapes.STAR, "circle": shapes.ROUND}
    told = [touch.outline(board, space) for space in range(board.island + 1)]
    assert [drawn[shape] for shape in told] == [
        shapes.outlines(board, space)[0] for space in range(len(told))
    ]
    assert set(told) == set(drawn)


def test_every_mermaid_piece_is_put_back_and_the_spin_is_kept():
    playing = at_a_swim()
    saved = playing.saved
    told = to_the_end(playing.say("the cat knocked them over"))
    puts = ["Bubbles on number 2", "Daisy on Start", "Coco on Start", "the witch on number 4"]
    places = [told.index(put) for put in (*puts, *(f"a wand on number {n}" for n in (10, 14, 18)))]
    assert places == sorted(places) and "a wand on number 2," not in told and "team has one wand" in told
    assert playing.question == "swim" and "spun already" in playing.lines and playing.saved == saved


def test_movers_that_are_alike_are_put_back_by_their_number():
    playing = at_a_hop()
    saved = playing.saved
    told = to_the_end(playing.say("they all fell off"))
    for put in ("two monkeys at the start", "one monkey on orange one", "three parrots at the start"):
        assert f"We need {put}" in told
    assert playing.question == "split" and "hops left" in playing.lines and playing.saved == saved


def test_only_the_piece_that_she_names_is_put_back():
    told = to_the_end(at_a_swim().say("I dropped the heart"))
    assert told.count("Put ") == 1 and "Put Daisy on Start" in told


def test_she_can_wait_repeat_go_back_skip_and_stop():
    playing = at_a_swim().say("I knocked them over", "done")
    assert playing.say("not yet").question == playing.give(Silence()).question == "table.put"
    assert playing.say("done", "go back").text.startswith("Put Bubbles")
    assert "paper Coco" in playing.say("okay I've put her on it", "skip").text
    assert playing.say("stop").question == "swim" and playing.state.spun == 1


def test_again_does_not_repeat_the_last_move_while_she_puts_a_piece_back():
    playing = at_a_hop()
    assert "move" in playing.say("I dropped Polly").say("stop", "again").lines
    assert "move" not in playing.say("I dropped Polly", "done", "again").lines


def test_a_second_spill_starts_again_and_is_not_stacked():
    playing = at_a_swim().say("I knocked them over", "done", "done", "they fell again")
    assert to_the_end(playing).count("Put Daisy") == 1


def test_a_mover_may_have_been_flipped_off_by_the_roll():
    playing = gator(table=True, taught=every_lesson()).say("orange one", "Momo fell off")
    assert playing.question == "table.in play" and playing.say("yes").question == "report"
    assert playing.say("Momo fell off", "no").question == "table.find"


def test_spoken_words_that_name_no_piece_are_checked():
    playing = spoken(at_a_swim(), "They fell over.")
    assert playing.events("ask")[-1]["kind"] == "check" and playing.say("yes").question == "table.find"


@pytest.mark.parametrize("said", ["I can't find her", "um I can't find her anywhere", "where did she go"])
def test_she_is_helped_to_find_a_piece_and_can_go_on_without_it(said):
    playing = spoken(at_a_swim(), said)
    if playing.events("ask")[-1]["kind"] == "check":
        playing.say("yes")
    assert playing.question == "table.who"
    assert "Bubbles should be on number 2" in playing.say("yes", "Bubbles").text and "circle" in playing.text
    assert playing.say("no").question == "table.leave"
    assert not playing.say("yes").match.table and playing.question == "swim"


def test_a_piece_on_the_floor_is_no_emergency():
    assert at_a_swim().say("Daisy fell on the floor and I can't find her").question == "table.search"
    assert at_a_swim().say("I dropped her on the floor and I can't find her").question == "table.who"


def test_her_may_be_a_person():
    assert at_a_swim().say("I can't find her", "no").question == "care"
    assert at_a_swim().say("I can't find her", "mummy").lines[0] == "rest.distress"


@pytest.mark.parametrize(
    "said",
    [
        "I can't find my mummy",
        "I'm lost",
        "I fell over",
        "I knocked my head",
        "it hurts",
        "I knocked them over and I'm bleeding",
        "I swallowed a piece",
        "mummy fell on the floor and I can't find her",
        "she fell off the table and she's not moving",
    ],
)
@pytest.mark.parametrize("before", [(), ("I knocked them over",), ("I can't find her",)])
def test_distress_stays_distress(said, before):
    assert at_a_swim().say(*before, said).lines[0] in ("rest.distress", "care.ask")


def test_a_child_with_a_mermaids_name_is_no_piece():
    playing = mermaids(players=("Daisy", "Leo"), table=True)
    assert not playing.say("Daisy fell over").question.startswith("table.")
    assert playing.say("Mermaid Daisy fell over").question == "table.find"


def test_away_from_the_table_there_is_no_piece_to_feel_for():
    assert at_a_swim(table=False).say("I can't find Daisy").lines[0].startswith("at.")
    assert not at_a_swim(table=False).say("I can't find her").question.startswith("table.")


@pytest.mark.parametrize(
    "said", ["I moved Daisy", "it fell on the witch", "the witch took the wand", "what if Daisy falls off"]
)
def test_talk_of_the_play_is_no_mishap(said):
    assert not any(key.startswith("table.") for key in at_a_swim().say(said).lines)


@pytest.mark.parametrize(
    ("start", "said"), [(at_a_swim, "you spin"), (at_a_hop, "I haven't got the board any more")]
)
def test_a_game_goes_on_without_the_board_to_its_end(start, said):
    playing = start()
    state, question = playing.state, playing.question
    assert playing.say(said, "no").match.table and playing.dialogue.snapshot().corrections
    playing.say(said, "yes")
    assert (playing.state, playing.question, playing.saved.setup["table"]) == (state, question, False)
    snapshot = playing.dialogue.snapshot()
    assert snapshot.status and not (snapshot.corrections or snapshot.instructions)
    told = len(playing.cues)
    playing.play_out(random.Random(1))
    assert not any(getattr(cue, "key", "") == "report.ask" for cue in playing.cues[told:])


def test_her_next_game_does_not_go_back_to_the_board():
    playing = at_a_swim().say("play without the board", "yes", "greedy gator")
    assert playing.match.game == GATOR and not playing.match.table


def test_going_onto_the_board_lays_the_pieces_out():
    playing = at_a_swim().say("play without the board", "yes", "can we use the real board")
    assert "Classic" in playing.text
    assert "Put Bubbles on number 2" in to_the_end(playing.say("yes")) and playing.saved.setup["table"]
    assert playing.say("Daisy").question == "report"


@pytest.mark.parametrize(
    ("answer", "table"), [("yes", True), ("no", False), ("I haven't got the board", False)]
)
def test_a_table_save_asks_for_the_board_where_the_sitting_has_none(answer, table):
    saved = at_a_swim().saved
    playing = Playing(saved=saved).say("yes")
    assert playing.question == "table.have"
    assert playing.say(answer).saved == replace(saved, id="stored 0", setup={**saved.setup, "table": table})
    assert Playing(PlayOptions(MERMAID, table=True), saved=saved).say("yes").question == "swim"


def test_a_switch_reaches_all_of_it():
    playing = at_a_swim(input="switch")
    press_for(playing, "something else", "help me play", "put the pieces back", "done", "done", "skip")
    assert "paper Coco" in playing.text
    press_for(playing, "back to the game", "something else", "questions", "where things are")
    press_for(playing, "I can't find a piece", "the witch", "yes")
    assert "Put the witch on number 4" in playing.text
    press_for(playing, "done", "something else", "questions", "where things are", "which one is which")
    assert "two for Daisy" in playing.text
    press_for(
        playing, "something else", "stop or change", "players and games", "play without the board", "yes"
    )
    assert not playing.match.table


def test_one_done_too_many_does_not_stop_the_game():
    playing = mermaids(table=True).say("done", "okay done", "found it", "done")
    assert playing.question == "report" and not playing.events("move")
