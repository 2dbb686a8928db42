"""Whisper, asked how likely each answer is rather than what was said."""

from collections.abc import Sequence
from functools import lru_cache

from voicegame.hearing.ears import RATE, Unfinished
from voicegame.hearing.network import Network
from voicegame.hearing.search import likeliest, search
from voicegame.hearing.spelling import Speller, Tokens
from voicegame.hearing.trim import trimmed
from voicegame.hearing.weights import fetch_graphs
from voicegame.samples import Samples
from voicegame.words.choices import REJECTED, Choice, Judgement
from voicegame.words.manner import manner
from voicegame.words.matching import is_unfinished, known_phrases, match_text


class WhisperEars:
    def __init__(self) -> None:
        folder = fetch_graphs()
        self._network = Network(folder)
        self._tokens = Tokens(folder / "tokens.txt")
        self._speller = lru_cache(maxsize=8)(self._make_speller)

    def prepare(self, choices: Sequence[Choice]) -> None:
        self._speller(tuple(choices))

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Judgement:
        speech = trimmed(speech)
        if not len(speech):
            return REJECTED
        found = search(self._network.listen([speech]), self._speller(tuple(choices)), _most_tokens(speech))
        if not found:
            return REJECTED
        text, score = max(
            ((" ".join(phrases), score) for phrases, score in found.items()), key=lambda x: x[1]
        )
        meant = match_text(text, choices)
        if score < -7.5:
            return REJECTED
        if is_unfinished(text, choices):
            return Unfinished(meant.verdict, meant.choice, meant.text)
        return meant if score > -5.5 or not meant.choice else Judgement("confirm", meant.choice, meant.text)

    def transcribe(self, speech: Samples) -> str:
        speech = trimmed(speech[: 20 * RATE])
        return (
            self._tokens.text(likeliest(self._network.listen([speech]), _most_tokens(speech)))
            if len(speech)
            else ""
        )

    def _make_speller(self, choices: tuple[Choice, ...]) -> Speller:
        return Speller(self._tokens, [*known_phrases(choices), *manner().numbers])


def _most_tokens(speech: Samples) -> int:
    return 5 + 6 * len(speech) // RATE
