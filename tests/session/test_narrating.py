"""A grown-up who reads some of the parts, or improvises, on a driven clock."""

from dataclasses import replace

from tests.session.test_loop import session, spins
from voicegame.dialogue.types.cues import Say
from voicegame.language.lexicon import Role
from voicegame.session.parent.narrating import script_of
from voicegame.web.messages import IMPROVISE, LISTEN, READ, Command


def wait_after_her_line(played):
    lines = [(time, cue) for time, cue in played.devices.shown if isinstance(cue, Say)]
    hers = next(index for index, (_, cue) in enumerate(lines) if cue.by_parent)
    return lines[hers][0], lines[hers + 1][0] - lines[hers][0]


def reading_the_mermaids():
    return session(narrator="parent", parts="bubbles,daisy,coco")


def test_the_game_waits_for_her_part_and_goes_on_when_she_has_read_it():
    due, waited = wait_after_her_line(reading_the_mermaids().run(40))
    assert 3 < waited < 8
    assert wait_after_her_line(reading_the_mermaids().arrives(due + 1, Command(READ)).run(40))[1] < 1.5
    held = reading_the_mermaids().arrives(due + 1, Command(IMPROVISE)).arrives(due + 20, Command(LISTEN))
    assert 19.9 < wait_after_her_line(held.run(60))[1] < 21


def test_while_she_improvises_nothing_counts_and_nobody_is_nudged():
    def improvising():
        return session(narrator="parent").arrives(5, Command(IMPROVISE))

    played = improvising().speaks(40, "spin").speaks(99.8, "spin").arrives(100, Command(LISTEN)).run(105)
    assert not spins(played) and not played.times("nudge.1")
    assert spins(improvising().arrives(100, Command(LISTEN)).speaks(101, "spin").run(105)) == 1
    # She has forgotten to hand back.
    assert spins(improvising().speaks(130, "spin").run(135)) == 1


def test_one_speakers_lines_run_on_while_her_manner_stays_the_same():
    line = Say("spun", "A two!", "", read_prompt="Read aloud:")
    lines = [
        line,
        replace(line, text="Off she goes."),
        replace(line, text="Whee!", acting="with a swoop"),
        replace(line, text="Hooray!", acting="proudly"),
        replace(line, text="She is home."),
        replace(line, text="Bother.", speaker="witch", speaker_name="Sea Witch"),
        replace(line, roles={Role.CHAT}, text="What next?"),
        replace(line, text="Say spin!"),
    ]
    assert [(part.name, part.text, part.acting) for part in script_of(lines, "Narrator", table=False)] == [
        ("Narrator", "A two! Off she goes.", ""),
        ("Narrator", "Whee!", "with a swoop"),
        ("Narrator", "Hooray!", "proudly"),
        ("Narrator", "She is home.", ""),
        ("Sea Witch", "Bother.", ""),
        ("Narrator", "What next?", ""),
        ("Narrator", "Say spin!", ""),
    ]
