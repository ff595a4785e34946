"""Changing settings and keys. If any part of an edit is refused, none is saved."""

import re
from typing import Any
from unicodedata import is_normalized
from urllib.parse import urlsplit

from robot.admin.page.choices import choices
from robot.admin.page.devices import SIDES, listed
from robot.admin.page.files import SettingsFiles
from robot.admin.page.form import MAX_CHARS, MAX_KEY_CHARS, as_shown, field_words, limits
from robot.admin.page.next_start import check_next_start, would_not_start
from robot.admin.server_keys import keyed_servers
from robot.admin.settings_file import save_settings
from robot.app.assembly import Robot
from robot.core.answers import Json
from robot.core.errors import RobotError, UsageError
from robot.core.settings import Settings
from robot.core.settings.on_page import Shown, shown_settings
from robot.web.messages import Fields

Value = str | bool | float | list[str]


class Change(Fields):
    was: Value  # what the form showed, so that one tab cannot undo another's change
    to: Value


class Edit(Fields):
    changes: dict[str, Change] = {}  # noqa: RUF012 (pydantic copies it)
    keys: dict[str, str] = {}  # noqa: RUF012 (by the name of the server's address; "" removes it)


def pasted_key(text: str, name: str) -> str:
    """People paste a whole line of .env, or a header."""
    return re.sub(rf"(?i)^((export\s+)?{name}\s*=|bearer\s)", "", text.strip()).strip(" '\"")


def is_a_key(key: str) -> bool:
    return len(key) <= MAX_KEY_CHARS and bool(re.fullmatch("[!-~]*", key))


def is_plain_address(url: str) -> bool:
    """The settings take what a browser would mend, such as "http:/host", but a client does not."""
    is_whole = bool(re.fullmatch(r"(?i)https?://[^/\s]\S*", url))
    return not url or (is_whole and is_normalized("NFKC", url))


class Saving:
    """One edit. `refused` holds a reason for each field that is wrong."""

    def __init__(self, edit: Edit, files: SettingsFiles, robot: Robot) -> None:
        self.refused: dict[str, Json] = {}
        self._edit, self._files, self._robot = edit, files, robot
        self._words = robot.locale.data("settings")["refusals"]
        self._before = files.load()
        self._fixed = files.fixed(shown_settings(), robot.locale)
        self._values: dict[str, Any] = {}
        self._keys: dict[str, str] = {}

    def save(self) -> None:
        for name, change in self._edit.changes.items():
            self._take(name, change)
        after = self._files.load_with(self._values)
        for name in self._values:
            self._refuse(name, self._unfit(shown_settings()[name], after))
        for name, key in self._edit.keys.items():
            self._take_key(name, key, after)
        if not self.refused:
            self._try_starting(after)
        if not self.refused:
            self._write(after)

    def _take(self, name: str, change: Change) -> None:
        if not (shown := shown_settings().get(name)):
            return self._refuse(name, self._words["not_here"])
        now = as_shown(shown, self._before)
        value = change.to.strip() if isinstance(change.to, str) else change.to
        if value in (now, change.was):
            return None
        if change.was != now:
            return self._refuse_as_stale(name)
        self._refuse(name, self._fixed.get(name, ""))
        self._refuse(name, self._malformed(shown, value))
        if name not in self.refused:
            self._values[name] = as_shown(shown, self._files.load_with({name: value}))
        return None

    def _malformed(self, shown: Shown, value: Value) -> str:
        if isinstance(value, str) and len(value) > MAX_CHARS:
            return str(self._words["too_long"].format(most=MAX_CHARS))
        if isinstance(value, str) and not value.replace("\u3000", " ").isprintable():
            return str(self._words["not_text"])
        try:
            self._files.load_with({shown.name: value})
            if shown.key and "@" in urlsplit(str(value)).netloc:
                return str(self._words["password_in_address"])
            if shown.key and not is_plain_address(str(value)):
                raise ValueError(value)
        except ValueError:
            usual = self._words["out_of_range" if limits(shown) else "not_offered"]
            wrong = field_words(shown, self._robot.locale).get("wrong")
            return str(wrong or usual.format_map(limits(shown)))
        return ""

    def _unfit(self, shown: Shown, after: Settings) -> str:
        """What is wrong with a well-formed value, on this robot."""
        value = shown.value(after)
        if offered := choices(shown.name, after, self._robot.locale):
            fits = any(c.value == value and c.language in ("", after.language) for c in offered)
            return "" if fits else self._words["not_offered"]
        if shown.name in SIDES and value not in ("", shown.value(self._robot.settings)):
            channels = listed()[SIDES[shown.name]].get(value)
            if not channels:
                return str(self._words["no_such_device"])
            if SIDES[shown.name] == "microphone" and channels < after.audio.channels:
                return str(self._words["few_channels"].format(channels=after.audio.channels))
        if shown.name == "name" and not re.search(r"[^\W_]", value):
            return str(field_words(shown, self._robot.locale)["wrong"])
        return ""

    def _take_key(self, name: str, text: str, after: Settings) -> None:
        field, change = f"{name}.key", self._edit.changes.get(name)
        if not (server := keyed_servers(after).get(name)):
            return self._refuse(field, self._words["not_here"])
        self._keys[name] = key = pasted_key(text, server.key_name)
        if not change:  # else a stale tab could give its key to a server that it never showed
            self._refuse(field, self._words["no_address"])
        elif name not in self._values and change.to != as_shown(shown_settings()[name], after):
            self._refuse_as_stale(name)
        elif not is_a_key(key) or (text and not key):
            self._refuse(field, self._words["not_a_key"])
        elif key and not server.url and name not in self.refused:
            self._refuse(field, self._words["no_address"])
        return None

    def _try_starting(self, after: Settings) -> None:
        try:
            check_next_start(after, self._robot)
        except UsageError as error:
            reason = would_not_start(error, self._robot.locale)
            culprits = [name for name in self._values if self._starts(without=name)]
            if not culprits:
                raise RobotError(reason) from None
            for name in culprits:
                self._refuse(name, reason)

    def _starts(self, without: str) -> bool:
        others = {name: value for name, value in self._values.items() if name != without}
        try:
            check_next_start(self._files.load_with(others), self._robot)
        except UsageError:
            return False
        return True

    def _write(self, after: Settings) -> None:
        """The keys go first: a power cut must not leave a new address with the old key."""
        servers = keyed_servers(after)
        for name, server in keyed_servers(self._before).items():
            server.move_to(servers[name].url)
        for name, key in self._keys.items():
            if key:
                servers[name].store(key)
            else:
                servers[name].forget()
        if self._values:
            save_settings(self._files.target, self._values)

    def _refuse(self, name: str, reason: str) -> None:
        if reason:
            self.refused.setdefault(name, {"reason": reason})

    def _refuse_as_stale(self, name: str) -> None:
        now = as_shown(shown_settings()[name], self._before)
        self.refused.setdefault(name, {"reason": self._words["changed_meanwhile"], "now": now})
