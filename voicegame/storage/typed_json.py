"""A flat JSON object as people type it: every `name: value` that can be made out is kept."""

import json
import re
from contextlib import suppress
from typing import Any

from voicegame.runtime.yamlfile import MAX_BYTES, decode_text

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_COMMENT = re.compile(rf"({_STRING})|//.*|#.*|/\*[\s\S]*?\*/|```\w*")
# A bare value may have a decimal comma.
_PAIR = re.compile(
    rf"""({_STRING}|\b[\w-]{{1,40}})\s*[:=]\s*({_STRING}|\[[^\[\]]*\]|\d+,\d+|[^\s,;{{}}"']+)"""
)
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\uff0c\uff1a\xa0", '"""\'\',: ')


def read_typed_json(raw: bytes) -> tuple[dict[str, Any], str]:
    """The fields, and any text that is no part of one. Raises ValueError."""
    text = decode_text(raw).replace("\ufeff", "")
    with suppress(ValueError):
        if isinstance(fields := json.loads(text), dict):
            return fields, ""
    if len(raw) > MAX_BYTES:
        raise ValueError("too large to have been typed")
    text = _COMMENT.sub(lambda found: found[1] or "", text.translate(_TYPOGRAPHY))
    fields = {str(_value(name)): _value(value) for name, value in _PAIR.findall(text)}
    return fields, " ".join(re.findall(r"[^\s,;{}]+", _PAIR.sub(" ", text)))


def _value(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    if text.startswith("["):
        return [_value(item) for item in re.findall(_STRING, text)]
    return text.strip("\"'")
