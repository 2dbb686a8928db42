"""A flat JSON object as people type it: every `name: value` that can be made out is kept."""

import json
import re
from contextlib import suppress
from typing import Any

from voicegame.files.yaml_mistakes import BULLET
from voicegame.files.yamlfile import MAX_BYTES, decode_text

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_COMMENT = re.compile(rf"({_STRING})|//.*|#.*|/\*[\s\S]*?\*/|```\w*")
# A bare value may have a decimal comma.
_PAIR = re.compile(
    rf"""({_STRING}|\b[\w-]{{1,40}})\s*[:=]\s*({_STRING}|\[[^\[\]]*\]|\d+,\d+|[^\s,;{{}}"']+)"""
)
# Whole lines above the opening brace that give no value.
_TITLE = re.compile(r"\A(?:[^:={\n]*:? *\n)+(?= *\{)")
_BULLET = re.compile(rf"(?m)^[ \t]*{BULLET}[ \t]+")
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\uff0c\uff1a\xa0\u2013", '"""\'\',: -')


def read_typed_json(raw: bytes) -> tuple[list[tuple[str, Any]], list[tuple[int, str]]]:
    """The names with their values, and each line's number and text that is no part of one.

    Raises ValueError.
    """
    text = re.sub("\r\n?", "\n", decode_text(raw).replace("\ufeff", ""))
    with suppress(ValueError):
        if isinstance(json.loads(text), dict):
            return _top_pairs(text), []
    if len(raw) > MAX_BYTES:
        raise ValueError("too large to have been typed")
    text = _COMMENT.sub(lambda found: found[1] or _blank(found), text.translate(_TYPOGRAPHY))
    text = _BULLET.sub("", _TITLE.sub(_blank, text))
    pairs = [(str(_value(name)), _value(value)) for name, value in _PAIR.findall(text)]
    rest = (" ".join(re.findall(r"[^\s,;{}]+", line)) for line in _PAIR.sub(_blank, text).split("\n"))
    return pairs, [(number, line) for number, line in enumerate(rest, 1) if line]


def _top_pairs(text: str) -> list[tuple[str, Any]]:
    """Those of a valid object. A dict would hide a name that stands twice."""
    objects: list[list[tuple[str, Any]]] = []

    def keep(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        objects.append(pairs)
        return dict(pairs)

    json.loads(text, object_pairs_hook=keep)
    return objects[-1]


def _blank(found: re.Match[str]) -> str:
    """Keeps the line ends, so that line numbers stay true."""
    return " " + "\n" * found[0].count("\n")


def _value(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    if text.startswith("["):
        return [_value(item) for item in re.findall(_STRING, text)]
    return text.strip("\"'")
