"""The team decides on a wand, helps the next player, and is asked before a move is taken back."""

from random import Random

import pytest

from lab.playing import Playing, mermaids
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.inputs import Heard, Picked, Press, Silence
from voicegame.language.choices import REJECTED, Judgement

TEAM = ("Mia", "Leo", "Ava")
USED, KEPT = [{"wands": 1}, {"witch": True}], [{"witch": True}]


def threatened(players=TEAM, **more):
    """It is Mia's turn, and the witch's step would catch Daisy."""
    return at((0, 6, 0), 5, "witch", wands=2, players=players, vote=True, **more)


def spoken(playing, key, by):
    return playing.give(Heard(Judgement("accept", key, playing.waiting.live[key].phrase), said_by=by))


def ballots(playing, *answers):
    """Who was asked, in order."""
    asked = []
    for answer in answers:
        assert playing.events("ask")[-1]["kind"] == "vote" and playing.waiting.player in playing.text
        asked.append(playing.waiting.player)
        playing.give(Silence()) if answer is None else playing.say(answer)
    return asked


@pytest.mark.parametrize(("answer", "moves"), [("yes", USED), ("no", KEPT)])
def test_each_child_is_asked_by_name_and_a_team_that_agrees_is_not_asked_again(answer, moves):
    playing = threatened()
    assert sorted(ballots(playing, *[answer] * 3)) == sorted(TEAM) and playing.moves == moves


def test_another_child_is_asked_first_each_time():
    playing = at((0, 0, 0), 9, wands=3, players=TEAM, vote=True)
    assert sorted(ballots(playing.say("use a wand"), "no", "no", "no")[0] for _ in TEAM) == sorted(TEAM)
    assert not playing.events("move")


@pytest.mark.parametrize(("hers", "moves"), [("yes", USED), ("no", KEPT)])
def test_where_they_differ_a_mermaid_gives_both_reasons_and_the_child_whose_turn_it_is_decides(hers, moves):
    playing = threatened()
    ballots(playing, "yes", "no", "no")
    (reasons,) = (cue for cue in playing.last if getattr(cue, "key", "") == "vote.reasons")
    assert reasons.speaker != "narrator" and reasons.text.count(".") == 1 and "Daisy" in reasons.text
    other = "no" if hers == "yes" else "yes"
    assert ballots(playing, other, other, hers)[-1] == "Mia" and playing.moves == moves


def test_silence_is_no_vote_and_is_soon_passed_over():
    playing = threatened()
    assert playing.waiting.seconds <= 7
    ballots(playing, None, "yes", None)
    assert playing.moves == USED
    playing = threatened()
    assert ballots(playing, None, None, None, None)[-1] == "Mia"
    assert not playing.events("move") and playing.lines[0] == "nudge.1"


def test_a_pause_never_overrules_the_child_who_decides():
    playing = threatened(("Mia", "Leo"))
    while playing.question != "wand.vote.decide":
        playing.say("no" if playing.waiting.player == "Mia" else "yes")
    assert playing.give(Silence()).moves == KEPT


def test_in_a_vote_on_several_wands_the_magic_means_all_of_them():
    playing = at((0, 7, 9), 8, "witch", wands=3, players=TEAM, vote=True)
    assert playing.say("use a wand", "magic", "yes").moves[0] == {"wands": 3}


def test_a_wand_that_sends_her_back_is_no_rescue():
    playing = at((20, 20, 7), 8, 1, wands=2).say("use a wand", "yes")
    assert "caught" in playing.lines and "credit.saved" not in playing.lines


@pytest.mark.parametrize("spin", [None, 1])
def test_okay_after_a_hint_to_keep_the_wand_does_not_spend_it(spin):
    playing = at((3, 1, 0), 9, spin, wands=1, players=["Mia"], vote=True).say("use a wand", "hint")
    assert playing.lines[0] == "hint.keep" and not playing.say("okay").moves


def test_a_known_voice_votes_only_for_its_own_child():
    playing = threatened()
    asked = playing.waiting.player
    other = next(name for name in TEAM if name != asked)
    assert spoken(playing, "yes", other).waiting.player == asked and playing.lines[0] == "other voice"
    assert spoken(playing, "no", asked).waiting.player != asked
    assert [prompt.answer for prompt in playing.match.prompts if prompt.kind == "ballot"] == ["no"]


def test_a_guess_at_a_vote_is_checked_as_one_at_a_move_is():
    playing = threatened(["Mia"]).give(Heard(REJECTED, transcript="zap her"))
    assert not playing.moves and playing.question.startswith("guess")


def test_a_lone_child_decides_with_a_mermaid():
    assert "vote.agree" in threatened(["Mia"]).say("yes").lines
    playing = threatened(["Mia"]).say("no")
    assert playing.lines[:2] == ["vote.partner.yes", "vote.reasons"] and not playing.moves
    assert playing.say("no").moves == KEPT
    playing = at((0, 0, 0), 9, wands=1, players=["Mia"], vote=True).say("use a wand")
    assert playing.lines[0] == "vote.partner.no" and playing.say("yes").moves == [{"wands": 1}]


def test_a_wand_that_would_do_harm_is_never_voted_on_bare():
    playing = at((7, 0, 0), 8, wands=1, players=TEAM, vote=True).say("use a wand")
    for answer in ("yes", "no", "no", "no", "no"):
        assert "warning.mermaid" in playing.lines
        playing.say(answer)
    assert "warning.mermaid" in playing.lines


@pytest.mark.parametrize("done", range(1, 6))
def test_a_vote_goes_on_after_a_resume_and_go_back_takes_back_one_ballot(done):
    answers = ["yes", "no", "no", "no", "no", "yes"]
    whole = ballots(threatened(), *answers)
    playing = threatened().say(*answers[:done])
    again = Playing(saved=playing.saved).say("yes")
    assert ballots(again, *answers[done:]) == whole[done:] and again.moves == USED
    assert playing.say("go back").lines[0] == "undo.vote" and whole[done - 1] in playing.text
    assert ballots(playing, *answers[done - 1 :]) == whole[done - 1 :] and playing.moves == USED
    assert sum(playing.match.counts_of(name).choices for name in TEAM) == 1


@pytest.mark.parametrize("method", ["switch", "sound"])
def test_a_vote_is_answered_with_one_press(method):
    playing = threatened()
    playing = Playing(saved=playing.saved, input=method).give(Press())
    for _ in TEAM:
        playing.give(Press())
    assert playing.moves == USED


def test_every_wand_that_three_children_use_was_put_to_each_of_them():
    used = 0
    for seed in range(20):
        playing, rng, asked = mermaids("lagoon", TEAM, seed=seed), Random(seed), set()
        while not playing.match.winner:
            asked = asked | {playing.waiting.player} if playing.waiting.kind == "vote" else set()
            playing.say(
                "use a wand" if playing.state.wands and rng.random() < 0.05 else rng.choice(playing.options)
            )
            if any("wands" in move for move in playing.moves):
                used += 1
                assert asked == set(TEAM)
    assert used > 10


def test_she_is_told_how_to_help_the_next_player_and_is_thanked_by_name():
    # Bubbles would stop two short of the bridge on 12.
    playing = at((9, 6, 6), 4, 1, table=True, chat=False)
    assert "helping.bridge" in playing.lines and "Leo" in playing.text
    assert playing.say("help Leo").moves == [{"swim": 0}]
    playing.say("two", "bubbles")
    assert "thanks.set up" in playing.lines and "Mia" in playing.text


def test_help_that_she_was_not_told_of_makes_no_move():
    playing = at((6, 7, 7), 1, 1).say("help Leo")
    assert playing.lines[0] == "helping.same" and not playing.moves


def test_a_friends_advice_makes_no_move():
    playing = at((9, 6, 6), 4, 1).say("ask Leo")
    assert playing.waiting.player == "Leo"
    assert playing.say("daisy").text.startswith("Leo says Daisy.") and not playing.moves
    assert playing.waiting.player == "Mia" and playing.say("okay").moves == [{"swim": 1}]


def test_go_back_says_what_was_undone_and_asks_the_child_whose_move_it_was():
    playing = at((9, 6, 6), 4, 1, vote=True, chat=False).say("daisy", "go back")
    assert playing.waiting.player == "Mia" and not playing.events("undo")
    assert playing.say("no").lines[0] == "undo.refused" and playing.waiting.player == "Leo"
    assert not playing.say("go back", "go back").events("undo")
    playing.say("go back", "yes")
    assert playing.text.startswith("I took back Mia's swim. Daisy is back on number 6.")
    assert playing.lines[2] == "turn" and playing.state.mermaids == (9, 6, 6)


def test_nobody_is_asked_where_she_takes_back_her_own_move_or_a_grown_up_does():
    def swum():
        return at((9, 6, 6), 4, 1, vote=True, chat=False).say("daisy")

    assert spoken(swum(), "go back", "Mia").events("undo")
    assert not spoken(spoken(swum(), "go back", "Leo"), "yes", "Leo").events("undo")
    playing = swum()
    playing.dialogue.answer(Picked("go back"), by_parent=True)
    assert playing.state.mermaids == (9, 6, 6)


@pytest.mark.parametrize(
    ("players", "first"), [(("Mia",), []), (("Mia", "Leo"), []), (("Mia", "Leo"), ["yes"])]
)
def test_going_back_after_a_request_was_voted_down_takes_back_the_last_vote_and_no_move(players, first):
    playing = at((9, 9, 9), 4, wands=1, players=players, vote=True, chat=False).say("use a wand", *first)
    while playing.question.startswith("wand"):
        asked = playing.question, playing.waiting.player
        playing.say("no")
    moves = playing.saved.moves
    playing.say("go back")
    assert playing.saved.moves == moves and (playing.question, playing.waiting.player) == asked
