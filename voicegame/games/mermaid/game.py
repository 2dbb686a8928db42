"""Mermaid Island's definition."""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from voicegame.game_api import Action, Flag, Game, Lexicon, Rules, Setup
from voicegame.games.mermaid import commands, editor, rules
from voicegame.games.mermaid.board import BOARDS, Board, load_board
from voicegame.games.mermaid.guide import MermaidGuide
from voicegame.games.mermaid.host import MermaidHost, new_setup
from voicegame.games.mermaid.own_boards import board_warnings
from voicegame.games.mermaid.questions.choosing import SharedChoices
from voicegame.games.mermaid.settings import AUTO_SPIN, OWN_MERMAID
from voicegame.games.mermaid.story.audio import CHARACTERS, SOUNDS, TOPIC_SOUNDS
from voicegame.games.mermaid.story.places import Sea
from voicegame.games.mermaid.story.scene import mermaid_names
from voicegame.games.mermaid.view.close_up import scene
from voicegame.games.mermaid.view.figures import FIGURES
from voicegame.games.mermaid.view.picture import picture
from voicegame.games.mermaid.view.printout import printout


def _rules(setup: Setup) -> Rules[rules.State]:
    board = Board.from_json(setup["board"])
    return Rules(
        start=rules.start(board),
        apply=partial(rules.apply, board),
        legal=partial(rules.legal, board),
        chances=partial(rules.chances, board),
        turns=attrgetter("turns"),
        winner=partial(rules.winner, board),
        show=rules.show,
    )


def _picture(setup: Setup, state: rules.State, lexicon: Lexicon) -> str:
    board = Board.from_json(setup["board"])
    return picture(board, state, mermaid_names(lexicon), Sea(board, lexicon).places)


def _scene(
    setup: Setup, state: rules.State, latest: tuple[rules.State, Action] | None, question: str
) -> Sequence[str]:
    return scene(Board.from_json(setup["board"]), state, latest, question)


def _printout(flags: Mapping[str, Any], lexicon: Lexicon) -> Sequence[str]:
    board = flags.get("board") or load_board(BOARDS[0])
    return printout(board, mermaid_names(lexicon), Sea(board, lexicon).places, swell=bool(flags.get("swell")))


GAME = Game(
    name="mermaid-island",
    rules=_rules,
    host=MermaidHost,
    guide=MermaidGuide,
    seating=SharedChoices,
    setup=new_setup,
    flags=[
        Flag(
            "board",
            commands.BOARD_HELP,
            commands.open_board,
            metavar="NAME|FILE",
            report=commands.report,
            printed=True,
            offers=editor.offers,
        )
    ],
    settings=[OWN_MERMAID, AUTO_SPIN],
    commands=[commands.ODDS],
    sounds=SOUNDS,
    characters=CHARACTERS,
    intro_sounds=("waves", "bridge"),
    topic_sounds=TOPIC_SOUNDS,
    picture=_picture,
    figures=FIGURES,
    scene=_scene,
    printout=_printout,
    editor=editor.EDITOR,
    checks={"Boards": lambda: ", ".join(offer.label for offer in editor.offers())},
    warnings=board_warnings,
    order=1,
)
