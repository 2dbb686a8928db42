"""Wordings that do not repeat, lines that shorten, and the treasure chest."""

from dataclasses import replace
from random import Random

from lab.playing import MERMAID, Playing, gator, lexicons, mermaids, roster_of
from voicegame.dialogue.types.cues import Told
from voicegame.dialogue.types.question import line
from voicegame.dialogue.types.writes import StoreHeard
from voicegame.dialogue.wording.variety import FAMILIAR_AFTER, Variety
from voicegame.dialogue.wording.wording import Wording
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.engine.registry import TREASURES

LETTERS = tuple("abcdefg")


def picks(stored, names, count, seed):
    """One day's picks for these children. `stored` gains what they heard."""
    roster = roster_of()
    roster.seat(names)
    wordings = Variety(roster, seed, lambda name: stored.get(name, HeardLines()))
    picked = [wordings.pick("line", LETTERS) for _ in range(count)]
    stored |= {change.name: change.heard for change in wordings.take_changes()}
    return picked


def test_no_wording_comes_again_until_all_are_used_up_across_days():
    stored = {}
    heard = [letter for day in range(7) for letter in picks(stored, ["Mia"], 3, seed=day)]
    assert all(sorted(heard[start : start + 7]) == list(LETTERS) for start in range(15))


def test_children_together_get_what_neither_has_heard():
    stored = {}
    alone = {*picks(stored, ["Mia"], 2, seed=1), *picks(stored, ["Leo"], 2, seed=2)}
    assert alone.isdisjoint(picks(stored, ["Mia", "Leo"], 3, seed=3))


def test_what_she_hears_is_stored_with_every_reply_and_holds_no_name():
    playing = mermaids(players=("Mia",)).say("spin")
    (stored,) = (c.write for c in playing.last if isinstance(c, Told) and isinstance(c.write, StoreHeard))
    assert stored.name == "Mia" and "spun" in stored.heard.wordings and "Mia" not in str(stored.heard)


def test_a_line_shortens_once_everybody_knows_it():
    roster = roster_of()
    wording = Wording.outside_play(lexicons()[MERMAID], roster)

    def is_short():
        said = wording.text(line("could.wand", who="Daisy"))
        short = lexicons()[MERMAID].lines["could.wand@familiar"]
        return said.replace("Daisy", "{who}") in short

    roster.seat(["Mia"])
    assert [is_short() for _ in range(FAMILIAR_AFTER + 1)] == [False] * FAMILIAR_AFTER + [True]
    roster.seat(["Mia", "Leo"])
    assert not is_short()


def test_a_finished_game_earns_each_child_one_sound_won_or_lost():
    winners = set()
    for start in (mermaids, gator):
        for seed in range(4):
            playing = start(seed=seed, known=[Profile("Mia", treasures=TREASURES[1:])]).play_out(Random(seed))
            winners.add(playing.match.winner)
            assert playing.roster.find("Mia").treasures[-1] == TREASURES[0]
            assert playing.roster.find("Leo").treasures == TREASURES[:1]
            assert f"treasure-{TREASURES[0]}" in [sound.name for sound in playing.sounds]
    assert {"witch", "monkeys", "parrots"} <= winners


def test_going_back_from_the_end_earns_no_second_sound():
    playing = gator().play_out(Random(1)).say("go back").play_out(Random(1))
    assert len(playing.roster.find("Mia").treasures) == 1


def test_she_opens_her_chest_by_voice_three_sounds_at_a_time():
    def opened(profile):
        return mermaids(players=("Mia",), known=[profile]).say("open my treasure chest")

    mia = Profile("Mia", treasures=("owl", "frog", "from a later release", "bee", "drum"))
    playing = opened(mia)
    assert [sound.name for sound in playing.sounds][:4] == [
        "chest",
        "treasure-drum",
        "treasure-bee",
        "treasure-frog",
    ]
    assert "four sounds" in playing.text and playing.question == "chest.more"
    assert "owl" in playing.say("more").text and playing.question == "solo" and not playing.events("move")
    assert "first sound" in opened(replace(mia, treasures=())).text
    assert Playing().say("open my treasure chest").lines[0] == "chest.nobody"
