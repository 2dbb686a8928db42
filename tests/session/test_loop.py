"""Turn-taking in time: the real loop, player, policy and dialogue, on a driven clock."""

import pytest

from lab.playing import GATOR, MERMAID, every_lesson
from lab.session import EFFECT, LINE, Session
from voicegame.asr.voices.prominence import STANDS_OUT
from voicegame.controls.auto_repeat import Timing
from voicegame.controls.keys import Closed, Entered, Key
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.errors import UserError
from voicegame.runtime import heap
from voicegame.runtime.trouble import Trouble


def session(game=MERMAID, **more):
    return Session(PlayOptions(game, ("Mia", "Leo")), **{"taught": every_lesson(), **more})


def spins(played):
    return sum("spin" in move["action"] for move in played.fields("move"))


@pytest.fixture(scope="module")
def asked():
    """When the first question has been asked."""
    return session().run(25).times("ask")[0]


def test_an_answer_over_the_narration_cuts_it_short_and_is_played(asked):
    played = session().speaks(asked - 3, "spin").run(30)
    assert played.devices.interruptions == [pytest.approx(asked - 2)]
    assert spins(played) == 1 and played.times("move")[0] < asked


@pytest.mark.parametrize("said", ["spni", "I have a dog"], ids=["unsure", "chatter"])
def test_only_a_sure_answer_interrupts(asked, said):
    played = session().speaks(asked - 3, said).run(asked + 5)
    assert not played.devices.interruptions and not played.fields("heard")
    assert session().speaks(asked + 1, said).run(asked + 5).fields("heard")


def test_distress_in_her_own_words_does_not_wait_for_the_narration(asked):
    played = (
        session().speaks(asked - 3, "my knee is bleeding", transcript="My knee is bleeding.").run(asked + 30)
    )
    assert played.devices.interruptions == [pytest.approx(asked - 2)]
    assert played.lines[-2:] == ["rest.distress", "rest.after distress"] and not played.times("ask")[1:]


def test_nothing_is_transcribed_at_rest(asked):
    assert session().run(asked + 1).devices.request.vocabulary
    assert not session().speaks(asked + 1, "pause").run(asked + 20).devices.request.vocabulary


@pytest.mark.parametrize(
    ("said", "rests"), [("I need a wee", True), ("it hurts", True), ("I need the loo", False)]
)
def test_over_other_talk_only_the_commonest_needs_count_from_an_unknown_voice(asked, said, rests):
    played = session().speaks(asked + 1, said, prominence=STANDS_OUT, transcript=said).run(asked + 10)
    assert bool(played.times("rest")) == rests


def test_an_answer_begun_before_the_last_move_was_announced_is_ignored(asked):
    *_, announced = session().speaks(asked + 1, "spin").run(asked + 14).times("move")
    # It ends after the announcement, so only its start tells it from a real answer.
    early = session().speaks(asked + 1, "spin").speaks(announced - 0.1, "spin").run(asked + 14)
    late = session().speaks(asked + 1, "spin").speaks(announced + 0.1, "spin").run(asked + 14)
    assert (spins(early), spins(late)) == (1, 2)


def test_a_command_counts_before_the_move_is_announced_and_the_move_is_kept(asked):
    played = session().speaks(asked + 1, "spin").speaks(asked + 2.1, "pause").run(asked + 20)
    assert "rest.pause" in played.lines and len(played.fields("move")) == 2


def test_silence_nudges_twice_and_then_rests_for_good(asked):
    played = session().run(3600)
    # A nudge is its own line, the question, and the cue to answer.
    nudging = 2 * LINE + EFFECT
    first = asked + 12
    assert played.times("nudge.1") == [first]
    assert played.times("nudge.2") == [first + nudging + 18]
    assert played.times("rest.silence") == [first + 2 * nudging + 18 + 24 + EFFECT]
    assert played.lines[-1] == "rest.wake" and not played.fields("move")


def test_chatter_does_not_put_off_a_nudge(asked):
    played = (
        session().speaks(asked + 2, "I have a dog", 3).speaks(asked + 7, "I have a cat", 3).run(asked + 20)
    )
    assert len(played.fields("heard")) == 2 and played.times("nudge.1") == [asked + 12]


def test_somebody_speaking_puts_off_a_nudge_but_not_for_ever(asked):
    played = session()
    played.devices.busy = True
    assert played.run(60).times("nudge.1") == [asked + 12 + 8]


def test_a_patient_game_never_nudges():
    assert "nudge.1" not in session(patient=True).run(3600).lines


@pytest.mark.parametrize(
    "wake",
    [lambda s: s.speaks(200, "let's play"), lambda s: s.arrives(200, Key(200, bare=False))],
    ids=["voice", "key"],
)
def test_a_rest_ends_with_the_question_and_no_move(wake):
    played = wake(session().speaks(150, "spin")).run(215)
    assert played.times("awake")[0] > 200 and played.lines[-1] == "spin.ask" and not played.fields("move")


def test_a_device_lost_in_the_narration_is_told_before_the_question(asked):
    played = session().arrives(asked - 3, Trouble("mic-lost")).run(asked + 5)
    assert played.lines[-2:] == ["trouble.mic-lost", "spin.ask"] and played.lines.count("spin.ask") == 1


def test_a_device_lost_while_waiting_is_told_and_keys_still_play(asked):
    played = session().arrives(asked + 1, Trouble("mic-lost"))
    played.arrives(asked + 15, Entered("spin", asked + 15, piped=False)).run(asked + 18)
    assert played.times("trouble.mic-lost") == [asked + 1]
    assert len(played.times("ask")) == 2 and spins(played) == 1


def test_a_microphone_that_cannot_be_opened_leaves_the_last_way_of_answering():
    def refuse():
        raise UserError("No microphone was found.")

    played = session(input="keys")
    played.open_microphone = refuse
    played.arrives(20, Entered("voice mode", 20, piped=False)).run(40)
    assert [key for key in played.lines if key.startswith(("set.", "trouble."))] == ["set.no-mic"]
    assert played.dialogue.roster.settings.answering.method == "keys"


def test_piped_lines_wait_for_their_question_and_the_end_of_input_ends_the_session(asked):
    played = session(input="keys").arrives(0, Entered("spin", 0, piped=True)).arrives(0, Closed()).run(100)
    assert played.times("heard") == [asked] and spins(played) == 1 and played.clock.time < 30


def test_captions_alone_keep_the_beat_of_timed_input():
    played = session(GATOR, sounding=False, input="keys", aim="timing", tick=1.0)
    played.arrives(1, Entered("orange three", 1, piped=False)).arrives(5.3, Key(5.3, bare=True)).run(7)
    assert played.fields("move")[0]["action"] == {"flip": [3]}


def test_a_word_begun_in_a_pause_makes_no_move_once_somebody_else_has_ended_the_pause(asked):
    played = session().arrives(asked + 1, Entered("pause", asked + 1, piped=False))
    played.speaks(asked + 10, "spin").arrives(asked + 10.2, Entered("let's play", asked + 10.2, piped=False))
    assert "awake" in played.run(asked + 25).lines and not played.times("move")


@pytest.mark.parametrize("hint", [None, Timing(2, 2), Timing(2, 0.5)])
@pytest.mark.parametrize("gap", [1.9, 2.1])
@pytest.mark.parametrize("sounding", [True, False])
def test_no_option_is_read_while_a_step_could_be_taken_for_a_slow_repeat(hint, gap, sounding):
    """Or she would step past it, wait, and get it all the same."""

    def stepping():
        return session(GATOR, input="switch", stepping="self", chat=False, sounding=sounding)

    first = stepping().run(40).times("ask")[0] + 1
    played = stepping()
    for at in (first, first + gap):
        played.arrives(at, Key(at, bare=True, hint=hint))
    played.run(first + gap + 15)
    picked = played.times("heard")[0]
    assert max(at for at in played.times("scan.item") if at < picked) >= first + gap


def test_freed_memory_is_given_back_once_for_each_reply(asked, monkeypatch):
    trims = []
    monkeypatch.setattr(heap, "trim", lambda: trims.append(None))
    played = session().speaks(asked + 1, "spin").run(asked + 14)
    assert spins(played) == 1 and len(trims) == 2
