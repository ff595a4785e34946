"""Which tools there are, and which of them a dialogue may use."""

import logging
from collections.abc import Callable, Iterable

from robot.core.services import Services
from robot.core.tool import BUILT_IN, Tool

log = logging.getLogger(__name__)

# An owner's tool or sentence yields to these alone, so that no later skill can displace it.
RESERVED = frozenset(
    """turn_pan_tilt make_gesture get_date_time set_timer set_reminder list_timers cancel_timers
    extend_timer recall_past_chats remember list_facts forget add_profile get_profile set_speaker
    take_picture follow_face control set_volume get_weather
    get_salesforce_latest_opportunities_of_the_account""".split()  # noqa: SIM905
)


class Toolbox:
    def __init__(
        self,
        fixed: Iterable[Tool],
        connected: Callable[[], Iterable[Tool]] = tuple,
        disabled: Iterable[str] = (),
    ) -> None:
        """`connected` gives the tools that come and go with their servers."""
        self._fixed: dict[str, Tool] = {}
        for tool in sorted(fixed, key=_claim_to_its_name):
            if (
                first := self._fixed.setdefault(tool.name, tool)
            ) is not tool and tool.source != BUILT_IN:
                log.warning(
                    "Skipped %s of %s: that name is taken (%s). Rename it.",
                    *(tool.name, tool.source, first.source),
                )
        self._connected = connected
        self._disabled = {name.lower() for name in disabled}

    def all(self) -> list[Tool]:
        remote = (tool for tool in self._connected() if tool.name not in self._fixed)
        return [*self._fixed.values(), *remote]

    def offered(self, services: Services, *, to_model: bool = False) -> dict[str, Tool]:
        return {
            tool.name: tool
            for tool in self.all()
            if tool.name.lower() not in self._disabled
            and tool.can_run_with(services)
            and (tool.for_model or not to_model)
        }


def _claim_to_its_name(tool: Tool) -> int:
    return 1 if tool.source != BUILT_IN else 0 if tool.name in RESERVED else 2
