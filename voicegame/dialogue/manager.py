"""A whole session, from the greeting to the goodbye. An input goes in; cues and the next wait come out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.commands import Commands, NewGame, Stopped
from voicegame.dialogue.cues import Cue, Say
from voicegame.dialogue.host import Host, Wishes
from voicegame.dialogue.inputs import Input
from voicegame.dialogue.prefetch import next_lines
from voicegame.dialogue.question import NO, YES, Corrected, Detour, Question, Talk, Waiting, follow, line
from voicegame.dialogue.renderer import Renderer
from voicegame.dialogue.snapshot import Snapshot, take_snapshot
from voicegame.engine.match import Record, Setup
from voicegame.engine.registry import Games
from voicegame.engine.settings import Settings
from voicegame.language.lexicon import COMMON, Lexicon


@dataclass(frozen=True)
class Reply:
    """The cues that an input has brought, and what is waited for after them."""

    cues: Sequence[Cue]
    # None once the session is over.
    waiting: Waiting | None


class Dialogue:
    """The dialogue manager. It is pure: the session loop gives it inputs and plays its cues."""

    def __init__(self, games: Games, lexicons: Mapping[str, Lexicon], settings: Settings, seed: int) -> None:
        self._games, self._lexicons = games, lexicons
        self.renderer = Renderer(lexicons[COMMON], settings, seed)
        self._asker = Asker(self.renderer)
        self._next_seed = seed
        self.host: Host[Any] | None = None

    def begin(
        self,
        wishes: Wishes,
        saved: Record | None = None,
        *,
        faults: Sequence[str] = (),
        forever: bool = False,
    ) -> Reply:
        """With `forever`, a goodbye is only a rest."""
        self._talk = self._session(wishes, saved, faults, forever)
        return Reply(waiting=next(self._talk), cues=self.renderer.take())

    def answer(self, given: Input) -> Reply:
        waiting = None
        with suppress(StopIteration):
            waiting = self._talk.send(given)
        return Reply(self.renderer.take(), waiting)

    def snapshot(self) -> Snapshot:
        return take_snapshot(self.renderer, self.host)

    def fault_line(self, key: str) -> Say:
        """For a fault that is announced in the middle of a reply."""
        return self.renderer.worded(line(f"trouble.{key}"))

    def next_lines(self, question: Question) -> list[str]:
        return next_lines(self.host, question) if self.host else []

    def think_ahead(self) -> None:
        if self.host:
            self.host.think_ahead()

    def _host(self, asker: Asker, record: Record) -> Host[Any]:
        game = self._games[record.game]
        host: Host[Any] = game.host(game, asker, record)
        return host

    def can_resume(self, record: Record) -> bool:
        try:
            renderer = Renderer(self._lexicons[record.game], self.renderer.settings, record.seed)
            return self._host(Asker(renderer), record).match.winner is None
        except (ValueError, LookupError, TypeError):
            return False

    def _session(
        self, wishes: Wishes, saved: Record | None, faults: Sequence[str], forever: bool
    ) -> Talk[None]:
        renderer = self.renderer
        while True:
            self._enter(COMMON)
            renderer.sound("hello")
            renderer.tell([line("greeting"), *(line(f"trouble.{key}") for key in faults)])
            with suppress(Stopped):
                yield from self._games_in_a_row(wishes, saved)
            host = self.host
            saved = host.match.record() if host and not host.match.winner else None if host else saved
            renderer.say("goodbye.saved" if saved else "goodbye")
            if not forever:
                return
            faults = ()
            self._enter(COMMON)
            yield from self._asker.rest("rest.goodbye")

    def _games_in_a_row(self, wishes: Wishes, saved: Record | None) -> Talk[None]:
        record = saved if saved and (yield from self._wants_to_resume(saved)) else None
        resumed = record is not None
        while True:
            record = record or (yield from self._set_up(wishes))
            try:
                sequel = yield from self._play(record, resumed)
                record = self._record(record.game, sequel)
            except NewGame:
                record, wishes = None, replace(wishes, game=None, players=())
            resumed = False

    def _wants_to_resume(self, saved: Record) -> Talk[bool]:
        renderer = self.renderer
        said_as = renderer.lexicon.said_as
        options = [
            renderer.option(YES, phrases=said_as(YES) + said_as("go on")),
            renderer.option(NO, phrases=said_as(NO) + said_as("new game")),
        ]
        question = Question("resume", options, {"game": self._lexicons[saved.game].said_as("title")[0]})
        return (yield from self._asker.ask(question)) == YES

    def _set_up(self, wishes: Wishes) -> Talk[Record]:
        game = wishes.game
        if game is None:
            self._enter(COMMON)
            titles = [
                self.renderer.option(name, phrases=self._lexicons[name].said_as("title"))
                for name in self._games
            ]
            game = yield from self._asker.ask(Question("game", titles))
        self._enter(game)
        setup = yield from self._games[game].host.set_up(self._games[game], self._asker, wishes)
        return self._record(game, {**setup, "table": wishes.table})

    def _record(self, game: str, setup: Setup) -> Record:
        self._next_seed += 1
        return Record(game, self._next_seed - 1, setup)

    def _enter(self, game: str, record: Record | None = None) -> None:
        # Another lexicon cannot explain this one's sounds.
        self.renderer.lexicon, self.renderer.last_sound = self._lexicons[game], None
        self.host = self._host(self._asker, record) if record else None
        self.renderer.table = bool(self.host and self.host.table)
        self._asker.standing = Commands(self._asker, self.host)

    def _play(self, record: Record, resumed: bool) -> Talk[Setup]:
        """One game, and then the set-up of the one that she wants next."""
        self._enter(record.game, record)
        host, renderer = self.host, self.renderer
        assert host is not None
        host.announce("start", game=host.game.name)
        if resumed:
            renderer.tell([line("resumed"), *(host.describe() if host.table else host.where())])
        else:
            host.welcome()
        detour = None
        ended = False
        while True:
            try:
                if detour:
                    then, detour = detour.then, None
                    yield from follow(then)
                if not host.match.winner:
                    ended = False
                    yield from host.step()
                    continue
                if not ended:
                    host.finish()
                    renderer.event("end", winner=host.match.winner)
                    ended = True
                return (yield from self._sequel(host))
            except Detour as taken:
                detour = taken
            except Corrected as corrected:
                host.correct(corrected.values)

    def _sequel(self, host: Host[Any]) -> Talk[Setup]:
        renderer = self.renderer
        yes = renderer.option(
            YES, phrases=renderer.lexicon.said_as(YES) + renderer.lexicon.said_as("play again")
        )
        others = [renderer.option(key) for key in host.sequels() if key != YES]
        slots = {"other": others[0].label} if others else {}
        key = yield from self._asker.ask(
            Question("sequel" if others else "rematch", [yes, *others, renderer.option(NO)], slots)
        )
        if key == NO:
            raise Stopped
        # Asked for afresh, because an aside may have changed the set-up.
        return host.sequels()[key]
