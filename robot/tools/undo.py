"""Taking back the last change."""

from datetime import timedelta

from robot.core.answers import Answer, NeedsYes
from robot.core.changes import Changes
from robot.core.errors import RobotError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.locales import Locale
from robot.locales.wording import say_sentences

FRESH = timedelta(minutes=10)  # an older change may be someone else's, so it is named first
FRESH_IF_OVERHEARD = timedelta(minutes=1)


@built_in(announce=True, trivial=True, stores=True)
def undo(changes: Changes, asker: Asker, locale: Locale) -> Answer:
    """Take back the last change."""
    if not (latest := changes.latest()):
        return Answer({"undone": []}, locale.say("undo.nothing"))
    fresh = abs(asker.now - latest[0].time) < (FRESH_IF_OVERHEARD if asker.overheard else FRESH)
    if not asker.confirmed and (asker.by_model or not fresh):
        said = say_sentences(locale, [change.said for change in reversed(latest)])
        raise NeedsYes(locale.say("undo.confirm", said=said))
    sentences = []
    for change in latest:
        try:
            sentences.append(changes.take_back(change))
        except RobotError:
            sentences.append(locale.say("undo.failed", said=change.said))
    return Answer({"undone": sentences}, say_sentences(locale, sentences), must_say=True)


TOOLS = (undo,)
