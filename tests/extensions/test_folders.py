import threading

import pytest

from robot.extensions.folders import load_folders

GREET = '''\
from robot import tool

@tool
def greet(name: str) -> str:
    """Greet someone."""
    return f"こんにちは、{name}"
'''


def test_a_short_file_is_a_tool(tool_folder):
    (tool_folder / "greet.py").write_text(GREET)
    [tool] = load_folders([tool_folder, tool_folder])
    assert (tool.name, tool.description) == ("greet", "Greet someone.")
    assert tool.source == str(tool_folder / "greet.py")
    assert tool(name="Mika") == "こんにちは、Mika"


def test_a_file_as_windows_saves_it(tool_folder):
    (tool_folder / "My Tool.PY").write_text(GREET, encoding="utf-8-sig", newline="\r\n")
    [tool] = load_folders([tool_folder])
    assert tool(name="Mika") == "こんにちは、Mika"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"x = 1\ndef broken(:\n", ", line 2: SyntaxError: invalid syntax"),
        (b"import sys\n\nsys.exit('no sensor')\n", ", line 3: SystemExit: no sensor"),
        (b"import no_such_library\n", ", line 1: ModuleNotFoundError"),
        (b"import json\njson.loads('')\n", ", line 2: JSONDecodeError"),
        (GREET.replace("name: str", "name").encode(), ", line 3: TypeError: greet: give `name`"),
        (GREET.replace("greet", "挨拶").encode(), ": ValueError: rename 挨拶"),
        (GREET.encode("shift_jis"), ", line 6: SyntaxError: (unicode error) 'utf-8'"),
        (GREET.replace("@tool", "").encode(), " has no tool. Put @tool above a function"),
    ],
)
def test_a_bad_file_is_named_in_one_line_and_the_rest_load(tool_folder, content, complaint, caplog):
    (tool_folder / "bad.py").write_bytes(content)
    (tool_folder / "good.py").write_text(GREET)
    assert [tool.source for tool in load_folders([tool_folder])] == [str(tool_folder / "good.py")]
    [line] = caplog.messages
    assert f"{tool_folder / 'bad.py'}{complaint}" in line and "\n" not in line


def test_a_script_that_never_ends_is_skipped(tool_folder, caplog):
    (tool_folder / "blink.py").write_text("import threading\nthreading.Event().wait()\n")
    before = set(threading.enumerate())
    assert load_folders([tool_folder], timeout_s=0.2) == []
    assert "blink.py: still loading" in caplog.text
    assert all(thread.daemon for thread in set(threading.enumerate()) - before)


def test_shared_code_and_editors_leftovers_are_not_tools(tool_folder, caplog):
    (tool_folder / "_shared_words.py").write_text("WORD = 'hi'\n")
    (tool_folder / "._greet.py").write_bytes(b"\0\5\26\7")
    (tool_folder / "greet.py~").write_text(GREET)
    (tool_folder / "json.py").write_text(
        "import json\nfrom _shared_words import WORD\n"
        + GREET.replace('f"こんにちは、{name}"', "json.dumps(WORD)")
    )
    [tool] = load_folders([tool_folder])
    assert tool(name="") == '"hi"'
    assert caplog.messages == []


def test_a_missing_folder_is_named(tool_folder, caplog):
    assert load_folders([tool_folder / "typo"]) == []
    assert caplog.messages == [
        f"Cannot read {tool_folder / 'typo'}: No such file or directory. Check [tools] folders."
    ]
