"""What a person can ask of the conversation itself."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic.json_schema import SkipJsonSchema

from robot.body import Body
from robot.core.answers import Answer, Control, NeedsYes
from robot.core.changes import Changes
from robot.core.errors import RobotError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.voice.music import Music

FRESH = timedelta(minutes=10)  # an older change may be someone else's, so it is named first
FRESH_IF_OVERHEARD = timedelta(minutes=1)


@built_in(announce=True, trivial=True)
def control(
    locale: Locale,
    body: Body | None,
    music: Music | None,
    action: Literal["stop", "sleep", "repeat"],
    spare_music: Annotated[bool, SkipJsonSchema()] = False,
) -> Answer:
    """Stop talking and moving, end the conversation (sleep), or repeat your last reply."""
    if body and action != "repeat":
        body.stop()
    if music and action == "stop" and not (spare_music or music.speech_was_cut):
        music.stop()
    say = locale.say("control.sleep") if action == "sleep" else ""
    return Answer({"done": action}, say=say, control=Control(action))


@built_in(announce=True, trivial=True, stores=True, for_model=False)
def undo(changes: Changes, asker: Asker, locale: Locale) -> Answer:
    """Take back the last change."""
    if not (latest := changes.latest()):
        return Answer({"undone": []}, locale.say("control.undo_nothing"))
    fresh = abs(asker.now - latest[0].time) < (FRESH_IF_OVERHEARD if asker.overheard else FRESH)
    if not (fresh or asker.confirmed):
        said = say_sentences(locale, [change.said for change in reversed(latest)])
        raise NeedsYes(locale.say("control.undo_confirm", said=said))
    sentences = []
    for change in latest:
        try:
            sentences.append(changes.take_back(change))
        except RobotError:
            sentences.append(locale.say("control.undo_failed", said=change.said))
    return Answer({"undone": sentences}, say_sentences(locale, sentences), must_say=True)
