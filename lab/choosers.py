"""Simulated children who choose more or less well, over many games, and the prompts that they are given."""

from random import Random

from lab.playing import MERMAID, Playing, every_lesson
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.profile import Profile
from voicegame.games.gator.ai import aims
from voicegame.games.mermaid.ai.advice import Adviser
from voicegame.games.mermaid.board import load_board


def games_in_a_row(game, skills, seed, *, follows=False, **settings):
    """One game for each skill: the chance that she picks the strongest move, and does not guess.

    If she `follows`, she takes any move that is named.
    """
    child, rng = Profile("Mia", taught=every_lesson(), settings=settings), Random(seed)
    adviser = Adviser(load_board("lagoon"))
    try:
        for number, skill in enumerate(skills):
            playing = Playing(
                PlayOptions(game, ("Mia",)), seed=100 * seed + number, known=[child], chat=False
            )
            while not playing.match.winner:
                is_choice = playing.question in ("swim", "aim")
                if is_choice and follows and (named := playing.waiting.question.focus):
                    playing.say(playing.waiting.live[named].phrase)
                elif is_choice and rng.random() < skill:
                    playing.say(_strongest(playing, adviser))
                else:
                    playing.say(rng.choice(playing.options) if is_choice else _plain_answer(playing))
            child = playing.roster.find("Mia")
            yield playing
    finally:
        adviser.close()


def level_after(playing):
    return (
        playing.roster.progress_of("Mia", playing.match.game).fading.level
        or playing.driver.host.first_prompts
    )


def _plain_answer(playing):
    return "no" if playing.question == "try slide" else "yes"


def _strongest(playing, adviser):
    """In Mermaid Island by the exact solver, which the fading does not use."""
    state, options = playing.state, playing.waiting.question.options
    if playing.match.game != MERMAID:
        offered = aims.offer(state)
        return options[offered.index(aims.best(offered))].phrase
    adviser.wait()
    rules = playing.match.rules
    return max(options, key=lambda option: adviser.chance(rules.apply(state, option.action)[0])).phrase
