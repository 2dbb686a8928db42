"""The music and ambience buses, through the real mixer, with a tone for each track."""

import math

import numpy as np
import pytest
import soundfile

from voicegame.audio.mixer import Clip, Mixer
from voicegame.audio.samples import MIX_RATE, Content

TONES = {"theme": 500, "tension": 700, "bed": 900, "other bed": 1100, "song": 1300}
STEP = MIX_RATE // 25
SILENT = -100


@pytest.fixture
def tracks(tmp_path):
    """Each is 3 s long, at the level at which music is stored."""
    for name, hertz in TONES.items():
        tone = 10 ** (-23 / 20) * 2**0.5 * np.sin(2 * np.pi * hertz * np.arange(72_000) / 24_000)
        soundfile.write(tmp_path / f"{name}.flac", tone, 24_000)
    return {name: tmp_path / f"{name}.flac" for name in TONES}


@pytest.fixture
def mixer(tracks):
    mixer = Mixer()
    mixer.background.play({role: tracks[role] for role in ("theme", "tension", "bed")}, tension=0.5)
    pulled(mixer, 3)
    return mixer


def pulled(mixer, seconds):
    return np.concatenate([mixer.pull(STEP) for _ in range(round(seconds * 25))])


def levels(mixer, after=0):
    """Each track's RMS in dBFS."""
    sound = pulled(mixer, after + 0.2)[-MIX_RATE // 5 :, 0].astype(float)
    spectrum = abs(np.fft.rfft(sound * np.hanning(len(sound)))) / len(sound) * 8**0.5
    return {name: 20 * np.log10(spectrum[hertz // 5] + 1e-9) for name, hertz in TONES.items()}


def total(heard):
    return 10 * math.log10(sum(10 ** (level / 10) for level in heard.values()))


def speak(mixer, seconds, pause=0.0):
    mixer.add(Clip(np.zeros(round(seconds * MIX_RATE), np.float32), True, seconds + pause, 0))


def test_it_ducks_under_speech_stays_down_between_sentences_and_comes_back(mixer):
    before = total(levels(mixer))
    speak(mixer, 1, pause=0.28)
    speak(mixer, 1)
    ducked = [total(levels(mixer, after=0.4)), *(total(levels(mixer)) for _ in range(8))]
    assert max(ducked) < -20 - 15 and max(ducked) < before - 5
    assert total(levels(mixer, after=3)) == pytest.approx(before, abs=0.5)


def test_loud_music_cannot_drown_a_quiet_voice(mixer):
    mixer.voice_volume, mixer.background.volume = 0.2, 1.5
    speak(mixer, 2)
    assert total(levels(mixer, after=1)) < -20 + 20 * math.log10(0.2) - 12


@pytest.mark.parametrize(
    ("harmless", "least", "most"), [(0, -45, -43), (-50, -51, -49.9), (-60, -200, SILENT)]
)
def test_while_listening_it_thins_out_to_what_is_harmless(mixer, harmless, least, most):
    assert mixer.content is Content.FOREGROUND
    mixer.background.listen(10 ** (harmless / 10))
    heard = levels(mixer, after=0.6)
    assert least < total(heard) < most and heard["tension"] < SILENT
    assert mixer.content is Content.BACKGROUND


def test_a_long_wait_is_silent_and_the_next_line_brings_the_music_back(mixer):
    mixer.background.listen(math.inf)
    pulled(mixer, 22)
    assert mixer.is_quiet and not pulled(mixer, 1).any()
    mixer.background.listen(None)
    assert levels(mixer, after=2)["theme"] > -40


def test_beds_cross_fade_without_a_gap_or_a_click_while_the_theme_goes_on(mixer, tracks):
    before = levels(mixer)
    mixer.background.play(
        {"theme": tracks["theme"], "tension": tracks["tension"], "bed": tracks["other bed"]}, 0.5
    )
    midway, rest = levels(mixer, after=0.48), pulled(mixer, 4)
    assert min(midway["bed"], midway["other bed"]) > before["bed"] - 7
    assert midway["theme"] == pytest.approx(before["theme"], abs=0.1)
    # These tones move by less than this from one sample to the next, also where the theme loops.
    assert abs(np.diff(rest[:, 0])).max() < 0.01
    after = levels(mixer)
    assert after["bed"] < SILENT and after["other bed"] == pytest.approx(before["bed"], abs=0.1)


def test_calm_mode_is_softer_and_has_no_tension(mixer):
    before = levels(mixer)
    mixer.background.calm = True
    calm = levels(mixer, after=1)
    assert before["tension"] > -40 and calm["tension"] < SILENT and total(calm) < total(before) - 4


def test_it_can_be_turned_off_or_suspended(mixer):
    mixer.background.volume = 0
    assert total(levels(mixer, after=0.6)) < SILENT and mixer.content is Content.BACKGROUND
    mixer.background.volume = 1
    assert total(levels(mixer, after=1)) > -35
    mixer.background.suspend(True)
    assert total(levels(mixer, after=0.2)) > -40 and total(levels(mixer, after=1)) < SILENT


def test_a_song_plays_once(mixer, tracks):
    mixer.background.play({"song": tracks["song"]})
    assert levels(mixer, after=1.8)["song"] > -26 and mixer.background.song_seconds_left == pytest.approx(1)
    pulled(mixer, 1.2)
    mixer.background.play({"song": tracks["song"], "bed": tracks["bed"]})
    assert levels(mixer, after=1)["song"] < SILENT and not mixer.background.song_seconds_left


@pytest.mark.parametrize("content", [None, b"", b"OggS rot"])
def test_a_missing_or_damaged_track_is_only_left_out(mixer, tracks, content):
    tracks["other bed"].unlink() if content is None else tracks["other bed"].write_bytes(content)
    mixer.background.play({"theme": tracks["theme"], "bed": tracks["other bed"]})
    assert levels(mixer, after=2)["theme"] > -35


@pytest.mark.parametrize(
    ("settings", "lag"), [({}, 0), ({"headphones": True}, 23), ({"headphones": True, "mono": True}, 0)]
)
def test_with_headphones_a_sound_reaches_the_far_ear_later(settings, lag):
    mixer, noise = Mixer(), np.random.default_rng(1).normal(0, 0.05, 3000).astype(np.float32)
    vars(mixer).update(settings)
    mixer.add(Clip(noise, True, 0, 0, pan=-0.8))
    left, right = pulled(mixer, 0.2).T
    assert np.allclose(right[lag:][:3000] / right.std(), left[:3000] / left.std(), atol=1e-4)
    assert left.std() == right.std() if "mono" in settings else left.std() > 2.5 * right.std()
