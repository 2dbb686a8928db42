"""Bringing a home folder of format 1 up to date. Format 2's files are read as they are.

Format 1 kept the last players and the lessons in `settings.json`. They move to profiles. Each step can be
repeated, and `settings.json` changes last, so a kill loses nothing.
"""

from contextlib import suppress

from voicegame.dialogue.types.writes import StoreChild, StoreNewChild
from voicegame.engine.players import people
from voicegame.engine.profile import Profile
from voicegame.language.names import check_name, matched_names
from voicegame.storage.saves import Saves
from voicegame.storage.settings import OLD_FIELDS, SettingsFile
from voicegame.storage.writer import Writer


def migrate(settings: SettingsFile, saves: Saves, writer: Writer) -> None:
    """Profiles that cannot be written wait in `writer`, and so serve for this sitting."""
    fields = settings.fields()
    if fields.keys().isdisjoint(OLD_FIELDS):
        return
    stored, taught = (_texts(fields.get(name)) for name in OLD_FIELDS)
    for group in (*(people(head.players) for head in saves.heads()), _names(stored)):
        for name in group:
            known = [profile.name for profile in writer.children()]
            if (name := matched_names(group, known)[group.index(name)]) not in known:
                writer.write([StoreNewChild(Profile(name))])
    # The lessons were given to somebody, but only the stored players are known to have heard them.
    names = matched_names(_names(stored), (profile.name for profile in writer.children()))
    if not writer.write(StoreChild(name, taught=frozenset(taught)) for name in names):
        with suppress(OSError):
            settings.write({name: value for name, value in fields.items() if name not in OLD_FIELDS})


def _texts(value: object) -> tuple[str, ...]:
    return tuple(item for item in value if isinstance(item, str)) if isinstance(value, list) else ()


def _names(texts: tuple[str, ...]) -> list[str]:
    names = []
    for text in texts:
        with suppress(ValueError):
            names.append(check_name(text))
    return list(people(names))
