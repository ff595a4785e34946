"""The page says whether a model is connected, and is right."""

from tests.support.llm import ScriptedLLM, in_turn
from tests.support.site import site


async def test_a_server_that_is_not_there_shows_before_any_question():
    with ScriptedLLM(in_turn("Yes.")) as llm:
        pass
    async with site(llm) as robot, robot.watch() as page:
        view = await page.sees(lambda view: view["model"]["state"] != "checking")
    assert view["model"]["state"] == "failing"
    assert "reach" in view["model"]["cure"]


async def test_a_refused_key_shows_until_a_request_succeeds():
    with ScriptedLLM(in_turn(401, "Yes.")) as llm:
        async with site(llm) as robot:
            await robot.ask("Is it so?")
            await robot.model.check()  # listing the models still works
            async with robot.watch() as page:
                assert "key" in (await page.sees(lambda view: view))["model"]["cure"]
                await robot.ask("Is it so?")
                await page.sees(lambda view: view["model"] == {"state": "connected"})
