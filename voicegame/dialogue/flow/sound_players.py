"""Finding a child who answers by any sound, and so cannot say who she is."""

from dataclasses import replace

from voicegame.dialogue.types.inputs import Input, Picked, Press, Silence, Typed
from voicegame.dialogue.types.interruptions import OtherPlayers
from voicegame.dialogue.types.question import Question, Talk, line
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.plain import plain

# A stray sound must not seat her, so she is asked twice.
_CALLS = ("sound player.ask", "sound player.again")
_MOST_CALLED = 4


def find_sound_player(teller: Teller) -> Talk[Input | None]:
    """Before anybody is seated, where others speak. Otherwise her sounds would be taken for their words.

    Gives whatever else comes meanwhile, which answers the question that is open.
    """
    roster = teller.roster
    if roster.names or not teller.settings.answering.speaks:
        return None
    ways = {profile.name: roster.settings_of(profile.name).answering for profile in roster.known}
    for name in [name for name, way in ways.items() if way.sounds_are_presses][:_MOST_CALLED]:
        option = teller.option(name, phrases=[name], note=line("caption.button.who"))
        grammar = Grammar(teller, Question("sound player", [option]), [], in_play=False)
        waiting = replace(
            grammar.for_a_press(2 * ways[name].scan_seconds), answering=ways[name], any_sound=True
        )
        for call in _CALLS:
            teller.say(call, player=name)
            grammar.announce()
            if isinstance(given := (yield waiting), Silence):
                break
            if given == Picked(name) or (isinstance(given, Typed) and plain(given.text) == plain(name)):
                raise OtherPlayers(name)
            if not isinstance(given, Press):
                return given
        else:
            raise OtherPlayers(name)
    return None
