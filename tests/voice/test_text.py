"""From written text to the clauses that are spoken."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.language import Locale
from robot.voice.clauses import Clauses

PARTS = [
    "Hello",
    " there",
    " and",
    "3",
    ".",
    ". ",
    ", ",
    "。",
    "、",
    "東京",
    "\n",
    "**",
    "`",
    "```",
]
PARTS += ["[", "](", ")", "https://a.b/c", "😀", " ", "Dr", "?", "x" * 90]
PARTS += ["$", "\\frac", "{", "}", "/", "-", ":", "0", "½", "٣", "&amp;", "IV", " km", "May ", "é"]


def cut(pieces, language="en"):
    clauses = Clauses(Locale(language))
    return [clause for piece in pieces for clause in clauses.add(piece)] + clauses.flush()


def words(text, language="en"):
    """As a model writes it: a word or a mark at a time."""
    tokens = re.findall(r"\s*\.?[A-Za-z]+|\s*\d+|\s*\S|\s+", text)
    return [clause.words for clause in cut(tokens, language) if clause.words]


@pytest.mark.parametrize(
    ("language", "opening"), [("en", "Well,"), ("en", "It is blue."), ("ja", "はい、")]
)
def test_the_first_clause_goes_without_waiting_for_more(language, opening):
    assert [clause.words for clause in Clauses(Locale(language)).add(opening)] == [opening]


def test_a_long_first_sentence_starts_at_a_joining_word():
    text = "The moon is a large ball of rock that circles the Earth with no air."
    assert words(text) == ["The moon is a large ball of rock,", text[text.index("that") :]]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Yes,", "it is red, white and blue.", "Why do you ask?"],
        ["It weighs 3.5 tons.", "That is 3,500 kilos."],
        ["Doctor Who met J. K. Rowling in the U.S. last year.", "Really!"],
        ["Try example.com first.", 'She said "go."', "He went."],
    ],
)
def test_it_cuts_only_where_a_reader_would_pause(sentences):
    assert words(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("That is **very** `good` 😀👍🏽!", "That is very good!"),
        ("# Plan\n- eggs\n* milk\n1. Go", "Plan. eggs. milk. 1, Go."),
        ("See https://example.com/a_b?c=1.5 now.", "See a link now."),
        ("Read [the guide](https://example.com/a) first.", "Read the guide first."),
        ("Run this:\n```sh\nrm a. b\n\nls\n```\nDone.", "Run this: Done."),
        ("Tom &amp; Jerry&#39;s <b>show</b> is _on_.", "Tom and Jerry's show is on."),
        ('- [x] eggs[^1]\n<a href="x">milk</a>', "eggs. milk."),
        ("Dr. Who is 20°C. Mr. Li is not.", "Doctor Who is 20 degrees Celsius. Mister Li is not."),
        ("🎉 ... ---", ""),
    ],
)
def test_english_is_read_as_a_person_would(written, said):
    assert " ".join(words(written)) == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "はい、**東京**です😀。人口は1,400万人です",
            ["はい、", "東京です。", "人口は1,400万人です。"],
        ),
        ("7:05は-3℃です。", ["7時5分はマイナス3度です。"]),
        ("詳しくは https://example.com/a をどうぞ。", ["詳しくはリンクをどうぞ。"]),
    ],
)
def test_japanese_is_read_as_a_person_would(written, said):
    assert words(written, "ja") == said


@pytest.mark.parametrize(
    ("language", "filler", "figure"),
    [
        ("en", "a ", "£18.50"),
        ("en", "a ", "15 mph"),
        ("en", "a ", "July 4, 1776"),
        ("en", "a ", "$f(x, y)$"),
        ("en", "a ", "&amp;"),
        ("ja", "あ", "3/14"),
        ("ja", "あ", "¥1,500"),
        ("ja", "あ", "Spotify"),
    ],
)
def test_no_cut_falls_inside_a_figure(language, filler, figure):
    longest = int(Locale(language).data("voice")["longest_chars"]) // len(filler)
    for count in (0, *range(longest - 8, longest + 1)):
        clauses = cut(f"{filler * count}{figure} {filler * 9}", language)  # a character at a time
        assert any(figure in clause.text for clause in clauses)


@given(st.lists(st.sampled_from(PARTS), max_size=40), st.sampled_from(["en", "ja"]))
def test_no_text_is_lost_and_no_markup_is_spoken(pieces, language):
    clauses = cut(pieces, language)
    assert "".join(clause.text for clause in clauses) == "".join(pieces)
    assert not any(re.search("[*`😀\\[\\]]", clause.words) for clause in clauses)


@pytest.mark.parametrize("unit", ["word ", "x", "あ", "[", "a, "])
def test_text_with_no_end_is_cut_into_pieces_that_an_engine_can_take(unit):
    assert max(len(clause.words) for clause in cut([unit * 3000])) <= 170
