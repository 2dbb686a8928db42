"""The questions that characters ask, as the lexicon and its chapters write them."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicegame.files.entry import Entry
from voicegame.language.plain import plain

_FIELDS = ("who", "when", "ask", "simpler", "replies", "otherwise")
MOST_ANSWERS = 60


@dataclass(frozen=True)
class ChatQuestion:
    """Its lines are `KEY.ask`, `KEY.simpler`, `KEY.otherwise`, and `KEY.reply.N` for each of `answers`."""

    key: str
    # The ways to give each answer that has a reply of its own. The first two are those of the simpler form.
    answers: tuple[tuple[str, ...], ...]
    # The character who asks. Where that is empty, it is the one to whom `when` has just happened.
    speaker: str
    when: str


def read_question(
    key: str, entry: Entry, speakers: list[str], events: tuple[str, ...]
) -> tuple[ChatQuestion, Mapping[str, Entry]]:
    """With the entry of each of its lines, by the line's key. Raises UserError."""
    fields = entry.fields(_FIELDS, required=_FIELDS[2:])
    if not fields.keys() & {"who", "when"}:
        raise entry.error(f"`who:` is missing. Add a line with the one who asks: {', '.join(speakers)}.")
    replies = fields["replies"].pairs("an indented line like `cake, cakes: I love cake!`")
    if len(replies) < 2:
        raise fields["replies"].error("give at least two replies: one for each answer of `simpler`.")
    answers = tuple(tuple(way.text() for way in ways.listed()) for ways, _ in replies)
    if sum(map(len, answers)) > MOST_ANSWERS:
        raise fields["replies"].error(f"the limit is {MOST_ANSWERS} answers to a question. Remove some.")
    _check_answers(fields["simpler"], [ways for ways, _ in replies])
    lines = {f"{key}.{part}": fields[part] for part in ("ask", "simpler", "otherwise")}
    lines |= {f"{key}.reply.{index}": reply for index, (_, reply) in enumerate(replies)}
    speaker = fields["who"].one_of(speakers) if "who" in fields else ""
    return ChatQuestion(
        key, answers, speaker, fields["when"].one_of(events) if "when" in fields else ""
    ), lines


def _check_answers(simpler: Entry, answers: list[Entry]) -> None:
    owners: dict[str, Entry] = {}
    for ways in answers:
        for phrase in [plain(way.text()) for way in ways.listed()] or [""]:
            if not phrase:
                raise ways.error("an answer has no word in it. Write it as it is said.")
            if (first := owners.setdefault(phrase, ways)) is not ways:
                raise ways.error(
                    f"{phrase!r} already has a reply, on line {first.line}. Keep one of the two."
                )
    for ways in answers[:2]:
        usual = ways.listed()[0].text()
        if f" {plain(usual)} " not in f" {plain(simpler.text())} ":
            raise simpler.error(f"this must name the first two answers under `replies`, but lacks {usual!r}.")
