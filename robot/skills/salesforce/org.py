"""One Salesforce org: logging in with client credentials, and running SOQL."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from robot.core.answers import Json
from robot.core.errors import RobotError, ToolError, require_extra
from robot.core.secrets import secret
from robot.core.services import Service
from robot.language import Locale

if TYPE_CHECKING:
    from simple_salesforce.api import Salesforce

TIMEOUT_S = 10

log = logging.getLogger(__name__)


class Org(Service):
    """Nothing is imported or sent until the first query."""

    def __init__(self, url: str) -> None:
        require_extra("simple_salesforce", "salesforce")
        self._url = url
        self._client_id = secret("SALESFORCE_CLIENT_ID")
        self._client_secret = secret("SALESFORCE_CLIENT_SECRET")
        if not (self._client_id and self._client_secret):
            raise RobotError("Put SALESFORCE_CLIENT_ID and SALESFORCE_CLIENT_SECRET in .env.")
        self._session: Salesforce | None = None

    def query(self, template: str, locale: Locale, /, **values: Any) -> list[Json]:
        """The records of every page. `values` are quoted, so that text stays text."""
        from requests import RequestException
        from simple_salesforce.exceptions import SalesforceError
        from simple_salesforce.format import format_soql

        try:
            return self._records(format_soql(template, **values), locale)
        except SalesforceError as error:
            # Only the codes: the error's own text repeats the query, and so what someone asked.
            details: Any = error.content
            codes = [item.get("errorCode") for item in details] if type(details) is list else []
            if "REQUEST_LIMIT_EXCEEDED" in codes:
                raise ToolError(locale.say("salesforce.limit")) from None
            log.warning(
                "Salesforce answered %s %s. Check that the app's user may use the API, and read "
                "accounts and opportunities.",
                error.status,
                codes,
            )
            raise ToolError(locale.say("salesforce.refused")) from None
        except RequestException as error:
            log.warning(
                "No answer from Salesforce (%s). Check the network and [salesforce] url.",
                type(error).__name__,
            )
            raise ToolError(locale.say("salesforce.unreachable")) from None

    def _records(self, soql: str, locale: Locale) -> list[Json]:
        from simple_salesforce.exceptions import SalesforceExpiredSession

        if self._session:
            try:
                return list(self._session.query_all_iter(soql, timeout=TIMEOUT_S))
            except SalesforceExpiredSession:
                self._session = None
        self._session = self._log_in(locale)
        return list(self._session.query_all_iter(soql, timeout=TIMEOUT_S))

    def _log_in(self, locale: Locale) -> Salesforce:
        import requests
        from simple_salesforce.api import Salesforce

        # The library's own login has no time limit, and knows only hosts under salesforce.com.
        form = {
            "grant_type": "client_credentials",
            "client_id": self._client_id,
            "client_secret": self._client_secret,
        }
        url = urljoin(self._url, "/services/oauth2/token")
        grant = requests.post(url, form, timeout=TIMEOUT_S, allow_redirects=False).json()
        if "access_token" not in grant:
            log.warning(
                "Salesforce refused the login: %s. Check SALESFORCE_CLIENT_ID, "
                "SALESFORCE_CLIENT_SECRET, and that the app has the client credentials flow.",
                grant,
            )
            raise ToolError(locale.say("salesforce.login"))
        return Salesforce(instance_url=grant["instance_url"], session_id=grant["access_token"])
