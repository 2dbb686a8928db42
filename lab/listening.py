"""A session on a driven clock that hears a recording, through the real speech pipeline and onset detector."""

from dataclasses import replace

from lab.session import Session
from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.presses import Presses
from voicegame.audio.clap import ClapDetector
from voicegame.audio.echo.filter import Block
from voicegame.audio.echo.linear import BLOCK
from voicegame.audio.onset import OnsetDetector
from voicegame.audio.samples import SPEECH_RATE

_STEP = 6 * BLOCK


class Listening(Session):
    """Its microphone does not hear the game. `hear` takes the place of `run`."""

    def hear(self, recogniser, sound):
        pipeline, presses = SpeechPipeline(recogniser), Presses()
        detectors = OnsetDetector(), ClapDetector()

        def feed(start):
            request, part = self.devices.request, sound[start : start + _STEP]
            if not request:
                return
            blocks = (
                Block((start + at) / SPEECH_RATE, *[part[at:][:BLOCK]] * 2) for at in range(0, _STEP, BLOCK)
            )
            for onset in filter(None, (detector.step(block) for block in blocks for detector in detectors)):
                if request.any_sound and presses.of_onset(onset, hears_talk=pipeline.hears_talk):
                    self.inbox.put(onset)
            pipeline.listen_for(request)
            lost = (start - pipeline.position) / SPEECH_RATE
            for found in pipeline.feed(part):
                utterance = replace(found, began=lost + found.began, ended=lost + found.ended)
                if arrival := presses.of_utterance(utterance) if request.any_sound else utterance:
                    self.inbox.put(arrival)
            self.devices.busy, self.devices.in_talk = pipeline.busy, pipeline.in_talk

        for start in range(0, len(sound) - _STEP, _STEP):
            self.clock.at((start + _STEP) / SPEECH_RATE, lambda start=start: feed(start))
        return self.run(len(sound) / SPEECH_RATE)
