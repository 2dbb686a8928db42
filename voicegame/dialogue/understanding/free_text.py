"""The second way of hearing: text that is none of the choices, matched by its facts and by its meaning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.types.keys import DECLINED, DISTRESS, GO_BACK, HELP, YOU_CHOOSE
from voicegame.dialogue.types.question import Option, Question, Waiting
from voicegame.dialogue.understanding.option_facts import facts_of
from voicegame.dialogue.understanding.outcomes import Between, Doubt, Outcome, Signal
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.choices import Judgement
from voicegame.language.facts import Fact, FactMatch, read_facts
from voicegame.language.lexicon import EVERYDAY, Lexicon
from voicegame.language.matching import match_text
from voicegame.language.meaning import Meaning
from voicegame.language.sentence import ASK_WHAT, ASK_WHERE, ASK_WHY, Sentence

CHATTER, ANSWER = "chatter", "answer"
# The commands that can change the position without asking first.
_MOVES = (GO_BACK, YOU_CHOOSE)
# The fit that a meaning needs: to be acted on; to outweigh a fact; and for distress, which errs towards help.
_ENOUGH, _CLEAR, _ALARMING = 0.35, 0.45, 0.3
# The fit that is enough where the text cannot be chatter, and the fit that outweighs a name or a form.
_LITTLE, _CERTAIN = 0.2, 0.7
# The fit that a wish needs, once the text is known to be an answer.
_WISHED = 0.25
# A spoken sentence that names nothing of the game is more often chatter than the examples suggest.
_CHATTER_WEIGHT = 2.0
# Chatter has at least this many words. Fewer may be a missed answer.
_SENTENCE = 3
# A guess at an option may hold this many words that have nothing to do with one.
_MOST_FOREIGN = 2

Classify = Callable[[str, Lexicon], Sequence[Meaning]]
# The aside for a meaning and the topic that was named, if there is one now.
ReplyTo = Callable[[str, str | None], Option | None]


@dataclass(frozen=True)
class Understood:
    """An outcome, and the lexicon's phrase that stands for it. Her own words go no further."""

    outcome: Outcome
    phrase: str = ""
    # Too plain to be anything else, such as a name.
    clear: bool = False


class Understanding:
    """`classify` gives a text's meanings, the best first."""

    def __init__(self, teller: Teller, classify: Classify, reply_to: ReplyTo) -> None:
        self._teller, self._classify, self._reply_to = teller, classify, reply_to

    def __call__(
        self, text: str, question: Question, waiting: Waiting, *, spoken: bool, guess: str
    ) -> Understood | None:
        """None for what is not understood. `guess` is a phrase that the closed grammar would check."""
        lexicon, live = self._teller.lexicon, waiting.live
        sentence = Sentence(text, lexicon, self._teller.roster.names)
        closed = match_text(text, waiting.choices, lexicon.rules)
        text, words, topic = sentence.text, sentence.words, sentence.topic
        # A transcript often gains a small word, and "a three" is another phrase than "three".
        only_guess = spoken and any(text == f"{padding} {guess}" for padding in lexicon.rules.before)
        if not words or (guess and (words == 1 or only_guess)):
            return None
        if spoken and words > 1 and closed.verdict == "accept" and not sentence.has_alarm:
            return self._picked(FactMatch((closed.choice or "",), True, 0), question, live, sure=False)
        if asked := sentence.word_asked_about:
            return self._aside(ASK_WHAT, asked, live, clear=True)
        meanings = self._classify(text, lexicon)
        if spoken and words > _SENTENCE and topic not in lexicon.own_topics:
            meanings = _favouring_chatter(meanings)
        # "Does it hurt the monkey?" is no call for help.
        best = self._best_meaning(
            meanings, topic, live, but=DISTRESS if sentence.asks_about_the_game else None
        )
        only_asks = not (_may_pick(sentence, best) or _is_alarming(best))
        if only_asks and self._asks_about_an_option(sentence, question, live):
            return self._aside(HELP, None, live, clear=False)
        if (by_form := sentence.asks) and not _outweighs(best, by_form[1]):
            return self._aside(*by_form, live, clear=True)
        facts = list(facts_of(self._teller, question, live)) if _may_pick(sentence, best) else []
        offered = [option.key for option in question.options]
        found = read_facts(text, facts, offered, lexicon) if facts else None
        if found and found.exact:
            # "Don't get her" may be said to the witch as well as to the game.
            two_ways = found.negated and question.is_yes_or_no
            return self._picked(found, question, live, sure=not (spoken or two_ways or sentence.is_remark))
        if _is_alarming(best) or sentence.has_alarm:
            return self._aside(DISTRESS, None, live, clear=best.fit >= _CERTAIN or sentence.has_alarm)
        is_named = found and found.specific and found.keys and not found.negated
        if best.key == ANSWER and (wish := _wish(meanings, facts, _CERTAIN if is_named else _WISHED)):
            return self._picked(wish, question, live, sure=False)
        if found and _is_worth_a_guess(found, best, words, of_the_game=topic in lexicon.own_topics):
            return self._picked(found, question, live, sure=False)
        return self._unpicked(sentence, best, live, spoken=spoken, unsure=bool(guess))

    def _unpicked(
        self, sentence: Sentence, best: Meaning, live: Mapping[str, Option], *, spoken: bool, unsure: bool
    ) -> Understood | None:
        """For a text that picks no option: an aside, a miss, chatter or nothing."""
        # What is typed, or is only a word or two, is seldom meant for anybody else.
        overheard = spoken and sentence.words > _SENTENCE
        enough = _ENOUGH if overheard else _LITTLE if sentence.words > 1 else _CLEAR
        if best.key not in (ANSWER, CHATTER, DISTRESS) and best.fit >= enough:
            return self._aside(best.key, sentence.topic, live, clear=best.fit >= _CERTAIN)
        # She is plainly talking to the game, and must not get silence.
        if sentence.asks_about_the_game and not (best.key == CHATTER and best.fit >= _CLEAR):
            return self._aside(ASK_WHAT, sentence.topic, live, clear=False)
        if best.key == ANSWER and best.fit >= (_CERTAIN if overheard else _CLEAR) and not unsure:
            return Understood(Signal.MISS)
        # A whole sentence of other talk also outweighs the closed grammar's guess.
        chatter = _is_chatter(best) or (best.key == CHATTER and overheard)
        return Understood(Signal.CHATTER) if chatter and sentence.words >= _SENTENCE else None

    def doubts(self, text: str, judgement: Judgement, waiting: Waiting, *, spoken: bool) -> bool:
        """Whether the closed grammar's sure answer may not be what the whole text means."""
        lexicon = self._teller.lexicon
        sentence, phrase = Sentence(text, lexicon), Sentence(judgement.text, lexicon)
        differs = match_text(text, waiting.choices, lexicon.rules, typed=False).choice != judgement.choice
        # The "one" of "the one that's not Daisy" is no number.
        by_the_way = phrase.text in lexicon.rules.numbers and sentence.words > _SENTENCE
        if sentence.has_negation and (differs or by_the_way):
            return True
        misheard = spoken and (phrase.is_alike_by_ear or (differs and sentence.words > phrase.words + 1))
        is_remark = sentence.is_remark and not phrase.is_remark
        return (misheard or is_remark) and judgement.choice not in waiting.checking

    def is_distress(self, text: str) -> bool:
        lexicon = self._teller.lexicon
        sentence = Sentence(text, lexicon)
        return bool(sentence.words) and (
            sentence.has_alarm or any(map(_is_alarming, self._classify(sentence.text, lexicon)[:1]))
        )

    def _asks_about_an_option(
        self, sentence: Sentence, question: Question, live: Mapping[str, Option]
    ) -> bool:
        """Before a game there are no topics for its words, and help says what each option is."""
        if self._teller.lexicon.own_topics or question.is_yes_or_no or not sentence.is_question:
            return False
        offered = [option.key for option in question.options]
        facts = [fact for fact in facts_of(self._teller, question, live) if fact.keys <= set(offered)]
        found = read_facts(sentence.text, facts, offered, self._teller.lexicon)
        return bool(found and found.specific)

    def _best_meaning(
        self, meanings: Sequence[Meaning], topic: str | None, live: Mapping[str, Option], but: str | None
    ) -> Meaning:
        """Of those that have a response now. All the kinds of answer count as one."""
        answer = Meaning(ANSWER, sum(m.fit for m in meanings if _is_answer(m)))
        others = (m for m in meanings if m.key != but and m.fit > answer.fit and not _is_answer(m))
        return next((m for m in others if m.key == CHATTER or self._option(m.key, topic, live)), answer)

    def _option(self, meaning: str, topic: str | None, live: Mapping[str, Option]) -> Option | None:
        option = live.get(meaning) or (live.get(HELP) if meaning == "hint" else None)
        return option if option and option.then else self._reply_to(meaning, topic)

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
        self, found: FactMatch, question: Question, live: Mapping[str, Option], *, sure: bool
    ) -> Understood:
        options = tuple(live[key] for key in found.keys)
        if not options:
            return Understood(Option("facts.none", "", (), then=partial(self._teller.say, "facts.none")))
        if len(options) > 1:
            return Understood(Between(options) if len(options) < len(question.options) else Signal.MISS)
        option, phrase = options[0], options[0].phrases[0]
        # A guess never moves a piece. Before a game, and about stopping, an exact match can do no harm.
        outside_a_turn = question.for_anyone or not self._teller.roster.current
        harmless = (
            (not option.facts and option.key not in _MOVES)
            if option.then
            else outside_a_turn or option.key == DECLINED
        )
        if found.exact and (sure or harmless):
            return Understood(option, phrase, clear=True)
        return Understood(Doubt(option, phrase, guessed=True), phrase)


def _favouring_chatter(meanings: Sequence[Meaning]) -> list[Meaning]:
    """A clear fit stands, so that a plain call for help is never talked down."""
    if any(meaning.fit >= _CLEAR for meaning in meanings):
        return list(meanings)
    favoured = (Meaning(m.key, m.fit * _CHATTER_WEIGHT) if m.key == CHATTER else m for m in meanings)
    return sorted(favoured, key=lambda meaning: -meaning.fit)


def _is_answer(meaning: Meaning) -> bool:
    return meaning.key.partition(".")[0] == ANSWER


def _wish(meanings: Sequence[Meaning], facts: Sequence[Fact], least: float) -> FactMatch | None:
    """The option that does what she wants, where she says so in none of its keywords."""
    true_of = {f"{ANSWER}.{fact.name}": fact.keys for fact in facts if len(fact.keys) == 1}
    found = next((m for m in meanings if m.fit >= least and m.key in true_of), None)
    return FactMatch(tuple(true_of[found.key]), False, 0) if found else None


def _may_pick(sentence: Sentence, best: Meaning) -> bool:
    """Looks mislead: "where the parrot is" picks an option, and "I don't like the witch" does not."""
    if best.fit >= _CERTAIN and not best.key.startswith("need."):
        return best.key == ANSWER
    return not sentence.is_question


def _is_alarming(best: Meaning) -> bool:
    return best.key == DISTRESS and best.fit >= _ALARMING


def _is_chatter(best: Meaning) -> bool:
    return best.key == CHATTER and best.fit >= _ENOUGH


def _is_worth_a_guess(found: FactMatch, best: Meaning, words: int, *, of_the_game: bool) -> bool:
    """Nearly any sentence holds a "her" or a "not", so a long one must also be like an answer."""
    enough, spare = _LITTLE if found.specific else _ENOUGH, _MOST_FOREIGN - found.foreign
    like_an_answer = best.key == ANSWER and best.fit >= enough and spare + of_the_game >= 0
    short = words <= _SENTENCE and best.fit < _CLEAR and found.foreign <= (not _is_chatter(best))
    on_topic = of_the_game and spare >= 0 and best.fit < _CLEAR and not _is_chatter(best)
    all_about_it = not found.foreign and best.fit < (_CERTAIN if best.key == CHATTER else _CLEAR)
    return bool(found.keys) and (like_an_answer or short or (found.specific and (on_topic or all_about_it)))


def _outweighs(meaning: Meaning, topic: str | None) -> bool:
    """Whether a text that has the form of "what's a plank" asks something else, as "who's next" does."""
    if meaning.key == CHATTER:
        return meaning.fit >= _CLEAR and topic in (None, EVERYDAY)
    other = meaning.key not in (ASK_WHAT, ASK_WHERE, ASK_WHY, DISTRESS)
    return other and meaning.fit >= (_CLEAR if topic == EVERYDAY and meaning.key != ANSWER else _CERTAIN)
