"""Examples that are put together from `frames.yaml`, `movers.yaml` and the written ones."""

import itertools
import random
import re
import string
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from lab.playing import lexicons
from training.meaning.examples import ANY, FOLDER, LABELS, OPTIONS, QUESTIONS, Example, group, read
from voicegame.dialogue.types.keys import ABOUT_PEOPLE

FRAMES, _ABOUT_MOVERS = read(FOLDER / "frames.yaml"), read(FOLDER / "movers.yaml")
# In words. A longer example is not joined to another.
_SHORT = 6
_ASKS = ("ask.far", "ask.winning", "ask.where", "whose turn", "how many wands")
_ANYWHERE = {"use a wand": "use", "spin": "spin", "bubbles": "bubbles", "daisy": "daisy", "coco": "coco"}


class Composer:
    """`talk` is sentences about other things."""

    def __init__(self, examples: Sequence[Example], talk: Sequence[str], rng: random.Random) -> None:
        self._rng, self._talk = rng, [text for text in talk if 3 <= len(text.split()) <= 9]
        short = [e for e in examples if len(e.text.split()) <= _SHORT and "{" not in e.text]
        picks = {*OPTIONS, *group("answers")} - {"name"}
        self._answers = defaultdict[str, list[Example]](list)
        for example in short:
            for question in example.questions if example.label in picks else ():
                self._answers[question].append(example)
        requests = {*FRAMES["commands"], *_ASKS, "help", "narration.brief", "calm.on"} - {"need.wait"}
        self._requests = [e for e in short if e.label in requests and e.questions == (ANY,)]
        self._people = [e for e in examples if e.label in ABOUT_PEOPLE and "{" in e.text]
        self._people += [Example(("name", "anyone else"), "name", "{name}")] * (len(self._people) // 6)
        self._topics = sorted(
            word
            for of in lexicons().values()
            for word, topic in of.topic_of.items()
            if topic in of.own_topics
        )
        self._urgent = [e for e in examples if e.label in ("distress", "need.toilet")]

    def examples(self, count: int) -> Iterator[Example]:
        kinds = {
            self._about_an_option: 58,
            self._about_a_mover: 28,
            self._about_a_command: 14,
            self._several: 10,
            self._change_of_mind: 12,
            self._in_a_story: 9,
            self._second_thoughts: 3,
            self._urgent_after_an_answer: 2,
            self._about_people: 12,
            self._out_of_place: 4,
            self._at_a_check: 5,
            self._about_a_topic: 4,
            self._about_a_game: 2,
            self._gibberish: 3,
        }
        for make in self._rng.choices(list(kinds), list(kinds.values()), k=count):
            if (example := make()).label in LABELS:
                yield example

    def _about_an_option(self) -> Example:
        heading, ways = self._rng.choice(list(FRAMES["options"].items()))
        frames = "about one of three" if len(ways) == 3 and self._rng.random() < 0.06 else "about an option"
        return self._framed(tuple(heading.split(", ")), ways, FRAMES[frames])

    def _about_a_mover(self) -> Example:
        question, frames = self._rng.choice(list(_ABOUT_MOVERS.items()))
        return self._framed((question,), {mover: [mover] for mover in FRAMES["movers"]}, frames)

    def _about_a_topic(self) -> Example:
        label, frames = self._rng.choice(list(FRAMES["about a topic"].items()))
        return Example((ANY,), label, _filled(self._rng.choice(frames), a=self._rng.choice(self._topics)))

    def _about_a_game(self) -> Example:
        return self._framed((ANY,), FRAMES["options"]["game, game, sequel"], FRAMES["about a game"])

    def _gibberish(self) -> Example:
        """Otherwise a word that is like no other is taken for a cry."""
        rng = self._rng
        if rng.random() < 0.3:
            letter = rng.choice("bcdfghjklnpqtvxz")
            return Example((ANY,), "other", letter * rng.randint(2, 5))
        words = ("".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 7))) for _ in range(3))
        questions = tuple(question for question in QUESTIONS if question not in ("name", "anyone else"))
        return Example(questions, "other", " ".join(itertools.islice(words, rng.choice((1, 1, 2, 3)))))

    def _about_a_command(self) -> Example:
        return self._framed((ANY,), FRAMES["commands"], FRAMES["about a command"])

    def _framed(
        self, questions: tuple[str, ...], ways: Mapping[str, list[str]], frames: Mapping[str, list[str]]
    ) -> Example:
        rng = self._rng
        label, frame = rng.choice([(label, frame) for label, texts in frames.items() for frame in texts])
        meant, *others = rng.sample(list(ways), len(ways))
        slots = {"a": meant, "b": others[0], "c": others[-1]}
        fillers = {slot: rng.choice(ways[key]) for slot, key in slots.items()}
        text = _filled(frame, **fillers, talk=rng.choice(self._talk))
        return Example(questions, _filled(label, a=meant), text)

    def _answer(self) -> Example:
        question = self._rng.choice([question for question in self._answers if question != "care"])
        return self._rng.choice(self._answers[question])._replace(questions=(question,))

    def _at_a_check(self) -> Example:
        """There a yes or a no is about the check, and any other answer means what it did."""
        example = self._answer()
        return example if example.label in ("yes", "no") else example._replace(questions=("check",))

    def _about_people(self) -> Example:
        """The names differ each time. A child may give hers in the middle of a game too."""
        example = self._rng.choice(self._people)
        return example._replace(questions=(ANY,)) if "name is" in example.text else example

    def _out_of_place(self) -> Example:
        """An answer that names what it wants means the same at another question."""
        answers = (self._answer() for _ in itertools.count())
        found = next(e for e in answers if e.label in _ANYWHERE and _ANYWHERE[e.label] in e.text.lower())
        return found._replace(questions=("care", "spin", "swim", "wand", "risk", "sequel"))

    def _several(self) -> Example:
        rng = self._rng
        first, second = rng.choice(self._requests), rng.choice(self._requests)
        if rng.random() < 0.25:
            first, second = rng.sample([first, self._answer()], 2)
        text = f"{first.text} {rng.choice(FRAMES['joiners'])} {second.text}"
        questions = second.questions if first.questions == (ANY,) else first.questions
        return Example(questions, first.label if first.label == second.label else "several", text)

    def _change_of_mind(self) -> Example:
        meant = self._answer()
        before = self._rng.choice([*self._answers[meant.questions[0]]])
        frame = self._rng.choice(FRAMES["changes of mind"])
        return meant._replace(text=_filled(frame, a=meant.text, b=before.text))

    def _in_a_story(self) -> Example:
        meant = self._answer()
        frame = self._rng.choice(FRAMES["stories"])
        return meant._replace(text=_filled(frame, a=meant.text, talk=self._rng.choice(self._talk)))

    def _second_thoughts(self) -> Example:
        first = self._rng.choice([self._answer(), self._rng.choice(self._requests)])
        frame = self._rng.choice(FRAMES["second thoughts"])
        return first._replace(label="cancel", text=_filled(frame, a=first.text))

    def _urgent_after_an_answer(self) -> Example:
        answer, urgent = self._answer(), self._rng.choice(self._urgent)
        texts = self._rng.sample([answer.text, urgent.text], 2)
        return Example(answer.questions, urgent.label, " ".join(texts))


def _filled(frame: str, **slots: str) -> str:
    """Slots that are not given, such as a name's, stay."""
    return re.sub(r"\{(\w+)\}", lambda slot: slots.get(slot[1], slot[0]), frame)
