"""Reading a YAML file, with a plain fix for each mistake."""

import re
from pathlib import Path

import yaml

from voicegame.files.entry import Entry, error_at
from voicegame.files.text import decode_text, read_bytes

MAX_DEPTH = 8

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NO_COLON = "this line has no colon. Write it like `key: value`. If it is a note, begin it with #."
# By a word of the parser's message. It notices these some lines after the one where they begin.
_UNFINISHED = {
    "escape|hex": "a backslash cannot stand between double quotes. Remove it, or use single quotes.",
    "quoted": "a quote opens here and is not closed. Close it, or remove it.",
    "flow": "the brackets do not match, or their items need one comma between them, and quotes around signs.",
    "simple key": _NO_COLON,
}
_NOT_PLAIN = {
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]": "this is not plain text. Save the file as text, in UTF-8.",
    r"(?m)^ *\t[ \t]*[^#\s]": "this line is indented with a tab. Use two spaces instead.",
}
_MISPLACED = (
    "this line has two colons, does not line up with those of its kind, or has a sign that needs quotes. "
    "Write one `key: value` a line, and a list in one pair of brackets."
)


def read_yaml(path: Path) -> Entry:
    """One of the game's own files. Every start reads them all, so it skips what only typed files need."""
    return parse_yaml(path, _plain_text(path, read_bytes(path)), check_limits=False)


def tidied(path: Path, raw: bytes) -> str:
    """The text, with straight quotes and a space after each key's colon."""
    lines = []
    for line in _plain_text(path, raw).split("\n"):
        line = line if '"' in line else re.sub("[\u201c\u201d\u201e]", '"', line)
        line = re.sub(r"^(\s*\w+):(?=\S)", r"\1: ", line.replace("\t", " "))
        lines.append(re.sub(r"([{,]\s*[0-9]+):(?=[0-9])", r"\1: ", line) if "{" in line else line)
    return "\n".join(lines)


def parse_yaml(path: Path, text: str, *, check_limits: bool = True) -> Entry:
    """The whole text as one entry, which may be empty."""
    try:
        if check_limits:
            _check_limits(path, text)
        node = yaml.compose(text, Loader=_LOADER)
    except yaml.MarkedYAMLError as error:
        raise error_at(path, *_explained(error, text)) from None
    return Entry(path, node or yaml.ScalarNode("", "", yaml.Mark("", 0, 0, 0, None, 0)))


def _plain_text(path: Path, raw: bytes) -> str:
    text = "\n".join(line.rstrip() for line in decode_text(raw).split("\n"))
    for pattern, problem in _NOT_PLAIN.items():
        if found := re.search(pattern, text):
            raise error_at(path, text.count("\n", 0, found.end()) + 1, problem)
    return text


def _explained(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    line = error.problem_mark.line if error.problem_mark else 0
    for word, fix in _UNFINISHED.items():
        if error.context_mark and re.search(word, f"{error.context} {error.problem}"):
            return error.context_mark.line + 1, fix
    above = [(at, row) for at, row in enumerate(text.split("\n")[:line], 1) if re.match(r"\s*[^#\s]", row)]
    is_bare = "mapping values" in str(error.problem) and above and not re.search(r"^\s*-|:", above[-1][1])
    return (above[-1][0], _NO_COLON) if is_bare else (line + 1, _MISPLACED)


def _check_limits(path: Path, text: str) -> None:
    """Aliases and deep nesting can take any amount of memory, so they stop before anything is built."""
    depth = documents = 0
    for event in yaml.parse(text, Loader=_LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        documents += isinstance(event, yaml.DocumentStartEvent)
        if documents > 1:
            raise error_at(path, line, "`---` starts a second document. Remove this line.")
        if isinstance(event, yaml.AliasEvent):
            raise error_at(path, line, "text cannot begin with *. Write the value out, or put it in quotes.")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise error_at(path, line, f"this is nested more than {MAX_DEPTH} deep. Check the brackets.")
