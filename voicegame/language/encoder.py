"""The sentence encoder, all-MiniLM-L6-v2 at 8 bits."""

import hashlib
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from voicegame.language.meaning import Vectors
from voicegame.language.names import unaccented
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.downloads import HUB, Model, ModelFile, cached_folder, fetch
from voicegame.runtime.inference import open_session

_SOURCE = f"{HUB}/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9"
MINILM = Model(
    "all-MiniLM-L6-v2",
    (
        ModelFile(
            "model_quantized.onnx",
            f"{_SOURCE}/onnx/model_quantized.onnx",
            22_972_370,
            "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        ),
        ModelFile(
            "vocab.txt",
            f"{_SOURCE}/vocab.txt",
            231_508,
            "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
        ),
    ),
)
_MOST_TOKENS = 48


def fetch_encoder() -> None:
    fetch(MINILM)


class SentenceEncoder:
    """Only the lexicon's examples are cached. A single text is a child's, and is never written."""

    def __init__(self) -> None:
        folder = fetch(MINILM)
        self._session = open_session(folder / MINILM.files[0].name, threads=1, frugal=True)
        pieces = (folder / MINILM.files[1].name).read_text("utf-8").split("\n")
        self._numbers = {piece: number for number, piece in enumerate(pieces) if piece.isascii()}
        # The lexicons share most of their examples.
        self._example = cache(self._vector)

    def encode(self, texts: Sequence[str]) -> Vectors:
        if len(texts) == 1:
            return self._vector(texts[0])[None]
        name = hashlib.sha256("\n".join([MINILM.files[0].sha256, *texts]).encode()).hexdigest()[:24]
        path = cached_folder(f"{MINILM.name}-examples") / f"{name}.npy"
        with suppress(OSError, ValueError, EOFError):
            stored: Vectors = np.load(path)
            if len(stored) == len(texts) and np.allclose(np.linalg.norm(stored, axis=1), 1, atol=1e-3):
                return stored
        # One at a time, because the model scales its 8 bits to the whole batch.
        vectors = np.stack([self._example(text) for text in texts])
        np.save(content := io.BytesIO(), vectors)
        with suppress(OSError):
            write_atomically(path, content.getvalue(), durable=False)
        return vectors

    def _vector(self, text: str) -> Vectors:
        words = unaccented(text).replace("'", " ' ").split()
        pieces = ["[CLS]", *[piece for word in words for piece in self._pieces(word)][:_MOST_TOKENS], "[SEP]"]
        tokens = np.array([[self._numbers[piece] for piece in pieces]], np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        mean: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _pieces(self, word: str) -> Iterator[str]:
        """WordPiece: the longest known start of what is left, again and again."""
        mark = ""
        while word:
            size = next((n for n in range(min(len(word), 20), 0, -1) if mark + word[:n] in self._numbers), 0)
            yield mark + word[:size] if size else "[UNK]"
            word, mark = word[size or len(word) :], "##"
