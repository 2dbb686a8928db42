"""The running session, as the screens use it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from voicegame.dialogue.directed import DirectedDialogue
from voicegame.dialogue.types.reply import Reply
from voicegame.dialogue.types.roster import Roster
from voicegame.engine.game import Game
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games
from voicegame.engine.settings import Setting, Value
from voicegame.errors import UserError
from voicegame.language.lexicon import Lexicon
from voicegame.session.activities.runner import Activities
from voicegame.session.hearing.known_voices import KnownVoices
from voicegame.storage.home import Home


@dataclass(frozen=True)
class Context:
    """Its look-ups raise UserError, because a page may be out of date."""

    games: Games
    lexicons: Mapping[str, Lexicon]
    home: Home
    dialogue: DirectedDialogue
    known_voices: KnownVoices
    activities: Activities
    # Stores a reply, and plays it in place of whatever is playing.
    take_reply: Callable[[Reply], None]

    @property
    def roster(self) -> Roster:
        return self.dialogue.roster

    def child(self, name: str) -> Profile:
        if not (profile := self.roster.find(name)) or self.roster.is_guest(name):
            raise UserError(f"There is no child called {name}.")
        return profile

    def game(self, name: str) -> Game:
        if name not in self.games:
            raise UserError("There is no such game.")
        return self.games[name]

    def title(self, game: str) -> str:
        return self.lexicons[game].said_as("title")[0] if game in self.games else game

    def catch_up(self) -> None:
        """After a change to the stored children."""
        if reply := self.dialogue.catch_up(self.home.writer.children()):
            self.take_reply(reply)

    def ask_again(self, changed: Setting | None = None) -> None:
        self.take_reply(self.dialogue.ask_again(changed))


def refusal(error: ValueError) -> UserError:
    """A check's words as a sentence."""
    return UserError(f"{str(error)[:1].upper()}{str(error)[1:]}.")


def parsed(setting: Setting, text: str) -> Value:
    try:
        return setting.parse(text)
    except ValueError as error:
        raise refusal(error) from None
