"""The migration of typed files that formats 1 and 2 read only after a repair.

Each is rewritten once in clean form, with the original beside it. A repair keeps every line in its place,
so a file that has a mistake, or cannot be written, is left alone and still read with true line numbers.
"""

import difflib
import json
import re
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from voicegame.errors import UserError
from voicegame.files.entry import GUESSED, Entry
from voicegame.files.text import read_bytes
from voicegame.files.yamlfile import parse_yaml, tidied
from voicegame.runtime.atomic import write_atomically

_SIGN = "[-*+\u2010-\u2015\u2212\u2022\u2023\u25aa\u25cf\u25e6\xb7\uf0b7]"
_BULLET = rf"(?:{_SIGN}+|[0-9]{{1,3}}[.)](?=\s))"
_SEPARATOR = r"[;/\\|\u2022\u3001\u060c\uff0c\uff0f\uff1b]"
_QUOTED_OR_COMMENT = r"""(?<!\\)"(?:[^"\\]|\\.)*"|(?<![^\s\[{,])'(?:[^']|'')*'|(?:^|\s)#.*"""
_NO_TITLE = r"( *(#.*)?\n)*(---\n( *(#.*)?\n)*)?"
# The keys above a list, each followed by a line end.
_LIST = re.compile(r"(words\n.*|wands|spinner|places)\n")

_STRING = r"""(?:(?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
# A bare value may have a decimal comma.
_PAIR = rf"""({_STRING}|\b[\w-]{{1,40}})\s*[:=]\s*({_STRING}|\[[^\[\]]*\]|\d+,\d+|[^\s,;{{}}"']+)"""
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\uff0c\uff1a\u2013", '"""\'\',:-')


def keep_original(path: Path, raw: bytes) -> None:
    """Named by its content, so that a repeated step makes no second copy. Raises OSError."""
    write_atomically(path.with_name(f"{path.name}.original-{zlib.crc32(raw):08x}"), raw)


def read_repaired(
    path: Path, keys: Collection[str], accept: Callable[[Entry], object] | None = None
) -> Entry:
    """Rewrites the file only if `accept` is given, and raises no UserError for the clean form."""
    typed = tidied(path, raw := read_bytes(path))
    text = _with_clean_lists(path, _with_clean_lines(path, typed, keys))
    if accept and text != typed:
        with suppress(UserError, OSError):
            clean = text.replace(f"{GUESSED} ", "")
            accept(parse_yaml(path, tidied(path, content := clean.encode())))
            keep_original(path, raw)
            write_atomically(path.resolve(), content)
    return parse_yaml(path, text)


def salvaged_settings(text: str) -> tuple[list[tuple[str, Any]], list[tuple[int, str]]]:
    """Every `name: value` that can be made out, and the number and the rest of each other line."""
    comment = rf"({_STRING})|//.*|#.*|/\*[\s\S]*?\*/|```\w*"
    text = re.sub(comment, lambda found: found[1] or _blank(found), text.translate(_TYPOGRAPHY))
    text = re.sub(r"\A(?:[^:={\n]*(?:: *)?\n)+(?= *\{)", _blank, text)  # A title.
    text = re.sub(rf"(?m)^[ \t]*{_BULLET}[ \t]+", "", text)
    pairs = [(str(_value(name)), _value(value)) for name, value in re.findall(_PAIR, text)]
    rest = (" ".join(re.findall(r"[^\s,;{}]+", line)) for line in re.sub(_PAIR, _blank, text).split("\n"))
    return pairs, [(number, line) for number, line in enumerate(rest, 1) if line]


def _blank(found: re.Match[str]) -> str:
    return " " + "\n" * found[0].count("\n")


def _value(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    return list(map(_value, re.findall(_STRING, text))) if text.startswith("[") else text.strip("\"'")


def _with_clean_lines(path: Path, text: str, keys: Collection[str]) -> str:
    """A title becomes a comment. In what is not YAML, bullets become dashes and a name gets quotes."""
    lines = re.sub(r"(?m)^```\w*$", "", text).split("\n")
    named = ["".join(re.findall(r"^(\w+)\s*:", line)).casefold() for line in lines]
    first, missing = next((at for at, key in enumerate(named) if key in keys), 0), {*keys} - {*named}

    def may_be_key(line: str) -> bool:
        code = re.sub(_QUOTED_OR_COMMENT, lambda found: "q" * (found[0][0] in "\"'"), line)
        word = "".join(re.findall(r"\w+", code.casefold())[:1])[:80]
        return bool(re.search(r":\s*\S|[{\[]", code) or difflib.get_close_matches(word, missing, cutoff=0.75))

    # Comments and a `---` alone are no title.
    if not any(map(may_be_key, lines[:first])) and not re.fullmatch(
        _NO_TITLE, "\n".join([*lines[:first], ""])
    ):
        lines[:first] = (re.sub(r"^(?=\s*[^#\s])", "# ", line) for line in lines[:first])
    if not _parses(path, "\n".join(lines)):
        for at, line in enumerate(lines):
            key, _, value = line.partition(":")
            runs_on = any(word.casefold() in keys for word in re.findall(r"\b(\w+)\s*:", value))
            if named[at] == "name" and not runs_on and not _parses(path, line):
                lines[at] = f"{key}: {_scalar(re.sub(' #.*', '', value))}"
            else:
                lines[at] = re.sub(rf"^( *)(?!---$){_BULLET} *(?=\S)", r"\1- ", line)
    return "\n".join(lines)


def _parses(path: Path, text: str) -> bool:
    with suppress(UserError):
        return bool(parse_yaml(path, text))
    return False


def _with_clean_lists(path: Path, text: str) -> str:
    """Keys lose their bullets, and items that YAML took for one text get commas."""
    lines = text.split("\n")
    for node, clean in reversed(list(_edits(parse_yaml(path, text).node, lines, "", None))):
        start, end = node.start_mark, node.end_mark
        edited = lines[start.line][: start.column] + clean + lines[end.line][end.column :]
        lines[start.line : end.line + 1] = [edited, *[""] * (end.line - start.line - clean.count("\n"))]
    return "\n".join(lines)


def _edits(
    node: yaml.Node, lines: list[str], above: str, within: yaml.SequenceNode | None
) -> Iterator[tuple[yaml.Node, str]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            name = key.value if isinstance(key, yaml.ScalarNode) else ""
            if (found := re.fullmatch(rf"{_SIGN}\s+(.+)", name)) and not key.style:
                yield key, _scalar(name := found[1])
            yield from _edits(value, lines, f"{above}{name.casefold()}\n", None)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _edits(item, lines, above, node)
    elif isinstance(node, yaml.ScalarNode) and not node.style and _LIST.fullmatch(above):
        written = [node.value] if within else re.split("[,;]", node.value)
        written = [text.strip() for text in written if text.strip()]
        items = list(_items(node, lines, bracketless=not within))
        if [text for _, text in items] != written:
            clean, line = [], node.start_mark.line
            for at, text in items:
                space = "\n" * (at - line) + " " * (node.start_mark.column + 1 if at > line else 1)
                clean.append(space + f"{GUESSED} " * (text not in written) + _scalar(text))
                line = at
            joined = ",".join(clean).lstrip(" ") or "[]"
            yield node, joined if within and within.flow_style else f"[{joined}]"


def _items(node: yaml.ScalarNode, lines: list[str], *, bracketless: bool) -> Iterator[tuple[int, str]]:
    """Those that bullets, slashes or line ends divide, each after its line."""
    start, end = node.start_mark, node.end_mark
    typed = lines[start.line : end.line + 1]
    rows = [(start.line, node.value)]
    if len(typed) > 1:
        typed[0], typed[-1] = typed[0][start.column :], typed[-1][: end.column]
        rows = [(line, row.strip()) for line, row in enumerate(typed, start.line) if row.strip()]
    is_column = bracketless and not lines[start.line][: start.column].strip() and "," not in node.value
    items: list[tuple[int, str]] = []
    for line, row in rows:
        # On a single line, "-2" is a number, and "1. 2" may be two with a mistyped comma.
        if found := re.match(rf"{_BULLET}\s*" if len(rows) > 1 else rf"{_SIGN}\s+", row):
            items += [(line, text) for text in re.split(rf"\s{_SIGN}\s", row[found.end() :])]
        elif is_column or not items:
            items.append((line, row))
        else:
            items[-1] = (items[-1][0], f"{items[-1][1]} {row}")
    for line, item in items:
        parts = re.split(",|" * bracketless + _SEPARATOR, item)
        yield from ((line, part.strip()) for part in parts if part.strip())


def _scalar(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"\w[\w '.!&+-]*", text) else json.dumps(text, ensure_ascii=False)
