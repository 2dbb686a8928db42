"""A profile, and what she has heard, as JSON."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from voicegame.engine.fading import Fading
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.engine.progress import Progress
from voicegame.engine.settings import Setting
from voicegame.engine.steps import LEVELS
from voicegame.language.names import check_name
from voicegame.storage.settings import parse_values


def profile_json(profile: Profile) -> dict[str, Any]:
    fields = {"name": profile.name, "pronounce": profile.pronounce, "settings": profile.settings}
    fields |= {"taught": sorted(profile.taught), "treasures": profile.treasures}
    progress = {game: asdict(hers) for game, hers in profile.progress.items()}
    return fields | {"words": profile.words, "names": profile.names, "progress": progress}


def parse_profile(declared: Mapping[str, Setting], fields: dict[str, Any]) -> Profile:
    pronounce, taught = fields.get("pronounce", ""), fields.get("taught", [])
    settings, words = dict(fields.get("settings", {})), dict(fields.get("words", {}))
    treasures = fields.get("treasures", [])
    lists = [taught, treasures, *words.values()]
    if not isinstance(pronounce, str) or not all(
        isinstance(items, list) and all(isinstance(item, str) for item in items) for items in lists
    ):
        raise ValueError("not a profile")
    return Profile(
        check_name(fields["name"]),
        pronounce,
        parse_values(settings, declared)[0],
        frozenset(taught),
        {word: tuple(phrases) for word, phrases in words.items()},
        tuple(treasures),
        {key: check_name(name) for key, name in dict(fields.get("names", {})).items()},
        {game: _parse_progress(dict(hers)) for game, hers in dict(fields.get("progress", {})).items()},
    )


def _parse_progress(fields: dict[str, Any]) -> Progress:
    moment, character, match = (str(fields.get(name, "")) for name in ("moment", "character", "match"))
    chapters = tuple(map(str, fields.get("chapters", ())))
    prompts = dict(fields.get("fading", {}))
    level = prompts.get("level") if prompts.get("level") in LEVELS else ""
    fading = Fading(str(level), *(min(int(prompts.get(name, 0)), 99) for name in ("credit", "debt", "falls")))
    counting, run = int(fields.get("counting", 0)), int(fields.get("run", 0))
    return Progress(chapters, moment, character, counting, match, fading, run)


def parse_heard(fields: dict[str, Any]) -> HeardLines:
    return HeardLines(
        {key: tuple(map(str, digests)) for key, digests in dict(fields["wordings"]).items()},
        {key: int(times) for key, times in dict(fields["times"]).items()},
    )
