from tests.support.robot import typed_robot


async def test_more_facts_than_are_said_are_counted():
    async with typed_robot() as robot:
        for thing in ("hat", "pen", "cup", "map", "saw", "axe"):
            await robot.hear(f"remember that the {thing} is in the box")
        assert (await robot.hear("what do you remember")).reply.endswith("And 1 more.")
