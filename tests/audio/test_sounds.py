"""The committed effects, measured: nobody has to listen to know that none is loud, late or a twin."""

from itertools import combinations

import numpy as np
import pytest
import soundfile

from lab.playing import GAMES
from sounds.effects import EFFECTS, active_level, render
from sounds.instruments import RATE
from sounds.synthesise import load_recipes
from sounds.tracks import LEVEL, TRACKS, render_track
from voicegame.engine.registry import TREASURES, all_sounds
from voicegame.games.gator.story.names import MOVER_KEYS
from voicegame.runtime.folders import shipped

VOICE = -20
CUES = {"listen": 0.15, "heard": 0.1, "step": 0.1, "tick": 0.06, "tick-target": 0.06}
LONGEST = {**CUES, "stroke": 0.3, "mermaid": 0.3, "win": 1.7, "loss": 1.3}
LONGEST |= {"bubbles": 0.5, "daisy": 0.5, "coco": 0.5} | {f"treasure-{name}": 2.5 for name in TREASURES}
LONGEST |= dict.fromkeys((*MOVER_KEYS["monkeys"], *MOVER_KEYS["parrots"]), 0.3)


@pytest.fixture(scope="module")
def sounds():
    read = {path.stem: soundfile.read(path) for path in shipped("sounds").glob("*.flac")}
    assert {rate for _, rate in read.values()} == {RATE}
    return {name: sound for name, (sound, _) in read.items()}


def test_the_files_are_what_the_script_makes(sounds):
    load_recipes()
    assert set(sounds) == set(EFFECTS)
    for name, sound in sounds.items():
        np.testing.assert_allclose(sound, render(name), atol=1e-4, err_msg=name)


def test_the_games_declare_every_file_and_no_other():
    assert set(all_sounds(GAMES).values()) >= {
        *shipped("sounds").glob("*.flac"),
        *shipped("sounds").glob("*/*.ogg"),
    }
    assert all(path.is_file() for path in all_sounds(GAMES).values())


def test_effects_sit_just_under_the_voice_and_cues_well_under(sounds):
    for name, sound in sounds.items():
        low, high = (VOICE - 9, VOICE - 6) if name in CUES else (VOICE - 5, VOICE)
        assert low < active_level(sound) < high, name
        assert abs(sound).max() < 0.5, name


def test_effects_are_short_start_at_once_and_never_click(sounds):
    for name, sound in sounds.items():
        size = abs(sound) / abs(sound).max()
        assert len(sound) / RATE <= LONGEST.get(name, 1), name
        assert np.argmax(size > 0.05) / RATE < 0.015, name
        assert np.argmax(size > 0.5) / RATE > 0.003, name
        assert max(size[: RATE // 1000].max(), size[-RATE // 1000 :].max()) < 0.02, name


def test_a_small_loudspeaker_can_play_them(sounds):
    for name, sound in sounds.items():
        power, pitches = abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / RATE)
        assert power[(pitches > 200) & (pitches < 7000)].sum() > 0.8 * power.sum(), name


def similarity(one, other):
    return np.vdot(one, other) / np.linalg.norm(one) / np.linalg.norm(other)


def spectrogram(sound):
    """Loudness in third-octave bands every 20 ms."""
    hop = RATE // 50
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(sound, (hop, 3 * RATE - len(sound))), 2 * hop)[
        ::hop
    ]
    power = abs(np.fft.rfft(frames * np.hanning(2 * hop))) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(2 * hop, 1 / RATE), 160 * 2 ** (np.arange(18) / 3))
    return np.sqrt(np.add.reduceat(power, edges, axis=1))


def test_no_two_sound_alike(sounds):
    pictures = {name: spectrogram(sound) for name, sound in sounds.items()}
    alike = {pair: similarity(*map(pictures.get, pair)) for pair in combinations(sorted(pictures), 2)}
    assert {pair: round(value, 2) for pair, value in alike.items() if value > 0.75} == {}
    movers = sorted((*MOVER_KEYS["monkeys"], *MOVER_KEYS["parrots"]))
    assert max(alike[pair] for pair in combinations(movers, 2)) < 0.6
    # The measure does notice a twin: the same effect, 3% higher and quicker.
    hello = sounds["hello"]
    twin = np.interp(np.arange(0, len(hello), 1.03), np.arange(len(hello)), hello)
    assert similarity(pictures["hello"], spectrogram(twin)) > 0.75


@pytest.fixture(scope="module")
def tracks():
    return {path.stem: soundfile.read(path)[0] for path in shipped("sounds").glob("music/*.ogg")}


def test_the_music_is_what_the_script_makes(tracks):
    load_recipes()
    assert set(tracks) == set(TRACKS)
    for name, track in tracks.items():
        made = render_track(name)
        # Vorbis keeps a noise's spectrum, but not its wave.
        assert len(track) == len(made) and similarity(bands(track), bands(made)) > 0.97, name


def bands(track):
    return np.concatenate([spectrogram(track[at : at + 3 * RATE]) for at in range(0, 15 * RATE, 3 * RATE)])


def test_the_music_is_level_and_its_loops_have_no_seam(tracks):
    for name, track in tracks.items():
        assert LEVEL - 4 < 20 * np.log10(track.std()) < LEVEL + 1 and abs(track).max() < 0.7, name
        if not name.endswith("song"):
            steps = abs(np.diff(np.concatenate([track[-RATE // 10 :], track[: RATE // 10]])))
            assert steps[RATE // 10 - 1] < steps.max() or steps.max() < 0.005, name


@pytest.mark.parametrize("theme", ["mermaid-theme", "gator-theme"])
def test_a_theme_is_long_and_its_tension_layer_keeps_in_step(tracks, theme):
    assert len(tracks[theme]) == len(tracks[f"{theme}-tension"]) > 90 * RATE
