"""Words to practise."""

from collections import Counter
from random import Random

import pytest

from lab.playing import GATOR, MERMAID, Playing, every_lesson, lexicons
from lab.session import Session
from lab.story import play_sensibly
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Heard, Press
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.writes import StoreTry
from voicegame.engine.lists import SOUNDS
from voicegame.engine.profile import Profile
from voicegame.engine.settings import MENU, PRACTICE
from voicegame.language.choices import REJECTED, Judgement

FIVE = "sun,sock,soup,seal,ice cream"


def start(game=MERMAID, players=("Mia",), seed=1, table=False, **settings):
    mia = Profile("Mia", settings=settings or {"practice": FIVE})
    return Playing(PlayOptions(game, players, table), known=[mia], seed=seed)


def tries(playing):
    return Counter((write.name, write.word) for write in playing.writes if isinstance(write, StoreTry))


def finish(playing, seed=1):
    play_sensibly(playing, Random(seed))
    while playing.question.startswith("magic word"):
        playing.say(playing.options[0])
    return playing


@pytest.mark.parametrize("game", [MERMAID, GATOR])
@pytest.mark.parametrize("seed", range(5))
def test_a_game_gets_five_tries_of_each_of_five_words(game, seed):
    counted = tries(finish(start(game, seed=seed), seed))
    assert {word for _, word in counted} == set(FIVE.split(",")) and min(counted.values()) >= 5


def test_only_the_child_who_has_words_is_asked_for_them():
    playing = finish(start(players=("Mia", "Leo")))
    assert {name for name, _ in tries(playing)} == {"Mia"} and tries(playing).total() >= 25


@pytest.mark.parametrize(
    "attempt",
    [
        Heard(REJECTED, short=True, is_try=True),
        Heard(REJECTED, short=True, transcript="thun", is_try=True),
        Heard(REJECTED, transcript="fun fun", is_try=True),
        Heard(Judgement("confirm", "magic word", "sun"), short=True, is_try=True),
        Heard(Judgement("confirm", "slower", "slower"), short=True, is_try=True),
    ],
)
def test_the_game_says_the_word_first_and_takes_any_honest_try_without_a_word_about_it(attempt):
    playing = start(practice="sun")
    assert playing.text.endswith("sun!")
    assert playing.give(attempt).moves and tries(playing) == {("Mia", "sun"): 1}
    assert not {"miss", "check.ask", "guess.ask", "neutral"} & set(playing.lines)


@pytest.mark.parametrize(
    "said",
    [
        "stop",
        "pause",
        "I need a wee",
        "it hurts",
        "where are we",
        "go back",
        "no",
        "I'm tired",
        "sleepy",
        "be quiet",
        "stop it",
    ],
)
def test_a_request_is_still_a_request(said):
    playing = start().say(said)
    assert not tries(playing) and not playing.events("move")


def test_a_doubtful_stop_is_asked_about():
    playing = start().give(Heard(Judgement("confirm", "stop", "stop"), short=True, is_try=True))
    assert playing.question == "check" and not tries(playing)


@pytest.mark.parametrize(
    "skip", [lambda p: p.say("spin"), lambda p: p.say("skip"), lambda p: p.give(Press())]
)
def test_she_can_spin_without_a_try(skip):
    playing = skip(start(practice="sun"))
    assert playing.moves and not tries(playing)


def test_play_never_stalls_on_a_word_that_is_not_heard():
    playing = start()
    for _ in range(4):
        playing.give(Heard(REJECTED, short=True))
    assert playing.question == "solo" and not playing.events("move") and playing.say("spin").moves


def test_going_back_at_her_word_cancels_her_aim_and_no_move():
    playing = start(GATOR).say("a big jump", "go back")
    assert playing.question == "aim" and not playing.events("undo")


def test_at_a_real_table_her_word_comes_before_her_own_spin():
    assert start(table=True, practice="sun").say("sun").question == "report"


@pytest.mark.parametrize(
    ("child_odds", "seconds", "is_taken"), [(3, 0.5, True), (-4, 0.5, False), (3, 4, False)]
)
def test_a_grown_ups_mumble_or_a_long_stretch_of_talk_is_no_try(child_odds, seconds, is_taken):
    session = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), sounding=False, practice="sun")
    assert bool(session.speaks(1, "zzz", seconds, child_odds).run(8).fields("move")) == is_taken


@pytest.mark.parametrize("sound", SOUNDS)
def test_each_sound_has_words_and_a_game_takes_five(sound):
    assert len(set(lexicons()["common"].keywords[f"practice.{sound}"])) == 10
    if sound in "rs":
        playing = finish(start(practice_sound=sound))
        words = {word for _, word in tries(playing)}
        assert len(words) == 5 and all(word.startswith(sound) for word in words)
        assert all(any(word in cue.text for cue in playing.cues if isinstance(cue, Say)) for word in words)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Sun, Sock,sun", "sun,sock"),
        ("sun sock", "sun,sock"),
        ("sun; ice  cream.\r\n", "sun,ice cream"),
        ("ice cream,", "ice cream,"),
        ("['sun', 'café']", "sun,café"),
        ("", "none"),
    ],
)
def test_a_list_is_read_as_people_type_it(typed, stored):
    assert PRACTICE.parse(typed) == stored == PRACTICE.parse(stored)


@pytest.mark.parametrize(
    ("setting", "typed", "cause"),
    [
        (PRACTICE, "sun,<witch>", "'<witch>' is no word"),
        (PRACTICE, "[[s]]un,", "is no word"),
        (PRACTICE, "s" * 31, "up to 30 letters"),
        (PRACTICE, ",".join("abcdefghijklmnopqrstu"), "at most 20"),
        (MENU, "toilet,biscuit", "some of: toilet"),
        (MENU, "toilet,hurts,stop,undo,hint,help", "at most 5"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(setting, typed, cause):
    with pytest.raises(ValueError, match=cause):
        setting.parse(typed)


@pytest.mark.parametrize(
    ("prominence", "child_odds", "is_taken"), [(5, 3, False), (8, -0.1, False), (8, 3, True)]
)
def test_over_a_television_a_try_must_stand_far_out_in_a_childs_voice(prominence, child_odds, is_taken):
    session = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), sounding=False, practice="sun")
    session.speaks(1, "zzz", 0.5, child_odds, prominence=prominence)
    assert bool(session.run(8).fields("move")) == is_taken


@pytest.mark.parametrize(("said", "is_taken"), [("more", False), ("swim", True)])
def test_over_a_television_an_unknown_voice_must_say_the_word_on_offer(said, is_taken):
    session = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), sounding=False, step="cause")
    session.speaks(1, said, prominence=5).run(8)
    assert bool(session.fields("move")) == is_taken == bool(session.fields("heard"))
