"""Steps that she can climb, and prompts that fade."""

import re
from dataclasses import replace
from random import Random

import pytest

from lab.choosers import games_in_a_row, level_after
from lab.playing import GATOR, MERMAID, SETTINGS, Playing, every_lesson, gator
from lab.story import play_sensibly
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.counts import Counts
from voicegame.engine.fading import Fading
from voicegame.engine.profile import Profile
from voicegame.engine.progress import Progress
from voicegame.engine.steps import STEPS
from voicegame.games.mermaid.board import load_board
from voicegame.language.choices import REJECTED, Judgement
from voicegame.storage.profiles import parse_profile, profile_json

BABBLE = Heard(REJECTED, short=True, is_try=True)


def child(name="Mia", run=0, game=MERMAID, **settings):
    return Profile(name, settings=settings, taught=every_lesson(), progress={game: Progress(run=run)})


def start(*children, game=MERMAID, seed=1, options=None, table=False):
    players = tuple(child.name for child in children)
    return Playing(PlayOptions(game, players, table, options=options or {}), known=children, seed=seed)


def board(playing):
    return playing.match.setup["board"]["name"]


def step_of(playing, name="Mia"):
    return playing.roster.find(name).settings.get("step", "printed")


def words(playing):
    return " ".join(cue.text for cue in playing.cues if isinstance(cue, Say))


@pytest.mark.parametrize("game", [MERMAID, GATOR])
@pytest.mark.parametrize("step", STEPS)
def test_a_speaking_child_finishes_a_game_at_each_step(game, step):
    playing, rng = Playing(PlayOptions(game, ("Mia",)), step=step), Random(1)
    while not playing.match.winner:
        option = playing.waiting.question.options[-1 if playing.question == "try slide" else 0]
        option = rng.choice(playing.waiting.question.options) if playing.question == "swim" else option
        playing.give(BABBLE if step == "cause" else Heard(Judgement("accept", option.key, option.phrase)))
    assert bool(playing.match.counts_of("Mia").choices) == (step != "cause")


@pytest.mark.parametrize("answer", [BABBLE, Press(), "ba", "moo", "I like cake"])
def test_at_the_first_step_any_answer_makes_a_mermaid_swim_with_her_sound_first(answer):
    playing = start(child(step="cause", narration="brief"))
    for _ in range(9):
        playing.say(answer) if isinstance(answer, str) else playing.give(answer)
        first = next(
            cue
            for cue in playing.last
            if isinstance(cue, Say | Sound) and cue != Sound("heard", overlaps=True)
        )
        assert first.name == ("bubbles", "daisy", "coco")[playing.moves[1]["swim"]]
    assert playing.match.winner == "mermaids"


def test_at_the_first_step_silence_other_peoples_talk_and_requests_move_nothing():
    playing = start(child(step="cause"))
    playing.give(Silence()).give(Heard(REJECTED, short=True)).say("stop", "no", "it hurts")
    assert not playing.events("move") and playing.events("rest") == [{"reason": "distress"}]


def test_at_the_first_step_a_switch_has_no_menu_to_land_in_and_no_game_to_pick():
    playing = Playing(PlayOptions(None, ("Mia",)), known=[child(step="cause", input="switch")])
    assert board(playing) == "First Swim" and playing.give(Silence()).waiting.reading.key == "any swim"


@pytest.mark.parametrize("steps", [["cause"], ["short"], ["short", "older"], ["cause", "printed"]])
def test_the_first_two_steps_have_no_witch_and_no_losing(steps):
    questions = [
        "where are we",
        "tell me more",
        "the numbers",
        "what's next to me",
        "am I winning",
        "sound map",
    ]
    for seed in range(12):
        children = [
            replace(child(name, step=step), taught=frozenset())
            for name, step in zip(("Mia", "Leo"), steps, strict=False)
        ]
        playing, rng = start(*children, seed=seed), Random(seed)
        while not playing.match.winner:
            if playing.question == "swim":
                playing.say(
                    rng.choice([*questions, "how do we win", "what should I do", "what would happen"])
                )
            playing.say(rng.choice(playing.options))
        assert playing.match.winner == "mermaids" and not re.search("(?i)\\bwitch|wand", words(playing))
        assert not any("witch" in cue.name for cue in playing.cues if isinstance(cue, Sound))


@pytest.mark.parametrize("asked", ["where is the witch", "is the witch near me", "what does the witch do"])
def test_she_is_told_that_the_short_swim_has_no_witch(asked):
    assert "no witch" in start(child(step="short")).say(asked).text


def test_the_step_picks_the_game_unless_a_grown_up_has():
    assert [board(start(child(step=step))) for step in STEPS] == [
        "First Swim",
        "Short Swim",
        "Lagoon",
        "Classic",
    ]
    assert board(start(child(step="short"), options={"board": load_board("storm")})) == "Storm"
    assert board(start(child(step="short"), table=True)) == "Lagoon"
    setup = start(child(step="older"), game=GATOR).match.setup
    assert (setup["level"], setup["strength"]) == (2, "clever")


def test_children_at_different_steps_each_get_their_own_turns_and_prompts():
    children = child(step="cause"), child("Leo"), child("Ava", step="older")
    playing, rng, asked = start(*children, seed=3, options={"board": load_board("classic")}), Random(1), set()
    while not playing.match.winner:
        question = playing.waiting.question
        lead = {told.key.partition(".")[0] for told in question.lead} & {"could", "stake", "helping"}
        asked.add(
            (playing.waiting.player, question.key.partition(".")[0], bool(lead) and question.key == "swim")
        )
        playing.say(
            "no"
            if question.key == "risk"
            else "yes"
            if "wand" in question.key
            else rng.choice(playing.options)
        )
    assert {key for name, key, _ in asked if name == "Mia"} == {"any swim"}
    assert {("Leo", "swim", True), ("Ava", "swim", False)} <= asked and ("Ava", "swim", True) not in asked
    assert any(key == "wand" for _, key, _ in asked)


@pytest.mark.parametrize(
    ("said", "step", "sea"),
    [
        *(
            (said, "older", "Classic")
            for said in ("This is too easy", "can I have a harder game", "it's so easy")
        ),
        *(
            (said, "short", "Short Swim")
            for said in ("I want an easier one", "it's too hard for me", "make it easy")
        ),
    ],
)
def test_she_changes_her_step_by_asking(said, step, sea):
    playing = start(child()).say("spin", said)
    while playing.question.startswith("guess"):
        playing.say("yes")
    assert playing.question == "step.anew" and step_of(playing) == "printed"
    playing.say("yes")
    assert (step_of(playing), board(playing), len(playing.stored.games)) == (step, sea, 1)


def test_a_no_changes_nothing_and_the_ends_of_the_ladder_are_told():
    playing = start(child()).say("spin")
    moves = list(playing.match.moves)
    assert (
        playing.say("too easy", "no", "too hard", "go back").match.moves == moves
        and step_of(playing) == "printed"
    )
    assert "step.bottom" in start(child(step="cause")).say("too hard").lines
    playing = start(child(step="older")).say("too easy", "yes")
    assert board(playing) == "Storm" and "step.top" in playing.say("too easy").lines


def test_an_older_child_climbs_without_taking_the_game_from_a_younger_one():
    playing = start(child(), child("Leo", step="short")).say("too easy", "yes")
    assert (step_of(playing), step_of(playing, "Leo"), len(playing.events("start"))) == ("older", "short", 1)


def test_greedy_gator_changes_the_computer_and_her_aim_before_her_step():
    playing = start(child(), game=GATOR).say("too easy", "too easy")
    assert playing.match.setup["strength"] == "strong"
    assert playing.say("too easy", "yes").match.setup["level"] == 2 and step_of(playing) == "older"
    playing = start(child(), game=GATOR).say("too hard", "yes")
    assert playing.roster.find("Mia").settings == {"steady": True}
    assert board(playing.say("too hard", "yes")) == "Short Swim"


def test_a_run_of_wins_brings_one_offer_and_yes_still_plays_the_same_again():
    playing = start(child(step="short", run=1))
    offered = []
    for _ in range(3):
        offered.append("make it harder" in play_sensibly(playing, Random(1)).options)
        playing.say("yes")
    assert offered == [False, True, False] and board(playing) == "Short Swim"
    playing = play_sensibly(start(child(step="short", run=2)), Random(1)).say("make it harder", "yes")
    assert (step_of(playing), board(playing)) == ("printed", "Lagoon")


def test_a_run_of_losses_brings_an_offer_and_a_child_who_presses_at_anything_does_not_climb():
    games = (start(child(run=-1), seed=seed).play_out(Random(seed)) for seed in range(20))
    lost = next(playing for playing in games if playing.match.winner == "witch")
    assert "step.suggest.easier" in lost.lines and board(lost.say("make it easier", "yes")) == "Short Swim"
    playing = start(child(step="cause", input="switch", run=4))
    for _ in range(9):
        playing.give(Press())
    assert "step.ready" in playing.lines and playing.give(Silence()).give(Press()).question == "any swim"


@pytest.mark.parametrize("game", [MERMAID, GATOR])
def test_a_child_who_improves_gets_fewer_prompts_and_one_who_does_not_keeps_them(game):
    def levels(skills, **settings):
        return [level_after(playing) for playing in games_in_a_row(game, skills, 1, **settings)]

    improving, guessing = levels([0, 0, 0.5, *[1] * 7]), levels([0] * 10)
    assert improving[1] != "none" == improving[-1]
    assert "none" not in guessing and guessing[-1] == "best"


def test_a_grown_up_can_fix_her_prompts():
    *_, last = games_in_a_row(MERMAID, [1] * 5, 1, prompts="best")
    counts = last.match.counts_of("Mia")
    assert counts.with_best > counts.with_stakes and not counts.alone


def test_going_back_undoes_a_fading_and_her_level_is_stored():
    nearly = replace(child(chat=False), progress={MERMAID: Progress(fading=Fading("", 7, 0))})
    playing = start(nearly)
    while not playing.match.counts_of("Mia").good:
        playing.say(playing.waiting.question.focus or playing.options[0])
    assert playing.driver.host.prompting.level() == "stakes"
    assert playing.say("go back").driver.host.prompting.level() == "best"
    assert parse_profile(SETTINGS, {**profile_json(nearly), "treasures": []}).progress == nearly.progress


def test_the_stakes_name_every_option_and_favour_none():
    playing, rng = start(child(prompts="stakes", chat=False)), Random(1)
    while not playing.match.winner:
        if playing.question == "swim":
            told = " ".join(
                c.text
                for c in playing.last
                if isinstance(c, Say) and c.key.startswith(("stake.", "could.bump"))
            )
            assert all(told.lower().count(name) == 1 for name in playing.options)
            assert playing.waiting.question.focus is None
        playing.say(rng.choice(playing.options))


def test_rivals_can_join_up_and_part_again():
    playing = gator(players=("Mia", "Leo")).say("three").say("can we be on the same side", "yes")
    assert playing.match.setup["teams"] == [["computer"], ["Leo", "Mia"]] and playing.waiting.player == "Leo"
    assert playing.events("players")[-1]["players"] == ["computer", "Leo", "Mia"]
    assert playing.say("three").waiting.player == "Mia"
    assert playing.say("play against each other", "yes").match.setup["teams"] == [["Leo"], ["Mia"]]
    assert Playing(saved=playing.saved).say("yes").play_out(Random(1)).match.winner


@pytest.mark.parametrize("said", [["steadier aim for Leo"], ["steadier aim for the little one", "Leo"]])
def test_the_little_one_gets_steadier_aim(said):
    hits = {"Mia": 0, "Leo": 0}
    for seed in range(40):
        playing = gator(seed=seed, taught=every_lesson()).say(*said)
        for name in hits:
            playing.say("orange three")
            hits[name] += (playing.say("yes") if playing.question == "risk" else playing).moves[0] == {
                "flip": [3]
            }
    assert hits["Leo"] >= 33 > hits["Mia"]


def test_a_time_limit_can_end_a_lesson_and_the_next_child_can_wake_it():
    playing = Playing(PlayOptions(MERMAID, ("Mia",)), minutes=1.0, ends="lesson", forever=True)
    playing.seconds = 61
    while not playing.waiting.resting:
        playing.say(playing.options[0])
    assert "lesson over.saved" in playing.lines and not re.search("(?i)night|sleep|tomorrow", playing.text)
    assert not playing.say("let's play").waiting.resting


def test_too_easy_never_leads_to_an_easier_game():
    playing = start(child(), options={"board": load_board("storm")}).say("too easy", "yes")
    assert (board(playing), step_of(playing), len(playing.events("start"))) == ("Storm", "older", 1)
    playing = start(child(), game=GATOR, options={"level": 3, "strength": "strong"}).say("too easy", "yes")
    assert (playing.match.setup["level"], step_of(playing)) == (3, "older")


def test_in_a_group_the_child_whose_step_would_change_is_named():
    assert "Mia! Shall we leave" in start(child(), child("Leo")).say("too hard").text


@pytest.mark.parametrize("said", ["roll harder", "that was easy"])
def test_a_keyword_alone_does_not_change_the_computer(said):
    assert start(child(), game=GATOR).say(said).match.setup["strength"] == "gentle"


def test_a_child_who_only_takes_what_is_named_keeps_most_of_her_prompts():
    games = list(games_in_a_row(MERMAID, [0] * 10, 1, follows=True))
    counts = sum((playing.match.counts_of("Mia") for playing in games), Counts())
    assert counts.with_best > 2 * counts.unaided and not counts.alone


@pytest.mark.parametrize(
    "said",
    ["can we be on the same team", "let's be on one side", "can Leo be on my team", "I want to be with Leo"],
)
def test_asking_to_be_on_one_side_seats_no_child_called_same(said):
    playing = gator().say(said, "yes")
    assert playing.match.setup["teams"] == [["Mia", "Leo"], ["computer"]]


def test_at_the_first_step_a_mermaid_whom_she_names_swims_and_again_means_once_more():
    playing = start(child(step="cause"))
    assert playing.say("Coco").moves[1] == {"swim": 2} and playing.say("again").moves


def test_a_child_is_not_credited_with_the_games_aim_or_a_lucky_wobble():
    playing = start(child(step="cause"), game=GATOR).play_out(Random(1))
    assert {moment.player for moment in playing.driver.host.moments()} == {""}
    rolls = [gator(seed=seed, prompts="none").say("orange two") for seed in range(20)]
    credited = {
        (p.moves[0]["flip"][0], m.player) for p in rolls for m in p.driver.host.moments() if m.kind == "hop"
    }
    assert (2, "Mia") in credited and (3, "") in credited and (3, "Mia") not in credited
