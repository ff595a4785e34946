"""Storing keys so that each goes to its own server alone. robot/core/server_key.py reads them."""

from dataclasses import dataclass

from robot.admin.env_file import write_secret
from robot.core.errors import RobotError
from robot.core.secrets import is_overridden, secret, unhidden
from robot.core.server_key import NO_SERVER, OPENAI_URL, model_address, own_name, owner, server_of
from robot.core.settings import Settings
from robot.core.settings.on_page import shown_settings


@dataclass(frozen=True)
class Keyed:
    """A server that the settings name."""

    key_name: str
    url: str  # empty if there is none

    def move_to(self, url: str) -> None:
        """Call it before the address changes. The key stays behind, wherever it comes from."""
        name = self.key_name
        if server_of(url) != server_of(self.url) and not unhidden(f"{name}_SERVER"):
            self._give_to(self.url if self.url or secret(name) else url)

    @property
    def name_in_use(self) -> str:
        """Where this server's key is looked for."""
        own = own_name(self.key_name, self.url)
        is_usual = owner(self.key_name, self.url) == server_of(self.url) and not secret(own)
        return self.key_name if is_usual else own

    def store(self, key: str) -> None:
        name = self.name_in_use
        write_secret(own_name(name, self.url) if is_overridden(name) else name, key)

    def forget(self) -> None:
        write_secret(own_name(self.key_name, self.url), "")
        if self.name_in_use == self.key_name:
            write_secret(self.key_name, "")
            if secret(self.key_name):  # from somewhere that cannot be written
                self._give_to("")

    def _give_to(self, url: str) -> None:
        note = f"{self.key_name}_SERVER"
        write_secret(note, server_of(url) if url else NO_SERVER)
        if is_overridden(note):
            raise RobotError(f"{note} is set in the environment or in ./.env. Remove it there.")


def keyed_servers(settings: Settings) -> dict[str, Keyed]:
    """By the name of the setting that holds each one's address."""
    unset = {"llm.base_url": model_address(settings.llm) or OPENAI_URL}
    return {
        name: Keyed(shown.key, shown.value(settings) or unset.get(name, ""))
        for name, shown in shown_settings().items()
        if shown.key
    }
