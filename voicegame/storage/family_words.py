"""Taking a child out of `words.yaml`, which keeps its other entries, its comments and its layout."""

import re
from collections.abc import Iterator

import yaml

from voicegame.language.mentions import Mentions

# Where in the text, and what stands there afterwards.
_Edit = tuple[int, int, str]
# Marks the place of an entry, so that its comma, its dash or its line can go too.
_GAP = "\0"
_COMMA = "[,;/|]"
_TIDYING = (
    (rf"{_GAP}(?:\s*{_COMMA}\s*{_GAP})+", _GAP),
    (rf"{_GAP}\s*{_COMMA} *| *{_COMMA} *{_GAP}", ""),
    (rf"(?m)^[ -]*{_GAP}[^\r\n]*\r?\n?", ""),
    (_GAP, ""),
)
_COMMENT = re.compile(r"(?<!\S)#.*")


def pronounced(text: str) -> list[str]:
    """The names whose sound it gives."""
    whole = _parsed(text)
    return [_text(word) for word, _ in _parts(whole).get("pronounce", [])] if whole else []


def without_child(text: str, her: Mentions) -> str:
    """Each entry that names her goes: how her name sounds, a character's new name, and a phrase."""
    if (whole := _parsed(text)) is not None:
        edited = text
        for start, end, new in sorted(_edits(whole, text, her), reverse=True):
            edited = edited[:start] + new + edited[end:]
        for pattern, new in _TIDYING:
            edited = re.sub(pattern, new, edited)
        if _parsed(edited) is not None:
            return _COMMENT.sub(lambda comment: her.replaced(comment[0]), edited)
    # It has a mistake, so only a line that gives the sound of her name is known to be all about her.
    kept, part = [], ""
    for line in text.splitlines(keepends=True):
        key = "".join(re.findall("^[^#:]*:", line))
        part = "".join(re.findall(r"^\W*(words|names|pronounce)\s*:", key.casefold())) or part
        if part != "pronounce" or not her.is_all_of(key):
            kept += [key, her.replaced(line[len(key) :])]
    return "".join(kept)


def _parsed(text: str) -> yaml.MappingNode | None:
    try:
        whole = yaml.compose(text, Loader=yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return None
    return whole if isinstance(whole, yaml.MappingNode) else None


def _parts(whole: yaml.MappingNode) -> dict[str, list[tuple[yaml.Node, yaml.Node]]]:
    return {_text(key).casefold(): list(_pairs(value)) for key, value in whole.value}


def _edits(whole: yaml.MappingNode, text: str, her: Mentions) -> Iterator[_Edit]:
    parts = _parts(whole)
    yield from (_cut(word, sound) for word, sound in parts.get("pronounce", []) if her.is_all_of(_text(word)))
    renames = [(old, new) for old, new in parts.get("names", []) if her.names(_text(new))]
    yield from (_cut(old, new) for old, new in renames)
    usual = {_text(new).casefold(): _text(old) for old, new in renames}
    for word, listed in parts.get("words", []):
        phrases = _phrases(listed, text)
        hers = [(start, end) for start, end, phrase in phrases if her.names(phrase)]
        if hers and len(hers) == len(phrases):
            end = listed.end_mark.index if getattr(listed, "flow_style", True) else hers[-1][1]
            yield word.start_mark.index, end, _GAP
            continue
        yield from ((start, end, _GAP) for start, end in hers)
        # The character's other phrases go under her usual name again.
        if name := usual.get(_text(word).casefold()):
            yield word.start_mark.index, word.end_mark.index, name


def _phrases(listed: yaml.Node, text: str) -> list[tuple[int, int, str]]:
    """Each after its place. Without brackets, commas and the like part them, or else line ends."""
    if isinstance(listed, yaml.ScalarNode) and not listed.style:
        ends = ",;/|" + "\r\n" * ("," not in listed.value)
        items = re.compile(rf"[^{ends}\s](?:[^{ends}]*[^{ends}\s])?")
        return [
            (*it.span(), it[0]) for it in items.finditer(text, listed.start_mark.index, listed.end_mark.index)
        ]
    nodes = listed.value if isinstance(listed, yaml.SequenceNode) else [listed]
    return [(node.start_mark.index, node.end_mark.index, _text(node)) for node in nodes]


def _pairs(part: yaml.Node) -> Iterator[tuple[yaml.Node, yaml.Node]]:
    """With or without dashes."""
    for node in part.value if isinstance(part, yaml.SequenceNode) else [part]:
        yield from node.value if isinstance(node, yaml.MappingNode) else ()


def _cut(first: yaml.Node, last: yaml.Node) -> _Edit:
    return first.start_mark.index, last.end_mark.index, _GAP


def _text(node: yaml.Node) -> str:
    return str(node.value) if isinstance(node, yaml.ScalarNode) else ""
