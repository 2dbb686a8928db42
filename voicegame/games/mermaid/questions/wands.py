"""Wands: offered when they matter, understood at any time, and put to the team."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from voicegame.game_api import (
    BEST,
    MAIN,
    MOVES,
    NO,
    NUMBER_KEYS,
    STAKES,
    VOTE,
    YES,
    Action,
    Asker,
    Detour,
    GoBack,
    IllegalAction,
    Line,
    Listing,
    LiveMatch,
    Option,
    Question,
    Slot,
    Talk,
    Vote,
    line,
)
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.questions import notes, swims
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS, OWN_MERMAID
from voicegame.games.mermaid.story import glance
from voicegame.games.mermaid.story.deeds import is_risky
from voicegame.games.mermaid.story.scene import Scene

# A board with more wands can name more; every board understands these, if only to refuse them.
_ALWAYS_NAMED = 4
# What a vote is about, if not a number of wands that somebody has asked for.
_OFFER = "offer"
# The kind of prompt that is open from a no to the offer until she has said who swims.
DECLINED = "declined"


def needed(board: Board, state: State) -> int:
    """The number of wands that would spare the team a setback on this spin."""
    if state.spun is None:
        return 0
    return min(range(rules.usable_wands(state) + 1), key=partial(_setback, board, state))


class Wands:
    """`use` plays the wands that a child has asked for. `before_request` ends what a request cuts into."""

    def __init__(
        self,
        asker: Asker,
        scene: Scene,
        live: LiveMatch[State],
        use: Callable[[Action], None],
        before_request: Callable[[], None],
    ) -> None:
        self._asker, self._teller, self._scene, self._live = asker, asker.teller, scene, live
        self._use, self._before_request = use, before_request
        self._match, self._vote = live.match, Vote(asker, live.match)

    @property
    def requested(self) -> int:
        """The number that the team is voting on, where a child has asked for it."""
        about = self._vote.about or ""
        return int(about) if about.isdigit() else 0

    def offer(self, count: int, handover: Sequence[Line], level: str) -> Talk[Action]:
        """Gives what was decided: the wands, or the move without them. `level` is that of her prompts."""
        scene, state = self._scene, self._match.state
        # A wand is offered only when it matters, so she is never without a prompt.
        self._teller.memory.prompted(BEST if level == BEST else STAKES)
        if (decider := self._decider) != self._match.players[self._live.seating.turn]:
            self._teller.roster.turn_to(decider)
            handover = [line("handover", player=decider)]
        keep = swims.swimmer(scene, state, swims.moves(scene.board, state)[0])
        if self._teller.settings[VOTE] and not self._vote.about:
            self._vote.begin(_OFFER)
        return {"wands": count} if (yield from self._decide(count, keep, handover)) else keep

    def offer_and_pick(self, count: int, handover: Sequence[Line], level: str) -> Talk[Action | None]:
        """As `offer`, and then who swims. None where she has taken back her no."""
        match, scene, state = self._match, self._scene, self._match.state
        keep = swims.moves(scene.board, state)[0]
        if not match.open_prompt(DECLINED):
            decided = yield from self.offer(count, handover, level)
            if len(swims.alike(scene, state, decided)) == 1:
                return swims.alike(scene, state, decided)[0]
            match.begin_prompt(DECLINED, _OFFER, self._decider)
        self._teller.roster.turn_to(self._decider)
        try:
            swim = yield from swims.pick(self._asker, scene, state, keep)
        except GoBack:
            self._teller.say("cancelled")
            swim = None
        if declined := match.open_prompt(DECLINED):
            match.answer_prompt(declined, NO)
        return swim

    def decide_request(self) -> Talk[None]:
        if (yield from self._decide(count := self.requested, None, ())):
            self._use({"wands": count})
        else:
            self._teller.say("kept")

    def take_back(self) -> bool:
        """A vote that a child gave, or else a request that nobody has voted on."""
        if self._vote.take_back() or self._vote.take_back_no(unless_about=_OFFER):
            return True
        if is_requested := bool(self.requested):
            self._vote.drop()
            self._teller.say("kept")
        return is_requested

    def requests(self) -> Iterator[Option]:
        teller, state = self._teller, self._match.state

        def request(key: str, count: int, phrases: tuple[str, ...], menu: str | None) -> Option:
            def leave_question() -> None:
                raise Detour(partial(self._request, count))

            option = teller.option(key, phrases=phrases, then=leave_question, menu=menu, moves=True)
            return replace(option, is_refused=count > state.wands)

        usable = rules.usable_wands(state)
        yield request("use a wand", 1, self._ways(1), MAIN if usable else None)
        for count in range(2, min(max(_ALWAYS_NAMED, state.wands) + 1, len(NUMBER_KEYS))):
            yield request(f"use {count} wands", count, self._ways(count), MOVES if count <= usable else None)
        yield request("use all wands", max(state.wands, 1), teller.lexicon.said_as("use all wands"), None)
        yield teller.option("keep it", then=partial(teller.say, "kept"))

    def _request(self, count: int) -> Talk[None]:
        teller, state, action = self._teller, self._match.state, {"wands": count}
        try:
            rules.apply(self._scene.board, state, action)
        except IllegalAction as refusal:
            teller.say(f"refused.{refusal.reason}", wands=line("wands", count=state.wands))
            return
        self._before_request()
        if teller.settings[VOTE]:
            self._vote.begin(str(count), asked_for_by=self._decider)
            return
        teller.tell(warnings := glance.wand_warnings(self._scene, state, count))
        if not warnings or (yield from self._asker.confirm("anyway", also="use it", action=action)):
            self._use(action)

    @property
    def _decider(self) -> str:
        """The child whose turn it is, or the next who can choose."""
        players, turn = self._match.players, self._live.seating.turn
        choosers = (
            name for name in (*players[turn:], *players[:turn]) if name in self._teller.roster.choosers
        )
        return next(choosers, players[turn])

    def _decide(self, count: int, keep: Action | None, handover: Sequence[Line]) -> Talk[bool]:
        """`keep` is the move that a no makes."""
        teller, scene, state = self._teller, self._scene, self._match.state
        said_as = teller.lexicon.said_as
        yes = (*said_as(YES), *self._ways(count), *said_as("use it"))
        # In a vote on two wands, "use the magic" agrees. It does not begin another vote on one.
        yes += self._ways(1) if teller.settings[VOTE] else ()
        # At the real board, she may still have to say which mermaid it is.
        move = keep if keep and len(swims.alike(scene, state, keep)) == 1 else None
        no = (*said_as(NO), *said_as("keep it"))
        options = [
            teller.option(YES, phrases=yes, action={"wands": count}, note=notes.wands(scene, state, count)),
            teller.option(NO, phrases=no, action=move, note=notes.no_wands(scene, state, keep)),
        ]
        slots: dict[str, Slot] = {"count": count, "held": state.wands, "wands": line("wands", count=count)}
        need, warnings = needed(scene.board, state), glance.wand_warnings(scene, state, count)
        danger, reason = self._danger() if need else (None, None)
        lead = [danger] if danger else []
        if not teller.settings[VOTE]:
            self._vote.drop()
            question = Question("wand", options, slots, [*lead, *handover], warning=warnings)
            return (yield from self._asker.ask(question)) == YES
        if len(teller.roster.choosers) > 1:
            teller.teach("mermaid.together")
        is_enough = 0 < need <= count
        helps = reason if reason and is_enough else line("reason.slow")
        # Without the wand that saves the game, there is no later.
        is_last_chance = helps.key == "reason.island"
        against = line("reason.harm" if warnings else "reason.spent" if is_last_chance else "reason.later")
        reasons = line("vote.reasons", speaker=self._partner, helps=helps, against=against)
        question = Question(
            "wand.vote", options, slots, lead, default=YES if count == need else NO, warning=warnings
        )
        return (yield from self._vote.run(question, self._decider, reasons, (self._partner, count == need)))

    @property
    def _partner(self) -> str:
        """The mermaid who gives the reasons, and votes with a lone child. She is never the child's own."""
        others = [key for key in MERMAIDS if key != self._teller.settings[OWN_MERMAID]]
        return others[self._match.turns % len(others)]

    def _danger(self) -> tuple[Line, Line]:
        """What this spin would do, and the reason that it gives for a wand."""
        scene, state = self._scene, self._match.state
        if state.spun == WITCH and state.witch + 1 == scene.board.island:
            return line("danger.island"), line("reason.island")
        if state.spun == WITCH:
            who = scene.on(state, state.witch + 1)
            return line("danger.caught", who=who), line("reason.saves", who=self._as_partner(state.witch + 1))
        mermaid = swims.swimmer(scene, state, swims.moves(scene.board, state)[0])["swim"]
        saved = line("reason.saves", who=self._as_partner(state.mermaids[mermaid], mermaid))
        return swims.bump_warnings(scene, state, [{"swim": mermaid}])[0], saved

    def _as_partner(self, space: int, only: int | None = None) -> Listing:
        """Those on this space, as the partner calls them."""
        there = [m for m, at in enumerate(self._match.state.mermaids) if at == space and only in (None, m)]
        others: list[Slot] = [self._scene.names[m] for m in there if MERMAIDS[m] != self._partner]
        return Listing([*others, *[line("reason.me")] * (len(there) - len(others))])

    def _ways(self, count: int) -> tuple[str, ...]:
        said_as = self._teller.lexicon.said_as
        if count == 1 or count >= len(NUMBER_KEYS):
            return said_as("use a wand" if count == 1 else "use all wands")
        return said_as("use wands", number=said_as(NUMBER_KEYS[count])[:1])


def _setback(board: Board, state: State, count: int) -> tuple[bool, int]:
    """The least that this turn can cost after so many wands: the game, and then spaces swum again."""
    ready = rules.apply(board, state, {"wands": count})[0] if count else state
    costs = []
    for move in swims.moves(board, ready):
        after = rules.apply(board, ready, move)[0]
        lost = sum(max(was - now, 0) for was, now in zip(state.mermaids, after.mermaids, strict=True))
        # A mermaid who swims onto the witch loses her move as well.
        lost += is_risky(board, ready, move)
        costs.append((after.witch == board.island, lost))
    return min(costs)
