"""Which of the faces in view is the one being followed."""

from collections.abc import Mapping, Sequence
from math import dist
from threading import Lock

Place = tuple[float, float]  # the pan and tilt that face it, so it holds while the head turns

SAME_PLACE_DEG = 4
BYSTANDER_LASTS_S = 3  # out of sight; a face is often missed for a look or two


class Followed:
    """Each face is taken for whoever was last nearest to it, so a bystander stays one."""

    def __init__(self, place: Place, name: str = "") -> None:
        self._place, self._name = place, name
        self._bystanders: dict[Place, float] = {}  # and when each was last seen
        self._lock = Lock()

    @property
    def has_company(self) -> bool:
        return bool(self._bystanders)

    def among(self, faces: Sequence[Place], now: float) -> Place | None:
        """None while they are hidden or turned away."""
        with self._lock:
            unclaimed, unseen = set(faces), dict(self._bystanders)
            pairs = [(dist(face, last), face, last) for face in faces for last in unseen]
            for away_deg, face, last in sorted(pairs):
                if face in unclaimed and last in unseen and not self._is_theirs(face, away_deg):
                    unclaimed.remove(face)
                    del unseen[last]
            found = min(unclaimed, key=lambda face: dist(face, self._place), default=None)
            self._place = found or self._place
            self._bystanders = {p: at for p, at in unseen.items() if now - at < BYSTANDER_LASTS_S}
            self._bystanders |= {face: now for face in faces if face != found}
            return found

    def recognise(self, places: Mapping[str, Place]) -> None:
        """Names put right what places cannot tell, as after two people have crossed."""
        with self._lock:
            here = (name for name, at in places.items() if dist(at, self._place) < SAME_PLACE_DEG)
            self._name = self._name or next(here, "")
            self._place = places.get(self._name, self._place)

    def _is_theirs(self, face: Place, from_a_bystander_deg: float) -> bool:
        return dist(face, self._place) <= max(from_a_bystander_deg, SAME_PLACE_DEG)
