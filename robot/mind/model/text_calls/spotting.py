"""Keeping a written call out of the reply. Text waits only while it could still be one."""

import re
from collections.abc import Collection
from functools import lru_cache

from robot.mind.model.markers import Markers
from robot.mind.model.text_calls.literals import end_of_brackets
from robot.mind.model.text_calls.quoting import after_quoted_call

_OPENINGS = (
    *("<tool_call", "<toolcall>", "<tools>", "<tool_use>", "<|tool_call", "<|tools_prefix|>"),
    *("<function=", "<function name=", "<function_call", "<functioncall>", "<invoke name="),
    *("<seed:tool_call>", "<minimax:tool_call>", "<start_function_call>", "<|python_tag|>"),
    *("<｜tool▁call", "<｜dsml｜", "<|start_action|>", "[tool_call", "[tool_request]"),
    *("<|channel|>commentary to=", "to=functions.", "functools[", "```tool_", "action:\n```json"),
    "action input:",
)
_AFTER_A_NAME = ("(", "{", " {", "\n{", "[args]", "[call_id]")
# A label, a fence, a bracket or a namespace belongs to the call that follows it.
_LEAD_WORDS = ("action:", "functions.", "default_api.")
_LEAD_IN = re.compile(
    r"""(?:\baction:\ ?[\w.-]{0,64}\s{0,4})? (?:`{1,3}\w{0,16}\s{0,8}|>{1,3})?
    (?:\[\s{0,8}\w{0,64})? (?:\b(?:functions|default_api)\.)? \Z""",
    re.A | re.I | re.X,
)
_LONGEST_LEAD_IN = 100
_ARGUMENTS = re.compile(r"""\s*(?:[){"'\d]|\w+\s*=)""")
_FIRST_KEY = re.compile(r"""\{\s*(?:["']|\w+\s*:)""", re.A)
_ONE_WORD_SO_FAR = re.compile(r"\s{0,40}\w{0,64}\s{0,40}", re.A)
_NAME_KEY = re.compile(r"""\b(?:name|tool|tool_name|function|action|tool_calls?)["']?\s*:""")
_ARGUMENTS_KEY = re.compile(r"""\b(?:arguments|parameters|args|action_input)["']?\s*:""")
_BROKEN_OFF = re.compile(r"\w\(|<[|｜]?(?:tool|function)|Action: ?\w+_\w")
_LONGEST_DOUBT = 2000
_MOST_QUOTED_CALLS = 32


class CallSpotter:
    def __init__(self, tools: Collection[str]) -> None:
        self.markup = ""  # from the first call on: what follows one is a guess at its result
        self._tools = tools
        self._markers, self._starts = _starts(frozenset(tools))
        self._held = ""

    def feed(self, piece: str) -> str:
        if self.markup:
            self.markup += piece
            return ""
        text, at = self._held + piece, 0
        while found := self._starts.search(text, at):
            prose_until = self._prose_until(found)
            if prose_until is None:
                return self._hold(text, found.start())
            if not prose_until:
                shown = self._hold(text, found.start())
                self.markup, self._held = self._held, ""
                return shown
            at = prose_until
        return self._hold(text, at + self._markers.unfinished_at(text[at:]))

    def rest(self) -> str:
        """What follows calls that were only quoted, and what was held."""
        shown = ""
        for _ in range(_MOST_QUOTED_CALLS):
            if not (prose := after_quoted_call(self.markup)):
                break
            self.markup = ""
            shown += self.feed(prose)
        return shown + self._release()

    def _release(self) -> str:
        """What was held, unless it is a call that broke off."""
        held, self._held = self._held, ""
        if ("{" in held and _NAME_KEY.search(held)) or _BROKEN_OFF.search(held):
            self.markup = held
        return "" if self.markup else held

    def _hold(self, text: str, start: int) -> str:
        if lead_in := _LEAD_IN.search(text, max(0, start - _LONGEST_LEAD_IN), start):
            start = lead_in.start()
        self._held = text[start:]
        return text[:start]

    def _prose_until(self, found: re.Match[str]) -> int | None:
        """0 if a call begins here, and None if it is too early to tell."""
        text, after = found.string, found.end()
        if found[0] == "{":
            if _FIRST_KEY.match(text, found.start()):
                return self._data_until(text, found.start())
        elif not found[0].endswith("(") or _ARGUMENTS.match(text, after):
            return 0
        return None if _ONE_WORD_SO_FAR.fullmatch(text, after) else after

    def _data_until(self, text: str, start: int) -> int | None:
        text = text[: start + _LONGEST_DOUBT]
        end = end_of_brackets(text, start)
        data = text[start:end]
        names_a_tool = any(
            name in self._tools for name in re.findall(r"""["']([\w-]+)["']""", data)
        )
        if _NAME_KEY.search(data) and (names_a_tool or _ARGUMENTS_KEY.search(data)):
            return 0
        if (key := re.match(r"""\{\s*["']([\w-]+)["']\s*:\s*\{""", data)) and key[1] in self._tools:
            return 0
        return end or (len(text) if len(data) == _LONGEST_DOUBT else None)


@lru_cache(8)
def _starts(tools: frozenset[str]) -> tuple[Markers, re.Pattern[str]]:
    """What to wait for when it is half written, and what may begin a call."""
    named = (name + after for name in tools for after in _AFTER_A_NAME)
    openings = [*_OPENINGS, *named]
    starts = Markers(openings).pattern.pattern
    return Markers([*openings, *_LEAD_WORDS]), re.compile(
        rf"{starts}|\{{|\[\w{{1,64}}\(", re.I | re.A
    )
