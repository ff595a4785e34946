"""Making faint speech loud enough for the models. Any other is left as it is."""

import numpy as np

from hardware.audio import Samples

_FAINT_PEAK = 0.05
_USUAL_PEAK = 0.3
_MOST_GAIN = 30


def gain_for(speech: Samples) -> float:
    peak = float(np.abs(speech).max(initial=0))
    return 1 if peak > _FAINT_PEAK else _USUAL_PEAK / max(peak, _USUAL_PEAK / _MOST_GAIN)
