"""Hosts Mermaid Island: the set-up, and which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from voicegame.game_api import (
    NUMBER_KEYS,
    YES,
    Action,
    Asker,
    Host,
    Lexicon,
    Line,
    LiveMatch,
    Music,
    Option,
    Question,
    Setup,
    Talk,
    begin_quest,
    change_setting,
    end_quest,
    line,
    recap,
)
from voicegame.games.mermaid.board import BOARDS, MAX_SPIN, WITCH, Board, load_board
from voicegame.games.mermaid.questions import position, swims, wands
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import AUTO_SPIN, MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story import describe, progress
from voicegame.games.mermaid.story.deeds import deeds
from voicegame.games.mermaid.story.narration import Narration
from voicegame.games.mermaid.story.scene import Scene

# A child who has spun this often in one game is told that the game can spin for her.
_TURNS_BEFORE_THE_TIP = 24


@lru_cache
def _own_board(name: str) -> Board:
    return load_board(name)


def new_setup(options: Mapping[str, Any], players: Sequence[str]) -> Setup:
    return {"players": list(players), "board": (options.get("board") or _own_board(BOARDS[0])).to_json()}


class MermaidHost(Host[State]):
    """Asks for the spin, the swimmer and the wands."""

    def __init__(self, live: LiveMatch[State], asker: Asker) -> None:
        super().__init__(live, asker)
        self.board = Board.from_json(self.match.setup["board"])
        self.scene = Scene(self.teller, self.board)

    @classmethod
    def ask_options(cls, asker: Asker, options: Mapping[str, Any]) -> Talk[Mapping[str, Any]]:
        teller = asker.teller
        if "board" in options or teller.lacks("mermaid.goal"):
            return options
        seas = Question("board", [teller.option(name) for name in BOARDS])
        return {**options, "board": _own_board((yield from asker.ask(seas)))}

    @classmethod
    def differences(cls, setup: Setup, options: Mapping[str, Any], lexicon: Lexicon) -> Sequence[Line]:
        saved = Board.from_json(setup["board"])
        wanted = options.get("board", saved)
        return [line("differs.board", saved=saved.name, wanted=wanted.name)] if wanted != saved else []

    def teach_newcomer(self) -> None:
        self.teller.teach("mermaid.goal")

    def start_fields(self) -> Mapping[str, Any]:
        return {"places": [self.scene.place(space) for space in range(self.board.island + 1)]}

    def music(self) -> Music:
        return progress.music(self.scene, self.match)

    def welcome(self) -> None:
        teller, scene = self.teller, self.scene
        teller.sound("waves")
        # A beginner's start is kept short: the goal stands in for the welcome.
        is_beginner = teller.teach("mermaid.goal")
        if not is_beginner:
            teller.say("welcome")
        begin_quest(teller, self.match)
        if self.match.table:
            teller.say("lay out", space=str(self.board.witch))
            teller.tell(describe.lying_wands(scene, self.match.state))
        elif not is_beginner:
            teller.say("set out", place=scene.place(START))
        if (own := teller.settings[OWN_MERMAID]) in MERMAIDS and len(self.match.players) == 1:
            teller.embellish("you are", who=scene.names[MERMAIDS.index(own)])
        if self._spins_itself:
            teller.say("set.auto_spin.on")

    def step(self) -> Talk[None]:
        scene, state = self.scene, self.match.state
        if state.spun is None and self._spins_itself:
            self.act(self.match.draw("spin"))
        elif state.spun is None:
            yield from self._report_spin() if self.match.table else self._spin()
        elif action := (yield from wands.offer(self.asker, scene, state, self._handover())):
            self.act(action, chosen=True)
        elif len(moves := swims.moves(self.board, state)) == 1:
            self.act(swims.swimmer(scene, state, moves[0]), forced=True)
        elif action := (yield from swims.choose(self.asker, scene, state, self._handover())):
            self.act(action, chosen=True)

    def act(self, action: Action, *, chosen: bool = False, forced: bool = False) -> None:
        before, player = self.match.state, self.live.player
        happenings = self.live.play(action, chosen=chosen)
        if not self.match.winner:
            self.teller.music(self.music())
        # Wands are always her choice, although the step that follows them is not.
        earned = ("saved", "held", *(("bridge", "escape", "home", "wand") if chosen else ()))
        done = deeds(self.board, self.match) if self.match.turns > before.turns else []
        credit = next((deed for deed in done if deed.turn == before.turns and deed.kind in earned), None)
        Narration(self.scene, before, self.match.state, credit, player).tell(happenings, forced=forced)

    @property
    def _spins_itself(self) -> bool:
        return bool(self.teller.settings[AUTO_SPIN]) and not self.match.table

    def _handover(self) -> list[Line]:
        """Names the child who chooses, where somebody else or the game has spun."""
        players = len(self.match.players)
        is_unnamed = self.live.seating.turn != self.match.turns % players or (
            self._spins_itself and players > 1
        )
        return [line("handover", player=self.live.player)] if is_unnamed else []

    def _spin(self) -> Talk[None]:
        self.teller.teach_answering(self.match.turns)
        if self.match.turns >= _TURNS_BEFORE_THE_TIP and self.teller.settings.answering.speaks:
            self.teller.teach("mermaid.spin for me")
        key = "spin" if len(self.match.players) > 1 else "solo"
        not_ready = self.teller.option("not ready", then=partial(self.teller.say, "not ready"))
        spin = Question(key, [self.teller.option("spin")], {"player": self.live.player}, extras=[not_ready])
        yield from self.asker.ask(spin)
        self.act(self.match.draw("spin"), chosen=True)

    def _report_spin(self) -> Talk[None]:
        teller = self.teller
        spins = {NUMBER_KEYS[spin] if isinstance(spin, int) else WITCH: spin for spin in self.board.spins}
        options = [teller.option(key, action={"spin": spin}) for key, spin in spins.items()]
        refuse = partial(teller.say, "refused.not-on-spinner")
        others = [teller.option(key, then=refuse) for key in NUMBER_KEYS[1 : MAX_SPIN + 1]]
        key = yield from self.asker.ask(
            Question("report", options, {"player": self.live.player}, extras=others)
        )
        self.act({"spin": spins[key]}, chosen=True)

    def finish(self) -> None:
        ending = "won" if self.match.winner == "mermaids" else "lost"
        self.teller.sound("win" if ending == "won" else "loss")
        self.teller.say(ending)
        end_quest(self.teller, self.match, ending)
        recap(self.teller, progress.moments(self.scene, self.match, self.match.players), self.match.players)

    def sequels(self) -> Mapping[str, Setup]:
        again = super().sequels()[YES]
        own = [_own_board(name) for name in BOARDS]
        if self.match.table or self.board not in own:
            return {YES: again}
        step, key = (1, "bigger sea") if self.match.winner == "mermaids" else (-1, "smaller sea")
        other = own.index(self.board) + step
        return {YES: again} | (
            {key: {**again, "board": own[other].to_json()}} if 0 <= other < len(own) else {}
        )

    def asides(self) -> Sequence[Option]:
        return [
            *(
                ()
                if self.match.winner
                else wands.requests(self.asker, self.scene, self.match.state, self.act)
            ),
            *position.options(self.scene, self.match.state),
            self.teller.option("be a mermaid", then=self._ask_which_mermaid),
        ]

    def _ask_which_mermaid(self) -> Talk[None]:
        which = Question("which mermaid", [self.teller.option(key) for key in MERMAIDS], kind="other")
        change_setting(self.teller, OWN_MERMAID, (yield from self.asker.ask(which)))
