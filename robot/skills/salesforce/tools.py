"""The Salesforce tool: which of an account's opportunities changed in a period."""

from datetime import datetime, tzinfo

from robot.core.answers import Json
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import tool
from robot.language import Locale
from robot.skills.salesforce.org import Org
from robot.skills.salesforce.period import period

MAX_ACCOUNTS = 10
MAX_OPPORTUNITIES = 20

_ACCOUNT_NAMED = "SELECT Id, Name FROM Account WHERE Name = {name} LIMIT {limit}"
_ACCOUNTS_LIKE = (
    "SELECT Id, Name FROM Account WHERE Name LIKE '%{name:like}%' ORDER BY Name LIMIT {limit}"
)
_OPPORTUNITIES = (
    "SELECT Name, StageName, Amount, CloseDate, Owner.Name, LastModifiedDate FROM Opportunity "
    "WHERE AccountId IN {ids} AND LastModifiedDate >= {start} AND LastModifiedDate <= {end} "
    "ORDER BY LastModifiedDate DESC LIMIT {limit}"
)


@tool
def get_salesforce_latest_opportunities_of_the_account(
    org: Org,
    locale: Locale,
    asker: Asker,
    account_name: str,
    from_datetime: str = "",
    to_datetime: str = "",
) -> Json:
    """The Salesforce opportunities (商談) of an account that changed in a period.
    For "recently" (最近), give no dates: that is the last seven days.
    For a single day, give its date as both.

    Args:
        account_name: The account's name, or part of it, as the user wrote it.
        from_datetime: YYYY-MM-DD or YYYY-MM-DDTHH:MM, in the user's local time.
        to_datetime: Likewise. A date includes that whole day. Leave out for until now.
    """
    if not (name := account_name.strip()):
        raise ToolError(locale.say("salesforce.no_name"))
    start, end = period(from_datetime, to_datetime, asker.now, locale)
    accounts = org.query(_ACCOUNT_NAMED, locale, name=name, limit=MAX_ACCOUNTS) or org.query(
        _ACCOUNTS_LIKE, locale, name=name, limit=MAX_ACCOUNTS + 1
    )
    # Accounts with one name cannot be told apart by asking, so they count as one.
    names = list({account["Name"].casefold(): account["Name"] for account in accounts}.values())
    if not names:
        return {"accounts": [], "note": "No account has that name. Ask for another spelling."}
    if len(names) > 1:
        more = ", and there are more" if len(accounts) > MAX_ACCOUNTS else ""
        note = f"Several accounts match{more}. Ask which one is meant."
        return {"accounts": names[:MAX_ACCOUNTS], "note": note}
    ids = [account["Id"] for account in accounts]
    records = org.query(
        _OPPORTUNITIES, locale, ids=ids, start=start, end=end, limit=MAX_OPPORTUNITIES + 1
    )
    return _report(names[0], start, end, records, asker.now.tzinfo)


def _report(
    account: str, start: datetime, end: datetime, records: list[Json], zone: tzinfo | None
) -> Json:
    def local(moment: datetime) -> str:
        return moment.astimezone(zone).isoformat(timespec="minutes")

    report: Json = {"account": account, "from": local(start), "to": local(end)}
    if len(records) > MAX_OPPORTUNITIES:
        report["note"] = f"These are only the latest {MAX_OPPORTUNITIES}. Say that there are more."
    report["opportunities"] = [
        {
            "name": record["Name"],
            "stage": record["StageName"],
            "amount": record["Amount"],
            "closes": record["CloseDate"],
            "owner": (record["Owner"] or {}).get("Name"),
            "changed": local(datetime.fromisoformat(record["LastModifiedDate"])),
        }
        for record in records[:MAX_OPPORTUNITIES]
    ]
    return report
