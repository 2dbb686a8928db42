"""What the close-up is given to show, through whole games."""

import random

import pytest

from lab.playing import GAMES, GATOR, MERMAID, Playing, every_lesson, gator, lexicons, mermaids, resumed
from tests.support.close_up import Watched, figures_in
from voicegame.dialogue.types.events import Asked, Moved
from voicegame.dialogue.types.inputs import Picked, Press, Silence
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.profile import Profile
from voicegame.games.gator.story.names import MOVER_KEYS
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import FIRST_SWIM, SHORT_SWIM, Board, load_board
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.view.close_up import scene
from voicegame.games.mermaid.view.picture import picture
from voicegame.session.parent import figures
from voicegame.web.messages import Touch

TAUGHT = every_lesson()
SEA = Board("Sea", 20, 6, {3: 9}, (12,))
GAMES_PLAYED = {
    "the set-up": lambda seed: Playing(PlayOptions(players=("Mia",)), seed=seed, taught=TAUGHT),
    "three mermaids": lambda seed: mermaids("lagoon", ("Mia", "Leo", "Ava"), seed=seed, taught=TAUGHT),
    "mermaids at a table": lambda seed: mermaids("lagoon", table=True, seed=seed),
    "the first step": lambda seed: Playing(PlayOptions(MERMAID, ("Mia",)), seed=seed, step="cause"),
    "a short swim": lambda seed: Playing(PlayOptions(MERMAID, ("Mia",)), seed=seed, step="short"),
    "gator at the first step": lambda seed: gator(players=("Mia", "computer"), seed=seed, step="cause"),
    "words to practise": lambda seed: mermaids("lagoon", seed=seed, practice="sun,sock"),
    "gator": lambda seed: gator(1 + seed, ("Mia", "computer"), seed=seed, taught=TAUGHT),
    "gator at a table": lambda seed: gator(2, table=True, seed=seed),
}


def touched_to_the_end(watched, seed):
    """Gives the close-up at each question, with the last after the game."""
    luck, playing = random.Random(seed), watched.playing
    while True:
        yield watched.now
        if playing.match and playing.match.winner:
            return
        playing.give(watched.page.meaning(Touch(watched.now.question, luck.choice(watched.now.options).key)))
        watched.follow()


def is_stand_in(tile):
    shapes = (figures.alone(figures.stand_in(shape, tile.label)) for shape in range(figures.SHAPES))
    return not tile.emoji and tile.picture in shapes


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES_PLAYED)
def test_every_option_has_a_picture_of_its_own_and_a_touch_plays_it(name, seed):
    watched = Watched(GAMES_PLAYED[name](seed))
    for shown in touched_to_the_end(watched, seed):
        playing = watched.playing
        assert [tile.key for tile in shown.options] == [o.key for o in playing.waiting.question.options]
        assert [tile.label for tile in shown.options if is_stand_in(tile)] == []
        assert len({tile.emoji or tile.picture for tile in shown.options}) == len(shown.options)
        own = playing.driver.game.figures if playing.driver else {}
        assert watched.scene and all(figures.find(figure, own) for figure in watched.scene)


@pytest.mark.parametrize("game", [MERMAID, GATOR])
def test_both_answers_of_every_chat_have_a_picture(game):
    lexicon = lexicons()[game]
    for question in (*lexicon.chat, *(one for chapter in lexicon.chapters.values() for one in chapter)):
        words = [ways[0] for ways in question.answers[:2]]
        first, second = (
            GAMES[game].figures.get(word) or lexicon.keywords[f"picture.{word}"] for word in words
        )
        assert first != second


def test_children_are_told_apart_by_shape_colour_and_letter():
    watched = Watched(Playing(known=("Mia", "<Leo>", "Max")))
    names = {tile.label: tile.picture for tile in watched.now.options}
    assert ">M</text>" in names["Mia"] and ">M</text>" in names["Max"] and names["Mia"] != names["Max"]
    assert watched.scene == ["calm"]
    others = Watched(Playing(known=("Ava", "Leo", "Mia")))
    assert names["Mia"] in [tile.picture for tile in others.now.options[1:]]


@pytest.mark.parametrize("start", [mermaids, lambda **more: gator(2, **more)])
def test_nothing_speaks_for_an_option(start):
    watched, choices = Watched(start(taught=TAUGHT, chat=False)), 0
    for shown in touched_to_the_end(watched, 1):
        if watched.playing.question in ("swim", "split"):
            choices += 1
            assert [figure.split()[0] for figure in watched.scene] == ["number"]
            watched.say("hint")
            assert (watched.now.scene, watched.now.options) == (shown.scene, shown.options)
    assert choices > 2


def test_a_check_shows_what_it_asks_about_over_a_tick_and_a_cross():
    playing = resumed(mermaids(), {"spin": 2}, {"swim": 0}, {"spin": 1}, chat=False).mumble("daisy")
    watched = Watched(playing)
    assert watched.scene == ["daisy"]
    assert [tile.picture for tile in watched.now.options] == [
        figures.alone(figures.find(name, {})) for name in ("yes", "no")
    ]
    watched.say("no")
    assert watched.scene == ["number 1"]


def test_each_move_is_shown_as_it_is_told_and_not_only_the_last():
    watched = Watched(gator(1, ("Mia", "computer"), taught=TAUGHT))
    shown = watched.say("big jump")
    cues = watched.playing.reply.cues
    at_moves = [(cue, figures_in(view.scene)) for cue, view in zip(cues, shown, strict=True)]
    hops = [
        (cue.action["hop"], seen) for cue, seen in at_moves if isinstance(cue, Moved) and "hop" in cue.action
    ]
    movers = [set(seen) & {side[mover] for side in MOVER_KEYS.values()} for mover, seen in hops]
    assert all(movers) and {"momo", "polly"} <= set().union(*movers)


def test_going_back_shows_the_earlier_scene():
    watched = Watched(mermaids(taught=TAUGHT, chat=False))
    before = watched.scene
    while watched.scene == before:
        watched.say("spin")
    watched.say("go back")
    watched.say("yes")
    assert watched.playing.events("undo") and watched.scene == before


@pytest.mark.parametrize(
    ("at", "witch", "spin", "seen"),
    [
        (0, 6, 1, ["bubbles", "gap", "bridge"]),
        (1, 6, 2, ["bridge", "bubbles"]),
        (4, 6, 1, ["bubbles", "witch"]),
        (4, 6, 2, ["shell", "bubbles"]),
        (7, 6, 1, ["witch", "gap", "bubbles"]),
        (10, 6, 2, ["bubbles", "wand"]),
        (13, 6, 2, ["bubbles"]),
        (15, 6, 2, ["bubbles", "gap", "gap", "island"]),
        (19, 6, 2, ["bubbles", "island"]),
        (9, 6, "witch", ["witch", "gap", "bubbles"]),
        (7, 6, "witch", ["shell", "bubbles"]),
    ],
)
def test_a_mover_is_shown_with_the_nearest_thing_on_its_true_side(at, witch, spin, seen):
    before = rules.State((at, 0, 0), witch, SEA.wands, spun=spin)
    move = {"witch": True} if spin == "witch" else {"swim": 0}
    assert scene(SEA, rules.apply(SEA, before, move)[0], (before, move), "") == seen


@pytest.mark.parametrize("board", [FIRST_SWIM, SHORT_SWIM])
def test_a_board_with_no_witch_shows_none(board):
    state = rules.start(board)
    assert 'data-piece="witch"' in picture(load_board("lagoon"), rules.start(load_board("lagoon")), MERMAIDS)
    while not rules.winner(board, state):
        assert 'data-piece="witch"' not in picture(board, state, MERMAIDS)
        move = rules.legal(board, state)[0]
        before, state = state, rules.apply(board, state, move)[0]
        assert "witch" not in scene(board, state, (before, move), "")


def test_the_slide_takes_a_touch_only_once_it_runs_and_needs_no_hold():
    watched = Watched(gator(1, taught=TAUGHT, aim="timing", hold=1.0))
    assert watched.now.hold == 1.0
    shown = watched.say("big jump")
    begins = next(place for place, cue in enumerate(watched.playing.reply.cues) if isinstance(cue, Asked))
    assert begins and not any(view.question for view in shown[:begins])
    assert (watched.now.hold, [tile.key for tile in watched.now.options]) == (0, ["now"])
    assert watched.page.meaning(Touch(watched.now.question, "now")) == Picked("now")


def test_the_hold_is_that_of_the_child_who_is_asked():
    known = [Profile("Mia", taught=TAUGHT, settings={"hold": 2.0}), Profile("Leo", taught=TAUGHT)]
    watched = Watched(mermaids(known=known, chat=False))
    holds = {(watched.playing.waiting.player, shown.hold) for shown in touched_to_the_end(watched, 1)}
    assert holds >= {("Mia", 2.0), ("Leo", 0.0)} and not holds & {("Mia", 0.0), ("Leo", 2.0)}


def test_a_scan_marks_each_item_as_it_is_read_and_leaves_the_options_in_place():
    playing = gator(1, taught=TAUGHT, input="switch")
    watched, read = Watched(playing), []
    options = watched.now.options
    for given in (*[Silence()] * len(options), Press(5.0), Silence()):
        read.append(watched.now.reading)
        assert watched.now.options == options
        playing.give(given)
        watched.follow()
    assert tuple(read[: len(options)]) == options
    assert read[-1] not in options and f"{read[-1].label}?".casefold() in [
        cue.text.casefold() for cue in playing.cues if getattr(cue, "is_scan", False)
    ]


@pytest.mark.parametrize("stepping", ["timed", "two", "self"])
def test_a_touch_on_a_menu_that_is_being_read_opens_it(stepping):
    playing = gator(1, taught=TAUGHT, input="switch", stepping=stepping)
    watched = Watched(playing)
    while not (watched.now.reading and watched.now.reading.key == "menu.main"):
        playing.give(Silence() if stepping == "timed" else Press(5.0, steps=True))
        watched.follow()
    playing.give(watched.page.meaning(Touch(watched.now.question, "menu.main")))
    assert playing.events("heard")[-1]["text"] == "something else"


def test_the_check_of_a_press_shows_what_she_has_picked():
    playing = gator(1, taught=TAUGHT, input="switch", check_choice=True)
    watched = Watched(playing)
    first = watched.now.options[0].key
    playing.give(Press(5.0))
    watched.follow()
    assert (watched.scene, [tile.key for tile in watched.now.options]) == ([first], ["yes", "no"])


def test_only_where_any_answer_will_do_may_she_touch_anywhere():
    assert Watched(GAMES_PLAYED["the first step"](1)).now.anywhere
    assert not Watched(mermaids()).now.anywhere


def test_a_pause_and_a_goodbye_are_calm():
    watched = Watched(mermaids(taught=TAUGHT, forever=True))
    watched.say("pause")
    assert (watched.scene, [tile.key for tile in watched.now.options]) == (["calm"], ["lets play"])
    watched.say("let's play")
    assert watched.scene == list(MERMAIDS)
    watched.say("stop")
    watched.say("yes")
    assert watched.playing.dialogue.farewell and watched.scene == ["calm"]


def test_each_game_has_a_figure_for_the_question_which_game():
    watched = Watched(Playing(PlayOptions(players=("Mia",)), taught=TAUGHT))
    assert {tile.key: tile.picture for tile in watched.now.options} == {
        name: figures.alone(game.figures[name]) for name, game in GAMES.items()
    }
