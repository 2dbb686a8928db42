"""What the page does to a session, and what the child finds afterwards."""

import pytest

from lab import playing as support
from lab.playing import GATOR, MERMAID, Playing, every_lesson
from voicegame.dialogue.directed import DirectedDialogue
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.profile import Profile
from voicegame.engine.settings import MINUTES, NARRATOR, PARTS
from voicegame.games.mermaid.settings import AUTO_SPIN


@pytest.fixture
def playing(monkeypatch):
    monkeypatch.setattr(support, "Dialogue", DirectedDialogue)
    return Playing(forever=True, taught=every_lesson())


def start(playing, wanted, settings=None):
    playing.dialogue.pass_time(playing.seconds)
    return playing._take(playing.dialogue.start(wanted, settings or {}))


def test_a_child_who_wakes_it_gets_none_of_the_grown_ups_choices(playing):
    start(playing, PlayOptions(GATOR, ("Mia",), table=True), {NARRATOR: "parent"})
    assert playing.dialogue.stage == "playing" and playing.waiting.parent_narrates
    playing.say("stop", "yes")
    assert playing.dialogue.stage == "home" and not playing.waiting.parent_narrates
    playing.say("let's play")
    assert playing.question == "resume.whose"
    playing.say("no", "Leo", "no", "Mermaid Island", "lagoon")
    assert (playing.match.players, playing.match.table) == (("Leo",), False)


def test_what_was_chosen_for_a_sitting_is_not_stored_and_ends_with_it(playing):
    start(playing, PlayOptions(MERMAID, ("Mia",)), {MINUTES: 10.0}).say("spin for me", "yes")
    assert (playing.roster.settings[MINUTES], playing.roster.settings[AUTO_SPIN]) == (10, True)
    playing._take(playing.dialogue.leave()).say("let's play", "yes")
    assert playing.roster.names == ("Mia",) and playing.roster.find("Mia").settings == {}
    assert (playing.roster.settings[MINUTES], playing.roster.settings[AUTO_SPIN]) == (0, False)


@pytest.mark.parametrize("by_voice", [False, True])
@pytest.mark.parametrize("flags", [{}, {"auto_spin": False, "parts": "narrator"}])
def test_at_the_goodbye_the_sittings_settings_are_back_at_their_flags(playing, flags, by_voice):
    playing = Playing(forever=True, taught=every_lesson(), flags=flags)
    start(playing, PlayOptions(MERMAID, ("Mia",)), {PARTS: "witch", MINUTES: 10.0, AUTO_SPIN: True})
    if by_voice:
        playing.say("stop", "yes")
    else:
        playing._take(playing.dialogue.leave())
    roster = playing.roster
    assert (roster.settings[PARTS], roster.settings[AUTO_SPIN]) == (flags.get("parts", "all"), False)
    assert roster.in_force_for("Mia", MINUTES) == 0 and roster.limit is None


def test_a_game_started_for_another_child_does_not_spin_by_itself_against_the_flag(playing):
    playing = Playing(forever=True, taught=every_lesson(), flags={"auto_spin": False})
    start(playing, PlayOptions(MERMAID, ("Mia",)), {AUTO_SPIN: True})
    assert not start(playing, PlayOptions(MERMAID, ("Leo",))).moves


def test_a_flag_leaves_no_child_who_wakes_it_without_a_narrator(playing):
    playing = Playing(forever=True, taught=every_lesson(), flags={"narrator": "parent"})
    assert not playing._take(playing.dialogue.leave()).say("let's play").waiting.parent_narrates


@pytest.mark.parametrize(("sittings", "hers"), [(0.0, 10), (45.0, 10), (5.0, 5)])
def test_a_newcomer_gets_the_shorter_of_the_sittings_limit_and_her_own(playing, sittings, hers):
    playing = Playing(forever=True, known=[Profile("Mia", settings={"minutes": 10.0}), "Leo"])
    start(playing, PlayOptions(MERMAID, ("Leo",)), {MINUTES: sittings}).say("different players", "yes", "Mia")
    assert (playing.roster.names, playing.roster.settings[MINUTES]) == (("Mia",), hers)


def test_another_game_keeps_the_one_that_was_under_way(playing):
    first = start(playing, PlayOptions(MERMAID, ("Mia",))).say("spin").saved
    start(playing, PlayOptions(MERMAID, ("Leo",)))
    assert playing.saved.id != first.id
    assert playing.stored.waiting(MERMAID, {"mia"}) == [first]


def test_after_goodnight_only_a_grown_up_can_start_another_game(playing):
    start(playing, PlayOptions(MERMAID, ("Mia",)), {MINUTES: 10.0})
    playing.seconds = 700
    while not playing.waiting.resting:
        playing.say(playing.options[0])
    playing._take(playing.dialogue.go_home())
    assert not playing.lines and playing.say("let's play").dialogue.farewell == "goodnight"
    start(playing, PlayOptions(GATOR, ("Mia", "Leo")))
    for _ in range(6):
        assert "bedtime.warning" not in playing.say(playing.options[0]).lines
    assert playing.dialogue.stage == "playing"
