"""A child's name in what is not hers: the family's own files, other children's, and copies of either.

Only the name goes, and only where it is surely hers. A file that the game does not know is never changed.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from voicegame.engine.lists import practice_words
from voicegame.engine.match import SavedGame
from voicegame.engine.players import group_key, people
from voicegame.engine.profile import Profile
from voicegame.engine.registry import all_settings
from voicegame.engine.settings import PRACTICE
from voicegame.files.filenames import SPARE, find_file
from voicegame.language import chapters, family
from voicegame.language.lexicon import Lexicon, load_lexicons
from voicegame.language.mentions import STAND_IN, Mentions
from voicegame.language.names import name_key
from voicegame.runtime import folders
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.removing import remove
from voicegame.storage import family_chapters, family_words
from voicegame.storage.devices import ChosenDevices
from voicegame.storage.home import Home
from voicegame.storage.own_files import (
    FOLDERS,
    VERSIONS,
    first_that_loads,
    is_guarded,
    kind_of,
    read_text,
    rewrite,
)
from voicegame.storage.repairs import read_repaired

# Children's names that are ordinary words too, though the game does not say them.
_ALSO_WORDS = "amber art bill chase daisy hazel holly hunter ivy jack mark max miles pat poppy rob rose ruby"
_PRACTICE = re.compile(rf'("{PRACTICE.name}" *: *")([^"\n]*)')
# A typed file is the game's only if it has one of its keys.
_SHAPES = {
    "boards": re.compile(r"(?im)^\W*(island|witch)\W*:"),
    "chapters": family_chapters.SHAPE,
    "words": re.compile(r"(?im)^\W*(words|names|pronounce)\W*:"),
    "settings": _PRACTICE,
    "devices": re.compile('"(mic|speaker)"'),
}
_DIGEST = re.compile("[0-9a-f]{16}")
# In JSON: a string that may have lost its end, and the colon that makes it a key.
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*)("(\s*:)?)?')
# All that a voice or a log of play holds in words. A vector's letters could spell a name by chance.
_LABELLED = re.compile(r"\.voice\b|\.play\b")
_LABEL = re.compile(r'("(?:phrase|try)": ?")((?:[^"\\]|\\.)*)')
# A line of a typed file: the game's key, what somebody chose, and a comment.
_LINE = re.compile(r"(?m)^([ \t-]*\w+ *:)?([^#\n]*)(.*)")


class Traces:
    """Finds and removes them. `changes` and `leftovers` are then what there is to tell a grown-up."""

    def __init__(self, home: Home, names: Sequence[str]) -> None:
        """Raises OSError."""
        self._home, self._names, self._her = home, names, mentions_of(home, names)
        self._chapters = family_chapters.FamilyChapters(
            home.folder, self._her, _lexicons(*home.games).values()
        )
        self.changes: list[str] = []
        self.leftovers: list[str] = []

    def unnamed_game(self, saved: SavedGame) -> SavedGame:
        """A save holds its whole board, and the keys of a chapter."""
        key = self._chapters.key
        prompts = (replace(p, about=key(p.about), answer=self._her.replaced(p.answer)) for p in saved.prompts)
        saved = self._reworded(saved, self._her.relabelled)
        return replace(saved, quest=key(saved.quest), prompts=tuple(prompts))

    def players_of_games_naming(self) -> list[str]:
        """One from each save that names her, and is not hers."""
        games = (it for it in self._saves() if group_key(it.players).isdisjoint(group_key(self._names)))
        return sorted({people(saved.players)[0] for saved in games if self.unnamed_game(saved) != saved})

    def remove(self) -> None:
        """From all but the saves that can be read, and her own files. It can be repeated. Raises OSError."""
        home, her = self._home, self._her
        for editor in filter(None, (game.editor for game in home.games.values())):
            for old, new in editor.reword_own(her.relabelled).items():
                told = f"is now called {new}" if new != old else f"has {STAND_IN} for that name in its places"
                self.changes.append(f"The board {old} {told}.")
        for child in (child for child in home.children.all() if child.name not in self._names):
            if (kept := self._unnamed_child(child)) != child:
                home.children.change(child.name, self._unnamed_child)
                self.changes.append(f"That name is taken out of {child.name}'s own words and names.")
            phrases = (phrase for listed in kept.words.values() for phrase in listed)
            if any(
                map(her.may_name, [*phrases, *kept.names.values(), str(kept.settings.get(PRACTICE.name, ""))])
            ):
                self.leftovers.append(f"One of {child.name}'s own words and names")
        for saved in self._saves():
            if self._reworded(saved, lambda label: STAND_IN if her.may_name(label) else label) != saved:
                self.leftovers.append(f"The board in a saved game of {people(saved.players)[0]}")
        devices = ChosenDevices(home.folder, lambda _: None)
        for flag, device in devices.load().items():
            if her.as_owner(device) != device:
                devices.keep(flag, "")
                self.changes.append(
                    f"{device} is no longer the chosen device. You can choose it under Sound."
                )
        stems = [home.children.stem_of(name) for name in self._names]
        with home.children.locked():
            for path, kind in list(_entries(home.folder)):
                if kind in ("boards", "chapters") or not any(stem in str(path) for stem in stems):
                    self._clean(path, kind)
                elif not path.is_relative_to(home.children.folder):
                    self._remove_copy(path)

    def _saves(self) -> list[SavedGame]:
        saves = self._home.saves
        return [saved for head in saves.heads() if people(head.players) and (saved := saves.peek(head.id))]

    def _reworded(self, saved: SavedGame, change: Callable[[str], str]) -> SavedGame:
        if not (editor := self._home.games[saved.game].editor) or editor.flag not in saved.setup:
            return saved
        return replace(
            saved, setup={**saved.setup, editor.flag: editor.reworded(saved.setup[editor.flag], change)}
        )

    def _unnamed_child(self, child: Profile) -> Profile:
        """A piece that was named after her gets its usual name back."""
        names, settings = self._her.names, dict(child.settings)
        words = {word: tuple(p for p in phrases if not names(p)) for word, phrases in child.words.items()}
        if PRACTICE.name in settings:
            settings[PRACTICE.name] = self._unnamed_practice(str(settings[PRACTICE.name]))
        return replace(
            child,
            settings=settings,
            words={word: phrases for word, phrases in words.items() if phrases},
            names={piece: name for piece, name in child.names.items() if not names(name)},
            progress={
                game: replace(progress, chapters=tuple(map(self._chapters.key, progress.chapters)))
                for game, progress in child.progress.items()
            },
        )

    def _unnamed_practice(self, listed: str) -> str:
        kept = ",".join(word for word in listed.split(",") if not self._her.names(word))
        with suppress(ValueError):  # A list that was typed may have a mistake.
            return listed if kept == listed else practice_words(f"{kept},")
        return kept

    def _unnamed_words(self, text: str) -> str:
        lexicons = _lexicons(*self._home.games)
        load = partial(family.add_family_words, lexicons, warn=lambda _: None, read=read_repaired)
        return first_that_loads(load, text, family_words.without_child(text, self._her))

    def _remove_copy(self, path: Path) -> None:
        try:
            remove(path)
        except OSError:
            self.leftovers.append(str(path))

    def _clean(self, path: Path, kind: str) -> None:
        within = path.relative_to(self._home.folder).as_posix()
        if re.fullmatch(r"saves/[^./][^/]*\.json|players/([0-9a-f]{16}\.profile|renaming)\.json", within):
            return
        old, change, is_changed = path, None, False
        # A file that is locked must not keep her from being forgotten.
        with suppress(OSError):
            if change := self._change_for(path, kind):
                is_changed = rewrite(path, change)
        with suppress(OSError):
            path = self._renamed(path) if change and kind in _SHAPES else path
        if (is_changed or path != old) and kind in _SHAPES and not SPARE.search(old.name):
            called = f" It is now called {path.name}." * (path != old)
            later = " A game that is running takes this in at its next start." * (kind != "boards")
            self.changes.append(
                f"That name is taken out of {Path(within)}, and the rest is kept.{called}{later}"
            )
        if where := self._leftover(path, kind):
            self.leftovers.append(where)

    def _change_for(self, path: Path, kind: str) -> Callable[[str], str] | None:
        """None for what is not the game's, whatever it is called."""
        her, within = self._her, str(path.relative_to(self._home.folder))
        if not kind or not path.is_file() or is_guarded(path):
            return None
        if kind == "players" and _DIGEST.search(within) and _LABELLED.search(within):
            return partial(_LABEL.sub, lambda label: label[1] + her.replaced(label[2]))
        if kind in ("players", "saves"):
            is_ours = _DIGEST.search(within) or re.search(r'"(moves|players|old)":', read_text(path))
            return partial(_STRING.sub, self._stored) if is_ours and ".json" in path.name else None
        changes: dict[str, Callable[[str], str]] = {
            "boards": partial(
                _LINE.sub, lambda it: (it[1] or "") + her.relabelled(it[2]) + her.replaced(it[3])
            ),
            "chapters": self._chapters.without_child,
            "words": self._unnamed_words,
            "settings": partial(_PRACTICE.sub, lambda it: it[1] + self._unnamed_practice(it[2])),
            "devices": her.as_owner,
        }
        return changes[kind] if kind in _SHAPES and _SHAPES[kind].search(read_text(path)) else None

    def _stored(self, string: re.Match[str]) -> str:
        """The name of a field is the game's own, and so stays."""
        if string[3] and re.fullmatch("[a-z_]+", string[1]):
            return string[0]
        with suppress(ValueError):
            if (new := self._chapters.key(old := json.loads(f'"{string[1]}"'))) != old:
                return json.dumps(new)[:-1] + (string[2] or "")
        return string[0]

    def _renamed(self, path: Path) -> Path:
        wanted = self._her.in_file_name(path.name)
        free = next(family_chapters.numbered(path, wanted)) if wanted != path.name else path
        new = self._chapters.moves.get(path, free)
        return path if new == path else retry_if_locked(partial(path.rename, new))

    def _leftover(self, path: Path, kind: str) -> str:
        """How to tell a grown-up of it. Empty if it cannot hold her name."""
        her = self._her
        try:
            text = read_text(path) if path.is_file() else ""
        except OSError:
            return str(path) * path.exists()
        if "\0" in text:
            # Any short name is in a picture's bytes by chance.
            text = text.replace("\0", "") * bool(re.search(r"(?i)\.(ya?ml|json|txt)", path.name))
        if kind == "players" and _LABELLED.search(str(path.relative_to(self._home.folder))):
            text = "\n".join(label[2] for label in _LABEL.finditer(text))
        labels = [line[2] for line in _LINE.finditer(text)] if kind in ("boards", "words") else []
        labels += [path.stem] * (kind in ("boards", "chapters") and path.parent != self._home.folder)
        if not (her.is_in(path.name) or her.is_in(text) or any(map(her.may_name, labels))):
            return ""
        board = kind == "boards" and _DIGEST.fullmatch(path.stem) and re.match('name: "(.*)"', text)
        return f"The board {board[1]} ({path})" if board else str(path)


def mentions_of(home: Home, names: Sequence[str]) -> Mentions:
    """Her names, and each that she had, unless another child has it now."""
    children = {profile.name for profile in home.children.all()}
    children |= {player for head in home.saves.heads() for player in people(head.players)}
    others = [other for other in children if other.casefold() not in map(str.casefold, names)]
    former = (old for name in names for old in home.children.former_names(name))
    hers = {*names, *(old for old in former if name_key(old) not in map(name_key, others))}
    # A number or a sign is in every file, and never means her there.
    hers = {name for name in hers if not name.isascii() or any(map(str.isalpha, name))}
    files = folders.shipped("lexicon").rglob("[!.]*.yaml")
    text = re.sub("#.*", "", "\n".join(path.read_text("utf-8", "replace") for path in files))
    words = re.findall(r"[^\W_]+", " ".join([text, *all_settings(home.games), _ALSO_WORDS]))
    namesakes = [name for lexicon in _lexicons(*home.games).values() for name in lexicon.names.values()]
    namesakes += re.findall(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+", text)
    with suppress(OSError):
        if path := find_file(home.folder / family.FILE).path:
            sounded = family_words.pronounced(read_text(path))
            namesakes += (name for name in sounded if not Mentions(*hers).is_all_of(name))
    return Mentions(*hers, others=others, namesakes=namesakes, vocabulary=set(map(name_key, set(words))))


@cache
def _lexicons(*games: str) -> dict[str, Lexicon]:
    """As they are shipped, with their own chapters."""
    loaded = load_lexicons(folders.shipped("lexicon"), games)
    for game in games:
        folder = loaded[game].path.with_name(chapters.FOLDER)
        loaded[game] = chapters.with_chapters(loaded[game], folder, lambda _: None)
    return loaded


def _entries(folder: Path) -> Iterator[tuple[Path, str]]:
    """Each with its kind. The home may be a folder with much else in it, so no other folder is entered."""
    for path in sorted(folder.iterdir()):
        kind = kind_of(path.name)
        yield path, "" if kind in FOLDERS else kind
        if kind in FOLDERS:
            yield from ((inside, kind) for inside in sorted(path.rglob("*")))
        elif path.name == VERSIONS and path.is_dir():
            yield from _entries(path)
