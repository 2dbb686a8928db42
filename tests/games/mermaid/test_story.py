"""Mermaid Island's places, characters, credit and ending."""

from functools import partial
from random import Random

import pytest

from lab.playing import GAMES, MERMAID, Playing, every_lesson, lexicons, mermaids, resumed
from lab.story import days, mermaid_moves, new_shares, play_sensibly
from tests.games.mermaid.test_host import at
from voicegame.asr.continuation import may_continue
from voicegame.dialogue.types.cues import Music, Say, Sound
from voicegame.games.mermaid.board import MAX_ISLAND, MIN_ISLAND, Board
from voicegame.games.mermaid.story.places import Sea

OWN = Board("Bath", 9, 2, {1: 6}, (4,), places={0: "The Taps", 3: "Duck Cave", 7: "<witch> {who}"})


def said(playing):
    return [cue for cue in playing.cues if isinstance(cue, Say)]


def test_every_board_is_a_chain_of_short_places_with_sounds_of_their_own():
    for island in range(MIN_ISLAND, MAX_ISLAND + 1):
        *places, home = Sea(Board("Any", island, 1), lexicons()[MERMAID]).places
        assert [space for place in (*places, home) for space in place.spaces] == list(range(island + 1))
        assert all(2 <= len(place.spaces) <= 5 for place in places)
        assert len({place.name for place in places}) == len({place.kind for place in places}) == len(places)
        assert all({f"place-{p.kind}", f"bed-{p.kind}"} <= GAMES[MERMAID].sounds.keys() for p in places)


def test_a_boards_own_places_are_spoken_as_text_and_get_fitting_sounds():
    playing = mermaids(OWN).play_out(Random(1))
    names = ["The Taps"] * 3 + ["Duck Cave"] * 4 + ["<witch> {who}"] * 2 + ["Mermaid Island"]
    assert playing.events("start")[0]["places"] == names
    assert playing.driver.host.scene.sea.at(3).kind == "cave"
    placed = [cue for cue in said(playing) if "<witch> {who}" in cue.text]
    assert placed and {cue.speaker for cue in placed} == {"narrator"}
    assert not any(cue.key.startswith("sight.") for cue in said(playing))
    assert resumed(mermaids(OWN)).driver.host.board == OWN


@pytest.mark.parametrize("board", ["lagoon", "storm", OWN], ids=["lagoon", "storm", "own"])
@pytest.mark.parametrize("manner", [{}, {"narration": "brief"}, {"calm": True}, {"table": True}], ids=str)
def test_the_lines_of_every_move_name_the_movers_place(board, manner):
    for seed in range(3):
        moves = list(mermaid_moves(mermaids(board, seed=seed, **manner).play_out(Random(seed))))
        assert moves and not [(place, text) for place, text in moves if place not in text]


def test_she_hears_the_strokes_counted_the_arrival_and_the_new_bed():
    playing = at((3, 0, 15), 12, 2, chat=False).say("bubbles")
    assert [sound.name for sound in playing.sounds][:4] == ["bubbles", "stroke", "stroke", "place-whale"]
    assert "One, two! " in playing.text and "Whale Bay" in playing.text
    assert [cue.bed for cue in playing.last if isinstance(cue, Music)] == ["bed-whale"]


def test_halfway_and_nearly_home_are_marked_once_each():
    assert any(key.startswith("halfway") for key in at((9, 0, 0), 2, 1).say("bubbles").lines)
    assert any(key.startswith("nearly home") for key in at((16, 0, 0), 2, 1).say("bubbles").lines)
    assert "nearly home.short" in at((11, 0, 0), 2, 1, chat=False).say("bubbles").lines
    assert "halfway" in [sound.name for sound in at((11, 0, 0), 2, 1).say("bubbles").sounds]
    assert "halfway" not in at((10, 0, 0), 2, 1).say("bubbles").text.lower()


def test_the_music_grows_tense_as_the_witch_nears():
    tensions = [at((9, 0, 0), witch).driver.host.music().tension for witch in (2, 6, 7, 8, 12, 19)]
    assert tensions == pytest.approx([0, 1 / 3, 2 / 3, 1, 0, 1])
    assert at((20, 20, 19), 5, 1).driver.host.music() == Music(bed="bed-island", song="mermaid-song")


def test_a_rescue_is_told_as_a_rescue():
    assert "credit.saved.team" in at((0, 6, 0), 5, "witch", wands=1).say("yes").lines
    playing = at((0, 6, 0), 5, "witch", wands=1, prompts="stakes").say("yes")
    assert "crept.saved" in playing.lines and "crept.close" not in playing.lines
    assert "Daisy" in next(cue.text for cue in said(playing) if cue.key == "credit.saved")
    assert "credit.held" in at((20, 20, 5), 19, "witch", wands=1, prompts="stakes").say("yes").lines
    assert "credit.saved" in at((20, 20, 7), 9, 2, wands=1, prompts="stakes").say("yes").lines


def test_credit_is_given_only_for_what_a_choice_did():
    assert "credit.bridge" in at((2, 0, 0), 6, 1, prompts="stakes").say("bubbles").lines
    playing = at((2, 9, 9), 6, 1, lying=[10])
    unnamed = next(say for say in playing.options if say != playing.waiting.question.focus)
    assert any(key.startswith("credit.") for key in playing.say(unnamed).lines)
    for playing in (
        at((2, 0, 0), 6, 1).say("bubbles"),
        at((2, 0, 0), 6, 1, prompts="none").say("what should I do", "bubbles"),
        at((2, 2, 2), 6, 1),
        at((0, 6, 0), 5, "witch", wands=1).say("no"),
        at((0, 0, 0), 8, wands=1).say("magic"),
    ):
        assert playing.moves and not any(key.startswith("credit.") for key in playing.lines)


def test_every_character_speaks_for_herself_from_her_own_place():
    playing = play_sensibly(mermaids("lagoon"), Random(1))
    cast = {"bubbles": "Bubbles", "daisy": "Daisy", "coco": "Coco", "witch": "Sea Witch"}
    assert {cue.speaker: cue.speaker_name for cue in said(playing)} == cast | {"narrator": ""}
    pans = {(cue.name, cue.pan) for cue in playing.cues if isinstance(cue, Sound) and cue.name in cast}
    assert len(pans) == len({pan for _, pan in pans}) == 4


def test_no_character_asks_what_a_yes_could_answer():
    every = lexicons()[MERMAID].lines
    lines = (text for texts in every.values() for text in texts)
    assert not [key for key in every if key.startswith("chat.") and ".reply." in key and "?" in every[key][0]]
    assert not [text for text in lines if "<" in text and "?" in text]


def test_her_own_mermaid_swims_where_several_share_a_space():
    playing = mermaids(players=("Mia",)).say("I want to be Coco")
    assert playing.lines[0] == "set.mermaid.coco" and not playing.moves
    assert playing.roster.find("Mia").settings == {"mermaid": "coco"}
    assert playing.say("spin").moves[1] == {"swim": 2}
    playing = at((5, 5, 0), 2, 1).say("can I be a mermaid", "daisy")
    assert playing.options == ["daisy", "coco"] and not playing.events("move")
    assert at((5, 5, 0), 2, 1).say("I'm Daisy").options == ["daisy", "coco"]


def test_spin_for_me_stops_only_for_a_choice_until_she_takes_the_spinner_back():
    playing, rng = mermaids("lagoon", seed=3).say("spin for me"), Random(3)
    by_hand = mermaids("lagoon", seed=3, chat=False)
    while not playing.match.winner:
        assert playing.question == "risk" or playing.waiting.player in playing.text
        assert playing.question in ("swim", "risk") or playing.waiting.kind == "vote"
        while by_hand.question == "spin":
            by_hand.say("spin")
        assert by_hand.state == playing.state
        answer = rng.choice(playing.options)
        playing.say(answer), by_hand.say(answer)
    playing = mermaids(seed=3, chat=False).say("spin for me", "let me spin")
    assert playing.say(playing.options[0]).question == "spin"
    assert not any("auto_spin" in profile.settings for profile in playing.roster.known)


def test_spin_for_me_makes_no_move_at_a_real_table_and_costs_spin_no_wait():
    assert not mermaids(table=True).say("spin for me").moves
    assert mermaids().say("I want to spin").moves
    assert not may_continue("spin", mermaids().waiting.choices, lexicons()[MERMAID].rules)


@pytest.mark.parametrize(
    "players", [("Mia",), ("Mia", "Leo"), ("Mia", "Leo", "Zak", "Ava", "Ben", "Ivy")], ids=len
)
def test_the_ending_recalls_the_best_moments_and_names_each_child(players):
    for seed in range(4):
        playing = play_sensibly(mermaids("lagoon", players, seed=seed), Random(seed))
        recap = [cue for cue in said(playing) if cue.key.startswith("recap.")]
        # 70 words leave six children no room for a moment.
        assert (len(players) < 6) <= sum(cue.key != "recap.part" for cue in recap) <= max(3, len(players))
        assert len(players) == 1 or all(name in " ".join(cue.text for cue in recap) for name in players)


def test_a_moment_goes_to_the_child_who_chose_it_or_to_all_once_the_seats_have_changed():
    def ending(*between):
        playing = at((20, 20, 18), 17, "witch", wands=1, prompts="stakes").say("yes", *between)
        return next(cue.text for cue in said(play_sensibly(playing, Random(1))) if cue.key == "recap.saved")

    assert "Mia" in ending()
    assert " we " in f" {ending('Mia is leaving', 'yes').lower()}"


def test_the_quest_that_began_a_game_ends_it_on_another_day():
    begun = mermaids("lagoon")
    quest = next(key for key in begun.lines if key.startswith("quest."))
    ended = play_sensibly(Playing(saved=begun.saved).say("yes"), Random(1))
    assert {f"{quest}.won", f"{quest}.lost"} & set(ended.lines)


def test_the_tenth_game_still_has_new_lines_and_a_new_quest():
    games = list(days(partial(mermaids, "lagoon", ("Mia",)), 10, seed=1))
    shares = new_shares(games)
    assert shares[4] >= 0.4 and shares[9] >= 0.2
    assert len({playing.match.quest for playing in games}) == 10


def test_brief_narration_has_no_remarks_quest_or_recap():
    playing = play_sensibly(mermaids("lagoon", narration="brief", taught=every_lesson()), Random(1))
    assert {cue.speaker for cue in said(playing)} == {"narrator"}
    assert not any(cue.key.startswith(("quest.", "recap.")) for cue in said(playing))


def test_she_can_ask_about_the_places():
    assert "Shell Beach, Whale Bay" in mermaids().say("where are we going").text
    assert "from number 4 to number 7" in mermaids().say("where is Whale Bay").text
    assert mermaids().say("where is the kelp forest").lines[0] == "at.elsewhere"
    assert mermaids().say("what's kelp").lines[0] == "about.kelp"
