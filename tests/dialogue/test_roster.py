"""Each turn suits its player, and each change goes to the right child."""

import pytest

from lab.playing import SETTINGS, Playing, gator, mermaids, roster_of
from voicegame.dialogue.types.cues import Adjusted, Say
from voicegame.dialogue.types.inputs import Adjust, Heard, NoMicrophone, Picked, Press
from voicegame.dialogue.types.writes import StoreChild, StoreNewChild, StoreSettings
from voicegame.engine.profile import Profile
from voicegame.language.choices import Judgement

LEO = Profile("Leo", settings={"input": "switch", "pace": 4.0, "speed": 0.7})


def in_force(playing, name):
    return next(c.settings for c in reversed(playing.cues) if isinstance(c, Adjusted))[SETTINGS[name]]


def stored(playing, *known):
    """Each child's own settings, once the writes have been done."""
    children = {child.name: child for child in known}
    for write in playing.writes:
        if isinstance(write, StoreNewChild):
            children[write.profile.name] = write.profile
        elif isinstance(write, StoreChild):
            children[write.name] = write.applied(children[write.name])
    return {name: child.settings for name, child in children.items()}


def says(playing, key):
    return playing.give(Heard(Judgement("accept", key, key)))


def test_mia_speaks_and_leo_presses_in_one_game():
    playing = gator(known=[LEO])
    assert not playing.waiting.any_key and playing.waiting.ignores_presses and in_force(playing, "speed") == 1
    assert says(playing, "two").moves
    assert playing.waiting.any_key and playing.waiting.seconds == 4 and in_force(playing, "speed") == 0.7
    assert "Press after your choice" in playing.text and playing.waiting.microphone
    assert playing.give(Press()).moves and playing.waiting.player == "Mia" and not playing.waiting.any_key


def test_on_leos_turn_a_voice_moves_nothing_but_can_still_stop():
    playing = says(gator(known=[LEO]), "two")
    assert not says(playing, "three").moves
    assert says(says(playing, "stop"), "yes").waiting is None


def test_once_mia_has_been_misheard_a_press_helps_her_too():
    assert not gator(known=[LEO]).say("wibble").waiting.ignores_presses


def test_a_spoken_change_is_the_speakers_own_and_a_volume_is_the_machines():
    playing = gator().say("slower", "louder")
    assert stored(playing) == {"Mia": {"speed": 0.85}, "Leo": {}}
    assert {
        name for write in playing.writes if isinstance(write, StoreSettings) for name in write.values
    } == {*("voice_volume", "effects_volume", "music_volume")}
    playing.say("two")
    assert (in_force(playing, "speed"), in_force(playing, "voice_volume")) == (1, 1.25)


def test_a_change_on_the_page_is_for_all_unless_they_differ():
    change = Adjust(SETTINGS["speed"], "1.3")
    assert [own["speed"] for own in stored(gator().give(change)).values()] == [1.3, 1.3]
    assert [own["speed"] for own in stored(gator(known=[LEO]).give(change), LEO).values()] == [0.7, 1.3]


def test_one_frightened_child_calms_the_whole_game_until_it_is_turned_off():
    playing = gator(known=[Profile("Leo", settings={"calm": True})])
    assert in_force(playing, "calm") and not in_force(playing.say("calm mode off"), "calm")


@pytest.mark.parametrize("players", [("Leo",), ("Mia", "Leo")])
def test_flags_override_a_profile_for_one_sitting_and_store_nothing(players):
    playing = gator(players=players, known=[LEO], flags={"input": "keys", "calm": True, "mono": True}).say(
        "two"
    )
    assert playing.waiting.player == "Leo" and playing.waiting.answering.method == "keys"
    assert stored(playing, LEO) == {"Leo": LEO.settings} | ({"Mia": {}} if "Mia" in players else {})
    assert not any(isinstance(write, StoreSettings) for write in playing.writes)


def test_a_new_child_who_types_her_name_because_of_a_flag_keeps_nothing_of_it():
    assert stored(Playing(flags={"input": "keys"}).say("hello", "Mia", "yes")) == {"Mia": {}}


def test_remember_voice_is_the_one_flag_that_lasts_and_only_for_those_who_play():
    playing = gator(players=("Mia",), known=[LEO], flags={"remember_voice": True})
    assert stored(playing, LEO) == {"Leo": LEO.settings, "Mia": {"remember_voice": True}}


def test_a_spoken_change_wins_over_a_flag_for_her_alone():
    playing = gator(flags={"speed": 1.5}).say("slower")
    assert in_force(playing, "speed") == 1.3 and in_force(playing.say("two"), "speed") == 1.5
    playing = gator(flags={"narration": "brief"}).give(Picked("narration.full"))
    assert in_force(playing, "narration") == "full" and in_force(playing.say("two"), "narration") == "brief"
    assert stored(playing) == {"Mia": {"narration": "full"}, "Leo": {}}


def test_a_change_before_anybody_is_seated_goes_to_the_first_child_alone():
    known = [Profile("Mia"), Profile("Leo")]
    playing = Playing(known=known).say("slower", "Mia", "Leo")
    assert stored(playing, *known) == {"Mia": {"speed": 0.85}, "Leo": {}}


def test_a_shared_setting_changes_for_the_room_and_leaves_the_others_own_value():
    leo = Profile("Leo", settings={"calm": True, "minutes": 30.0})
    playing = gator(known=[leo]).say("calm mode off").give(Adjust(SETTINGS["minutes"], "45"))
    assert (in_force(playing, "calm"), in_force(playing, "minutes")) == (False, 45)
    assert stored(playing, leo) == {"Leo": leo.settings, "Mia": {"calm": False}}


def test_a_sittings_time_limit_holds_for_a_newcomer_and_gives_way_to_a_later_change():
    roster, minutes = roster_of([Profile("Mia", settings={"minutes": 20.0}), "Leo"]), SETTINGS["minutes"]
    roster.seat(["Mia"])
    roster.set_limit(45.0)
    roster.seat(["Leo"])
    assert roster.settings[minutes] == 45
    roster.seat(["Leo", "Mia"])
    roster.change_for("Mia", minutes, 60.0)
    assert (roster.settings[minutes], roster.limit) == (45, 45)
    roster.change_for("Leo", minutes, 0.0)
    assert (roster.settings[minutes], roster.limit) == (60, None)


def test_calm_that_a_child_asked_for_ends_for_all_when_hers_is_turned_off():
    playing, calm = gator().say("calm mode"), SETTINGS["calm"]
    assert playing.roster.in_force_for("Leo", calm) and not playing.roster.chosen_for("Leo", calm)
    playing.roster.change_for("Mia", calm, False)
    assert not playing.roster.settings[calm]


@pytest.mark.parametrize("own", [{}, {"input": "keys"}, {"input": "switch"}], ids=str)
def test_talking_with_no_microphone_is_stored_for_neither_child(own):
    known = [Profile("Mia", settings=own), Profile("Leo", settings=own)]
    playing = gator(known=known, flags={"input": "keys"}, has_microphone=False)
    playing.give(Adjust(SETTINGS["input"], "voice"))
    assert playing.lines[0] == "set.no-mic" and not playing.reply.writes
    assert stored(playing, *known) == {"Mia": own, "Leo": own}
    assert playing.waiting.answering.method == "keys" and "input" in playing.reply.problems


@pytest.mark.parametrize("players", [("Mia",), ()], ids=["seated", "unseated"])
def test_a_step_from_a_flags_value_lasts_no_longer_than_the_flag(players):
    flags, mia = {"speed": 2.0, "voice_volume": 0.2}, Profile("Mia")
    playing = gator(players=players, known=[mia], flags=flags).say("slower", "slower", "voice louder")
    playing.say(*["Mia"] * (not players))
    assert (in_force(playing, "speed"), in_force(playing, "voice_volume")) == (1.5, 0.3)
    assert stored(playing, mia) == {"Mia": {}} and not any(hasattr(w, "values") for w in playing.writes)


@pytest.mark.parametrize("before", [[], ["pause"]], ids=str)
def test_a_change_on_the_page_applies_to_the_open_question(before):
    def changed(playing, name, value):
        playing.say(*before).give(Adjust(SETTINGS[name], value))
        assert playing.waiting.resting == bool(before)
        return playing.say("let's play") if before else playing

    assert changed(gator(), "aim", "timing").say("three").question == "timed"
    assert "spin" in changed(mermaids(), "auto_spin", "on").moves[0]


def test_a_change_to_words_ends_the_slide():
    playing = gator(aim="timing").say("three")
    assert playing.question == "timed" and playing.give(Adjust(SETTINGS["aim"], "words")).question == "aim"


def test_reading_can_be_turned_on_and_off_in_a_pause():
    playing = mermaids().say("pause")
    for reader in ("parent", "game"):
        waiting = playing.give(Adjust(SETTINGS["narrator"], reader)).waiting
        assert waiting.resting and waiting.parent_narrates == (reader == "parent")


def test_keys_that_stand_in_for_a_missing_microphone_are_not_stored():
    playing = gator(known=[LEO]).give(NoMicrophone())
    assert playing.waiting.answering.method == "keys" and not playing.waiting.microphone
    assert stored(playing, LEO) == {"Mia": {}, "Leo": LEO.settings}


def test_her_own_words_count_on_her_turn():
    known = [Profile("Mia", words={"two": ("doo",)}), Profile("Leo", words={"three": ("doo",)})]
    playing = gator(known=known)
    assert [
        next(c.key for c in playing.waiting.choices if "doo" in c.phrases),
        playing.say("doo").waiting.player,
    ] == ["two", "Leo"]
    assert next(c.key for c in playing.waiting.choices if "doo" in c.phrases) == "three"


@pytest.mark.parametrize(
    ("profile", "spoken"),
    [
        (Profile("Siobhan", pronounce="shiv awn"), "shiv awn"),
        (Profile("Zoë"), "Zoë"),
        (Profile("Mia \U0001f984\U0001f44d\U0001f3fd\u2764\ufe0f"), "Mia"),
        (Profile("\U0001f984"), "my friend"),
        (Profile("\u5c0f\u660e"), "XiaoMing"),
        (Profile("\u041c\u0430\u0448\u0430"), "Masha"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_name_is_shown_as_written_and_said_as_it_can_be(profile, spoken):
    greeting = next(
        cue for cue in mermaids(players=(profile.name,), known=[profile]).last if isinstance(cue, Say)
    )
    assert profile.name in greeting.text and greeting.spoken.partition(", ")[2].rstrip(" !") == spoken
