"""A child's name in what is not hers: the family's own files, other children's, and copies of either.

Only the name goes. What was made is kept, and a file that the game does not know is never changed.
"""

import itertools
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from voicegame.engine.lists import practice_words
from voicegame.engine.match import SavedGame
from voicegame.engine.players import group_key, people
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games, all_settings
from voicegame.engine.settings import PRACTICE
from voicegame.files.filenames import APPLE_DOUBLE, SPARE
from voicegame.files.text import decode_text
from voicegame.language.mentions import STAND_IN, Mentions
from voicegame.language.names import name_key
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.removing import remove
from voicegame.storage.devices import ChosenDevices
from voicegame.storage.family_words import without_child
from voicegame.storage.home import Home
from voicegame.storage.versioned import MAX_BYTES

# The game's folders, a sync tool's copies of them, and where Syncthing keeps earlier versions.
_FOLDERS = re.compile(r"(?i)\b(players|saves|boards|chapters)\b|^\.stversions$")
_WORDS = re.compile(r"(?i)\bwords?\b.*\.(ya?ml|txt)")
_SETTINGS = re.compile(r"(?i)\b(settings|devices)\b.*\.json")
# All that a voice or a log of play holds in words. A vector's letters could spell a name by chance.
_LABELLED = re.compile(r"\.voice\b|\.play\b")
_LABEL = re.compile(r'("(?:phrase|try)": ?")((?:[^"\\]|\\.)*)')


@dataclass
class Traces:
    """What there is to tell a grown-up."""

    changes: list[str] = field(default_factory=list)
    leftovers: list[Path] = field(default_factory=list)


def mentions_of(home: Home, names: Sequence[str]) -> list[Mentions]:
    """One for each of her names, and each that she had, unless another child has it now. Raises OSError."""
    children = {profile.name for profile in home.children.all()}
    children |= {player for head in home.saves.heads() for player in people(head.players)}
    others = [other for other in children if other.casefold() not in map(str.casefold, names)]
    former = (old for name in names for old in home.children.former_names(name))
    hers = {*names, *(old for old in former if name_key(old) not in map(name_key, others))}
    files = folders.shipped("lexicon").rglob("[!.]*.yaml")
    text = re.sub("#.*", "", "\n".join(path.read_text("utf-8", "replace") for path in files))
    words = {*re.findall(r"[^\W_]+", text), *" ".join(all_settings(home.games)).replace("_", " ").split()}
    vocabulary = set(map(name_key, words))
    # The longest first, or "Mia B" would leave "Somebody B".
    return [Mentions(name, others, vocabulary) for name in sorted(hers, key=lambda name: (-len(name), name))]


def unnamed_game(games: Games, mentions: Sequence[Mentions], saved: SavedGame) -> SavedGame:
    """A save holds its whole board, and the keys of a chapter, which come from its file's name."""
    for her in mentions:
        editor, setup = games[saved.game].editor, dict(saved.setup)
        if editor and editor.flag in setup:
            setup[editor.flag] = editor.reworded(setup[editor.flag], her.relabelled)
        prompts = [
            replace(p, about=her.replaced(p.about), answer=her.replaced(p.answer)) for p in saved.prompts
        ]
        saved = replace(saved, setup=setup, quest=her.replaced(saved.quest), prompts=tuple(prompts))
    return saved


def players_of_games_naming(home: Home, mentions: Sequence[Mentions], names: Sequence[str]) -> set[str]:
    """One from each save that names her, and is not hers."""
    return {
        people(head.players)[0]
        for head in home.saves.heads()
        if people(head.players) and group_key(head.players).isdisjoint(group_key(names))
        if (saved := home.saves.peek(head.id)) and unnamed_game(home.games, mentions, saved) != saved
    }


def remove_traces(home: Home, mentions: Sequence[Mentions], names: Sequence[str]) -> Traces:
    """From all but the saves that can be read, and her own files. It can be repeated. Raises OSError."""
    traces = Traces()
    for her in mentions:
        _remove_traces(home, her, names, traces)
    return traces


def _remove_traces(home: Home, her: Mentions, names: Sequence[str], traces: Traces) -> None:
    for editor in filter(None, (game.editor for game in home.games.values())):
        boards: Mapping[str, str] = {}
        with suppress(OSError):  # Its file is then among the leftovers.
            boards = editor.reword_own(her.relabelled)
        for old, new in boards.items():
            told = f"is now called {new}" if new != old else f"has {STAND_IN} for that name in its places"
            traces.changes.append(f"The board {old} {told}.")
    for child in home.children.all():
        if child.name not in names and _unnamed_child(her, child) != child:
            home.children.change(child.name, partial(_unnamed_child, her))
            traces.changes.append(f"That name is taken out of {child.name}'s own words and names.")
    devices = ChosenDevices(home.folder, lambda _: None)
    for flag, device in devices.load().items():
        if her.names(device):
            devices.keep(flag, "")
            traces.changes.append(f"{device} is no longer the chosen device. You can choose it under Sound.")
    stems = [home.children.stem_of(name) for name in names]
    with home.children.locked():
        for path in _files(home.folder):
            try:
                _clean(home.folder, path, her, stems, traces)
            except FileNotFoundError:
                pass
            except OSError:
                # A file that is locked or read-only must not keep her from being forgotten.
                if _may_name(path, her):
                    traces.leftovers.append(path)


def _unnamed_child(her: Mentions, child: Profile) -> Profile:
    """A piece that was named after her gets its usual name back."""
    words = {word: tuple(p for p in phrases if not her.names(p)) for word, phrases in child.words.items()}
    settings, practice = dict(child.settings), str(child.settings.get(PRACTICE.name, "")).split(",")
    if any(map(her.names, practice)):
        settings[PRACTICE.name] = practice_words(",".join(w for w in practice if not her.names(w)) + ",")
    return replace(
        child,
        settings=settings,
        words={word: phrases for word, phrases in words.items() if phrases and not her.names(word)},
        names={piece: name for piece, name in child.names.items() if not her.names(name)},
        progress={
            game: replace(progress, chapters=tuple(map(her.replaced, progress.chapters)))
            for game, progress in child.progress.items()
        },
    )


def _files(home: Path) -> list[Path]:
    """The home may be a folder with much else in it, so no other folder is entered."""
    entries = sorted(home.iterdir())
    inside = (sorted(path.rglob("*")) for path in entries if _FOLDERS.search(path.name) and path.is_dir())
    return [path for path in itertools.chain(entries, *inside) if os.path.isfile(path)]  # noqa: PTH113


def _clean(home: Path, path: Path, her: Mentions, stems: Sequence[str], traces: Traces) -> None:
    within = path.relative_to(home)
    folder, is_board = within.parts[0], "boards" in str(within.parent).lower()
    if (stem := next((stem for stem in stems if stem in str(within)), "")) and not is_board:
        if folder != "players":
            remove(home / next(part for part in (*reversed(within.parents), within) if stem in part.name))
        return
    is_live = path.suffix == ".json" and (
        within.parent == Path("saves") or re.fullmatch(r"[0-9a-f]{16}\.profile\.json", path.name)
    )
    if (is_live and folder in ("saves", "players")) or within == Path("players/renaming.json"):
        return
    is_typed = not re.search("(?i)players|saves", str(within.parent))
    if not (change := _change_for(within, her)):
        traces.leftovers += [path] * _may_name(path, her)
        return
    is_changed = _rewrite(path, change)
    moved = _renamed(path, her) if is_typed else path
    if (is_changed or moved != path) and is_typed and not SPARE.search(path.name):
        called = f" It is now called {moved.name}." * (moved != path)
        later = "" if is_board else " A game that is running takes this in at its next start."
        traces.changes.append(f"That name is taken out of {within}, and the rest is kept.{called}{later}")
    if is_typed and _may_name(moved, her):
        traces.leftovers.append(moved)


def _change_for(within: Path, her: Mentions) -> Callable[[str], str] | None:
    """None for a file that is not the game's."""
    if len(within.parts) > 1 and _LABELLED.search(str(within)) and "players" in str(within.parent).lower():
        return partial(_LABEL.sub, lambda label: label[1] + her.replaced(label[2]))
    if "chapters" in str(within.parent).lower():
        return partial(her.replaced, is_story=True)
    if any(map(_FOLDERS.search, within.parent.parts[-1:])) and within.parent.name != ".stversions":
        return her.replaced
    if _WORDS.search(within.name):
        return partial(without_child, her=her)
    return her.replaced if _SETTINGS.search(within.name) else None


def _rewrite(path: Path, change: Callable[[str], str]) -> bool:
    """It keeps its time, which says who played last and orders the copies of a log."""
    before = path.stat()
    text = _text_of(path)
    # With a NUL it is some program's own file, which other letters would spoil.
    if "\0" in text or (changed := change(text)) == text:
        return False
    write_atomically(path.resolve(), changed.encode(errors="replace"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return True


def _renamed(path: Path, her: Mentions) -> Path:
    prefix = APPLE_DOUBLE * path.name.startswith(APPLE_DOUBLE)
    bare, dot, ending = path.name.removeprefix(prefix).partition(".")
    wanted = her.relabelled(bare), her.replaced(ending)
    if wanted == (bare, ending):
        return path
    free = next(path for path in _numbered(path, prefix + wanted[0], dot + wanted[1]) if not path.exists())
    return retry_if_locked(partial(path.rename, free))


def _numbered(path: Path, bare: str, ending: str) -> Iterator[Path]:
    return (path.with_name(f"{bare}{f'-{n}' * (n > 1)}{ending}") for n in itertools.count(1))


def _may_name(path: Path, her: Mentions) -> bool:
    try:
        return her.is_in(path.name) or her.is_in(_text_of(path))
    except OSError:
        return True


def _text_of(path: Path) -> str:
    """Empty for what is too large to be the game's."""
    raw = retry_if_locked(path.read_bytes) if path.stat().st_size <= MAX_BYTES else b""
    # Years of logs are ASCII, and working an encoding out is slow.
    return raw.decode() if raw.isascii() and b"\0" not in raw else decode_text(raw)
