"""Vosk's text as other recognisers would write it. The rules are in a language's hearing.yaml."""

import re

from robot.language import Locale


def in_common_form(text: str, locale: Locale) -> str:
    text = " ".join(text.split())
    rules = locale.data("hearing")
    for pattern, replacement in rules.get("vosk_rewrites", {}).items():
        text = re.sub(pattern.replace("\n", ""), replacement, text)
    if names := rules.get("vosk_names"):
        text = re.sub(names, lambda found: found[1] + found[2].title(), text)
    return text[:1].upper() + text[1:]


def without_strays(text: str, locale: Locale) -> str:
    """Also without the words that Vosk makes of noise, where a person could have meant them."""
    strays = locale.data("hearing").get("vosk_strays")
    return in_common_form(re.sub(strays, "", text.strip()) if strays else text, locale)
