"""Bringing a home folder of format 1 up to format 2.

Format 1 kept the last players and the lessons in `settings.json`. They move to profiles. Its saves are
read as they are. Each step can be repeated, and `settings.json` changes last, so a kill loses nothing.
"""

from contextlib import suppress

from voicegame.engine.players import people
from voicegame.engine.profile import Profile
from voicegame.language.names import check_name
from voicegame.storage.profiles import Profiles
from voicegame.storage.saves import Saves
from voicegame.storage.settings import OLD_FIELDS, SettingsFile


def migrate(settings: SettingsFile, profiles: Profiles, saves: Saves) -> list[Profile]:
    """Gives the profiles that could not be written, which then serve for this session."""
    fields = settings.fields()
    if fields.keys().isdisjoint(OLD_FIELDS):
        return []
    stored, taught = (_texts(fields.get(name)) for name in OLD_FIELDS)
    wanted = [Profile(name) for _, _, players in saves.listing() for name in _names(people(players))]
    # The lessons were given to somebody, but only the stored players are known to have heard them.
    wanted += [Profile(name, taught=frozenset(taught)) for name in _names(stored)]
    try:
        for profile in wanted:
            profiles.keep(None, profile)
        settings.write({name: value for name, value in fields.items() if name not in OLD_FIELDS})
    except OSError:
        return list({profile.key: profile for profile in wanted}.values())
    return []


def _texts(value: object) -> tuple[str, ...]:
    return tuple(item for item in value if isinstance(item, str)) if isinstance(value, list) else ()


def _names(texts: tuple[str, ...]) -> list[str]:
    names = []
    for text in texts:
        with suppress(ValueError):
            names.append(check_name(text))
    return names
