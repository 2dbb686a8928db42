"""Sound files and microphone channels, in the odd shapes that real devices give."""

import numpy as np
import pytest
import soundfile

from voicegame.asr.audio_file import MAX_SECONDS, read_recording
from voicegame.audio.downmix import Downmixer
from voicegame.audio.samples import SPEECH_RATE
from voicegame.errors import UserError

TONE = (0.01 * np.sin(2 * np.pi * 250 * np.arange(5 * SPEECH_RATE) / SPEECH_RATE)).astype(np.float32)
CHANNELS = {
    "one inverted": [TONE, -TONE],
    "one inverted and quieter": [1.5 * TONE, -0.5 * TONE],
    "one dead": [2 * TONE, 0 * TONE],
    "a DC offset": [TONE + 0.2],
    "inverted, with offsets": [TONE + 0.1, 0.3 - TONE],
    "two of four inverted": [TONE, -TONE, -TONE, TONE],
}


@pytest.mark.parametrize("name", CHANNELS)
def test_a_file_reads_as_in_mono(tmp_path, name):
    soundfile.write(tmp_path / "a.wav", np.stack(CHANNELS[name], axis=1), SPEECH_RATE, "FLOAT")
    assert np.abs(read_recording(tmp_path / "a.wav") - TONE).max() < 1e-5


@pytest.mark.parametrize("name", CHANNELS)
def test_a_live_stream_sounds_as_in_mono_from_its_first_word(name):
    speech = np.stack(CHANNELS[name], axis=1)
    hiss = np.random.default_rng(1).normal(speech.mean(axis=0), 1e-4, speech.shape).astype(np.float32)
    downmixer = Downmixer()
    blocks = [downmixer.mono(block, SPEECH_RATE) for block in np.split(np.concatenate([hiss, speech]), 500)]
    assert np.abs(np.concatenate(blocks[250:]) - TONE).max() < 1e-4


def streamed_flac(path, sound, rate):
    """As an encoder writes it into a pipe: the 36 bits that count the samples are zero."""
    soundfile.write(path, sound, rate)
    content = bytearray(path.read_bytes())
    content[21] &= 0xF0
    content[22:42] = bytes(20)
    path.write_bytes(content)
    return path


def test_a_flac_with_no_length_is_read_whole(tmp_path):
    path = streamed_flac(tmp_path / "a.flac", TONE, SPEECH_RATE)
    assert np.abs(read_recording(path) - TONE).max() < 1e-4


def test_a_flac_with_no_length_is_still_held_to_the_limit(tmp_path):
    with pytest.raises(UserError, match="longer than the limit of 10 minutes"):
        read_recording(streamed_flac(tmp_path / "a.flac", np.zeros(4000 * (MAX_SECONDS + 1)), 4000))


@pytest.mark.parametrize(
    ("header", "named"),
    [
        (b"\0\0\0\x1cftypM4A \0\0\2\0", "M4A"),
        (b"\x1a\x45\xdf\xa3\x9f\x42\x86\x81", "WebM"),
        (b"#!AMR\n", "AMR"),
        (b"plain text", "damaged"),
    ],
)
def test_a_format_that_cannot_be_read_is_named_whatever_the_suffix(tmp_path, header, named):
    (tmp_path / "a.wav").write_bytes(header + bytes(500))
    with pytest.raises(UserError, match=named):
        read_recording(tmp_path / "a.wav")
