"""The dialogue in this process, played as a child would."""

import sys
from dataclasses import replace
from functools import cache

from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.types.cues import Say, Sound, Told
from voicegame.dialogue.types.events import Event, Moved
from voicegame.dialogue.types.inputs import Typed
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.types.writes import StoreGame
from voicegame.engine.match import Move, SavedGame
from voicegame.engine.players import group_key
from voicegame.engine.profile import Profile
from voicegame.engine.registry import all_settings, find_games
from voicegame.games.mermaid.board import load_board
from voicegame.language.chapters import FOLDER, with_chapters
from voicegame.language.choices import Judgement
from voicegame.language.lexicon import load_lexicons
from voicegame.language.meaning import MeaningModel
from voicegame.runtime import folders
from voicegame.session.hearing.situation import Situation
from voicegame.session.hearing.turn_policy import decide

GAMES = find_games()
SETTINGS = all_settings(GAMES)
MERMAID, GATOR = "mermaid-island", "greedy-gator"


@cache
def lexicons():
    loaded = load_lexicons(folders.shipped("lexicon"), list(GAMES))
    return {name: with_chapters(of, of.path.with_name(FOLDER), sys.exit) for name, of in loaded.items()}


@cache
def model():
    return MeaningModel(sys.exit)


def every_lesson():
    lines = (key for lexicon in lexicons().values() for key in lexicon.lines)
    lessons = (key.removeprefix("lesson.") for key in lines if key.startswith("lesson."))
    return frozenset([*lessons, *(f"intro.{game}" for game in GAMES)])


def roster_of(known=(), taught=frozenset(), flags=None, has_microphone=True, **defaults):
    """`known` holds names or profiles. With `taught` alone, Mia and Leo have had those lessons."""
    assert defaults.keys() <= SETTINGS.keys()
    known = known or (("Mia", "Leo") if taught else ())
    profiles = [Profile(child, taught=taught) if isinstance(child, str) else child for child in known]
    return Roster(SETTINGS, profiles, defaults, flags, finds_microphone=lambda: has_microphone)


class Stored:
    """Saves in memory, the newest first."""

    def __init__(self, *games):
        self.games = [replace(saved, id=f"stored {number}") for number, saved in enumerate(games)]

    def waiting(self, game, group):
        return [s for s in self.games if game in (None, s.game) and group in (None, group_key(s.players))]

    def claim(self, id_):
        return next((saved for saved in self.games if saved.id == id_), None)

    def keep(self, write):
        others = [saved for saved in self.games if saved.id not in (write.saved.id, write.replaces)]
        self.games = others if write.is_over else [write.saved, *others]


class Playing:
    def __init__(self, options=None, *, seed=1, saved=(), words=None, forever=False, heard=None, **roster):
        self.stored = stored = Stored(*([saved] if isinstance(saved, SavedGame) else saved))
        self.roster = roster_of(**roster)
        self.dialogue = Dialogue(GAMES, words or lexicons(), self.roster, seed, stored, model(), heard)
        # Set `seconds` to let time pass.
        self.cues, self.writes, self.seconds = [], [], 0.0
        self._take(self.dialogue.begin(options or PlayOptions(), forever=forever))

    def _take(self, reply):
        self.last, self.waiting = list(reply.cues), reply.waiting
        self.cues += reply.cues
        self.writes += [*reply.writes, *(cue.write for cue in reply.cues if isinstance(cue, Told))]
        for write in reply.writes:
            if isinstance(write, StoreGame):
                self.stored.keep(write)
        self.reply = reply
        return self

    def give(self, given):
        return self._take(self.dialogue.answer(given, self.seconds))

    def say(self, *texts):
        for text in texts:
            self.give(Typed(text))
        return self

    def mumble(self, key):
        """The recogniser is unsure whether it was this option."""
        request = RecognitionRequest(self.waiting.choices)
        unsure = Utterance(Judgement("confirm", key, self.waiting.live[key].phrases[0]), request, 0.0, 0.5)
        return self.give(decide(unsure, Situation(request, checking=self.waiting.checking)))

    @property
    def driver(self):
        return self.dialogue.driver

    @property
    def match(self):
        return self.driver and self.driver.match

    @property
    def state(self):
        return self.match.state

    @property
    def question(self):
        return self.waiting.question.key

    @property
    def options(self):
        return [option.phrases[0] for option in self.waiting.question.options]

    @property
    def lines(self):
        """The keys of the lines in the last reply."""
        return [cue.key for cue in self.last if isinstance(cue, Say)]

    @property
    def text(self):
        return " ".join(cue.text for cue in self.last if isinstance(cue, Say))

    @property
    def sounds(self):
        return [cue for cue in self.last if isinstance(cue, Sound)]

    @property
    def last_stored(self):
        return next(write for write in reversed(self.writes) if isinstance(write, StoreGame))

    @property
    def saved(self):
        """None once the game is over."""
        return None if self.last_stored.is_over else self.last_stored.saved

    @property
    def moves(self):
        """The actions in the last reply."""
        return [cue.action for cue in self.last if isinstance(cue, Moved)]

    def events(self, name):
        return [cue.fields for cue in self.cues if isinstance(cue, Event) and cue.name == name]

    def play_out(self, rng):
        """Any offered option, until the game ends. She leaves the slide alone, since nothing keeps time."""
        while not (self.driver and self.match.winner):
            self.say("no" if self.question == "try slide" else rng.choice(self.options))
        return self


def mermaids(board="classic", players=("Mia", "Leo"), table=False, **more):
    board = load_board(board) if isinstance(board, str) else board
    return Playing(PlayOptions(MERMAID, players, table, options={"board": board}), **more)


def gator(level=1, players=("Mia", "Leo"), table=False, strength="gentle", **more):
    return Playing(PlayOptions(GATOR, players, table, options={"level": level, "strength": strength}), **more)


def resumed(playing, *actions, **more):
    """The same game, taken up after these actions from its start."""
    start = playing.saved
    record = SavedGame(start.game, start.seed, start.setup, tuple(Move(action, False) for action in actions))
    return Playing(PlayOptions(table=start.setup["table"]), saved=record, **more).say("yes")
