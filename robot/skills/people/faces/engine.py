"""dlib, in a process of its own: it holds the interpreter for longer than the sound can wait.

Usage: python -m robot.skills.people.faces.engine FOLDER
It reads lines of a size, a number of quarter turns and a picture in base64, and writes the faces
in each as a line of JSON.
"""

import json
import sys
from base64 import b64decode
from pathlib import Path
from typing import Any

import cv2
import dlib
import numpy as np

LEAST_SCORE = 0.3  # a badge or a fold of cloth can score a little over 0


class Engine:
    def __init__(self, folder: Path) -> None:
        self._find = dlib.get_frontal_face_detector()
        self._landmarks = dlib.shape_predictor(str(folder / "landmarks.dat"))
        self._network = dlib.face_recognition_model_v1(str(folder / "network.dat"))

    def faces_in(self, encoded: bytes, side_px: int, turns: int) -> list[Any] | None:
        """Each face's place, as `FaceFinder` gives it, and its vector. None if it is no picture."""
        try:
            picture = cv2.imdecode(np.frombuffer(encoded, np.uint8), cv2.IMREAD_COLOR_RGB)
            if picture is None:
                return None
            scale = side_px / max(picture.shape)
            how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
            picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=how)
        except cv2.error:
            return None
        picture = np.rot90(picture, turns).copy()
        boxes, _, _ = self._find.run(picture, 0, LEAST_SCORE)
        return [self._face(picture, box) for box in boxes]

    def _face(self, picture: Any, box: Any) -> Any:
        height, width = picture.shape[:2]
        place = (box.center().x - width / 2) / width, (box.center().y - height / 2) / width
        vector = self._network.compute_face_descriptor(picture, self._landmarks(picture, box))
        return place, list(vector)


if __name__ == "__main__":
    engine = Engine(Path(sys.argv[1]))
    for line in sys.stdin.buffer:
        side_px, turns, picture = line.split(b" ")
        print(json.dumps(engine.faces_in(b64decode(picture), int(side_px), int(turns))), flush=True)
