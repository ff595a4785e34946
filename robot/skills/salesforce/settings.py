from pydantic import field_validator

from robot.core.section import Section, WebAddress


class SalesforceSettings(Section):
    """Opportunities from Salesforce. Needs the salesforce extra, and the secrets
    SALESFORCE_CLIENT_ID and SALESFORCE_CLIENT_SECRET."""

    url: WebAddress = ""
    """Your My Domain, such as "https://acme.my.salesforce.com". Empty for off."""

    @field_validator("url")
    @classmethod
    def _is_the_api(cls, url: str) -> str:
        if "lightning.force.com" in url.lower():  # what the browser shows
            raise ValueError("should have my.salesforce.com in place of lightning.force.com")
        if url and not url.lower().startswith("https://"):
            raise ValueError("should start with https://")
        return url


TABLE = SalesforceSettings
