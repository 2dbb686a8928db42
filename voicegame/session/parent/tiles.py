"""Finds each option a picture, for a child who cannot read its word."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicegame.dialogue.turns.snapshot import Snapshot
from voicegame.dialogue.types.keys import DECLINED, NO, YES
from voicegame.dialogue.types.question import Option, Question
from voicegame.session.parent import figures
from voicegame.web.view import Tile


def checked_option(question: Question) -> Option | None:
    """What a check's yes or no is about. A scan's check has its label, and any other's "yes" has its key."""
    if question.key == "picked":
        return next((o for o in question.original.options if o.label == question.slots["label"]), None)
    about, *others = [option.key for option in question.options] or [""]
    if others != [DECLINED]:
        return None
    return next((option for option in question.extras if option.key == about), question.options[0])


def _shapes(options: Sequence[Option]) -> list[int]:
    """It follows from the label, so a name keeps its shape, unless an earlier option has that."""
    shapes: list[int] = []
    for option in options:
        own = zlib.crc32(option.label.encode(errors="replace"))
        in_turn = [(own + later) % figures.SHAPES for later in range(figures.SHAPES)]
        shapes.append(next((shape for shape in in_turn if shape not in shapes), in_turn[0]))
    return shapes


class Tiles:
    """`own` are a game's figures."""

    def __init__(self, own: Mapping[str, str], snapshot: Snapshot) -> None:
        self.figures, self._snapshot = own, snapshot

    def of(self, question: Question) -> tuple[Tile, ...]:
        """No two look alike."""
        options = question.options
        names = [YES, NO] if checked_option(question) else [self.figure(question, o) for o in options]
        tiles: list[Tile] = []
        shapes = _shapes(options)
        for place, (option, name) in enumerate(zip(options, names, strict=True)):
            tile = self._tile(option, "" if name in names[:place] else name, shapes[place])
            tiles.append(replace(tile, emoji="") if any(tile.emoji == t.emoji for t in tiles) else tile)
        return tuple(tiles)

    def of_item(self, question: Question, item: Option) -> Tile:
        """For one that a scan reads, which need not be an option of the question."""
        offered = (tile for tile in self.of(question) if tile.key == item.key)
        return next(offered, None) or self._tile(item, self.figure(question, item), _shapes([item])[0])

    def figure(self, question: Question, option: Option) -> str:
        """Its name, or "" where there is none."""
        key, played = option.key, self._snapshot.played
        if played:
            key = played.game.option_figure(played.states[-1], question.original.key, key)
        return next((name for name in (key, option.label) if figures.find(name, self.figures)), "")

    def _tile(self, option: Option, name: str, shape: int) -> Tile:
        if drawn := figures.find(name, self.figures):
            return Tile(option.key, option.label, figures.alone(drawn))
        keywords = self._snapshot.keywords
        words = (f"picture.{word.casefold()}" for word in (option.key, option.label))
        emoji = next((keywords[word][0] for word in words if word in keywords), "")
        return Tile(option.key, option.label, figures.alone(figures.stand_in(shape, option.label)), emoji)
