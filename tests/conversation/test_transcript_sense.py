import pytest

from robot.conversation.inputs import Sense
from robot.conversation.transcript_sense import sense_of
from robot.language import Locale


@pytest.mark.parametrize(
    ("language", "text", "sense"),
    [
        ("en", "What is the capital of.", Sense.UNFINISHED),
        ("en", "I was thinking that we could, um.", Sense.UNFINISHED),
        ("en", "Find me a recipe for pancakes and", Sense.UNFINISHED),
        ("en", "Sorry.", Sense.UNFINISHED),
        ("ja", "すみません。", Sense.UNFINISHED),
        ("en", "What is the capital of Peru", Sense.QUESTION),
        ("en", "What is glass made of?", Sense.QUESTION),
        ("en", "Who invented the telephone.", Sense.QUESTION),
        ("en", "What is the tallest building?", Sense.COMPLETE),
        ("en", "What is the difference between frogs?", Sense.COMPLETE),
        ("en", "How far is it from Leeds?", Sense.COMPLETE),
        ("en", "What would happen if the sun?", Sense.COMPLETE),
        ("en", "Tell me a story.", Sense.COMPLETE),
        ("ja", "富士山の高さは何メートルですか。", Sense.QUESTION),
        ("ja", "ちょっと聞いてもいいですか。", Sense.COMPLETE),
        ("en", "Uh-huh.", Sense.MURMUR),
        ("en", "...", Sense.NOTHING),
        ("ja", "東京の。", Sense.UNFINISHED),
        ("ja", "東京 の", Sense.UNFINISHED),
        ("ja", "東京の人口を教えて。", Sense.COMPLETE),
        ("ja", "空はなぜ青いの?", Sense.COMPLETE),
        ("ja", "うんうん", Sense.MURMUR),
    ],
)
def test_the_words_decide_and_not_the_punctuation(language, text, sense):
    assert sense_of(text, None, Locale(language)) is sense


def test_the_robots_own_words_are_an_echo():
    own = "The capital of Peru is Lima, on the coast."
    assert sense_of("capital of Peru is Lima", None, Locale("en"), own_words=own) is Sense.ECHO
    assert sense_of("and what about Chile", None, Locale("en"), own_words=own) is Sense.COMPLETE


@pytest.mark.parametrize(("language", "text"), [("en", "Stop."), ("ja", "止めて")])
def test_a_bare_stop_hushes_a_ring(language, text):
    assert sense_of(text, None, Locale(language), ringing=True) is Sense.HUSH


@pytest.mark.parametrize("text", ["Is it a café or", "Was René the", "Is fünf in Bogotá and"])
def test_letters_beyond_ascii_keep_their_words_apart(text):
    assert sense_of(text, None, Locale("en")) is Sense.UNFINISHED
