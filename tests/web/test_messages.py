import json
import random
from dataclasses import asdict, fields
from typing import get_args

import pytest

from voicegame.web.messages import (
    OPERATIONS,
    BadMessage,
    Change,
    Command,
    Correct,
    Numbered,
    Tap,
    Touch,
    TypedAnswer,
    parse,
)
from voicegame.web.requests import Design, Named, Texts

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
        '{"type": "tap", "question": 3}',
        '{"type": "tap", "question": 3, "key": "a", "extra": 1}',
        *(f'{{"type": "tap", "question": {bad}, "key": "a"}}' for bad in ("true", "-1", "NaN", "9" * 5000)),
        *(
            json.dumps({"type": "typed", "question": 1, "text": bad})
            for bad in ("a" * 201, "\x1b[2J", "\ud800", 7)
        ),
        '{"type": "command", "name": "stop"}',
        '{"type": "correct", "question": 1, "values": {"witch": 7}}',
        json.dumps({"type": "correct", "question": 1, "values": {str(n): "" for n in range(81)}}),
    ],
    ids=lambda text: text[:50],
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadMessage):
        parse(text)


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
            assert 0 < len(str(error).encode()) <= 123  # It must fit in a WebSocket's closing frame.
        else:
            assert {
                "type": type(message).__name__.lower().removesuffix("answer"),
                **asdict(message),
            } == json.loads(text)
            read += 1
    assert 250 < read < 2500


BAD_TEXTS = ["a" * 201, "\x1b[2J", "\ud800", None, 1.5]
# For each type of field: a good value, and bad ones.
FIELDS = {
    str: ("../<b>Zoë</b>", [*BAD_TEXTS, 7, ["a"]]),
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


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_field_of_every_request_is_checked(name):
    kind = OPERATIONS[name]
    values = {f.name: FIELDS.get(f.type) or (get_args(f.type)[0], ["other", [], None]) for f in fields(kind)}
    good = {field: value for field, (value, _) in values.items()}
    message = {"type": name, "id": 3, **good}
    assert parse(json.dumps(message)) == Numbered(3, kind(**good))
    wrong = [{field: bad} for field, (_, bads) in values.items() for bad in bads]
    damaged = [message | change for change in (*wrong, {"id": -1}, {"id": "3"}, {"path": "/"})]
    damaged += [{key: value for key, value in message.items() if key != left_out} for left_out in message]
    for each in damaged:
        with pytest.raises(BadMessage) as refusal:
            parse(json.dumps(each))
        assert len(str(refusal.value).encode()) <= 123
