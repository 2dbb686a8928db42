"""Turn-taking: checks, misses, silence and the commands that always work."""

import random

import pytest

from lab.playing import GATOR, SETTINGS, Playing, every_lesson, gator, mermaids, resumed
from voicegame.dialogue.turns.prefetch import next_lines
from voicegame.dialogue.types.cues import Adjusted, Say
from voicegame.dialogue.types.inputs import Fault, Heard, Press, Silence
from voicegame.language.choices import REJECTED, Judgement

CHATTER, MUMBLE = Heard(REJECTED), Heard(REJECTED, short=True)


def at_a_choice(**settings):
    """Bubbles on 1, Daisy on 2 and Coco on Start, with a one to swim."""
    actions = ({"spin": 1}, {"swim": 0}, {"spin": 2}, {"swim": 1}, {"spin": 1})
    return resumed(mermaids(), *actions, **settings)


@pytest.mark.parametrize(
    ("said", "mermaid"),
    [
        ("I want Daisy", 1),
        ("the first one", 0),
        ("the last one", 2),
        ("fwee", 2),
        ("2", 1),
        ("not Daisy, Coco", 2),
    ],
)
def test_how_children_say_it(said, mermaid):
    assert at_a_choice().say(said).moves[0] == {"swim": mermaid}


def test_a_doubt_is_checked_and_yes_or_the_same_again_settles_it():
    playing = at_a_choice().mumble("daisy")
    assert (playing.question, playing.options, playing.moves) == ("check", ["yes", "no"], [])
    assert "Daisy" in playing.text
    assert playing.say("yeah").moves[0] == {"swim": 1}
    assert at_a_choice().mumble("daisy").mumble("daisy").moves[0] == {"swim": 1}
    assert at_a_choice().mumble("daisy").say("coco").moves[0] == {"swim": 2}
    assert at_a_choice().mumble("daisy").say("no").question == "swim"


def test_a_doubtful_no_is_not_checked_with_a_question_that_no_could_not_answer():
    playing = mermaids().say("stop").mumble("no")
    assert playing.question == "which"
    assert playing.mumble("no").question == "spin"


def test_doubts_do_not_go_on_for_ever():
    playing = at_a_choice().mumble("daisy").mumble("coco").mumble("bubbles")
    assert playing.lines[0] == "miss"


def test_misses_climb_from_rewording_to_a_rest_and_then_an_offer_to_choose():
    playing = at_a_choice()
    asked = [playing.say("wibble").question for _ in range(7)]
    assert asked == ["swim", "listed", "each", "each", "each", "take a rest", "offer"]
    assert not playing.events("move")
    assert playing.say("yes").moves[0] == {"swim": 0}


def test_yes_or_no_for_each_option_picks_one():
    assert at_a_choice().say("wibble", "wibble", "wibble", "no", "yes").moves[0] == {"swim": 1}


def test_chatter_gets_no_word_and_does_not_restart_the_clock():
    playing = at_a_choice().give(CHATTER)
    assert not playing.lines and not playing.sounds and playing.waiting.same_clock
    assert len(playing.events("ask")) == 3


def test_one_mumble_is_let_go_but_not_two():
    assert not at_a_choice().give(MUMBLE).lines
    assert at_a_choice().give(MUMBLE).give(MUMBLE).lines[0] == "miss"
    assert at_a_choice().give(MUMBLE).give(Silence()).lines[0] == "miss"


def test_endless_mumbling_ends_in_a_rest_and_no_move():
    playing = at_a_choice()
    for _ in range(40):
        playing.give(MUMBLE)
    assert playing.waiting.resting and not playing.events("move")


def test_silence_nudges_twice_and_then_rests_saying_how_to_wake():
    playing = at_a_choice()
    assert [playing.give(Silence()).lines[0] for _ in range(3)] == ["nudge.1", "nudge.2", "rest.silence"]
    assert "let's play" in playing.text
    assert playing.waiting.seconds is None and "daisy" not in playing.waiting.live
    assert playing.give(CHATTER).waiting.resting
    playing.give(Heard(Judgement("accept", "lets play", "let's play")))
    assert playing.question == "swim" and "where.witch" in playing.lines
    assert not playing.events("move")


def test_a_pause_ends_with_any_key_and_moves_nothing():
    assert at_a_choice().say("pause").give(Press()).question == "swim"
    playing = at_a_choice().say("pause", "daisy")
    assert playing.question == "swim" and not playing.events("move")


def test_patient_mode_has_no_clock():
    assert at_a_choice(patient=True).waiting.seconds is None
    assert at_a_choice(patient=True).give(MUMBLE).waiting.seconds is None
    assert gator(aim="timing", patient=True).say("three").moves


def test_again_repeats_the_story_word_for_word():
    playing = mermaids().say("spin")
    told = playing.text
    assert playing.say("again").text == told == playing.say("say that again").text


def test_stop_asks_first():
    assert mermaids().say("stop", "no").question == "spin"
    for yes in ("yes", "stop"):
        playing = mermaids().say("stop", yes)
        assert playing.waiting is None and playing.lines == ["goodbye.saved"]


def test_a_box_with_no_screen_rests_after_goodbye_and_offers_the_game_again():
    playing = mermaids(forever=True).say("spin", "stop", "yes")
    assert playing.waiting.resting
    assert playing.say("let's play").question == "resume"


@pytest.mark.parametrize("start", [Playing, mermaids, gator])
@pytest.mark.parametrize(
    "command",
    ["let's play", "again", "help", "where are we", "go back", "slower", "faster", "louder", "quieter"],
)
def test_commands_are_always_understood_and_leave_the_question_open(start, command):
    playing = start()
    options = playing.options
    assert playing.say(command).options == options
    assert playing.events("heard")[-1]["verdict"] == "accept" and playing.lines


@pytest.mark.parametrize(
    ("said", "setting", "value"),
    [
        ("slower", "speed", 0.85),
        ("louder", "effects_volume", 1.25),
        ("voice quieter", "voice_volume", 0.7),
        ("sounds quieter", "effects_volume", 0.7),
        ("music quieter", "music_volume", 0.7),
        ("no music", "music", False),
        ("more time", "pace", 3.0),
        ("mono", "mono", True),
        ("too scary", "calm", True),
        ("be patient", "patient", True),
        ("fewer words", "narration", "brief"),
        ("aim with ticks", "aim", "timing"),
        ("slower ticks", "tick", 1.0),
    ],
)
def test_settings_by_voice(said, setting, value):
    changed = [cue for cue in gator().say(said).last if isinstance(cue, Adjusted)]
    assert changed[-1].settings[SETTINGS[setting]] == value


def test_giving_up_the_microphone_is_asked_about_first():
    assert mermaids().say("use the switch", "no").roster.settings.answering.method == "voice"
    assert mermaids().say("use the switch", "yes").waiting.any_key


def test_calm_mode_has_no_cackle_and_no_chomp():
    for playing in (mermaids(calm=True), gator(calm=True)):
        playing.play_out(random.Random(1))
        names = {getattr(cue, "name", "") for cue in playing.cues}
        assert not names & {"witch", "chomp"} and names & {"witch-calm", "chomp-calm"}


def test_lessons_are_given_once_and_later_games_are_brisker():
    def words(**settings):
        playing = mermaids(**settings).play_out(random.Random(1))
        lessons = [cue.key for cue in playing.cues if isinstance(cue, Say) and cue.key.startswith("lesson.")]
        assert len(lessons) == len(set(lessons))
        return sum(len(cue.text.split()) for cue in playing.cues if isinstance(cue, Say))

    assert words() > words(taught=every_lesson()) > words(narration="brief")


def test_what_was_that_plays_and_explains_the_last_sound():
    playing = resumed(mermaids(), {"spin": 1}, {"swim": 0}, {"spin": 2}).say("bubbles", "what was that")
    assert playing.sounds[0].name == "bridge" and playing.lines[0] == "meaning.bridge"


def test_a_fault_is_said_and_the_question_comes_again():
    playing = at_a_choice().give(Fault("mic-back"))
    assert (playing.lines[0], playing.lines[-1]) == ("trouble.mic-back", "swim.ask")


@pytest.mark.parametrize("way", ["voice", "switch"])
def test_after_a_fault_the_last_move_is_not_told_again_unless_she_asks(way):
    playing = resumed(mermaids(), {"spin": 1}, {"swim": 0}, {"spin": 2}, input=way).say("bubbles")
    told = playing.lines
    assert "bridge" in [sound.name for sound in playing.sounds]
    playing.give(Fault("speaker-back"))
    assert [key for key in playing.lines if key != "scan.item"] == ["trouble.speaker-back", "spin.ask"]
    assert {sound.name for sound in playing.sounds} <= {"listen"}
    assert playing.say("again").lines == told


def test_another_game_can_be_asked_for():
    playing = mermaids().say("new game", "yes", "greedy gator")
    assert playing.events("start")[-1]["game"] == GATOR


@pytest.mark.parametrize(
    "start", [mermaids, lambda: gator(2, ("Mia", "computer"), taught=frozenset(["gator.slide"]))]
)
def test_the_first_line_of_each_answer_is_prefetched_without_touching_the_game(start):
    playing, twin, rng = start(), start(), random.Random(3)
    while not playing.match.winner:
        foreseen, said = next_lines(playing.driver, playing.waiting.question), rng.choice(playing.options)
        first = next(cue for cue in playing.say(said).last if isinstance(cue, Say))
        assert first in foreseen
        twin.say(said)
    assert playing.cues == twin.cues


def test_a_check_and_a_steps_second_question_are_prefetched_too():
    seen = set()
    for seed in range(4):
        playing, rng = mermaids(seed=seed), random.Random(seed)
        while not playing.match.winner:
            question, foreseen = playing.question, playing.dialogue.next_lines(playing.waiting.question)
            if question == "swim" and "check" not in seen:
                playing.mumble(playing.waiting.question.options[0].key)
                question = "check"
            elif question == "spin" and "yours" not in seen:
                playing.give(Heard(Judgement("confirm", "spin", "spin"), ask_player=playing.waiting.player))
                question = "yours"
            else:
                playing.say("yes" if playing.waiting.question.repairs else rng.choice(playing.options))
            seen.add(question.partition(".")[0])
            assert next(cue for cue in playing.last if isinstance(cue, Say)) in foreseen, question
    assert {"check", "yours", "risk"} <= seen


def test_the_fixed_lines_hold_the_replies_that_no_option_foretells():
    playing = mermaids()
    fixed = {said.spoken for said in playing.dialogue.fixed_lines()}
    for words in ("pause", "I need a wee", "stop"):
        assert next(cue for cue in mermaids().say(words).last if isinstance(cue, Say)).spoken in fixed
    assert not any("{" in text or "<" in text for text in fixed)
