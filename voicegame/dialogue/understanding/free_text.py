"""Her own words: what to do about the chances that the model of meaning gives them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import dropwhile, permutations

from voicegame.dialogue.types.keys import (
    ABOUT_PEOPLE,
    AGAIN,
    CARE,
    DISTRESS,
    HELP,
    HURT,
    LEAVE,
    NO,
    PAUSE,
    SCARED,
    SETTINGS,
    YES,
)
from voicegame.dialogue.types.question import Option, Waiting
from voicegame.dialogue.understanding.cues import Cues
from voicegame.dialogue.understanding.labels import Labels
from voicegame.dialogue.understanding.outcomes import (
    Between,
    Both,
    Doubt,
    Outcome,
    Signal,
    is_urgent,
    option_of,
)
from voicegame.dialogue.understanding.table_talk import (
    DONE,
    LEAVE_BOARD,
    LOST,
    SPILLED,
    USE_BOARD,
    Request,
    TableTalk,
)
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.meaning import OTHER, Meaning, MeaningModel
from voicegame.language.plain import plain
from voicegame.language.topics import Topics

# The chance that is enough:
POSSIBLE = 0.25  # to ask her about it
WORRYING = 0.4  # to ask whether she is all right
LIKELY = 0.5  # to answer her question
SURE = 0.8  # to act where a mistake is soon put right
CERTAIN = 0.95  # to take an option without a check
# Smaller chances change no decision, and are not looked up.
_NEGLIGIBLE = 0.002
# In words. Less than a sentence is more often a missed answer than talk.
SENTENCE = 3
# Two requests are parted at one of so many places, to bound the time that it takes.
_MOST_CUTS = 5

_REMARK, _SEVERAL, _ASK_WHAT, _ASK_WHERE, _FEELING = "remark", "several", "ask.what", "ask.where", "feeling"
# Within each of these groups, the reply to the likeliest label will do for the others too.
_ALIKE = ("need", "ask")
_NEVER_LOST = ("stop", PAUSE, "hint", "feeling.scared", "feeling.sad", "feeling.lonely")
_SAYS_LITTLE = (_ASK_WHERE, "ask.other", "feeling.dismay", "none")
# What the model makes of "I'm all done".
_FINISHED = ("need.enough", "stop")

# The aside for a label, with the topics or the person that was named, if there is one now.
ReplyTo = Callable[[str, Sequence[str]], Option | None]


@dataclass(frozen=True)
class Understood:
    """An outcome, and the lexicon's phrase that stands for it. Her own words go no further."""

    outcome: Outcome
    phrase: str = ""
    chance: float = 0.0
    # The people whom it names, where it is about who plays.
    names: tuple[str, ...] = ()


class Understanding:
    """One wait's free text."""

    def __init__(self, teller: Teller, model: MeaningModel, reply_to: ReplyTo, waiting: Waiting) -> None:
        self._teller, self._model, self._reply_to, self._waiting = teller, model, reply_to, waiting
        self._labels = Labels(teller.lexicon, waiting, teller.memory.suggested)
        self._topics = Topics(teller.lexicon, teller.roster.names)
        self._meaning, self._named_in = cache(self._run_model), cache(self._topics.named_in)
        self._cues = Cues(teller.lexicon, self._topics, reply_to)

    def __call__(self, text: str, *, spoken: bool) -> Understood:
        found = self._by_meaning(text, spoken=spoken)
        request = self._table_talk(text)
        if request and _wins(request, found.outcome):
            return self._about_the_table(request, spoken=spoken) or found
        return found

    @cached_property
    def _table_talk(self) -> TableTalk:
        return TableTalk(self._teller.wording, self._topics)

    def _about_the_table(self, request: Request, *, spoken: bool) -> Understood | None:
        label, waiting = request.label, self._waiting
        if label == DONE:
            option = waiting.live.get(DONE)
        elif label in (LEAVE_BOARD, USE_BOARD) and (called := self._labels(label)) and not called[0].then:
            # It answers the question about the board.
            option = called[0]
        elif label == LOST and not self._teller.table:
            # With no piece to feel for, she has lost track of it.
            named = [topic for topic in request.topics if topic in self._teller.lexicon.own_topics]
            option = self._reply_to(_ASK_WHERE, named) if named else None
        else:
            option = self._reply_to(label, request.topics)
        if not option:
            return None
        # "They fell over" may be the television's, or her answer to a character.
        is_sure = request.is_plain and waiting.kind != "chat"
        is_sure = is_sure and (request.is_named or not spoken or label != SPILLED)
        needs_check = not is_sure and option.key in (SPILLED, LOST)
        outcome = Doubt(option, option.phrase, guessed=True) if needs_check else option
        return Understood(outcome, option.phrase, 1.0)

    def _by_meaning(self, text: str, *, spoken: bool) -> Understood:
        if (topic := self._topics.asked_about(text)) and (reply := self._reply_to(_ASK_WHAT, [topic])):
            return Understood(reply, reply.label, 1.0)
        meaning = self._meaning(text)
        found = self._care(meaning)
        if not found and meaning.chances[_SEVERAL] >= LIKELY:
            found = self._two_requests(text, spoken=spoken)
        found = found or self._likeliest(text, meaning, spoken=spoken)
        option, change = option_of(found.outcome), self._cues.wanted(text, self._waiting.live)
        is_overheard = spoken and meaning.chances[OTHER] >= SURE
        if change and not (is_overheard or (option and (option.urgent or not option.then))):
            return Understood(change, change.phrase, 1.0)
        if not _comes_first(found.outcome):
            reply = self._cues.asked(text, meaning.chances) or self._cues.said_to_character(
                text, found.outcome
            )
            found = Understood(reply, reply.label, 1.0) if reply else found
        is_arriving = _is_about_people(meaning) and meaning.chances[LEAVE] < LIKELY
        return replace(found, names=meaning.names if is_arriving else ())

    def contradicts(self, text: str, option: Option, phrase: str, spoken: bool) -> bool:
        """Whether the text means something else than the listed phrase in it, as "I can roll over" does.

        It cannot tell for a phrase that it does not know, such as a family's own.
        """

        def picks_it(said: str, enough: float = LIKELY) -> bool:
            ranked = self._ranked(said, self._meaning(said))
            return any(options == (option,) and chance >= enough for options, chance, _ in ranked)

        if option.key not in CARE and self.is_distress(text):
            return True
        # "Daisy, thank you" picks her, and "thank you, Daisy" is said to her.
        if (
            not option.then
            and not plain(text).startswith(phrase)
            and self._cues.asked(text, self.chances(text))
        ):
            return True
        # A transcript often gains a small word, which leaves it with no meaning.
        is_garbled = spoken and len(text.split()) <= len(phrase.split()) + 1
        if is_garbled and self._meaning(text).chances[OTHER] >= LIKELY:
            return False
        return not picks_it(text, SURE if self._acts(option) else LIKELY) and picks_it(phrase)

    def is_distress(self, text: str) -> bool:
        return sum(self._meaning(text).chances[label] for label in CARE) >= SURE

    def chances(self, text: str) -> Counter[str]:
        return self._meaning(text).chances

    def check_on_her(self, label: str) -> Understood | None:
        """The question "Are you all right?", for one of the labels that ask it."""
        reply = self._reply_to(label, ())
        return Understood(reply, reply.label, 1.0) if reply else None

    def _acts(self, option: Option) -> bool:
        return bool(option.action) or (self._waiting.kind == "vote" and option.key in (YES, NO))

    def _run_model(self, text: str) -> Meaning:
        labels = self._labels
        question = "check" if labels.is_check and self._waiting.kind != "care" else labels.question
        otherwise = "yes or no" if labels.is_yes_or_no else "choice"
        meaning = self._model(shipped := self._teller.lexicon.as_shipped(text), question, otherwise)
        if _is_about_people(meaning) and plain(shipped) != plain(text):
            # A person may be called what a character has been renamed.
            return replace(meaning, names=self._model(text, question, otherwise).names)
        return meaning

    def _options(self, label: str, text: str, names: Sequence[str]) -> tuple[Option, ...] | None:
        name = names[0] if names and label in ABOUT_PEOPLE else None
        if (
            name
            and not self._waiting.leads_to_move
            and (named := self._labels.called(name))
            and not named[0].then
        ):
            return named
        if name and (reply := self._reply_to(label, [name])):
            return (reply,)
        topics = () if label in ABOUT_PEOPLE else self._named_in(text)
        if topics and (for_topic := self._waiting.live.get(f"{label} {topics[0]}")):
            return (for_topic,)
        if (found := self._labels(label)) is not None:
            return found
        reply = self._reply_to(label, topics)
        return (reply,) if reply else None

    def _ranked(self, text: str, meaning: Meaning) -> list[tuple[tuple[Option, ...], float, str]]:
        """Each set of options that may be meant, its chance and its likeliest label. The best comes first."""
        chances = Counter[tuple[str, ...]]()
        found: dict[tuple[str, ...], tuple[tuple[Option, ...], str]] = {}
        for label, chance in meaning.chances.most_common():
            if chance >= _NEGLIGIBLE and (options := self._options(label, text, meaning.names)) is not None:
                found.setdefault(keys := tuple(option.key for option in options), (options, label))
                chances.update({keys: chance})
        return [(found[keys][0], chance, found[keys][1]) for keys, chance in chances.most_common()]

    def _care(self, meaning: Meaning) -> Understood | None:
        """A grown-up is called at once only for plain distress. Otherwise she is asked first."""
        distress, hurt, scared = (meaning.chances[label] for label in CARE)
        is_plain = distress >= SURE or (distress >= LIKELY and distress + hurt >= CERTAIN)
        label = DISTRESS if is_plain else SCARED if scared > distress + hurt else HURT
        # At "Are you all right?" it counts as her no.
        enough = LIKELY if self._waiting.kind == "care" else WORRYING
        options = self._options(label, "", ()) if distress + hurt + scared >= enough else None
        return Understood(options[0], options[0].phrase, distress + hurt + scared) if options else None

    def _likeliest(self, text: str, meaning: Meaning, *, spoken: bool) -> Understood:
        chances = meaning.chances
        options, chance, label = next(iter(self._ranked(text, meaning)), ((), 0.0, ""))
        group = label.partition(".")[0]
        together = sum(p for other, p in chances.items() if other.startswith(f"{group}."))
        if group == _FEELING and together >= LIKELY and chance < SURE:
            options, chance = self._options(_FEELING, text, ()) or (), together
        elif group in _ALIKE and together >= LIKELY:
            chance = max(chance, LIKELY)
        # A check is cheap for an answer, which is what she most often means.
        if len(options) == 1 and chance >= (LIKELY if options[0].then else POSSIBLE):
            is_sure = self._needs_no_check(options[0], chance, None if spoken else text, label)
            outcome = options[0] if is_sure else Doubt(options[0], options[0].phrase, guessed=True)
            return Understood(outcome, options[0].phrase, chance)
        if chance >= LIKELY and not options:
            return Understood(Option("none", "", (), then=partial(self._teller.say, "none fits")), "", chance)
        if chance >= POSSIBLE and 1 < len(options) < len(self._waiting.question.original.options):
            return Understood(Between(options), "", chance)
        if (words := len(text.split())) == 1 or (words < SENTENCE and chances[_REMARK] < SURE):
            return Understood(Signal.MUMBLE if spoken else Signal.MISS)
        is_on_topic = not self._teller.lexicon.own_topics.isdisjoint(self._named_in(text))
        is_overheard = spoken and chances[OTHER] >= (SURE if is_on_topic else POSSIBLE)
        talk = chances[OTHER] + chances[_REMARK]
        return Understood(Signal.CHATTER if is_overheard else Signal.REMARK, chance=talk)

    def _needs_no_check(self, option: Option, chance: float, typed: str | None, label: str) -> bool:
        waiting = self._waiting
        if option.key in waiting.checking and self._acts(option) and typed is None:
            return chance >= CERTAIN
        # Playing on loses nothing.
        if option.key in waiting.checking or (option.key == NO and self._labels.question == "stop"):
            return chance >= SURE
        if option.then and not option.moves:
            return chance >= SURE or not (option.urgent or option.menu == SETTINGS)
        if not (option.moves or waiting.leads_to_move):
            return chance >= CERTAIN
        # A move needs a second witness: one of its listed phrases, which a transcript could have invented.
        if typed is None or chance < CERTAIN or option.then:
            return False
        if label in (YES, NO):
            # To "Daisy or Coco?" it is no answer, unless a hint has just spoken for one.
            is_hinted = label == YES and option.key == self._teller.memory.suggested
            is_an_answer = is_hinted or self._labels.is_yes_or_no or len(waiting.question.options) == 1
            return is_an_answer and plain(typed) in self._teller.option(label).phrases
        # "Come on, Daisy" may be said to the child of that name, and numbers are in all kinds of talk.
        is_common = option.phrase in (*map(plain, waiting.players), *self._teller.lexicon.rules.numbers)
        return label == option.key and not is_common and f" {option.phrase} " in f" {plain(typed)} "

    def _two_requests(self, text: str, *, spoken: bool) -> Understood | None:
        """Parted where both halves are likeliest. Where only one can be done, an urgent one wins."""

        def understood(halves: Sequence[str]) -> list[Understood]:
            meanings = ((half, self._meaning(half)) for half in halves)
            found = (self._care(of) or self._likeliest(half, of, spoken=spoken) for half, of in meanings)
            return [half for half in found if half.phrase]

        pairs = map(understood, _halves(text.split(), self._teller.lexicon.said_as("then")))
        best = max(pairs, key=lambda pair: sum(half.chance for half in pair), default=[])
        for one, other in permutations(best, 2):
            if isinstance(one.outcome, Option) and _can_go_first(one.outcome):
                return Understood(Both(one.outcome, other.outcome), one.phrase, other.chance)
        one_only = max(best, key=lambda half: is_urgent(half.outcome), default=None)
        if one_only and isinstance(one_only.outcome, Option) and not one_only.outcome.then:
            # The other half may take it back.
            return replace(one_only, outcome=Doubt(one_only.outcome, one_only.phrase, guessed=True))
        return one_only


def _wins(request: Request, otherwise: Outcome) -> bool:
    """Whether words about the real board are taken as that, where the model makes something else of them."""
    option = option_of(otherwise)
    if request.label == DONE and option and option.key in _FINISHED:
        return True
    if _comes_first(otherwise):
        return request.is_harmless
    if isinstance(otherwise, Doubt):
        # It may be an answer, told as a story.
        return request.is_plain or bool(otherwise.option.then)
    return request.is_plain or isinstance(otherwise, Signal) or bool(option and option.key in _SAYS_LITTLE)


def _comes_first(outcome: Outcome) -> bool:
    """A need, a sad feeling or a wish to stop wins over a keyword, as in "sorry Daisy, I need a wee"."""
    if isinstance(outcome, Both):
        return _comes_first(outcome.first) or _comes_first(outcome.second)
    option = option_of(outcome)
    return option is not None and (option.urgent or option.menu == SETTINGS or option.key in _NEVER_LOST)


def _is_about_people(meaning: Meaning) -> bool:
    return sum(meaning.chances[label] for label in ABOUT_PEOPLE) >= LIKELY


def _halves(words: Sequence[str], joiners: Sequence[str]) -> Iterator[tuple[str, str]]:
    """At each joiner or comma, or else near the middle."""
    places = range(1, len(words))
    cuts = [at for at in places if plain(words[at]) in joiners or words[at - 1][-1] in ",."]
    for at in (cuts or sorted(places, key=lambda at: abs(2 * at - len(words))))[:_MOST_CUTS]:
        yield " ".join(words[:at]), " ".join(dropwhile(lambda word: plain(word) in joiners, words[at:]))


def _can_go_first(option: Option) -> bool:
    return bool(option.then) and not (option.moves or option.urgent or option.key in (AGAIN, HELP))
