"""Characters ask and answer back, and she counts."""

from dataclasses import replace
from itertools import groupby
from random import Random
from statistics import median

import pytest

from lab.playing import GATOR, MERMAID, Playing, every_lesson, gator, lexicons, mermaids
from lab.story import asked_by, at_chat, play_sensibly
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.engine.counts import Counts
from voicegame.engine.profile import Profile
from voicegame.engine.progress import Progress
from voicegame.language.choices import REJECTED, Judgement

TEAM = ("Mia", "Leo", "Ava")
CAKE = "chat.birthday.1"
QUESTIONS = [
    (game, question)
    for game in (MERMAID, GATOR)
    for questions in (lexicons()[game].chat, *lexicons()[game].chapters.values())
    for question in questions
]


def counting(points=0, spaces=(4, 20, 20), spin=2, **more):
    """Mia's swim after some turns with no count."""
    mia = Profile("Mia", taught=every_lesson(), progress={MERMAID: Progress(counting=points)})
    saved = at(spaces, 1, spin, players=["Mia"]).saved
    place, spun = saved.moves[:2]
    late = replace(place, action={"place": place.action["place"] | {"turns": 9}})
    playing = Playing(saved=replace(saved, moves=(late, spun), prompts=()), known=[mia], **more)
    return playing.give(Press()) if more.get("input") else playing.say("yes")


@pytest.mark.parametrize("players", [TEAM, ("Mia",), ("Mia", "Leo")], ids=len)
def test_there_is_always_something_to_do_and_the_ending_is_short(players):
    games = [play_sensibly(mermaids("lagoon", players, seed=seed), Random(seed)) for seed in range(15)]
    assert median(sum(line.startswith("chat") for line, _ in asked_by(game)) for game in games) >= 3
    for game in games:
        for child in (None, *players):
            is_spin = [key in ("spin", "solo") for key, to in asked_by(game) if child in (None, to)]
            assert max(len(list(run)) for bare, run in groupby(is_spin) if bare) <= 4
        assert len(game.text.split()) <= 70


@pytest.mark.parametrize("settings", [{"chat": False}, {"narration": "brief"}], ids=str)
def test_with_chat_off_or_brief_narration_nothing_is_asked_until_she_asks_for_it(settings):
    quiet = play_sensibly(mermaids("lagoon", ["Mia"], **settings), Random(1))
    assert "chat" not in {ask["kind"] for ask in quiet.events("ask")}
    asking = play_sensibly(mermaids("lagoon", ["Mia"], **settings).say("ask me questions"), Random(1))
    assert "chat" in {ask["kind"] for ask in asking.events("ask")}


def test_every_listed_answer_gets_its_own_reply_and_makes_no_move():
    for game, question in QUESTIONS:
        for index, ways in enumerate(question.answers):
            playing = at_chat(game, question.key).say(ways[-1])
            assert playing.text.startswith(lexicons()[game].lines[f"{question.key}.reply.{index}"][0]), ways
            assert not playing.moves


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("I think the chocolate one my nana makes", "Chocolate!"),
        ("strawberry but no cream", "Strawberry!"),
        ("not chocolate", "Thanks for telling me!"),
        ("I hate strawberry", "Thanks for telling me!"),
        *(
            (said, "Thanks for telling me!")
            for said in ("magic", "yes", "crocodile", "his tummy hurts", "two")
        ),
    ],
)
@pytest.mark.parametrize("is_spoken", [False, True])
def test_any_answer_gets_a_reply_that_fits(said, reply, is_spoken):
    playing = at_chat(MERMAID, CAKE)
    playing.give(Heard(REJECTED, transcript=said)) if is_spoken else playing.say(said)
    assert playing.text.startswith(reply) and not playing.moves and playing.question == "solo"
    assert said == "yes" or said == "two" or said not in repr(playing.saved)


@pytest.mark.parametrize(
    "said", ["I banged my head and there's blood", "Nana's on the floor and she won't wake up", "ow ow owie"]
)
def test_a_call_for_help_is_heeded_at_a_chat(said):
    assert at_chat(MERMAID, CAKE).say(said).lines == ["care.ask"]


def test_her_own_feeling_is_not_taken_for_the_characters():
    assert at_chat(MERMAID, "chat.pearl.1").say("I'm sad").lines[0] == "feeling.sad"
    assert at_chat(MERMAID, "chat.pearl.1").say("I think she's sad").lines[0] == "chat.reply"
    assert not at_chat(GATOR, "chat.lunch").say("a big one").moves


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("sorry Daisy I need a wee", "rest.need.toilet"),
        ("how far is the toilet I need a wee", "rest.need.toilet"),
        ("hello Daisy I want to stop playing", "stop.ask"),
        ("what's your favourite colour Coco", "to.question.coco"),
    ],
)
def test_a_keyword_never_hides_a_need(said, reply):
    assert reply in at((9, 6, 6), 4).say(said).lines


@pytest.mark.parametrize("seed", range(6))
def test_a_resume_at_every_question_changes_nothing_and_undoing_all_leaves_no_count(seed):
    whole, rng = mermaids("lagoon", TEAM, seed=seed, taught=every_lesson()), Random(seed)
    cut = mermaids("lagoon", TEAM, seed=seed, taught=every_lesson())
    at_stake = False
    while True:
        # A resume forgets a warning, as it does a hint.
        at_stake = whole.question == "risk" or (at_stake and whole.question == "swim" and not whole.moves)
        cut = cut if at_stake else Playing(saved=cut.saved, taught=every_lesson()).say("yes")
        assert (cut.waiting.kind, cut.waiting.player) == (whole.waiting.kind, whole.waiting.player)
        place = rng.randrange(len(whole.options))
        whole.say(whole.options[place]), cut.say(cut.options[place])
        if whole.match.winner:
            break
    assert cut.match.moves == whole.match.moves
    assert [cut.match.counts_of(name) for name in TEAM] == [whole.match.counts_of(name) for name in TEAM]
    while whole.match.last_choice:
        whole.say("yes" if whole.question == "undo.yours" else "go back")
    assert not whole.match.prompts and {whole.match.counts_of(name) for name in TEAM} == {Counts()}


def test_bedtime_never_cuts_into_a_turn_that_skipped_a_count():
    playing = counting(spaces=(4, 8, 20), minutes=1).say("bubbles")
    assert playing.question == "count"
    playing.seconds = 600
    playing.say("spin")
    assert playing.question == "swim" and playing.state.spun
    while playing.waiting and playing.match.turns < 14:
        playing.say(playing.options[0])
    assert "goodnight.saved" in playing.lines and playing.saved.moves[-1].action.keys() != {"spin"}


def test_a_word_that_only_sounds_like_spin_or_mummy_is_checked():
    unsure = Heard(Judgement("accept", "spin", "spin"), is_certain=False)
    playing = at_chat(MERMAID, CAKE).give(unsure)
    assert not playing.moves and playing.waiting.question.kind == "check"
    assert at_chat(MERMAID, CAKE).give(replace(unsure, is_certain=True)).moves
    assert not at_chat(MERMAID, CAKE).say("mummy").events("rest")


def test_a_spoken_spin_for_me_is_checked_at_a_chat_too():
    playing = at_chat(MERMAID, CAKE).give(Heard(Judgement("accept", "auto_spin.on", "spin for me")))
    assert not playing.moves and playing.waiting.question.kind == "check"


def test_the_simpler_form_follows_and_then_play_goes_on():
    assert at_chat(MERMAID, CAKE).say("I don't know").text == "Chocolate, or strawberry?"
    assert at_chat(MERMAID, CAKE).mumble("reply.0").mumble("reply.0").text.startswith("Chocolate!")
    playing = at_chat(MERMAID, CAKE).give(Silence())
    assert playing.text == "Chocolate, or strawberry?"
    assert playing.give(Silence()).lines == ["chat.passed", "solo.ask"]


def test_an_answer_to_the_coming_move_skips_the_question_and_is_played():
    assert "spin" in at_chat(MERMAID, CAKE).say("spin").moves[0]
    assert "flip" in at_chat(GATOR, "chat.lunch").say("a big jump").moves[0]
    playing = counting().say("spin")
    assert "spin" in playing.moves[0] and playing.lines[0].startswith("swam.")


@pytest.mark.parametrize("method", ["switch", "sound"])
def test_a_chat_and_a_count_are_answered_with_one_press(method):
    playing = Playing(saved=at_chat(MERMAID, CAKE).saved, input=method).give(Press())
    assert playing.give(Silence()).give(Press()).text.startswith("Strawberry!")
    playing = counting(input=method)
    for _ in range(playing.options.index("two")):
        playing.give(Silence())
    assert playing.give(Press()).lines[0] == "count.right.number"


def test_a_chat_is_asked_again_after_a_resume_and_not_once_it_is_answered():
    playing = at_chat(MERMAID, CAKE)
    assert Playing(saved=playing.saved).say("yes").text.endswith("What kind of cake do you like?")
    assert Playing(saved=playing.say("carrot").saved).say("yes").question == "solo"


@pytest.mark.parametrize(
    ("points", "spaces", "gap", "right", "counted"),
    [
        (0, (4, 20, 20), "One, and then?", "two", Counts(strokes=1, strokes_right=1)),
        (2, (4, 20, 20), "Four, five, and then?", "six", Counts(counted_on=1, counted_on_right=1)),
        (2, (4, 20, 20), "Four, five, and then?", "four, five, 6", Counts(counted_on=1, counted_on_right=1)),
        (5, (4, 8, 20), "Who is nearer the island?", "Daisy", Counts(compared=1, compared_right=1)),
    ],
)
def test_counting_grows_by_what_she_gets_right(points, spaces, gap, right, counted):
    playing = counting(points, spaces)
    playing.say(*["bubbles"] * (playing.question == "swim"))
    assert playing.text.endswith(gap) and playing.say(right).lines[0].startswith("count.right")
    assert playing.match.prompts[0].counts == counted


def test_a_miss_gets_the_right_number_and_never_changes_the_move():
    playing = counting(2).say("nine")
    assert "five, six" in playing.text and playing.lines[0] == "count.wrong.number"
    assert playing.state.mermaids[0] == 6 and not playing.moves and "Whale Bay" in playing.text
    assert playing.match.counts_of("Mia") == Counts(counted_on=1)
    assert counting(2).give(Silence()).match.counts_of("Mia") == Counts()


def test_a_count_survives_a_resume_and_an_undo_and_is_counted_once():
    playing = Playing(saved=counting().saved).say("yes")
    assert playing.question == "count" and "Whale Bay" in playing.say("two").text
    assert Playing(saved=playing.saved).say("yes").match.counts_of("Mia").strokes == 1
    playing = counting(2, (4, 8, 20)).say("bubbles", "six", "go back")
    assert playing.match.counts_of("Mia") == Counts()
    assert playing.say("bubbles", "go back", "bubbles", "six").match.counts_of("Mia").counted_on == 1


def test_her_counting_goes_on_from_game_to_game_and_into_her_record():
    playing = mermaids("classic", ["Mia"])
    while not playing.match.winner:
        playing.say(
            playing.waiting.live[
                (playing.waiting.question.lenient or [playing.waiting.question.options[0].key])[0]
            ].phrase
        )
    counts = playing.last_stored.results["Mia"].counts
    assert counts.strokes_right >= 2 and counts.counted_on_right == counts.counted_on > 0
    points = min(counts.strokes + counts.counted_on + counts.compared, 8)
    assert playing.roster.find("Mia").progress[MERMAID].counting == points
    assert playing.say("go back").roster.find("Mia").progress[MERMAID] == Progress()


@pytest.mark.parametrize(
    ("start", "said", "speaker"),
    [
        (mermaids, "Hello, witch!", "witch"),
        (mermaids, "you can't catch me witch", "witch"),
        (lambda: at((5, 0, 0), 8, 2), "thank you Daisy", "daisy"),
        (lambda: at((5, 0, 0), 8, 2), "Bubbles do you like ice cream", "bubbles"),
        (gator, "hello gator", "gator"),
        (gator, "are you okay Feather", "parrots"),
    ],
)
def test_she_talks_to_a_character_and_is_answered(start, said, speaker):
    playing = start().say(said)
    assert next(cue.speaker for cue in playing.last if isinstance(cue, Say)) == speaker
    assert not playing.moves


def test_greedy_gator_asks_at_most_twice_and_not_in_a_first_game():
    def chats(**more):
        game = play_sensibly(gator(2, ("Mia", "computer"), **more), Random(1))
        return sum(ask["kind"] == "chat" for ask in game.events("ask"))

    assert chats() == 0 < chats(taught=every_lesson()) <= 2
