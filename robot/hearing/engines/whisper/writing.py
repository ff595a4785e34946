"""Writing down the likeliest token, again and again, with Whisper's rules for timestamps."""

from collections.abc import Iterator, Sequence

import numpy as np

from robot.hearing.engines.whisper.network import Logits, Memory, Network, log_chances
from robot.hearing.engines.whisper.tokens import TIMESTAMP_S, Tokens

_LATEST_START_S = 1
_MOST_GUESSED = 16
_ENDING = 2  # a full stop and a timestamp


def write(
    network: Network,
    tokens: Tokens,
    sound: Memory,
    prompt: Sequence[int],
    given: Sequence[int],
    guess: Sequence[int],
) -> Iterator[tuple[int, float]]:
    """Each token after the `given` ones, with its log probability, for as long as it is asked.

    A `guess` at all the tokens changes nothing but the time: where it is right, it is only checked.
    """
    written, unread, past = list(given), [*prompt, *given], None
    while True:
        ahead = _going_on(guess, written)
        logits, past = network.read(sound, [*unread, *ahead], past, skip=len(unread) - 1)
        for row, expected in zip(logits, [*ahead, None], strict=True):
            chances = _allowed(row, written, tokens)
            written.append(token := int(chances.argmax()))
            yield token, float(chances[token])
            if token != expected:
                break
        unread = written[-1:]
        past = [one[:, : len(prompt) + len(written) - 1] for one in past]


def _going_on(guess: Sequence[int], written: list[int]) -> Sequence[int]:
    """What follows the latest token in the guess. If that is not in it, the guess's ending."""
    places = [place for place, token in enumerate(guess, 1) if [token] == written[-1:]]
    unknown = min(len(written), len(guess) - _ENDING)
    place = min(places, key=lambda place: abs(place - len(written)), default=max(unknown, 0))
    return guess[place : place + _MOST_GUESSED]


def _allowed(logits: Logits, written: Sequence[int], tokens: Tokens) -> Logits:
    """Words lie between two timestamps, and those never go back."""
    zero, logits = tokens.time_zero, logits.copy()
    logits[tokens.never] = -np.inf
    times = [token for token in written if token >= zero]
    if not written:
        logits[:zero] = logits[zero + round(_LATEST_START_S / TIMESTAMP_S) + 1 :] = -np.inf
    elif written[-1] < zero:
        logits[zero : times[-1] + 1] = -np.inf
    elif len(times) % 2:
        logits[zero:] = -np.inf
    else:
        logits[: tokens.end] = logits[zero : times[-1]] = -np.inf
    chances = log_chances(logits)
    if np.exp(chances[zero:]).sum() > np.exp(chances[:zero].max()):  # it is spread over many
        logits[:zero] = -np.inf
        return log_chances(logits)
    return chances
