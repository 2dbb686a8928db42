"""The home screen: what can be started, the saved games, and starting, resuming or dropping one."""

from collections.abc import Iterator, Mapping
from typing import Any

from voicegame.dialogue.turns.host import PlayOptions
from voicegame.engine.game import Flag, Game, Offer
from voicegame.engine.match import SavedGame, Setup
from voicegame.engine.players import check_players, is_computer, people
from voicegame.engine.settings import INPUT, MINUTES, NARRATOR, PARTS, Setting, Value
from voicegame.errors import UserError
from voicegame.language.lexicon import SLOT, SPEAKER, Lexicon
from voicegame.session.parent.screens.context import Context, parsed, refusal
from voicegame.web import requests

_GONE = "That game is not saved any more."


class HomeScreen:
    """A saved game's key is its slot, which is only ever compared, and so cannot name a file."""

    def __init__(self, context: Context) -> None:
        self._context, self._dialogue = context, context.dialogue

    def content(self) -> dict[str, Any]:
        context, roster = self._context, self._context.roster
        children = [
            {"name": child.name, "input": own.shown(INPUT), "minutes": own.shown(MINUTES)}
            for child in sorted(roster.known, key=lambda child: child.key)
            if not roster.is_guest(child.name) and (own := roster.settings_of(child.name))
        ]
        return {
            "stage": self._dialogue.stage,
            "farewell": self._dialogue.farewell,
            "children": children,
            "seated": roster.names,
            "games": [self._game(game) for game in context.games.values()],
            "saves": list(self._saves()),
            "minutes": MINUTES.values,
        }

    def handle(self, operation: requests.HomeOperation) -> Any:
        context, dialogue = self._context, self._dialogue
        match operation:
            case requests.Start():
                return self._start(operation)
            case requests.Resume(key, narrator, minutes):
                settings = _reading(narrator) | ({MINUTES: parsed(MINUTES, minutes)} if minutes else {})
                context.take_reply(dialogue.resume(self._claim(key), settings, new_time=True))
            case requests.Drop(key):
                self._drop(key)
            case requests.Leave() if dialogue.stage != "home":
                context.take_reply(dialogue.leave())
            case requests.Close():
                context.take_reply(dialogue.close())
        return None

    def peek(self, key: str) -> SavedGame:
        saves = self._context.home.saves
        stored = (saves.peek(head.path) for head in saves.heads() if head.slot == key)
        if not (record := self._dialogue.saved.played.get(key) or next(stored, None)):
            raise UserError(_GONE)
        return record

    def _start(self, start: requests.Start) -> dict[str, Any] | None:
        """Gives the saved game that is in the way, if the grown-up has yet to be asked about it."""
        context, game = self._context, self._context.game(start.game)
        try:
            players = check_players([n if is_computer(n) else context.child(n).name for n in start.players])
        except ValueError as error:
            raise refusal(error) from None
        if not people(players) or (people(players) != players and not game.computer):
            raise UserError("Choose who is playing.")
        if len(players) > game.most_players:
            raise UserError(f"{context.title(game.name)} is for up to {game.most_players} players.")
        wishes = PlayOptions(game.name, players, start.table, options=chosen_options(game, start.options))
        settings = {**_reading(start.narrator), MINUTES: parsed(MINUTES, start.minutes)}
        old = self._dialogue.saved.newest(game.name, people(players))
        if old and old.slot != start.replaces:
            return self._save(old.slot, old.game, old.setup, None)
        context.take_reply(self._dialogue.start(wishes, settings))
        return None

    def _claim(self, key: str) -> SavedGame:
        played, saves = self._dialogue.saved.played, self._context.home.saves
        if record := played.get(key):
            return record
        path = next((head.path for head in saves.heads() if head.slot == key and key not in played), None)
        if path and (record := saves.claim(path)):
            return record
        raise UserError("Another running game has that one open." if path and path.exists() else _GONE)

    def _drop(self, key: str) -> None:
        context, dialogue = self._context, self._dialogue
        self._claim(key)
        # The open question may be in this game, or be the offer to go on with it.
        if not dialogue.host or dialogue.host.match.slot == key:
            context.take_reply(dialogue.go_home())
        context.home.saves.keep(key, None)
        dialogue.saved.note(key, None)

    def _saves(self) -> Iterator[dict[str, Any]]:
        """The newest first. This session's own are listed even while the disk refuses them."""
        played = self._dialogue.saved.played
        heads = {head.slot: head for head in self._context.home.saves.heads()}
        for slot, record in reversed(list(played.items())):
            if record:
                yield self._save(slot, record.game, record.setup, None) | {"moves": len(record.moves)}
        for slot, head in heads.items():
            if slot not in played and head.players and head.game in self._context.games:
                yield self._save(slot, head.game, head.setup, head.played_at)

    def _save(self, slot: str, game: str, setup: Setup, played_at: float | None) -> dict[str, Any]:
        flags, host = self._context.games[game].flags, self._dialogue.host
        return {
            "key": slot,
            "game": game,
            "title": self._context.title(game),
            "players": list(map(str, setup["players"])),
            "about": [label for flag in flags if not flag.for_computer and (label := _label(flag, setup))],
            "table": bool(setup.get("table")),
            "played_at": played_at,
            "current": bool(host and host.match.slot == slot),
        }

    def _game(self, game: Game[Any]) -> dict[str, Any]:
        lexicon = self._context.lexicons[game.name]
        flags = [
            {"name": flag.name, "for_computer": flag.for_computer, "offers": list(map(_offer, offers))}
            for flag in game.flags
            if (offers := flag.offered())
        ]
        return {
            "name": game.name,
            "title": self._context.title(game.name),
            "intro": _intro(lexicon),
            "most_players": game.most_players,
            "computer": game.computer,
            "flags": flags,
            "has_picture": bool(game.picture),
            "has_printout": bool(game.printout),
            "editor": game.editor and game.editor.flag,
        }


def chosen_options(game: Game[Any], keys: Mapping[str, str]) -> dict[str, Any]:
    """The values of the flags, by the keys of their offers."""
    flags = {flag.name: flag for flag in game.flags}
    options = {}
    for name, key in keys.items():
        offer = next((o for o in (flags[name].offered() if name in flags else ()) if o.key == key), None)
        if not offer:
            raise UserError(f"There is no {name} called {key} any more.")
        options[name] = offer.value
    return options


def _reading(narrator: str) -> dict[Setting, Value]:
    """The parts that she took in another game do not carry over."""
    return {NARRATOR: parsed(NARRATOR, narrator), PARTS: PARTS.default}


def _offer(offer: Offer) -> dict[str, Any]:
    return {"key": offer.key, "label": offer.label, "note": offer.note, "is_own": offer.is_own}


def _intro(lexicon: Lexicon) -> str:
    wording = SPEAKER.sub("", lexicon.lines.get("intro", ("",))[0])
    return SLOT.sub(lambda slot: lexicon.names.get(slot[1].lower(), ""), wording)


def _label(flag: Flag, setup: Setup) -> str:
    """A set-up holds a flag's value under the flag's name: as it is, or as an object with a `name`."""
    value = setup.get(flag.name)
    if isinstance(value, Mapping):
        return str(value.get("name", ""))
    return next((offer.label for offer in flag.offered() if offer.value == value), "")
