"""Hosts Mermaid Island: the set-up, and which question each position calls for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.host import Host, Place, Wishes
from voicegame.dialogue.players import NUMBER_KEYS
from voicegame.dialogue.question import YES, Line, Option, Question, Talk, line
from voicegame.dialogue.scan import QUESTIONS
from voicegame.engine.actions import Action
from voicegame.engine.game import Game
from voicegame.engine.match import Record, Setup
from voicegame.games.mermaid import choosing, describe, narration, swims, wands
from voicegame.games.mermaid.ai.advice import Adviser
from voicegame.games.mermaid.board import BOARDS, MAX_SPIN, WITCH, Board, load_board
from voicegame.games.mermaid.narration import MERMAIDS
from voicegame.games.mermaid.places import Sea
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.view import form


@lru_cache(maxsize=1)
def _adviser(board: Board) -> Adviser:
    return Adviser(board)


@lru_cache
def _own_board(name: str) -> Board:
    return load_board(name)


class MermaidHost(Host[State]):
    """Asks for the spin, the swimmer and the wands."""

    def __init__(self, game: Game[Any], asker: Asker, record: Record) -> None:
        super().__init__(game, asker, record)
        self.board = Board.from_json(record.setup["board"])
        self.sea = Sea(self.board, self.renderer.lexicon)
        self.names = narration.names(self.renderer.lexicon)

    @classmethod
    def set_up(cls, asker: Asker, wishes: Wishes, players: Sequence[str]) -> Talk[Setup]:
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
        return {"places": [self.sea.at(space).name for space in range(self.board.island + 1)]}

    def welcome(self) -> None:
        self.renderer.sound("waves")
        self.renderer.say("welcome")
        self.renderer.teach("mermaid.goal")
        if self.table:
            self.renderer.say("lay out", space=str(self.board.witch))
            self.renderer.tell(describe.lying_wands(self.state, table=True))

    def step(self) -> Talk[None]:
        board, state = self.board, self.state
        if state.spun is None:
            yield from self._report_spin() if self.table else self._spin()
        elif action := (yield from wands.offer(self.asker, board, state, self._handover())):
            self.act(action, chosen=True)
        elif len(moves := swims.moves(board, state)) == 1:
            self.act(moves[0], forced=True)
        elif action := (yield from swims.choose(self.asker, board, state, self._handover())):
            self.act(action, chosen=True)

    def act(self, action: Action, *, chosen: bool = False, forced: bool = False) -> None:
        before = self.state
        happenings = self.play(action, chosen=chosen)
        narration.Narration(self.renderer, self.board, before, self.state, forced).tell(happenings)

    def _handover(self) -> list[Line]:
        """Names the child who chooses, where somebody else has spun."""
        return [line("handover", player=self.player)] if self.turn != super().turn else []

    def _spin(self) -> Talk[None]:
        self.renderer.teach_answering(self.turns)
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
        won = self.match.winner == "mermaids"
        self.renderer.sound("win" if won else "loss")
        self.renderer.say("won" if won else "lost")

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
        return describe.where(self.board, self.state, self.names)

    def describe(self) -> Sequence[Line]:
        return describe.describe(self.board, self.state, self.names, self.table)

    def where_is(self, topic: str | None) -> Sequence[Line]:
        board, state, names = self.board, self.state, self.names
        if topic in MERMAIDS:
            return describe.mermaid(board, state, names, MERMAIDS.index(topic), self.table)
        everyone = [
            told
            for index in range(len(names))
            for told in describe.mermaid(board, state, names, index, self.table)
        ]
        answers = {
            "mermaid": everyone,
            "witch": [describe.witch(board, state), *describe.nearest_to_witch(state, names, board)],
            "wand": [line("held", count=state.wands), *describe.lying_wands(state, self.table)],
            "bridge": [describe.bridges(board, state)],
            "island": [describe.island(board), *self.where()],
        }
        return answers.get(topic or "") or self.where()

    def how_far(self, topic: str | None) -> Sequence[Line]:
        if topic in (*MERMAIDS, "witch", "bridge", "wand"):
            return self.where_is(topic)
        return [describe.progress(self.board, self.state), *self.where()]

    def standing(self) -> Sequence[Line]:
        return [line("standing"), *self.where()]

    def sound_map(self) -> None:
        describe.sound_map(self.renderer, self.board, self.state)

    def hint(self) -> None:
        advice = _adviser(self.board).advise(self.state)
        action = advice.action or {}
        self.renderer.event("hint", action=advice.action, reason=advice.reason)
        self.renderer.suggested = (
            MERMAIDS[action["swim"]] if "swim" in action else YES if "wands" in action else None
        )
        who = self.names[action["swim"]] if "swim" in action else ""
        self.renderer.say(f"hint.{advice.reason}", who=who, wands=line("wands", count=action.get("wands", 1)))

    def asides(self) -> Sequence[Option]:
        renderer, board, state = self.renderer, self.board, self.state
        said_as = renderer.lexicon.said_as

        def answer(key: str, *lines: Line, phrases: Sequence[str] | None = None) -> Option:
            return renderer.option(key, phrases=phrases, then=partial(renderer.tell, lines), menu=QUESTIONS)

        def find(mermaid: int) -> Option:
            lines = describe.mermaid(board, state, self.names, mermaid, self.table)
            return answer(
                f"where is {MERMAIDS[mermaid]}",
                *lines,
                phrases=said_as("where is", who=(self.names[mermaid],)),
            )

        return [
            *(() if self.match.winner else wands.requests(self.asker, board, state, self.act)),
            *map(find, range(len(MERMAIDS))),
            answer("where is the witch", describe.witch(board, state)),
            answer("where is the island", describe.island(board)),
            answer("where are the bridges", describe.bridges(board, state)),
            answer(
                "how many wands", line("held", count=state.wands), *describe.lying_wands(state, self.table)
            ),
        ]

    def corrections(self) -> Sequence[Place]:
        return form.places(self.board, self.state, self.names, self.players)

    def placing(self, values: Mapping[str, str]) -> Action:
        return form.action(self.board, self.state, len(self.players), values)

    def chance(self) -> float | None:
        return _adviser(self.board).chance(self.state)

    def think_ahead(self) -> None:
        _adviser(self.board).start()
