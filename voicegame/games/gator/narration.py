"""What happened on the bridge, as sounds and lines. The monkeys' start is in the left ear."""

from collections.abc import Sequence

from voicegame.dialogue.question import Line, line
from voicegame.dialogue.renderer import Renderer
from voicegame.games.gator import rules
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, START, Side, State, plank_of

CALLS = {"monkeys": "monkey", "parrots": "parrot"}


def side(of: Side) -> Line:
    return line(f"side.{of}")


def mover(of: Side) -> Line:
    return line(f"mover.{of}")


def plank_name(plank: int) -> Line:
    """As it is called at a real table, after the end that it is nearer."""
    if plank == SAFE:
        return line("spot.safe")
    return line("spot.plank", side=side("monkeys" if plank < SAFE else "parrots"), number=NUMBERS[plank])


def spot(of: Side, position: int) -> Line:
    banks = {START: "spot.start", ACROSS: "spot.across"}
    return line(banks[position]) if position in banks else plank_name(plank_of(of, position))


def pan(plank: int) -> float:
    return 0.9 * (plank - SAFE) / SAFE


def sound_at(renderer: Renderer, name: str, of: Side, position: int) -> None:
    """The pitch rises towards this side's home."""
    renderer.sound(name, pan=pan(plank_of(of, position)), pitch=0.85 + 0.45 * position / ACROSS)


class Narration:
    """One roll, or one run of hops: each is heard as it happens, and a few words sum it up."""

    def __init__(self, renderer: Renderer, roller: Side, target: int | None) -> None:
        self.renderer, self.side, self.target = renderer, roller, target
        self.happenings: list[object] = []

    def show(self, happenings: Sequence[object]) -> None:
        self.happenings += happenings
        match happenings:
            case [rules.Missed()]:
                self._roll(self.target or SAFE)
                self.renderer.sound("miss", pan=pan(self.target or SAFE))
                self.renderer.say("missed")
                self.renderer.teach("gator.miss")
            case [rules.Flipped() as flipped, *splashes]:
                self._flip(flipped, [s for s in splashes if isinstance(s, rules.Splashed)])
            case [rules.Hopped() as hop, *rest]:
                self._hop(hop, next((leap.end for leap in rest if isinstance(leap, rules.Leapt)), hop.end))

    def sum_up(self, after: State) -> None:
        renderer, side_ = self.renderer, self.side
        hops = [hop for hop in self.happenings if isinstance(hop, rules.Hopped)]
        if not hops:
            return
        leaps = sum(isinstance(happening, rules.Leapt) for happening in self.happenings)
        delivered = sum(isinstance(happening, rules.Delivered) for happening in self.happenings)
        movers = after.movers(side_)
        slots = {"side": side(side_), "mover": mover(side_), "fruit": line(f"fruit.{side_}")}
        if delivered:
            renderer.say("delivered", count=delivered, **slots)
            if not rules.winner(after):
                renderer.say("to win", count=rules.TO_WIN[after.level] - movers.count(ACROSS))
        elif renderer.table:
            return
        elif any(movers[hop.mover] == SAFE for hop in hops):
            renderer.say("safe", **slots)
            renderer.teach("gator.safe")
        elif leaps:
            renderer.say("leapt", count=len({hop.mover for hop in hops}), **slots)
        else:
            front = max(at for at in movers if at < ACROSS)
            alone = {hop.mover for hop in hops} == {movers.index(front)}
            hoppers = len({hop.mover for hop in hops})
            renderer.say("ran" if alone else "hopped", count=ACROSS - front if alone else hoppers, **slots)
        if leaps and not rules.winner(after):
            renderer.teach("gator.leap")

    def _roll(self, plank: int) -> None:
        if not self.renderer.table:
            self.renderer.sound("roll", pan=pan(plank))

    def _flip(self, flipped: rules.Flipped, splashes: list[rules.Splashed]) -> None:
        renderer, plank = self.renderer, flipped.plank
        self._roll(self.target or plank)
        renderer.sound("chomp", pan=pan(plank))
        wobbled = self.target not in (None, plank)
        key = "flipped.two" if flipped.other else "flipped.wobble" if wobbled else "flipped"
        renderer.say(key, number=flipped.number, plank=plank_name(plank))
        if wobbled:
            renderer.teach("gator.wobble")
        for splash in splashes:
            renderer.sound("splash", pan=pan(plank))
            sound_at(renderer, CALLS[splash.side], splash.side, START)
        if len(splashes) == 1:
            renderer.say("splashed", mover=mover(splashes[0].side), plank=plank_name(plank))
        elif splashes:
            renderer.say("splashed.both", plank=plank_name(plank))
        if splashes:
            renderer.teach("gator.splash")

    def _hop(self, hop: rules.Hopped, end: int) -> None:
        renderer = self.renderer
        sound_at(renderer, CALLS[hop.side], hop.side, hop.end)
        if end != hop.end:
            sound_at(renderer, "leap", hop.side, end)
        if end in (SAFE, ACROSS):
            sound_at(renderer, "safe" if end == SAFE else "fruit", hop.side, end)
        if renderer.table:
            renderer.say(
                "move", mover=mover(hop.side), start=spot(hop.side, hop.start), end=spot(hop.side, end)
            )
