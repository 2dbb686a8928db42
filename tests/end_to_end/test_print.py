"""`voicegame print`, from the command line to the file."""

import dataclasses
from argparse import Namespace

import pytest

from lab.playing import GAMES, GATOR, MERMAID
from lab.program import run
from tests.support.printed import read_braille, read_pdf
from voicegame.cli import printout
from voicegame.errors import UserError


@pytest.mark.parametrize(("game", "name"), [(MERMAID, "Daisy"), (GATOR, "Ziggy")])
def test_a_name_that_ends_in_pdf_gets_a_pdf(game, name, tmp_path):
    done = run("print", game, "--out", tmp_path / "board.PDF")
    pages = read_pdf((tmp_path / "board.PDF").read_bytes())
    assert done.returncode == 0 and f"its {len(pages)} sheets" in done.stdout
    assert name in "".join(letter for page in pages for letter, _ in page.letters)


@pytest.mark.parametrize(("game", "old"), [(MERMAID, "Daisy"), (GATOR, "Ziggy")])
def test_the_swell_form_has_the_familys_names(game, old, home, tmp_path):
    home.mkdir()
    (home / "words.yaml").write_text(f"names:\n  {old}: Zoë\n", encoding="utf-8")
    done = run("print", game, "--swell", "--out", tmp_path / "board.pdf")
    assert done.returncode == 0 and "swell paper" in done.stdout, done.stderr
    texts = {text for page in read_braille((tmp_path / "board.pdf").read_bytes()) for text in page.texts}
    assert "Zoë" in texts and old not in texts


def test_the_swell_form_is_a_web_page_by_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printout.run(Namespace(game=GATOR, out=None, swell=True), GAMES)
    page = (tmp_path / "greedy-gator-swell.html").read_text(encoding="utf-8")
    assert "swell paper" in page and "<circle" in page and "<text" not in page


@pytest.mark.parametrize(("more", "advice"), [(["--swell"], "Latin letters"), ([], ".html")])
def test_a_name_that_cannot_be_printed_is_named_and_nothing_is_written(more, advice, puddle, tmp_path):
    puddle.write_text(puddle.read_text() + "places: [海の家, Bay]\n", encoding="utf-8")
    refused = run("print", MERMAID, "--board", puddle, *more, "--out", tmp_path / "board.pdf")
    assert refused.returncode == 2 and "海の家" in refused.stderr and advice in refused.stderr
    assert not (tmp_path / "board.pdf").exists()


def test_a_printout_is_never_written_under_another_formats_name(tmp_path):
    refused = run("print", MERMAID, "--out", tmp_path / "board.PNG")
    assert refused.returncode == 2 and "board.pdf" in refused.stderr and not (tmp_path / "board.PNG").exists()


def test_a_game_with_no_swell_form_says_so(tmp_path):
    ordinary = dataclasses.replace(GAMES[GATOR], printout=lambda _, words: GAMES[GATOR].printout({}, words))
    with pytest.raises(UserError, match="no form for swell paper"):
        printout.run(Namespace(game=GATOR, out=tmp_path / "a.pdf", swell=True), {**GAMES, GATOR: ordinary})
