"""What happened, as sounds and lines. The sound comes first and the words confirm it."""

from collections.abc import Sequence

from voicegame.dialogue.question import Listing, Slot, line
from voicegame.dialogue.renderer import Renderer
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import START, State
from voicegame.language.lexicon import Lexicon

# The lexicon's keys for mermaids 0, 1 and 2, whatever a family calls them.
MERMAIDS = ("bubbles", "daisy", "coco")
# The witch's last steps are counted down aloud.
_COUNTDOWN = 3


def names(lexicon: Lexicon) -> list[str]:
    return [lexicon.said_as(key)[0] for key in MERMAIDS]


def sound_at(renderer: Renderer, board: Board, name: str, space: int) -> None:
    """Start is on the left and low; the island is on the right and high."""
    way = space / board.island
    renderer.sound(name, pan=1.6 * way - 0.8, pitch=0.85 + 0.45 * way)


class Narration:
    """Tells what one action did."""

    def __init__(self, renderer: Renderer, board: Board, before: State, after: State, forced: bool) -> None:
        self.renderer, self.board, self.before, self.after, self.forced = (
            renderer,
            board,
            before,
            after,
            forced,
        )
        self.names = names(renderer.lexicon)

    def tell(self, happenings: Sequence[object]) -> None:
        for happening in happenings:
            self._tell(happening, alone=len(happenings) == 1)

    def _tell(self, happening: object, alone: bool) -> None:
        renderer = self.renderer
        match happening:
            case rules.Spun(spin):
                self._spun(spin)
            case rules.Swam(mermaid, start, end):
                for space in range(start + 1, end + 1):
                    self._sound("stroke", space)
                if alone or renderer.table:
                    self._swam(self.names[mermaid], start, end)
            case rules.Crossed(mermaid, _, end):
                self._sound("bridge", end)
                renderer.say("crossed", who=self.names[mermaid], space=str(end))
                renderer.teach("mermaid.bridge")
            case rules.BridgeBlocked(mermaid):
                renderer.say("blocked", who=self.names[mermaid])
            case rules.FoundWand(mermaid, space):
                self._sound("wand-found", space)
                renderer.say("found", who=self.names[mermaid], count=self.after.wands)
                renderer.teach("mermaid.wand")
            case rules.SentBack(mermaids, space):
                self._sound("back-to-start", START)
                who = Listing([self.names[mermaid] for mermaid in mermaids])
                bumped = self.before.witch == self.after.witch
                renderer.say("bumped" if bumped else "caught", who=who, count=len(mermaids))
                renderer.teach("mermaid.back")
            case rules.Home(mermaid):
                self._sound("home", self.board.island)
                renderer.say("home", who=self.names[mermaid])
                if left := sum(at < self.board.island for at in self.after.mermaids):
                    renderer.say("to go", count=left)
            case rules.WitchMoved(start, end) if end < start:
                self._sound("wand", end)
                renderer.say(
                    "pushed", count=start - end, spaces=line("spaces", count=start - end), space=str(end)
                )
            case rules.WitchMoved(_, end):
                self._witch_stepped(end, alone)
            case rules.WitchTookWand():
                renderer.say("stolen")

    def _spun(self, spin: Slot) -> None:
        renderer = self.renderer
        if not renderer.table:
            renderer.sound("spinner")
        if spin == WITCH:
            self._sound("witch", self.after.witch)
            renderer.say("spun.witch")
            renderer.teach("mermaid.witch")
        else:
            renderer.say("spun", number=spin)

    def _swam(self, who: str, start: int, end: int) -> None:
        renderer, witch = self.renderer, self.after.witch
        if renderer.table:
            renderer.say("swam", who=who, spaces=line("spaces", count=end - start), space=str(end))
        elif start < witch < end:
            renderer.say("passed", who=who)
        else:
            renderer.say("swam.forced" if self.forced else "swam", who=who)
            renderer.teach("mermaid.stroke")

    def _witch_stepped(self, space: int, alone: bool) -> None:
        renderer, left = self.renderer, self.board.island - space
        self._sound("witch-step", space)
        threatened = [
            self.names[m] for m, at in enumerate(self.after.mermaids) if at == space + 1 and left > 1
        ]
        if renderer.table:
            renderer.say("crept", space=str(space))
        elif threatened:
            renderer.say("crept.close", who=Listing(threatened))
        elif 0 < left <= _COUNTDOWN:
            renderer.say("crept.late", count=left)
        elif alone and left:
            renderer.say("crept")

    def _sound(self, name: str, space: int) -> None:
        sound_at(self.renderer, self.board, name, space)
