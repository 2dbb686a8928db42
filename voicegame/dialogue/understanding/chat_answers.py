"""What her words come to where a character has asked her something, and almost anything is an answer.

There "scared" or "hungry" is about the story, so a call or a command needs more evidence than elsewhere.
"""

from itertools import takewhile

from voicegame.dialogue.types.keys import (
    CARE,
    DISTRESS,
    DONT_KNOW,
    HURT,
    OTHER_WORDS,
    SCARED,
    SETTINGS,
    YOU_CHOOSE,
)
from voicegame.dialogue.types.question import Option, Waiting
from voicegame.dialogue.understanding.free_text import CERTAIN, LIKELY, SURE, Understanding, Understood
from voicegame.dialogue.understanding.outcomes import Both, Doubt, Signal, option_of
from voicegame.language.choices import Judgement
from voicegame.language.lexicon import Lexicon
from voicegame.language.topics import Topics, keywords_in

_UNSURE = ("hint", YOU_CHOOSE, "feeling.confused")
# An answer may well sound like one of these. The character's reply is then the better one.
_MAY_BE_AN_ANSWER = ("feeling", "talk", "cancel", "mermaid", "be a mermaid", "join", "leave", "none")
# These count only where she speaks of herself.
_ABOUT_HERSELF = ("need", "feeling.sad", "feeling.lonely", "feeling.bored")
_THINKING, _PARENT = "talk.thinking", "need.parent"


class ChatAnswers:
    """One wait's. Without `meaning`, only listed phrases count, and the answers that a sentence holds."""

    def __init__(self, lexicon: Lexicon, waiting: Waiting, meaning: Understanding | None) -> None:
        self._lexicon, self._waiting, self._meaning = lexicon, waiting, meaning
        self._topics = Topics(lexicon, ())

    def __call__(self, judgement: Judgement, text: str, *, spoken: bool) -> Understood | None:
        """None where no word was made out."""
        rules, meaning = self._lexicon.rules, self._meaning
        words = [word for word in rules.spelled_out(text).split() if word not in rules.fillers]
        listed, is_sure = self._waiting.live.get(judgement.choice or ""), judgement.verdict == "accept"
        says_more = len(words) > len(judgement.text.split())
        if listed and listed.key == _PARENT and len(judgement.text.split()) == 1:
            # "Mummy" may be her answer.
            is_sure = False
        if listed and is_sure and not says_more:
            return Understood(listed, judgement.text)
        if listed and (listed.key in CARE or not words):
            return Understood(Doubt(listed, judgement.text), judgement.text)
        if not words:
            return Understood(Signal.MUMBLE) if text else None
        named = self._named(words)
        if meaning and (found := self._other_meaning(meaning, text, is_named=bool(named), spoken=spoken)):
            return found
        if named:
            return Understood(named, named.phrase)
        if listed and (listed.moves or listed.then):
            if is_sure and meaning and not meaning.contradicts(text, listed, judgement.text, spoken):
                return Understood(listed, judgement.text)
            if not says_more:
                return Understood(Doubt(listed, judgement.text), judgement.text)
        elif listed and is_sure and not spoken:
            return Understood(listed, judgement.text)
        return Understood(Option(OTHER_WORDS, "", ()))

    def _named(self, words: list[str]) -> Option | None:
        """The first answer that the sentence holds, before any "not". At a count, the only one."""
        question, rules = self._waiting.question, self._lexicon.rules
        owners = {
            phrase + ending: option
            for option in reversed((*question.options, *question.extras))
            if option.facts
            for phrase in map(rules.spelled_out, option.phrases)
            for ending in ("es", "s", "")
        }
        if self._topics.has(" ".join(words), "dislike"):
            return None
        denials = {*rules.negations, *rules.refusals, *self._lexicon.keywords["denial"]}
        said = " ".join(takewhile(lambda word: word not in denials, words))
        held = list(dict.fromkeys(owners[phrase].key for phrase in keywords_in(said, owners)))
        return self._waiting.live[held[0]] if held and not (question.lenient and held[1:]) else None

    def _other_meaning(
        self, meaning: Understanding, text: str, *, is_named: bool, spoken: bool
    ) -> Understood | None:
        """A call for help, a need, a question or a command, in place of an answer."""
        found, has = meaning(text, spoken=spoken), self._topics.has
        option = found.outcome.first if isinstance(found.outcome, Both) else option_of(found.outcome)
        if option and option.key in CARE:
            return self._care(meaning, text, found, is_named=is_named)
        if option and _is_among(option.key, _ABOUT_HERSELF):
            is_hers = has(text, "herself") and not has(text, "character")
            return found if is_hers and found.chance >= CERTAIN else None
        if not option or (is_named and not has(text, "question", within=1)):
            return None
        if option.key in _UNSURE:
            unsure = self._waiting.live[DONT_KNOW]
            return Understood(unsure, unsure.phrase) if found.chance >= SURE else None
        if _is_among(option.key, ("ask",)):
            return found if has(text, "question", within=1) and option.key != "ask.other" else None
        if found.chance < CERTAIN or not (option.then or option.moves):
            return None
        if len(text.split()) == 1 or (_is_among(option.key, _MAY_BE_AN_ANSWER) and option.key != _THINKING):
            return None
        if option.key in ("to.any", "to.tease") or (
            option.menu == SETTINGS and not has(text, "question", within=1)
        ):
            return None
        return (
            Understood(Doubt(option, option.phrase, guessed=True), option.phrase) if option.moves else found
        )

    def _care(
        self, meaning: Understanding, text: str, found: Understood, *, is_named: bool
    ) -> Understood | None:
        """She is asked whether she is all right. No answer in her own words calls a grown-up at once."""
        chances, has = meaning.chances(text), self._topics.has
        is_hers = has(text, "herself")
        is_story = is_named or has(text, "character", within=1) or has(text, "pretend")
        is_plain = chances[DISTRESS] >= CERTAIN or (is_hers and chances[SCARED] >= CERTAIN)
        if found.chance < LIKELY or (is_story and not is_plain):
            return None
        return meaning.check_on_her(SCARED if chances[SCARED] >= LIKELY else HURT)


def _is_among(key: str, groups: tuple[str, ...]) -> bool:
    return key in groups or key.partition(".")[0] in groups
