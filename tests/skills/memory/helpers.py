import json
from datetime import datetime
from zoneinfo import ZoneInfo

from robot.core.events import Events
from robot.core.folders import default_data_folder
from robot.core.settings import Settings
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.transfer import porting
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot

TOKYO = ZoneInfo("Asia/Tokyo")
NOW = datetime(2023, 7, 5, 20, tzinfo=TOKYO)  # a Wednesday


def at(month, day, hour=19, minute=0):
    return datetime(2023, month, day, hour, minute, tzinfo=TOKYO)


def message(time, text, speaker="", role="user"):
    return Item(ItemKind.MESSAGE, time, text, speaker, role)


def open_store(clock=None, events=None, **tables):
    settings = Settings.model_validate({"timezone": TOKYO.key, **tables})
    return Store(settings, clock or VirtualClock(NOW), events or Events())


def desk_robot(llm=None, clock=None, **tables):
    return typed_robot(llm, clock or VirtualClock(NOW), timezone=TOKYO.key, **tables)


async def say(robot, *lines):
    """The last turn."""
    return [await robot.hear(line) for line in lines][-1]


def store_file():
    return default_data_folder() / "memory.sqlite3"


def on_disk():
    """Every byte in the data folder, in lower case."""
    files = (path for path in default_data_folder().rglob("*") if path.is_file())
    return b"".join(path.read_bytes() for path in files).lower()


def import_files(store, *paths):
    plan = porting.plan_import(store, paths)
    list(porting.carry_out(store, plan))
    return plan


def texts(store):
    return [record.get("text") or record["name"] for record in porting.export(store)]


def as_text(request):
    return json.dumps(request["messages"], ensure_ascii=False)


def recalled(request):
    """The block of passages before the newest request."""
    return "\n".join(request["messages"][-1]["content"].split("\n\n")[1:-1])
