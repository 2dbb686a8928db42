"""A family's weeks at random, held against a model: play, undo, endings, kills at any write or cue, flags,
a second process, damage and forgetting. The loop, the dialogue and the files are real, and speech takes time.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from lab.playing import GATOR, MERMAID
from tests.support.homes import Killed, Sitting, files_naming, opened
from voicegame.asr.learned import Learned
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.writes import StoreChild, StoreNewChild
from voicegame.engine.players import people
from voicegame.engine.profile import Profile
from voicegame.errors import UserError
from voicegame.games.mermaid.board import load_board
from voicegame.language.names import name_digest
from voicegame.runtime import folders
from voicegame.storage.forgetting import forget_child

CHILDREN = ("Mirela", "Leopold", "Zelda")
FLAGS = {"speed": 1.5, "input": "keys", "mono": True, "calm": True, "minutes": 120.0}


class Seen(NamedTuple):
    """A match, as the dialogue had it after one answer."""

    moves: tuple
    # Each child's name, and whether she has won. None while it is under way.
    won: tuple | None


class Family:
    """What must be in the home. After a kill between an answer and its first cue, either value may be."""

    def __init__(self, folder, rng, board):
        self.folder, self.rng, self.board, self.happened = folder, rng, board, Counter()
        self.matches, self.players, self.may_go = defaultdict(list), {}, set()
        self.settings, self.voices, self.forgotten = defaultdict(dict), set(), set()
        self.writes_left, self.unsure = None, {}

    def kill_if_due(self, path):
        if self.writes_left is not None and path.suffix != ".lock":
            self.writes_left -= 1
            if self.writes_left < 0:
                raise Killed("write")

    def sit(self, seed):
        rng = self.rng
        names, game = rng.sample(CHILDREN, rng.randint(1, 2)), rng.choice([MERMAID, GATOR])
        options = PlayOptions(game, tuple(names), new=rng.random() < 0.1, options={"board": self.board})
        flags = dict(rng.sample(sorted(FLAGS.items()), rng.randint(0, 3)))
        self.forgotten -= set(names)
        theirs = {id_ for id_, of in self.players.items() if of == (game, set(names))}
        self.may_go = theirs if options.new else set()
        sitting = Sitting(self.folder, options, seed=seed, flags=flags)
        kill, cues_left = rng.choice(["cue", "write", None]), rng.randrange(400)
        self.writes_left, answers = rng.randrange(150) if kill == "write" else None, rng.randrange(60)
        # Ends are few among the writes and the cues, so some kills wait for one.
        at_an_end = kill and rng.random() < 0.5

        def reader(cue):
            nonlocal cues_left
            self.note(sitting, is_sure=True)
            cues_left = 0 if at_an_end and sitting.match and sitting.match.winner else cues_left - 1
            if kill == "cue" and cues_left <= 0:
                raise Killed("cue")

        def store(writes, real=sitting.home.writer.write):
            writes = list(writes)
            if kill == "write" and at_an_end and any(getattr(write, "results", None) for write in writes):
                self.writes_left = rng.randrange(14)
            return real(writes)

        def answer(sitting):
            if len(sitting.times("ask")) > answers:
                return None
            if rng.random() < 0.1:
                self.second_process()
            if sitting.waiting.question.key.startswith("resume"):
                said = rng.choice(["yes", "yes", "yes", "no"])
                self.may_go |= theirs if said == "no" else set()
                return said
            return self.answer(sitting) if sitting.match else None

        sitting.sequencer.add_readers(reader)
        sitting.home.writer.write = store
        try:
            sitting.play(answer)
        except Killed as killed:
            self.note(sitting, is_sure=False)
            self.happened[f"kill at a {killed}", bool(sitting.match and sitting.match.winner)] += 1
            self.writes_left = None
            sitting.home.saves.close()
        self.writes_left = None

    def answer(self, sitting):
        rng, player = self.rng, sitting.waiting.player
        # A yes would change a setting that the model does not follow.
        if sitting.waiting.question.key.startswith("step"):
            return "no"
        if sitting.match.winner:
            self.happened["after the end", said := rng.choice(["go back", "yes", "no"])] += 1
            return said
        if player and sitting.waiting.question.key in ("aim", "spin", "solo") and rng.random() < 0.1:
            self.unsure[player] = {"patient": (is_on := rng.random() < 0.5)}
            return "patient mode" if is_on else "patient mode off"
        return "go back" if rng.random() < 0.08 else sitting.any_option()

    def note(self, sitting, *, is_sure):
        if is_sure and self.unsure and sitting.match:
            for name, values in self.unsure.items():
                self.settings[name] |= values
        if is_sure:
            self.unsure = {}
        if match := sitting.match:
            names, seating = people(match.players), sitting.dialogue.driver.seating
            won = tuple((name, seating.has_won(name)) for name in names) if match.winner else None
            seen = Seen(tuple(move.action for move in match.moves), won)
            self.matches[match.id] = [seen] if is_sure else [*(self.matches[match.id] or [None]), seen]
            self.players[match.id] = match.game, set(names)

    def second_process(self):
        rng, left, self.writes_left = self.rng, self.writes_left, None
        with opened(self.folder) as home:
            name, deed = rng.choice(CHILDREN), rng.choice(["setting", "voice", "forgetting"])
            if deed == "forgetting":
                with suppress(UserError):
                    self.forget(home, name)
            elif home.children.find(name):
                values = {"pace": rng.choice([1.0, 4.0])} if deed == "setting" else {"remember_voice": True}
                home.children.change(name, StoreChild(name, values).applied)
                self.settings[name] |= values
                if deed == "voice":
                    home.children.keep_voice(name, Learned().to_json())
                    self.voices.add(name)
                self.happened[deed] += 1
        self.writes_left = left

    def forget(self, home, name):
        self.happened["forgetting"] += bool(forget_child(home, name))
        self.forgotten.add(name)
        self.voices.discard(name)
        self.settings.pop(name, None)
        for id_, (game, names) in self.players.items():
            if name in names:
                self.players[id_] = game, names - {name}
                self.matches[id_] = [
                    seen and seen._replace(won=seen.won and tuple(of for of in seen.won if of[0] != name))
                    for seen in self.matches[id_]
                ]

    def damage(self):
        """A damaged file is kept, and costs no more than what only it held."""
        name = self.rng.choice(CHILDREN)
        path = self.folder / "players" / f"{name_digest(name)}.{self.rng.choice(['profile', 'heard'])}.json"
        if path.exists():
            path.write_bytes(content := path.read_bytes()[:-5])
            with opened(self.folder) as home:
                home.children.heard(name)
                home.writer.write([StoreNewChild(Profile(name))])
            assert content in [kept.read_bytes() for kept in path.parent.glob(f"{path.name}.damaged-*")]
            if "profile" in path.name:
                self.settings[name] = {"remember_voice": True} if name in self.voices else {}
            self.happened["damage"] += 1

    def check(self):
        troubles = []
        with opened(self.folder, troubles) as home:
            saves = {saved.id: saved for saved in home.saves.waiting(None, None)}
            records = {name: home.children.record(name) for name in CHILDREN}
            for child in home.children.all():
                name, record = child.name, records[child.name]
                assert child.settings in (
                    self.settings[name],
                    self.settings[name] | self.unsure.get(name, {}),
                )
                self.settings[name] = dict(child.settings)
                assert sorted(child.treasures) == sorted(game.result.treasure for game in record)
                assert bool(home.children.voice(name, dict)) == (name in self.voices)
            assert self.voices | {name for name, own in self.settings.items() if own} <= {
                child.name for child in home.children.all()
            }
            assert not home.defaults and not troubles
        self.unsure = {}
        assert {
            game.match for record in records.values() for game in record
        } | saves.keys() <= self.matches.keys()
        for id_, possible in self.matches.items():
            self.check_match(id_, possible, saves.get(id_), records)
        assert not any(files_naming(self.folder, name) for name in self.forgotten)
        assert not list(self.folder.glob("saves/*.lock"))

    def check_match(self, id_, possible, saved, records):
        results = sorted(
            (name, game.result.won) for name in CHILDREN for game in records[name] if game.match == id_
        )
        if saved:
            found = Seen(tuple(move.action for move in saved.moves), None)
            assert found in possible and not results and set(people(saved.players)) == self.players[id_][1]
        elif results:
            found = next(seen for seen in possible if seen and seen.won and sorted(seen.won) == results)
        else:
            assert (
                None in possible or not self.players[id_][1] or (id_ in self.may_go and not possible[0].won)
            )
            found = None
        self.matches[id_] = [found]


@pytest.mark.parametrize("seed", range(3))
def test_no_result_treasure_voice_or_setting_is_lost_doubled_or_brought_back(
    tmp_path, monkeypatch, puddle, seed
):
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "cache")
    # No kill here is a power cut, so the disk need not be waited for.
    monkeypatch.setattr("os.fsync", lambda _: None)
    happened, family = Counter(), None
    for change in ("replace", "unlink"):
        real = getattr(Path, change)
        monkeypatch.setattr(
            Path, change, lambda path, *a, real=real, **k: family.kill_if_due(path) or real(path, *a, **k)
        )
    for number in range(4):
        family = Family(
            tmp_path / str(number), rng := random.Random(f"{seed} {number}"), load_board(str(puddle))
        )
        for _ in range(12):
            family.sit(rng.randrange(10**6))
            family.check()
            if rng.random() < 0.4:
                rng.choice([family.damage, family.second_process])()
                family.check()
        happened += family.happened
    kills = {(f"kill at a {what}", at_an_end) for what in ("write", "cue") for at_an_end in (True, False)}
    assert happened.keys() >= {
        *kills,
        ("after the end", "go back"),
        "setting",
        "voice",
        "forgetting",
        "damage",
    }
