"""After a child is removed, no file in the home holds her name or voice, and nothing else is lost."""

import errno
import json
import stat
import sys
from dataclasses import replace

import pytest

from lab import session
from lab.playing import GAMES, GATOR, MERMAID, every_lesson, lexicons
from tests.support.homes import Sitting, opened
from tests.support.traces import HER, SECRETS, furnish, make_copies, traces_in
from voicegame.cli import opening
from voicegame.dialogue.directed import DirectedDialogue
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.match import Prompt, SavedGame
from voicegame.engine.profile import Profile
from voicegame.engine.progress import Progress
from voicegame.errors import UserError
from voicegame.games.mermaid.board import Board, load_board
from voicegame.games.mermaid.commands import open_board
from voicegame.games.mermaid.editor import EDITOR
from voicegame.games.mermaid.own_boards import board_warnings, own_boards
from voicegame.language.mentions import Mentions
from voicegame.runtime import folders
from voicegame.session.output.sequencer import CueFinished
from voicegame.session.parent.screens.children import ChildrenScreen
from voicegame.session.parent.screens.context import Context
from voicegame.storage.devices import ChosenDevices
from voicegame.storage.family_words import without_child
from voicegame.storage.forgetting import forget_child
from voicegame.storage.play_format import Try
from voicegame.tts.queue import Need
from voicegame.web import requests

ZOE = Profile(HER, "zoh wee", {"remember_voice": True}, words={"spin": ("twirly",)})
VOICE = {"voice": {"examples": [{"phrase": "spin", "voice": "QUJDREVG"}]}}


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "cache")


STORY = "opening: {}\nwon: Well done.\nlost: Next time.\n"
SEA = "island: 9\nwitch: 2\n"


def put(home, files):
    for name, content in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return contents(home)


def contents(home):
    """Of all but the live children and saves."""
    paths = (
        path for path in home.rglob("*") if path.is_file() and path.parent.name not in ("players", "saves")
    )
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}


def keep_game(home, board, quest=""):
    with opened(home) as stored:
        setup = {"players": ["Sam"], "table": False, "board": board.to_json()}
        stored.saves.keep(SavedGame(MERMAID, 1, setup, id="a", quest=quest), {})


def named(told):
    """What it says that it has left."""
    return "\n".join(line for line in told if "may still hold" in line).replace("\\", "/")


def forget(home, name=HER, others=()):
    with opened(home) as stored:
        for each in (name, *others):
            stored.children.add(Profile(each))
        return forget_child(stored, name).report()


@pytest.fixture
def family(home):
    """Leo has her name in his own things too."""
    furnish(home)
    with opened(home) as stored:
        stored.children.add(replace(ZOE, names={"polly": "Fluffbucket"}, taught=frozenset(every_lesson())))
        stored.children.keep_voice(HER, VOICE)
        leos = {"remember_voice": True}, frozenset(every_lesson()), {"spin": ("for zoe", "zoom")}
        stored.children.add(Profile("Leo", "", *leos, names={"momo": "Zoe", "ziggy": "Rex"}))
        stored.children.keep_voice("Leo", {"words": {"examples": [{"phrase": "zoe", "embedding": "AAAA"}]}})
        stored.children.log_play("Leo", Try("zoë"))


def _turn_of(name):
    def is_now(sitting):
        current = sitting.dialogue.roster.current
        return len(sitting.times("move")) > 3 and current and current.name == name

    return is_now


MOMENTS = {
    "her turn": _turn_of(HER),
    "his turn": _turn_of("Leo"),
    "finished": lambda sitting: sitting.times("end"),
    "paused": lambda sitting: sitting.times("rest"),
    "after goodbye": lambda sitting: sitting.dialogue.farewell,
}
GROUPS = [(HER,), (HER, "Leo"), ("Leo",)]
# `forget` is refused while a running game has a save that names her.
CASES = [
    (way, game, players, moment)
    for game in (MERMAID, GATOR)
    for players in GROUPS
    for moment in MOMENTS
    for way in ("page", "forget")
    if {"her turn": HER, "his turn": "Leo"}.get(moment, players[0]) in players
    and (game == MERMAID or len(players) == 2)
    and (way == "page" or moment in ("finished", "after goodbye"))
]


@pytest.mark.parametrize(("way", "game", "players", "moment"), CASES, ids=str)
def test_nothing_of_hers_is_left_nor_comes_back_as_play_goes_on(
    home, family, monkeypatch, way, game, players, moment
):
    monkeypatch.setattr(session, "Dialogue", DirectedDialogue)
    said, left = {"paused": ["pause"], "after goodbye": ["stop", "yes"]}.get(moment, []), []

    def remove(sitting):
        if way == "forget":
            with opened(home) as other:
                return forget_child(other, "zoe")
        parts = sitting.home, sitting.dialogue, sitting.known_voices, None, sitting.loop.take_reply
        return ChildrenScreen(Context(GAMES, lexicons(), *parts)).handle(requests.RemoveChild(HER))

    def answer(sitting):
        if not left and MOMENTS[moment](sitting):
            assert {secret for _, secret in traces_in(home)} == set(SECRETS)
            question = sitting.waiting
            assert remove(sitting)
            left.extend([traces_in(home), len(sitting.times("ask")), len(sitting.times("move"))])
            if sitting.waiting is not question:
                return CueFinished(0)  # Nothing is typed until the new question has been asked.
        if not left:
            return said.pop(0) if said and len(sitting.times("move")) > 1 else sitting.any_option()
        if len(sitting.times("ask")) > left[1] + 12:
            return None
        left[0] += traces_in(home / "saves")
        question = sitting.waiting.question
        if any(option.label == "no" for option in question.options) and "else" in question.key:
            return "no"
        return question.options[0].label

    options = PlayOptions(game, players, options={"board": open_board("zoes-sea.yaml")})
    sitting = Sitting(home, options, forever=True).play(answer)
    assert left[0] == traces_in(home) == []
    assert len(sitting.times("move")) > left[2]


def test_every_copy_is_reached_under_each_name_that_she_had_and_the_rest_is_kept(home, family):
    for game in (MERMAID, GATOR):
        for players in GROUPS:
            options = PlayOptions(game, players, options={"board": open_board("zoes-sea.yaml")})
            Sitting(home, options).play(lambda it: None if it.times("move") else it.any_option())
    with opened(home) as stored:
        stored.renaming.rename(HER, "Zelda")
        stored.renaming.rename("Zelda", "Mirela")
        moves = {
            saved.id: saved.moves for saved in stored.saves.waiting(None, None) if "Leo" in saved.players
        }
    make_copies(home)
    with opened(home) as stored:
        assert not forget_child(stored, "Mirela").traces.leftovers
    assert traces_in(home, (*SECRETS, "zelda", "mirela")) == []
    with opened(home, troubles := []) as stored:
        games = list(stored.saves.waiting(None, None))
        (leo,) = stored.children.all()
    assert not troubles and len(moves) == 4
    assert {it.id: [m.action for m in it.moves] for it in games} == {
        id_: [m.action for m in played] for id_, played in moves.items()
    }
    assert (leo.words, leo.names) == ({"spin": ("zoom",)}, {"ziggy": "Rex"})
    assert opening.lexicons(GAMES)[MERMAID].pronounce == {"leo": "lay oh"}


def test_the_familys_files_lose_only_her_name_and_the_grown_up_is_told(home, family):
    ChosenDevices(home, print).keep("speaker", "Zoë\u2019s AirPods")
    ChosenDevices(home, print).keep("mic", "USB")
    (home / "report.txt").write_text("Zoe counted on.")
    told = "\n".join(forget(home))
    assert (home / "boards" / "somebodys-sea.yaml").read_text(encoding="utf-8") == (
        "# Drawn by somebody and Grandad\nname: Somebody\u2019s sea\nisland: 6   # short, for Somebody\n"
        "witch: 1\nspinner: [2, 2, 3, witch]\nplaces: [Somebody's Cove, Dragon Rock]\n"
    )
    assert (home / "words.yaml").read_text() == (
        "# Somebody cannot say spin yet\nwords:\n  spin: [whizz]\npronounce:\n  Leo: lay oh\n"
    )
    assert ChosenDevices(home, print).load() == {"mic": "USB"}
    assert traces_in(home) == [("report.txt", "zoe")]
    for part in (
        "is now called Somebody\u2019s sea",
        "out of words.yaml",
        "Leo's own",
        "AirPods",
        "report.txt may",
    ):
        assert part in told


@pytest.mark.parametrize("name", ["Al", "Rose", HER])
def test_a_board_stays_legal_and_its_own_whatever_her_name_leaves(home, name):
    places = {"0": f"{name}'s Bay", "2": "Somebody's Bay", "4": f"{name}'s {'o' * (27 - len(name))}"}
    design = load_board("classic").to_json() | {"places": places}
    for called in (name, "Somebody"):
        assert EDITOR.save(design | {"name": called}, "")
    forget(home, name)
    boards = list(own_boards().values())
    assert [board.name for board in boards] == ["Somebody", "Somebody 2"] and not board_warnings()
    assert {replace(board, name="Classic", places={}) for board in boards} == {load_board("classic")}
    assert traces_in(home, (f"{name.lower()}'s", *SECRETS)) == []


def test_a_chapter_named_after_her_is_still_played_and_is_not_played_twice(home):
    (home / "chapters").mkdir(parents=True)
    story = "opening: {} sees a {}.\nwon: Well done.\nlost: Next time.\n"
    (home / "chapters" / "1 Wren's day.yaml").write_text(story.format("Wren", "wren"))
    setup = {"players": ["Leo"], "table": False, "board": load_board("lagoon").to_json()}
    prompts = (Prompt("chat", "chat.wren-s-day.1", "Leo", 0, "given"),)
    with opened(home) as stored:
        stored.children.add(Profile("Leo", progress={MERMAID: Progress(("wren-s-day",))}))
        stored.saves.keep(SavedGame(MERMAID, 1, setup, id="a", quest="wren-s-day", prompts=prompts), {})
    assert "Somebody's day.yaml may still hold" in forget(home, "Wren")[-1]
    assert (home / "chapters" / "1 Somebody's day.yaml").read_text() == story.format("Somebody", "wren")
    assert len(traces_in(home, ["wren"])) == 1
    with opened(home) as stored:
        (done,), quest = stored.children.find("Leo").progress[MERMAID].chapters, stored.saves.peek("a").quest
    assert done == quest and done in opening.lexicons(GAMES)[MERMAID].chapters


def test_a_name_that_the_game_uses_too_is_taken_out_only_where_it_is_surely_hers(home):
    (home / "chapters").mkdir(parents=True)
    story = "opening: <daisy> I am {daisy}. Daisy swims.\nwon: Well done.\nlost: Next time.\n"
    (home / "chapters" / "swim.yaml").write_text(story)
    (home / "words.yaml").write_text(words := "names:\n  daisy: Rose\n")
    EDITOR.save(Board("Daisy's sea", 9, 1).to_json(), "")
    _, board, chapter = forget(home, "Daisy")
    assert "Somebody's sea" in board and "swim.yaml may still hold" in chapter
    assert ((home / "chapters" / "swim.yaml").read_text(), (home / "words.yaml").read_text()) == (
        story,
        words,
    )


def test_a_file_that_is_not_the_games_is_at_most_named(home):
    before = put(
        home,
        {
            "Football players/team.csv": "Mia Weber,9\n",
            "Game saves/slot.ini": "name=Mia\n",
            "Novel chapters/Mia leaves.yaml": STORY.format("Mia left."),
            "Mood boards/Mia birthday.jpg": b"\xff\xd8\0",
            "editor settings.json": '{"players": ["Mia"]}',
            "spelling words.txt": "words: mia\n",
            "words.txt": "mia\nmine\n",
            "boards/run.sh": "echo mia\n",
            "boards/Mia/photo.jpg": b"\xff\xd8\0",
            "chapters/Mia leaves.md": "Mia left.\n",
            "saves/old/slot.ini": 'name="Mia"',
            "players 2/team.json": '["Mia"]',
            "photo.jpg": b"\xff\xd8\0 mIA \0",
        },
    )
    put(home, {"saves/slot.ini": 'players=["Mia"]'})
    told = forget(home, "Mia")
    assert contents(home) == before and "Mia" in (home / "saves" / "slot.ini").read_text()
    for name in (
        "spelling words.txt",
        "run.sh",
        "boards/Mia may",
        "Mia leaves.md",
        "saves/slot.ini",
        "team.json",
    ):
        assert name in named(told)
    assert "photo" not in named(told) and len(named(told).splitlines()) == len(told) - 1


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-8-sig"])
def test_a_changed_file_keeps_its_encoding_its_line_ends_and_its_mode(home, encoding):
    def files(name):
        texts = {
            "chapters/a.yaml": STORY.format(f"{name} swims."),
            "boards/a.yaml": f"name: {name}'s sea\n{SEA}",
            "words.yaml": f"# For {name}\nwords:\n  spin: [whizz]\n",
            "settings.json.bak": f'"players": ["{name.replace("Somebody", "forgotten")}"]\n',
        }
        return {at: f"{text}# Привет\n".replace("\n", "\r\n").encode(encoding) for at, text in texts.items()}

    for name in put(home, files("Mia")):
        (home / name).chmod(0o664)
    mode = (home / "words.yaml").stat().st_mode
    forget(home, "Mia")
    assert contents(home) == files("Somebody")
    assert {(home / name).stat().st_mode for name in files("")} == {mode}


@pytest.mark.parametrize(
    "is_link",
    [
        False,
        pytest.param(True, marks=pytest.mark.skipif(sys.platform == "win32", reason="links need rights")),
    ],
)
def test_a_link_and_a_read_only_file_are_named_and_left(home, tmp_path, is_link):
    files = {"chapters/Mia.yaml": STORY.format("Mia swims."), "boards/a.yaml": f"name: Mia's sea\n{SEA}"}
    before = put(home, files)
    for path in map(home.joinpath, files):
        if is_link:
            path.symlink_to(path.rename(tmp_path / path.name))
        else:
            path.chmod(stat.S_IREAD)
    told = forget(home, "Mia")
    assert contents(home) == before and len(told) == 3 and all(name in named(told) for name in files)


def test_a_chapter_that_offers_her_as_an_answer_is_still_played(home):
    question = "questions:\n- who: daisy\n  ask: Who comes?\n  simpler: Mia, or Leo?\n  otherwise: Thanks.\n"
    replies = "  replies:\n    mia: Hooray.\n    Leo: How nice.\n"
    put(home, {"chapters/party.yaml": STORY.format("A party.") + question + replies})
    assert not named(forget(home, "Mia")) and not traces_in(home, ["mia"])
    assert "party" in opening.lexicons(GAMES, pytest.fail)[MERMAID].chapters
    before = contents(home)
    _, told = forget(home, "Leo")
    assert "party.yaml may still hold" in told and contents(home) == before


def test_words_that_would_not_open_without_her_are_named_and_left(home):
    before = put(home, {"words.yaml": "names:\n  Coco: Mia\n  Daisy: Coco\n"})
    assert opening.lexicons(GAMES)
    assert "words.yaml" in named(forget(home, "Mia")) and contents(home) == before


@pytest.mark.parametrize(
    ("first", "second", "key"),
    [
        ("1 Mia's day", "2 Lily's day", "lily-s-day"),
        ("Mia's day", "Lily's day", "lily-s-day"),
        ("Mia", "Lily", "lily"),
        ("1. Mia", "2. Lily", "lily"),
    ],
)
def test_a_save_and_a_childs_progress_follow_a_chapter_to_its_new_name(home, first, second, key):
    put(
        home,
        {
            f"chapters/{name}.yaml": STORY.format(f"A {it}.")
            for name, it in ((first, "whale"), (second, "crab"))
        },
    )
    keep_game(home, load_board("lagoon"), key)
    with opened(home) as stored:
        stored.children.add(Profile("Sam", progress={MERMAID: Progress((key,))}))
    assert not named(forget(home, "Mia") + forget(home, "Lily"))
    with opened(home) as stored:
        (done,), quest = stored.children.find("Sam").progress[MERMAID].chapters, stored.saves.peek("a").quest
    assert done == quest and not traces_in(home, ["lily"])
    assert "crab" in str(opening.lexicons(GAMES, pytest.fail)[MERMAID].lines[f"quest.{quest}"])


@pytest.mark.parametrize("name", ["Daisy", "Yes"])
def test_another_childs_way_to_say_one_of_the_games_words_is_kept(home, name):
    leo = Profile("Leo", settings={"practice": "daisy,yes"}, words={"daisy": ("day day",), "yes": ("uh",)})
    with opened(home) as stored:
        stored.children.add(leo)
    forget(home, name)
    with opened(home) as stored:
        assert stored.children.find("Leo") == leo


def test_a_name_that_is_a_word_too_leaves_labels_and_what_stays_is_named(home):
    put(home, {"boards/lilys-sea.yaml": SEA, "words.yaml": (words := "words:\n  spin: [go lily go]\n")})
    EDITOR.save(Board("For lily", 9, 1).to_json(), "")
    keep_game(home, Board("Lily Lagoon", 9, 1, places={0: "lily pond"}))
    with opened(home) as stored:
        stored.children.add(Profile("Sam", words={"spin": ("for lily",)}, names={"coco": "Princess Lily"}))
    told = forget(home, "Lily")
    with opened(home) as stored:
        sam, board = stored.children.find("Sam"), stored.saves.peek("a").setup["board"]
    assert (sam.words, sam.names, board["name"]) == ({"spin": ("for lily",)}, {}, "Somebody Lagoon")
    assert (home / "boards" / "somebodys-sea.yaml").read_text().startswith(SEA)
    assert (home / "words.yaml").read_text() == words
    for part in ("Sam's own words", "saved game of Sam", "The board For lily", "words.yaml"):
        assert part in named(told)
    assert "That name is taken out of Sam's saved games." in told


@pytest.mark.parametrize(
    "name", ["Luca", "Ann", "Max", "Jack", "Sea", "Name", "3", "Storm", "Dolphin", "Coco"]
)
def test_other_peoples_names_and_ordinary_words_are_kept(home, name):
    story = "My name's Anna. The sea's cold. Uncle Lucas and Mary-Ann came. Max speed! Coco's tail is 3 feet."
    words = (
        "words:\n  louder: [max volume]\n  three: [3]\npronounce:\n  Mary Ann: mary ann\n  Lucas: loo cas\n"
    )
    board = f"Name: Coco\n{SEA}places: [The Sea's Edge, Mary Ann Bay, Dolphin Cove]\n"
    ChosenDevices(home, print).keep("speaker", "AirPods Max")
    ChosenDevices(home, print).keep("mic", "Headphone Jack")
    keep_game(home, load_board("storm"))
    before = put(home, {"chapters/3.yaml": STORY.format(story), "words.yaml": words, "boards/a.yaml": board})
    told = forget(home, name)
    assert contents(home) == before and len(named(told).splitlines()) == len(told) - 1
    with opened(home) as stored:
        assert Board.from_json(stored.saves.peek("a").setup["board"]) == load_board("storm")


def test_a_word_that_all_the_children_practise_goes(home):
    put(home, {"settings.json": '{"version": 3, "practice": "zoe,sun,moon"}'})
    assert not named(forget(home))
    assert json.loads((home / "settings.json").read_text())["practice"] == "sun,moon"


def test_a_word_that_another_child_practises_goes(home):
    with opened(home) as stored:
        stored.children.add(Profile("Leo", settings={"practice": "zoe,ice cream"}))
        stored.children.add(Profile("Sam", settings={"practice": "zoë"}))
    forget(home)
    with opened(home) as stored:
        assert {child.settings["practice"] for child in stored.children.all()} == {"ice cream,", "none"}


def test_another_childs_vector_that_spells_her_name_by_chance_is_kept(home):
    with opened(home) as stored:
        stored.children.add(replace(ZOE, name="Leo"))
        stored.children.keep_voice("Leo", {"voice": "AAA/Zoe+AAAA"})
    forget(home)
    assert json.loads(next(home.glob("players/*.voice.json")).read_text())["voice"] == "AAA/Zoe+AAAA"


def test_forget_changes_nothing_while_another_child_plays_on_her_board(home, family):
    def answer(_):
        before = traces_in(home)
        with opened(home) as other, pytest.raises(UserError, match="running game"):
            forget_child(other, HER)
        compared.append(traces_in(home) == before)

    compared = []
    Sitting(home, PlayOptions(MERMAID, ("Leo",), options={"board": open_board("zoes-sea.yaml")})).play(answer)
    assert compared == [True]


def test_a_file_that_is_held_is_named_and_she_is_forgotten_all_the_same(home, family, refused):
    refused += [errno.EACCES, "home/words.yaml"]
    assert "words.yaml may still hold" in forget(home)[-1]
    refused.clear()
    assert {path for path, _ in traces_in(home)} == {"words.yaml"}


def test_a_name_that_she_had_is_left_to_the_child_who_has_it_now(home, family):
    with opened(home) as stored:
        stored.renaming.rename(HER, "Zoë B")
    assert forget(home, "Zoë B", others=[HER]) == ["Zoë B is forgotten."]
    assert [board.name for board in own_boards().values()] == ["Zoë\u2019s sea"]


def test_a_name_that_is_no_childs_changes_no_board(home, family):
    with opened(home) as stored:
        assert not forget_child(stored, "Grandad")
    assert traces_in(home, ["grandad"])


def test_lines_that_were_planned_for_her_are_not_rendered_once_her_game_is_put_away(home):
    sitting, planned = Sitting(home, PlayOptions(GATOR, (HER, "Leo")), taught=every_lesson()), {}
    sitting.devices.prepare = planned.__setitem__
    sitting.play(lambda _: None)
    assert planned[Need.LIKELY]
    sitting.sequencer.begin([], None)
    assert not planned[Need.LIKELY]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("Mia", "MIA, mía and Mia\u0301", "Somebody, somebody and Somebody"),
        ("Mia", "MiasSea mia_2 mia2 ourMia", "SomebodysSea somebody_2 somebody2 ourSomebody"),
        ("Mia", "Miami, Amia, Mia B's sea, am I a", None),
        ("Zoë", r'"Zo\u00EB\u2019s" Zoe' + "\u0308!", r'"Somebody\u2019s" Somebody!'),
        ("Zoë", "Zoé and Zoë", "Zoé and Somebody"),
        ("Ann", "Mary-Ann, Ann-Zoë and Ann", "Mary-Ann, Ann-Zoë and Somebody"),
        ("Andrea", "Uncle Andreas, andreas-sea", "Uncle Andreas, somebodys-sea"),
        ("Will", "The Will's end, a free will's end", None),
        ("Luca", "Lucas and Luca", "Lucas and Somebody"),
        ("Mary Ann", "mary-ann, MaryAnn, Mary", "somebody, Somebody, Mary"),
        ("J.J.", "JJ's", "Somebody's"),
        ("Strauß", "STRAUSS!", "Somebody!"),
        ("Маша", "МАША и Машаня", "Somebody и Машаня"),
        ("小美", "小美的海", "Somebody的海"),
        ("🦄", r"🦄 \ud83e\udd84", "Somebody Somebody"),
        ("Will", "Will we win Will's cup?", "Will we win Somebody's cup?"),
        ("Wa", "It was", None),
    ],
)
def test_her_name_is_found_however_it_is_written(name, before, after):
    others = {"Mia B", "Lucas", "Zoé"}
    assert Mentions(name, others=others, vocabulary={"will", "was"}).replaced(before) == (after or before)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("pronounce:\n  Mia: mee ah  # said: mee ah\n", "pronounce:\n"),
        ("pronounce: {Leo: a, Mia: mee ah, Sam: b}\n", "pronounce: {Leo: a, Sam: b}\n"),
        ("Pronounce:\n- mia: mee ah\n- Leo: a\n", "Pronounce:\n- Leo: a\n"),
        ("words:\n  spin: [go mia, mia go, whee]\n", "words:\n  spin: [whee]\n"),
        ("words:\n  spin:\n    - go mia\n    - whee\n", "words:\n  spin:\n    - whee\n"),
        ("words:\n  spin:\n    - go mia\n  help: [eek]\n", "words:\n  help: [eek]\n"),
        ("words:\n  spin: [go mia,\n    mia go]\n  help: eek\n", "words:\n  help: eek\n"),
        ("words:\n  spin: whizz, go mia go, whee\n", "words:\n  spin: whizz, whee\n"),
        ("words:\n  spin: whizz; go mia  # loud\n", "words:\n  spin: whizz  # loud\n"),
        ("words:\n  help:\n    eek\n    mia help\n", "words:\n  help:\n    eek\n"),
        ("pronounce:\n  Mia's: mee ahs\n  Mia Rossi: mia ross\n", "pronounce:\n  Mia Rossi: mia ross\n"),
        ("names:\n  Coco: Mia\nwords:\n  Mia: [mimi]\n", "names:\nwords:\n  Coco: [mimi]\n"),
        ("pronounce:\n\t• Mia: mee ah\n# Mia's\n", "pronounce:\n# Somebody's\n"),
    ],
)
def test_the_familys_words_still_open_without_her(home, before, after):
    home.mkdir()
    (home / "words.yaml").write_text(without_child(before, Mentions("Mia")))
    assert (home / "words.yaml").read_text() == after
    assert opening.lexicons(GAMES, pytest.fail)
