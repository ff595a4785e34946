import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.core.settings import Settings
from robot.hearing.address import Address, wake_phrases
from robot.language.sounds import sound_of


def address(*phrases, word="", sensitivity=0.5, **settings):
    wake = {"phrases": phrases, "sensitivity": sensitivity}
    return Address(Settings(wake=wake, **settings), word)


@pytest.mark.parametrize(
    ("phrase", "heard", "request_"),
    [
        ("Jarvis", "Jervis, look left.", "look left."),
        ("Jarvis", "JAVIS", ""),
        ("Jarvis", "and then, um, jar vis stop", "stop"),
        ("Jarvis", "Javis, who is Jarvis?", "who is Jarvis?"),
        ("Jarvis", "Jarvis右を向いて", "右を向いて"),
        ("Jarvis", "ジャービス、右を向いて", "右を向いて"),
        ("Chloé", "Cloe, what time is it?", "what time is it?"),
        ("Wall-E", "Wall E, stop", "stop"),
        ("R2-D2", "R2D2, stop", "stop"),
        ("hello robot", "Hallo, robots. Look up.", "Look up."),
        ("ゆっくり霊夢", "ゆっくりレイム、右を向いて", "右を向いて"),
        ("ゆっくり霊夢", "ゆっくり れい む 今 何 時", "今 何 時"),
        ("ゆっくり霊夢", "ゆっくりレーム右を向いて", "右を向いて"),
        ("ゆっくり霊夢", "ゆっくり例無。", ""),
        ("ゆっくり霊夢", "Yukuri Reimu, look left", "look left"),
        ("ﾕｯｸﾘﾚｲﾑ", "ゆっくり霊夢、止まって", "止まって"),
        ("ミカ", "みか、今何時", "今何時"),
    ],
)
def test_a_phrase_is_found_by_its_sound(phrase, heard, request_):
    assert address(phrase).after_phrase(heard) == request_


@pytest.mark.parametrize(
    ("phrase", "heard"),
    [
        ("Jarvis", "The service at the office is slow, said Travis Davis, with a jar of Java."),
        ("Max", "Mix the maximum of wax."),
        ("computer", "The company came to put it there."),
        ("ゆっくり霊夢", "ゆっくり歩いて、ゆっくり寝る。ゆっくりでいい"),
        ("ミカ", "みかんを見かけた"),
    ],
)
def test_words_that_are_only_a_little_like_it_are_passed_over(phrase, heard):
    assert address(phrase).after_phrase(heard) is None


def test_sensitivity_decides_how_near_is_near_enough():
    def wakes(heard):
        return [address("Jarvis", sensitivity=s).after_phrase(heard) == "" for s in (0, 0.5, 1)]

    assert wakes("Jarvis") == [True, True, True]
    assert wakes("Jervis") == [False, True, True]
    assert wakes("Garvis") == [False, False, True]


def test_a_name_that_has_no_sound_is_reported(caplog):
    assert address("hello robot", name="🤖").after_phrase("🤖") is None
    assert "'🤖' cannot wake the robot" in caplog.text


def test_the_longer_of_two_phrases_is_stripped_whole():
    assert address("Robo", "Robo Max").after_phrase("Robo Max, stop") == "stop"


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("Max, stop", "stop"),
        ("Hey, Max, stop", "stop"),
        ("Hey Jarvis, stop", "stop"),
        ("Never mind. Max, look left", "look left"),
        ("Turn it up to max please", None),
    ],
)
def test_in_a_conversation_only_a_name_that_opens_a_sentence_is_stripped(heard, request_):
    assert address(name="Max", word="Hey Jarvis").after_opening_call(heard) == request_


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("A Jarvis, look left.", "look left."),
        ("Hey, job is look left.", "look left."),
        ("so anyway hey Travis look left", "look left"),
        ("ヘイジャービス、左を向いて", "左を向いて"),
        ("Look left.", None),
        ("Tell me all that you know about Jarvis", None),
    ],
)
def test_a_wake_word_that_the_model_heard_is_stripped_even_if_misheard(heard, request_):
    assert address(word="Hey Jarvis").after_wake_word(heard) == request_


@pytest.mark.parametrize(
    ("heard", "request_"),
    [("Hey, サービス、左を向いて", "左を向いて"), ("このサービスは便利です", None)],
)
def test_in_japanese_the_whole_wake_word_may_be_further_off_than_the_name(heard, request_):
    assert Address(Settings(language="ja"), "Hey Jarvis").after_phrase(heard) == request_


def test_a_name_that_woke_it_is_stripped_even_if_a_second_hearing_garbles_it():
    japanese, heard = Address(Settings(language="ja"), "Hey Jarvis"), "キャビス、左を向いて"
    assert japanese.after_phrase(heard) is None
    assert japanese.after_known_name(heard) == "左を向いて"


def test_the_robot_knows_when_its_own_words_hold_its_name():
    own = address(word="Hey Jarvis")
    assert own.after_name("My name is Jarvis.") == ""
    assert own.after_name("It's ten past three.") is None


@pytest.mark.parametrize(
    ("settings", "phrases"),
    [
        ({}, ()),
        ({"name": "jarvis"}, ()),
        ({"language": "ja"}, ("ジャービス",)),
        ({"language": "ja", "wake": {"phrases": []}}, ()),
        ({"language": "ja", "stt": {"engine": "wyoming", "url": "tcp://127.0.0.1:1"}}, ()),
        ({"name": "Robbie", "wake": {"phrases": ["hello robot"]}}, ("hello robot", "Robbie")),
        ({"wake": {"word": ""}}, ("Jarvis",)),
        ({"wake": {"word": ""}, "button": {"pin": 23}}, ()),
    ],
)
def test_the_name_wakes_it_if_changed_or_if_nothing_else_can(settings, phrases):
    assert wake_phrases(Settings(**settings)) == phrases


@given(st.text(max_size=60) | st.text("ゆっくりれいむ霊夢ーッャ々 、jarvis'", max_size=30))
def test_what_is_left_is_always_the_end_of_what_was_heard(heard):
    rest = address("Jarvis", "ゆっくり霊夢").after_phrase(heard)
    assert rest is None or (heard.endswith(rest) and len(rest) < len(heard))


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("ゆっくり霊いて帰ります", None),
        ("ゆっくり霊、右を向いて", "右を向いて"),
        ("ひっくり霊夢右", "右"),
    ],
)
def test_a_name_that_turns_into_another_word_is_no_call(text, rest):
    assert Address(Settings(language="ja", name="ゆっくり霊夢"), "").after_phrase(text) == rest


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("ヘニー チャービス 右を向いて", "ヘイ、ジャービス、"),
        ("チャービス", "ジャービス、"),
        ("ジャービスで", "ジャービス"),
        ("おはよう、ジャービス、上を向いて", ""),
        ("今日はジャービスと遊んだよ", ""),
        ("きのう話していたジャービスのこと", ""),
    ],
)
def test_a_garbled_call_is_spelt_well_for_the_recogniser(text, call):
    assert Address(Settings(language="ja"), "").call_in(text) == call


@pytest.mark.parametrize(
    ("written", "said"),
    [("何時", "nanji"), ("7時に5分", "7jini5pun"), ("明日は何曜日", "aStawananyobi")],
)
def test_the_words_of_commands_are_read_as_they_are_said(written, said):
    assert sound_of(written, "ja") == said
