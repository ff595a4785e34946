"""Random dialogues, with a model that calls tools at random and then talks about the sky."""

import random
import sqlite3
from contextlib import closing

import pytest

from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM
from tests.support.robot import typed_robot

# Each fact and each label gets a word of its own, by which a reply names it.
OWN_WORDS = {
    "en": [f"{a}{b}" for a in ("zor", "quil", "vex", "brum", "plon", "skay") for b in "abdfgkmt"],
    "ja": [
        f"{a}{b}"
        for a in ("ゾル", "クイ", "ベク", "ブラ", "プロ", "スカ")
        for b in "ガギグゲゴザジズ"
    ],
}
THINGS = {"en": ["the car", "the car keys", "Grandma"], "ja": ["車", "車の鍵", "おばあちゃん"]}
REQUESTS = {
    "en": [
        *["remember that {thing} is in the {new}", "remember that {thing} likes {new}"] * 2,
        *["set a {new} timer for {n} minutes", "remind me every day at {n} pm to take {new}"] * 2,
        "actually {thing} is in the {new}",
        "remind me in {n} hours to take {new}",
        *("where is {thing}", "what do you remember", "how long is left", "my name is Mika"),
        *("forget about {thing}", "forget about {old}", "forget that", "forget everything"),
        *("cancel the {old} timer", "cancel all timers", "cancel all reminders", "cancel it"),
        *("cancel tonight's reminder", "stop the alarm", "undo", "no", "yes", "yes"),
        *["why is the sky blue"] * 8,
    ],
    "ja": [
        *["{thing}は{new}にあると覚えて", "{thing}は{new}が好きだと覚えて"] * 2,
        *["{new}のタイマーを{n}分", "毎日午後{n}時に{new}をリマインドして"] * 2,
        "やっぱり{thing}は{new}にあります",
        *("{thing}はどこ", "何を覚えていますか", "あと何分", "名前はミカです"),
        *("{thing}のことは忘れて", "{old}のことは忘れて", "今のは忘れて", "全部忘れて"),
        *("{old}のタイマーを消して", "タイマーを全部消して", "キャンセル", "アラームを止めて"),
        *("元に戻して", "いいえ", "はい", "はい"),
        *["空はなぜ青いの"] * 8,
    ],
}


class Household:
    def __init__(self, seed, language):
        self.random = random.Random(seed)
        self.language = language
        self.unused = self.random.sample(OWN_WORDS[language], 48)
        self.used = [self.unused.pop()]

    def new(self):
        self.used.append(self.unused.pop())
        return self.used[-1]

    def request(self):
        choose = self.random.choice
        template = choose(REQUESTS[self.language])
        return template.format(
            thing=choose(THINGS[self.language]),
            old=choose(self.used[-4:]),
            new=self.new() if "{new}" in template else "",
            n=self.random.randint(2, 9),
        )

    def model(self, request):
        if request["messages"][-1]["role"] == "tool" and self.random.random() < 0.7:
            return self.random.choice(["It is sunny.", "It is sunny.", 400])
        return [self.call() for _ in range(self.random.randint(1, 2))]

    def call(self):
        choose, old = self.random.choice, self.random.choice(self.used[-6:])
        thing = choose(THINGS[self.language])
        return choose(
            [
                lambda: ("cancel_timers", {"ids": self.random.sample(range(1, 7), choose([1, 3]))}),
                lambda: ("cancel_timers", {"label": old}),
                lambda: ("cancel_timers", {}),
                lambda: ("forget", choose([{"topic": old}, {"topic": thing}, {"last_turn": True}])),
                lambda: ("forget", {"everything": True}),
                lambda: ("remember", {"fact": f"{thing}: {self.new()}", "replaces": old}),
                lambda: ("set_timer", {"seconds": choose([0, 600]), "label": self.new()}),
                lambda: ("undo", {}),
            ]
        )()

    def on_disk(self, folder):
        """The own words of the stored facts, and of the labels of all that is set."""
        texts = []
        for name, query in [
            ("memory.sqlite3", "SELECT text FROM items WHERE kind = 'fact'"),
            ("timers.db", "SELECT label FROM entries"),
        ]:
            with closing(sqlite3.connect(folder / name)) as file:
                texts.append(" ".join(text for (text,) in file.execute(query)))
        return [{word for word in self.used if word in text} for text in texts]


def words_in(value, house):
    return {word for word in house.used if word in str(value)}


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_nothing_goes_unnamed_and_every_confirmation_is_true(language, tmp_path):
    gone_in_all = 0
    for seed in range(8):
        house, clock, folder = Household(seed, language), VirtualClock(), tmp_path / str(seed)
        with ScriptedLLM(house.model) as llm:
            async with typed_robot(llm, clock, language=language, data_dir=str(folder)) as robot:
                facts, labels = house.on_disk(folder)
                for _ in range(30):
                    clock.advance(house.random.choice([3, 3, 3, 400]))
                    turn = await robot.hear(house.request())
                    context = f"seed {seed}: {turn}"
                    before = facts | labels
                    facts, labels = house.on_disk(folder)
                    gone = before - facts - labels
                    gone_in_all += len(gone)
                    assert gone <= words_in(turn.reply, house), context
                    check_confirmations(turn, house, facts, labels, context)
    assert gone_in_all >= 10


def check_confirmations(turn, house, facts, labels, context):
    stored, cancelled = set(), set()
    for call in turn.calls:
        result = call.result if isinstance(call.result, dict) else {}
        if call.name in ("remember", "set_timer", "set_reminder"):
            made = words_in([result.get("remembered"), result.get("label")], house)
            stored |= made
            if "error" in result and turn.route == "command":
                assert not words_in(call.arguments, house) & (facts | labels), context
        cancelled |= words_in(result.get("cancelled"), house)
    assert stored - cancelled <= facts | labels, context
    assert not cancelled & labels, context
    assert cancelled <= words_in(turn.reply, house), context
