"""Learns each player's voice and words from the answers that the game takes, and unlearns what is undone."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from voicegame.asr.learned import Learned, Vectors
from voicegame.asr.pauses import HESITATION
from voicegame.asr.result import RecognitionRequest, Utterance

# Going back unlearns no answer that is older than so many.
_MOST_ANSWERS = 100


def for_players(request: RecognitionRequest, players: Mapping[str, Learned]) -> RecognitionRequest:
    """The request, with what the speech pipeline needs to know of these players."""
    return replace(
        request,
        voices=tuple(known.voice for known in players.values() if known.voice.is_known),
        by_level=any(known.words.has_own_sounds for known in players.values()),
    )


@dataclass
class _Answer:
    """Who was taught from which vectors, and whether the answer chose a move."""

    player: str
    vectors: tuple[Vectors, ...]
    chose_a_move: bool = False


class KnownVoices:
    """What is known of each player, for as long as the program runs.

    `load` gives what is stored about a player, or None if there is no news of her. `on_change` gets every
    new value, and decides whether to store it.
    """

    def __init__(
        self,
        load: Callable[[str], Learned | None] = lambda name: None,
        on_change: Callable[[str, Learned], None] = lambda name, learned: None,
    ) -> None:
        self._load, self._on_change = load, on_change
        self._known: dict[str, Learned] = {}
        self._answers: deque[_Answer] = deque(maxlen=_MOST_ANSWERS)

    def of(self, names: Iterable[str]) -> dict[str, Learned]:
        return {name: self._learned(name) for name in names}

    def teach(self, player: str, takes: Iterable[tuple[str, Utterance]]) -> None:
        """`takes` are the phrases and utterances of one answer: two, if it was checked."""
        takes, learned = tuple(takes), self._learned(player)
        for phrase, utterance in takes:
            learned = learned.taught(phrase, utterance)
        # Other talk fills her pauses, so only a quiet room shows them.
        if quiet := [utterance for _, utterance in takes if utterance.prominence is None]:
            learned = learned.paused(HESITATION * any(utterance.is_hesitant for utterance in quiet))
        self._answers.append(_Answer(player, tuple(Vectors.of(utterance) for _, utterance in takes)))
        self._change(player, learned)

    def went_on(self, player: str, seconds: float) -> None:
        """She spoke on after a pause of this length, in which her turn had been ended."""
        self._change(player, self._learned(player).paused(seconds))

    def chose_a_move(self) -> None:
        """The answer that was just taught picked one move among several."""
        self._answers[-1].chose_a_move = True

    def undo(self) -> None:
        """Unlearns the answer that chose the last move, and those since."""
        while self._answers:
            answer = self._answers.pop()
            learned = self._learned(answer.player)
            for vectors in answer.vectors:
                learned = learned.untaught(vectors)
            self._change(answer.player, learned)
            if answer.chose_a_move:
                return

    def put(self, name: str, learned: Learned) -> None:
        """From a lesson, or after remembering was turned on. `on_change` gets it even if it is not new."""
        self._load(name)
        self._known[name] = learned
        self._on_change(name, learned)

    def drop(self, name: str) -> Learned | None:
        """What was known under a name that is gone."""
        self._answers = deque((answer for answer in self._answers if answer.player != name), _MOST_ANSWERS)
        return self._known.pop(name, None)

    def _learned(self, name: str) -> Learned:
        self._known[name] = self._load(name) or self._known.get(name, Learned())
        return self._known[name]

    def _change(self, name: str, learned: Learned) -> None:
        if learned != self._known[name]:
            self._known[name] = learned
            self._on_change(name, learned)
