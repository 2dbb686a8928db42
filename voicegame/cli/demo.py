"""`voicegame demo`: a whole game by itself. The answers are synthesised, and heard by the real recogniser."""

import random
import secrets
import sys
import threading
from argparse import Namespace
from contextlib import ExitStack, closing
from dataclasses import replace

from voicegame.asr.recognisers import open_recogniser
from voicegame.audio.devices import NoDevice
from voicegame.cli import opening
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.question import NO, Option, Waiting
from voicegame.dialogue.roster import Roster
from voicegame.engine.registry import Games, all_settings, all_sounds
from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON
from voicegame.session.captions import Captions
from voicegame.session.clock import Clock
from voicegame.session.events import STANDARD_OUTPUT, Events
from voicegame.session.loop import Inbox
from voicegame.session.player import CueFinished, CuePlayer
from voicegame.session.recorded import judge_recording
from voicegame.tts.narrator import Narrator, fetch_voice

_MOST_MISSES = 30


def demo(flags: Namespace, games: Games) -> int:
    lexicons = opening.lexicons(games)
    wishes = opening.wishes(flags, games, lexicons[COMMON])
    game = wishes.game or next(iter(games))
    wishes = replace(
        wishes,
        game=game,
        players=wishes.players or lexicons[game].wordings("animals")[: min(2, games[game].most_players)],
    )
    seed = secrets.randbelow(2**31) if flags.seed is None else flags.seed
    roster = Roster(all_settings(games), flags=opening.flagged(flags, games))
    dialogue, luck, inbox = Dialogue(games, lexicons, roster, seed), random.Random(seed), Inbox()
    with ExitStack() as stack:
        events = stack.enter_context(closing(Events(flags.events)))
        narrator = stack.enter_context(closing(_open_narrator(flags)))
        stack.push(lambda failure, *_: narrator.interrupt() if failure else None)
        recogniser = open_recogniser(flags.ears, lexicons[game].rules)
        player = CuePlayer(
            None if flags.voice == "none" else narrator, all_sounds(games), events, Clock(), inbox.put
        )
        player.readers.append(Captions(sys.stderr if flags.events == STANDARD_OUTPUT else sys.stdout).show)
        reply, misses = dialogue.begin(wishes), 0
        while True:
            player.begin(reply.cues)
            player.advance()
            while not player.idle:
                if isinstance(finished := inbox.get(), CueFinished):
                    player.finished(finished)
                player.advance()
            if not reply.waiting:
                return 0
            option = _pick(reply.waiting, luck, over=bool(dialogue.host and dialogue.host.match.winner))
            said = threading.Event()
            # Like a child, it tries other words when it is not understood.
            speech = narrator.say_as_child(option.phrases[misses % len(option.phrases)], said.set)
            judgement = judge_recording(recogniser, speech, reply.waiting.choices)
            said.wait()
            misses = 0 if judgement.verdict == "accept" else misses + 1
            if misses > _MOST_MISSES:
                raise UserError("The recogniser cannot make out the demo's answers. Run `voicegame check`.")
            reply = dialogue.answer(Heard(judgement.when_checking(reply.waiting.checking), short=True))


def _open_narrator(flags: Namespace) -> Narrator:
    """The answers need a voice even where nothing is to sound."""
    silent = flags.voice == "none"
    voice = None if silent else flags.voice
    fetch_voice(voice)

    def narrator(*, live: bool) -> Narrator:
        return Narrator(
            voice,
            speaker=flags.speaker,
            record=flags.record,
            live=live,
            on_trouble=lambda trouble: print(trouble.detail, file=sys.stderr),
        )

    try:
        return narrator(live=not silent)
    except NoDevice as error:
        print(f"{error} Going on with captions.", file=sys.stderr)
        return narrator(live=False)


def _pick(waiting: Waiting, luck: random.Random, *, over: bool) -> Option:
    """Heeds every warning, says yes to every offer, and plays one game."""
    question = waiting.question
    wanted = NO if over else question.default
    if wanted and wanted in waiting.live:
        return waiting.live[wanted]
    return question.options[0] if question.is_yes_or_no else luck.choice(question.options)
