"""Reading a sound file as the microphone would have given it."""

from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from voicegame.audio.downmix import Downmixer
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.errors import UserError

MAX_SECONDS = 600
_LOWEST_RATE = 4000
_BLOCK_SECONDS = 4
# Common formats that libsndfile cannot read: the name, and the bytes that stand at an offset.
_OTHER_FORMATS = (
    ("an M4A or MP4", 4, b"ftyp"),
    ("a WebM or Matroska", 0, b"\x1a\x45\xdf\xa3"),
    ("a Windows Media", 0, b"\x30\x26\xb2\x75"),
    ("an AMR", 0, b"#!AMR"),
    ("an AAC", 0, (b"\xff\xf1", b"\xff\xf9")),
    ("an AVI", 8, b"AVI "),
)


class _ForwardOnlyFile(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after each read, which fails in a FLAC file whose header gives no length."""

    def seekable(self) -> bool:
        return False


def read_recording(path: Path) -> Samples:
    """Mono at `SPEECH_RATE`, with no DC offset."""
    if not path.is_file():
        raise UserError(
            f"{path} {'is not a file' if path.exists() else 'does not exist'}. Name a WAV or FLAC file."
        )
    try:
        with path.open("rb") as raw:
            sound, rate = _decode(raw, path)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}. Check its name and rights.") from None
    sound /= max(1.0, float(np.abs(sound).max()))
    return sound if rate == SPEECH_RATE else soxr.resample(sound, rate, SPEECH_RATE)


def _decode(raw: BinaryIO, path: Path) -> tuple[Samples, int]:
    blocks: list[Samples] = []
    downmixer = Downmixer()
    try:
        with _ForwardOnlyFile(raw) as file:
            rate = file.samplerate
            if rate < _LOWEST_RATE:
                raise UserError(f"{path} has only {rate} samples a second. Record it at 8000 or more.")
            # The length is counted while reading, because a streamed file's header does not have it.
            size = min(_BLOCK_SECONDS * rate, (1 << 22) // file.channels)
            while len(block := file.read(size, dtype="float32", always_2d=True)):
                blocks.append(downmixer.mono(block, rate))
                if sum(map(len, blocks)) > MAX_SECONDS * rate:
                    raise UserError(
                        f"{path} is longer than the limit of {MAX_SECONDS // 60} minutes. Cut it shorter."
                    )
    except soundfile.SoundFileError:
        raw.seek(0)
        raise UserError(f"{path} {_why_unreadable(raw.read(16))}") from None
    if not blocks:
        raise UserError(f"{path} is empty: it holds no sound. Record it again.")
    return np.concatenate(blocks), rate


def _why_unreadable(header: bytes) -> str:
    for name, offset, signature in _OTHER_FORMATS:
        if header.startswith(signature, offset):
            return f"is {name} file, which cannot be read. Convert it to WAV or FLAC."
    return f"{'is damaged, or is no recording' if header else 'is empty'}. Record it again, as WAV or FLAC."
