"""The real Kokoro: the tuned graph, the characters' voices, and its worker."""

import os
import threading
from contextlib import closing

import numpy as np
import onnx
import psutil
import pytest
import soxr

from lab.language import RULES
from lab.playing import GAMES
from lab.program import Program, run
from tests.support.faults import eventually
from voicegame.asr.recognisers import open_recogniser
from voicegame.asr.voices.spectrum import mel_power
from voicegame.audio.samples import MIX_RATE, SPEECH_RATE
from voicegame.engine.character import NARRATOR, Character, Timbre, blend, with_blends
from voicegame.engine.registry import all_characters
from voicegame.errors import UserError
from voicegame.language.plain import plain
from voicegame.runtime.inference import open_session
from voicegame.tts.kokoro import vocoder
from voicegame.tts.kokoro.graph import Graph
from voicegame.tts.kokoro.model import KOKORO_MODEL, STOCK_GRAPH, VOICES
from voicegame.tts.kokoro.phonemes import IDS
from voicegame.tts.sentences import pieces
from voicegame.tts.timbre import pitches
from voicegame.tts.voices import Cancelled, Voice

LINE = "We are all going home to the island in the morning."
SPEAKERS = {NARRATOR.key: NARRATOR} | all_characters(GAMES)


@pytest.fixture(scope="module")
def voice(kokoro, models):
    with closing(Voice("kokoro", lambda trouble: pytest.fail(trouble.detail))) as voice:
        yield voice


def workers(parent=None):
    children = psutil.Process(parent).children()
    return [child for child in children if "".join(child.cmdline()[-1:]).endswith(":Kokoro")]


def test_every_speaker_has_a_blend_of_its_own_from_the_voices_that_are_downloaded():
    strangers = [Character(str(n), 0, Timbre(pitch=1.2)) for n in range(6)]
    for cast in (list(SPEAKERS.values()), [NARRATOR, *with_blends(strangers)]):
        assert len({who.blend for who in cast}) == len(cast)
        assert {name for who in cast for name, _ in who.blend.voices} <= VOICES.keys()
    assert all(who.blend for who in with_blends(strangers * 2))


@pytest.mark.slow
def test_every_speaker_is_understood_at_one_level_and_its_own_pitch(voice):
    said = {key: voice.render(LINE, 1.0, who, afresh=True) for key, who in SPEAKERS.items()}
    recogniser = open_recogniser("whisper", RULES)
    for key, speech in said.items():
        heard = plain(recogniser.transcribe(soxr.resample(speech, MIX_RATE, SPEECH_RATE)))
        assert "going home" in heard and "morning" in heard, key
        assert 0.75 < speech.std() / said["narrator"].std() < 1.3, key
    pitch = {key: np.median(pitches(speech, MIX_RATE)) for key, speech in said.items()}
    assert pitch["gator"] < 120 < pitch["coco"] < pitch["narrator"] < pitch["bubbles"]
    assert voice.name == "kokoro"


@pytest.mark.slow
def test_any_speed_and_any_text(voice):
    slow, usual, fast = (len(voice.render("Shall we play again?", speed)) for speed in (0.6, 1.0, 2.0))
    assert slow > 1.25 * usual > 1.25**2 * fast
    for odd in ("-", "Ünal, Łukasz!", "Llewellyn Bach", "777777777"):
        assert np.isfinite(voice.render(odd, 2.0, afresh=True)).all()
    with pytest.raises(UserError, match=r"frog.*zz_nobody"):
        voice.render("Hello.", 1.0, Character("frog", 0, blend=blend(zz_nobody=1)))


@pytest.mark.slow
def test_a_rendering_can_be_cancelled_and_its_worker_gives_way_to_the_game(voice):
    voice.render("Hello there.", 1.0, afresh=True)
    (worker,), cancel = workers(), threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        voice.render(LINE, 0.6, afresh=True, cancel=cancel)
    assert voice.render("Hello there.", 1.0, afresh=True).std() > 0.05 and workers() == [worker]
    busiest = max(worker.threads(), key=lambda thread: thread.user_time)
    assert os.getpriority(os.PRIO_PROCESS, busiest.id) > os.nice(0)


@pytest.mark.slow
def test_the_rewritten_vocoder_sounds_like_the_stock_one(kokoro, tmp_path):
    stock = kokoro[1] / STOCK_GRAPH.name
    vocoder.rewrite(graph := Graph(onnx.load(stock)))
    onnx.save(graph.model(), tmp_path / "rewritten.onnx")
    ids = [IDS[symbol] for symbol in "ðə wˈɪʧ ɪz klˈOs!"]  # noqa: RUF001
    style = np.fromfile(kokoro[1] / "af_heart.bin", np.float32).reshape(-1, 1, 256)[len(ids) - 1]
    inputs = {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.ones(1, np.float32)}
    paths = (stock, tmp_path / "rewritten.onnx")
    sounds = (open_session(path, threads=1).run(None, inputs)[0][0] for path in paths)
    before, after = (10 * np.log10(mel_power(soxr.resample(s, 24_000, SPEECH_RATE)) + 1e-12) for s in sounds)
    assert np.abs(before - after)[before > before.max() - 40].mean() < 2


@pytest.mark.slow
def test_no_two_products_overflow_16_bits_as_they_are_added_without_vnni(kokoro):
    tensors = onnx.load(kokoro[0]).graph.initializer
    weights = [onnx.numpy_helper.to_array(t) for t in tensors if t.data_type == onnx.TensorProto.INT8]
    assert len(weights) > 48
    assert 2 * 255 * max(np.abs(layer.astype(int)).max() for layer in weights) < 2**15


@pytest.mark.slow
def test_a_folder_with_only_kokoros_files_is_enough(kokoro, models, no_devices, puddle, tmp_path):
    for file in KOKORO_MODEL.files:
        (tmp_path / file.name).symlink_to(kokoro[1] / file.name)
    flags = ("--board", puddle, "--players", "Mia", "--input", "keys", "--record", tmp_path / "game.wav")
    done = run("mermaid-island", *flags, "--voice", "kokoro", "--models", tmp_path)
    assert done.returncode == 0 and "failed" not in done.stderr, done.stderr
    assert (tmp_path / "game.wav").stat().st_size > 500_000
    (tmp_path / "af_heart.bin").unlink()
    done = run("mermaid-island", *flags, "--voice", "kokoro", "--models", tmp_path)
    assert done.returncode == 2 and "voices/af_heart.bin" in done.stderr


@pytest.mark.slow
def test_it_renders_ahead_in_a_game_and_piper_goes_on_when_it_fails_twice(kokoro, room, own_speech_cache):
    def rendered():
        return len(list(own_speech_cache.glob("speech/*.flac")))

    game = ("mermaid-island", "--board", "classic", "--players", "Mia", "--new", "--input", "keys")
    loudspeaker = room.record()
    with Program(*game, "--narration", "brief", "--no-music", "--voice", "kokoro", env=room.env) as program:
        program.wait_for("ask")
        spoken = sum(len(pieces(event["text"])) for event in program.named("say"))
        eventually(lambda: rendered() > spoken + 8)
        for command in ("how many wands", "where is daisy"):
            eventually(lambda: workers(program.process.pid))
            for worker in workers(program.process.pid):
                worker.kill()
            program.type(command)
            program.wait_for("ask")
        eventually(lambda: "The Kokoro voice failed" in program.stderr)
        since = len(loudspeaker())
        program.type("whose turn is it")
        program.wait_for("heard")
        program.wait_for("ask")
        children = psutil.Process(program.process.pid).children()
        assert any(child.cmdline()[-1].endswith(":Piper") for child in children)
        assert loudspeaker()[since:].std() > 0.01
