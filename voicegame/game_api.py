"""All that a game imports from the engine, the dialogue and the language."""

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.asking.timed_input import timed_answer
from voicegame.dialogue.asking.votes import Vote
from voicegame.dialogue.flow.renaming import rename
from voicegame.dialogue.story import chapters, chat
from voicegame.dialogue.story.quests import begin_quest, end_quest
from voicegame.dialogue.story.recap import recap, short_recap
from voicegame.dialogue.turns.any_answer import any_answer, has_magic_words, magic_words
from voicegame.dialogue.turns.guide import CorrectionField, Guide
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.turns.live_match import LiveMatch
from voicegame.dialogue.types.change import Change
from voicegame.dialogue.types.cues import Music, Sound
from voicegame.dialogue.types.events import Hinted, Renamed
from voicegame.dialogue.types.inputs import Heard, Input, Press, Silence, Typed
from voicegame.dialogue.types.interruptions import Detour, GoBack
from voicegame.dialogue.types.keys import (
    DONT_KNOW,
    MAIN,
    MOVES,
    NO,
    NUMBER_KEYS,
    PLACES,
    PLAYERS,
    QUESTIONS,
    RULES,
    SETTINGS,
    YES,
    YOU_CHOOSE,
)
from voicegame.dialogue.types.moment import Moment
from voicegame.dialogue.types.question import Line, Listing, Option, Question, Slot, Talk, line
from voicegame.dialogue.wording.spoken_settings import change_setting
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine import drawing
from voicegame.engine.actions import Action, whole, wholes
from voicegame.engine.character import Character, Timbre, blend
from voicegame.engine.counts import Counts
from voicegame.engine.drawing import (
    Point,
    at,
    box,
    caption,
    circle,
    dots,
    path,
    star,
    stroke,
    svg,
    tag,
    text,
    through,
    traced,
)
from voicegame.engine.editor import Design, Editor
from voicegame.engine.game import Flag, Game, Offer, Subcommand
from voicegame.engine.match import Match, Move, Prompt, SavedGame, Setup
from voicegame.engine.players import COMPUTER, MOST_PLAYERS, is_computer, people, reseated, rotated
from voicegame.engine.printing import figure, swell
from voicegame.engine.printing.figure import Dot, Figure
from voicegame.engine.printing.key import Key
from voicegame.engine.printing.swell_spinner import Field, swell_spinner
from voicegame.engine.profile import Profile
from voicegame.engine.progress import Progress
from voicegame.engine.registry import shipped_music, shipped_sounds
from voicegame.engine.rules import Chances, Rules
from voicegame.engine.seating import Seating
from voicegame.engine.settings import CHAT, STEP, VOTE, Setting
from voicegame.engine.spinner import Wedge, spinner
from voicegame.engine.steps import BEST, CAUSE, NOTHING, OLDER, PRINTED, STAKES, STEPS
from voicegame.errors import IllegalAction, InvalidAction, UserError
from voicegame.language.lexicon import Lexicon
from voicegame.language.names import name_digest, name_key
from voicegame.language.plain import plain
