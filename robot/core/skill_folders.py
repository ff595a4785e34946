"""Skills are found by listing their folder, and each part of one by its file's name."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

SKILLS = Path(__file__).parents[1] / "skills"


def skill_modules(part: str) -> dict[str, ModuleType]:
    """The module `part` of each skill that has one. The rest of the skill is not imported."""
    files = [*SKILLS.glob(f"*/{part}.py"), *SKILLS.glob(f"*/{part}/__init__.py")]
    names = sorted(file.relative_to(SKILLS).parts[0] for file in files)
    return {name: import_module(f"robot.skills.{name}.{part}") for name in names}
