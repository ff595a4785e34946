from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.app.tools import fixed_tools
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.settings import Settings
from robot.language import Locale
from robot.skills.salesforce.org import Org
from robot.skills.salesforce.period import period
from robot.skills.salesforce.skill import SKILL
from tests.support.robot import typed_robot
from tests.support.salesforce import SalesforceServer

EN = Locale("en")
NOW = datetime(2026, 7, 8, 9, 30, tzinfo=ZoneInfo("Asia/Tokyo"))


@pytest.fixture
def org(tmp_path, monkeypatch):
    with SalesforceServer(tmp_path) as org:
        for name, value in org.environment.items():
            monkeypatch.setenv(name, value)
        org.add_account(
            "株式会社リバネス",
            too_old="2026-07-01T09:29:59+09:00",
            a_week_ago="2026-07-01T09:30:00+09:00",
            sunday_night="2026-07-05T23:59:59+09:00",
            monday_first="2026-07-06T00:00:00+09:00",
            monday_last="2026-07-06T23:59:59+09:00",
            tuesday="2026-07-07T00:00:00+09:00",
        )
        org.add_account("Another", not_theirs="2026-07-06T12:00:00+09:00")
        yield org


def connect(org):
    [tool], service = SKILL.tools, Org(f"{org.url}/")
    return lambda name, *dates: tool(service, EN, Asker(NOW), name, *dates)


def found(report):
    return [opportunity["name"] for opportunity in report["opportunities"]]


async def test_it_appears_only_when_configured_and_sends_nothing_at_start(org):
    assert "salesforce" not in {tool.skill for tool in fixed_tools(Settings())}
    async with typed_robot(salesforce={"url": org.url}) as robot:
        [tool] = [tool for tool in robot.toolbox.all() if tool.skill == "salesforce"]
    assert tool.name == "get_salesforce_latest_opportunities_of_the_account"
    assert list(tool.schema["properties"]) == ["account_name", "from_datetime", "to_datetime"]
    assert org.requests == []


@pytest.mark.parametrize(
    ("url", "cure"),
    [
        ("https://acme.lightning.force.com/lightning/page/home", "my.salesforce.com in place of"),
        ("http://acme.my.salesforce.com", "https://"),
    ],
)
def test_an_address_that_cannot_work_is_refused_with_the_cure(url, cure):
    with pytest.raises(ValueError, match=cure):
        Settings(salesforce={"url": url})


async def test_a_missing_secret_is_one_line_with_the_cure(org, monkeypatch, caplog):
    monkeypatch.delenv("SALESFORCE_CLIENT_SECRET")
    async with typed_robot(salesforce={"url": org.url}) as robot:
        assert not any("salesforce" in name for name in robot.toolbox.offered(robot.services))
    assert caplog.messages == [
        "Salesforce is off. Put SALESFORCE_CLIENT_ID and SALESFORCE_CLIENT_SECRET in .env."
    ]


def test_recently_is_the_last_seven_days_newest_first(org):
    report = connect(org)("リバネス")
    assert report["account"] == "株式会社リバネス"
    assert found(report) == ["tuesday", "monday_last", "monday_first", "sunday_night", "a_week_ago"]
    assert report["opportunities"][0] == {
        "name": "tuesday",
        "stage": "Prospecting",
        "amount": 1_200_000,
        "closes": "2026-09-30",
        "owner": "Mika",
        "changed": "2026-07-07T00:00+09:00",
    }


@pytest.mark.parametrize(
    "dates",
    [
        ("2026-07-06", "2026-07-06"),
        ("2026/07/06", "2026/07/06"),
        ("2026-07-06T00:00:00", "2026-07-06T00:00:00"),
        ("2026-07-06 00:00", "2026-07-06 23:59:59"),
        ("2026-07-05T15:00:00Z", "2026-07-06T14:59:59.999Z"),
    ],
)
def test_a_single_day_is_that_whole_day_in_the_askers_zone(org, dates):
    assert found(connect(org)("リバネス", *dates)) == ["monday_last", "monday_first"]


def test_the_day_on_which_the_clocks_change_is_whole():
    now = NOW.astimezone(ZoneInfo("America/New_York"))
    start, end = period("2026-03-08", "2026-03-08", now, EN)
    assert end.timestamp() - start.timestamp() == 23 * 3600 - 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("リバネス", "last week"), "can't read last week as a date"),
        (("リバネス", "0001-01-01"), "can't read"),
        (("リバネス", "2026-07-07", "2026-07-06"), "ends before it starts"),
        ((" ",), "Which account"),
    ],
)
def test_a_senseless_request_costs_no_api_call(org, arguments, complaint):
    with pytest.raises(ToolError, match=complaint):
        connect(org)(*arguments)
    assert org.requests == []


_ENDS = st.text("0123456789-T:+Z ") | st.datetimes().map(datetime.isoformat) | st.dates().map(str)


@given(_ENDS, _ENDS)
def test_any_text_gives_a_period_or_a_refusal(since, until):
    try:
        start, end = period(since, until, NOW, EN)
    except ToolError:
        return
    assert start.timestamp() <= end.timestamp()


@pytest.mark.parametrize(
    ("name", "decoy"),
    [
        ("O'Brien", "OBrien"),
        ('The "Best"', "The Best"),
        ("A\\B\\", "AB"),
        ("100% Juice", "100 Orange Juice"),
        ("a_b", "axb"),
        ("{name}\nInc", "name Inc"),
        ("x' OR Name LIKE '%", "x"),
    ],
)
def test_a_name_stays_text(org, name, decoy):
    org.add_account(f"{name} Ltd", right="2026-07-07T12:00Z")
    org.add_account(f"{decoy} Ltd", wrong="2026-07-07T12:00Z")
    ask = connect(org)
    assert found(ask(name)) == found(ask(f"{name} Ltd")) == ["right"]


def test_several_accounts_are_listed_to_choose_from(org):
    org.add_account("リバネスキャピタル")
    report = connect(org)("リバネス")
    assert report["accounts"] == ["リバネスキャピタル", "株式会社リバネス"]
    assert "Ask which" in report["note"]


def test_a_long_list_of_accounts_says_that_it_is_cut(org):
    for number in range(12):
        org.add_account(f"Acme {number}")
    report = connect(org)("Acme")
    assert len(report["accounts"]) == 10 and "there are more" in report["note"]


def test_a_whole_name_wins_and_its_duplicates_count_as_one(org):
    org.add_account("Acme", first="2026-07-07T12:00Z")
    org.add_account("ACME", second="2026-07-07T11:00Z")
    org.add_account("Acme Europe", other="2026-07-07T12:00Z")
    assert found(connect(org)("acme")) == ["first", "second"]


def test_no_account_differs_from_no_change(org):
    ask = connect(org)
    assert "No account" in ask("Nobody")["note"]
    assert found(ask("リバネス", "2026-07-08")) == []


def test_pages_are_followed_up_to_the_limit(org):
    org.add_account("Busy", **{f"deal{n}": f"2026-07-07T12:{n:02}Z" for n in range(30)})
    org.page_size = 8
    report = connect(org)("Busy")
    assert found(report) == [f"deal{n}" for n in range(29, 9, -1)]
    assert "there are more" in report["note"]


def test_the_token_is_kept_until_it_expires_and_then_renewed(org):
    ask = connect(org)
    ask("Another"), ask("Another")
    assert len(org.tokens) == 1
    org.tokens.clear()
    assert found(ask("Another")) == ["not_theirs"]


def test_the_api_limit_is_said_and_not_retried(org):
    org.calls_left = 0
    with pytest.raises(ToolError, match="API limit"):
        connect(org)("Another")
    assert len(org.requests) == 2  # the login, and one query


def test_a_wrong_secret_is_said_and_not_logged(org, monkeypatch, caplog):
    monkeypatch.setenv("SALESFORCE_CLIENT_SECRET", "a-wrong-secret")
    with pytest.raises(ToolError, match="refused my login"):
        connect(org)("Another")
    assert "invalid_client" in caplog.text and "a-wrong-secret" not in caplog.text


@pytest.mark.parametrize(
    ("reply", "sentence"),
    [
        ((400, [{"errorCode": "INVALID_TYPE", "message": "Another"}]), "refused the request"),
        ((503, "<html>Down for maintenance</html>"), "refused the request"),
        ((200, "<html>Log in to the Wi-Fi</html>"), "can't reach"),
        (None, "can't reach"),
    ],
)
def test_a_failure_is_one_sentence_and_the_log_omits_the_question(org, reply, sentence, caplog):
    ask = connect(org)
    ask("Another")
    org.override, org.hanging_up = reply, reply is None
    with pytest.raises(ToolError, match=sentence):
        ask("Another")
    assert "Salesforce" in caplog.text and "Another" not in caplog.text
