"""The regular sound changes of young children's speech, as they would be spelled."""

import random
import re

_VOWEL = "[aeiouy]"
_CHANGES = (
    # Fronting.
    (r"ck|k(?!n)|c(?=[aoulr])", "t"),
    (r"g(?=[aoulr])|(?<=[aeiou])g\b", "d"),
    (r"sh", "s"),
    # Stopping.
    (rf"\b[sf](?={_VOWEL})", "t"),
    (rf"z|\bj|\bth(?=[aei])|(?<={_VOWEL})s(?=y)", "d"),
    (r"v", "b"),
    (r"ch", "t"),
    # Gliding.
    (rf"r+(?={_VOWEL})", "w"),
    (rf"l+(?={_VOWEL})", "w"),
    (rf"\bl(?={_VOWEL})", "y"),
    (r"thr", "fw"),
    (r"th", "f"),
    # A lisp.
    (r"s+", "th"),
    # Cluster reduction.
    (r"\bs(?=[ptkcnmw])", ""),
    (r"(?<=[bcdfgpst])[rl]", ""),
    # A lost final consonant or weak syllable, and a doubled syllable.
    (rf"(?<=\w{_VOWEL})(ck|[bdgkpt])\b|(?<=[nl])[dtkp]\b", ""),
    (r"\b(a|be|re)(?=[gnfwbc]\w{3})", ""),
    (r"(er|les?)\b", "a"),
    (rf"\b([bcdm]{_VOWEL}+)\w{{3,}}", r"\1\1"),
)


def as_a_child_says(text: str, rng: random.Random) -> str:
    """One or two changes, in every word or only in some."""
    share = rng.choice((0.5, 1.0))
    words = text.lower().split()
    fitting = [change for change in _CHANGES if re.search(change[0], " ".join(words))]
    for pattern, sound in rng.sample(fitting, min(len(fitting), rng.choice((1, 1, 2)))):
        words = [
            re.sub(pattern, sound, w) or w if "{" not in w and rng.random() < share else w for w in words
        ]
    return " ".join(words)


def mistyped(text: str, rng: random.Random) -> str:
    """One letter of a long word is lost, doubled or swapped."""
    words = text.split()
    if long := [at for at, word in enumerate(words) if len(word) > 4 and "{" not in word]:
        word = words[at := rng.choice(long)]
        cut = rng.randrange(1, len(word) - 1)
        pair = rng.choice((word[cut + 1], word[cut] + word[cut : cut + 2], word[cut + 1] + word[cut]))
        words[at] = word[:cut] + pair + word[cut + 2 :]
    return " ".join(words)
