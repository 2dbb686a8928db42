"""Finding out who plays, and who goes first."""

import random
from collections.abc import Sequence

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.question import NO, YES, Listing, Option, Question, Slot, Talk
from voicegame.dialogue.renderer import Renderer

NUMBER_KEYS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def known_players(asker: Asker, count: int | None = None) -> Talk[tuple[str, ...]]:
    """Offer the names that a grown-up once typed. Gives none if it is somebody else today."""
    renderer = asker.renderer
    names = renderer.settings.players
    if count == 1 and len(names) > 1:
        other = renderer.option("someone else")
        key = yield from asker.ask(Question("who", [*_name_options(renderer, names), other]))
        return () if key == other.key else (names[int(key)],)
    if not names or count not in (None, len(names)):
        return ()
    slots: dict[str, Slot] = {"players": Listing(names), "count": len(names)}
    key = yield from asker.ask(Question("known", [renderer.option(YES), renderer.option(NO)], slots))
    return names if key == YES else ()


def ask_players(asker: Asker, most: int) -> Talk[tuple[str, ...]]:
    """Everybody who plays, in turn order."""
    names = yield from known_players(asker)
    if not 0 < len(names) <= most:
        names = nicknames(asker.renderer, (yield from how_many(asker, most)))
        asker.renderer.say("nicknamed", names=Listing(names), count=len(names))
    first = yield from next_birthday(asker, names)
    return names[first:] + names[:first]


def how_many(asker: Asker, most: int) -> Talk[int]:
    renderer = asker.renderer
    said_as = renderer.lexicon.said_as

    def phrases(number: str) -> tuple[str, ...]:
        own = said_as(f"players.{number}") if f"players.{number}" in renderer.lexicon.phrases else ()
        return (*said_as(number), *said_as("players", number=said_as(number)[:1]), *own)

    options = [renderer.option(number, phrases=phrases(number)) for number in NUMBER_KEYS[1 : most + 1]]
    crowd = [phrase for number in NUMBER_KEYS[most + 1 :] for phrase in phrases(number)]
    too_many = renderer.option("crowd", phrases=crowd, then=lambda: renderer.say("count.too many"))
    return NUMBER_KEYS.index((yield from asker.ask(Question("count", options, extras=[too_many]))))


def nicknames(renderer: Renderer, count: int) -> tuple[str, ...]:
    return renderer.lexicon.wordings("nicknames")[:count]


def next_birthday(asker: Asker, names: Sequence[str]) -> Talk[int]:
    """The index of the player who goes first."""
    if len(names) == 1:
        return 0
    renderer = asker.renderer
    unknown = renderer.option("dont know", menu="main")
    me = renderer.option("me", then=lambda: renderer.say("birthday.me"))
    key = yield from asker.ask(Question("birthday", _name_options(renderer, names), extras=[unknown, me]))
    if key == unknown.key:
        first = random.Random(f"{renderer.seed}:birthday").randrange(len(names))
        renderer.say("birthday.picked", player=names[first])
        return first
    renderer.say("birthday.first", player=names[int(key)])
    return int(key)


def _name_options(renderer: Renderer, names: Sequence[str]) -> list[Option]:
    def ways(name: str) -> tuple[str, ...]:
        # "Banana" will do for Captain Banana, where it is nobody else's word.
        others = {word for other in names if other != name for word in other.casefold().split()}
        own_words = [word for word in name.split() if word.casefold() not in others and len(word) > 2]
        return (name, renderer.lexicon.spoken(name), *own_words)

    return [renderer.option(str(index), phrases=ways(name)) for index, name in enumerate(names)]
