"""Greedy Gator's questions and narration."""

import random
from itertools import combinations_with_replacement

import pytest

from lab.playing import Playing, every_lesson, gator, resumed
from voicegame.dialogue.types.cues import Sound
from voicegame.dialogue.types.inputs import Correction, Press, Silence
from voicegame.games.gator import rules


def at(monkeys, parrots=None, flip=None, level=2, table=False, **settings):
    place = {"monkeys": list(monkeys), "parrots": list(parrots or [0] * len(monkeys)), "turn": "monkeys"}
    actions = [{"place": place}, *([{"flip": [flip]}] if flip else [])]
    return resumed(gator(level, table=table), *actions, **settings)


def test_the_game_and_the_level_are_chosen_by_voice():
    playing = Playing(taught=every_lesson()).say("Mia and Leo", "Leo", "the gator game", "meal time")
    assert (playing.state.level, playing.state.turn, playing.driver.live.player) == (2, "monkeys", "Leo")


@pytest.mark.parametrize(
    ("said", "plank"),
    [
        ("leafy three", 5),
        ("leafy one", 7),
        ("sandy three", 3),
        ("leafy number two", 6),
        ("the parrots' two", 6),
        ("get the parrot", 2),
        ("two", 2),
    ],
)
def test_aiming_by_words(said, plank, straight):
    assert at((0, 0, 0), (4, 6, 0)).say(said).moves[0] == {"flip": [plank]}


def test_a_number_that_she_has_refused_turns_to_its_other_plank(straight):
    playing = at((1, 2, 3), (5, 6, 7)).say("two", "no")
    assert playing.lines[0] == "spared" and "leafy two" in playing.text
    assert playing.say("get the parrot").question == "risk"
    assert playing.say("no", "two").moves[0] == {"flip": [6]}


def test_she_is_told_before_a_roll_that_could_splash_her_own_mover():
    playing = at((0, 0, 2)).say("sandy two")
    assert (playing.question, playing.moves) == ("risk", [])
    assert playing.say("no").question == "aim"
    assert playing.say("sandy three").lines[0] == "beware"


@pytest.mark.parametrize(
    ("start", "wish", "reason"),
    [
        (lambda: at((0, 0, 0)), "move five", "number"),
        (lambda: at((0, 0, 0)), "get the parrot", "no-target"),
        (lambda: at((0, 0, 0)), "get the monkey", "own"),
        (lambda: at((0, 0, 0)), "leafy", "half"),
        (lambda: at((0, 0, 0)), "the safe plank", "safe-plank"),
        (lambda: at((0, 1, 4), flip=6), "move five", "too-far"),
        (lambda: at((0, 1, 4), flip=6), "back monkey, three", "too-far"),
        (lambda: at((0, 1, 4), flip=6), "one", "which"),
        (lambda: at((0, 1, 4), flip=6), "run home", "plan"),
        (lambda: at((0, 2, 8), flip=6), "middle monkey, one", "already-across"),
        (lambda: at((0, 2, 8), flip=6), "the home monkey", "already-across"),
    ],
)
def test_an_impossible_wish_gets_a_reason_and_the_question_again(start, wish, reason):
    playing = start()
    state, question = playing.state, playing.question
    assert playing.say(wish).lines[0] == f"refused.{reason}"
    assert (playing.state, playing.question) == (state, question)


def test_nothing_is_asked_when_all_choices_end_alike():
    assert at((0, 0, 0), flip=1).question == "aim"
    assert sorted(at((0, 0, 0), flip=1, level=1).state.monkeys) == [1, 2, 3]


def by_rules(state):
    if state.turn == "parrots" or rules.winner(state):
        return {tuple(sorted(state.monkeys))}
    return {end for hop in rules.legal(state) for end in by_rules(rules.apply(state, hop)[0])}


def by_speech(playing, seen):
    if playing.question not in ("split", "winning"):
        return {tuple(sorted(playing.state.monkeys))}
    position = (tuple(sorted(playing.state.monkeys)), playing.state.left)
    if position not in seen:
        seen[position] = set()
        for hop in [option for option in playing.waiting.question.extras if option.action]:
            assert playing.say(hop.label).moves[0] == hop.action
            seen[position] |= by_speech(playing, seen)
            playing.say("go back")
    return seen[position]


@pytest.mark.parametrize(("level", "sample"), [(2, 60), (3, 25)])
@pytest.mark.slow
def test_every_legal_outcome_of_a_split_can_be_spoken(level, sample):
    teams = [
        team
        for team in combinations_with_replacement(range(9), rules.MOVERS[level])
        if not rules.has_won(level, team) and all(team.count(plank) < 2 for plank in range(1, 8))
    ]
    for team in random.Random(level).sample(teams, sample):
        for flip in (1, 2, 3):
            state = rules.apply(rules.State(level, team, (0,) * len(team)), {"flip": [flip]})[0]
            spoken, legal = by_speech(at(team, flip=flip, level=level), {}), by_rules(state)
            # Every win is the same win.
            assert {"win" if rules.has_won(level, end) else end for end in spoken} == {
                "win" if rules.has_won(level, end) else end for end in legal
            }


@pytest.mark.parametrize(
    ("turn", "tick", "flip"), [(0, 0, [1]), (0, 2, [3]), (0, 3, []), (0, 5, [6]), (1, 1, [6])]
)
def test_aiming_by_timing(turn, tick, flip):
    playing = resumed(gator(), *[{"flip": []}] * turn, aim="timing", tick=1.0).say("ready")
    ticks = [sound for sound in playing.sounds if sound.beat]
    assert [sound.pan for sound in ticks] == sorted((sound.pan for sound in ticks), reverse=bool(turn))
    assert len(ticks) == 7 and playing.waiting.any_sound
    assert playing.give(Press(after=tick + 0.25)).moves[0] == {"flip": flip}


def test_timing_is_never_required():
    assert gator(aim="timing").say("two").moves
    playing = gator(aim="timing").say("ready").give(Silence()).give(Silence()).give(Silence())
    assert playing.question == "aim" and not playing.events("move")


def test_going_back_buys_no_fresh_roll_by_timing():
    playing = gator(aim="timing").say("three", "ready").give(Press(after=0.2))
    timed = playing.moves[0]
    assert playing.say("go back").question == "aim"
    assert timed in playing.say("three").moves and "rolled already" in playing.lines


def test_where_are_we_tells_a_story_and_gives_numbers_on_request():
    playing = at((0, 6, 8), (0, 4, 1)).say("where are we")
    assert playing.lines[:5] == ["where.lead", "where.late", "where.safe", "where.danger", "lesson.numbers"]
    assert playing.text.startswith("The monkeys lead, with one across. The next monkey is")
    assert playing.text.count("leafy two") == 2
    assert playing.say("in numbers").text.startswith(
        "Monkeys: one home, one on leafy two with two hops to go and one at the start."
    )


def test_each_side_sounds_different_and_from_its_own_place():
    cues = gator().play_out(random.Random(1)).cues
    first = {
        name: next(c for c in cues if isinstance(c, Sound) and c.name == name)
        for name in ("monkey", "parrot")
    }
    assert first["monkey"].pan < 0 < first["parrot"].pan


def test_a_hint_can_be_said_back():
    playing = gator(2, taught=every_lesson())
    while not playing.match.winner:
        if playing.question == "risk":
            playing.say("yes")
            continue
        advice = playing.say("what should I do").text.lower()
        options = [
            o for o in playing.waiting.live.values() if not o.then and o.label.lower() in advice.split(".")[0]
        ]
        playing.say(max((option.label for option in options), key=len))
        assert playing.moves or playing.question == "risk"


def test_a_rematch_keeps_the_score_and_the_next_level_is_offered():
    playing, rng = gator(players=("Mia", "computer")), random.Random(1)
    assert playing.play_out(rng).options == ["yes", "next level", "mermaid island", "no"]
    playing.say("make it harder", "yes").play_out(rng).say("next level")
    assert (sum(playing.match.setup["score"]), playing.state.level) == (2, 2)
    assert playing.saved.setup["strength"] == "clever"


def test_a_whole_game_at_a_real_table_with_a_double_flip_and_a_tie():
    playing = gator(table=True)
    assert playing.say("missed").moves == [{"flip": []}]
    assert playing.say("the parrots' three").moves[0] == {"flip": [5]}
    assert "leafy three" in playing.text
    assert playing.say("two planks", "the monkeys' three", "the monkeys' two").moves[0] == {"flip": [3, 2]}
    assert playing.say("two planks", "three", "monkeys", "monkeys three").lines[0] == "refused.same-plank"
    assert playing.say("three").question == "tie"
    assert playing.say("the parrots' three").moves[0] == {"flip": [5, 3]}
    assert playing.play_out(random.Random(1)).events("end")


def test_a_drifted_position_is_corrected():
    playing = gator(table=True)
    form = {place.name: place.value for place in playing.driver.guide.corrections()}
    assert (
        playing.give(Correction(form | {"monkeys 0": "2", "monkeys 1": "2"})).lines[0]
        == "correction.shared-plank"
    )
    playing.give(Correction(form | {"parrots 2": "5", "turn": "parrots"}))
    assert (playing.state.parrots, playing.driver.live.player) == ((0, 0, 5), "Leo")


def test_a_game_can_be_asked_for_in_a_childs_words_and_she_can_ask_who_she_is():
    playing = Playing(taught=every_lesson()).say(
        "I want to play the crocodile", "Mia", "by myself", "the easy one"
    )
    assert (playing.state.level, playing.match.players[1]) == (1, "computer")
    assert playing.say("roll").lines[0] == "refused.no-aim"
    assert playing.say("who am I").lines[0] == "sides.ends"
    assert playing.say("what's the score").lines[0] == "score"
