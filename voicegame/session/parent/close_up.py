"""Keeps the close-up in step with what is being said: each move as it is told, and then the question."""

from dataclasses import replace

from voicegame.dialogue.turns.snapshot import Snapshot
from voicegame.dialogue.types.cues import Cue, Say
from voicegame.dialogue.types.events import Asked, Moved, PositionEvent
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.types.reply import Reply
from voicegame.engine.registry import Games
from voicegame.language.lexicon import Role
from voicegame.session.parent import figures
from voicegame.session.parent.tiles import Tiles, checked_option
from voicegame.web.view import CloseUp

_TIMED = "timed"


class CloseUps:
    """It is shown no option's note, hint or default, so it cannot give a good move away."""

    def __init__(self, games: Games) -> None:
        # Before and after a game, a question may name any game, board or level.
        self._of_any_game = {name: drawn for game in games.values() for name, drawn in game.figures.items()}
        self._snapshot = Snapshot(())
        self._waiting: Waiting | None = None
        self._tiles = Tiles({}, self._snapshot)
        self._shown = CloseUp(scene=figures.scene([figures.CALM], {}))
        # How many of the reply's moves are still to be told.
        self._untold = 0
        self._is_asked = False

    def begin(self, reply: Reply, snapshot: Snapshot) -> None:
        waiting, played = reply.waiting, snapshot.played
        self._waiting, self._snapshot, self._is_asked = waiting, snapshot, False
        self._tiles = tiles = Tiles(
            {**self._of_any_game, **(played.game.figures if played else {})}, snapshot
        )
        self._untold = sum(isinstance(cue, Moved) for cue in reply.cues)
        if waiting:
            question, access = waiting.question, waiting.answering.access
            self._shown = replace(
                self._shown,
                options=tiles.of(question),
                reading=tiles.of_item(question, waiting.reading) if waiting.reading else None,
                anywhere=question.takes_any,
                # A stop that had to be held would always be late.
                hold=0.0 if self._is_timed else access.hold,
                ignore_repeats=access.ignore_repeats,
            )
        if not played or (waiting.resting if waiting else not self._untold):
            self._draw()

    def follow(self, cue: Cue) -> None:
        if isinstance(cue, PositionEvent):
            self._untold -= isinstance(cue, Moved)
            self._draw()
        elif isinstance(cue, Asked) or (isinstance(cue, Say) and Role.QUESTION in cue.roles):
            self._is_asked |= isinstance(cue, Asked)
            self._draw(with_question=not self._untold)

    def now(self, question: int) -> CloseUp:
        """`question` is the open one's id, or 0 until the story has caught up with the position."""
        if not question:
            return replace(self._shown, options=(), reading=None)
        # Before its first beat, a touch could only be too early.
        return replace(self._shown, question=0 if self._is_timed and not self._is_asked else question)

    @property
    def _is_timed(self) -> bool:
        return bool(self._waiting and self._waiting.question.key == _TIMED)

    def _draw(self, *, with_question: bool = False) -> None:
        snapshot, waiting, played = self._snapshot, self._waiting, self._snapshot.played
        question = waiting.question if waiting and with_question else None
        scene, words, moves = "", "", self._shown.moves
        if (
            question
            and (checked := checked_option(question))
            and (name := self._tiles.figure(question, checked))
        ):
            scene = figures.scene([name], self._tiles.figures)
        elif not played or (waiting and waiting.resting and not self._untold):
            scene = figures.scene([figures.CALM], {})
        elif played.game.scene:
            moves = max(len(played.actions) - self._untold, 0)
            latest = (played.states[moves - 1], played.actions[moves - 1]) if moves else None
            asked = question.original.key if question else ""
            names = played.game.scene(played.setup, played.states[moves], latest, asked)
            scene = figures.scene(names, played.game.figures)
        else:
            words = snapshot.turn or snapshot.status or snapshot.title
        self._shown = replace(self._shown, scene=scene, words=words, moves=moves)
