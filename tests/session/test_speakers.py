"""Going by voice in play: the real loop, policy and dialogue on a driven clock, with made-up voices."""

import pytest

from lab.playing import MERMAID, every_lesson
from lab.session import Session
from tests.support.speakers import known, voice
from voicegame.audio.onset import Onset
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Asked
from voicegame.dialogue.types.play_options import PlayOptions

BOTH = {"Mia": known("Mia"), "Leo": known("Leo")}
# Prominences: a television's loudest word, a soft answer over it, and a loud one.
FAINT, SOFT, LOUD = 2.0, 4.0, 6.0


def play(*answers, players=("Mia", "Leo"), learned=None, wait=1, **more):
    """Each answer is (text, person, prominence), and is said `wait` seconds after the next question."""
    played = Session(PlayOptions(MERMAID, players), taught=every_lesson(), learned=learned, **more)
    due, show = list(enumerate(answers)), played.devices.show

    def answer_each_question(cue):
        show(cue)
        if due and isinstance(cue, Asked):
            take, (text, person, prominence) = due.pop(0)
            played.speaks(played.clock.time + wait, text, voice=voice(person, take), prominence=prominence)

    played.devices.show = answer_each_question
    return played.run(30 * (len(answers) + 1))


def spins(played):
    return sum("spin" in move["action"] for move in played.fields("move"))


def examples(played, name):
    return [example.phrase for example in played.known_voices.of([name])[name].voice.examples]


def test_in_a_quiet_room_a_visitor_is_heard():
    played = play(("spin", "visitor", None), learned=BOTH)
    assert spins(played) == 1 and played.fields("heard")[0]["speaker"] is None


def test_over_talk_her_voice_moves_and_is_named_and_the_televisions_is_ignored():
    hers, other = (play(("spin", person, FAINT), learned=BOTH) for person in ("Mia", "television"))
    assert spins(hers) == 1 and hers.fields("heard")[0]["speaker"] == "Mia"
    assert spins(other) == 0 and not other.fields("heard")


@pytest.mark.parametrize(("second", "moves"), [("Mia with a cold", 1), ("television", 0)])
def test_an_unknown_voice_over_talk_gets_a_check_that_only_the_same_voice_confirms(second, moves):
    played = play(("spin", "Mia with a cold", LOUD), ("yes", second, LOUD), learned=BOTH)
    assert played.fields("heard")[0]["verdict"] == "confirm" and spins(played) == moves
    assert examples(played, "Mia")[6:] == ["spin", "yes"] * moves


@pytest.mark.parametrize(
    ("prominence", "wait", "verdict"), [(LOUD, 1, "accept"), (SOFT, 1, "confirm"), (LOUD, 9, "confirm")]
)
def test_with_no_voice_known_only_a_loud_and_prompt_reply_moves_at_once(prominence, wait, verdict):
    assert play(("spin", "Mia", prominence), wait=wait).fields("heard")[0]["verdict"] == verdict


def test_what_she_tells_a_character_is_not_learned():
    played = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), learned={"Mia": known("Mia")})
    told, show = [], played.devices.show

    def answer_each_question(cue):
        show(cue)
        if isinstance(cue, Asked) and not told[1:]:
            text = cue.fields["options"][0]["say"]
            told.extend([text] * (cue.fields["kind"] == "chat"))
            played.speaks(played.clock.time + 1, text, voice=voice("Mia", len(played.fields("ask"))))

    played.devices.show = answer_each_question
    played.run(400)
    assert told[0] in (heard["text"] for heard in played.fields("heard")) and spins(played)
    assert "spin" in examples(played, "Mia") and not set(told) & set(examples(played, "Mia")[6:])


def test_a_brothers_answer_on_her_turn_is_put_to_her():
    played = play(("spin", "Leo", None), ("spin", "Leo", None), learned=BOTH)
    assert played.lines.count("yours.ask") == 2 and spins(played) == 0
    played = play(("spin", "Leo", None), ("yes", "Mia", None), learned=BOTH)
    assert spins(played) == 1 and examples(played, "Mia")[6:] == ["yes"]


def test_a_child_who_is_taken_for_her_brother_gets_through_by_insisting():
    played = play(*[("spin", "Leo", None)] * 3, learned=BOTH)
    assert spins(played) == 1 and played.known_voices.of(BOTH) == BOTH


def test_a_brother_may_give_a_command():
    assert "rest.pause" in play(("pause", "Leo", None), learned=BOTH).lines


def test_ordinary_answers_teach_her_voice_and_going_back_unteaches_the_move():
    answers = [(text, "Mia", None) for text in ("spin", "spin", "two")]
    played = play(*answers, players=("Mia",))
    taught = examples(played, "Mia")
    assert taught[-1] == "two" and played.known_voices.of(["Mia"])["Mia"].voice.is_known
    played = play(*answers, ("go back", "Mia", None), ("yes", "Mia", None), players=("Mia",))
    assert played.fields("undo") and "two" not in examples(played, "Mia")


@pytest.mark.parametrize(
    ("person", "prominence", "wakes"),
    [("television", SOFT, False), ("visitor", LOUD, True), ("Mia", FAINT, True)],
)
def test_who_wakes_a_resting_game_over_talk(person, prominence, wakes):
    played = play(("pause", "Mia", None), ("let's play", person, prominence), learned=BOTH)
    assert ("awake" in played.lines) == wakes


@pytest.mark.parametrize("in_talk", [True, False])
def test_it_says_once_that_the_room_is_noisy(in_talk):
    played = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson())
    played.devices.in_talk = in_talk
    played.speaks(150, "let's play").run(300)
    assert played.lines.count("trouble.noisy") == in_talk and played.lines.count("rest.silence") == 2


def test_a_child_who_echoes_the_script_is_not_taken_for_the_reader():
    played = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), flags={"narrator": "parent"})

    def echo():
        longest = max((cue.text for _, cue in played.devices.shown if isinstance(cue, Say)), key=len)
        played.speaks(played.clock.time, longest, transcript=longest, voice=voice("Mia"))

    played.clock.at(5, echo)
    assert spins(played.speaks(35, "yes", transcript="yes", voice=voice("Mia", 1)).run(38)) == 1


@pytest.mark.parametrize(("late", "presses"), [(0.2, 1), (5, 0)])
def test_a_sound_from_before_the_question_does_not_answer_it(late, presses):
    played = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), flags={"input": "sound"})
    show = played.devices.show

    def press_at_the_question(cue):
        show(cue)
        if isinstance(cue, Asked) and len(played.times("ask")) == 1:
            played.arrives(played.clock.time + 0.3, Onset(played.clock.time + 0.3 - late))

    played.devices.show = press_at_the_question
    assert spins(played.run(20)) == presses


@pytest.mark.parametrize(("words", "offers"), [("no, coco", True), ("but it hurts", False)])
def test_going_on_after_a_choice_offers_to_go_back_unless_she_calls_for_help(words, offers):
    played = Session(PlayOptions(MERMAID, ("Mia",)), taught=every_lesson(), flags={"chat": False})
    chosen, show = [], played.devices.show

    def answer_up_to_a_choice(cue):
        show(cue)
        if isinstance(cue, Asked) and not chosen:
            options, now = cue.fields["options"], played.clock.time
            played.speaks(now + 1, options[0]["say"], voice=voice("Mia"))
            if len(options) > 1:
                chosen.append(played.speaks(now + 2.1, words, voice=voice("Mia", 1), transcript=words))

    played.devices.show = answer_up_to_a_choice
    played.run(90)
    assert ("go back" in [heard["text"] for heard in played.fields("heard")]) == offers
    assert ("distress" in [rest["reason"] for rest in played.fields("rest")]) != offers
