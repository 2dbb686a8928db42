"""Hosts Mermaid Island: the set-up, and which question each position calls for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from voicegame.game_api import (
    BEST,
    CAUSE,
    CHAT,
    NUMBER_KEYS,
    OLDER,
    PRINTED,
    RULES,
    STEP,
    STEPS,
    YES,
    Action,
    Asker,
    Change,
    Host,
    Lexicon,
    Line,
    LiveMatch,
    Moment,
    Move,
    Music,
    Option,
    Prompt,
    Question,
    Setup,
    Talk,
    any_answer,
    change_setting,
    chapters,
    chat,
    has_magic_words,
    line,
    magic_words,
)
from voicegame.games.mermaid import rules, seas
from voicegame.games.mermaid.board import MAX_SPIN, WITCH, Board, Spin
from voicegame.games.mermaid.questions import counting, helping, pacing, position, prompts, swims, wands
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import AUTO_SPIN, MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story import credit, deeds, describe, ending, music, narration
from voicegame.games.mermaid.story.scene import Scene

# A child who has spun this often in one game, with no chat between, is told that the game can spin for her.
_TURNS_BEFORE_THE_TIP = 24


def new_setup(options: Mapping[str, Any], players: Sequence[str]) -> Setup:
    return {"players": list(players), "board": (options.get("board") or seas.board_for(())).to_json()}


class MermaidHost(Host[State]):
    """Asks for the spin, the swimmer and the wands, and between them for a count or a chat."""

    steps, first_prompts = STEPS, BEST

    def __init__(self, live: LiveMatch[State], asker: Asker) -> None:
        super().__init__(live, asker)
        self.board = Board.from_json(self.match.setup["board"])
        self.scene, self._usual = Scene(self.teller, self.board), seas.board_for(self.teller.roster.steps)
        self._wands = wands.Wands(asker, self.scene, live, partial(self.act, chosen=True), self._end_prompt)

    @classmethod
    def ask_options(cls, asker: Asker, options: Mapping[str, Any]) -> Talk[Mapping[str, Any]]:
        teller = asker.teller
        names = seas.names_for(teller.roster.steps)
        if "board" in options or not names or teller.lacks("mermaid.goal"):
            return options
        question = Question("board", [teller.option(name) for name in names])
        return {**options, "board": seas.shipped((yield from asker.ask(question)))}

    @classmethod
    def options_for(cls, steps: Sequence[str]) -> Mapping[str, Any]:
        return {"board": seas.board_for(steps)}

    def setup_for(self, steps: Sequence[str]) -> Setup | None:
        board, usual = seas.board_for(steps), seas.board_for(self.teller.roster.steps)
        # They may be on a sea that is further that way already.
        is_further = (board.island - usual.island) * (board.island - self.board.island) > 0
        changes_witch = board.has_witch not in (usual.has_witch, self.board.has_witch)
        return self._again_on(board) if is_further or changes_witch else None

    def change(self, step: str, *, up: bool) -> Change | None:
        """Another sea, where there is no step left to climb, or a printed game is on a big one."""
        other = seas.beside(self.board, bigger=up)
        if not other or self.match.table or step != (OLDER if up else PRINTED):
            return None
        return Change(line("offer.bigger sea" if up else "offer.smaller sea"), setup=self._again_on(other))

    def _again_on(self, board: Board) -> Setup:
        return {**super().sequels()[YES], "board": board.to_json()}

    @classmethod
    def differences(cls, setup: Setup, options: Mapping[str, Any], lexicon: Lexicon) -> Sequence[Line]:
        saved = Board.from_json(setup["board"])
        wanted = options.get("board", saved)
        return [line("differs.board", saved=saved.name, wanted=wanted.name)] if wanted != saved else []

    def teach_newcomer(self) -> None:
        if self.board.has_witch:
            self.teller.teach("mermaid.goal")

    def start_fields(self) -> Mapping[str, Any]:
        return {"places": [self.scene.place(space) for space in range(self.board.island + 1)]}

    def music(self) -> Music:
        return music.music(self.scene, self.match)

    def welcome(self) -> None:
        teller, scene = self.teller, self.scene
        teller.sound("waves")
        if not self.board.has_witch:
            # Every chapter has the witch in it.
            if not teller.teach("mermaid.swim"):
                teller.say("welcome")
            return
        # A beginner's start is kept short: the goal stands in for the welcome.
        is_beginner = teller.teach("mermaid.goal")
        if not (is_beginner or chapters.recall(teller, self.live)):
            teller.say("welcome")
        chapters.begin(teller, self.live)
        if self.match.table:
            teller.say("lay out", space=str(self.board.witch))
            teller.tell(describe.lying_wands(scene, self.match.state))
        elif not (is_beginner or self.match.quest):
            teller.say("set out", place=scene.place(START))
        if (own := teller.settings[OWN_MERMAID]) in MERMAIDS and len(self.match.players) == 1:
            teller.embellish("you are", who=scene.names[MERMAIDS.index(own)])
        if self._spins_itself:
            teller.say("set.auto_spin.on")

    def step(self) -> Talk[None]:
        scene, match, state = self.scene, self.match, self.match.state
        if count := match.open_prompt(pacing.COUNT):
            yield from self._count(count)
        elif self._wands.requested:
            yield from self._wands.decide_request()
        elif self._is_first_step:
            yield from self._first_step()
        elif state.spun is None and self._spins_itself:
            self.act(match.draw("spin"))
        elif state.spun is None and (match.open_prompt(chat.KIND) or self._begin_chat()):
            involved = deeds.latest_event(self.board, match)[1]
            self._play_spin((yield from chat.ask(self.asker, match, self._coming(), involved)))
        elif state.spun is None:
            has_asked = yield from self._practise()
            if match.table:
                self._play_spin((yield from self._report_spin()))
            else:
                self._play_spin("spin" if has_asked else (yield from self._spin()))
        elif needed := wands.needed(self.board, state):
            offer = self._wands.offer_and_pick(needed, self._handover(), self.prompting.level())
            if action := (yield from offer):
                self.act(action, chosen=True)
        elif len(moves := swims.moves(self.board, state)) == 1:
            is_asked = len(swims.alike(scene, state, moves[0])) > 1
            self.live.tally.nothing_to_choose()
            self.act((yield from swims.pick(self.asker, scene, state, moves[0])), chosen=is_asked)
        else:
            following = (match.turns + 1) % len(match.players)
            order = (*match.players[following:], *match.players[:following])
            level = self.prompting.begin_choice()
            choice = swims.choose(self.asker, scene, state, self._handover(), order, self._child, level)
            if action := (yield from choice):
                self.act(action, chosen=True)

    @property
    def _is_first_step(self) -> bool:
        """At a real board somebody must still say what was spun."""
        return self.teller.settings[STEP] == CAUSE and not self.match.table

    def _first_step(self) -> Talk[None]:
        """Any answer spins, and the game makes the best move. A wand is left to those who can choose."""
        board, state = self.board, self.match.state
        if state.spun is None:
            chat.close(self.match)
            names = [self.teller.option(key) for key in MERMAIDS]
            key = (
                ""
                if (yield from self._practise())
                else (yield from any_answer(self.asker, "any swim", names))
            )
            self._play_spin("spin")
            # A mermaid whom she has named swims, if that is safe.
            swim, spun = {"swim": MERMAIDS.index(key)} if key in MERMAIDS else {}, self.match.state
            if swim in rules.legal(board, spun) and not deeds.is_risky(board, spun, swim):
                self.act(swim)
        elif (needed := wands.needed(board, state)) and self.teller.roster.choosers:
            self.act((yield from self._wands.offer(needed, (), BEST)), chosen=True)
        elif needed:
            self.act({"wands": needed})
        else:
            moves = swims.moves(board, state)
            self.act(
                swims.swimmer(
                    self.scene, state, prompts.named(board, state, moves) if moves[1:] else moves[0]
                )
            )

    def _practise(self) -> Talk[bool]:
        """Whether her magic words have asked for the spin."""
        if not has_magic_words(self.teller):
            return False
        turns = pacing.fewest_turns_left(self.board, self.match.state) / len(self.match.players)
        return (yield from magic_words(self.asker, self.match, turns, "spin"))

    def act(self, action: Action, *, chosen: bool = False) -> None:
        match, child = self.match, self._child
        happenings = self.live.play(action, chosen=chosen)
        if not match.winner:
            self.teller.music(self.music())
        kind = None
        if self._is_first_step and self._tell_first_step(happenings):
            return
        if isinstance(happenings[0], rules.Swam) and not self._is_first_step:
            narration.strokes(self.scene, happenings[0])
            if self._has_chat and pacing.is_count_due(match, child):
                kind = counting.kind_for(self.board, match, child, self.live.progress_of(child))
        if kind in (None, counting.COMPARED):
            self._tell_move(child)
        if kind:
            match.begin_prompt(pacing.COUNT, kind, child)

    def _tell_first_step(self, happenings: Sequence[object]) -> bool:
        """Her answer is followed at once by the mermaid's sound. Whether there is no more to tell."""
        match happenings:
            case [rules.Spun(spin)]:
                return spin != WITCH
            case [rules.Swam() as swam, *results]:
                narration.strokes(self.scene, swam, is_first_step=True)
                if not results:
                    self.teller.say("first swim", who=self.scene.names[swam.mermaid])
                return not results
        return False

    def _tell_move(self, child: str) -> None:
        match = self.match
        *_, (before, move) = match.history()
        done = deeds.deeds(self.board, match) if match.turns > before.turns else []
        best = next((deed for deed in done if deed.turn == before.turns and deed.kind != "passed"), None)
        doer = credit.doer(self.board, match, best) if best else ""
        is_rescue = best and best.kind in deeds.RESCUES
        thanks = None if is_rescue else helping.thanks(self.board, match, child)
        told = narration.Narration(self.scene, match.state, best if doer or is_rescue else None, doer, thanks)
        told.tell(rules.apply(self.board, before, move.action)[1], forced=not move.chosen)

    @property
    def _child(self) -> str:
        return self.match.players[self.live.seating.turn]

    @property
    def _has_chat(self) -> bool:
        """A game that spins by itself stops only for a choice."""
        return bool(self.teller.settings[CHAT]) and not self._spins_itself

    def _begin_chat(self) -> bool:
        event = deeds.latest_event(self.board, self.match)[0]
        # Many of the characters' questions are about the witch.
        if (
            self._has_chat
            and self.board.has_witch
            and pacing.is_chat_due(self.match, self._child, has_event=bool(event))
        ):
            chat.begin(self.teller, self.match, self._child, event)
        return bool(self.match.open_prompt(chat.KIND))

    def _count(self, prompt: Prompt) -> Talk[None]:
        if not self._has_chat or prompt.to not in self.match.players:
            self._end_prompt()
            return
        if not self.teller.reply.has_moved and prompt.about == counting.STROKES:
            # After a resume she needs to hear them again.
            narration.strokes(self.scene, counting.last_swim(self.board, self.match)[0])
        # At a real table the next spin is a number too. A child who answers another way gets asked.
        roster = self.teller.roster
        follower = self.match.players[self.match.turns % len(self.match.players)]
        can_skip = not self.match.table and follower in (child.name for child in roster.answering_alike)
        coming = self._coming() if can_skip and follower in roster.choosers else []
        key = yield from counting.ask(self.asker, self.scene, self.match, prompt, coming)
        self._tell_counted(prompt)
        self._play_spin(key if key == "spin" else None)

    def _end_prompt(self) -> None:
        """A count or a chat is left unanswered."""
        if prompt := self.match.open_prompt(pacing.COUNT):
            counting.close(self.match, prompt)
            self._tell_counted(prompt)
        chat.close(self.match)

    def _tell_counted(self, prompt: Prompt) -> None:
        if prompt.about != counting.COMPARED:
            self.teller.reply.continue_move()
            self._tell_move(prompt.to or self._child)

    def take_back_answer(self) -> bool:
        return self._wands.take_back()

    def undone(self, move: Move, was: State) -> Sequence[Line]:
        kind = next(iter(move.action))
        slots = {"whose": self.whose(move), "wands": line("wands", count=move.action.get("wands", 0))}
        back = () if self.match.table else describe.returned(self.scene, was, self.match.state)
        return [line(f"undone.{kind}", **slots), *back]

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

    def _coming(self) -> list[Option]:
        """The answers to the next spin. At a chat, "yes" is not one of them."""
        teller, said_as = self.teller, self.teller.lexicon.said_as
        if self.match.table:
            return [teller.option(key, action={"spin": spin}) for key, spin in self._spins.items()]
        return [teller.option("spin", phrases=[way for way in said_as("spin") if way not in said_as(YES)])]

    @property
    def _spins(self) -> dict[str, Spin]:
        return {NUMBER_KEYS[spin] if isinstance(spin, int) else WITCH: spin for spin in self.board.spins}

    def _play_spin(self, key: str | None) -> None:
        if key:
            self.teller.roster.turn_to(self._child)
            self.act({"spin": self._spins[key]} if self.match.table else self.match.draw("spin"), chosen=True)

    def _spin(self) -> Talk[str]:
        self.teller.teach_answering(self.match.turns)
        is_long = self.match.turns >= _TURNS_BEFORE_THE_TIP and not self._has_chat
        if is_long and self.teller.settings.answering.speaks:
            self.teller.teach("mermaid.spin for me")
        key = "spin" if len(self.match.players) > 1 else "solo"
        not_ready = self.teller.option("not ready", then=partial(self.teller.say, "not ready"))
        spin = Question(key, [self.teller.option("spin")], {"player": self.live.player}, extras=[not_ready])
        return self.asker.ask(spin)

    def _report_spin(self) -> Talk[str]:
        refuse = partial(self.teller.say, "refused.not-on-spinner")
        others = [self.teller.option(key, then=refuse) for key in NUMBER_KEYS[1 : MAX_SPIN + 1]]
        return self.asker.ask(Question("report", self._coming(), {"player": self.live.player}, extras=others))

    def moments(self) -> Sequence[Moment]:
        return ending.moments(self.scene, self.live)

    def finish(self) -> None:
        ending.tell(self.scene, self.live)

    def sequels(self) -> Mapping[str, Setup]:
        usual = seas.board_for(self.teller.roster.steps)
        # A grown-up may have changed a step meanwhile, or a child may have joined.
        if not self.match.table and (not self.board.has_witch or usual.has_witch != self._usual.has_witch):
            return {YES: self._again_on(usual)}
        has_won, again = self.match.winner == "mermaids", {YES: self._again_on(self.board)}
        if self.match.table or not (other := seas.beside(self.board, bigger=has_won)):
            return again
        return again | {"bigger sea" if has_won else "smaller sea": self._again_on(other)}

    def asides(self) -> Sequence[Option]:
        return [
            *(() if self.match.winner else self._wands.requests()),
            *helping.too_soon(self.teller, self.match.players),
            *(() if self.board.has_witch else self._without_witch()),
            *position.options(self.scene, self.match.state),
            self.teller.option("be a mermaid", then=self._ask_which_mermaid),
        ]

    def _without_witch(self) -> Iterator[Option]:
        yield self.teller.option("rule.win", then=partial(self.teller.say, "rule.win.no witch"), menu=RULES)
        for key in ("rule.witch", "rule.wand"):
            yield self.teller.option(key, then=partial(self.teller.say, "no witch"))

    def _ask_which_mermaid(self) -> Talk[None]:
        which = Question("which mermaid", [self.teller.option(key) for key in MERMAIDS], kind="other")
        change_setting(self.teller, OWN_MERMAID, (yield from self.asker.ask(which)))
