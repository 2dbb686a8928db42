"""The children's screen: adding, changing, renaming and removing a child while the session runs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from voicegame.asr.learned import Learned
from voicegame.dialogue.flow import saved_games
from voicegame.dialogue.types.roster import Values
from voicegame.engine.players import check_child
from voicegame.engine.profile import MOST_CHILDREN, Profile
from voicegame.engine.registry import all_settings
from voicegame.engine.settings import NARRATOR, REMEMBER_VOICE
from voicegame.errors import UserError
from voicegame.language import own_words
from voicegame.language.lexicon import COMMON
from voicegame.language.names import needs_pronunciation
from voicegame.session.parent.screens import record
from voicegame.session.parent.screens.context import Context, parsed, refusal
from voicegame.storage.forgetting import forget_child
from voicegame.web import requests

Result = TypeVar("Result")


class ChildrenScreen:
    """Each change is stored first, and only then made in the session."""

    def __init__(self, context: Context) -> None:
        self._context, self._roster, self._profiles = context, context.roster, context.home.profiles
        self._settings = {n: s for n, s in all_settings(context.games).items() if s.kept_by == "child"}

    def handle(self, operation: requests.ChildOperation) -> Any:
        """Gives the child as she is afterwards, or what there is to tell about her removal."""
        try:
            if isinstance(operation, requests.AddChild):
                return self._details(self._add(operation.name))
            child = self._context.child(operation.name)
            if isinstance(operation, requests.RemoveChild):
                return self._remove(child)
            return self._details(self._changed(child, operation))
        except ValueError as error:
            raise refusal(error) from None

    def _changed(self, child: Profile, operation: requests.ChildOperation) -> Profile:
        match operation:
            case requests.RenameChild(_, name):
                return self._rename(child, self._free_name(name, child))
            case requests.SetChild(_, name, text):
                return self._set(child, name, text)
            case requests.Pronounce(_, text):
                return self._keep(child, replace(child, pronounce=own_words.check_phrase(text)))
            case requests.AddWord(_, word, hers):
                if not hers.strip():
                    raise UserError("Write how your child says it.")
                words = own_words.with_word(child.words, word, hers, self._context.lexicons)
                return self._keep(child, replace(child, words=words))
            case requests.RemoveWord(_, word, hers):
                return self._keep(
                    child, replace(child, words=own_words.without_word(child.words, word, hers))
                )
        return child

    def _details(self, child: Profile) -> dict[str, Any]:
        context, own = self._context, self._roster.settings_of(child.name)
        return {
            "name": child.name,
            "pronounce": child.pronounce,
            "is_hard_to_say": needs_pronunciation(child.name),
            "settings": {
                name: {"value": own.shown(setting), "values": setting.values}
                for name, setting in self._settings.items()
            },
            "words": [[word, hers] for word, phrases in child.words.items() for hers in phrases],
            "lesson_words": context.lexicons[COMMON].wordings("learn.words"),
            "record": record.summary(self._profiles.results(child.name), context.title),
        }

    def _free_name(self, typed: str, child: Profile | None = None) -> str:
        wanted = Profile(check_child(typed, self._context.lexicons[COMMON].said_as("and")[:1]))
        other = self._roster.find(wanted.name) or self._profiles.find(wanted.name)
        if other and not (child and child.key == wanted.key) and (child or not self._roster.is_guest(typed)):
            raise UserError(
                f"There is a child called {other.name} already. Add an initial to tell them apart."
            )
        return wanted.name

    def _add(self, typed: str) -> Profile:
        child = Profile(self._free_name(typed))
        if sum(not self._roster.is_guest(known.name) for known in self._roster.known) >= MOST_CHILDREN:
            raise UserError(f"There is room for {MOST_CHILDREN} children. Remove one first.")
        return self._keep(None, child)

    def _set(self, child: Profile, name: str, text: str) -> Profile:
        if name not in self._settings:
            raise UserError("A child has no such setting.")
        chosen = {name: parsed(self._settings[name], text)}
        child = self._keep(child, replace(child, settings={**child.settings, **chosen}), chosen)
        known_voices = self._context.known_voices
        if chosen.get(REMEMBER_VOICE.name) is False:
            self._profiles.drop_voice(child.name)
        elif (
            name == REMEMBER_VOICE.name
            and (learned := known_voices.of([child.name])[child.name]) != Learned()
        ):
            known_voices.put(child.name, learned)
        return child

    def _keep(self, before: Profile | None, child: Profile, chosen: Values | None = None) -> Profile:
        context = self._context
        self._profiles.keep(before, child)
        self._roster.put(child, chosen)
        if context.dialogue.stage == "opening":
            # Its questions hold the children as they were.
            context.take_reply(context.dialogue.go_home())
        elif child in self._roster.present or context.dialogue.stage == "home":
            context.ask_again()
        return child

    def _rename(self, child: Profile, name: str) -> Profile:
        context, successor = self._context, replace(child, name=name)

        def rename() -> None:
            context.home.renaming.rename(child.name, name)
            context.dialogue.saved.change(lambda saved: saved_games.renamed(saved, child.name, name))
            self._roster.remove(child.name, successor)
            context.dialogue.renderer.wordings.drop(child.name)
            if (learned := context.known_voices.drop(child.name)) and learned != Learned():
                context.known_voices.put(name, learned)

        if name != child.name:
            self._out_of_play(child, rename)
        return self._context.child(name)

    def _remove(self, child: Profile) -> list[str]:
        context = self._context
        without = partial(saved_games.without, context.games, context.lexicons, name=child.name)

        def remove() -> list[str]:
            forgotten = forget_child(context.home, child.name, context.games, context.lexicons)
            context.dialogue.saved.change(without)
            self._roster.remove(child.name)
            context.dialogue.renderer.wordings.drop(child.name)
            context.known_voices.drop(child.name)
            return forgotten.report() if forgotten else []

        return self._out_of_play(child, remove)

    def _out_of_play(self, child: Profile, change: Callable[[], Result]) -> Result:
        """A game of hers is put away for the change, and then goes on if anything is left of it."""
        context, dialogue = self._context, self._context.dialogue
        host, narrator = dialogue.host, self._roster.settings[NARRATOR]
        if host and not dialogue.has_named(child.name):
            return change()
        context.take_reply(dialogue.go_home(unseat=True))
        try:
            return change()
        finally:
            if host and (saved := dialogue.saved.played.get(host.match.slot)):
                context.take_reply(dialogue.resume(saved, {NARRATOR: narrator}, new_time=False))
