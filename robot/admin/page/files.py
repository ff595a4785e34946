"""The settings as they are on the disk now, which the next start will read."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import product
from pathlib import Path

from robot.core.answers import Json
from robot.core.folders import user_settings_file
from robot.core.settings import Settings
from robot.core.settings.load import ENVIRONMENT, combined, holds, load, read_layers, settings_files
from robot.language import Locale


class SettingsFiles:
    def __init__(self, chosen: Path | None) -> None:
        """`chosen` was given as --config."""
        self.chosen = chosen
        self.target = chosen or user_settings_file()

    @property
    def paths(self) -> list[Path]:
        return settings_files(self.chosen)

    def load(self) -> Settings:
        return load(self.paths)

    def load_with(self, changes: Mapping[str, object]) -> Settings:
        """Raises ValidationError."""
        changed = [_nested(name, value) for name, value in changes.items()]
        return combined([*read_layers(self.paths).values(), *changed])

    def fixed(self, names: Iterable[str], locale: Locale) -> dict[str, str]:
        """Those that something overrides in the file that the page writes, each with the reason."""
        words, layers = locale.data("settings")["refusals"], read_layers(self.paths)
        reasons = {}
        for name, (source, layer) in product(names, layers.items()):
            if not holds(layer, name):
                continue
            if source == ENVIRONMENT:
                variable = f"ROBOT_{name.replace('.', '__').upper()}"
                reasons[name] = words["by_variable"].format(variable=variable)
            elif Path(source).resolve() != self.target.resolve():
                reasons[name] = words["by_file"].format(file=source)
        return reasons


def _nested(name: str, value: object) -> Json:
    *tables, last = name.split(".")
    return reduce(lambda inner, table: {table: inner}, reversed(tables), {last: value})
