"""The home screen: what can be started, the saved games, and starting, resuming or dropping one."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.engine.game import Flag, Game, Offer
from voicegame.engine.match import SavedGame, Setup
from voicegame.engine.players import check_players, group_key, is_computer, people
from voicegame.engine.settings import INPUT, MINUTES, NARRATOR, PARTS, STEP, Setting, Value
from voicegame.errors import UserError
from voicegame.language.lexicon import SLOT, SPEAKER, Lexicon
from voicegame.language.names import name_key
from voicegame.session.parent.screens.context import Context, parsed, refusal
from voicegame.session.parent.screens.settings import SettingsGroups
from voicegame.storage.saves import SaveHead
from voicegame.web import requests

_GONE = "That game is not saved any more."


class HomeScreen:
    """A saved game's key is its id, which is only ever compared, and so cannot name a file."""

    def __init__(self, context: Context) -> None:
        self._context, self._dialogue, self._saves = context, context.dialogue, context.home.saves
        self._groups = SettingsGroups(context)

    def content(self) -> dict[str, Any]:
        context, roster = self._context, self._context.roster
        children = [
            {"name": child.name, "limit": self._groups.usual_limit([child.name])}
            | {setting.name: own.shown(setting) for setting in (INPUT, MINUTES, STEP)}
            for child in sorted(roster.known, key=lambda child: name_key(child.name))
            if not roster.is_guest(child.name) and (own := roster.settings_of(child.name))
        ]
        return {
            "stage": self._dialogue.stage,
            "farewell": self._dialogue.farewell,
            "children": children,
            "seated": roster.names,
            "games": [self._game(game) for game in context.games.values()],
            "saves": [self._save(head) for head in self._saves.heads() if head.game in context.games],
            "settings": self._groups.content(),
            "utc_offset": utc_offset(),
        }

    def handle(self, operation: requests.HomeOperation) -> Any:
        context, dialogue = self._context, self._dialogue
        match operation:
            case requests.Start():
                return self._start(operation)
            case requests.Resume(key, narrator, minutes, parts):
                settings = _settings(context.game(self.peek(key).game), narrator, minutes, parts)
                context.take_reply(dialogue.resume(self._claim(key), settings, new_time=True))
            case requests.SetLimit(minutes):
                if not dialogue.match_id:
                    raise UserError("No game is under way.")
                context.roster.set_limit(parsed(MINUTES, minutes) if minutes else None)
                context.ask_again()
            case requests.Drop(key):
                self._drop(key)
            case requests.Leave() if dialogue.stage != "home":
                context.take_reply(dialogue.leave())
            case requests.Close():
                context.take_reply(dialogue.close())
        return None

    def peek(self, key: str) -> SavedGame:
        if not (saved := self._saves.peek(key)):
            raise UserError(_GONE)
        return saved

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
        wanted = PlayOptions(game.name, players, start.table, options=chosen_options(game, start.options))
        settings = _settings(game, start.narrator, start.minutes, start.parts)
        old = next(self._saves.waiting(game.name, group_key(players)), None)
        if old and old.id != start.replaces:
            return self._save(SaveHead(old.id, old.game, old.setup, old.players))
        context.take_reply(self._dialogue.start(wanted, settings))
        return None

    def _claim(self, key: str) -> SavedGame:
        if saved := self._saves.claim(key):
            return saved
        raise UserError("Another running game has that one open." if self._saves.peek(key) else _GONE)

    def _drop(self, key: str) -> None:
        # The open question may be in this game, or be the offer to go on with it.
        if self._dialogue.match_id in ("", key) and self._saves.peek(key):
            self._context.take_reply(self._dialogue.go_home())
        self._claim(key)
        self._context.home.writer.discard(game=key)
        self._saves.drop(key)

    def _save(self, head: SaveHead) -> dict[str, Any]:
        flags = self._context.games[head.game].flags
        return {
            "key": head.id,
            "game": head.game,
            "title": self._context.title(head.game),
            "players": list(head.players),
            "about": [
                label for flag in flags if not flag.for_computer and (label := _label(flag, head.setup))
            ],
            "table": bool(head.setup.get("table")),
            "played_at": head.played_at,
            "played_on": (date.fromtimestamp(head.played_at) if head.played_at else date.today()).isoformat(),
            "current": self._dialogue.match_id == head.id,
        }

    def _game(self, game: Game) -> dict[str, Any]:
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
            "parts": self._groups.parts(game),
            "has_picture": bool(game.picture),
            "has_printout": bool(game.printout),
            "editor": game.editor and game.editor.flag,
            "warnings": list(game.warnings()),
        }


def chosen_options(game: Game, keys: Mapping[str, str]) -> dict[str, Any]:
    """The values of the flags, by the keys of their offers."""
    flags = {flag.name: flag for flag in game.flags}
    options = {}
    for name, key in keys.items():
        offer = next((o for o in (flags[name].offered() if name in flags else ()) if o.key == key), None)
        if not offer:
            raise UserError(f"There is no {name} called {key}.")
        options[name] = offer.value
    return options


def utc_offset() -> int:
    """In minutes. With it a page knows the computer's day, whatever zone its own device is set to."""
    offset = datetime.now().astimezone().utcoffset()
    return round(offset.total_seconds() / 60) if offset else 0


def _settings(game: Game, narrator: str, minutes: str, parts: str) -> dict[Setting, Value]:
    """The parts that a grown-up took in another game do not carry over."""
    hers = parsed(PARTS, parts) if parts else PARTS.default
    if unknown := [part for part in str(hers).split(",") if part not in (PARTS.default, *game.speakers)]:
        raise UserError(f"This game has no part called {unknown[0]}. Use any of: {', '.join(game.speakers)}.")
    limit = {MINUTES: parsed(MINUTES, minutes)} if minutes else {}
    reader = parsed(NARRATOR, narrator)
    # As with `--parts`, whoever takes a part is there to read it.
    return {NARRATOR: reader if hers == PARTS.default else "parent", PARTS: hers, **limit}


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
