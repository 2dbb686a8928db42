"""The second way of hearing: text that is none of the choices, matched by its facts and by its meaning."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.outcomes import Between, Doubt, Outcome, Signal
from voicegame.dialogue.question import DISTRESS, NO, YES, Option, Question, Waiting
from voicegame.dialogue.renderer import Renderer
from voicegame.dialogue.repair import DECLINED
from voicegame.language.facts import AGREE, OTHER, REFUSE, THAT, Fact, Reading, read_facts
from voicegame.language.keywords import after_opening, spot
from voicegame.language.lexicon import Lexicon
from voicegame.language.matching import match_text
from voicegame.language.meaning import Meaning
from voicegame.language.names import unaccented

CHATTER, ANSWER = "chatter", "answer"
ASK_WHAT, ASK_WHERE, ASK_WHY = "ask.what", "ask.where", "ask.why"
# The topic of the words that need no explaining.
EVERYDAY = "everyday"
# The commands that can change the position without asking first.
_MOVES = ("go back", "you choose")
# The fit that a meaning needs: to be acted on; to outweigh a fact; and for distress, which errs towards help.
_ENOUGH, _CLEAR, _ALARMING = 0.35, 0.45, 0.3
# Enough, where it cannot be chatter.
_LITTLE = 0.2
# And to outweigh a name.
_CERTAIN = 0.7
# Chatter has at least this many words. Fewer may be a missed answer.
_SENTENCE = 3
# A guess at an option may hold this many words that have nothing to do with one.
_MOST_FOREIGN = 2

Classify = Callable[[str, Lexicon], Sequence[Meaning]]
# The aside for a meaning and the topic that was named, if there is one now.
Replies = Callable[[str, str | None], Option | None]


@dataclass(frozen=True)
class Understood:
    """An outcome, and the lexicon's phrase that stands for it. Her own words go no further."""

    outcome: Outcome
    phrase: str = ""
    # Too plain to be anything else, such as a name.
    clear: bool = False


class Understanding:
    """`classify` gives a text's meanings, the best first."""

    def __init__(self, renderer: Renderer, classify: Classify) -> None:
        self._renderer, self._classify = renderer, classify
        self.replies: Replies = lambda meaning, topic: None

    def __call__(
        self, text: str, question: Question, waiting: Waiting, *, spoken: bool, unsure: bool
    ) -> Understood | None:
        """None for what is not understood. `unsure`: the closed grammar has a guess to check."""
        lexicon, live = self._renderer.lexicon, waiting.live
        said, text = text, lexicon.rules.spelled_out(unaccented(text))
        words = len(text.split())
        if not words or (unsure and words == 1):
            return None
        if (
            spoken
            and words > 1
            and (closed := match_text(said, waiting.choices, lexicon.rules)).verdict == "accept"
        ):
            return self._picked(Reading((closed.choice or "",), True, 0), question, live, sure=False)
        topic = self._topic(text)
        if asked := self._word_asked_about(text):
            return self._aside(ASK_WHAT, asked, live, clear=True)
        # "Does it hurt the monkey?" is about the game, and no call for help.
        about_the_game = topic in lexicon.own_topics and self._is_question(text)
        best = self._best_meaning(text, topic, live, but=DISTRESS if about_the_game else None)
        if (by_form := self._by_form(text, topic)) and not _outweighs(best, by_form[1]):
            return self._aside(*by_form, live, clear=True)
        reading = self._read(text, question, live) if self._may_pick(text, best) else None
        if reading and reading.exact:
            # "Don't get her" may be said to the witch as well as to the game.
            two_ways = reading.negated and question.is_yes_or_no
            return self._picked(reading, question, live, sure=not spoken and not two_ways)
        if _is_alarming(best) or self._has_alarm(text):
            return self._aside(DISTRESS, None, live, clear=best.fit >= _CERTAIN or self._has_alarm(text))
        if reading and _is_worth_a_guess(reading, best, words):
            return self._picked(reading, question, live, sure=False)
        # What is typed, or is only a word or two, is seldom meant for anybody else.
        enough = _ENOUGH if spoken and words > _SENTENCE else _LITTLE
        if best.key not in (ANSWER, CHATTER) and best.fit >= enough and (words > 1 or best.fit >= _CLEAR):
            return self._aside(best.key, topic, live, clear=best.fit >= _CERTAIN)
        # She is plainly talking to the game, and must not get silence.
        if about_the_game and not (best.key == CHATTER and best.fit >= _CLEAR):
            return self._aside(ASK_WHAT, topic, live, clear=False)
        if best.key == ANSWER and best.fit >= _CLEAR and not unsure:
            return Understood(Signal.MISS)
        # A whole sentence of other talk also outweighs the closed grammar's guess.
        chatter = _is_chatter(best) or (best.key == CHATTER and spoken and words > _SENTENCE)
        return Understood(Signal.CHATTER) if chatter and words >= _SENTENCE else None

    def contradicts(self, text: str, choice: str | None, waiting: Waiting) -> bool:
        """Whether a transcript has a negation that the closed grammar's sure answer has passed over."""
        rules, negations = self._renderer.lexicon.rules, self._small("negations")
        negated = not negations.isdisjoint(spot(rules.spelled_out(text), negations))
        return negated and match_text(text, waiting.choices, rules, typed=False).choice != choice

    def is_distress(self, text: str) -> bool:
        lexicon = self._renderer.lexicon
        text = lexicon.rules.spelled_out(unaccented(text))
        return bool(text) and (
            any(map(_is_alarming, self._classify(text, lexicon)[:1])) or self._has_alarm(text)
        )

    def _best_meaning(
        self, text: str, topic: str | None, live: Mapping[str, Option], but: str | None
    ) -> Meaning:
        """Of those that have a response now."""
        meanings = (m for m in self._classify(text, self._renderer.lexicon) if m.key != but)
        usable = (m for m in meanings if m.key in (CHATTER, ANSWER) or self._option(m.key, topic, live))
        return next(usable, Meaning(ANSWER, 0.0))

    def _may_pick(self, text: str, best: Meaning) -> bool:
        """Looks mislead: "where the parrot is" picks an option, and "I don't like the witch" does not."""
        if best.fit >= _CERTAIN and not best.key.startswith("need."):
            return best.key == ANSWER
        return not self._is_question(text)

    def _small(self, kind: str) -> set[str]:
        lexicon = self._renderer.lexicon
        return set(lexicon.keywords(lexicon.small_words, kind))

    def _has_alarm(self, text: str) -> bool:
        alarms, negations = self._small("alarm"), self._small("negations")
        pieces = list(spot(text, alarms | negations))
        # "It doesn't hurt" and "does it hurt the monkey?" are no alarm.
        alarm = next((place for place, piece in enumerate(pieces) if piece in alarms), None)
        return alarm is not None and negations.isdisjoint(pieces[:alarm][-2:]) and not self._is_question(text)

    def _is_question(self, text: str) -> bool:
        return after_opening(self._without_fillers(text), self._small("questions")) is not None

    def _without_fillers(self, text: str) -> str:
        while rest := after_opening(text, {*self._renderer.lexicon.rules.fillers, *self._small("openers")}):
            text = rest
        return text

    def _topics(self) -> dict[str, str]:
        """Each keyword's topic. A game's own topics come last, and so win."""
        lexicon = self._renderer.lexicon
        plain_first = sorted(lexicon.topics, key=lambda topic: topic != EVERYDAY)
        topics = {word: topic for topic in plain_first for word in lexicon.keywords(lexicon.topics, topic)}
        for name in self._renderer.roster.names:
            word = lexicon.rules.spelled_out(unaccented(name))
            topics[word] = topics[word] if topics.get(word) in lexicon.own_topics else name
        return topics

    def _topic(self, text: str) -> str | None:
        """The game's own word that the text names first, or else any other."""
        topics, lexicon = self._topics(), self._renderer.lexicon
        named = [
            topics[piece] for piece in spot(text, topics) if piece in topics and topics[piece] != EVERYDAY
        ]
        return min(named, key=lambda topic: topic not in lexicon.own_topics, default=None)

    def _word_asked_about(self, text: str) -> str | None:
        """The topic of "what does plank mean"."""
        asked = after_opening(self._without_fillers(text), self._small("what does")) or ""
        word, _, last = asked.rpartition(" ")
        return self._topics().get(word) if last in self._small("mean") else None

    def _by_form(self, text: str, topic: str | None) -> tuple[str, str | None] | None:
        """The questions whose form says all: "what's a plank", "where's Daisy", "why"."""
        text, topics = self._without_fillers(text), self._topics()
        if (rest := after_opening(text, self._small("what is"))) is not None:
            word = " ".join(piece for piece in rest.split() if piece not in self._small("means"))
            if found := topics.get(word):
                return ASK_WHAT, found
        if (
            after_opening(text, self._small("where is"))
            and topic in self._renderer.lexicon.own_topics
            and self._asks_of(text)
        ):
            return ASK_WHERE, topic
        rest = after_opening(text, self._small("why"))
        return (
            (ASK_WHY, topic)
            if rest is not None and (len(rest.split()) < 2 or self._asks_of(rest)) and text != "why not"
            else None
        )

    def _asks_of(self, text: str) -> bool:
        """Whether it is about the game: it holds only words that the game says."""
        topics = self._topics()
        return all(piece in topics for piece in spot(text, topics))

    def _option(self, meaning: str, topic: str | None, live: Mapping[str, Option]) -> Option | None:
        option = live.get(meaning)
        return option if option and option.then else self.replies(meaning, topic)

    def _aside(
        self, meaning: str, topic: str | None, live: Mapping[str, Option], *, clear: bool
    ) -> Understood | None:
        if not (option := self._option(meaning, topic, live)):
            return None
        phrase = option.phrases[0] if option.phrases else option.label
        return Understood(
            Doubt(option, phrase, guessed=True) if option.key in _MOVES else option, phrase, clear
        )

    def _picked(
        self, reading: Reading, question: Question, live: Mapping[str, Option], *, sure: bool
    ) -> Understood:
        options = tuple(live[key] for key in reading.keys)
        if not options:
            return Understood(Option("facts.none", "", (), then=partial(self._renderer.say, "facts.none")))
        if len(options) > 1:
            return Understood(Between(options) if len(options) < len(question.options) else Signal.MISS)
        option, phrase = options[0], options[0].phrases[0]
        # A guess never moves a piece. Before a game, and about stopping, an exact reading can do no harm.
        outside_a_turn = question.for_anyone or not self._renderer.roster.current
        harmless = (
            (not option.facts and option.key not in _MOVES)
            if option.then
            else outside_a_turn or option.key == DECLINED
        )
        if reading.exact and (sure or harmless):
            return Understood(option, phrase, clear=True)
        return Understood(Doubt(option, phrase, guessed=True), phrase)

    def _read(self, text: str, question: Question, live: Mapping[str, Option]) -> Reading | None:
        offered = [option.key for option in question.options]
        return read_facts(text, list(self._facts(question, live)), offered, self._renderer.lexicon)

    def _facts(self, question: Question, live: Mapping[str, Option]) -> Iterator[Fact]:
        lexicon, options = self._renderer.lexicon, question.options
        numbers = set(lexicon.rules.numbers)
        answers = [
            option
            for option in (*options, *question.extras)
            if option.then is None and live[option.key] is option
        ]
        keys = [option.key for option in options]
        true_of: dict[str, set[str]] = {
            name: set() for name in lexicon.facts if name.startswith(f"{question.key}.")
        }
        for option in answers:
            for name in (*option.facts, option.key, f"{question.key}.{option.key}"):
                true_of.setdefault(name, set()).add(option.key)
        yes, no = (_answering(options, lexicon.said_as(word)[0]) for word in (YES, NO))
        focus = {self._renderer.suggested or question.focus} & {option.key for option in answers}
        true_of |= {
            AGREE: yes or set(filter(None, focus)),
            REFUSE: no,
            THAT: set() if no else set(filter(None, focus)),
        }
        if len(keys) > 1 and not (yes and no and len(keys) == 2):
            true_of[OTHER] = set(keys) - (focus or set(keys[:1]))
            true_of |= {f"place.{place}": {key} for place, key in enumerate(keys[:3], 1)}
            true_of |= {"place.last": {keys[-1]}, "place.middle": set(keys[1:-1])}
            for place, key in enumerate(keys[:3], 1):
                called = _answering(answers, lexicon.rules.numbers[place])
                true_of[f"number.{place}"] = called or {key}
        for name, found in true_of.items():
            yield Fact(name, set(lexicon.keywords(lexicon.facts, name)), frozenset(found))
        for option in answers:
            # A bare number is too common a word: "the one at the back".
            if option.key not in yes | no:
                yield Fact(option.key, set(option.phrases) - numbers, frozenset([option.key]))
        taken = {word for name in true_of for word in lexicon.keywords(lexicon.facts, name)}
        for option in live.values():
            if option.then and option.facts:
                yield Fact(
                    option.key,
                    set(lexicon.keywords(lexicon.facts, option.key)) - taken,
                    frozenset([option.key]),
                )


def _is_alarming(best: Meaning) -> bool:
    return best.key == DISTRESS and best.fit >= _ALARMING


def _is_chatter(best: Meaning) -> bool:
    return best.key == CHATTER and best.fit >= _ENOUGH


def _is_worth_a_guess(reading: Reading, best: Meaning, words: int) -> bool:
    """Nearly any sentence holds a "her" or a "not", so a long one must also be like an answer."""
    like_an_answer = best.key == ANSWER and best.fit >= _ENOUGH and reading.foreign <= _MOST_FOREIGN
    short = words <= _SENTENCE and best.fit < _CLEAR and reading.foreign <= (not _is_chatter(best))
    all_about_it = reading.specific and not reading.foreign and best.fit < _CLEAR and not _is_chatter(best)
    return bool(reading.keys) and (like_an_answer or short or all_about_it)


def _outweighs(meaning: Meaning, topic: str | None) -> bool:
    """Whether a text that has the form of "what's a plank" asks something else, as "who's next" does."""
    if meaning.key == CHATTER:
        return meaning.fit >= _CLEAR and topic in (None, EVERYDAY)
    other = meaning.key not in (ASK_WHAT, ASK_WHERE, ASK_WHY, DISTRESS)
    return other and meaning.fit >= (_CLEAR if topic == EVERYDAY and meaning.key != ANSWER else _CERTAIN)


def _answering(options: Sequence[Option], phrase: str) -> set[str]:
    """The key of the first option that has this phrase, if any."""
    return set([option.key for option in options if phrase in option.phrases][:1])
