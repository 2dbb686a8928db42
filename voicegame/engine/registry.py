"""The games on offer. A new game is its folder, its lexicon file and one line here."""

from voicegame.dialogue.manager import Games
from voicegame.games.gator.host import GatorHost
from voicegame.games.mermaid.host import MermaidHost

GAMES: Games = {host.name: host for host in (MermaidHost, GatorHost)}
