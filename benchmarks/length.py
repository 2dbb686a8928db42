"""How long speech lasts, by the real lengths of its lines and effects."""

from functools import cache

from lab.playing import GAMES
from voicegame.audio.effects import effect
from voicegame.audio.samples import MIX_RATE
from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.events import Asked
from voicegame.engine.character import NARRATOR
from voicegame.engine.registry import all_characters, all_sounds
from voicegame.tts.narrator import LINE_PAUSE, SENTENCE_PAUSE
from voicegame.tts.sentences import pieces


class Timer:
    """Times cues in this voice."""

    def __init__(self, voice):
        self._sounds = all_sounds(GAMES)
        self._characters = all_characters(GAMES)
        self._piece = cache(lambda piece, who: len(voice.render(piece, 1.0, who)) / MIX_RATE)
        self._effect = cache(lambda name, pitch: effect(self._sounds[name], pitch)[1])

    def gaps(self, cues):
        """The seconds of speech with its pauses, and of effects, that come before each question."""
        speech = effects = 0.0
        for cue in cues:
            if isinstance(cue, Say):
                who = self._characters.get(cue.speaker, NARRATOR)
                speech += sum(self._piece(piece, who) + SENTENCE_PAUSE for piece in pieces(cue.spoken))
                speech += LINE_PAUSE - SENTENCE_PAUSE
            elif isinstance(cue, Sound) and not cue.overlaps:
                effects += cue.beat or self._effect(cue.name, round(cue.pitch, 3))
            elif isinstance(cue, Asked):
                yield speech, effects
                speech = effects = 0.0
