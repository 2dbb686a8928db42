"""Each turn suits its player, and each change goes to the right child."""

import pytest

from lab.playing import SETTINGS, gator, mermaids
from voicegame.dialogue.types.cues import Adjusted, Say, StoreProfile, StoreSettings
from voicegame.dialogue.types.inputs import Adjust, Heard, NoMicrophone, Press
from voicegame.engine.profile import Profile
from voicegame.language.choices import Judgement

LEO = Profile("Leo", settings={"input": "switch", "pace": 4.0, "speed": 0.7})


def in_force(playing, name):
    return next(c.settings for c in reversed(playing.cues) if isinstance(c, Adjusted))[SETTINGS[name]]


def stored(playing):
    return {cue.profile.name: cue.profile.settings for cue in playing.cues if isinstance(cue, StoreProfile)}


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
    assert {name for cue in playing.cues if isinstance(cue, StoreSettings) for name in cue.values} == {
        *("voice_volume", "effects_volume", "music_volume")
    }
    playing.say("two")
    assert (in_force(playing, "speed"), in_force(playing, "voice_volume")) == (1, 1.25)


def test_a_change_on_the_page_is_for_all_unless_they_differ():
    change = Adjust(SETTINGS["speed"], "1.3")
    assert [own["speed"] for own in stored(gator().give(change)).values()] == [1.3, 1.3]
    assert [own["speed"] for own in stored(gator(known=[LEO]).give(change)).values()] == [1.3, 0.7]


def test_one_frightened_child_calms_the_whole_game_until_it_is_turned_off():
    playing = gator(known=[Profile("Leo", settings={"calm": True})])
    assert in_force(playing, "calm") and not in_force(playing.say("calm mode off"), "calm")


def test_flags_override_a_profile_and_are_remembered_unless_they_erase_a_difference():
    both = gator(known=[LEO], flags={"input": "keys", "calm": True}).say("two")
    assert both.waiting.player == "Leo" and both.waiting.answering.method == "keys"
    assert stored(both)["Leo"] == {**LEO.settings, "calm": True}
    assert stored(gator(players=("Leo",), known=[LEO], flags={"input": "keys"}))["Leo"]["input"] == "keys"


def test_keys_that_stand_in_for_a_missing_microphone_are_not_stored():
    playing = gator(known=[LEO]).give(NoMicrophone())
    assert playing.waiting.answering.method == "keys" and not playing.waiting.microphone
    assert stored(playing) == {"Mia": {}, "Leo": LEO.settings}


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
