"""Figures, signs and foreign words, as they reach the engines and as the engines then say them."""

import subprocess
import sys

import pytest

from robot.language import Locale
from robot.voice.clauses import spoken

ENGLISH = {
    "£7.25 or €2.01": "7 pounds 25 or 2 euros and 1 cent",
    "$1.00, $0.40 or £0.01": "1 dollar, 40 cents or 1 penny",
    "£1.2bn or ¥900": "1.2 billion pounds or 900 yen",
    "a $5 bill": "a 5 dollar bill",
    "$10-$15/month": "10 to 15 dollars per month",
    "$5 here and 6$ there": "5 dollars here and 6 dollars there",
    "3/4 tsp and 1 1/2 lbs": "three quarters of a teaspoon and 1 and a half pounds",
    "2½ hours or ½ an hour": "2 and a half hours or half an hour",
    "The meeting is 3/4 at 5": "The meeting is 3 4 at 5",
    "See you 25/12 at noon": "See you the twenty-fifth of December at noon",
    "The meeting is 3/4 over": "The meeting is three quarters over",
    "Bake 1/2 at 180 degrees": "Bake one half at 180 degrees",
    "2024/25 season": "twenty twenty-four to twenty-five season",
    "in 1998/1999": "in nineteen ninety-eight to nineteen ninety-nine",
    "2000/25 = 80": "2000 over 25 = 80",
    "a 1/2-inch nail": "a half inch nail",
    "rated 4/5 and open 24/7": "rated 4 out of 5 and open 24 7",
    "20-25 min at 350°F": "20 to 25 minutes at 350 degrees Fahrenheit",
    "500-1000 people": "500 to 1000 people",
    "9:00-11:05am Mon-Fri": "9 o'clock to 11 oh 5 A-M Monday to Friday",
    "1 km or a 5 km run": "1 kilometre or a 5 kilometre run",
    "20 m² and 1 ft": "20 square metres and 1 foot",
    "5'11\" and 80kg": "5 foot 11 and 80 kilograms",
    "in her 30s in the 1970s": "in her thirties in the nineteen seventies",
    "from 1914 to 1918": "from nineteen fourteen to nineteen eighteen",
    "1939-45": "nineteen thirty-nine to forty-five",
    "July 4, 1776": "July fourth, seventeen seventy-six",
    "2031-11-02": "November second, twenty thirty-one",
    "on 25/12 or on 3/4": "on the twenty-fifth of December or on 3 4",
    "Elizabeth I and Louis XIV": "Elizabeth the first and Louis the fourteenth",
    "World War II": "World War 2",
    "call 999 or 555-0142": "call 9 9 9 or 5 5 5, 0 1 4 2",
    "ring +44 20 7946 0958": "ring plus 4 4, 2 0, 7 9 4 6, 0 9 5 8",
    "your PIN is 1984": "your PIN is 1 9 8 4",
    "the card ending in 1234": "the card ending in 1 2 3 4",
    "your blood type is O-": "your blood type is O-negative",
    "it is Tulip42!": "it is Tulip 4 2 exclamation mark",
    "your password is ab_c7*": "your password is ab underscore c 7 star",
    '"my login is Rose77!", you said': '"my login is Rose 7 7 exclamation mark", you said',
    "jo_b@example.com": "jo underscore b at example dot com",
    "File > Open -> Recent": "File, then Open, then Recent",
    "5 - 3 = 2 and 2 < 3": "5 minus 3 = 2 and 2 is less than 3",
    r"\(\sqrt{x} \times \pi r^{2}\)": "the square root of x × π r squared",
    r"$2\frac{1}{4}$ or $\frac{3}{14}$": "2 and a quarter or 3 over 14",
}
JAPANESE = {
    "¥2,800と$3.50": "ニセンハッピャクエントサンドルゴジュッセント",
    "$4M": "ヨンヒャクマンドル",
    "１２／２４(木)": "ジューニガツニジューヨッカモクヨービ",
    "2031/5/1": "ニセンサンジューイチネンゴガツツイタチ",
    "砂糖1/2カップ": "サトーニブンノイチカップ",
    "9:00-10:30": "クジカラジュージサンジュップン",
    "2-3日": "フツカカラミッカ",
    "20〜25℃": "ニジューカラニジューゴド",
    "2Lと5 kmと80kcal": "ニリットルトゴキロメートルトハチジュッキロカロリー",
    "ルイXIV世": "ルイジューヨンセー",
    "暗証番号は4821": "アンショーバンゴーワヨンハチニーイチ",
    "03-1234-5678": "ゼロサン−イチニーサンヨン−ゴーロクナナハチ",
    "AB-です": "エイビーマイナスデス",
    "Tulip42!です": "チューリップヨンニービックリマークデス",
    "設定→音量": "セッテー、オンリョー",
    "1+2=3": "イチタスニイコールサン",
    "JARVISとAlexa": "ジャービストアレクサ",
    "KenjiさんのUSBとWi-Fi": "ケンジサンノユーエスビートワイファイ",
    "teaのタイマー": "ティーノタイマー",
    "ChatGPT": "チャットジーピーティー",
}


@pytest.mark.parametrize(("written", "said"), ENGLISH.items())
def test_english_is_written_out(written, said):
    assert spoken(written, Locale("en")) == f"{said}."


@pytest.mark.parametrize(
    "text",
    [
        "Tell Mary I was late.",
        "Malcolm X had an IV drip.",
        "12 times 160 is 1920.",
        "The code has 1500 lines and 911 tests.",
        "Take 2 in the morning.",
        "COVID-19 reached a 5-year-old.",
        'and my room is 42".',
        "I love my PS5!",
        "The password is wrong!",
    ],
)
def test_what_only_looks_like_a_figure_is_left_alone(text):
    assert spoken(text, Locale("en")) == text


@pytest.mark.parametrize(
    ("written", "meant"),
    [("£18.50", "eighteen pounds fifty"), ("~20 kWh", "about twenty kilowatt hours")],
)
def test_piper_says_the_digits_that_are_left_to_it(written, meant):
    from piper.phonemize_espeak import EspeakPhonemizer

    phonemes = EspeakPhonemizer().phonemize
    assert phonemes("en-us", spoken(written, Locale("en"))) == phonemes("en-us", f"{meant}.")


@pytest.mark.parametrize(("written", "said"), JAPANESE.items())
def test_open_jtalk_says_what_was_meant(written, said):
    import pyopenjtalk

    assert pyopenjtalk.g2p(spoken(written, Locale("ja")), kana=True) == f"{said}。"


def test_the_spoken_form_needs_no_speech_package():
    program = f"""
import sys
from {Locale.__module__} import Locale
from {spoken.__module__} import spoken
assert spoken("Mikaさん", Locale("ja")) == "ミカさん。"
assert not {{"pyopenjtalk", "sudachipy", "piper", "numpy"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
