"""Greedy Gator as a story: the planks' names, the stakes, the characters, the music and the ending."""

import re
from functools import partial
from random import Random
from statistics import median

import pytest

from lab.bridge import NAMES, PLANKS, gator_moves, spots_named
from lab.playing import GAMES, GATOR, Playing, every_lesson, gator, lexicons, resumed
from lab.story import days, new_shares
from tests.games.gator.test_ai import dashes
from tests.games.gator.test_host import at
from tests.games.test_drawings import words
from tests.games.test_transcripts import words_a_turn
from voicegame.dialogue.types.cues import Music, Say
from voicegame.errors import IllegalAction
from voicegame.games.gator import rules
from voicegame.games.gator.ai import plans
from voicegame.games.gator.questions import stakes
from voicegame.games.gator.story.moments import moments

SEATINGS = [("Mia", "computer"), ("computer", "Mia"), ("Mia", "Leo"), ("Mia", "Leo", "Ava", "Ben")]


def said(playing, *starts):
    return [cue for cue in playing.cues if isinstance(cue, Say) and cue.key.startswith(starts or "")]


@pytest.mark.parametrize("way", [{}, {"narration": "brief"}, {"table": True}], ids=str)
@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_lines_alone_say_where_each_mover_ends(level, way):
    for seed, players in enumerate(SEATINGS):
        told = list(gator_moves(gator(level, players, seed=seed, **way).play_out(Random(seed))))
        assert len(told) > 5 and all(told)


def test_every_wording_of_a_splash_says_who_starts_again():
    lines = lexicons()[GATOR].lines
    wordings = [text for key in lines if key.startswith("splashed") for text in lines[key]]
    unclear = [w for w in wordings if not re.search(r"(?i)(mover|both|monkey and.*parrot)[^.!]*start", w)]
    assert len(wordings) > 20 and not unclear


@pytest.mark.parametrize("turn", rules.SIDES)
@pytest.mark.parametrize("plank", rules.NUMBERS)
def test_a_plank_has_one_name_for_both_teams_in_answers_and_lines(turn, plank, straight):
    playing = resumed(gator(), *[{"flip": []}] * rules.SIDES.index(turn)).say(PLANKS[plank - 1])
    assert playing.moves[0] == {"flip": [plank]}
    assert list(spots_named(said(playing, "flipped")[-1].text))[-1] == PLANKS[plank - 1]


def test_the_picture_and_the_printout_have_the_spoken_names():
    game, lexicon = GAMES[GATOR], lexicons()[GATOR]
    for drawing in (game.picture({}, rules.start(1), lexicon), game.printout({}, lexicon)[0]):
        shown = " ".join(text.lower() for text, _ in words(drawing))
        assert "sandy 1 sandy 2 sandy 3 safe leafy 3 leafy 2 leafy 1" in shown


@pytest.mark.parametrize(
    ("monkeys", "parrots", "key", "plank"),
    [
        ((0, 0, 0), (0, 0, 3), "prey", "leafy three"),
        ((0, 0, 0), (0, 0, 5), "prey", "sandy three"),
        ((0, 0, 0), (0, 6, 8), "prey.urgent", "sandy two"),
        ((0, 0, 5), (0, 0, 3), "prey.shared", "leafy three"),
        ((0, 0, 5), (0, 1, 3), "prey", "leafy one"),
        ((0, 0, 2), (0, 6, 8), "prey.urgent", "sandy two"),
    ],
)
def test_a_target_is_named_by_its_own_plank(monkeys, parrots, key, plank):
    (target,) = said(at(monkeys, parrots), "prey")
    assert (target.key, next(spots_named(target.text))) == (key, plank)


def test_a_plan_is_explained_before_it_is_offered_and_says_what_it_wins_and_risks():
    playing = at((0, 1, 5), (0, 0, 4), flip=3)
    assert playing.options == ["run home", "leapfrog", "safe plank"]
    assert [key for key in playing.lines if key.startswith(("lesson.", "split."))][-5:] == [
        *(f"lesson.gator.{word}" for word in ("home plan", "leapfrog plan", "safe plan", "risky")),
        "split.ask",
    ]
    assert "Run home, one across and safest? Leapfrog, quick but risky?" in playing.text
    assert "for three free hops, but risks a splash on leafy three" in playing.say("help").text


def test_a_plan_can_be_picked_by_what_was_said_of_it():
    for wish, plan in (("the quick one", "leapfrog"), ("the safest", "run home")):
        playing = at((0, 1, 5), (0, 0, 4), flip=3).say(wish)
        moves = playing.moves or playing.say("yes").moves
        assert moves == at((0, 1, 5), (0, 0, 4), flip=3).say(plan).moves


@pytest.mark.parametrize("level", [2, 3])
def test_a_plans_risk_is_true(level):
    risks = set()
    for state in dashes(level, 300):
        offered = plans.offer(state)
        teams = [plans.played(state, plan.hops)[0].movers(state.turn) for plan in offered]
        at_risk = [max(position * (position not in (4, 8)) for position in team) for team in teams]
        for team, exposed, weighed in zip(teams, at_risk, stakes.weigh(state, offered), strict=True):
            assert {
                "none": not exposed,
                "least": exposed < sorted([*at_risk, 9])[1],
                "splash": exposed == weighed.exposed > 0,
                "slow": any(sum(other) > sum(team) for other in teams),
                "unsafe": 4 in state.movers(state.turn) and 4 not in team,
            }[weighed.risk]
            risks.add(weighed.risk)
    assert len(risks) == 5


def test_she_hears_that_her_plan_saved_a_mover_and_the_ending_recalls_it(straight):
    playing = at((0, 0, 5), flip=1).say("front monkey", "leafy three")
    (thanks,) = said(playing, "dodged")
    assert thanks.speaker == "monkeys" and "Mia" in thanks.text
    assert ("dodge", "Mia") in [(moment.kind, moment.player) for moment in moments(playing.match)]
    assert not said(at((0, 0, 5), flip=1).say("back monkey", "leafy three"), "dodged")


def test_only_a_splash_that_she_aimed_is_credited_to_her(straight):
    assert said(at((0, 0, 0), (0, 0, 3)).say("three"), "flipped")[0].key == "flipped.hit"
    assert said(at((0, 0, 0), (0, 0, 3)).say("one"), "flipped")[0].key == "flipped"


@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_ending_closes_the_quest_and_names_each_childs_part(level):
    playing = gator(level, SEATINGS[-1], known=SEATINGS[-1], taught=every_lesson()).play_out(Random(level))
    opening, ending = said(playing, "quest.")
    assert ending.key == f"{opening.key}.end"
    parts = " ".join(cue.text for cue in said(playing, "recap.") if cue.key != "recap.begin")
    assert all(name in parts for name in SEATINGS[-1])
    assert {cue.speaker for cue in said(playing)} == {"narrator", "gator", "monkeys", "parrots"}


def test_there_are_many_quests_and_each_has_its_ending():
    lines = lexicons()[GATOR].lines
    quests = [key for key in lines if re.fullmatch(r"quest\.[^.]+", key)]
    assert len(quests) >= 10 and all(f"{quest}.end" in lines for quest in quests)


@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_tenth_game_still_has_new_lines_and_a_new_quest(level):
    games = list(days(partial(gator, level, ("Mia", "computer")), 10, seed=1))
    shares = new_shares(games, NAMES)
    assert shares[4] >= 0.4 and shares[9] >= 0.2
    assert len({playing.match.quest for playing in games}) == 10


def test_moments_survive_a_resume_follow_an_undo_and_are_never_the_computers(straight):
    playing = at((0, 0, 0), (0, 0, 3), level=1).say("three")
    found = moments(playing.match)
    assert (found[0].kind, found[0].player) == ("splash", "Mia")
    assert moments(Playing(saved=playing.saved).say("yes").match) == found
    assert not moments(playing.say("go back").match)
    alone = gator(2, ("Mia", "computer")).play_out(Random(1))
    assert {moment.player for moment in moments(alone.match)} == {"Mia"}


def test_a_turn_from_before_somebody_joined_is_nobodys(straight):
    playing = gator(1, ("Mia", "computer"), known=["Leo"]).say("three", "can Leo play", "yes")
    found = moments(playing.match)
    assert found and {(moment.player, moment.slots["side"].key) for moment in found} == {("", "side.monkeys")}


def test_a_child_who_loses_is_comforted_and_hears_no_score():
    games = (gator(1, ("Mia", "computer"), strength="strong", seed=seed) for seed in range(9))
    lost = next(game for game in games if game.play_out(Random(1)).match.winner == "parrots")
    assert {"lost", "comfort.monkeys", "recap.begin"} <= set(lost.lines) and "score" not in lost.lines


def test_the_music_follows_the_race_and_ends_with_the_song():
    tunes = [at(monkeys).driver.host.music() for monkeys in ((0, 0, 0), (0, 1, 2), (0, 3, 8), (0, 7, 8))]
    assert [tune.bed for tune in tunes] == ["bed-bank", "bed-bridge", "bed-fruit", "bed-fruit"]
    assert tunes[1].tension == 0 < tunes[2].tension < tunes[3].tension == 1
    *during, last = [cue for cue in gator().play_out(Random(1)).cues if isinstance(cue, Music)]
    assert {tune.theme for tune in during} == {"gator-theme"} and (last.theme, last.song) == (
        "",
        "gator-song",
    )
    assert {name for tune in (*tunes, last) for name in (tune.bed, tune.song) if name} <= {
        *GAMES[GATOR].sounds
    }


@pytest.mark.parametrize("level", rules.LEVELS)
def test_turns_shorten_as_she_learns_and_brief_narration_has_no_story(level):
    def turns(**way):
        """The median words a turn in first games, and in the games after them."""
        firsts, seconds = [], []
        for seed in range(4):
            playing = gator(level, seed=seed, **way).play_out(Random(seed))
            firsts += words_a_turn(playing.cues)
            playing.cues.clear()
            seconds += words_a_turn(playing.say("yes").play_out(Random(seed)).cues)
        return median(firsts), median(seconds)

    first, second = turns()
    assert max(turns(narration="brief")) < second < first
    brief = gator(level, narration="brief", taught=every_lesson()).play_out(Random(1))
    assert {cue.speaker for cue in said(brief)} == {"narrator"} and not said(brief, "quest", "recap")


def test_at_the_table_each_piece_gets_its_instruction_and_a_leap_its_reason():
    playing = at((0, 0, 0), (0, 0, 7), level=1, table=True).say("sandy one")
    assert list(spots_named(said(playing, "splashed")[0].text)) == ["sandy one", "start"]
    moves = said(playing, "move")
    assert [cue.key for cue in moves] == ["move", "move.leap", "move.leap"]
    for cue, end in zip(moves, PLANKS, strict=False):
        assert {"start", "sandy one", end} == set(spots_named(cue.text))
    assert all("friend" in cue.text and "leap" in cue.text for cue in moves[1:])


@pytest.mark.parametrize("teams", [((2, 2, 0), (0, 0, 0)), ((9, 0, 0), (0, 0, 0)), ((8, 8, 0), (8, 8, 0))])
def test_each_refused_correction_has_its_reason_in_words(teams):
    place = {"monkeys": list(teams[0]), "parrots": list(teams[1]), "turn": "monkeys"}
    with pytest.raises(IllegalAction) as refusal:
        rules.apply(rules.start(1), {"place": place})
    assert f"correction.{refusal.value.reason}" in lexicons()[GATOR].lines
