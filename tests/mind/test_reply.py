from robot.language import Locale
from robot.mind.reply import repeats


def test_accented_words_are_whole_words():
    assert repeats("Fünf, dónde.", "fünf dónde", Locale("en"))
    assert not repeats("Nf.", "fünf", Locale("en"))
