"""Who is playing, a first start, and children who come and go."""

import random
from collections import Counter

import pytest

from lab.playing import GATOR, MERMAID, Playing, every_lesson, gator, mermaids
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Event
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.writes import StoreNewChild
from voicegame.engine.profile import Profile
from voicegame.language.choices import REJECTED, Judgement

SIX = ("Ava", "Ben", "Cleo", "Dev", "Ella", "Finn")


def at_who(*known):
    playing = Playing(known=known, taught=every_lesson()) if known else Playing().say("hello")
    assert playing.question.startswith("who")
    return playing


def speaks(playing, transcript, verdict="reject", phrase=None):
    """The grammar took it for `phrase`, and the transcript says something of its own."""
    key = next((choice.key for choice in playing.waiting.choices if phrase in choice.phrases), None)
    return playing.give(Heard(Judgement(verdict, key, phrase or ""), short=True, transcript=transcript))


def stored(playing):
    return {write.profile.name for write in playing.writes if isinstance(write, StoreNewChild)}


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Mia.", "Mia"),
        ("my name is mia", "Mia"),
        ("Um, I'm Zoë!", "Zoë"),
        ("Hello, it's Mary Jane", "Mary Jane"),
        ("Leo. Leo.", "Leo"),
        ("I\u2019m Daisy and I\u2019m five", "Daisy"),
        ("call me Jean-Luc please", "Jean-Luc"),
    ],
)
def test_a_new_child_hears_her_name_and_agrees_before_it_is_stored(said, name):
    playing = speaks(at_who(), said)
    assert playing.question == "name.check" and name in playing.text and not stored(playing)
    assert stored(playing.say("yes")) == {name} and playing.question == "anyone else"


@pytest.mark.parametrize(
    "said", ["I have a big brown dog", "Thank you.", "[Music]", "yes", "computer", "spin", "123"]
)
def test_other_talk_is_no_name(said):
    playing = speaks(at_who(), said)
    assert playing.waiting.question.original.key == "who" and not playing.roster.names


def test_what_was_said_around_a_name_goes_nowhere():
    playing = speaks(at_who(), "Hello, my name is Mia")
    assert "my name is" not in repr(playing.cues).lower()


def test_a_known_child_says_her_name_and_is_greeted():
    playing = speaks(at_who("Mia", "Leo"), "Leo.", "accept", "leo")
    assert playing.lines == ["hello.known", "anyone else.ask"] and "Leo" in playing.text
    assert at_who("Zoë", "Leo").say("zoe").roster.names == ("Zoë",)
    assert at_who("Mia").say("yes").roster.names == ("Mia",)


@pytest.mark.parametrize(("verdict", "phrase"), [("accept", "mia"), ("confirm", "mia"), ("reject", None)])
def test_a_name_like_a_known_one_is_neither_taken_for_it_nor_stored_twice(verdict, phrase):
    def asked():
        playing = speaks(at_who("Mia", "Leo"), "Mila.", verdict, phrase)
        assert playing.question == "name.known"
        return playing

    assert asked().say("yes").roster.names == ("Mia",)
    assert asked().say("no", "yes").roster.names == ("Mila",)


@pytest.mark.parametrize("misses", [["?!", "?!"], ["Mia", "no", "Nia", "no"], ["Mia", "no", "?!"]], ids=str)
def test_after_two_misses_she_picks_an_animal_name(misses):
    playing = at_who().say(*misses)
    assert playing.options == ["tiger", "panda", "rabbit"]
    assert stored(playing.say("panda")) == {"Panda"}
    assert "panda" not in playing.say("yes", "an animal name").options


@pytest.mark.parametrize(
    ("answers", "names"),
    [
        (["me and Mummy", "Mia"], ("Mia", "Mummy")),
        (["Mummy and me", "Mia"], ("Mia", "Mummy")),
        (["Mia and Leo"], ("Mia", "Leo")),
        (["me and my brother", "Leo", "Zak", "yes"], ("Leo", "Zak")),
        (["two of us", "Leo", "Mia"], ("Leo", "Mia")),
        (["Mia", "Leo", "no"], ("Mia", "Leo")),
        (["Mia", "yes", "Mia", "Leo", "that's all"], ("Mia", "Leo")),
        (["Mia", "yes", "nobody"], ("Mia",)),
        (["just me", "Leo"], ("Leo",)),
    ],
    ids=str,
)
def test_a_group_is_asked_one_child_at_a_time(answers, names):
    playing = at_who("Mia", "Leo").say(*answers)
    assert playing.roster.names == names and playing.question in ("birthday", "game", "practice")


def test_no_question_reads_out_six_names():
    playing = at_who(*SIX).say(*SIX)
    assert playing.question == "birthday.crowd"
    offer = Playing(saved=playing.say("cleo", "mermaids", "lagoon").saved, known=SIX)
    for cue in (*playing.cues, *offer.cues):
        assert not isinstance(cue, Say) or sum(name in cue.text for name in SIX) <= 1
    assert "Cleo and five friends" in offer.text


def test_the_next_birthday_goes_first_and_the_game_picks_when_nobody_knows():
    playing = at_who("Mia", "Leo").say("Mia and Leo")
    assert playing.say("me").question == "birthday"
    assert playing.say("leo", "mermaids", "storm").match.players == ("Leo", "Mia")
    unknown = (
        Playing(seed=seed, taught=every_lesson()).say("Mia and Leo", "I don't know") for seed in range(12)
    )
    assert {playing.roster.names[0] for playing in unknown} == {"Mia", "Leo"}


def test_the_forty_first_child_plays_as_a_guest():
    playing = at_who(*(f"Child{number}" for number in range(40))).say("Quentin", "yes")
    assert "guest" in playing.lines
    assert playing.say("no", "hello", "mermaids", "spin").moves and not stored(playing)


def test_a_beginner_practises_and_hears_each_game_with_its_sounds_before_she_chooses():
    playing = Playing(PlayOptions(players=("Zak",)), known=["Mia"], taught=every_lesson())
    assert playing.question == "practice"
    playing.say("hello")
    order = [getattr(cue, "key", None) or getattr(cue, "name", "") for cue in playing.last]
    assert [name for name in order if name in ("waves", "splash", "intro", "game.ask")] == [
        *("waves", "intro", "splash", "intro", "game.ask")
    ]
    assert playing.say("I don't know").lines[:3] == ["intro", "intro", "game.help"]
    assert Playing(PlayOptions(players=("Mia",)), taught=every_lesson()).lines == [
        "greeting.named",
        "game.ask",
    ]


def test_practice_never_holds_her_up_and_flags_that_settle_everything_skip_it():
    assert Playing().say("?!", "?!").question == "who"
    assert mermaids().question == "spin" and gator().question == "aim"


@pytest.mark.parametrize("question", ["practice", "who", "anyone else"])
def test_i_dont_know_gets_help_before_a_game(question):
    playing = Playing().say(
        *{"practice": [], "who": ["hello"], "anyone else": ["hello", "Mia", "yes"]}[question]
    )
    assert playing.say("I don't know").lines[0] == f"{question}.help"


@pytest.mark.parametrize("way", ["voice", "keys", "switch", "sound"])
@pytest.mark.parametrize("players", [SIX[:1], SIX[:2], SIX], ids=len)
@pytest.mark.parametrize("game", [MERMAID, GATOR])
def test_a_beginner_moves_within_forty_words_of_choosing_on_the_easiest_level(game, players, way):
    for seed in range(6):
        chosen = Playing(PlayOptions(players=players), seed=seed, input=way).say(
            "hello", game.replace("-", " ")
        )
        flagged = Playing(PlayOptions(game, players), seed=seed, input=way)
        for playing in (chosen, flagged):
            said = [cue.text for cue in playing.last if isinstance(cue, Say) and cue.key != "greeting.named"]
            assert playing.question in ("spin", "solo", "aim") and len(" ".join(said).split()) <= 40, said
            assert playing.driver.host.board.island == 14 if game == MERMAID else playing.state.level == 1


def test_an_old_hand_is_asked_the_level_unless_a_beginner_plays_too():
    def question(game, *players):
        playing = Playing(PlayOptions(players=players), known=[Profile("Mia", taught=every_lesson())])
        return playing.say(*["hello"] * (len(players) - 1), game).question

    assert [question("gator", "Mia"), question("mermaids", "Mia")] == ["level", "board"]
    assert [question("gator", "Mia", "Zak"), question("mermaids", "Mia", "Zak")] == ["aim", "spin"]


def test_a_lesson_is_given_if_anyone_present_lacks_it():
    def lessons(*players):
        playing = gator(1, players, known=["Mia", "Leo"], taught=every_lesson()).play_out(random.Random(1))
        return {cue.key for cue in playing.cues if isinstance(cue, Say) and cue.key.startswith("lesson.")}

    assert not lessons("Mia", "Leo") and {"lesson.gator.bridge", "lesson.gator.splash"} <= lessons(
        "Mia", "Zak"
    )


def test_a_switch_alone_gets_a_new_child_a_name():
    playing = Playing(input="switch")
    while playing.question != "anyone else":
        playing.give(Press())
    assert playing.give(Silence()).give(Press()).question == "game" and stored(playing) == {"Tiger"}


def turn_order(playing, turns):
    rng, order = random.Random(1), {}
    while len(order) < turns:
        order.setdefault(playing.state.turns, playing.driver.live.player)
        playing.say(
            "no" if playing.question == "risk" and rng.random() < 0.5 else rng.choice(playing.options)
        )
    return list(order.values())


@pytest.mark.parametrize("turns", range(4))
def test_a_child_who_joins_goes_next_and_the_turn_stays(turns):
    playing = mermaids("storm", SIX[:3])
    while playing.state.turns < turns or playing.question != "spin":
        playing.say(playing.options[0])
    due, state = playing.driver.live.player, playing.state
    playing.say("can I play too", "Zak", "yes")
    assert playing.state == state and set(playing.saved.players) == {*SIX[:3], "Zak"}
    assert "lesson.mermaid.goal" in playing.lines
    order = turn_order(playing, 4)
    assert order[:2] == [due, "Zak"] and len(set(order)) == 4


def test_a_child_who_leaves_passes_her_turn_on():
    playing = mermaids("storm", SIX[:3]).say("Ava is leaving", "yes")
    assert playing.events("players") == [{"players": ["Ben", "Cleo"]}]
    assert turn_order(playing, 3) == ["Ben", "Cleo", "Ben"]
    assert mermaids("storm", SIX[:3]).say("I have to go", "cleo").saved.players == ("Ava", "Ben")
    assert mermaids(players=("Mia",)).say("I have to go").question == "stop"


@pytest.mark.parametrize(
    "answers",
    [
        ["can I play too", "nobody"],
        ["someone is leaving", "no"],
        ["Leo is leaving", "no"],
        ["can Ava play", "no"],
    ],
    ids=str,
)
def test_a_misheard_coming_or_going_changes_nothing(answers):
    playing = mermaids(known=["Ava"]).say(*answers)
    assert playing.question == "spin" and playing.match.players == playing.roster.names == ("Mia", "Leo")


def test_a_seventh_cannot_join():
    assert mermaids(players=SIX).say("can I play too").lines[0] == "join.full"


def test_more_than_two_in_greedy_gator_form_teams_and_take_turns_to_roll():
    playing = gator(3, SIX[:5])
    assert playing.driver.seating.sides == [["Ava", "Cleo", "Ella"], ["Ben", "Dev"]]
    assert turn_order(playing, 8) == ["Ava", "Ben", "Cleo", "Dev", "Ella", "Ben", "Ava", "Dev"]
    assert gator(1, ("Mia", "Leo", "computer")).driver.seating.sides == [["Mia", "Leo"], ["computer"]]
    assert gator(1, ("computer", "Mia")).driver.seating.sides == [["computer"], ["Mia"]]


def test_in_greedy_gator_a_newcomer_takes_over_from_the_computer_which_fills_an_empty_side():
    playing = gator(3, ("Mia",), known=["Leo", "Zak"]).say("can Leo play", "yes")
    assert playing.driver.seating.sides == [["Mia"], ["Leo"]]
    assert turn_order(playing.say("Zak wants to play", "yes"), 4) == ["Mia", "Leo", "Zak", "Leo"]
    assert playing.say("Leo is leaving", "yes").driver.seating.sides[1] == ["computer"]
    assert playing.play_out(random.Random(1)).events("end")


@pytest.mark.parametrize("players", [3, 4, 6])
def test_a_group_shares_the_real_choices_evenly(players):
    for seed in range(15):
        playing, rng, choosers = mermaids("classic", SIX[:players], seed=seed), random.Random(seed), {}
        while not playing.match.winner:
            if playing.question in ("swim", "wand") and playing.state.turns not in choosers:
                choosers[playing.state.turns] = playing.waiting.player
                spinner = SIX[playing.state.turns % players]
                assert playing.waiting.player == spinner or playing.waiting.player in playing.text
            playing.say(rng.choice(playing.options))
        counts = Counter(choosers.values())
        assert max(counts.values()) - min(counts[name] for name in SIX[:players]) <= 1


def test_two_players_each_choose_on_their_own_spin():
    playing = mermaids().play_out(random.Random(1))
    assert not any(isinstance(cue, Say) and cue.key == "handover" for cue in playing.cues)


def test_rejected_speech_is_no_event_with_words():
    playing = at_who().give(Heard(REJECTED, transcript="my address is twelve Green Street"))
    assert [cue.fields["text"] for cue in playing.last if isinstance(cue, Event) and cue.name == "heard"] == [
        ""
    ]
