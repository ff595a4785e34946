"""What the robot says of a turn's calls in its own words, whatever the model says."""

from collections.abc import Sequence

from robot.core.answers import Control
from robot.kit.command import Command, Confirmation
from robot.mind.executor import Outcome
from robot.mind.reply import Reply


def tell_results(reply: Reply, outcomes: Sequence[Outcome], last_reply: str, worded: bool) -> None:
    """`worded`: a sentence will follow, so a tool that has none needs no "Done"."""
    for outcome in outcomes:
        answer = outcome.answer
        if answer.control is Control.REPEAT:
            reply.say(last_reply or reply.locale.say("mind.nothing_said"))
        elif not outcome.needs_yes and (answer.say or answer.control or not worded):
            reply.say(answer.say if answer.say or answer.control else reply.locale.say("mind.done"))


def ask_for_a_yes(reply: Reply, outcomes: Sequence[Outcome]) -> Command | None:
    """The question that is then pending, if any call waits for a yes."""
    waiting = [outcome for outcome in outcomes if outcome.needs_yes]
    for question in dict.fromkeys(outcome.answer.say for outcome in waiting):
        reply.ask(question)
    calls = tuple(outcome.after_a_yes for outcome in waiting if outcome.after_a_yes)
    skill = next((outcome.tool.skill for outcome in waiting if outcome.tool), None)
    return Command(missing=Confirmation(calls), skill=skill) if calls else None


def tell_the_untold(reply: Reply, outcomes: Sequence[Outcome]) -> None:
    """When the model fails after its calls. Or the person would set the timer again."""
    for outcome in outcomes:
        done = outcome.speaks_for_itself or outcome.answer.undo or outcome.answer.must_say
        if done and outcome.answer.say not in reply.text:
            reply.say(outcome.answer.say)


def admit_failures(reply: Reply, rounds: Sequence[Sequence[Outcome]]) -> None:
    """A change that failed is told, unless a later round called that tool again."""
    unmade: list[Outcome] = []
    for outcomes in rounds:
        for outcome in outcomes:
            if retried := next((old for old in unmade if old.tool is outcome.tool), None):
                unmade.remove(retried)
        unmade += [new for new in outcomes if new.failed and new.tool and new.tool.stores]
    for outcome in unmade:
        reply.say(reply.locale.say("mind.not_done", reason=outcome.answer.say))
