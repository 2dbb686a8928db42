"""Finding the people in free text, such as "my name is Mia" or "me and Mummy"."""

from voicegame.dialogue.types.roster import Roster
from voicegame.engine.players import MOST_PLAYERS, is_computer
from voicegame.language.lexicon import Lexicon
from voicegame.language.names import said_name, split_names
from voicegame.language.plain import plain

# Stands for somebody whose name is still to be asked, such as "me" or "my brother".
UNNAMED = "?"


def read_names(text: str, lexicon: Lexicon, roster: Roster) -> list[str]:
    """Empty if the text is anything but people's names and the words around them."""

    def phrases(key: str) -> list[str]:
        return [plain(phrase) for phrase in lexicon.said_as(key)]

    before, after = [*phrases("before a name"), *lexicon.rules.fillers], phrases("after a name")
    # No word of the game is a name, but a child may well be called Daisy.
    taken = {plain(phrase) for ways in lexicon.phrases.values() for phrase in ways if "{" not in phrase}
    taken -= {*phrases("grown-ups"), *map(plain, lexicon.names.values())}
    names: list[str] = []
    for part in split_names(text, phrases("and"), lexicon.rules.name_endings):
        name = said_name(part, before, after, {})
        if not (name and roster.find(name)):
            name = said_name(part, before, after, lexicon.rules.name_endings)
        if plain(name or part) in phrases("unnamed"):
            names.append(UNNAMED)
        elif name is None or is_computer(name):
            return []
        elif name and name not in names and (roster.find(name) or plain(name) not in taken):
            names.append(name)
    return names if len(names) <= MOST_PLAYERS else []
