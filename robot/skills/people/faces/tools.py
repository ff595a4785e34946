"""Learning a face, naming those in view, and turning to one."""

import time
from importlib.util import find_spec

import numpy as np

from robot.body import Eyes
from robot.core.answers import Answer
from robot.core.errors import RobotError, ToolError
from robot.core.services import Asker, Head
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_list
from robot.skills.people.enrolling import checked_name, enrol
from robot.skills.people.faces.known import SAME_WITHIN, Face, KnownFaces, distance
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE

PICTURES, MOST_TRIES = 3, 5
SEARCHED_PANS = (0, 45, 90, -45, -90)
SETTLE_S = 0.25  # a picture is always a little old


@built_in(stores=True, trivial=True, for_model=False)
def learn_face(
    faces: KnownFaces, people: People, eyes: Eyes, asker: Asker, locale: Locale, name: str
) -> Answer:
    """Learn the one face that is in view."""
    name = people.find(name) or checked_name(name, locale)
    seen: list[Face] = []
    for _ in range(MOST_TRIES):
        if len(found := _look(faces, eyes, locale)) > 1:
            raise ToolError(locale.say("people.several_faces"))
        if len(seen := seen + found) == PICTURES:
            break
    else:
        raise ToolError(locale.say("people.no_face"))
    vectors = [face.vector for face in seen]
    earlier = people.vectors(FACE).get(name, np.stack(vectors[:1]))
    if any(distance(vector, earlier) > SAME_WITHIN for vector in vectors):
        raise ToolError(locale.say("people.another_face", name=name))
    if other := next((face.name for face in seen if face.name not in ("", name)), None):
        raise ToolError(locale.say("people.face_is_known", name=other))
    undo = enrol(people, name, FACE, vectors, asker.now, locale)
    return Answer({"name": name}, locale.say("people.learned_face", name=name), undo=undo)


@built_in(trivial=True, for_model=False)
def name_faces(faces: KnownFaces, eyes: Eyes, locale: Locale) -> Answer:
    """Say who is in view."""
    found = _look(faces, eyes, locale)
    names = [face.name for face in found if face.name]
    unknown = len(found) - len(names)
    others = locale.say("people.stranger" if unknown == 1 else "people.strangers", count=unknown)
    known = [locale.say("people.someone", name=name) for name in names]
    who = say_list(locale, [*known, others] if unknown else known)
    say = locale.say("people.i_see" if found else "people.see_nobody", who=who)
    return Answer({"names": names, "unknown": unknown}, say)


@built_in(trivial=True, for_model=False)
def look_at_person(
    faces: KnownFaces,
    people: People,
    eyes: Eyes,
    head: Head,
    locale: Locale,
    name: str,
    follow: bool = False,
) -> Answer:
    """Search from side to side for a person, and turn to them."""
    name = people.find(name) or name
    if name not in people.vectors(FACE):
        raise ToolError(locale.say("people.not_known", name=name, what=locale.say("people.face")))
    began = head.pose
    for pan in dict.fromkeys((began.pan, *SEARCHED_PANS)):
        aim = head.look(pan)
        found = _look(faces, eyes, locale)
        if head.pose != aim:  # it has been told to look elsewhere
            return Answer({"found": False}, locale.say("people.given_up"))
        if face := next((face for face in found if face.name == name), None):
            place = eyes.pose_facing(*face.place)
            head.look(*place)
            if follow:
                eyes.follow(name, place)
            say = locale.say("people.following" if follow else "people.found", name=name)
            return Answer({"found": True}, say)
    head.look(began.pan)
    return Answer({"found": False}, locale.say("people.not_found", name=name))


def _look(faces: KnownFaces, eyes: Eyes, locale: Locale) -> list[Face]:
    if not find_spec("dlib"):
        raise ToolError(locale.say("people.no_extra"))
    eyes.steady_jpeg()
    time.sleep(SETTLE_S)
    picture = eyes.jpeg()
    try:
        return faces.faces_in(picture)
    except RobotError as error:
        raise ToolError(locale.say("people.no_model", model=FACE.model)) from error
