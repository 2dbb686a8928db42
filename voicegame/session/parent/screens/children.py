"""The children's screen: adding, changing, renaming and removing a child while the session runs."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from voicegame.asr.learned import Learned
from voicegame.dialogue.types.writes import StoreChild
from voicegame.engine.players import check_child
from voicegame.engine.profile import MOST_CHILDREN, Profile
from voicegame.engine.registry import all_settings
from voicegame.engine.settings import NARRATOR, REMEMBER_VOICE
from voicegame.errors import UserError
from voicegame.language import own_words
from voicegame.language.lexicon import COMMON
from voicegame.language.names import needs_pronunciation
from voicegame.session.parent.screens.context import Context, parsed, refusal
from voicegame.session.parent.screens.settings import SettingsGroups
from voicegame.storage import play_log
from voicegame.storage.forgetting import forget_child, is_named_in
from voicegame.web import requests

Result = TypeVar("Result")


class ChildrenScreen:
    """Each change is made in the store of children, and the sitting then catches up with it."""

    def __init__(self, context: Context) -> None:
        self._context, self._roster, self._children = context, context.roster, context.home.children
        self._settings = {n: s for n, s in all_settings(context.games).items() if s.kept_by == "child"}
        self._groups = SettingsGroups(context)
        self._ids: dict[str, str] = {}

    def identified(self, names: Iterable[str]) -> dict[str, str]:
        """An id for each, which she keeps through a renaming, so that a page can follow her."""
        self._ids = {name: self._ids.get(name) or secrets.token_hex(8) for name in names}
        return self._ids

    def handle(self, operation: requests.ChildOperation) -> Any:
        """Gives the child as she is afterwards, or what there is to tell about her removal."""
        try:
            if isinstance(operation, requests.AddChild):
                return self._details(self._add(operation.name))
            if isinstance(operation, requests.SetChild):
                return self._details(self._set(operation.name, operation.setting, operation.value))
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
            case requests.Pronounce(_, text):
                return self._change(child, partial(replace, pronounce=own_words.check_phrase(text)))
            case requests.AddWord(_, word, hers):
                if not hers.strip():
                    raise UserError("Write how your child says it.")
                add = partial(own_words.with_word, given=word, hers=hers, lexicons=self._context.lexicons)
                return self._change(child, lambda stored: replace(stored, words=add(stored.words)))
            case requests.RemoveWord(_, word, hers):
                remove = partial(own_words.without_word, word=word, hers=hers)
                return self._change(child, lambda stored: replace(stored, words=remove(stored.words)))
        return child

    def _details(self, child: Profile) -> dict[str, Any]:
        context = self._context
        return {
            "name": child.name,
            "pronounce": child.pronounce,
            "is_hard_to_say": needs_pronunciation(child.name),
            **self._groups.of_child(child.name),
            "words": [[word, hers] for word, phrases in child.words.items() for hers in phrases],
            "lesson_words": context.lexicons[COMMON].wordings("learn.words"),
            # Her report can differ only when this does.
            "log_mark": f"{play_log.today()} {self._children.play_stamp(child.name)}",
        }

    def _free_name(self, typed: str, child: Profile | None = None) -> str:
        wanted = Profile(check_child(typed, self._context.lexicons[COMMON].said_as("and")[:1]))
        other = self._roster.find(wanted.name)
        if other and not (child and child.key == other.key) and (child or not self._roster.is_guest(typed)):
            raise UserError(
                f"There is a child called {other.name} already. Add an initial to tell them apart."
            )
        return wanted.name

    def _add(self, typed: str) -> Profile:
        child = Profile(self._free_name(typed))
        if sum(not self._roster.is_guest(known.name) for known in self._roster.known) >= MOST_CHILDREN:
            raise UserError(f"There is room for {MOST_CHILDREN} children. Remove one first.")
        self._children.add(child)
        return self._caught_up(child.name)

    def _set(self, typed: str, setting_name: str, text: str) -> Profile:
        """A guest who is playing has settings too, which are not stored."""
        context, roster = self._context, self._roster
        playing = next((child for child in roster.present if child.name == typed), None)
        name = (playing or context.child(typed)).name
        if not (setting := self._settings.get(setting_name)):
            raise UserError("A child has no such setting.")
        value = parsed(setting, text)
        if name in roster.names and not roster.allows(setting, value):
            raise UserError("No microphone can be found. Plug one in, and choose this again.")
        if roster.is_guest(name):
            roster.change_for(name, setting, value)
        else:
            self._children.change(name, StoreChild(name, {setting.name: value}).applied)
            roster.prefer_stored(name, setting.name)
            voices = context.known_voices
            if setting is REMEMBER_VOICE and (learned := voices.of([name])[name]) != Learned():
                voices.put(name, learned)
            context.catch_up()
        # Before anybody is seated, the question suits every known child.
        if name in roster.names or not context.dialogue.match_id:
            context.ask_again(setting if name in (child.name for child in roster.addressed) else None)
        return next(child for child in roster.known if child.name == name)

    def _change(self, child: Profile, changed: Callable[[Profile], Profile]) -> Profile:
        self._children.change(child.name, changed)
        return self._caught_up(child.name)

    def _caught_up(self, name: str) -> Profile:
        context = self._context
        context.catch_up()
        if context.dialogue.stage == "opening":
            # Its questions hold the children as they were.
            context.take_reply(context.dialogue.go_home())
        elif name in self._roster.names or context.dialogue.stage == "home":
            context.ask_again()
        return context.child(name)

    def _rename(self, child: Profile, name: str) -> Profile:
        context = self._context

        def rename() -> None:
            learned = context.known_voices.of([child.name])[child.name]
            context.home.renaming.rename(child.name, name)
            self._ids[name] = self._ids.pop(child.name, "")
            if learned != Learned():
                context.known_voices.put(name, learned)

        if name != child.name:
            self._out_of_play(child, rename)
        return context.child(name)

    def _remove(self, child: Profile) -> list[str]:
        home, driver = self._context.home, self._context.dialogue.driver
        is_named = bool(driver and is_named_in(home, child.name, driver.match.saved()))
        forgotten = self._out_of_play(child, partial(forget_child, home, child.name), is_named=is_named)
        return forgotten.report() if forgotten else []

    def _out_of_play(self, child: Profile, change: Callable[[], Result], *, is_named: bool = False) -> Result:
        """A game of hers is put away for the change, and then goes on if anything is left of it."""
        context, dialogue = self._context, self._context.dialogue
        match_id, narrator = dialogue.match_id, self._roster.settings[NARRATOR]
        if is_put_away := not match_id or is_named or child.name in self._roster.names:
            context.take_reply(dialogue.go_home())
        try:
            result = change()
            context.known_voices.drop(child.name)
            return result
        finally:
            context.catch_up()
            if is_put_away and match_id and (saved := context.home.saves.claim(match_id)):
                context.take_reply(dialogue.resume(saved, {NARRATOR: narrator}, new_time=False))
            elif dialogue.driver and dialogue.driver.teller.passage.names(child.name):
                # She has only just left the game, and its last lines name her.
                context.ask_again()
