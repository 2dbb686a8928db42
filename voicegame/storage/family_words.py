"""Taking a child out of `words.yaml`, which keeps its other entries, its comments and its layout."""

import re
from collections.abc import Iterator

import yaml

from voicegame.language.mentions import Mentions

# Where in the text, and what stands there afterwards.
_Edit = tuple[int, int, str]
# Marks the place of an entry, so that its comma, its dash or its line can go too.
_GAP = "\0"
_TIDYING = (
    (rf"{_GAP}(?:\s*,\s*{_GAP})+", _GAP),
    (rf"{_GAP}\s*, *|, *{_GAP}", ""),
    (rf"(?m)^[ -]*{_GAP}.*\n?", ""),
    (_GAP, ""),
)


def without_child(text: str, her: Mentions) -> str:
    """Each entry that names her goes: how her name sounds, a character's new name, and a phrase."""
    if (whole := _parsed(text)) is not None:
        edited = text
        for start, end, new in sorted(_edits(whole, her), reverse=True):
            edited = edited[:start] + new + edited[end:]
        for pattern, new in _TIDYING:
            edited = re.sub(pattern, new, edited)
        if _parsed(edited) is not None:
            return her.replaced(edited)
    # It has a mistake, so only a line that begins with her name is known to be about her.
    kept = (line for line in text.splitlines(keepends=True) if not her.is_all_of(line.partition(":")[0]))
    return her.replaced("".join(kept))


def _parsed(text: str) -> yaml.MappingNode | None:
    try:
        whole = yaml.compose(text, Loader=yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return None
    return whole if isinstance(whole, yaml.MappingNode) else None


def _edits(whole: yaml.MappingNode, her: Mentions) -> Iterator[_Edit]:
    parts = {_text(key).casefold(): list(_pairs(value)) for key, value in whole.value}
    yield from (_cut(word, sound) for word, sound in parts.get("pronounce", []) if her.names(_text(word)))
    renames = [(old, new) for old, new in parts.get("names", []) if her.names(_text(new))]
    yield from (_cut(old, new) for old, new in renames)
    usual = {_text(new).casefold(): _text(old) for old, new in renames}
    for word, listed in parts.get("words", []):
        phrases = listed.value if isinstance(listed, yaml.SequenceNode) else [listed]
        hers = [phrase for phrase in phrases if her.names(_text(phrase))]
        if hers and hers == phrases:
            yield _cut(word, listed if getattr(listed, "flow_style", True) else phrases[-1])
            continue
        yield from (_cut(phrase, phrase) for phrase in hers)
        # The character's other phrases go under her usual name again.
        if name := usual.get(_text(word).casefold()):
            yield word.start_mark.index, word.end_mark.index, name


def _pairs(part: yaml.Node) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    """With or without dashes."""
    for node in part.value if isinstance(part, yaml.SequenceNode) else [part]:
        yield from node.value if isinstance(node, yaml.MappingNode) else ()


def _cut(first: yaml.Node, last: yaml.Node) -> _Edit:
    return first.start_mark.index, last.end_mark.index, _GAP


def _text(node: yaml.Node) -> str:
    return str(node.value) if isinstance(node, yaml.ScalarNode) else ""
