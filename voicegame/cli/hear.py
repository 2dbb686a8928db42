"""`voicegame hear`: judge recordings against a list of choices, one JSON line for each."""

import json
import time
from argparse import Namespace
from pathlib import Path

from voicegame.asr.audio_file import read_recording
from voicegame.asr.learned import Learned
from voicegame.asr.recognisers import open_recogniser
from voicegame.cli import opening
from voicegame.cli.children import opened_home
from voicegame.engine.answering import Answering
from voicegame.engine.registry import Games
from voicegame.errors import UserError
from voicegame.language.choices import Choice
from voicegame.language.lexicon import COMMON
from voicegame.language.names import split_names
from voicegame.language.rules import LanguageRules
from voicegame.session.hearing.recorded import Players, outcome, utterances

MAX_CHOICES = 500
MAX_CHARACTERS = 100


def run(flags: Namespace, games: Games) -> None:
    players = {} if flags.players is None else _players(flags.players, games)
    files, limits = flags.files, Answering(patient=flags.patient).end_of_speech
    rules = opening.language_rules()
    question = _question(flags.choices, rules)
    for file in files:  # A bad file is named before any model loads, and before any line is printed.
        read_recording(Path(file))
    recogniser = open_recogniser(flags.ears, rules)
    recogniser.prepare(question)
    for file in files:
        started = time.perf_counter()
        found = utterances(recogniser, read_recording(Path(file)), question, limits, players)
        heard = outcome(found, players)
        ms = round((time.perf_counter() - started) * 1000)
        line = {"file": file, "choice": heard.judgement.choice, "verdict": heard.judgement.verdict, "ms": ms}
        print(json.dumps(line | ({"speaker": heard.said_by} if players else {})), flush=True)


def _players(listed: str, games: Games) -> Players:
    """What is remembered of each, by her name as it is stored."""
    lexicons, players = opening.lexicons(games), {}
    with opened_home(games) as home:
        common = lexicons[COMMON]
        for name in split_names(listed, common.said_as("and")[:1], common.rules.name_endings):
            if not (profile := home.children.find(name)):
                raise UserError(f"No child called {name[:40]!r} is known. See `voicegame players`.")
            players[profile.name] = home.children.voice(profile.name, Learned.from_json) or Learned()
    if not players:
        raise UserError("--players is empty. List the children with commas, as in --players Mia,Leo.")
    return players


def _question(choices: str, rules: LanguageRules) -> tuple[Choice, ...]:
    given = list(dict.fromkeys(filter(None, (choice.strip() for choice in choices.split(",")))))
    if not given:
        raise UserError('--choices is empty. List the answers with commas, as in --choices "yes,no".')
    if len(given) > MAX_CHOICES:
        raise UserError(f"--choices lists more than the limit of {MAX_CHOICES} answers. List fewer.")
    for choice in given:
        if len(choice) > MAX_CHARACTERS:
            raise UserError(
                f"The choice {choice[:40]!r} is over {MAX_CHARACTERS} characters long. Shorten it."
            )
        if not rules.spelled_out(choice):
            raise UserError(f"The choice {choice!r} has no word in it. Write it as it is said.")
    return tuple(Choice(choice, (rules.spelled_out(choice),)) for choice in given)
