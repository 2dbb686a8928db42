"""Hosts Mermaid Island: the set-up, and which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow.arrivals import NUMBER_KEYS
from voicegame.dialogue.story.quests import begin_quest, end_quest
from voicegame.dialogue.story.recap import recap
from voicegame.dialogue.turns.host import Host, Place, PlayOptions
from voicegame.dialogue.types.cues import Music
from voicegame.dialogue.types.question import YES, Detour, Line, Option, Question, Talk, line
from voicegame.dialogue.wording import spoken_settings
from voicegame.engine.actions import Action
from voicegame.engine.game import Game
from voicegame.engine.match import SavedGame, Setup
from voicegame.games.mermaid.ai.advice import Adviser
from voicegame.games.mermaid.board import BOARDS, MAX_SPIN, WITCH, Board, load_board
from voicegame.games.mermaid.questions import choosing, position, swims, wands
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import AUTO_SPIN, MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story import describe, progress
from voicegame.games.mermaid.story.deeds import deeds
from voicegame.games.mermaid.story.narration import Narration
from voicegame.games.mermaid.story.scene import Scene
from voicegame.games.mermaid.view import form

# A child who has spun this often in one game is told that the game can spin for her.
_TURNS_BEFORE_THE_TIP = 24


@lru_cache(maxsize=1)
def _adviser(board: Board) -> Adviser:
    return Adviser(board)


@lru_cache
def _own_board(name: str) -> Board:
    return load_board(name)


class MermaidHost(Host[State]):
    """Asks for the spin, the swimmer and the wands."""

    def __init__(self, game: Game[Any], asker: Asker, record: SavedGame) -> None:
        super().__init__(game, asker, record)
        self.board = Board.from_json(record.setup["board"])
        self.scene = Scene(self.renderer, self.board)

    @classmethod
    def set_up(cls, asker: Asker, wishes: PlayOptions, players: Sequence[str]) -> Talk[Setup]:
        renderer = asker.renderer
        board = wishes.options.get("board")
        if board is None and not wishes.ready and not renderer.roster.lacks("mermaid.goal"):
            seas = Question("board", [renderer.option(name) for name in BOARDS])
            board = _own_board((yield from asker.ask(seas)))
        return {"players": list(players), "board": (board or _own_board(BOARDS[0])).to_json()}

    def differences(self, options: Mapping[str, Any]) -> Sequence[Line]:
        wanted = options.get("board", self.board)
        return (
            [line("differs.board", saved=self.board.name, wanted=wanted.name)] if wanted != self.board else []
        )

    def teach_newcomer(self) -> None:
        self.renderer.teach("mermaid.goal")

    def has_won(self, name: str) -> bool:
        return self.match.winner == "mermaids"

    @property
    def turn(self) -> int:
        """The spinner until she has spun, and then whoever makes the choice."""
        spinner = super().turn
        if self.state.spun is None or not choosing.has_choice(self.board, self.state):
            return spinner
        return choosing.chooser(self.match, len(self.players))

    def start_fields(self) -> Mapping[str, Any]:
        return {"places": [self.scene.place(space) for space in range(self.board.island + 1)]}

    def music(self) -> Music:
        return progress.music(self.scene, self.match)

    def welcome(self) -> None:
        renderer, scene = self.renderer, self.scene
        renderer.sound("waves")
        # A beginner's start is kept short: the goal stands in for the welcome.
        is_beginner = renderer.teach("mermaid.goal")
        if not is_beginner:
            renderer.say("welcome")
        begin_quest(self)
        if self.table:
            renderer.say("lay out", space=str(self.board.witch))
            renderer.tell(describe.lying_wands(scene, self.state))
        elif not is_beginner:
            renderer.say("set out", place=scene.place(START))
        if (own := renderer.settings[OWN_MERMAID]) in MERMAIDS and len(self.players) == 1:
            renderer.embellish("you are", who=scene.names[MERMAIDS.index(own)])
        if self._spins_itself:
            renderer.say("set.auto_spin.on")

    def step(self) -> Talk[None]:
        scene, state = self.scene, self.state
        if state.spun is None and self._spins_itself:
            self.act(self.match.draw("spin"))
        elif state.spun is None:
            yield from self._report_spin() if self.table else self._spin()
        elif action := (yield from wands.offer(self.asker, scene, state, self._handover())):
            self.act(action, chosen=True)
        elif len(moves := swims.moves(self.board, state)) == 1:
            self.act(swims.swimmer(scene, state, moves[0]), forced=True)
        elif action := (yield from swims.choose(self.asker, scene, state, self._handover())):
            self.act(action, chosen=True)

    def act(self, action: Action, *, chosen: bool = False, forced: bool = False) -> None:
        before, player = self.state, self.player
        happenings = self.play(action, chosen=chosen)
        if not self.match.winner:
            self.renderer.music(self.music())
        # Wands are always her choice, although the step that follows them is not.
        earned = ("saved", "held", *(("bridge", "escape", "home", "wand") if chosen else ()))
        done = deeds(self.board, self.match) if self.turns > before.turns else []
        credit = next((deed for deed in done if deed.turn == before.turns and deed.kind in earned), None)
        Narration(self.scene, before, self.state, credit, player).tell(happenings, forced=forced)

    @property
    def _spins_itself(self) -> bool:
        return bool(self.renderer.settings[AUTO_SPIN]) and not self.table

    def _handover(self) -> list[Line]:
        """Names the child who chooses, where somebody else or the game has spun."""
        is_unnamed = self.turn != super().turn or (self._spins_itself and len(self.players) > 1)
        return [line("handover", player=self.player)] if is_unnamed else []

    def _spin(self) -> Talk[None]:
        self.renderer.teach_answering(self.turns)
        if self.turns >= _TURNS_BEFORE_THE_TIP and self.renderer.settings.answering.speaks:
            self.renderer.teach("mermaid.spin for me")
        key = "spin" if len(self.players) > 1 else "solo"
        not_ready = self.renderer.option("not ready", then=partial(self.renderer.say, "not ready"))
        spin = Question(key, [self.renderer.option("spin")], {"player": self.player}, extras=[not_ready])
        yield from self.asker.ask(spin)
        self.act(self.match.draw("spin"), chosen=True)

    def _report_spin(self) -> Talk[None]:
        renderer = self.renderer
        spins = {NUMBER_KEYS[spin] if isinstance(spin, int) else WITCH: spin for spin in self.board.spins}
        options = [renderer.option(key, action={"spin": spin}) for key, spin in spins.items()]
        refuse = partial(renderer.say, "refused.not-on-spinner")
        others = [renderer.option(key, then=refuse) for key in NUMBER_KEYS[1 : MAX_SPIN + 1]]
        key = yield from self.asker.ask(Question("report", options, {"player": self.player}, extras=others))
        self.act({"spin": spins[key]}, chosen=True)

    def finish(self) -> None:
        ending = "won" if self.match.winner == "mermaids" else "lost"
        self.renderer.sound("win" if ending == "won" else "loss")
        self.renderer.say(ending)
        end_quest(self, ending)
        recap(self.renderer, progress.moments(self.scene, self.match, self.players), self.players)

    def sequels(self) -> Mapping[str, Setup]:
        again = super().sequels()[YES]
        own = [_own_board(name) for name in BOARDS]
        if self.table or self.board not in own:
            return {YES: again}
        step, key = (1, "bigger sea") if self.match.winner == "mermaids" else (-1, "smaller sea")
        other = own.index(self.board) + step
        return {YES: again} | (
            {key: {**again, "board": own[other].to_json()}} if 0 <= other < len(own) else {}
        )

    def where(self) -> Sequence[Line]:
        return describe.where(self.scene, self.state)

    def describe(self) -> Sequence[Line]:
        return describe.describe(self.scene, self.state)

    def pending(self) -> Sequence[Line]:
        spun = self.state.spun
        if spun is None:
            return super().pending()
        return [line("spun already.witch") if spun == WITCH else line("spun already", number=spun)]

    def where_is(self, topic: str | None) -> Sequence[Line]:
        return position.where_is(self.scene, self.state, topic)

    def how_far(self, topic: str | None) -> Sequence[Line]:
        return position.how_far(self.scene, self.state, topic)

    def standing(self) -> Sequence[Line]:
        return [line("standing"), *self.where()]

    def sound_map(self) -> None:
        describe.sound_map(self.scene, self.state)

    def hint(self) -> None:
        advice = _adviser(self.board).advise(self.state)
        action = swims.swimmer(self.scene, self.state, advice.action or {})
        self.renderer.event("hint", action=action or None, reason=advice.reason)
        self.renderer.suggested = (
            MERMAIDS[action["swim"]] if "swim" in action else YES if "wands" in action else None
        )
        who = self.scene.names[action["swim"]] if "swim" in action else ""
        self.renderer.say(f"hint.{advice.reason}", who=who, wands=line("wands", count=action.get("wands", 1)))

    def asides(self) -> Sequence[Option]:
        return [
            *(() if self.match.winner else wands.requests(self.asker, self.scene, self.state, self.act)),
            *position.options(self.scene, self.state),
            self.renderer.option("be a mermaid", then=self._ask_which_mermaid),
        ]

    def _ask_which_mermaid(self) -> Talk[None]:
        which = Question("which mermaid", [self.renderer.option(key) for key in MERMAIDS])
        spoken_settings.change(self.renderer, OWN_MERMAID, (yield from self.asker.ask(which)))
        raise Detour(lambda: None)

    def corrections(self) -> Sequence[Place]:
        return form.places(self.board, self.state, self.scene.names, self.players)

    def placing(self, values: Mapping[str, str]) -> Action:
        return form.action(self.board, self.state, len(self.players), values)

    def chance(self) -> float | None:
        return _adviser(self.board).chance(self.state)

    def think_ahead(self) -> None:
        _adviser(self.board).start()
