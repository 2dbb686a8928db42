"""A third game is one folder and one lexicon file, added to a copy of the project with no other edit."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab.browser import chromium, opened
from lab.program import ROOT, TYPED, Program, run

FROGS = Path(__file__).with_name("frog_race")
GAME = ("frog-race", "--players", "Mia,Leo", "--seed", 1)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for part in ("voicegame", "lexicon", "sounds"):
        shutil.copytree(ROOT / part, copy / part)
    shutil.copytree(FROGS / "frog", copy / "voicegame" / "games" / "frog")
    shutil.copy(ROOT / "sounds" / "leap.flac", copy / "voicegame" / "games" / "frog" / "croak.flac")
    shutil.copytree(FROGS / "frog-race", copy / "lexicon" / "frog-race")
    return copy


def test_it_is_offered_and_plays_by_keys(project):
    with Program("--players", "Mia", *TYPED, cwd=project) as program:
        program.type("hello")
        program.wait_for("heard")
        assert program.wait_for("ask")["options"][-1]["say"] == "frog race"
        program.type("frogs")
        assert program.type_to_the_end()["winner"] == "green"
        assert "croak" in {sound["name"] for sound in program.named("sound")}


def test_it_plays_by_switch(project):
    with Program(*GAME, "--input", "switch", "--voice", "none", "--pace", 0.7, cwd=project) as program:
        while (event := program.wait_for("say", "end"))["event"] == "say":
            if event["text"] == "The red frog?":
                program.type()
        assert event["winner"] == "red"


def test_it_saves_resumes_and_undoes(project):
    with Program(*GAME, "--pond", 9, *TYPED, cwd=project) as first:
        for answer in ("green", "red"):
            first.type(answer)
        assert first.finish() == 0
    states = [move["state"] for move in first.named("move") if "hop" in move["action"]]
    with Program(*GAME, *TYPED, cwd=project) as second:
        second.type("yes")
        assert second.wait_for("start")["state"] == states[1]
        second.type("go back")
        second.type("yes")
        assert second.wait_for("undo")["state"] == states[0] != states[1]


def test_its_flag_its_setting_and_its_limit_hold(project):
    assert "[a croak]" not in run(*GAME, "--new", "--no-croak", *TYPED, typed="red\n", cwd=project).stdout
    assert "[a croak]" in run(*GAME, "--new", "--croak", *TYPED, typed="red\n", cwd=project).stdout
    assert "[a croak]" not in run(*GAME, "--new", *TYPED, typed="no croaking\nred\n", cwd=project).stdout
    assert "belongs to frog-race" in run("greedy-gator", "--pond", 4, cwd=project).stderr
    assert "three players" in run("frog-race", "--players", "A,B,C,D", cwd=project).stderr


@pytest.mark.slow
def test_it_plays_on_the_page(project):
    with Program(*GAME, "--parent", *TYPED, cwd=project) as program, chromium() as browser:
        url = program.wait_for("page")["url"]
        with opened(browser, url) as page:
            expect(page.locator("#picture circle")).to_have_count(2)
            while (event := program.wait_for("ask", "end"))["event"] == "ask":
                question = page.locator('#play:not([data-question="0"])').get_attribute("data-question")
                page.get_by_role("button", name="the red frog").click()
                expect(page.locator("#play")).not_to_have_attribute("data-question", question)
            assert event["winner"] == "red"
            expect(page.locator("#story")).to_contain_text("The red frog wins!")
            expect(page.locator("#turn")).to_have_text("Game over")
