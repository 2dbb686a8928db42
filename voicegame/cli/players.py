"""`voicegame players`: lists the children. With a name it shows, adds or changes one."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from voicegame.cli import opening
from voicegame.cli.children import opened_home, profile_for
from voicegame.engine.players import group_key
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games
from voicegame.engine.settings import INPUT, REMEMBER_VOICE, show_value
from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.language.own_words import check_phrase, with_word
from voicegame.storage.home import Home


def players(flags: Namespace, games: Games) -> None:
    lexicons, settings = opening.lexicons(games), opening.flagged(flags, games)
    changing = settings or flags.word or flags.pronounce is not None
    if changing and not flags.name:
        raise UserError("Name the child to change, as in: voicegame players Leo --input switch")
    with opened_home(games, lexicons) as home:
        shown = home.children()
        if flags.name:
            before, profile = profile_for(home, " ".join(flags.name), lexicons[COMMON])
            profile = replace(profile, settings={**profile.settings, **settings})
            if flags.pronounce is not None:
                with _about("--pronounce"):
                    profile = replace(profile, pronounce=check_phrase(flags.pronounce))
            for word, hers in flags.word:
                with _about("--word"):
                    profile = replace(profile, words=with_word(profile.words, word, hers, lexicons))
            if profile != before:
                home.profiles.keep(before, profile)
            if settings.get(REMEMBER_VOICE.name) is False:
                home.profiles.drop_voice(profile.name)
            shown = [profile]
        if not shown:
            print("Nobody has played yet.")
        for profile in sorted(shown, key=lambda profile: profile.key):
            print(_summary(home, profile, lexicons))
        for advice in opening.hard_names(shown, lexicons[COMMON]):
            print(advice, file=sys.stderr)


@contextmanager
def _about(flag: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UserError(f"{flag}: {error}.") from None


def _summary(home: Home, profile: Profile, lexicons: Mapping[str, Lexicon]) -> str:
    results, settings = home.profiles.results(profile.name), dict(profile.settings)
    method = settings.pop(INPUT.name, home.settings.load().get(INPUT.name, INPUT.default))
    facts = [f"answers by {method}", f"{len(results)} {'game' if len(results) == 1 else 'games'} finished"]
    settings.pop(REMEMBER_VOICE.name, None)
    facts += ["voice remembered"] * home.profiles.voice_path(profile.name).exists()
    facts += [f"said as {profile.pronounce!r}"] * bool(profile.pronounce)
    facts += [f"{name} {show_value(value)}" for name, value in settings.items()]
    facts += [f"says {' or '.join(map(repr, hers))} for {word!r}" for word, hers in profile.words.items()]
    under_way = {
        game
        for _, game, names in home.saves.listing()
        if game in lexicons and profile.key in group_key(names)
    }
    facts += [f"{lexicons[game].said_as('title')[0]} under way" for game in sorted(under_way)]
    return f"{profile.name}: {', '.join(facts)}"
