import json
import stat

import numpy as np
import pytest
from typer.testing import CliRunner

from robot.cli.main import app
from robot.core.settings import Settings
from tests.support.cli import json_lines, robot
from tests.support.people import CALL, JOHN, LINDA, SENTENCES, clip, saved
from tests.support.speech import RATE, silence


def people(*arguments):
    return CliRunner().invoke(app, ["people", *map(str, arguments)])


def add(name, voice):
    files = [
        saved(f"{name}{n}.flac", clip(voice, text)) for n, text in enumerate([CALL, *SENTENCES[:2]])
    ]
    return people("add", name, *(f"--voice={file}" for file in files))


def identified(*files):
    return [json.loads(line) for line in people("identify", "--json", *files).stdout.splitlines()]


def test_a_person_is_added_identified_listed_and_removed():
    saved("him.wav", clip(JOHN)), saved("her.wav", clip(LINDA)), saved("none.wav", silence(2))
    assert add("John", JOHN).stdout == "Enrolled John.\n"
    assert identified("./him.wav", "her.wav", "none.wav") == [
        {"file": "./him.wav", "name": "John"},
        {"file": "her.wav", "name": None},
        {"file": "none.wav", "name": None},
    ]
    assert people("list").stdout == "John: voice\n"
    assert stat.S_IMODE((Settings().data_folder / "people.db").stat().st_mode) == 0o600
    assert people("remove", "john").stdout == "Removed John.\n"
    assert identified("him.wav") == [{"file": "him.wav", "name": None}]


def test_one_voice_under_two_names_is_given_neither():
    add("John", JOHN)
    assert "sounds so like John" in add("Jack", JOHN).stdout
    assert identified(saved("him.wav", clip(JOHN)))[0]["name"] is None


def test_two_voices_are_not_enrolled_under_one_name():
    him, her = saved("him.wav", clip(JOHN, CALL)), saved("her.wav", clip(LINDA, CALL))
    assert "one voice" in str(people("add", "John", "--voice", him, "--voice", her).exception)
    add("John", JOHN)
    assert "not the voice enrolled as John" in str(add("John", LINDA).exception)


@pytest.mark.parametrize(("seconds", "reason"), [(0, "is silent"), (0.7, "is too short")])
def test_one_poor_clip_is_refused_and_nothing_is_kept(seconds, reason):
    poor = saved("poor.wav", clip(JOHN)[: int(seconds * RATE)] if seconds else silence(3))
    result = people("add", "John", "--voice", saved("good.wav", clip(JOHN)), "--voice", poor)
    assert f"poor.wav {reason}" in str(result.exception)
    assert people("list").stdout.startswith("Nobody")


def test_an_answer_soon_after_a_call_in_one_breath_is_heard_by_itself():
    talk = [clip(JOHN, CALL), silence(2.2), clip(JOHN, "My name is John.")]
    *_, turn = json_lines(robot("replay", "--json", saved("talk.wav", np.concatenate(talk))))
    assert turn["reply"].startswith("Three sentences, John.")
