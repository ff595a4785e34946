import re
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from robot.core.section import AnyCase, Section, Trimmed, WebAddress

Capitals = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


class McpServer(Section):
    command: Trimmed = ""
    args: tuple[str, ...] = ()
    secrets: tuple[Capitals, ...] = ()
    url: WebAddress = ""
    allow: tuple[Trimmed, ...] | None = None

    @model_validator(mode="after")
    def _is_reached_one_way(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("should have either a command or a url")
        if self.url and (self.args or self.secrets):
            raise ValueError("args and secrets belong with a command, not with a url")
        return self


class Mcp(Section):
    """Tools from MCP servers. Needs the mcp extra; see docs/extensions.md."""

    servers: dict[str, McpServer] = Field(default_factory=dict)
    """In place of this line, add a table [mcp.servers.NAME] for each server, with either command
    and args, or url. There, allow = ["a_tool"] offers only the tools that it lists."""

    @field_validator("servers")
    @classmethod
    def _can_prefix_a_tool(cls, servers: dict[str, McpServer]) -> dict[str, McpServer]:
        for name in servers:
            if len(name) > 24 or not re.fullmatch(r"[A-Za-z]([-_]?[A-Za-z0-9])*", name):
                raise ValueError(f"{name!r} should be a name like my_home, of up to 24 letters")
        return servers


class Slack(Section):
    """The same mind, in Slack. Needs the slack extra, and the secrets SLACK_BOT_TOKEN and
    SLACK_APP_TOKEN."""

    users: tuple[Capitals, ...] = ()
    """The member IDs of the people it answers, such as ["U012AB3CD"]. Empty for off."""
    allow: tuple[Annotated[Literal["memory", "lists", "camera", "head", "home"], AnyCase], ...] = ()
    """What Slack may use of the household's: any of "memory", "lists", "camera", "head" and
    "home"."""
    api_url: WebAddress = "https://slack.com/api/"
    """GovSlack has an address of its own."""

    @field_validator("users")
    @classmethod
    def _are_member_ids(cls, users: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch(r"[UW][A-Z0-9]+", user) for user in users):
            raise ValueError('should hold member IDs, such as "U012AB3CD", from Copy member ID')
        return users
