from robot.skills.lists.store import Lists


def listed(robot):
    """What each list holds."""
    with robot.services[Lists].read() as sheet:
        return {name: [item.text for item in sheet.items(name)] for name in sheet.names()}


async def say(robot, *texts):
    """The reply to the last of them."""
    return [await robot.hear(text) for text in texts][-1].reply
