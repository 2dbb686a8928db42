"""Greedy Gator by ear: how much is said, whether it is true, the sounds, the music and the ending."""

import re
from functools import partial
from random import Random
from statistics import mean, median, quantiles

import pytest

from lab.bridge import first_game, stretches
from lab.playing import GAMES, GATOR, Playing, every_lesson, gator, lexicons
from lab.story import days
from tests.games.gator.test_host import at
from tests.games.test_drawings import words
from voicegame.dialogue.types.cues import Music, Say, Sound
from voicegame.dialogue.types.events import Asked, PositionEvent
from voicegame.errors import IllegalAction
from voicegame.games.gator import rules
from voicegame.games.gator.story.moments import moments

SEATINGS = [("Mia", "computer"), ("computer", "Mia"), ("Mia", "Leo"), ("Mia", "Leo", "Ava", "Ben")]
PLANK = re.compile(r"(?i)(orange|blue) (one|two|three)")
# The positions of which each of these is true.
CLAIMS = {
    r"(is|are|gets?) home": {8},
    r"(is|leaps|leapfrogs) (nearly|almost) home": {6, 7},
    r"(is|leaps|leapfrogs) (past|over) halfway": {5},
    r"(is|leaps|leapfrogs) (nearly|almost) halfway": {3},
    r"(is on|reaches|leaps to|leapfrogs to) the safe plank": {4},
    r"(fell in|starts again)": {0},
}


def said(playing, *starts):
    return [cue for cue in playing.cues if isinstance(cue, Say) and cue.key.startswith(starts or "")]


@pytest.mark.parametrize(
    ("level", "games", "usual", "most"), [(1, 40, 25, 40), (2, 10, 20, 35), (3, 8, 20, 35)]
)
def test_a_new_child_hears_little_between_her_answers_and_one_lesson_at_a_time(level, games, usual, most):
    heard = [stretches(first_game(level, seed).cues) for seed in range(games)]
    between = [stretch for game in heard for stretch in game[1:-1]]
    counts = [stretch.words for stretch in between]
    assert median(counts) <= usual and quantiles(counts, n=10)[-1] <= most
    assert max(stretch.question_words for stretch in between) <= 14
    assert max(game[-1].words for game in heard) <= 70 and max(game[0].words for game in heard) <= 25
    assert mean(stretch.names_a_mover for stretch in between) >= 0.7
    assert all(len(stretch.lessons) <= 1 for game in heard for stretch in game[1:])
    assert not any(PLANK.search(stretch.text) for stretch in between)


@pytest.mark.parametrize("level", rules.LEVELS)
def test_what_is_said_of_a_mover_is_true_and_the_lead_is_told_whenever_it_changes(level):
    claims = 0
    for seed, players in enumerate(SEATINGS * 2):
        playing, told, positions = first_game(level, seed, players), None, {}
        names = playing.events("start")[0]["names"]
        for cue in playing.cues:
            if isinstance(cue, PositionEvent):
                teams = {side: cue.state[side] for side in names}
                positions = {
                    name: at for side in names for name, at in zip(names[side], teams[side], strict=True)
                }
                leader = rules.leader(rules.State(level, *map(tuple, teams.values())))
            elif isinstance(cue, Asked) and cue.kind == "move":
                assert told == leader
            elif isinstance(cue, Say) and cue.key.startswith("lead."):
                hers = rules.SIDES[players[0] == "computer"] if cue.key == "lead.you" else None
                told = hers or next((side for side in names if side in cue.text), None)
            elif isinstance(cue, Say) and positions:
                for claim, true_at in CLAIMS.items():
                    for name, *_ in re.findall(rf"({'|'.join(positions)}) {claim}", cue.text):
                        assert positions[name] in true_at, cue.text
                        claims += 1
    assert claims > 30


@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_computers_turn_is_one_line_or_two_and_never_hides_a_splash_or_an_arrival(level):
    for seed in range(6):
        playing, before = gator(level, SEATINGS[0], seed=seed), rules.start(level)
        rng = Random(seed)
        while not playing.match.winner:
            playing.say("no" if playing.question == "try slide" else rng.choice(playing.options))
            lines = [
                cue.text for cue in playing.last if isinstance(cue, Say) and cue.key.startswith("computer.")
            ]
            names, now = playing.events("start")[0]["names"], playing.state
            assert len(lines) <= 2
            for side in rules.SIDES:
                for name, was, at_now in zip(names[side], before.movers(side), now.movers(side), strict=True):
                    assert name in playing.text or not (at_now < was or at_now == 8 != was)
            before = now


def test_each_mover_has_its_own_sound_which_comes_from_where_it_stands():
    playing = at((0, 0, 2, 5, 8), (0, 0, 0, 1, 4), level=3).say("sound map")
    calls = {cue.name: cue.pan for cue in playing.last if isinstance(cue, Sound) and cue.name != "step"}
    from_the_left = [
        "ziggy",
        "momo",
        "banjo",
        "rainbow",
        "noodle",
        "sunshine",
        "polly",
        "captain",
        "feather",
        "marmalade",
    ]
    assert sorted(from_the_left, key=calls.get) == from_the_left
    assert len({calls[name] for name in from_the_left}) == 10


def test_the_picture_and_the_printout_have_the_boxs_ropes_and_the_movers_names():
    game, lexicon = GAMES[GATOR], lexicons()[GATOR]
    picture, (board, far_half, pieces, *_) = (
        game.picture({}, rules.start(1), lexicon),
        game.printout({}, lexicon),
    )
    for drawings in ([picture], [board, far_half, pieces]):
        shown = " ".join(text.lower() for drawing in drawings for text, _ in words(drawing))
        assert "orange 1 orange 2 orange 3 safe blue 3 blue 2 blue 1" in shown
        assert "momo ziggy banjo" in shown and "polly captain feather" in shown


def test_at_the_table_each_piece_is_told_with_its_name_and_its_planks():
    playing = at((0, 0, 0), (0, 0, 7), level=1, table=True).say("the one by the coconuts")
    assert re.search("Feather the parrot (from|off) orange one", said(playing, "splashed")[0].text)
    moves = said(playing, "move")
    assert [cue.key for cue in moves] == ["move", "move.leap", "move.leap"]
    for cue, name, number in zip(moves, ("Momo", "Ziggy", "Banjo"), ("one", "two", "three"), strict=True):
        assert f"{name} the monkey from the start to orange {number}" in cue.text
    placed = "Momo is on blue two, Ziggy on orange two, and Banjo at the start."
    assert placed in at((6, 2, 0), flip=3, table=True).text


def test_the_ending_recalls_that_she_saved_a_mover(straight):
    playing = at((0, 0, 5), flip=1).say("Banjo", "blue three")
    assert ("dodge", "Mia") in [(moment.kind, moment.player) for moment in moments(playing.match)]
    assert "dodge" not in [m.kind for m in moments(at((0, 0, 5), flip=1).say("Momo", "blue three").match)]


@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_ending_closes_the_quest_and_names_each_childs_part(level):
    playing = gator(level, SEATINGS[-1], known=SEATINGS[-1], taught=every_lesson()).play_out(Random(level))
    opening, ending = said(playing, "quest.")
    assert ending.key == f"{opening.key}.end"
    parts = " ".join(cue.text for cue in said(playing, "recap."))
    assert all(name in parts for name in SEATINGS[-1])
    assert {cue.speaker for cue in said(playing)} > {"narrator", "gator"}


def test_on_later_days_she_gets_a_new_quest_new_remarks_and_a_short_ending():
    games = list(days(partial(gator, 1, ("Mia", "computer")), 10, seed=1))
    assert len({playing.match.quest for playing in games}) == 10
    remarks = [cue.text for playing in games for cue in said(playing, "cry", "munch", "excused", "cheer.")]
    assert len(remarks) == len(set(remarks)) > 10
    assert max(stretches(playing.cues)[-1].words for playing in games) <= 70


def test_brief_narration_has_no_story():
    brief = gator(2, narration="brief", taught=every_lesson()).play_out(Random(1))
    assert {cue.speaker for cue in said(brief)} == {"narrator"} and not said(brief, "quest", "recap")


def test_there_are_many_quests_and_each_has_its_ending():
    lines = lexicons()[GATOR].lines
    quests = [key for key in lines if re.fullmatch(r"quest\.[^.]+", key)]
    assert len(quests) >= 10 and all(f"{quest}.end" in lines for quest in quests)


def test_moments_survive_a_resume_follow_an_undo_and_are_never_the_computers(straight):
    playing = at((0, 0, 0), (0, 0, 3), level=1).say("three")
    found = moments(playing.match)
    assert (found[0].kind, found[0].player) == ("splash", "Mia")
    assert moments(Playing(saved=playing.saved).say("yes").match) == found
    assert not moments(playing.say("go back").match)
    alone = gator(2, ("Mia", "computer"), prompts="none").play_out(Random(1))
    assert {moment.player for moment in moments(alone.match)} - {""} == {"Mia"}
    told = gator(1, ("Mia", "computer"), prompts="best").play_out(Random(1))
    assert {moment.player for moment in moments(told.match)} == {""}


def test_a_turn_from_before_somebody_joined_is_nobodys(straight):
    playing = gator(1, ("Mia", "computer"), known=["Leo"]).say("three", "can Leo play", "yes")
    found = moments(playing.match)
    assert found and {(moment.player, moment.slots["side"].key) for moment in found} == {("", "side.monkeys")}


def test_a_child_who_loses_is_comforted_and_hears_no_score():
    games = (gator(1, ("Mia", "computer"), strength="strong", seed=seed) for seed in range(9))
    lost = next(game for game in games if game.play_out(Random(1)).match.winner == "parrots")
    assert {"lost", "comfort.monkeys"} <= set(lost.lines) and "score" not in lost.lines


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


@pytest.mark.parametrize("teams", [((2, 2, 0), (0, 0, 0)), ((9, 0, 0), (0, 0, 0)), ((8, 8, 0), (8, 8, 0))])
def test_each_refused_correction_has_its_reason_in_words(teams):
    place = {"monkeys": list(teams[0]), "parrots": list(teams[1]), "turn": "monkeys"}
    with pytest.raises(IllegalAction) as refusal:
        rules.apply(rules.start(1), {"place": place})
    assert f"correction.{refusal.value.reason}" in lexicons()[GATOR].lines
