"""Finding out who plays, one child at a time, and who goes first."""

import random
from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow.spoken_names import UNNAMED, read_names
from voicegame.dialogue.types.keys import DONT_KNOW, MAIN, MISSED, NO, NUMBER_KEYS, YES
from voicegame.dialogue.types.question import Listing, Option, Question, Talk, line
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.players import MOST_PLAYERS
from voicegame.language.choices import Judgement
from voicegame.language.names import name_key

NOBODY = "nobody"
# More names than this are too many to hold in mind, so no question lists them.
FEW = 3

# The key of an answer that names people: this, and then their names with that between them.
_NAMES, _BETWEEN = "names:", "\n"
# Between a known name that may have been meant and the new one that seemed to be said.
_OR = "\t"
# How alike two spellings must be for that, from 0 to 1.
_ALIKE = 0.65
_NEW, _ANIMAL = "someone new", "animal name"
_MISSES = 2


class Arrivals:
    """Seats children as they give their names. It can be left at any question, and taken up again."""

    def __init__(self, asker: Asker) -> None:
        self._asker, self._teller, self._roster = asker, asker.teller, asker.teller.roster
        # Those who have been mentioned and are not seated yet.
        self._mentioned: list[str] = []
        # How many are playing, once somebody has said.
        self._count: int | None = None

    def mention(self, key: str) -> None:
        """Takes the key of one of `known_options`, or of an answer that was read as names."""
        self._mentioned += key.removeprefix(_NAMES).split(_BETWEEN)
        if len(self._mentioned) > 1:
            self._count = self._count or len(self._roster.names) + len(self._mentioned)

    def everybody(self) -> Talk[None]:
        roster = self._roster
        while len(roster.names) < min(self._count or MOST_PLAYERS, MOST_PLAYERS):
            if self._mentioned:
                yield from self._seat(self._mentioned.pop(0))
            elif not roster.names:
                yield from self._ask_first()
            elif self._count:
                self._mentioned.append(UNNAMED)
            elif not (yield from self._anyone_else()):
                return
        if self._mentioned:
            self._teller.say("too many players")

    def one_more(self, name: str | None = None) -> Talk[bool]:
        """Whether somebody was seated. A `name` has been agreed. A misheard request ends with "nobody"."""
        before = len(self._roster.names)
        if name and self._roster.find(name) not in self._roster.present:
            self._welcome(name)
        else:
            yield from self._seat(name or UNNAMED, "join")
        return len(self._roster.names) > before

    def known_options(self) -> list[Option]:
        """The known children who are not seated, with the last to play first."""
        names = [profile.name for profile in self._roster.known if profile not in self._roster.present]
        options = zip(names, name_phrases(self._teller, names), strict=True)
        said_as = self._teller.lexicon.said_as
        return [
            self._teller.option(_NAMES + name, phrases=(*ways, *said_as("i am", name=ways[:1])))
            for name, ways in options
        ]

    def _grown_ups(self) -> list[Option]:
        """Here "Mummy" is a player, and no call for her."""
        return [
            self._teller.option(_NAMES + name, phrases=[name])
            for name in self._teller.lexicon.said_as("grown-ups")
        ]

    def _ask_first(self) -> Talk[None]:
        teller, known = self._teller, self.known_options()
        said_as = teller.lexicon.said_as
        counts = [
            teller.option(number, phrases=(*said_as(number), *said_as("players", number=said_as(number)[:1])))
            for number in NUMBER_KEYS[1:]
        ]
        groups = [teller.option(_NAMES + UNNAMED, phrases=said_as("me")), teller.option("just me")]
        groups += [
            teller.option(f"{_NAMES}{UNNAMED}{_BETWEEN}{name}", phrases=said_as("me and", name=(name,)))
            for name in said_as("grown-ups")
        ]
        key, slots = "who", {}
        if len(known) == 1:
            key, slots = "who.one", {"player": known[0].label}
            known = [teller.option(known[0].key, phrases=(known[0].label, *known[0].phrases, *said_as(YES)))]
        last = (
            teller.option(_NEW, phrases=(*said_as(_NEW), *said_as(NO))) if known else teller.option(_ANIMAL)
        )
        extras = [*groups, *self._grown_ups(), *counts, teller.option(_ANIMAL)]
        answer = yield from self._asker.ask(
            Question(key, [*known, last], slots, extras=extras, read_text=self._read, most_misses=_MISSES)
        )
        if answer in (MISSED, _ANIMAL):
            yield from self._pick_animal(missed=answer == MISSED)
        elif answer in (*NUMBER_KEYS, "just me"):
            self._count = NUMBER_KEYS.index(answer) if answer in NUMBER_KEYS else 1
            if self._count > MOST_PLAYERS:
                teller.say("too many players")
            self._mentioned.append(UNNAMED)
        else:
            self.mention(UNNAMED if answer == _NEW else answer)

    def _anyone_else(self) -> Talk[bool]:
        teller = self._teller
        said_as = teller.lexicon.said_as
        options = [
            teller.option(YES, phrases=(*said_as(YES), *said_as("me too"))),
            teller.option(
                NO, phrases=(*said_as(NO), *said_as("just me"), *said_as("that's all"), *said_as(NOBODY))
            ),
        ]
        answer = yield from self._asker.ask(
            Question(
                "anyone else",
                options,
                extras=[*self.known_options(), *self._grown_ups()],
                default=NO,
                read_text=self._read,
            )
        )
        if answer != NO:
            self.mention(UNNAMED if answer == YES else answer)
        return answer != NO

    def _seat(self, name: str, asking: str = "name") -> Talk[None]:
        """Finds out one child's name, starting from what was heard."""
        teller, misses = self._teller, 0
        while misses < _MISSES:
            if name == UNNAMED:
                name = yield from self._ask_name(asking, _MISSES - misses)
            if name == NOBODY:
                self._count = len(self._roster.names) or None
                return
            if name in (MISSED, _ANIMAL):
                break
            if _OR in name:
                known, name = name.split(_OR)
                name = known if (yield from self._agrees("name.known", known)) else name
            profile = self._roster.find(name)
            if profile in self._roster.present:
                teller.say("name.taken", player=name)
            elif (
                profile
                or name in teller.lexicon.said_as("grown-ups")
                or (yield from self._agrees("name.check", name))
            ):
                self._welcome(profile.name if profile else name)
                return
            name, misses, asking = UNNAMED, misses + 1, "name.again"
        yield from self._pick_animal(missed=name != _ANIMAL)

    def _ask_name(self, key: str, most_misses: int) -> Talk[str]:
        teller, known = self._teller, self.known_options()
        if teller.settings.answering.scans and not known and key != "join":
            return _ANIMAL
        nobody = teller.option(NOBODY, phrases=(*teller.lexicon.said_as(NOBODY), *teller.lexicon.said_as(NO)))
        options = [*known, teller.option(_ANIMAL), *([nobody] if self._roster.names else [])]
        if key == "name" and self._roster.names:
            key = "name.next"
        answer = yield from self._asker.ask(
            Question(
                key,
                options,
                extras=self._grown_ups(),
                read_text=self._read,
                most_misses=most_misses,
                for_anyone=True,
            )
        )
        name, *others = answer.removeprefix(_NAMES).split(_BETWEEN)
        self._mentioned += others
        return MISSED if name == UNNAMED else name

    def _agrees(self, key: str, name: str) -> Talk[bool]:
        teller = self._teller
        yes = teller.option(YES, phrases=(*teller.lexicon.said_as(YES), name))
        question = Question(key, [yes, teller.option(NO)], {"player": name}, for_anyone=True, kind="check")
        return (yield from self._asker.ask(question)) == YES

    def _pick_animal(self, *, missed: bool) -> Talk[None]:
        teller = self._teller
        free = [name for name in teller.lexicon.wordings("animals") if not self._roster.find(name)]
        if missed:
            teller.say("animal.why")
        options = [teller.option(name, phrases=[name]) for name in free[:FEW]]
        extras = [teller.option(NOBODY)] if self._roster.names else []
        name = yield from self._asker.ask(Question("animal", options, extras=extras, for_anyone=True))
        if name == NOBODY:
            self._count = len(self._roster.names)
        else:
            self._welcome(name)

    def _welcome(self, name: str) -> None:
        roster, is_new = self._roster, not self._roster.find(name)
        roster.seat([*roster.names, name], by_herself=True)
        self._teller.say("hello.new" if is_new else "hello.known", players=name)
        if roster.is_guest(name):
            self._teller.say("guest")

    def _read(self, text: str, judgement: Judgement, in_a_sentence: Sequence[str]) -> str | None:
        key, lexicon = judgement.choice or "", self._teller.lexicon
        names = read_names(text, lexicon, self._roster)
        tagged = read_names(", ".join(in_a_sentence), lexicon, self._roster)
        # The model finds the name in "it's me Archie", but may cut "Ana Lucia" or "Henry the third".
        if tagged and (
            not names or (len(names) == 1 and not names[0].startswith(tagged[0]) and not text.istitle())
        ):
            names = tagged
        if not names or (judgement.verdict == "accept" and not key.startswith(_NAMES)):
            return None
        if len(names) == 1 and names[0] != UNNAMED and not self._roster.find(names[0]):
            # A known child's name may be spelled wrongly, and a new child's may sound like a known one.
            absent = {name_key(p.name): p.name for p in self._roster.known if p not in self._roster.present}
            alike = [*get_close_matches(name_key(names[0]), absent, n=1, cutoff=_ALIKE)]
            if known := next(
                filter(None, map(absent.get, [name_key(key.removeprefix(_NAMES)), *alike])), None
            ):
                return f"{_NAMES}{known}{_OR}{names[0]}"
        return None if judgement.verdict == "accept" and len(names) == 1 else _NAMES + _BETWEEN.join(names)


def next_birthday(asker: Asker, names: Sequence[str]) -> Talk[int]:
    """The index of the player who goes first."""
    if len(names) == 1:
        return 0
    teller = asker.teller
    unknown = teller.option(DONT_KNOW, menu=MAIN)
    me = teller.option("me", then=partial(teller.say, "birthday.me"))
    key = "birthday" if len(names) <= FEW else "birthday.crowd"
    answer = yield from asker.ask(Question(key, name_options(teller, names), extras=[unknown, me]))
    if answer == unknown.key:
        first = random.Random(f"{teller.variety.seed}:birthday").randrange(len(names))
        teller.say("birthday.picked", player=names[first])
        return first
    teller.say("birthday.first", player=names[int(answer)])
    return int(answer)


def name_options(teller: Teller, names: Sequence[str]) -> list[Option]:
    """Keyed by their places."""
    return [teller.option(str(place), phrases=ways) for place, ways in enumerate(name_phrases(teller, names))]


def name_phrases(teller: Teller, names: Sequence[str]) -> list[tuple[str, ...]]:
    def ways(name: str) -> tuple[str, ...]:
        # "Mary" will do for Mary Jane, where it is nobody else's word.
        others = {name_key(word) for other in names if other != name for word in other.split()}
        words = [word for word in name.split() if name_key(word) not in others and len(word) > 2]
        return (name, teller.spoken(name), *words)

    return [ways(name) for name in names]


def group_name(names: Sequence[str]) -> Listing:
    """Short enough for a question: "Mia and Leo", or "Mia and five friends"."""
    return Listing(names if len(names) < FEW else [names[0], line("friends", count=len(names) - 1)])
