"""What the page fetches by HTTP: a report, the record as CSV, a board's picture, and its sheets to print."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from voicegame.errors import UserError
from voicegame.language.names import name_key
from voicegame.session.parent.report.content import Report, report_maker
from voicegame.session.parent.report.markup import as_html, as_part
from voicegame.session.parent.report.period import chosen_period
from voicegame.session.parent.report.spreadsheet import BYTE_ORDER_MARK, as_csv
from voicegame.session.parent.screens import printouts, record
from voicegame.session.parent.screens.context import Context
from voicegame.session.parent.screens.errands import Errand
from voicegame.session.parent.screens.home import HomeScreen, chosen_options
from voicegame.storage import play_log
from voicegame.web.requests import Fetch

_REPORTS: dict[str, Callable[[Report], str]] = {
    "report.csv": as_csv,
    "report.html": as_html,
    "report-part.html": as_part,
}


def document(context: Context, home: HomeScreen, fetch: Fetch) -> str | Errand:
    """One that can take long is given as the work that makes it."""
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
    if (paper := query.pop("paper", "plain")) not in ("plain", "swell"):
        raise UserError("The paper is plain or swell.")
    saved = home.peek(query["save"]) if fetch.name == "picture.svg" and "save" in query else None
    game = context.game(saved.game if saved else query.pop("game", ""))
    lexicon, options = context.lexicons[game.name], {} if saved else chosen_options(game, query)
    if fetch.name in ("print", "print.pdf") and game.printout:
        draw = partial(game.printout, {**options, "swell": paper == "swell"}, lexicon)
        made = printouts.pdf if fetch.name == "print.pdf" else printouts.web_page
        return partial(made, context.title(game.name), draw, swell=paper == "swell")
    if fetch.name == "picture.svg" and game.picture:
        setup = saved.setup if saved else game.setup(options, ("A", "B")[: game.most_players])
        return game.picture(setup, game.replay(saved).state if saved else game.rules(setup).start, lexicon)
    raise UserError("This game has no such picture.")


def _report(context: Context, fetch: Fetch) -> Errand:
    if "child" not in fetch.query:
        raise UserError(f"Name a child, as in {fetch.name}?child=Mia.")
    child, period = context.child(fetch.query["child"]), chosen_period(fetch.query, play_log.today())
    with _refusing(child.name):
        make = report_maker(context.home, context.lexicons, child, period)

    def worded() -> str:
        with _refusing(child.name):
            return BYTE_ORDER_MARK * fetch.name.endswith(".csv") + _REPORTS[fetch.name](make())

    return worded


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{name}'s record cannot be opened: {error.strerror}.") from None
