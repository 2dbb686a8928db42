"""A team's vote on a yes or a no. Each ballot is stored in the match, so a vote goes on after a resume."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.events import TakenBack
from voicegame.dialogue.types.keys import MISSED, NO, YES
from voicegame.dialogue.types.question import Line, Listing, Question, Talk, line
from voicegame.engine.match import Match, Prompt

_VOTE, _BALLOT = "vote", "ballot"
_FIRST, _SECOND, _NONE = "first", "second", "none"
# After so many misses, or answers in another's voice, a child gives no vote.
_MOST_MISSES = 2


class Vote:
    """The one that is open in this position, or that `begin` opens. `about` is the game's key for it."""

    def __init__(self, asker: Asker, match: Match[Any]) -> None:
        self._asker, self._teller, self._match = asker, asker.teller, match

    @staticmethod
    def is_open(match: Match[Any]) -> bool:
        return bool(match.open_prompt(_VOTE))

    @staticmethod
    def has_voted(match: Match[Any], name: str) -> bool:
        """In this position."""
        here = (prompt for prompt in match.prompts if (prompt.kind, prompt.at) == (_BALLOT, len(match.moves)))
        return any(ballot.to == name and ballot.answer != _NONE for ballot in here)

    @property
    def about(self) -> str | None:
        vote = self._match.open_prompt(_VOTE)
        return vote.about if vote else None

    @property
    def _voters(self) -> tuple[str, ...]:
        return self._teller.roster.choosers or self._teller.roster.names

    def begin(self, about: str, *, asked_for_by: str = "") -> None:
        """Another child is asked first each time. A lone child who has asked for it has voted already."""
        self.drop()
        names = self._voters
        last = next((p.to for p in reversed(self._match.prompts) if p.kind == _VOTE and p.to in names), None)
        first = names[(names.index(last) + 1) % len(names)] if last else names[self._match.seed % len(names)]
        self._match.begin_prompt(_VOTE, about, first)
        if names == (asked_for_by,):
            self._match.begin_prompt(_BALLOT, _FIRST, first, YES)

    def drop(self) -> None:
        self._close(_NONE)

    def take_back(self) -> bool:
        """The latest vote that a child gave, if there is one."""
        if not any(ballot.answer != _NONE for ballot in self._ballots()):
            return False
        while (ballot := self._match.take_back_prompt()).answer == _NONE:
            pass
        self._tell_taken_back(ballot.to)
        return True

    def take_back_no(self, *, unless_about: str) -> bool:
        """Where a vote has just ended in a no, it is open again without its last answer."""
        prompts = self._match.prompts
        if not (places := [place for place, prompt in enumerate(prompts) if prompt.kind != _BALLOT]):
            return False
        vote = prompts[places[-1]]
        if (vote.kind, vote.at, vote.answer) != (
            _VOTE,
            len(self._match.moves),
            NO,
        ) or vote.about == unless_about:
            return False
        self._match.reopen_prompt(places[-1])
        # Unless all agreed, the last answer was the decider's, which is no ballot.
        if self._votes(_FIRST) == {NO}:
            return self.take_back()
        self._tell_taken_back("")
        return True

    def _tell_taken_back(self, voter: str) -> None:
        self._teller.add(TakenBack(self._match.shown()))
        self._teller.sound("undo")
        self._teller.say("undo.vote", whose=line("undo.whose", player=voter) if voter else line("undo.last"))

    def run(self, question: Question, decider: str, reasons: Line, partner: tuple[str, bool]) -> Talk[bool]:
        """`question` has a yes and a no, and its lead is what is at stake. Its lines name {player}.

        Beside `KEY` it has `KEY.next`, `KEY.again` and `KEY.decide`. `reasons` has one for each side.
        `partner` votes with a lone child: a character's key, and her vote.
        """
        names, vote = self._voters, self._match.open_prompt(_VOTE)
        start = names.index(vote.to) if vote and vote.to in names else 0
        order = [*names[start:], *names[:start]]
        if len(names) == 1:
            answer = yield from self._with_partner(question, decider, reasons, *partner)
        else:
            answer = yield from self._in_team(question, decider, reasons, order)
        self._close(answer)
        self._teller.roster.turn_to(decider)
        return answer == YES

    def _in_team(self, question: Question, decider: str, reasons: Line, order: list[str]) -> Talk[str]:
        lead = yield from self._round(_FIRST, question, order, question.lead)
        if len(votes := self._votes(_FIRST)) == 1:
            return votes.pop()
        others = [name for name in order if name != decider]
        if votes:
            lead = yield from self._round(_SECOND, question, others, [*lead, *self._sides(), reasons])
        # She is asked last, and decides. If she is silent, her first vote stands, or else the others'.
        hers = {ballot.answer for ballot in self._given(_FIRST) if ballot.to == decider}
        standing = hers or (votes if len(votes := self._votes(_SECOND)) == 1 else set())
        deciding = replace(question, key=f"{question.key}.decide")
        answer = yield from self._ask(decider, deciding, lead, optional=bool(standing))
        answer = answer if answer != _NONE else standing.pop()
        self._teller.embellish(f"vote.decided.{answer}")
        return answer

    def _sides(self) -> list[Line]:
        sides = {
            side: [ballot.to for ballot in self._given(_FIRST) if ballot.answer == side] for side in (YES, NO)
        }
        return [
            line(f"vote.side.{side}", players=Listing(who), count=len(who)) for side, who in sides.items()
        ]

    def _with_partner(
        self, question: Question, name: str, reasons: Line, speaker: str, is_for: bool
    ) -> Talk[str]:
        if not self._votes(_FIRST):
            answer = yield from self._ask(name, _without_moves(question), question.lead, optional=False)
            self._match.begin_prompt(_BALLOT, _FIRST, name, answer)
        hers = YES if is_for else NO
        if self._votes(_FIRST) == {hers}:
            self._teller.embellish("vote.agree", speaker=speaker)
            return hers
        self._teller.memory.helped()
        lead = [line(f"vote.partner.{hers}", speaker=speaker), reasons]
        return (
            yield from self._ask(name, replace(question, key=f"{question.key}.decide"), lead, optional=False)
        )

    def _round(
        self, round_: str, question: Question, names: list[str], lead: Sequence[Line]
    ) -> Talk[list[Line]]:
        """Gives the lead back if nobody was left to ask, so that a resumed vote still has it."""
        has_asked = False
        for name in names:
            voters = [ballot.to for ballot in self._ballots() if ballot.about == round_]
            if name not in voters:
                part = ".next" if voters else ".again" if round_ == _SECOND else ""
                asked = replace(_without_moves(question), key=question.key + part)
                answer = yield from self._ask(name, asked, () if has_asked else lead, optional=True)
                self._match.begin_prompt(_BALLOT, round_, name, answer)
                has_asked = True
        return [] if has_asked else list(lead)

    def _ask(self, name: str, question: Question, lead: Sequence[Line], *, optional: bool) -> Talk[str]:
        self._teller.roster.turn_to(name)
        asked = replace(
            question,
            slots={**question.slots, "player": name},
            lead=lead,
            kind="vote",
            is_personal=True,
            is_optional=optional,
            most_misses=_MOST_MISSES if optional else None,
        )
        answer = yield from self._asker.ask(asked)
        if answer == MISSED:
            self._teller.say("vote.missed", player=name)
        return answer if answer in (YES, NO) else _NONE

    def _ballots(self) -> list[Prompt]:
        prompts, vote = self._match.prompts, self._match.open_prompt(_VOTE)
        return prompts[len(prompts) - prompts[::-1].index(vote) :] if vote else []

    def _given(self, round_: str) -> list[Prompt]:
        """By those who are still playing."""
        return [b for b in self._ballots() if b.about == round_ and b.to and b.answer in (YES, NO)]

    def _votes(self, round_: str) -> set[str]:
        return {ballot.answer for ballot in self._given(round_)}

    def _close(self, answer: str) -> None:
        if vote := self._match.open_prompt(_VOTE):
            self._match.answer_prompt(vote, answer)


def _without_moves(question: Question) -> Question:
    """One vote alone makes none."""
    ballots = [
        replace(o, action=None, note=line("caption.button.ballot", note=o.note)) for o in question.options
    ]
    return replace(question, options=ballots)
