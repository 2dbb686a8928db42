import json
import random
from typing import get_args

import msgspec
import pytest

from voicegame.web.fields import Design, Named, Text, Texts
from voicegame.web.messages import (
    BadMessage,
    Change,
    Command,
    Correct,
    Tap,
    Touch,
    TypedAnswer,
    parse,
)
from voicegame.web.requests import Operation, PhoneOperation, Resume

REASON = "not a valid message"
GOOD = {
    '{"type": "tap", "question": 3, "key": "daisy"}': Tap(3, "daisy"),
    '{"type": "touch", "question": 3, "key": "daisy"}': Touch(3, "daisy"),
    '{"type": "typed", "question": 3, "text": "<b>Zoë</b> [[y]]"}': TypedAnswer(3, "<b>Zoë</b> [[y]]"),
    '{"type": "command", "name": "go back"}': Command("go back"),
    '{"type": "change", "setting": "narrator", "value": "parent"}': Change("narrator", "parent"),
    '{"type": "correct", "question": 9, "values": {"witch": "7"}}': Correct(9, {"witch": "7"}),
}


def test_each_kind_is_read():
    assert {text: parse(text) for text in GOOD} == GOOD


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 8000,
        '{"type": ["tap"]}',
        '{"type": "quit"}',
        '{"type": "watch"}',
        '{"skipped": ' + "[" * 8000,
        '{"type": "tap", "question": 3}',
        '{"type": "tap", "question": 3, "key": "a", "extra": 1}',
        *(f'{{"type": "tap", "question": {bad}, "key": "a"}}' for bad in ("true", "-1", "NaN", "9" * 5000)),
        *(
            json.dumps({"type": "typed", "question": 1, "text": bad})
            for bad in ("a" * 201, "\x1b[2J", "a\n", "\x9b", "\ud800", 7)
        ),
        '{"type": "command", "name": "stop"}',
        '{"type": "correct", "question": 1, "values": {"witch": 7}}',
        json.dumps({"type": "correct", "question": 1, "values": {str(n): "" for n in range(81)}}),
    ],
    ids=lambda text: text[:50],
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadMessage, match=f"^{REASON}$"):
        parse(text)


def test_a_text_is_measured_in_characters_and_a_new_field_may_be_left_out():
    assert parse(json.dumps({"type": "typed", "question": 1, "text": "🐊" * 200})).text == "🐊" * 200
    assert parse('{"type": "resume", "save": "a", "narrator": "", "minutes": ""}') == Resume("a", "", "", "")


SCRAPS = [*'{}[]",:\\ -.e0é\x00', "\\u0000", "\\ud800", "null", "true", "1e999", '"type"', "x" * 200]
VALUES = [None, True, -1, 0, 1.5, 2**53, "", "tap", "hint", "\n", [], ["again"], {}, {"a": "b"}, {"a": {}}]


def damaged(rng):
    text = rng.choice(sorted(GOOD))
    if rng.random() < 0.5:
        cut = rng.randrange(len(text))
        return text[:cut] + "".join(rng.choices(SCRAPS, k=rng.randrange(3))) + text[cut + rng.randrange(4) :]
    values = json.loads(text)
    return json.dumps({**values, rng.choice(sorted(values)): rng.choice(VALUES)})


def test_random_input_is_read_faithfully_or_refused_in_our_own_words():
    rng, read = random.Random(7), 0
    for text in (damaged(rng) for _ in range(5000)):
        try:
            message = parse(text)
        except BadMessage as error:
            assert str(error) == REASON
        else:
            assert msgspec.to_builtins(message) == {"id": None} | json.loads(text)
            read += 1
    assert 250 < read < 2500


BAD_TEXTS = ["a" * 201, "\x1b[2J", "\ud800", None, 1.5]
# For each type of field: a good value, and bad ones.
FIELDS = {
    Text: ("../<b>Zoë</b>", [*BAD_TEXTS, 7, ["a"]]),
    bool: (True, [1, "true", None]),
    Texts: (("a", "b"), ["a", ["a"] * 81, *([bad] for bad in BAD_TEXTS)]),
    Named: (
        {"a": "b"},
        [[], {"\x1b": "a"}, dict.fromkeys(range(81), ""), *({"a": bad} for bad in BAD_TEXTS)],
    ),
    Design: (
        {"name": "a", "island": 9, "wands": [1], "places": {"0": "b"}},
        [
            *([], {"a": [[1]]}, {"a": {"b": {}}}, {"a": 2**31}, {"a": True}, {"a": {"\x1b": 1}}),
            *({"a": part} for bad in BAD_TEXTS for part in (bad, [bad], {"b": bad})),
        ],
    ),
}


@pytest.mark.parametrize("kind", get_args(Operation | PhoneOperation))
def test_every_field_of_every_request_is_checked(kind):
    fields = [field for field in msgspec.structs.fields(kind) if field.name != "id"]
    values = {f.name: FIELDS.get(f.type) or (get_args(f.type)[0], ["other", [], None]) for f in fields}
    good = {field: value for field, (value, _) in values.items()}
    message = {"type": kind.__struct_config__.tag, "id": 3, **good}
    assert parse(json.dumps(message)) == kind(*good.values(), id=3)
    wrong = [{field: bad} for field, (_, bads) in values.items() for bad in bads]
    damaged = [message | change for change in (*wrong, {"id": -1}, {"id": "3"}, {"path": "/"})]
    needed = ["type", *(field.name for field in fields if field.required)]
    damaged += [{key: value for key, value in message.items() if key != left_out} for left_out in needed]
    for each in damaged:
        with pytest.raises(BadMessage, match=f"^{REASON}$"):
            parse(json.dumps(each))
