"""A call whose sentence goes on after it is only quoted."""

import re

from robot.mind.model.text_calls.literals import end_of_brackets

_HEAD = re.compile(r"(?:<[^<>]{1,40}>)?[^<{(]{0,100}(?=[{(])")
_CLOSING = r"""(?:\s{0,8}(?:</\w+>|\]|```)|[`"'”’」』)*]){0,8}+"""
_NEXT_CALL = re.compile(
    rf"{_CLOSING}[,;、]? ?(?:\w{{1,8}} ?){{0,2}}`?[\w.-]{{0,64}}(?=\{{|(?<=\w)\()"
)
# A new sentence begins with a capital, or in Japanese with anything but a particle.
_PARTICLE = "[、とをのがにや]|は(?!い)|で(?!き)|って|など|みたい"
_GOES_ON = re.compile(rf"{_CLOSING}(?=[,;]? (?:[-–—] |\()?[a-z]| ?(?:{_PARTICLE}))")


def after_quoted_call(markup: str) -> str:
    """The rest of the reply, or nothing if the call that opens `markup` is meant."""
    head, end = _HEAD.match(markup), None
    while head and (end := end_of_brackets(markup, head.end())):
        head = _NEXT_CALL.match(markup, end)
    goes_on = _GOES_ON.match(markup, end) if end else None
    return markup[goes_on.end() :] if goes_on else ""
