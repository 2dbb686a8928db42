"""YAML as people really type and save it, with the file and the line in every error.

Every scalar is text until its reader asks for a number, because `yes` and `no` are words here.
"""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from voicegame.errors import UserError
from voicegame.files.yaml_mistakes import BULLET, BULLET_SIGNS, LOADER, explain, repaired, without_title
from voicegame.runtime.printable import printable

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CURLY_SINGLES = "\u2018\u2019"
# Signs that stand between a list's items in place of a comma, and never inside one.
_SEPARATORS = r"[;/\\|\u2022\u3001\u060c\uff0c\uff0f\uff1b]"
# Those that may do either.
_DOUBTFUL = re.compile(r"(?i)[,&+:]|\sor\s|\s-+\s|[\u2013\u2014]|\w\.\s")


@dataclass(frozen=True)
class Entry:
    """One value of a YAML file, with its path and line for error messages."""

    path: Path
    node: yaml.Node
    lines: Sequence[str] = field(repr=False)
    # It is an item only because a bullet, a slash or a line break was taken for a comma.
    inferred: bool = False

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    @property
    def is_empty(self) -> bool:
        return not self.node.value or (self._is_plain and self.node.value.casefold() in ("~", "null"))

    @property
    def has_pairs(self) -> bool:
        """Whether any `key: value` stands here, with or without a bullet."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        return any(isinstance(node, yaml.MappingNode) for node in nodes)

    @property
    def may_be_several(self) -> bool:
        """Whether this item may be a list with something else in place of its commas. Quotes say no."""
        return self._is_plain and (bool(_DOUBTFUL.search(self.text())) or len(self._rows()) > 1)

    def error(self, problem: str) -> UserError:
        return _error(self.path, self.line, problem)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("expected plain text here. Put it in quotes if it holds a colon or a bracket.")
        text = printable(" ".join(self.node.value.split()))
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
        return [replace(self, node=node) for node in self.node.value]

    def listed(self) -> list["Entry"]:
        """Like `items`, for short values. Brackets may be missing, and bullets or slashes may divide them."""
        return [part for item in self.items() for part in item._parts(bracketless=item is self)]

    def pairs(self, example: str = "`key: value`") -> list[tuple["Entry", "Entry"]]:
        """Keys and their values, with or without bullets. A key may stand once, whatever its letter case."""
        if self.is_empty:
            return []
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        for node in nodes:
            if not isinstance(node, yaml.MappingNode):
                raise replace(self, node=node).error(
                    f"expected {example} here, with a space after the colon."
                )
        pairs = [
            (replace(self, node=key)._without_bullet(), replace(self, node=value))
            for node in nodes
            for key, value in node.value
        ]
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

    @property
    def _is_plain(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode) and not self.node.style

    def _with_text(self, text: str, line: int) -> "Entry":
        """`line` counts from 0."""
        mark = yaml.Mark("", 0, line, 0, None, 0)
        return replace(self, node=yaml.ScalarNode("", text, mark, mark, getattr(self.node, "style", None)))

    def _without_bullet(self) -> "Entry":
        found = self._is_plain and re.fullmatch(rf"[{BULLET_SIGNS}]\s+(.+)", self.node.value)
        return self._with_text(found[1], self.line - 1) if found else self

    def _parts(self, *, bracketless: bool) -> Iterator["Entry"]:
        if not isinstance(self.node, yaml.ScalarNode):
            yield self
            return
        written = re.split("[,;]", self.node.value) if bracketless else [self.node.value]
        parts = [(self.line - 1, text) for text in written]
        if self._is_plain:
            separators = f",|{_SEPARATORS}" if bracketless else _SEPARATORS
            parts = [
                (line, text)
                for line, item in self._folded(bracketless)
                for text in re.split(separators, item)
            ]
        as_written = {" ".join(text.split()) for text in written}
        if [text for _, text in parts] == [self.node.value]:
            yield self
            return
        for line, text in parts:
            if text := " ".join(text.split()):
                yield replace(self._with_text(text, line), inferred=text not in as_written)

    def _folded(self, bracketless: bool) -> list[tuple[int, str]]:
        """The items that YAML folded into this one text, each after its line."""
        rows, start = self._rows(), self.node.start_mark
        own_line = not self.lines[start.line][: start.column].strip()
        is_column = bracketless and own_line and "," not in self.node.value
        # On a single line, "-2" is a number, and "1. 2" may be two with a mistyped comma.
        bullet = rf"{BULLET}\s*" if len(rows) > 1 else rf"[{BULLET_SIGNS}]\s+"
        items: list[tuple[int, str]] = []
        for line, row in rows:
            if found := re.match(bullet, row):
                items += [(line, text) for text in re.split(rf"\s[{BULLET_SIGNS}]\s", row[found.end() :])]
            elif is_column or not items:
                items.append((line, row))
            else:
                items[-1] = (items[-1][0], f"{items[-1][1]} {row}")
        return items

    def _rows(self) -> list[tuple[int, str]]:
        """This plain text as it stands in the file, each piece after its line."""
        start, end = self.node.start_mark, self.node.end_mark
        rows = list(self.lines[start.line : end.line + 1])
        if len(rows) > 1:
            rows[0], rows[-1] = rows[0][start.column :], rows[-1][: end.column]
            if " ".join(rows).split() == self.node.value.split():
                return [(line, row.strip()) for line, row in enumerate(rows, start.line) if row.strip()]
        return [(start.line, self.node.value)]


def read_yaml(path: Path, keys: Collection[str] = (), text_keys: Collection[str] = ()) -> Entry:
    """The whole file as one entry. A file with nothing in it gives an empty entry.

    A title above the first of `keys` is skipped. The values of `text_keys` never need quotes.
    """
    typed = re.split("\r\n|[\r\n\x85\u2028\u2029]", decode_text(_read(path)))
    lines = without_title([_tidy(path, number, line) for number, line in enumerate(typed, 1)], keys)
    # Only a file that is not YAML is repaired, so a repair never changes a meaning.
    with suppress(yaml.MarkedYAMLError):
        return _parse(path, lines)
    lines = repaired(lines, keys, text_keys)
    try:
        return _parse(path, lines)
    except yaml.MarkedYAMLError as error:
        raise _error(path, *explain(error, lines)) from None


def _parse(path: Path, lines: Sequence[str]) -> Entry:
    text = "\n".join(lines)
    _check_limits(path, text)
    node = yaml.compose(text, Loader=LOADER)
    return Entry(path, node or yaml.ScalarNode("", "", yaml.Mark("", 0, 0, 0, None, 0)), lines)


def _error(path: Path, line: int, problem: str) -> UserError:
    return UserError(printable(f"{path}, line {line}: {problem}"))


def _read(path: Path) -> bytes:
    name = printable(path)
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{name} is not a file. Name a text file.")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{name} cannot be read: {error.strerror}. Check its name and rights.") from None
    if len(raw) > MAX_BYTES:
        raise UserError(f"{name} is larger than the limit of {MAX_BYTES // 1024} KB. Shorten it.")
    if raw.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise UserError(f"{name} is a word processor's document. Save it as plain text.")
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
    for event in yaml.parse(text, Loader=LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        documents += isinstance(event, yaml.DocumentStartEvent)
        if documents > 1:
            raise _error(path, line, "`---` starts a second document. Remove this line.")
        if isinstance(event, yaml.AliasEvent):
            raise _error(path, line, "text cannot begin with *. Write the value out, or put it in quotes.")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise _error(path, line, f"this is nested more than {MAX_DEPTH} deep. Check the brackets.")
