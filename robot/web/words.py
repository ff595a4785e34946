"""All that the page reads once, in the robot's language: words.json."""

from robot.core.answers import Json
from robot.language import Locale
from robot.web.site import Site


def words(site: Site) -> Json:
    locale = site.conversation.dialogue.locale
    own = {skill.name: locale.of(skill.name) for skill in site.skills}
    return {
        "language": locale.language,
        **locale.data("page"),
        "panels": {name: own[name]["page"] for name in site.panels},
        "skills": {
            name: {"title": each.get("title", name), "fault": _fault(locale, name)}
            for name, each in own.items()
        },
        "tools": {
            tool: name for each in own.values() for tool, name in each.get("doings", {}).items()
        },
    }


def what_to_say(site: Site) -> list[Json]:
    """The examples of each skill that works on this robot."""
    locale, services = site.conversation.dialogue.locale, site.services()
    offered = site.executor.toolbox.offered(services)
    return [
        {"skill": skill.name, "examples": examples}
        for skill in site.skills
        if all(tool.can_run_with(services) for tool in skill.tools)
        if not skill.tools or any(tool.name in offered for tool in skill.tools)
        if (examples := locale.of(skill.name).get("examples"))
    ]


def _fault(locale: Locale, skill: str) -> str:
    sentence: str = locale.of(skill).get("replies", {}).get("fault", "")
    return sentence
