"""The page's own files. A request can name only one that is listed here."""

import base64
import hashlib
import re
from pathlib import Path

_STATIC = Path(__file__).with_name("static")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_INCLUDE = re.compile(r"<!-- include ([\w.-]+) -->")
_PAGES = {"": "index.html", "close-up": "close-up.html"}

# Each one's content type, by its name in the address.
FILES = dict.fromkeys(_PAGES, "text/html") | {
    path.name: _TYPES[path.suffix] for path in _STATIC.iterdir() if path.suffix in _TYPES
}


def read(name: str) -> str:
    """The page itself is `index.html`, with the HTML that it includes put in."""
    text = (_STATIC / _PAGES.get(name, name)).read_text(encoding="utf-8")
    return _INCLUDE.sub(lambda found: read(found[1]), text)


def digest(page: str, tag: str) -> str:
    """What a content security policy needs to allow the page's one inline `script` or `style`."""
    inline = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", page, re.DOTALL)[0]
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
