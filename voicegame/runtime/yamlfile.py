"""YAML as people really type and save it, with the file and the line in every error.

Every scalar is text until its reader asks for a number, because `yes` and `no` are words here.
"""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from voicegame.errors import UserError

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CURLY_SINGLES = "\u2018\u2019"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Entry:
    """One value of a YAML file, with its path and line for error messages."""

    path: Path
    node: yaml.Node

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    @property
    def is_empty(self) -> bool:
        plain = isinstance(self.node, yaml.ScalarNode) and not self.node.style
        return not self.node.value or (plain and self.node.value.casefold() in ("~", "null"))

    def error(self, problem: str) -> UserError:
        return _error(self.path, self.line, problem)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("expected plain text here. Put it in quotes if it holds a colon or a bracket.")
        text = " ".join(self.node.value.split())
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
        if self.is_empty or not isinstance(self.node, yaml.ScalarNode):
            return self.items()
        node = self.node
        parts = [part for part in re.split("[,;]", node.value) if part.strip()]
        return [Entry(self.path, yaml.ScalarNode(node.tag, part, node.start_mark)) for part in parts]

    def pairs(self, example: str = "`key: value`") -> list[tuple["Entry", "Entry"]]:
        """Keys and their values. A key may stand once, whatever its letter case."""
        if self.is_empty:
            return []
        if not isinstance(self.node, yaml.MappingNode):
            raise self.error(f"expected {example} here, with a space after the colon.")
        pairs = [(Entry(self.path, key), Entry(self.path, value)) for key, value in self.node.value]
        seen: dict[str, Entry] = {}
        for key, _ in pairs:
            first = seen.setdefault(key.text().casefold(), key)
            if first is not key:
                raise key.error(f"{key.text()!r} already stands on line {first.line}. Keep one of the two.")
        return pairs

    def fields(self, known: Collection[str], required: Collection[str] = ()) -> dict[str, "Entry"]:
        fields = {key.one_of(known): value for key, value in self.pairs()}
        for name in required:
            if name not in fields:
                raise self.error(f"`{name}:` is missing. Add a line for it.")
        return fields

    def one_of(self, known: Collection[str]) -> str:
        """This text in lower case, which must be among `known`."""
        text = self.text().casefold()
        if text in known:
            return text
        close = difflib.get_close_matches(text[:80], list(known), n=1)
        fix = f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(list(known)[:12])}."
        raise self.error(f"{self.text()[:40]!r} is not known here. {fix}")


def read_yaml(path: Path) -> Entry:
    """The whole file as one entry. A file with nothing in it gives an empty entry."""
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", decode_text(_read(path)))
    text = "\n".join(_tidy(path, number, line) for number, line in enumerate(lines, 1))
    try:
        _check_limits(path, text)
        node = yaml.compose(text, Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        unclosed = error.context and any(word in error.context for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        problem = f"{error.problem}. Check the indentation, colons, brackets and quotes."
        raise _error(path, mark.line + 1 if mark else 1, problem) from None
    return Entry(path, node or yaml.ScalarNode("", "", yaml.Mark("", 0, 0, 0, None, 0)))


def _error(path: Path, line: int, problem: str) -> UserError:
    return UserError(f"{path}, line {line}: {problem}")


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path} is not a file. Name a text file.")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}. Check its name and rights.") from None
    if len(raw) > MAX_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_BYTES // 1024} KB. Shorten it.")
    if raw.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise UserError(f"{path} is a word processor's document. Save it as plain text.")
    return raw


def decode_text(raw: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if raw.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", text).rstrip("\x1a\0")


def _tidy(path: Path, number: int, line: str) -> str:
    """Corrects unambiguous typing and editor damage, such as curly quotes or no space after a colon."""
    line = re.sub("[\ufeff\u200b]", "", re.sub("[\xa0\u2007\u202f]", " ", line)).rstrip()
    if re.fullmatch(r"```\w*", line):  # Copied along with an example.
        return ""
    if re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]", line):
        raise _error(path, number, "this is not plain text. Save the file as text, in UTF-8.")
    if re.match(r" *\t\s*[^#\s]", line):
        raise _error(path, number, "this line is indented with a tab. Use two spaces instead.")
    if '"' not in line:
        line = re.sub("[\u201c\u201d\u201e]", '"', line)
    line = re.sub(r"^(\s*\w+):(?=\S)", r"\1: ", line.replace("\t", " "))
    return re.sub(r"([{,]\s*[0-9]+):(?=[0-9])", r"\1: ", line) if "{" in line else line


def _check_limits(path: Path, text: str) -> None:
    """Aliases and deep nesting can take any amount of memory, so they stop before anything is built."""
    depth = documents = 0
    for event in yaml.parse(text, Loader=_LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        documents += isinstance(event, yaml.DocumentStartEvent)
        if documents > 1:
            raise _error(path, line, "`---` starts a second document. Remove this line.")
        if isinstance(event, yaml.AliasEvent):
            raise _error(path, line, "aliases (*name) are not allowed. Write the value out.")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise _error(path, line, f"this is nested more than {MAX_DEPTH} deep. Check the brackets.")
