"""A family's home in which one child is everywhere, and a search of every byte for her."""

import json
import re
import shutil
import unicodedata

from voicegame.language.names import name_digest

HER = "Zoë"
SEA = """\
# Drawn by zoe and Grandad
name: Zoë\u2019s sea
island: 6   # short, for ZOE
witch: 1
spinner: [2, 2, 3, witch]
places: [Zoe's Cove, Dragon Rock]
"""
WORDS = """\
# Zoë cannot say spin yet
words:
  spin: [whizz, go zoe go]
pronounce:
  Zoë: zoh wee
  Leo: lay oh
"""
# Her name, her pronunciation, her own word, her name for a piece, and the start of her voice's vector.
SECRETS = ("zoe", name_digest(HER), "zoh wee", "twirly", "fluffbucket", "qujdrevg")


def furnish(home):
    """What a grown-up typed."""
    (home / "boards").mkdir(parents=True, exist_ok=True)
    (home / "boards" / "zoes-sea.yaml").write_text(SEA, encoding="utf-8")
    (home / "words.yaml").write_text(WORDS, encoding="utf-8")


def make_copies(home):
    """Of each file, as the game sets it aside and as sync tools and editors copy it."""
    for path in [path for path in home.rglob("*") if path.is_file() and not path.name.endswith(".lock")]:
        raw, (bare, _, ending) = path.read_bytes(), path.name.partition(".")
        for name in (f"{path.name}.original-1a2b", f".{path.name}.1a2b.part", f"{path.name}.newer-1"):
            path.with_name(name).write_bytes(raw)
        path.with_name(f"{path.name}.damaged-1").write_bytes(raw[:-9])
        path.with_name(f"{path.name}.bak").write_bytes(raw.decode().encode("utf-16"))
        if path.parent.name != "saves":
            path.with_name(f"{bare} (conflicted copy).{ending}").write_bytes(raw)
    for folder in ("players", "saves"):
        if (home / folder).exists():
            shutil.copytree(home / folder, home / f"{folder} 2")
            shutil.copytree(home / folder, home / ".stversions" / folder)


def traces_in(folder, secrets=SECRETS):
    """Each file or folder whose name or bytes hold one, in any case, accent, encoding or escape."""
    found = []
    for path in sorted(folder.rglob("*")):
        raw = path.read_bytes() if path.is_file() else b""
        texts = [path.name, *(raw.decode(code, "ignore") for code in ("utf-8", "cp1252", "utf-16"))]
        text = re.sub(r"\\u[0-9a-fA-F]{4}", lambda escape: json.loads(f'"{escape[0]}"'), "\n".join(texts))
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
        found += [(str(path.relative_to(folder)), secret) for secret in secrets if secret in text.casefold()]
    return found
