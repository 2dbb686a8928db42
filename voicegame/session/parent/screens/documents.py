"""What the page fetches by HTTP: a report, the record as CSV, a board's picture, and its sheets to print."""

from collections.abc import Callable

from voicegame.engine.drawing import printable
from voicegame.errors import UserError
from voicegame.language.names import name_key
from voicegame.session.parent.report.content import Report, make_report
from voicegame.session.parent.report.markup import as_html, as_part
from voicegame.session.parent.report.period import chosen_period
from voicegame.session.parent.report.spreadsheet import BYTE_ORDER_MARK, as_csv
from voicegame.session.parent.screens import record
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.screens.home import HomeScreen, chosen_options
from voicegame.storage import play_log
from voicegame.web.requests import Fetch

_REPORTS: dict[str, Callable[[Report], str]] = {
    "report.csv": as_csv,
    "report.html": as_html,
    "report-part.html": as_part,
}


def document(context: Context, home: HomeScreen, fetch: Fetch) -> str:
    query = dict(fetch.query)
    if fetch.name in _REPORTS:
        return _report(context, fetch)
    if fetch.name == "record.csv":
        everybody = sorted(context.roster.known, key=lambda child: name_key(child.name))
        children = [context.child(query["child"])] if "child" in query else everybody
        results = {child.name: context.home.children.record(child.name) for child in children}
        return record.as_csv(results, context.title)
    # The page adds this so that the browser fetches a picture anew.
    query.pop("at", None)
    saved = home.peek(query["save"]) if fetch.name == "picture.svg" and "save" in query else None
    game = context.game(saved.game if saved else query.pop("game", ""))
    lexicon, options = context.lexicons[game.name], {} if saved else chosen_options(game, query)
    if fetch.name == "print" and game.printout:
        return printable(context.title(game.name), game.printout(options, lexicon))
    if fetch.name == "picture.svg" and game.picture:
        setup = saved.setup if saved else game.setup(options, ("A", "B")[: game.most_players])
        return game.picture(setup, game.replay(saved).state if saved else game.rules(setup).start, lexicon)
    raise UserError("This game has no such picture.")


def _report(context: Context, fetch: Fetch) -> str:
    if "child" not in fetch.query:
        raise UserError(f"Name a child, as in {fetch.name}?child=Mia.")
    child, period = context.child(fetch.query["child"]), chosen_period(fetch.query, play_log.today())
    try:
        report = make_report(context.home, context.lexicons, child, period)
    except OSError as error:
        raise UserError(f"{child.name}'s record cannot be opened: {error.strerror}.") from None
    return BYTE_ORDER_MARK * fetch.name.endswith(".csv") + _REPORTS[fetch.name](report)
