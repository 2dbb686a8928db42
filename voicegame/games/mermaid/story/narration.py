"""What happened, as sounds and lines. The sound comes first and the words confirm it.

Every move names the mover and her place. A character's remark follows, unless a lesson or credit is due.
"""

from collections.abc import Sequence

from voicegame.game_api import CHAT, Line, Listing, Slot, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.deeds import RESCUES, Deed
from voicegame.games.mermaid.story.scene import Scene

# The last steps to the island are counted down aloud, the witch's and a mermaid's.
_COUNTDOWN = 3
# The most words of a swim, and of the witch's spin and step, that leave room for a remark.
_SHORT_SWIM, _SHORT_STEP = 7, 9
# On one turn in so many the narrator describes the witch's step, and the witch keeps quiet.
_WITCH_RESTS = 4
# Where the characters ask her things, an ordinary move gets a remark only on one turn in so many.
# A short sea has the least time to spare.
_REMARK_EVERY, _SHORT_SEA, _REMARK_EVERY_IF_SHORT = 2, 15, 4
# In place of a kind of remark: a lesson has been given, which is enough for one move.
_TAUGHT = "taught"


def strokes(scene: Scene, swam: rules.Swam, *, is_first_step: bool = False) -> None:
    """The start of a swim, which comes before any count."""
    if is_first_step:
        scene.signature(MERMAIDS[swam.mermaid])
    elif not scene.teller.is_brief:
        scene.signature(MERMAIDS[swam.mermaid])
        scene.teller.teach(f"mermaid.meet {MERMAIDS[swam.mermaid]}")
    for space in range(swam.start + 1, swam.end + 1):
        scene.sound_at("stroke", space)


class Narration:
    """Tells what one action did. `credit` is what the players' choice achieved with it.

    `player` is the child whose own doing that was. Without one, a rescue is the team's.

    `thanks` is for the child whose earlier move helped. It takes the place of the credit and the remark.
    """

    def __init__(
        self, scene: Scene, after: State, credit: Deed | None, player: Slot, thanks: Line | None
    ) -> None:
        self.scene, self.teller, self.board = scene, scene.teller, scene.board
        self.after, self.credit, self.player, self.thanks = after, credit, player, thanks
        # The ending follows in the same reply, and needs the room.
        self.is_last = bool(rules.winner(self.board, after))
        # Questions and counts take time, so the telling makes room. A grown-up who reads sets her own pace.
        self.makes_room = bool(self.teller.settings[CHAT]) and not self.teller.settings.parent_narrates

    def tell(self, happenings: Sequence[object], *, forced: bool) -> None:
        """A swim's `strokes` have been heard by now."""
        match happenings:
            case [rules.Spun(spin)]:
                self._spun(spin)
            case [rules.Swam(mermaid, start, end), *results]:
                self._swim(mermaid, start, end, results, forced)
            case [rules.WitchMoved(start, end), *results] if end < start:
                self._push(start, end, results)
            case [rules.WitchMoved(start, end), *results]:
                self._witch_step(start, end, results)

    def _spun(self, spin: Slot) -> None:
        teller = self.teller
        if not teller.table:
            teller.sound("spinner")
        if spin == WITCH:
            self.scene.signature(WITCH)
            teller.say("spun.witch")
            teller.teach("mermaid.witch")
            teller.teach("mermaid.meet witch")
        else:
            teller.say("spun", number=spin)

    def _swim(self, mermaid: int, start: int, end: int, results: Sequence[object], forced: bool) -> None:
        scene, teller, key = self.scene, self.teller, MERMAIDS[mermaid]
        at = self.after.mermaids[mermaid]
        slots: dict[str, Slot] = {
            "who": scene.names[mermaid],
            "place": scene.place(at),
            "space": str(at),
            "counting": line("counting", strokes=Listing(range(1, end - start + 1), "count")),
        }
        if teller.settings[CHAT] or self.is_last:
            # She does the counting.
            slots["counting"] = ""
        if at == end < self.board.island and scene.sea.at(start) != scene.sea.at(end):
            scene.place_sound(end)
        if teller.table:
            spaces = line("spaces", count=end - start)
            teller.say("swam", who=slots["who"], spaces=spaces, space=str(end), place=scene.place(end))
        remark = None
        for result in results:
            remark = self._swim_result(result, slots) or remark
            slots["counting"] = ""
        if not results:
            remark = self._plain_swim(start, end, slots)
            if forced:
                teller.because(line("why.forced"))
        if self.is_last:
            return
        credited = self._give_credit()
        is_plain = remark in (None, "arrived") and not credited
        if (
            not self._milestone(key, start, at, in_her_words=is_plain and self._has_room(_SHORT_SWIM))
            or not is_plain
        ):
            self._remark(mermaid, remark)
        if at == self.board.island and (left := sum(space < at for space in self.after.mermaids)):
            teller.say("to go", count=left)

    def _remark(self, mermaid: int, kind: str | None) -> None:
        teller, key, place = (
            self.teller,
            MERMAIDS[mermaid],
            self.scene.sea.at(self.after.mermaids[mermaid]),
        )
        is_credited = self.credit and (self.makes_room or self.credit.kind not in ("bridge", "home"))
        if kind == _TAUGHT or self.thanks or is_credited:
            return
        if kind == "passed":
            teller.embellish("witch.passed")
        elif kind == "arrived" and not place.is_own and not self._has_company(mermaid):
            teller.embellish(f"sight.{place.kind}", speaker=key)
        elif kind not in (None, "arrived"):
            teller.embellish(f"{key}.{kind}")
        elif self._has_room(_SHORT_SWIM):
            teller.embellish(f"{key}.swims")

    def _has_room(self, words: int) -> bool:
        """An ordinary move gets a remark only after few words."""
        return self.teller.settings.parent_narrates or (
            self._is_remark_due and self.teller.words_told <= words
        )

    @property
    def _is_remark_due(self) -> bool:
        every = _REMARK_EVERY_IF_SHORT if self.board.island <= _SHORT_SEA else _REMARK_EVERY
        return not self.makes_room or self.after.turns % every == 1

    def _plain_swim(self, start: int, end: int, slots: dict[str, Slot]) -> str | None:
        """Gives the kind of remark that fits."""
        teller, sea = self.teller, self.scene.sea
        arrived, passed = sea.at(start) != sea.at(end), start < self.after.witch < end
        if not teller.table:
            teller.say("passed" if passed else "swam.arrived" if arrived else "swam.stayed", **slots)
        return "passed" if passed else "arrived" if arrived else None

    def _swim_result(self, result: object, slots: dict[str, Slot]) -> str | None:
        """Tells one thing that a swim led to, and gives the kind of remark that fits."""
        scene, teller = self.scene, self.teller
        match result:
            case rules.Crossed(_, _, end):
                scene.sound_at("bridge", end)
                # "What was that?" is about the harp.
                scene.place_sound(end, in_passing=True)
                teller.say("crossed", **slots)
                return _TAUGHT if teller.teach("mermaid.bridge") else "bridge"
            case rules.BridgeBlocked():
                teller.say("blocked", **slots)
                return "waits"
            case rules.FoundWand(_, space):
                scene.sound_at("wand-found", space)
                teller.say("found", **slots)
                return _TAUGHT if teller.teach("mermaid.wand") else "wand"
            case rules.SentBack():
                scene.sound_at("back-to-start", START)
                teller.say("bumped", **slots)
                return _TAUGHT if teller.teach("mermaid.back") else "back"
            case rules.Home():
                scene.sound_at("home", self.board.island)
                teller.say("home", **slots)
                return "home"
        return None

    def _milestone(self, speaker: str, start: int, end: int, *, in_her_words: bool) -> bool:
        """Where much else has been told, the narrator marks it in a word or two."""
        island = self.board.island
        if end == island:
            return False
        nearly_home = island - min(_COUNTDOWN, island // 4)
        if start < nearly_home <= end:
            key = "nearly home"
        elif start < island / 2 <= end:
            key = "halfway"
        else:
            return False
        self.scene.sound_at("halfway", end)
        if self.makes_room and (self.credit or self.thanks):
            # The bell says it.
            return True
        key += "" if in_her_words and not self.teller.is_brief else ".short"
        self.teller.say(key, speaker=speaker, spaces=line("spaces", count=island - end))
        return True

    def _has_company(self, mermaid: int) -> bool:
        """The first to get there says what a place is like."""
        places = [self.scene.sea.at(at) for at in self.after.mermaids]
        return places.count(places[mermaid]) > 1

    def _push(self, start: int, end: int, results: Sequence[object]) -> None:
        self.scene.sound_at("wand", end)
        count, place = start - end, self.scene.place(end)
        slots = {"spaces": line("spaces", count=count), "wands": line("wands", count=count)}
        self.teller.say("pushed", place=place, space=str(end), **slots)
        if not self._witch_results(results) and self._is_remark_due:
            self.teller.embellish("witch.pushed")

    def _witch_step(self, start: int, end: int, results: Sequence[object]) -> None:
        scene, teller, left = self.scene, self.teller, self.board.island - end
        place, arrived = scene.place(end), scene.sea.at(start) != scene.sea.at(end)
        ahead = [mermaid for mermaid, at in enumerate(self.after.mermaids) if at == end + 1 and left > 1]
        scene.sound_at("witch-step", end)
        if arrived and left:
            scene.place_sound(end)
        remark = "witch.steps"
        if teller.table:
            teller.say("crept", space=str(end), place=place)
        elif not left:
            teller.say("crept.island", place=place)
        elif self.credit:
            teller.say(f"crept.{self.credit.kind}", who=scene.who(self.credit.mermaids), place=place)
        elif ahead:
            teller.say("crept.close", who=scene.who(ahead), place=place)
            remark = "witch.close"
        elif left <= _COUNTDOWN:
            teller.say("crept.late", count=left, place=place)
            remark = "witch.late"
        elif self.after.turns % _WITCH_RESTS:
            teller.say("crept.now" if arrived else "crept.still", place=place)
        else:
            teller.say("crept.arrived" if arrived else "crept.stayed", place=place)
            remark = ""
        is_plain = not (self._witch_results(results) | self._give_credit())
        if is_plain and left and remark and (left == 1 or self._has_room(_SHORT_STEP)):
            teller.embellish(remark)

    def _witch_results(self, results: Sequence[object]) -> bool:
        scene, teller = self.scene, self.teller
        for result in results:
            if isinstance(result, rules.SentBack):
                scene.sound_at("back-to-start", START)
                teller.say("caught", who=scene.who(result.mermaids), place=scene.place(START))
                if not teller.teach("mermaid.back"):
                    teller.embellish(f"{MERMAIDS[result.mermaids[0]]}.back")
            else:
                teller.say("stolen")
                if self._is_remark_due:
                    teller.embellish("witch.stolen")
        return bool(results)

    def _give_credit(self) -> bool:
        """A rescue is always told. Lesser credit gives way in brief narration."""
        deed, teller = self.credit, self.teller
        if self.thanks and not teller.is_brief:
            teller.tell([self.thanks])
            return True
        if not deed or (teller.is_brief and deed.kind not in RESCUES):
            return False
        key = f"credit.{deed.kind}" if self.player else f"credit.{deed.kind}.team"
        teller.say(key, who=self.scene.who(deed.mermaids), player=self.player)
        if deed.kind == "saved":
            teller.embellish(f"{MERMAIDS[deed.mermaids[0]]}.saved")
        elif deed.kind == "held":
            teller.embellish("witch.held")
        return True
