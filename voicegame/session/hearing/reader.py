"""Follows a grown-up who reads the game's lines aloud, so that the reading is not taken for an answer.

The lines name the answers ("Daisy or Coco?"), so the words alone cannot tell. Their place in the script can.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches

from voicegame.language.choices import Choice, Judgement
from voicegame.language.matching import match_text
from voicegame.language.rules import LanguageRules
from voicegame.session.output.sequencer import WORDS_A_SECOND

# Words that the recogniser may drop between two that it hears.
_SKIP = 1
# An utterance of this many words is a sentence, and no answer.
_SENTENCE = 4
# Seconds that the effects and a glance at the lines may take before the reading begins.
_SLOW_START = 5.0


class ReaderFollower:
    """The reader's place in the lines that are due."""

    def __init__(self, rules: LanguageRules) -> None:
        self._rules = rules
        self._earlier: list[str] = []
        self._script: list[str] = []
        self._place = 0
        # Words heard since the reader was last found. She may be that much further on.
        self._lost = 0
        self._over_by = 0.0

    @property
    def seconds_left(self) -> float:
        return (len(self._script) - self._place) / WORDS_A_SECOND

    def seconds_due(self, at: float) -> float:
        """For how long from then the unread lines may still be under way."""
        return max(0.0, self._over_by - at) if self._place < len(self._script) else 0.0

    def was_read(self, transcript: str, fewest_words: int) -> bool:
        """Whether it surely came from the script, and not from a television or a paraphrase."""
        heard = self._words(transcript)
        return len(heard) >= fewest_words and _aligned(self._earlier + self._script, heard) is not None

    def begin(self, lines: Sequence[str], at: float) -> None:
        self._earlier, self._script = self._script, self._rules.spelled_out(" ".join(lines)).split()
        self._place = self._lost = 0
        self._over_by = at + _SLOW_START + self.seconds_left

    def follow(self, transcript: str, judgement: Judgement, choices: Sequence[Choice], at: float) -> bool:
        """Whether the utterance that began `at` was reading, and so no answer."""
        heard = self._words(transcript)
        phrase = self._rules.spelled_out(judgement.text).split()
        unread = self._script[self._place :]
        # Words get lost under the effects, so while the lines are fresh she may be anywhere in them.
        reach = len(unread) if at < self._over_by else _SKIP + self._lost
        brief = len(heard) < 2 or match_text(transcript, choices, self._rules).verdict == "accept"
        if brief and self._comes_next(heard, reach):
            return True
        if not brief and (end := _aligned(unread, heard)) is not None:
            self._place, self._lost = min(self._place + end, len(self._script)), 0
            return True
        reread = not brief and _aligned(self._earlier + self._script, heard) is not None
        if reread or self._comes_next(phrase, reach):
            return True
        self._lost += len(heard)
        # The reader may be paraphrasing, or may have been misheard.
        unsure = judgement.verdict != "accept" and at < self._over_by
        return bool(unread) and (unsure or (not brief and len(heard) >= _SENTENCE))

    def _comes_next(self, words: list[str], reach: int) -> bool:
        for start in range(self._place, self._place + reach + 1):
            if words and self._script[start : start + len(words)] == words:
                self._place, self._lost = start + len(words), 0
                return True
        return False

    def _words(self, transcript: str) -> list[str]:
        return [self._as_written(word) for word in self._rules.spelled_out(transcript).split()]

    def _as_written(self, word: str) -> str:
        return next(iter(get_close_matches(word, self._script, n=1, cutoff=0.75)), word)


def _aligned(script: list[str], heard: list[str]) -> int | None:
    """How far into `script` these words reach, if at least half of them come from it."""
    blocks = SequenceMatcher(None, script, heard, autojunk=False).get_matching_blocks()[:-1]
    matched = sum(block.size for block in blocks)
    if matched < 2 or 2 * matched < len(heard):
        return None
    return blocks[-1].a + len(heard) - blocks[-1].b
