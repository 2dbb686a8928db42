"""Typed lines that are not YAML: repairing those with one meaning, and explaining the others plainly.

A repair keeps each line in its place, so that line numbers stay true.
"""

import difflib
import json
import re
from collections.abc import Collection, Sequence

import yaml

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# What a word processor or a person puts before a list's item, in place of a hyphen.
BULLET_SIGNS = "-*+\u2010-\u2015\u2212\u2022\u2023\u25aa\u25cf\u25e6\xb7\uf0b7"
BULLET = rf"(?:[{BULLET_SIGNS}]+|[0-9]{{1,3}}[.)](?=\s))"

_QUOTED_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|(?<![^\s\[{,])'(?:[^']|'')*'|(?:^|\s)#.*""")
_COLON = re.compile(r":(?:\s|$)")
_CLOSERS = {"[": "]", "{": "}"}
_NO_COLON = (
    "this line has no colon. Write it like `key: value`, with a space after the colon. "
    "If it is a title or a note, begin it with #."
)


def without_title(lines: Sequence[str], keys: Collection[str]) -> list[str]:
    """Blanks a title above the first of `keys`. A line that may be a mistyped key stays, to be reported."""
    keyed = {at: key for at, line in enumerate(lines) if (key := _key(line)) in keys}
    first, missing = min(keyed, default=0), set(keys) - set(keyed.values())

    def is_title(line: str) -> bool:
        word = "".join(re.findall(r"\w+", line.casefold())[:1])[:80]
        return not re.search(r":\s*\S|[{\[]", line) and not difflib.get_close_matches(
            word, missing, cutoff=0.75
        )

    if all(is_title(_code(line)) for line in lines[:first]):
        return [""] * first + list(lines[first:])
    return list(lines)


def repaired(lines: Sequence[str], keys: Collection[str], text_keys: Collection[str]) -> list[str]:
    """With hyphens for bullets, and quotes around the free text of `text_keys` where it needs them."""
    result = []
    for line in lines:
        key, _, value = line.partition(":")
        runs_on = any(word.casefold() in keys for word in re.findall(r"(\w+)\s*:", value))
        if _key(line) in text_keys and not runs_on and not _parses(line):
            text = re.sub(r"\s#.*", "", value).strip()
            result.append(f"{key}: {json.dumps(text, ensure_ascii=False)}")
        else:
            result.append(re.sub(rf"^( *)(?!---$){BULLET} *(?=\S)", r"\1- ", line))
    return result


def explain(error: yaml.MarkedYAMLError, lines: Sequence[str]) -> tuple[int, str]:
    """The line's number and the fix. The parser often stops some lines after the mistake."""
    mark, context = error.problem_mark, error.context or ""
    at = min(mark.line if mark else 0, len(lines) - 1)
    begun = min(error.context_mark.line, at) if error.context_mark else at
    code = [_code(line) for line in lines]
    if "escape" in (error.problem or "") or "hex" in (error.problem or ""):
        return at + 1, "a backslash cannot stand between double quotes. Remove it, or use single quotes."
    for number, line in enumerate(code[: at + 1], 1):
        if re.search(r"""(?:^\s*|[:,-]\s+|[\[{,])["']""", line):
            return number, "a quote opens here and is not closed. Close it, or remove it."
    if (unmatched := _unmatched_bracket(code)) is not None and unmatched <= at:
        return unmatched + 1, "the brackets do not match. Close each [ with ] and each { with }."
    if "flow" in context:
        return at + 1, "put one comma between the items, and quotes around any that has a sign in it."
    if "simple key" in context:
        return begun + 1, _NO_COLON
    column = mark.column if mark else 0
    before, rest = _code(lines[at][:column]), lines[at][column:]
    above = [number for number, line in enumerate(code[:at]) if line.strip()]
    if rest.startswith(":") and _COLON.search(before):
        return at + 1, (
            "this line has two colons. Begin a new line for each `key:`, with two more spaces before one "
            "that belongs to the key above. If a colon is part of the text, put that text in quotes."
        )
    if rest.startswith(":") or not (before.strip() or rest.startswith(tuple("@`%*&!|>"))):
        while above and _is_bare(code[above[-1]]) and len(above) > 1 and _is_bare(code[above[-2]]):
            above.pop()
        if above and _is_bare(code[above[-1]]):
            return above[-1] + 1, _NO_COLON
        return at + 1, (
            "this line does not line up with those above. Give lines of one kind the same number of "
            "spaces, and two more than the line that they belong to."
        )
    return at + 1, (
        f"{lines[at].strip()[:40]!r} is not understood. Write a list in one pair of brackets, as in [a, b], "
        "and put text that has signs in it in quotes."
    )


def _key(line: str) -> str:
    """The key of a line that is not indented, in lower case."""
    return "".join(re.findall(r"^(\w+)\s*:", line)).casefold()


def _code(line: str) -> str:
    """Without its comment, and with a letter in place of each quoted text."""
    return _QUOTED_OR_COMMENT.sub(lambda found: "q" if found[0][0] in "\"'" else "", line)


def _is_bare(line: str) -> bool:
    """Neither a key, nor an item, nor the end of a list."""
    return (
        not _COLON.search(line)
        and not re.match(r"\s*-(\s|--)", line)
        and not re.fullmatch(r"[^\[{]*[\]}]", line)
    )


def _parses(line: str) -> bool:
    try:
        return bool(list(yaml.parse(line, Loader=LOADER)))
    except yaml.YAMLError:
        return False


def _unmatched_bracket(code: Sequence[str]) -> int | None:
    """The index of its line."""
    opened: list[tuple[str, int]] = []
    for at, line in enumerate(code):
        for sign in re.findall(r"[\[\]{}]", line):
            if sign in _CLOSERS:
                opened.append((_CLOSERS[sign], at))
            elif not opened:
                return at
            elif (last := opened.pop())[0] != sign:
                return last[1]
    return opened[0][1] if opened else None
