"""Calls and reasoning in a model's text, in each family's markup, wherever the stream is cut."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.core.tool import tool
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.message import Message
from tests.support.llm import chunk


@tool
def set_timer(seconds: float, label: str = "") -> None: ...


@tool
def forget(topic: str = "", words: tuple[str, ...] = (), everything: bool = False) -> None: ...


OFFERED = {"set_timer": set_timer, "forget": forget}
ARGS = '{"seconds": 240, "label": "tea"}'
JSON = f'{{"name": "set_timer", "arguments": {ARGS}}}'
PYTHON = 'set_timer(seconds=240, label="tea")'
TAGS = "<parameter=seconds>\n240\n</parameter>\n<parameter=label>\ntea\n</parameter>"
INVOKE = (
    '<{0}invoke name="set_timer">\n<{0}parameter name="seconds"{1}>240</{0}parameter>\n'
    '<{0}parameter name="label"{1}>tea</{0}parameter>\n</{0}invoke>'
)
TEA = [("set_timer", json.loads(ARGS))]

CALLS = {
    "bare": JSON,
    "indented": json.dumps(json.loads(JSON), indent=2),
    "name last": f'{{"arguments": {ARGS}, "name": "set_timer"}}',
    "flat": '{"tool": "set_timer", "seconds": 240, "label": "tea"}',
    "single quotes": JSON.replace('"', "'"),
    "OpenAI's": json.dumps(
        {"tool_calls": [{"id": "a", "function": {"name": "set_timer", "arguments": ARGS}}]}
    ),
    "fence": f"```json\n{JSON}\n```",
    "plain fence": f"```\n[\n  {JSON}\n]\n```",
    "name and JSON": f"set_timer {ARGS}",
    "Python": PYTHON,
    "positional": "`set_timer(240, 'tea')`",
    "namespace": f"functions.set_timer({ARGS})",
    "Gemini": f"default_api.{PYTHON}",
    "ReAct": f"Action: set_timer\nAction Input: {ARGS}",
    "ReAct, Python": f"Action: {PYTHON}",
    "ReAct, imagined result": f"Action: set_timer\nAction Input: {ARGS}\nObservation: {{}}",
    "Llama 3.1": '<|python_tag|>{"type": "function", "name": "set_timer", '
    f'"parameters": {ARGS}}}<|eom_id|>',
    "Llama 3.2": f"[{PYTHON}]",
    "Hermes": f"<tool_call>\n{JSON}\n</tool_call>",
    "Hermes, unclosed": f"<tool_call>{JSON}",
    "imagined result": f'<tool_call>{JSON}</tool_call><tool_response>{{"ok": 1}}</tool_response>',
    "shown, then made": f"{PYTHON}\n<tool_call>{JSON}</tool_call>",
    "Qwen Coder": f"<tool_call>\n<function=set_timer>\n{TAGS}\n</function>\n</tool_call>",
    "Seed": f"<seed:tool_call>\n<function=set_timer>{TAGS}</function></seed:tool_call>",
    "GLM": "<tool_call>set_timer\n<arg_key>seconds</arg_key>\n<arg_value>240</arg_value>\n"
    "<arg_key>label</arg_key><arg_value>tea</arg_value>\n</tool_call>",
    "MiniMax": f"<minimax:tool_call>\n{INVOKE.format('', '')}\n</minimax:tool_call>",
    "Functionary 3.1": f"<function=set_timer>{ARGS}</function>",
    "Functionary 3.2": f">>>set_timer\n{ARGS}",
    "Mistral Nemo": f"[TOOL_CALLS][{JSON}]",
    "Mistral Small": f"[TOOL_CALLS]set_timer[CALL_ID]a1b2c3d4e[ARGS]{ARGS}",
    "Mistral, first token lost": f"set_timer[CALL_ID]a1b2c3d4e[ARGS]{ARGS}",
    "square tags": f"[TOOL_CALL]{JSON}[/TOOL_CALL]",
    "Devstral": f"[TOOL_CALLS]set_timer[ARGS]{ARGS}",
    "Granite": f"<|tool_call|>[{JSON}]",
    "Nemotron": f"<TOOLCALL>[{JSON}]</TOOLCALL>",
    "Firefunction": f"functools[{JSON}]",
    "LM Studio": f"[TOOL_REQUEST]{JSON}[END_TOOL_REQUEST]",
    "Apertus": f'<|tools_prefix|>[{{"set_timer": {ARGS}}}]<|tools_suffix|>',
    "LFM": f"<|tool_call_start|>[{PYTHON}]<|tool_call_end|>",
    "Gemma 3": f"```tool_code\nprint({PYTHON})\n```",
    "Gemma 4": '<|tool_call>call:set_timer{label:<|"|>tea<|"|>,seconds:240}<tool_call|>',
    "FunctionGemma": "<start_function_call>call:set_timer{label:<escape>tea<escape>,seconds:240}"
    "<end_function_call>",
    "Command R": f'Action:\n```json\n[{{"tool_name": "set_timer", "parameters": {ARGS}}}]\n```',
    "Command A": '<|START_ACTION|>[{"tool_call_id": "0", "tool_name": "set_timer", '
    f'"parameters": {ARGS}}}]<|END_ACTION|>',
    "Kimi": "<|tool_calls_section_begin|><|tool_call_begin|>functions.set_timer:0"
    f"<|tool_call_argument_begin|>{ARGS}<|tool_call_end|><|tool_calls_section_end|>",
    "DeepSeek R1": "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>set_timer\n"
    f"```json\n{ARGS}\n```<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    "DeepSeek 3.1": f"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>set_timer<｜tool▁sep｜>{ARGS}",
    "DeepSeek 3.2": "<｜DSML｜function_calls>" + INVOKE.format("｜DSML｜", ' string="true"'),
    "gpt-oss": "<|channel|>analysis<|message|>A timer.<|end|><|start|>assistant<|channel|>"
    f"commentary to=functions.set_timer <|constrain|>json<|message|>{ARGS}<|call|>",
    "gpt-oss, role first": "to=functions.set_timer<|channel|>commentary json"
    f"<|message|>{ARGS}<|call|>",
}
BROKEN = [
    JSON[:-1],
    JSON[:14],
    PYTHON[:-1],
    "<tool_call>",
    "<tool_ca",
    f"<function=set_timer>{TAGS}",
    "<function=forget><parameter=topic>tea</function>",
    "<function=forget>tea</function>",
    JSON.replace("set_timer", "open_door"),
    '[open_door(which="front")]',
    JSON.replace("240", '"soon"'),
    '{"name": "set_timer", "arguments": {}}',
    '{"name": "forget", "params": {"topic": "tea"}}',
    '{"name": "forget", "arguments": {"except": "tea", "everything": true}}',
    '{"name": "forget", "arguments": ["tea"]}',
    "set_timer(seconds=4*60)",
    "Action: set_timer",
    "Action: open_door\nAction Input: {}",
    "Action: forget\nAction Input: tea",
    f"<tool_call>{JSON}</tool_call><tool_call>{JSON[:30]}",
]
REASONING = [
    *(f"<{tag}>Hm. A < b.</{tag}>" for tag in ("think", "thinking", "thought", "seed:think")),
    "[THINK]Hm.[/THINK]",
    "<analysis>Hm.</analysis>",
    "Thought: Hm.\nSo.\nFinal Answer: ",
    "Final Answer: ",
    "Here is my thought process: Hm. Here is my response:\n",
    "◁think▷Hm.◁/think▷",
    "<think>Hm.</think><response>",
    "<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>",
    "<|channel>thought\nHm.<channel|>",
    "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>",
    f"<think>I could write {JSON}.</think>",
]
PROSE = [
    "1 < 2, and 3 > 2.",
    "Don't forget (really) the milk [sic], or I forget",
    "The set {1, 2, 3} and {x} and {}.",
    'As JSON: {"name": "Mika", "age": 7}. Anything else?',
    "Try:\n```python\nprint(1)\n```\nThat's `it`",
    "I <3 you [think about it] <b>now</b> :-{",
    "Food for thought: tea. My final answer: yes.",
    "Here is my plan. Action: walk more. I have many functions.",
    "Here is my",
    "Lights, camera, action: go",
    "「はい」と答えます。〔注〕{笑}",
]


def read(pieces, finish="stop", **options):
    """What is said, and the calls or the cause of failure."""
    said = []
    message = Message(OFFERED, said.append, said.clear, **options)
    for piece in pieces:
        message.add(chunk(content=piece))
    message.add(chunk(finish))
    try:
        message.close()
    except ModelError as error:
        return "".join(said), error.cause
    return "".join(said), [(call.name, call.parsed()) for call in message.calls]


def every_cut(text):
    return [list(text), *([text[:at], text[at:]] for at in range(len(text)))]


@pytest.mark.parametrize("before", ["", "Sure, starting it now. ", "はい。"])
@pytest.mark.parametrize("family", CALLS)
def test_a_call_is_taken_and_never_said(family, before):
    for pieces in every_cut(before + CALLS[family]):
        assert read(pieces) == (before, TEA), pieces


@pytest.mark.parametrize("text", BROKEN)
def test_a_broken_call_fails_and_is_never_said(text):
    for pieces in every_cut(text):
        assert read(pieces) == ("", Cause.BAD_TEXT_CALL), pieces


@pytest.mark.parametrize(
    "text",
    [
        f'{JSON}; {{"name": "forget", "arguments": {{"words": ["a}}"], "everything": false}}}}',
        f'[{PYTHON}, forget(words=["a}}"], everything=False)]',
        f'<function=set_timer>{TAGS}</function><function=forget><parameter=words>["a}}"]'
        "</parameter><parameter=everything>False</parameter></function>",
    ],
)
def test_several_calls_keep_their_order_and_types(text):
    assert read(text) == ("", [*TEA, ("forget", {"words": ["a}"], "everything": False})])


@pytest.mark.parametrize("expected", [False, True])
@pytest.mark.parametrize("reasoning", REASONING)
def test_wrapped_reasoning_is_never_said(reasoning, expected):
    for pieces in every_cut(f"{reasoning}Green."):
        assert read(pieces, expects_lone_end=expected) == ("Green.", []), pieces


@pytest.mark.parametrize("expected", [False, True])
@pytest.mark.parametrize("end", ["</think>", "[/THINK]", "[BEGIN FINAL RESPONSE]"])
def test_what_comes_before_a_lone_end_is_neither_reply_nor_call(end, expected):
    for pieces in every_cut(f"Maybe {PYTHON}? No.{end}Green."):
        assert read(pieces, expects_lone_end=expected) == ("Green.", []), pieces


@pytest.mark.parametrize(
    "call", [JSON, f"`{PYTHON}`", f"<tool_call>{JSON}</tool_call>", f"{JSON} or {PYTHON}"]
)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("You could write ", " but I will not run it."),
        ("With ", ", a timer starts."),
        ("", " would start one."),
        ("例えば", "と書けますが、実行しません。"),
    ],
)
def test_a_quoted_call_is_neither_run_nor_said(before, call, after):
    for pieces in every_cut(before + call + after):
        assert read(pieces) == (before + after, []), pieces


@pytest.mark.parametrize(
    "after", [".", " Done.", "\nit is set", "はい、どうぞ。", f" and then {JSON}"]
)
def test_a_call_that_ends_its_sentence_runs(after):
    for pieces in every_cut(f"Sure: {JSON}{after}"):
        assert read(pieces) == ("Sure: ", TEA), pieces


def test_a_call_after_a_quoted_one_runs_alone():
    for pieces in every_cut(f"Not forget(everything=True) but a timer.\n{JSON}"):
        assert read(pieces) == ("Not  but a timer.\n", TEA), pieces


@pytest.mark.parametrize("family", ["ReAct", "bare", "Hermes"])
def test_a_thought_ends_at_its_call(family):
    for pieces in every_cut(f"Thought: They want tea.\n{CALLS[family]}"):
        assert read(pieces) == ("", TEA), pieces


def test_a_word_that_is_also_a_tool_does_not_claim_the_call_after_it():
    assert read([f"Before I forget\n{JSON}"])[1] == TEA


def test_reasoning_that_ran_out_of_tokens_is_not_said():
    assert read(["They want", " a"], "length", expects_lone_end=True) == ("", [])
    assert read(["<think>They want", " a"], "length") == ("", [])


@pytest.mark.parametrize("text", PROSE)
def test_other_text_stays_whole(text):
    for pieces in every_cut(text):
        assert read(pieces) == (text, []), pieces


@pytest.mark.parametrize("text", ["Sure, ", "It is green.\n", "1 < 2.", "緑です。", *PROSE[2:4]])
def test_what_can_no_longer_be_markup_is_given_out_at_once(text):
    said = []
    message = Message(OFFERED, said.append)
    for letter in text:
        message.add(chunk(content=letter))
    assert "".join(said) == text


def cut(text, cuts):
    edges = [0, *sorted(at % (len(text) + 1) for at in cuts), len(text)]
    return [text[start:end] for start, end in pairwise(edges)]


CUTS = st.lists(st.integers(0, 400), max_size=12)
SCRAPS = [*"{}[]()<>\"'`:,= \na1あ", "name", "forget", "<tool_call>", "<function=", "</think>"]


@given(
    st.sampled_from(REASONING),
    st.sampled_from(PROSE[2:4]),
    st.sampled_from([*CALLS.values()]),
    CUTS,
)
def test_reasoning_words_and_a_call_in_one_stream(reasoning, words, call, cuts):
    assert read(cut(f"{reasoning}{words}\n{call}", cuts)) == (f"{words}\n", TEA)


@given(st.text(st.characters(exclude_characters="<[◁", codec="utf-8")), CUTS)
def test_any_label_comes_through(label, cuts):
    arguments = {"seconds": 1, "label": label}
    text = json.dumps({"name": "set_timer", "arguments": arguments}, ensure_ascii=False)
    assert read(cut(text, cuts)) == ("", [("set_timer", arguments)])


@given(st.lists(st.sampled_from(SCRAPS), max_size=30).map("".join))
def test_any_scraps_give_the_same_calls_wherever_they_are_cut(text):
    whole = read([text])[1]
    assert all(read(pieces)[1] == whole for pieces in every_cut(text))
