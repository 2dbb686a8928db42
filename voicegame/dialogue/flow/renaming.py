"""A child gives a character a name of her own. It is kept in her profile, and holds while she plays."""

from collections.abc import Sequence
from difflib import get_close_matches

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow.spoken_names import UNNAMED, read_names
from voicegame.dialogue.types.interruptions import GoBack
from voicegame.dialogue.types.keys import MISSED, NO, YES
from voicegame.dialogue.types.question import Question, Talk
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.choices import Judgement
from voicegame.language.names import name_key

_TRIES, _IDEAS = 3, 2
# By difflib's ratio. "Molly" is too like "Polly", and "Bobby" is not.
_TOO_ALIKE = 0.7
_NAME, _KEEP = "name:", "nobody"


def rename(asker: Asker, child: str, characters: Sequence[str]) -> Talk[bool]:
    """Whether one of these characters has a new name."""
    teller = asker.teller
    try:
        key = yield from _which(asker, characters)
        if key == _KEEP:
            raise GoBack(lambda: None)
        old = teller.wording.names_of(key)[0]
        earlier = teller.roster.present[: teller.roster.names.index(child)]
        if giver := next((profile.name for profile in earlier if key in profile.names), None):
            teller.say("new name.given", player=giver, who=old)
        elif name := (yield from _new_name(asker, key, old)):
            teller.roster.name_character(child, key, name)
            teller.say("new name.done", old=old, who=name)
            return True
        else:
            teller.say("new name.kept", who=old)
    except GoBack:
        teller.say("cancelled")
    return False


def _which(asker: Asker, characters: Sequence[str]) -> Talk[str]:
    if len(characters) == 1:
        return characters[0]
    teller = asker.teller
    options = [teller.option(key, phrases=teller.wording.names_of(key)) for key in characters]
    return (yield from asker.ask(Question("rename", options, extras=[teller.option(_KEEP)], kind="other")))


def _new_name(asker: Asker, key: str, old: str) -> Talk[str | None]:
    teller = asker.teller

    def read(text: str, judgement: Judgement, in_a_sentence: Sequence[str]) -> str | None:
        found = (read_names(said, teller.lexicon, teller.roster) for said in (", ".join(in_a_sentence), text))
        names = next(filter(None, found), [UNNAMED])
        return None if judgement.verdict == "accept" or names[0] == UNNAMED else _NAME + names[0]

    ideas = [name for name in teller.lexicon.wordings("new name.ideas") if not _sounds_like(teller, "", name)]
    options = [teller.option(_NAME + name, phrases=[name]) for name in ideas[:_IDEAS]]
    keep = teller.option(_KEEP, phrases=(*teller.lexicon.said_as(_KEEP), *teller.lexicon.said_as(NO)))
    for _ in range(_TRIES):
        question = Question(
            "new name", options, {"who": old}, extras=[keep], read_text=read, most_misses=_TRIES, kind="other"
        )
        if (answer := (yield from asker.ask(question))) in (_KEEP, MISSED):
            break
        name = answer.removeprefix(_NAME)
        if other := _sounds_like(teller, key, name):
            teller.say("new name.alike", other=other)
            continue
        yes = teller.option(YES, phrases=(*teller.lexicon.said_as(YES), name))
        check = Question("name.check", [yes, teller.option(NO)], {"player": name}, kind="check")
        if (yield from asker.ask(check)) == YES:
            return name
    return None


def _sounds_like(teller: Teller, key: str, name: str) -> str | None:
    """A child, another character or a word that play depends on, for which this name could be taken."""
    lexicon = teller.lexicon
    taken = [
        *(profile.name for profile in teller.roster.known),
        *(known for other in lexicon.names if other != key for known in teller.wording.names_of(other)),
        *(lexicon.said_as(word)[0] for word in lexicon.reserved),
        *lexicon.said_as("grown-ups"),
    ]
    by_key = {name_key(word): word for word in taken}
    return next(map(by_key.get, get_close_matches(name_key(name), by_key, 1, _TOO_ALIKE)), None)
