"""A board's sheets as the page gives them: to trace or to raise on swell paper, as a web page or a PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from voicegame.engine.drawing import printable
from voicegame.engine.printing.advice import SWELL_ADVICE
from voicegame.engine.printing.swell import is_swell
from voicegame.errors import UserError

Draw = Callable[[], Sequence[str]]

# A refusal's advice for the command line, and what the page's user can do instead.
_INSTEAD = {
    "leave out --swell": "use Print, which has no braille",
    "Name a .html file with --out, and print that from a browser": "Use Print, which needs no PDF",
}


def web_page(title: str, draw: Draw, *, swell: bool) -> str:
    with _for_the_page():
        sheets = _sheets(title, draw, swell)
    return printable(title, sheets, SWELL_ADVICE) if swell else printable(title, sheets)


def pdf(title: str, draw: Draw, *, swell: bool) -> bytes:
    # Here, so that no start of a game waits for the PDF library.
    from voicegame.engine.printing.pdf import as_pdf

    with _for_the_page():
        return as_pdf(title, _sheets(title, draw, swell))


def _sheets(title: str, draw: Draw, swell: bool) -> Sequence[str]:
    sheets = draw()
    if swell and not all(map(is_swell, sheets)):
        raise UserError(f"{title} has no form for swell paper. Use Print, which has no braille.")
    return sheets


@contextmanager
def _for_the_page() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        text = str(error)
        for flags, instead in _INSTEAD.items():
            text = text.replace(flags, instead)
        raise UserError(text) from None
