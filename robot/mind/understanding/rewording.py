"""Plainer wordings of a request that the grammar cannot read, from a language's rewording.yaml."""

import re

from robot.language import Locale

LONGEST_REWORDED = 160  # characters


def in_standard_words(text: str, locale: Locale) -> str:
    """Without its dialect, slang and courtesies."""
    for said, standard in locale.data("rewording")["standard"].items():
        text = re.sub(said, standard, text, flags=re.IGNORECASE)
    return text


def without_asides(text: str, locale: Locale) -> str:
    """Without a reason before or after it, unless that may bear on what is asked."""
    words = locale.data("rewording")

    def unless_it_bears(aside: re.Match[str]) -> str:
        return aside[0] if re.search(words["bears_on_it"], aside[0], re.IGNORECASE) else ""

    for aside in words["asides"]:
        text = re.sub(aside, unless_it_bears, text, flags=re.IGNORECASE)
    return text
