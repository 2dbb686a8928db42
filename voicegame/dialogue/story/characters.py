"""What she can ask of a game's characters and things: an answer, their looks, and their sounds."""

from collections.abc import Iterator, Sequence
from functools import partial

from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.keys import QUESTIONS
from voicegame.dialogue.types.question import Option, Question, Talk, Then, line
from voicegame.dialogue.wording.teller import Teller

LOOK, SOUND, SOUNDS = LABELS = ("ask.look", "ask.sound", "ask.sounds")
_HELLO = "to.hello"
# She is asked whether to go on after this many sounds.
_AT_A_TIME = 4


def reply(driver: Driver, label: str, topics: Sequence[str]) -> Then | None:
    """For one of `LABELS` or a `to.KIND`, about the first topic that has an answer."""
    teller, game = driver.teller, driver.game
    if label == SOUNDS:
        return partial(_teach_sounds, driver) if game.topic_sounds else None
    for topic in topics:
        speaker = next((c.key for c in game.characters if topic in (c.key, *c.speaks_for)), None)
        if label == SOUND and topic in game.topic_sounds:
            return partial(_play, teller, game.topic_sounds[topic])
        if label == LOOK:
            keys = [key for key in (f"look.{topic}", f"about.{topic}") if key in teller.lexicon.lines]
            if keys and topic in teller.lexicon.own_topics:
                return partial(teller.say, keys[0])
        elif (key := f"{label}.{speaker}") in teller.lexicon.lines:
            return partial(teller.say, key, player=teller.memory.speaker or _child(teller))
    return None


def listened_for(driver: Driver) -> Iterator[Option]:
    """For the closed grammar, and for a switch, which names the character afterwards."""
    teller = driver.teller
    keys = [character.key for character in driver.game.characters]
    for label, key in ((_HELLO, "say hello"), (LOOK, "what do they look like")) if keys else ():
        yield teller.option(key, then=partial(_ask_who, driver, label, keys), menu=QUESTIONS)
        for character in keys:
            phrases = teller.lexicon.said_as(f"{key} by name", who=(_name(teller, character),))
            yield teller.option(
                f"{label} {character}", phrases=phrases, then=partial(_answer, driver, label, character)
            )


def _answer(driver: Driver, label: str, character: str) -> None:
    if then := reply(driver, label, [character]):
        then()


def _ask_who(driver: Driver, label: str, keys: Sequence[str]) -> Talk[None]:
    teller = driver.teller
    options = [teller.option(key, phrases=[_name(teller, key)]) for key in keys]
    character = yield from driver.asker.ask(Question("which character", options, kind="other"))
    _answer(driver, label, character)


def _teach_sounds(driver: Driver) -> Talk[None]:
    names = dict.fromkeys(driver.game.topic_sounds.values())
    return driver.asker.in_batches("sounds.more", names, _AT_A_TIME, partial(_play, driver.teller))


def _play(teller: Teller, name: str) -> None:
    teller.sound(name)
    if sound := teller.memory.last_sound:
        teller.say(f"meaning.{sound.name}")


def _name(teller: Teller, character: str) -> str:
    return teller.text(line(f"called.{character}"), vary=False)


def _child(teller: Teller) -> str:
    return next((child.name for child in teller.roster.addressed), "")
