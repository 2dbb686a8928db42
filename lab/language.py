"""The shipped language rules."""

from voicegame.language.rules import read_rules
from voicegame.runtime.folders import shipped

RULES = read_rules(shipped("lexicon"))
