"""The chapters: how the story goes on from game to game, and a family's own files."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from lab.playing import MERMAID, Playing, lexicons, mermaids
from lab.story import days, play_sensibly
from voicegame.errors import UserError
from voicegame.language.chapters import with_chapter, with_chapters

LEXICON = lexicons()[MERMAID]
OWN = """\
opening: A whale has lost his hat. <coco> Let's find it!
won: The whale has his hat.
lost: The witch found the hat, and gave it back.
words:
  bonnet: A bonnet is a hat with ribbons.
questions:
  - who: daisy
    ask: What do you wear on your head, {player}?
    simpler: A cap, or a crown?
    replies:
      cap, hat: That keeps you warm.
      crown: How grand!
    otherwise: Thank you for telling me.
"""


def written(folder, text=OWN, name="20 Whale's hat.yaml", encoding="utf-8"):
    (path := folder / name).write_bytes(text.encode(encoding))
    return path


def test_each_chapter_has_its_questions_and_leads_to_the_next_won_or_lost():
    names = list(LEXICON.chapters)
    assert len(names) >= 8 and all(len(questions) >= 3 for questions in LEXICON.chapters.values())
    games = list(days(partial(mermaids, "storm", ("Mia",)), 6, seed=2))
    assert [game.match.quest for game in games] == names[:6]
    assert {game.match.winner for game in games} == {"mermaids", "witch"}
    for game, following in zip(games, names[1:], strict=False):
        assert f"quest.{following}.teaser" in game.lines
        assert f"chat.{game.match.quest}.1" in (prompt.about for prompt in game.match.prompts)


def test_a_mermaid_remembers_what_she_did_last_time():
    first = play_sensibly(mermaids("lagoon", ["Mia"]), Random(1))
    assert not [cue for cue in first.cues if getattr(cue, "key", "").startswith("recall.")]
    hers = first.roster.find("Mia").progress[MERMAID]
    (recall,) = (cue for cue in first.say("yes").last if getattr(cue, "key", "").startswith("recall."))
    assert (recall.key, recall.speaker) == (f"recall.{hers.moment}", hers.character) and "Mia" in recall.text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (OWN, "utf-8"),
        (OWN.replace("\n", "\r\n"), "utf-8-sig"),
        (OWN, "utf-16"),
        (OWN.replace("  - who", "    who"), "utf-8"),
    ],
)
def test_a_familys_chapter_is_played(tmp_path, text, encoding):
    written(tmp_path, text, encoding=encoding)
    own = with_chapters(LEXICON, tmp_path, pytest.fail)
    assert list(own.chapters) == [*LEXICON.chapters, "whale-s-hat"]
    only = {**lexicons(), MERMAID: replace(own, chapters={"whale-s-hat": own.chapters["whale-s-hat"]})}
    playing = mermaids("lagoon", ["Mia"], words=only)
    assert "A whale has lost his hat." in playing.text
    assert playing.say("what's a bonnet").text.startswith("A bonnet is a hat")
    while "on your head, Mia?" not in playing.text:
        playing.say(playing.options[0])
    assert playing.say("a woolly hat").text.startswith("That keeps you warm.")
    # The file has gone by the time that the game is taken up again.
    assert play_sensibly(Playing(saved=playing.saved).say("yes"), Random(1)).match.winner


@pytest.mark.parametrize(
    "sentence",
    ["Rex is lost: let's find him!", "We are #1 mermaids!", "{coco} is home.", '"Hello," he says.'],
)
def test_a_sentence_needs_no_quotes(tmp_path, sentence):
    path = written(tmp_path, OWN.replace("The whale has his hat.", f"{sentence}  # a note"), "own.yaml")
    assert with_chapter(LEXICON, path).lines["quest.own.won"] == (sentence,)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("won: The whale has his hat.\n", "", "won"),
        ("who: daisy", "who: dora", "line 7.*daisy"),
        ("<coco>", "<cocoa>", "line 1.*<cocoa> is not known"),
        ("{player}", "{age}", r"line 8.*\{age\} is not known"),
        ("A cap, or a crown?", "Which one?", "line 9.*lacks 'cap'"),
        ("crown:", "crown, hat:", "line 12.*already has a reply"),
        ("crown:", "crown, stop:", "needs 'stop' for itself"),
        ("      crown: How grand!\n", "", "at least two replies"),
        ("How grand!", "Do you like it?", "line 12.*must not end in a question"),
        ("How grand!", "grand " * 41, "line 12.*40 words"),
    ],
)
def test_a_mistake_is_named_and_only_that_chapter_is_left_out(tmp_path, old, new, problem):
    path, warnings = written(tmp_path, OWN.replace(old, new)), []
    with pytest.raises(UserError, match=problem):
        with_chapter(LEXICON, path)
    written(tmp_path, name="good.yaml")
    assert list(with_chapters(LEXICON, tmp_path, warnings.append).chapters) == [*LEXICON.chapters, "good"]
    assert len(warnings) == 1 and path.name in warnings[0]
