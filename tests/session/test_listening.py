"""Real sound through the real recogniser, turn policy and dialogue, on a driven clock."""

import numpy as np
import pytest

from lab.acoustics import in_quiet_room, silence
from lab.clips import clips
from lab.corpus import recordings
from lab.language import RULES
from lab.listening import Listening
from lab.playing import MERMAID, every_lesson
from lab.television import at_level, programmes, spoken_over
from lab.voices import clap, hum, joined, spoken
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.vad import FRAME, VoiceDetector
from voicegame.audio.samples import SPEECH_RATE
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Asked, Event
from voicegame.dialogue.types.play_options import PlayOptions

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def recogniser(models):
    return open_recogniser("whisper", RULES)


def quiet(seconds):
    return in_quiet_room(silence(seconds), np.random.default_rng(1))


def television(seconds, kind=1):
    assert clips()
    return list(programmes(kind + 1, seconds, np.random.default_rng(7)))[kind][1]


class Sitting:
    """`reply` gets the options and the lines of each question, and gives the sounds that follow it."""

    def __init__(self, recogniser, room, reply, **flags):
        flags |= {"chat": False, "vote": False}
        self.played = played = Listening(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), flags=flags)
        self.ends, lines, show = [], [], played.devices.show

        def answer(cue):
            show(cue)
            if isinstance(cue, Say):
                lines.append(cue.text)
            elif isinstance(cue, Asked):
                sound = reply([option["say"] for option in cue.fields["options"]], lines.copy())
                lines.clear()
                if sound is not None and (start := round((played.clock.time + 1) * SPEECH_RATE)) < len(room):
                    room[:] = spoken_over(room, sound, start)
                    last = np.flatnonzero(np.abs(sound) > 0.1 * np.abs(sound).max())[-1]
                    self.ends.append((start + last) / SPEECH_RATE)

        played.devices.show = answer
        played.hear(recogniser, room)

    def waits(self, text):
        """From her last sound to the verdict, for each time that this was taken."""
        events = (pair for pair in self.played.devices.shown if isinstance(pair[1], Event))
        times = [time for time, cue in events if cue.name == "heard" and cue.fields["text"] == text]
        return [time - max(end for end in self.ends if end < time) for time in times]


def test_a_fluent_childs_turn_ends_early_once_she_is_known(recogniser):
    waits = Sitting(recogniser, quiet(100), lambda options, _: spoken(options[0])).waits("spin")
    assert len(waits) > 4 and waits[0] > 0.55 and np.median(waits[2:]) < 0.4


def test_a_child_who_hesitates_keeps_the_long_wait(recogniser):
    hesitates = iter([True])

    def reply(options, _):
        return joined("um", 0.4, options[0]) if next(hesitates, False) else spoken(options[0])

    waits = Sitting(recogniser, quiet(80), reply).waits("spin")
    assert len(waits) > 3 and min(waits) > 0.55


def test_a_child_who_was_cut_off_gets_longer_from_then_on(recogniser):
    spins = iter(range(99))

    def reply(options, _):
        goes_on = options == ["spin"] and next(spins) == 3
        return joined("spin", 0.25, "for me") if goes_on else spoken(options[0])

    sitting = Sitting(recogniser, quiet(120), reply)
    waits = sitting.waits("spin")
    assert waits[2] < 0.4 and len(waits) > 5 and min(waits[4:]) > 0.55


def test_a_change_of_mind_that_comes_just_too_late_brings_an_offer_to_go_back(recogniser):
    def reply(options, _):
        if "yes" in options:
            return None
        return spoken("spin") if options == ["spin"] else joined(options[0], 0.6, f"No, {options[1]}.")

    played = Sitting(recogniser, quiet(50), reply).played
    assert {"text": "go back", "verdict": "confirm", "speaker": None} in played.fields("heard")


def as_mummy(*texts):
    return joined(*(part for text in texts for part in (spoken(text, raised=1), 1.0)))


def test_a_narrating_parent_can_improvise_and_only_her_child_moves(recogniser):
    asides = ("Spin!", "Go on, spin it!", "Yes!", "Spin!", "You choose.", "Ready?", "Okay!")
    script, hers = [], (spoken("spin", raised=1.35), 3) * 2

    def reply(options, lines):
        if script:
            return None
        script.append(as_mummy(*lines, "Once upon a time there were three little mermaids.", *asides))
        return joined(script[0], 2, *hers)

    sitting = Sitting(recogniser, quiet(60), reply, narrator="parent")
    moves = sitting.played.times("move")
    assert moves and moves[0] > sitting.ends[0] - 4


def test_a_cartoon_presses_nothing_before_it_is_known_to_be_talk(recogniser):
    assert clips()
    rng = np.random.default_rng(2)
    for _, sound in programmes(6, 20, rng):
        pipeline, withheld = SpeechPipeline(recogniser), []
        for block in np.split(sound[: 10 * SPEECH_RATE], 50):
            pipeline.feed(block)
            withheld.append(pipeline.hears_talk)
        assert all(withheld)


@pytest.mark.parametrize("flags", [{"narrator": "parent"}, {"input": "sound"}])
def test_a_television_moves_nothing_while_a_parent_narrates_or_any_sound_answers(recogniser, flags):
    played = Sitting(recogniser, television(90), lambda *_: None, **flags).played
    assert played.times("ask") and not played.times("move")


def test_she_is_heard_over_a_television_while_a_parent_narrates(recogniser):
    def reply(options, lines):
        return joined(at_level(as_mummy(*lines), 8), 2, at_level(spoken(options[0]), 13))

    assert Sitting(recogniser, television(55), reply, narrator="parent").played.times("move")


@pytest.mark.parametrize("sound", ["clap", "voice"])
def test_her_sound_is_a_press_over_a_television(recogniser, sound):
    assert clips()
    hers = clap() if sound == "clap" else at_level(recordings("child-word", "test")[0].samples(), 16)
    sitting = Sitting(recogniser, television(40, kind=0), lambda *_: hers, input="sound")
    assert 0 < sitting.played.times("move")[0] - sitting.ends[0] < 1


def test_her_hum_is_a_press_soon_after_a_parents_remark(recogniser):
    remark = spoken("Okay sweetheart, it is your turn now, so make your sound when you are ready.", raised=1)
    hers = iter([joined(remark, 8, hum())])
    sitting = Sitting(recogniser, quiet(30), lambda *_: next(hers, None), input="sound", patient=True)
    assert any(0 < at - sitting.ends[0] + 0.4 < 1 for at in sitting.played.times("heard"))


def test_the_voice_detector_does_not_grow_deaf_while_the_game_is_silent():
    assert clips()
    words = [at_level(clip.samples(), 0) for clip in recordings("child-word", "tune")]
    detect, rng, surest = VoiceDetector(), np.random.default_rng(0), []
    for word in words:
        sound = in_quiet_room(joined(3, word), rng)
        frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
        surest.append(max(detect(frame, float(frame.std())) for frame in frames))
    assert np.mean(surest) > 0.93
