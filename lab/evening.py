"""A family's evening in the virtual room: one game after another, and all that interrupts them."""

import asyncio
import time
from collections import Counter

import aiohttp
import psutil

from lab.child import Child, is_anyone_else
from lab.clips import clips
from lab.program import origin_of

TITLES = ("mermaid island", "greedy gator")
# She tries so often before a grown-up types it.
_TRIES = 4
# More answers than this without a move is a stuck question.
_STUCK = 25
_AWAY_SECONDS = 20
_LONGEST_REPLY = 180


class Evening:
    """`counts` holds how often each thing has happened."""

    def __init__(self, room, program, rng):
        self.room, self.program, self.rng = room, program, rng
        self.child, self.counts = Child(room, program), Counter()
        self._strays = clips("child-chatter") + clips("noise") * 3
        self._moves = self._answers_since_move = 0

    @property
    def is_resting(self):
        return self.question["options"][0]["say"] == "let's play"

    @property
    def question(self):
        return self.program.named("ask")[-1]

    def settle(self):
        """Until a question is open, and nothing more is being said."""
        while True:
            while self.program.poll("ask", timeout=0.3):
                pass
            spoken = [e["event"] for e in self.program.events[-50:] if e["event"] in ("say", "move", "ask")]
            if spoken and spoken[-1] == "ask":
                return
            self.program.wait_for("ask", timeout=_LONGEST_REPLY)

    def next_answer(self):
        """Each game is followed by the other one."""
        question, says = self.question, [option["say"] for option in self.question["options"]]
        if question["kind"] == "move":
            return self.rng.choice(says)
        if is_anyone_else(self.program):
            return "no"
        is_over = len(self.program.named("end")) == len(self.program.named("start")) > 0
        if is_over and question["kind"] == "setup" and says[0] == "yes":
            return TITLES[self.program.named("start")[-1]["game"] == "mermaid-island"]
        return says[0]

    def say(self, text):
        """Until the game has taken notice, and has asked again."""
        for _ in range(_TRIES):
            if heard := self.child.say(text, timeout=6):
                self.program.wait_for("ask", timeout=_LONGEST_REPLY)
                if heard["verdict"] != "reject":
                    break
            self.settle()
        else:
            self.counts["typed"] += 1
            self.type(text)
        self.counts["answers"] += 1
        moves, before = len(self.program.named("move")), self._moves
        self._moves, self._answers_since_move = moves, 0 if moves > before else self._answers_since_move + 1
        assert self._answers_since_move <= _STUCK, f"stuck at {self.question}\n{self.program.stderr[-3000:]}"

    def type(self, text):
        self.program.type(text)
        self.program.wait_for("ask", timeout=_LONGEST_REPLY)

    def stray_sound(self):
        moves = len(self.program.named("move"))
        self.room.speak(self.rng.choice(self._strays).samples())
        if self.program.poll("heard", timeout=2):
            self.program.wait_for("ask", timeout=_LONGEST_REPLY)
        self.counts["stray sounds"] += 1
        self.counts["moves from them"] += len(self.program.named("move")) > moves

    def walk_away(self):
        """Until the game rests."""
        if not self.is_resting:
            self.program.wait_for("rest", timeout=600)
            self.program.wait_for("ask")
        time.sleep(_AWAY_SECONDS)

    def pause(self):
        self.type("pause")
        time.sleep(_AWAY_SECONDS)

    def lose_devices(self):
        self.room.unplug()
        time.sleep(_AWAY_SECONDS / 2)
        self.room.plug_in()
        self.room.hiss()
        time.sleep(_AWAY_SECONDS)
        self.counts["lost devices"] += 1

    def close_lid(self):
        with self.program.suspended():
            time.sleep(3 * _AWAY_SECONDS)
        time.sleep(_AWAY_SECONDS / 2)
        self.counts["suspends"] += 1

    def visit_page(self):
        """A phone loads the page, stays a moment and goes."""
        url = self.program.named("page")[0]["url"]

        async def visit():
            async with aiohttp.ClientSession() as phone:
                async with phone.get(url) as page:
                    page.raise_for_status()
                async with phone.ws_connect(f"{url}socket", origin=origin_of(url)) as socket:
                    await socket.receive(timeout=30)

        asyncio.run(visit())
        self.counts["page visits"] += 1

    def resources(self):
        """The megabytes, threads and open files of the game and its workers."""
        game = psutil.Process(self.program.process.pid)
        family = [game, *game.children(recursive=True)]
        return (
            sum(process.memory_info().rss for process in family) / 2**20,
            sum(process.num_threads() for process in family),
            sum(process.num_fds() for process in family),
        )
