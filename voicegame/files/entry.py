"""One value of a YAML file, with the file and the line in every error.

Every scalar is text until its reader asks for a number, because `yes` and `no` are words here.
"""

import difflib
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from voicegame.errors import UserError
from voicegame.runtime.printable import printable

# The tag of an item that a repair made, where it took a bullet, a slash or a line end for a comma.
GUESSED = "!guessed"

_CURLY_SINGLES = "\u2018\u2019"


def error_at(path: Path, line: int, problem: str) -> UserError:
    return UserError(printable(f"{path}, line {line}: {problem}"))


@dataclass(frozen=True)
class Entry:
    """Each method raises UserError where the value is of another kind."""

    path: Path
    node: yaml.Node

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    @property
    def is_empty(self) -> bool:
        return not self.node.value or (self.is_plain and self.node.value.casefold() in ("~", "null"))

    @property
    def has_pairs(self) -> bool:
        """Whether any `key: value` stands here, with or without a dash."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        return any(isinstance(node, yaml.MappingNode) for node in nodes)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_plain(self) -> bool:
        """Text without quotes."""
        return isinstance(self.node, yaml.ScalarNode) and not self.node.style

    def error(self, problem: str) -> UserError:
        return error_at(self.path, self.line, problem)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("expected plain text here. Put it in quotes if it holds a colon or a bracket.")
        text = " ".join(self.node.value.split())
        text = text if text.isprintable() else printable(text)
        if len(text) > 1 and text[0] in _CURLY_SINGLES and text[-1] in _CURLY_SINGLES:
            text = text[1:-1]
        if not text:
            raise self.error("a value is missing. Fill it in, or remove the line.")
        return text

    def number(self) -> int:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("expected one whole number here, such as 12, with no brackets.")
        text = self.text()
        found = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0)?", text)
        if not found:
            raise self.error(f"expected a whole number such as 12, but found {text[:40]!r}.")
        return int(found[1])

    def items(self) -> list["Entry"]:
        """A list. A lone value counts as a list of one, and nothing as an empty list."""
        if self.is_empty:
            return []
        if isinstance(self.node, yaml.MappingNode):
            raise self.error("expected a list here, such as [a, b].")
        if isinstance(self.node, yaml.ScalarNode):
            return [self]
        return [Entry(self.path, node) for node in self.node.value]

    def listed(self) -> list["Entry"]:
        """Like `items`, for short values, where `a, b` without its brackets is a list too."""
        node = self.node
        if isinstance(node, yaml.ScalarNode) and not self.is_empty:
            parts = filter(str.strip, re.split("[,;]", node.value))
            marks = (node.start_mark, node.end_mark, node.style)
            return [Entry(self.path, yaml.ScalarNode(node.tag, part, *marks)) for part in parts]
        return [
            part
            for item in self.items()
            for part in (item.listed() if isinstance(item.node, yaml.SequenceNode) else [item])
        ]

    def pairs(self, example: str = "`key: value`") -> list[tuple["Entry", "Entry"]]:
        """Keys and their values, with or without dashes. A key may stand once, whatever its letter case."""
        if self.is_empty:
            return []
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        for node in nodes:
            if not isinstance(node, yaml.MappingNode):
                raise Entry(self.path, node).error(f"expected {example} here, with a space after the colon.")
        pairs = [(Entry(self.path, k), Entry(self.path, v)) for node in nodes for k, v in node.value]
        seen: dict[str, Entry] = {}
        for key, _ in pairs:
            first = seen.setdefault(key.text().casefold(), key)
            if first is not key:
                raise key.error(f"{key.text()!r} already stands on line {first.line}. Keep one of the two.")
        return pairs

    def fields(self, known: Collection[str], required: Collection[str] = ()) -> dict[str, "Entry"]:
        also = " Indent a line that belongs to the one above, and begin a title with #."
        fields = {key.one_of(known, also): value for key, value in self.pairs()}
        for name in required:
            if name not in fields:
                raise self.error(f"`{name}:` is missing. Add a line for it.")
        return fields

    def one_of(self, known: Collection[str], also: str = "") -> str:
        """This text in lower case, which must be among `known`. `also` is advice for when none is close."""
        text = self.text().casefold()
        if text in known:
            return text
        close = difflib.get_close_matches(text[:80], list(known), n=1)
        fix = f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(list(known)[:12])}.{also}"
        raise self.error(f"{self.text()[:40]!r} is not known here. {fix}")
