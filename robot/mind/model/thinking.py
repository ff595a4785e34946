"""Some servers leave a model's reasoning in its text. It is never spoken."""

from robot.mind.model.markers import Markers

_WRAPPERS = {
    "<think>": "</think>",  # DeepSeek, Qwen, GLM, Granite and most others
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",  # EXAONE
    "<reasoning>": "</reasoning>",
    "<analysis>": "</analysis>",
    "<reflection>": "</reflection>",
    "<scratchpad>": "</scratchpad>",
    "<seed:think>": "</seed:think>",
    "<mm:think>": "</mm:think>",  # MiniMax
    "[think]": "[/think]",  # Mistral
    "◁think▷": "◁/think▷",  # Kimi
    "<|start_thinking|>": "<|end_thinking|>",  # Command
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|inner_prefix|>": "<|inner_suffix|>",  # Apertus
    "<|channel>thought": "<channel|>",  # Gemma
    "<|channel|>analysis": "<|end|>",  # gpt-oss
}
# A template may open the reasoning in the prompt, and then the text holds only its end.
_LONE_ENDS = {*_WRAPPERS.values(), "[begin final response]"} - {"<|end|>"}
_AROUND_AN_ANSWER = """
    <response> </response> <answer> </answer> <|start_response|> <|end_response|> <|start_text|>
    <|end_text|> <|begin_of_solution|> <|end_of_solution|> <|start|>assistant <|end|> <|return|>
    <|channel|>final<|message|> <|channel|>commentary<|message|> <|im_end|> <|eot_id|> <|eom_id|>
    <|endoftext|> <end_of_turn> <turn|> <final> </final>""".split()  # noqa: SIM905
_OUTSIDE = Markers([*_WRAPPERS, *_LONE_ENDS, *_AROUND_AN_ANSWER, "[end final response]"])
_ENDS = {opening: Markers([end]) for opening, end in _WRAPPERS.items()}


class ThinkingFilter:
    def __init__(self, expects_lone_end: bool = False) -> None:
        """With `expects_lone_end`, all text waits until it is known not to be reasoning."""
        self.met_lone_end = False  # then all that it gave out before was reasoning
        self._in_doubt = expects_lone_end
        self._doubted = ""
        self._has_reasoned = False
        self._awaited = _OUTSIDE
        self._held = ""  # may be the start of a marker

    def feed(self, piece: str) -> str:
        text, shown, at = self._held + piece, self._doubted, 0
        while found := self._awaited.pattern.search(text, at):
            if self._awaited is _OUTSIDE:
                shown += text[at : found.start()]
            if self._is_first_lone_end(marker := found[0].lower()):
                shown, self.met_lone_end = "", True
            self._pass(marker)
            at = found.end()
        cut = at + self._awaited.unfinished_at(text[at:])
        self._held = text[cut:]
        if self._awaited is _OUTSIDE:
            shown += text[at:cut]
        self._doubted = shown if self._in_doubt else ""
        return "" if self._in_doubt else shown

    def reasoned_elsewhere(self) -> None:
        """The server sends reasoning in a field of its own, so the text is the answer."""
        self._in_doubt = False

    def rest(self, *, whole: bool = True) -> str:
        """What was held. Unless the text is a `whole` answer, what is in doubt stays unsaid."""
        if self._in_doubt and not whole:
            return ""
        return self._doubted + (self._held if self._awaited is _OUTSIDE else "")

    def _is_first_lone_end(self, marker: str) -> bool:
        return marker in _LONE_ENDS and not self._has_reasoned

    def _pass(self, marker: str) -> None:
        if marker in _WRAPPERS or marker in _LONE_ENDS:
            self._has_reasoned, self._in_doubt = True, False
        self._awaited = _ENDS.get(marker, _OUTSIDE)
