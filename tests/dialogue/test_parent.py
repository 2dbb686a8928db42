"""What the dialogue does for a grown-up: her script, her corrections, and her controls."""

import re
from random import Random

import pytest

from lab.playing import GAMES, Playing, every_lesson, gator, mermaids, resumed
from lab.program import TYPED, run
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Correction, Picked, Silence, Typed

GAME_STARTS = [mermaids, gator, lambda **more: gator(2, ("Mia", "computer"), **more)]


def said(playing):
    return [cue for cue in playing.cues if isinstance(cue, Say)]


def corrected(playing, **changes):
    form = {place.name: place.value for place in playing.driver.guide.corrections()}
    return playing.give(Correction(form | {name.replace("_", " "): value for name, value in changes.items()}))


@pytest.mark.parametrize("way", ["voice", "keys"])
@pytest.mark.parametrize("start", GAME_STARTS)
def test_she_reads_the_whole_story_and_never_a_word_about_the_machine(start, way):
    for taught in (frozenset(), every_lesson()):
        playing = start(narrator="parent", input=way, taught=taught).play_out(Random(1))
        assert all(cue.by_parent for cue in said(playing))
    playing = start(narrator="parent", input=way).say("help", "zxqv", "louder", "pause", "let's play")
    playing.give(Silence()).say("stop", "yes")
    script = " ".join(cue.text for cue in said(playing) if cue.by_parent)
    assert not re.search(r"(?i)\b(type|press|enter|ding|ears|wake|switch|key)\b", script)


@pytest.mark.parametrize("start", GAME_STARTS)
def test_her_script_has_acting_cues_and_now_and_then_a_question_to_ask(start):
    playing = start(narrator="parent").play_out(Random(2))
    characters = [cue for cue in said(playing) if cue.speaker != "narrator"]
    assert characters and all(
        cue.speaker_name and cue.acting in cue.caption and cue.acting for cue in characters
    )
    questions = [cue for cue in said(playing) if cue.key in ("chat.ask", "chat.group.ask")]
    assert 1 <= len(questions) <= playing.match.turns / 4 and all(cue.by_parent for cue in questions)
    assert not any(cue.acting for cue in said(start().play_out(Random(2))))


def test_she_can_take_only_the_witch():
    playing = mermaids("lagoon", narrator="parent", parts="witch").play_out(Random(1))
    assert {cue.speaker for cue in said(playing) if cue.by_parent} == {"witch"}
    assert not any(cue.speaker == "witch" for cue in said(playing) if not cue.by_parent)


def test_the_parts_flag_makes_her_a_reader_and_knows_the_cast():
    flags = ("mermaid-island", "--players", "Mia", "--seed", 1, "--new", *TYPED)
    read = [
        row
        for row in run(*flags, "--parts", "Bubbles, witch", typed="spin\n").stdout.splitlines()
        if "Read aloud" in row
    ]
    assert read and all(re.match(r"Read aloud: (Bubbles|Sea Witch) \(", row) for row in read)
    refused = run(*flags, "--parts", "wich")
    assert refused.returncode == 2 and "'wich'" in refused.stderr and "witch" in refused.stderr


@pytest.mark.parametrize(
    ("start", "changes", "field", "reason"),
    [
        (mermaids, {"bubbles": "5", "wands": "1"}, "wands", "too-many-wands"),
        (mermaids, {"bubbles": "5", "coco": "4"}, "coco", "mermaid-on-witch"),
        (gator, {"monkeys_0": "2", "monkeys_1": "2"}, "monkeys 0", "shared-plank"),
    ],
)
def test_a_refused_correction_gives_the_rules_reason_and_its_field(start, changes, field, reason):
    playing = corrected(start(table=True), **changes)
    assert playing.events("refused") == [{"field": field, "reason": reason}]
    assert playing.lines[0] == f"correction.{reason}" and not playing.events("move")


def test_a_mermaid_who_is_put_on_a_wand_wins_it_for_the_team_once():
    assert corrected(mermaids(table=True), daisy="10").state.wands == 1
    assert corrected(mermaids(table=True), daisy="10", wands="1").state.wands == 1
    assert corrected(mermaids(table=True), witch="10").state.wands == 0


def test_a_correction_keeps_the_spin_or_the_roll_and_so_does_its_save():
    playing = corrected(at((5, 0, 0), 8, 2, table=True), daisy="1")
    assert (playing.state.spun, playing.question) == (2, "swim") and "spun already" in playing.lines
    assert Playing(saved=playing.saved).say("yes", "yes").state == playing.state
    playing = corrected(resumed(gator(2, table=True), {"flip": [3]}, {"hop": 0, "by": 1}), parrots_0="1")
    assert (playing.state.left, playing.state.parrots[0]) == (2, 1)


@pytest.mark.parametrize(
    "between", [["hint"], ["pause", "let's play"], ["bubbles", "go back"], ["where are we"]], ids=str
)
def test_the_number_spun_is_said_whenever_the_question_comes_anew(between):
    playing = at((5, 0, 0), 8, 2)
    assert "spun already" in playing.lines
    assert "spun already" in playing.say(*between).lines
    assert "spun already" in playing.give(Silence()).lines
    assert "two" in playing.dialogue.snapshot().status


@pytest.mark.parametrize("start", GAME_STARTS)
def test_the_result_is_shown_and_is_said_after_a_pause(start):
    playing = start().play_out(Random(1))
    result = f"result.{playing.match.winner}"
    assert result not in playing.lines and result in playing.say("pause", "let's play").lines
    assert "won" in playing.dialogue.snapshot().status


@pytest.mark.parametrize(
    "leading", [["stop"], ["bubbles"], ["new game"], ["can I play too"], ["can I be a mermaid"]], ids=str
)
def test_undo_cancels_a_question_that_is_on_the_side(leading):
    playing = at((2, 5, 6), 4).give(Picked("spin"))
    playing = resumed(playing, playing.saved.moves[0].action, {"spin": 2}).say(*leading)
    assert playing.question != "swim"
    assert playing.give(Picked("go back")).lines[0] == "cancelled" and playing.question == "swim"
    assert not playing.events("undo")


def test_undo_cancels_a_check_and_then_takes_back_a_move():
    playing = mermaids(vote=False).say("spin").mumble("spin").give(Picked("go back"))
    assert playing.lines[0] == "cancelled" and not playing.events("undo")
    assert playing.give(Picked("go back")).events("undo")


def test_in_a_pause_repeat_stays_paused_and_the_pages_answer_is_played():
    playing = mermaids().say("pause").give(Picked("again"))
    assert playing.waiting.resting and playing.lines == ["rest.pause", "rest.wake"]
    assert playing.give(Typed("spin", from_page=True)).moves
    assert not playing.say("pause", "spin").moves


def test_at_a_table_repeat_brings_the_instructions_back_until_the_next_move():
    playing = mermaids(table=True).say("I got a one", "bubbles")
    (moved,) = (cue.text for cue in playing.last if isinstance(cue, Say) and cue.key == "swam")
    for given in (Silence(), Picked("hint")):
        assert moved in playing.give(given).give(Picked("again")).text
        assert moved in playing.dialogue.snapshot().instructions
    assert moved not in playing.say("the witch", "hint", "again").text


def test_the_first_wand_is_to_be_picked_up():
    assert "Pick it up" in mermaids(table=True).say("I got a two", "bubbles").text


@pytest.mark.parametrize("start", [mermaids, gator])
def test_every_setting_of_this_game_alone_is_shown_in_words(start):
    playing = start()
    forms = playing.dialogue.snapshot().settings
    others = {s.name for game in GAMES.values() if game is not playing.driver.game for s in game.settings}
    assert others and others.isdisjoint(form.name for form in forms)
    assert not [(form.name, key) for form in forms for key, label in form.values.items() if key == label]


def test_a_correction_between_a_spin_and_its_swim_may_bring_a_mermaid_back_from_the_island():
    playing = corrected(at((20, 3, 0), 8, 2, wands=1, table=True), bubbles="11", wands="0")
    assert playing.say("bubbles").state.mermaids[0] == 13
