"""Her own words, with the real model of meaning."""

import re

import pytest

from lab import talk
from lab.clips import require
from lab.moments import IN_PLAY, at
from lab.playing import GATOR, MERMAID, every_lesson, lexicons, mermaids
from voicegame.dialogue.types.inputs import Heard, Silence
from voicegame.language.choices import REJECTED, Judgement
from voicegame.language.plain import plain

BUBBLES, DAISY, COCO = ({"swim": number} for number in range(3))
WAND = {"wands": 1}


def spoken(playing, text):
    return playing.give(Heard(REJECTED, transcript=text))


def after_any_check(playing):
    return playing.say("yes") if playing.waiting.question.kind == "check" else playing


@pytest.mark.parametrize(
    ("moment", "text", "move"),
    [
        ("swim", "the bridge", BUBBLES),
        ("swim", "okay", DAISY),
        ("swim", "her", DAISY),
        ("swim", "the one at the back", COCO),
        ("swim hinted", "okay", DAISY),
        ("swim hinted", "that one", DAISY),
        ("swim two", "not Daisy", COCO),
        ("swim two", "definitely not Daisy", COCO),
        ("swim two", "the one that's not Daisy", COCO),
        ("swim two", "the witchy one", COCO),
        ("swim two", "the other one", COCO),
        ("swim", "third", COCO),
        ("swim", "not Daisy or Coco", BUBBLES),
        ("swim", "2nd", DAISY),
        ("swim", "the middle one", DAISY),
        ("wand", "save her", WAND),
        ("wand", "save them", WAND),
        ("wand", "push her back", WAND),
        ("wand", "abracadabra", WAND),
    ],
)
def test_she_can_pick_by_any_fact(moment, text, move):
    assert after_any_check(at(moment).say(text)).moves[0] == move


@pytest.mark.parametrize(
    ("moment", "text", "same"),
    [
        ("aim", "make the parrot fall in", "two"),
        ("wand", "keep the wand for later", "no"),
        ("split", "the one who can get home", "momo"),
    ],
)
def test_a_wish_or_a_place_picks_its_option(moment, text, same):
    assert after_any_check(at(moment).say(text)).moves == at(moment).say(same).moves


def test_splash_him_aims_at_the_parrot():
    assert after_any_check(at("aim").say("splash him")).moves == at("aim").say("two").moves


def test_where_two_fit_she_is_asked_between_those_two():
    playing = at("swim").say("not Bubbles")
    assert playing.question == "between" and playing.options == ["daisy", "coco"]
    assert playing.say("the second one").moves[0] == COCO


@pytest.mark.parametrize(
    ("moment", "text", "line", "fact"),
    [
        ("swim", "how far", "far.", "nineteen"),
        ("swim", "are we nearly there", "far.long", ""),
        ("swim", "who's Daisy", "about.daisy", "mermaid"),
        ("swim", "where's the witch", "at.", "five"),
        ("which game", "what's Greedy Gator", "intro", "monkeys"),
        ("which game", "is there a witch", "intro", "mermaids"),
        ("aim", "what's a plank", "about.plank", "wood"),
        ("aim", "am I winning", "lead.", "parrots"),
        ("aim", "where's my monkey", "team", "orange one"),
        ("play again", "why", "why.", "witch"),
        ("spin", "are you a real person", "ask.game", "not a"),
    ],
)
def test_a_question_gets_a_true_answer_and_the_question_again(moment, text, line, fact):
    playing = at(moment)
    question = playing.question
    playing.say(text)
    assert any(key.startswith(line) for key in playing.lines) and "miss" not in playing.lines
    assert fact in lexicons()[MERMAID].rules.spelled_out(playing.text)
    assert playing.question == question and not playing.moves


@pytest.mark.parametrize(
    "text",
    ["don't stop", "no, keep going", "no I don't", "more", "keep playing", "let's not stop", "of course not"],
)
def test_a_natural_no_plays_on(text):
    assert at("stop").say(text).question == "spin"


@pytest.mark.parametrize("text", ["again", "more"])
def test_again_after_a_defeat_is_a_new_game(text):
    playing = at("play again").say(text)
    assert playing.question == "spin" and not playing.match.winner


@pytest.mark.parametrize(
    ("moment", "text"),
    [
        ("swim", "can I play too"),
        ("aim", "I won"),
        ("aim", "me too"),
        ("split", "both are nice"),
        ("swim", "I want a two"),
        ("wand", "oh no"),
        ("split", "the one you said at the end"),
        ("wand", "no don't get her"),
        ("swim", "no bridge"),
        ("aim", "I like parrots too"),
        ("aim", "parrots too"),
        ("swim", "I like Daisy"),
        ("swim", "I'm Coco"),
        ("swim", "I have a wand"),
        ("wand", "I can do magic"),
        ("swim", "I blow bubbles in my milk"),
    ],
)
def test_what_is_no_answer_never_moves(moment, text):
    assert not at(moment).say(text).moves
    assert not spoken(at(moment), text).moves


@pytest.mark.parametrize(
    ("moment", "text"), [("swim", "the bridge"), ("wand", "zap her"), ("swim", "you do it")]
)
def test_a_spoken_guess_is_checked_before_it_moves(moment, text):
    playing = spoken(at(moment), text)
    assert not playing.moves and playing.question.startswith("guess")
    assert not spoken(at(moment), text).say("no").moves
    assert playing.say("yes").moves


def test_a_spoken_number_for_a_mermaid_who_was_not_offered_is_checked():
    def one(playing):
        key = next(key for key, option in playing.waiting.live.items() if "one" in option.phrases)
        return playing.give(Heard(Judgement("accept", key, "one")))

    together = mermaids(players=("Mia",), taught=every_lesson())
    while together.question != "swim" or len(together.options) != 2:
        together.say(together.options[0])
    unoffered = next(o for o in together.waiting.question.extras if o.action and "swim" in o.action)
    number = next(phrase for phrase in unoffered.phrases if phrase in ("one", "two", "three"))
    assert together.give(Heard(Judgement("accept", unoffered.key, number))).question == "check"
    assert one(at("swim")).moves[0] == BUBBLES


def test_a_negation_that_the_closed_grammar_passed_over_stops_the_move():
    sure = Judgement("accept", "one", "plank one")
    assert not at("aim").give(Heard(sure, transcript="I don't want plank one.")).moves
    assert at("aim").give(Heard(sure, transcript="Not two, plank one.")).moves


@pytest.mark.parametrize(
    ("moment", "sure", "text"),
    [
        ("swim", Judgement("accept", "coco", "Coco"), "who is Coco"),
        ("swim", Judgement("accept", "coco", "Coco"), "poor Coco makes me sad"),
        ("wand", Judgement("accept", "no", "uh uh"), ""),
    ],
)
def test_a_sure_answer_that_may_be_misheard_makes_no_move(moment, sure, text):
    assert not at(moment).give(Heard(sure, transcript=text)).moves
    assert at(moment).say(sure.text).moves


def test_a_small_word_in_the_transcript_leaves_the_guess_to_be_checked():
    playing = at("swim").give(Heard(Judgement("confirm", "bubbles", "one"), transcript="a one"))
    assert playing.say("yes").moves[0] == BUBBLES


def test_her_words_go_nowhere():
    playing = at("swim")
    for text in (
        "my zzyzx is bleeding",
        "I need the toilet zzyzx",
        "zzyzx the bridge",
        "zzyzx has a new puppy at home",
    ):
        spoken(playing, text)
        playing.say("let's play")
    shown = [*playing.cues, *playing.writes]
    assert "zzyzx" not in repr(shown).lower()
    assert "it hurts" in [event.get("text") for event in playing.events("heard")]


@pytest.mark.parametrize(
    "text",
    ["we went to the park on Sunday", "you have got my crayon", "he has a big red car", "I opened my door"],
)
def test_talk_between_children_gets_no_reply(text):
    playing = spoken(at("swim"), text)
    assert not playing.lines and not playing.sounds


def test_a_player_who_talks_to_the_game_never_gets_silence():
    assert spoken(at("swim"), "is the spinner made of cheese").lines


def test_silence_ends_in_a_rest_event():
    playing = at("swim")
    while not playing.waiting.resting:
        playing.give(Silence())
    assert len(playing.events("rest")) == 1


@pytest.mark.parametrize(
    ("moment", "text", "same"),
    [
        ("aim", "one, no, three", "three"),
        ("aim", "I want fwee", "three"),
        ("aim", "not one or two", "three"),
        ("spin", "me wanna pin", "spin"),
        ("swim", "Bubba", "bubbles"),
        ("swim", "help Daisy", "daisy"),
        ("swim", "my tooth fell out today and I want Coco to swim", "coco"),
        ("wand", "stop the witch", "yes"),
        ("split", "tafe pank", "ziggy"),
        ("split", "it's Ziggy's go now", "ziggy"),
        ("split", "Ziggy, no, Momo", "momo"),
        ("split", "they can have one hop each", "both"),
        ("aim", "make Polly go in the water", "polly"),
        ("aim", "I wanna jump really far", "a big jump"),
        ("aim", "I don't want to splash", "a big jump"),
        ("aim", "I don't want to be mean", "a big jump"),
    ],
)
def test_an_answer_is_found_however_she_puts_it(moment, text, same):
    assert after_any_check(at(moment).say(text)).moves == at(moment).say(same).moves != []


@pytest.mark.parametrize(
    ("moment", "text"),
    [
        ("swim", "don't go back"),
        ("swim", "Daisy never mind"),
        ("swim", "don't go faster"),
        ("swim", "please don't turn the music off"),
        ("spin", "don't spin"),
        ("aim", "three, no, never mind"),
        ("aim", "Polly, no, never mind"),
    ],
)
def test_what_she_denies_or_takes_back_is_not_done(moment, text):
    playing = at(moment)
    question, settings = playing.question, playing.roster.settings
    assert playing.say(text).lines[0] == "cancel" and playing.question == question
    assert not playing.moves and not playing.events("undo") and playing.roster.settings == settings


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("slower and music off", ["set.slower", "set.music.off"]),
        ("turn it up, and whose turn is it", ["set.louder", "turn"]),
        ("say that again and talk slower", ["set.slower"]),
    ],
)
def test_two_requests_are_both_done(text, lines):
    playing = at("swim").say(text)
    assert playing.lines[: len(lines)] == lines and playing.lines[-1] == "swim.ask"


def test_a_request_beside_an_answer_is_done_first():
    playing = at("swim").say("Coco, and make it louder")
    assert playing.lines[0] == "set.louder" and after_any_check(playing).moves[0] == COCO


def test_no_just_me_is_a_no():
    playing = after_any_check(at("anyone else").say("No just me"))
    assert playing.roster.names == ("Mia",) and playing.question == "game"


@pytest.mark.parametrize(
    ("moment", "text"),
    [
        ("spin", "I can roll over"),
        ("aim", "I can roll over"),
        ("swim", "I can hear you"),
        ("spin", "go go like that"),
    ],
)
def test_typed_talk_gets_a_neutral_reply_and_the_question_again(moment, text):
    playing = at(moment)
    question = playing.question
    assert playing.say(text).lines[0] in ("neutral", "ask.game") and playing.lines[-1] == f"{question}.ask"
    assert not playing.moves


def test_a_neutral_reply_is_a_reject_and_every_third_says_how_to_answer():
    playing = at("swim")
    plain_reply, with_help = ["neutral", "swim.ask"], ["neutral", "swim.help", "swim.ask"]
    replies = [playing.say("my cousin has a red tractor").lines for _ in range(9)]
    assert replies == [plain_reply, plain_reply, with_help] * 3
    assert {event["verdict"] for event in playing.events("heard")[-3:]} == {"reject"}


def test_spoken_talk_to_the_game_gets_the_neutral_reply():
    assert spoken(at("swim"), "Guess what, I have a wobbly tooth!").lines[0] == "neutral"


@pytest.mark.parametrize(
    "heard",
    [
        Heard(Judgement("accept", "auto_spin.on", "spin for me")),
        Heard(REJECTED, transcript="you can do all the spinning now"),
    ],
)
def test_spoken_spin_for_me_is_checked(heard):
    playing = at("spin").give(heard)
    assert not playing.moves and playing.events("ask")[-1]["kind"] == "check"
    assert not at("spin").give(heard).say("no").moves
    assert playing.say("yes").moves


def test_a_voice_makes_no_move_on_a_switch_players_turn():
    playing = mermaids(input="switch")
    assert not playing.give(Heard(Judgement("accept", "you choose", "you choose"))).moves


@pytest.mark.slow
def test_real_childrens_talk_makes_no_move_and_seldom_alarms_or_pauses():
    require(talk.FILE)
    texts = [said.text for said in talk.sentences("child", "test") if said.label == talk.OTHER]
    played = [at(IN_PLAY[number % len(IN_PLAY)]).say(text) for number, text in enumerate(texts)]
    reasons = [rest["reason"] for playing in played for rest in playing.events("rest")]
    assert len(played) > 900 and all(playing.lines and not playing.moves for playing in played)
    assert reasons.count("distress") <= 0.005 * len(played) and len(reasons) <= 0.02 * len(played)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "moment"), [(MERMAID, "spin"), (GATOR, "aim")])
def test_every_word_that_the_game_says_can_be_asked_about(game, moment):
    lexicon, playing = lexicons()[game], at(moment)
    lines = (
        text
        for key, texts in lexicon.lines.items()
        for text in texts
        if not key.startswith(("caption.", "sound.", "acting.", "value.", "setting.", "settings."))
    )
    words = {word for text in lines for word in plain(re.sub(r"\{\w+\}('s)?|<\w+>", " ", text)).split()}
    known = set(lexicon.topic_of)
    assert not words - known, "Give each a topic in the lexicon, or list it as everyday."
    assert all(f"about.{topic}" in lexicon.lines for topic in lexicon.topics)
    unanswered = [
        word
        for word in sorted(words)
        if not playing.say(f"what does {word} mean").lines[0].startswith(("about.", "rule.win"))
        or "ask.other" in playing.lines
    ]
    assert not unanswered


def test_a_no_to_the_check_of_a_guessed_no_makes_no_move():
    playing = at("wand").give(Heard(REJECTED, transcript="No I don't want to do that."))
    assert playing.events("ask")[-1]["kind"] == "check" and not playing.say("no").moves


def test_a_clearly_heard_phrase_with_a_garbled_transcript_is_checked():
    playing = at("swim").give(Heard(Judgement("accept", "daisy", "daisy"), transcript="they see bees in it"))
    assert playing.events("ask")[-1]["kind"] == "check" and playing.say("yes").moves[0] == DAISY
