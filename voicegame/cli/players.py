"""`voicegame players`: lists the children. With a name it shows, adds or changes one."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from voicegame.cli import opening
from voicegame.cli.children import child_named, opened_home, store_change
from voicegame.dialogue.types.writes import StoreChild
from voicegame.engine.players import group_key
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games
from voicegame.engine.settings import INPUT, REMEMBER_VOICE, show_value
from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON
from voicegame.language.names import name_key
from voicegame.language.own_words import check_phrase, with_word
from voicegame.storage.home import Home

_LOST = "could not be read. Her record comes back when she plays, or with `voicegame players NAME`."


def run(flags: Namespace, games: Games) -> None:
    lexicons, settings = opening.lexicons(games), opening.flagged(flags, games)
    changing = settings or flags.word or flags.pronounce is not None
    if changing and not flags.name:
        raise UserError("Name the child to change, as in: voicegame players Leo --input switch")

    def changed(profile: Profile) -> Profile:
        profile = StoreChild(profile.name, settings).applied(profile)
        if flags.pronounce is not None:
            with _about("--pronounce"):
                profile = replace(profile, pronounce=check_phrase(flags.pronounce))
        for word, hers in flags.word:
            with _about("--word"):
                profile = replace(profile, words=with_word(profile.words, word, hers, lexicons))
        return profile

    with opened_home(games) as home:
        shown = home.writer.children()
        if flags.name:
            child = child_named(home, " ".join(flags.name), lexicons[COMMON])
            is_new = not home.children.find(child.name)
            shown = [store_change(home, child, changed, is_new=is_new) if changing or is_new else child]
        for path in (lost := [] if flags.name else home.children.lost()):
            print(f"{path} {_LOST}", file=sys.stderr)
        if not shown and not lost:
            print("Nobody has played yet.")
        under_way = {(key, head.game) for head in home.saves.heads() for key in group_key(head.players)}
        for profile in sorted(shown, key=lambda profile: name_key(profile.name)):
            titles = [
                lexicons[game].said_as("title")[0]
                for game in sorted(games)
                if (profile.key, game) in under_way
            ]
            print(_summary(home, profile, titles))
        for advice in opening.hard_names(shown, lexicons[COMMON]):
            print(advice, file=sys.stderr)


@contextmanager
def _about(flag: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UserError(f"{flag}: {error}.") from None


def _summary(home: Home, profile: Profile, under_way: Sequence[str]) -> str:
    settings = dict(profile.settings)
    method = settings.pop(INPUT.name, home.defaults.get(INPUT.name, INPUT.default))
    facts = [f"answers by {method}"]
    try:
        count = len(home.children.record(profile.name))
        facts.append(f"{count} {'game' if count == 1 else 'games'} finished")
    except OSError as error:
        facts.append(f"record cannot be opened ({error.strerror})")
    settings.pop(REMEMBER_VOICE.name, None)
    facts += ["voice remembered"] * bool(home.children.voice_stamp(profile.name))
    facts += [f"said as {profile.pronounce!r}"] * bool(profile.pronounce)
    facts += [f"{name} {show_value(value)}" for name, value in settings.items()]
    facts += [f"says {' or '.join(map(repr, hers))} for {word!r}" for word, hers in profile.words.items()]
    facts += [f"{title} under way" for title in under_way]
    return f"{profile.name}: {', '.join(facts)}"
