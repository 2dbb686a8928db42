"""The lines that never change and whose moment cannot be foreseen, for a voice to render ahead."""

from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.wording.wording import Wording
from voicegame.language.lexicon import SLOT, SPEAKER


def fixed_lines(wording: Wording) -> list[Say]:
    """The narrator's, in the order of the lexicon's keywords `unforeseen`."""
    lexicon = wording.lexicon
    return [
        Say(key, text, wording.spoken(text))
        for start in lexicon.keywords.get("unforeseen", ())
        for key, texts in lexicon.lines.items()
        if f"{key}.".startswith(f"{start}.")
        for text in texts
        if "@" not in key and not SLOT.search(text) and not SPEAKER.search(text)
    ]
