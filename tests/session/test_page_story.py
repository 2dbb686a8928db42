"""The story in the page's view: what an aside leaves of it, and what goes with a child."""

import pytest

from lab.playing import gator, mermaids
from tests.support.watching import Watching
from voicegame.dialogue.types.events import Asked
from voicegame.dialogue.types.inputs import Adjust, AskAgain, Correction, Fault, Picked, Silence, Typed
from voicegame.dialogue.wording.passage import lines_of
from voicegame.engine.settings import CHAT, NARRATION, SPEED

in_both_games = pytest.mark.parametrize("start", [mermaids, gator])
ASIDES = {
    "a hint": [Picked("hint")],
    "a pause": [Picked("pause")],
    "waking": [Picked("pause"), Picked("lets play")],
    "a nudge": [Silence()],
    "a miss": [Typed("flibber")],
    "a question": [Picked("where")],
    "a stop that is called off": [Picked("stop"), Picked("no")],
    "a fault": [Fault("noisy")],
    "a setting": [Adjust(SPEED, "1.2")],
    "two settings": [Adjust(NARRATION, "brief"), Adjust(CHAT, "off")],
    "a setting on her own screen": [AskAgain()],
    "a setting and a sound check": [Adjust(SPEED, "1.2"), AskAgain(in_full=True)],
}


def after_a_move(playing):
    """The page, and the lines that told of the move."""
    watching = Watching(playing)
    watching.tap(watching.view.options[0].key)
    while not (playing.moves and len(lines_of(playing.last)) > 2):
        watching.tap(watching.view.options[0].key)
    return watching, [said.text for said in lines_of(playing.last)[:-2]]


def is_in_order(lines, story):
    return [text for text in story if text in lines] == lines


@in_both_games
@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize("aside", ASIDES)
def test_the_last_moves_story_outlasts_an_aside(start, table, aside):
    watching, told = after_a_move(start(table=table, narrator="parent"))
    view = [watching.give(given) for given in ASIDES[aside]][-1]
    assert set(told) <= set(view.story) and all(view.story.count(text) == 1 for text in told[:1])
    assert " ".join(view.story) == " ".join(passage.text for passage in view.script)
    assert sum(passage.role == "question" for passage in view.script) <= 1


@in_both_games
def test_asides_do_not_pile_up_and_the_next_answer_starts_afresh(start):
    watching, told = after_a_move(start())
    once = watching.tap("hint")
    assert set(told) <= set(once.story) and len(watching.tap("hint", "hint").story) == len(once.story)
    view = watching.tap(once.options[0].key)
    assert view.story == tuple(said.text for said in lines_of(watching.playing.last))


def test_a_refused_correction_leaves_the_story():
    watching, told = after_a_move(mermaids(table=True))
    values = {field.name: field.value for field in watching.view.corrections}
    view = watching.give(Correction(values | {"witch": "0"}))
    assert view.notice and is_in_order(told, view.story)


@in_both_games
@pytest.mark.parametrize("aside", ["a hint", "waking", "a setting"])
def test_repeat_gives_a_reader_her_passage_back_but_spares_a_listener(start, aside):
    for narrator in ("parent", "game"):
        watching, told = after_a_move(start(narrator=narrator))
        for given in (*ASIDES[aside], Picked("again"), Picked("again")):
            watching.give(given)
        said = lines_of(watching.playing.last)
        assert is_in_order(told, [line.text for line in said]) == (narrator == "parent")
        assert sum(line.asks for line in said) == 1 and said[-1].asks


@in_both_games
def test_a_cue_heads_only_its_own_lines_and_each_real_move_stands_alone(start):
    watching = Watching(start(table=True, narrator="parent"))
    script = [passage for view in watching.play_out(1) for passage in view.script]
    cues, moves = {}, []
    for said in lines_of(watching.playing.cues):
        cues.setdefault(said.text, set()).add(said.acting)
        moves += [said.text] * (said.key in ("move", "move.leap", "swam", "crept"))
    assert moves and set(moves) <= {passage.text for passage in script}
    acted = [passage for passage in script if passage.acting]
    assert acted
    for passage in acted:
        own = [text for text, manners in cues.items() if passage.acting in manners]
        assert any(passage.text.endswith(text) for text in own) and any(map(passage.text.startswith, own))


def test_each_child_and_the_computer_have_a_team():
    def teams(playing):
        return [(team.name, team.players) for team in Watching(playing).view.teams]

    assert teams(gator(players=("Mia", "Leo", "Zoe"))) == [("Monkeys", ("Mia", "Zoe")), ("Parrots", ("Leo",))]
    assert teams(gator(players=("computer", "Mia"))) == [
        ("Monkeys", ("the computer",)),
        ("Parrots", ("Mia",)),
    ]
    assert teams(mermaids()) == []


@in_both_games
def test_a_hint_lasts_through_a_pause_and_ends_with_its_question(start):
    watching, seen = Watching(start(chat=True, vote=True)), set()
    while not watching.view.over:
        hint = watching.tap("hint").hint
        assert watching.tap("pause", "lets play").hint == hint
        moves = len(watching.playing.moves)
        is_slide = watching.playing.question == "try slide"
        assert not watching.tap("no" if is_slide else watching.view.options[0].key).hint
        seen.add((bool(hint), len(watching.playing.moves) > moves))
    assert (True, False) in seen


def test_each_child_is_named_while_she_votes():
    watching = Watching(mermaids(players=("Mia", "Leo", "Zoe"), vote=True))
    asked = []
    while not watching.view.over:
        view = watching.view
        question = [cue for cue in watching.playing.last if isinstance(cue, Asked)][-1]
        assert view.voter == (question.player if question.kind == "vote" else "")
        asked.append((view.voter, view.turn))
        watching.tap(view.options[0].key)
    assert any(voter not in ("", turn) for voter, turn in asked)
