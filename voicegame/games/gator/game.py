"""Greedy Gator's definition."""

from operator import attrgetter

from voicegame.game_api import Flag, Game, Rules, Setup
from voicegame.games.gator import aim, rules
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.guide import GatorGuide
from voicegame.games.gator.host import GatorHost
from voicegame.games.gator.settings import AIM, REACTION, STEADY, TICK
from voicegame.games.gator.setup import check_save, new_setup
from voicegame.games.gator.story.audio import CHARACTERS, SOUNDS, TOPIC_SOUNDS
from voicegame.games.gator.teams import TeamSeating
from voicegame.games.gator.view import close_up, offers
from voicegame.games.gator.view.figures import FIGURES
from voicegame.games.gator.view.picture import picture
from voicegame.games.gator.view.printout import printout


def _rules(setup: Setup) -> Rules[rules.State]:
    return Rules(
        start=rules.start(setup["level"], setup["first"]),
        apply=rules.apply,
        legal=rules.legal,
        chances=aim.rolls,
        turns=attrgetter("turns"),
        winner=rules.winner,
        show=rules.show,
    )


GAME = Game(
    name="greedy-gator",
    rules=_rules,
    host=GatorHost,
    guide=GatorGuide,
    seating=TeamSeating,
    setup=new_setup,
    check_save=check_save,
    computer=True,
    flags=[
        Flag("level", "Greedy Gator's level", int, tuple(map(str, rules.LEVELS)), offers=offers.levels),
        Flag("strength", "how well the computer plays", choices=STRENGTHS, for_computer=True),
    ],
    settings=[AIM, TICK, REACTION, STEADY],
    sounds=SOUNDS,
    characters=CHARACTERS,
    intro_sounds=("momo", "polly", "splash"),
    topic_sounds=TOPIC_SOUNDS,
    picture=lambda setup, state, lexicon: picture(state, lexicon),
    figures=FIGURES,
    option_figure=close_up.option_figure,
    scene=lambda setup, state, latest, question: close_up.scene(state, latest, question),
    printout=lambda flags, lexicon: printout(lexicon, swell=bool(flags.get("swell"))),
    order=2,
)
