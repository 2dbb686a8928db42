"""Teaching the game a child's voice and her sounds, as a one-minute game."""

from collections.abc import Sequence

from voicegame.asr.learned import Learned
from voicegame.asr.result import Recognition, RecognitionRequest, Utterance
from voicegame.dialogue.types.question import line
from voicegame.engine.answering import EndOfSpeech
from voicegame.language.choices import Choice
from voicegame.session.activities.script import Listen, Play, Script
from voicegame.session.hearing.recorded import learn_utterance

# For each word: the examples that are wanted, and the tries that may go wrong.
TAKES, _SPARE_TRIES = 3, 2
_SECONDS_A_TRY = 8.0


class Enrolment:
    """Asks for each word a few times, and learns from what comes. The recogniser must have `request`."""

    def __init__(self, words: Sequence[str], learned: Learned, limits: EndOfSpeech) -> None:
        self.words, self.learned = words, learned
        self.request = RecognitionRequest(
            tuple(Choice(word, (word,)) for word in words), limits, by_level=True
        )
        # One entry for each example.
        self.taught: list[str] = []

    def script(self, name: str) -> Script[None]:
        """It ends early if the first word brings nothing."""
        yield line("learn.intro", player=name)
        for word in self.words:
            yield from self._teach(word)
            if not self.taught:
                return
        yield Play("win")
        yield line("learn.done", player=name)

    def _teach(self, word: str) -> Script[None]:
        key, other, failures = "learn.word", "", 0
        while self.taught.count(word) < TAKES and failures <= _SPARE_TRIES:
            yield line(key, word=word, other=other)
            utterance = yield Listen(_SECONDS_A_TRY, _is_a_take, cue="listen")
            other = self._means(utterance) if utterance else ""
            if utterance and other in ("", word):
                self.learned = learn_utterance(self.learned, word, utterance)
                self.taught.append(word)
                yield Play("heard")
                key = "learn.again"
            else:
                key, failures = "learn.alike" if utterance else "learn.silence", failures + 1

    def _means(self, utterance: Utterance) -> str:
        """The word of this lesson that it already stands for. One sound must not mean two things."""
        found = utterance.judgement
        if isinstance(found, Recognition):
            found = self.learned.words.apply(found, self.request.choices)
        return found.text if found.verdict == "accept" and found.text in self.taught else ""


def _is_a_take(utterance: Utterance, since: float) -> bool:
    return utterance.began > since and not utterance.too_long
