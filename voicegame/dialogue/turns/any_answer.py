"""The questions that any honest try answers: the first step's turn, and her words to practise."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.interruptions import GoBack
from voicegame.dialogue.types.keys import MISSED, NOT_READY, YOU_CHOOSE
from voicegame.dialogue.types.question import Option, Question, Talk
from voicegame.dialogue.types.writes import StoreTry
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.lists import NONE
from voicegame.engine.match import Match
from voicegame.engine.settings import PRACTICE, PRACTICE_SOUND

_TRY, _WORD, _SKIP = "try", "magic word", "pass"
# A game aims at so many tries of each of so many words.
_TRIES_OF_EACH, _WORDS_A_GAME = 5, 5
_MOST_IN_A_TURN = 5
# After so many that could not be taken for hers, play goes on without the word.
_MOST_MISSES = 2


def any_answer(asker: Asker, key: str, others: Sequence[Option] = ()) -> Talk[str]:
    """`key` names the question, its one option and its lesson. `others` are understood, and not offered."""
    teller = asker.teller
    teller.teach_her(key)
    options, extras = [teller.option(key)], [*others, _not_ready(teller)]
    return (
        yield from asker.ask(Question(key, options, {"call": teller.call}, extras=extras, takes_any=True))
    )


def has_magic_words(teller: Teller) -> bool:
    settings = teller.settings
    return not settings.answering.scans and (settings[PRACTICE], settings[PRACTICE_SOUND]) != (NONE, NONE)


def magic_words(asker: Asker, match: Match[Any], turns_left: float, usual: str) -> Talk[bool]:
    """Asks for this turn's share of her tries. False if she was not heard, and so has asked for no move.

    `turns_left` is a low guess at her own turns, this one included. The phrase `usual` skips the rest.
    """
    teller, child = asker.teller, asker.teller.roster.current
    assert child
    teller.teach_her(_WORD)
    share = math.ceil(_tries_due(teller, match, child.name) / max(turns_left, 1))
    skips = teller.lexicon.said_as(usual)[:1]
    return (yield from _ask(asker, match, child.name, min(max(share, 1), _MOST_IN_A_TURN), skips))


def last_magic_words(asker: Asker, match: Match[Any]) -> Talk[None]:
    """After a game that was too short for all of a child's tries."""
    teller = asker.teller
    for name in teller.roster.names:
        with teller.roster.turned_to(name):
            if (
                has_magic_words(teller)
                and 0 < (due := _tries_due(teller, match, name)) <= 2 * _MOST_IN_A_TURN
            ):
                teller.say(f"{_WORD}.last")
                yield from _ask(asker, match, name, due, ())


def _ask(asker: Asker, match: Match[Any], child: str, count: int, skips: Sequence[str]) -> Talk[bool]:
    teller = asker.teller
    words, said_as = _words(teller, match.seed), teller.lexicon.said_as
    skip = teller.option(_SKIP, phrases=(*skips, *said_as(_SKIP), *said_as(YOU_CHOOSE)))
    for number in range(count):
        word = words[_tries_made(match, child) % len(words)]
        question = Question(
            f"{_WORD}.next" if number else _WORD,
            [teller.option(_WORD, phrases=[word])],
            {"call": teller.call, "word": word},
            extras=[skip, _not_ready(teller)],
            most_misses=_MOST_MISSES,
            takes_any=True,
        )
        try:
            answer = yield from asker.ask(question)
        except GoBack:
            if not number:
                raise
            # Her turn starts again, and the move before it stays.
            raise GoBack(partial(teller.say, "cancelled")) from None
        if answer != _WORD:
            return answer != MISSED or number > 0
        match.begin_prompt(_TRY, "", child, "given")
        if teller.memory.was_in_words and not teller.roster.is_guest(child):
            teller.write(StoreTry(child, word))
    return True


def _not_ready(teller: Teller) -> Option:
    return teller.option(NOT_READY, then=partial(teller.say, NOT_READY))


def _tries_made(match: Match[Any], child: str) -> int:
    return sum((prompt.kind, prompt.to) == (_TRY, child) for prompt in match.prompts)


def _tries_due(teller: Teller, match: Match[Any], child: str) -> int:
    return _TRIES_OF_EACH * min(len(_words(teller, match.seed)), _WORDS_A_GAME) - _tries_made(match, child)


def _words(teller: Teller, seed: int) -> list[str]:
    """Her list, and some with her sound. Each game begins elsewhere, so a long list is got through."""
    settings = teller.settings
    listed = [] if settings[PRACTICE] == NONE else list(filter(None, settings[PRACTICE].split(",")))
    with_sound = list(teller.lexicon.keywords.get(f"practice.{settings[PRACTICE_SOUND]}", ()))
    words = list(dict.fromkeys([*listed, *_turned(with_sound, seed)[:_WORDS_A_GAME]]))
    return _turned(words, seed)


def _turned(words: list[str], seed: int) -> list[str]:
    first = seed * (_WORDS_A_GAME + 2) % len(words) if words else 0
    return [*words[first:], *words[:first]]
