"""Putting one streamed message together, from chunks that no two servers shape alike."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from robot.core.answers import Json
from robot.core.tool import Tool
from robot.mind.history import Flaw
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.preamble import PreambleFilter
from robot.mind.model.text_calls.reading import read_calls
from robot.mind.model.text_calls.spotting import CallSpotter
from robot.mind.model.thinking import ThinkingFilter
from robot.mind.model.written_call import MAX_ARGUMENT_CHARS, WrittenCall
from robot.mind.text import well_formed

MAX_CALLS = 32
MAX_TEXT_CHARS = 200_000  # reasoning included


class Message:
    def __init__(
        self,
        offered: Mapping[str, Tool],
        on_text: Callable[[str], None] = lambda _: None,
        on_reasoning: Callable[[], None] = lambda: None,
        *,
        expects_lone_end: bool = False,
    ) -> None:
        """`on_reasoning` is called if the text given to `on_text` so far proves to be that."""
        self.calls: list[WrittenCall] = []
        self.extra: Json = {}  # what the server must get back unchanged
        self.finished = False
        self.thinking = ThinkingFilter(expects_lone_end)
        self._offered = offered
        self._on_text = on_text
        self._on_reasoning = on_reasoning
        self._preamble = PreambleFilter()
        self._spotter = CallSpotter(offered)
        self._text_chars = 0
        self._cut_short = False

    @property
    def has_calls_in_text(self) -> bool:
        return bool(self._spotter.markup)

    @property
    def is_overflowing(self) -> bool:
        """Reading on would gain nothing, and the model may never stop."""
        return (
            self._text_chars > MAX_TEXT_CHARS
            or len(self._spotter.markup) > MAX_ARGUMENT_CHARS
            or any(call.is_too_long for call in self.calls)
        )

    def add(self, chunk: Json) -> None:
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get("delta") or {}
            if delta.get("reasoning_content") or delta.get("reasoning"):
                self.thinking.reasoned_elsewhere()
            self._add_text(_text_of(delta.get("content") or delta.get("refusal")))
            for part in delta.get("tool_calls") or []:
                self._add_call(part)
            self._keep_extras(delta)
            if reason := choice.get("finish_reason"):
                self.finished |= reason != "error"
                self._cut_short |= reason == "length"

    def close(self) -> None:
        """The stream has ended. Raises ModelError if it holds nothing that can be used."""
        if not (self.finished or self.is_overflowing):
            raise ModelError(Cause.CUT, "the stream ended in mid-message")
        whole = not (self.calls or self._cut_short or self.is_overflowing)
        text = self._preamble.feed(self.thinking.rest(whole=whole)) + self._preamble.rest()
        self._show(self._spotter.feed(text) + self._spotter.rest())
        if self.has_calls_in_text and not self.calls:
            self._take_calls_from(self._spotter.markup)

    def _add_text(self, piece: str) -> None:
        self._text_chars += len(piece)
        met_before = self.thinking.met_lone_end
        text = self.thinking.feed(piece[:MAX_TEXT_CHARS])
        if self.thinking.met_lone_end and not met_before:
            self._preamble = PreambleFilter()
            self._spotter = CallSpotter(self._offered)  # a call that it only thought of
            self._on_reasoning()
        self._show(self._spotter.feed(self._preamble.feed(text)[: MAX_ARGUMENT_CHARS * 2]))

    def _show(self, text: str) -> None:
        self._on_text(well_formed(text))

    def _take_calls_from(self, markup: str) -> None:
        try:
            calls = read_calls(markup[:MAX_ARGUMENT_CHARS], self._offered)
        except (ValueError, TypeError, RecursionError) as error:
            too_long = len(markup) > MAX_ARGUMENT_CHARS
            cause = Cause.LONG_ARGUMENTS if too_long else Cause.BAD_TEXT_CALL
            # Only the first line: pydantic goes on to quote the arguments, which may be private.
            raise ModelError(cause, str(error).partition("\n")[0]) from None
        for call in calls:
            written = self._begin({})
            written.name = call.name
            written.arguments = json.dumps(call.arguments, ensure_ascii=False)

    def _keep_extras(self, delta: Json) -> None:
        if details := delta.get("reasoning_details"):
            self.extra.setdefault("reasoning_details", []).extend(details)
        if reasoning := delta.get("reasoning_content"):
            self.extra["reasoning_content"] = self.extra.get("reasoning_content", "") + reasoning
        if content := delta.get("extra_content"):
            self.extra["extra_content"] = content

    def _add_call(self, part: Json) -> None:
        function = part.get("function") or {}
        name, arguments = function.get("name") or "", function.get("arguments")
        if not isinstance(arguments, str):
            arguments = "" if arguments is None else json.dumps(arguments)
        call = self._continued(part, name, arguments) or self._begin(part)
        call.name = call.name or name
        call.arguments += arguments
        if content := part.get("extra_content"):
            call.extra["extra_content"] = content

    def _continued(self, part: Json, name: str, arguments: str) -> WrittenCall | None:
        """The call that `part` goes on with. `index` and `id` may be missing, or never change."""
        index, given_id = part.get("index"), part.get("id")
        same_index = [r for r in self.calls if index is None or r.index == index]
        same_id = [r for r in same_index if r.id == given_id]
        if not same_index or (given_id and name and not same_id):
            return None
        last = (same_id or same_index)[-1]
        if name and last.name:
            whole = bool(last.arguments) and not isinstance(last.parsed(), Flaw)
            if name != last.name or (whole and (arguments or not given_id)):
                return None
        return last

    def _begin(self, part: Json) -> WrittenCall:
        if len(self.calls) == MAX_CALLS:
            raise ModelError(Cause.MANY_CALLS, f"more than {MAX_CALLS} calls in one message")
        call = WrittenCall(index=part.get("index"))
        if part.get("id") and all(other.id != part["id"] for other in self.calls):
            call.id = str(part["id"])
        self.calls.append(call)
        return call


def _text_of(content: Any) -> str:
    """Mistral sends a list of parts, among them reasoning and references."""
    if isinstance(content, list):
        return "".join(map(_text_of, content))
    if isinstance(content, dict):
        return str(content.get("text") or "") if content.get("type", "text") == "text" else ""
    return "" if content is None else str(content)
