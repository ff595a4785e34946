"""Where the household has said that it lives."""

import json
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from robot.core.errors import RobotError
from robot.core.files import write_whole
from robot.core.services import Service
from robot.skills.weather.open_meteo import Place


class Home(Service):
    """Kept in the data folder and read afresh, so a change by any process reaches the daemon."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "weather.json"

    @property
    def place(self) -> Place | None:
        """None if the file is damaged, too: the robot then asks again."""
        try:
            return TypeAdapter(Place).validate_python(json.loads(self._path.read_bytes())["home"])
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def set(self, place: Place | None) -> None:
        kept = {"version": 1, "home": place and asdict(place)}
        try:
            write_whole(self._path, json.dumps(kept) + "\n")
        except OSError as error:
            raise RobotError(
                f"Cannot write {self._path}: {error.strerror}. Check the disk and the owner."
            ) from None
