"""A classifier for each lexicon, made when it is first needed or ahead of that, in the background."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path

from voicegame.language.lexicon import Lexicon
from voicegame.language.meaning import Classifier, Encoder, Meaning
from voicegame.runtime.supervisor import Supervisor

# Seconds. The greeting has the processor to itself for so long.
_HEAD_START = 3.0


class Classifiers:
    """Call it for a text's meanings. With no encoder, or one that keeps failing, it goes by keywords."""

    def __init__(
        self,
        open_encoder: Callable[[], Encoder] | None = None,
        on_failure: Callable[[str], None] = lambda why: None,
    ) -> None:
        self._open_encoder = open_encoder
        self._encoder: Encoder | None = None
        self._by_keywords: dict[Path, Classifier] = {}
        self._by_encoder: dict[Path, Classifier] = {}
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._supervisor = Supervisor("sentence encoder", on_failure)

    def prepare(self, lexicons: Iterable[Lexicon]) -> None:
        def work() -> None:
            self._closed.wait(_HEAD_START)
            for lexicon in lexicons:
                self._with_encoder(lexicon)

        self._supervisor.start(work)

    def __call__(self, text: str, lexicon: Lexicon) -> list[Meaning]:
        found: list[Meaning] = []

        def by_encoder() -> None:
            if classifier := self._with_encoder(lexicon):
                found.extend(classifier.meanings(text))

        self._supervisor.call(by_encoder)
        if not found and lexicon.path not in self._by_keywords:
            self._by_keywords[lexicon.path] = Classifier(lexicon.meanings, None)
        return found or self._by_keywords[lexicon.path].meanings(text)

    def close(self) -> None:
        """Waits for work under way, because ONNX Runtime aborts a program that ends in the middle of it."""
        self._closed.set()
        with self._lock:
            self._by_encoder.clear()

    def _with_encoder(self, lexicon: Lexicon) -> Classifier | None:
        with self._lock:
            if self._open_encoder and lexicon.path not in self._by_encoder and not self._closed.is_set():
                self._encoder = self._encoder or self._open_encoder()
                self._by_encoder[lexicon.path] = Classifier(lexicon.meanings, self._encoder)
            return self._by_encoder.get(lexicon.path)
