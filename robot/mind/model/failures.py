"""Why a model gave no answer. Each cause has its own sentence, in replies/model.yaml."""

import re
from enum import StrEnum, auto


class Cause(StrEnum):
    BAD_KEY = auto()
    NO_QUOTA = auto()
    SPEND_LIMIT = auto()
    RATE_LIMIT = auto()
    UNKNOWN_MODEL = auto()
    NO_MODELS = auto()
    SEVERAL_MODELS = auto()
    NO_TOOLS = auto()
    RESPONSES_ONLY = auto()
    REASONING_BARS_TOOLS = auto()
    NO_VISION = auto()
    BAD_CALL = auto()
    BAD_TEXT_CALL = auto()
    MANY_CALLS = auto()
    LONG_ARGUMENTS = auto()
    TOO_LONG = auto()
    REFUSED = auto()
    NO_NETWORK = auto()
    SERVER = auto()
    CUT = auto()
    EMPTY = auto()
    SLOW = auto()
    ROUNDS = auto()
    DAILY_CAP = auto()


class ModelError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail[:300]}" if detail else cause)
        self.cause = cause
        self.detail = detail


# Servers agree on neither statuses nor codes, so the wording decides first.
_BY_WORDING = {
    Cause.SPEND_LIMIT: r"spend(ing)?.limit|billing_hard_limit|usage_limit_exceeded",
    Cause.NO_QUOTA: r"insufficient_quota|insufficient.(credits|balance|funds)|credit.balance",
    Cause.RATE_LIMIT: r"rate.limit",
    Cause.BAD_KEY: r"invalid_api_key|(invalid|incorrect|valid) api key|api key not valid",
    Cause.BAD_CALL: r"tool_use_failed",
    Cause.TOO_LONG: r"context.(length|size|window)|too many tokens",
    Cause.RESPONSES_ONLY: r"v1/responses|responses (api|endpoint)",
    Cause.NO_TOOLS: (
        r"support (tool|function)|(tools?|function)[^.]{0,20}(not |un)supported"
        r"|unsupported param\w*\W+tool|requires --(jinja|enable-auto-tool-choice)"
    ),
    Cause.NO_VISION: r"image.(input|url)|support (image|vision)|multimodal",
    Cause.UNKNOWN_MODEL: r"model_not_found|model.{0,80}(not found|does not exist)|valid model",
}
_BY_STATUS = {
    401: Cause.BAD_KEY,
    402: Cause.NO_QUOTA,
    403: Cause.BAD_KEY,
    404: Cause.UNKNOWN_MODEL,
    408: Cause.SLOW,
    413: Cause.TOO_LONG,
    429: Cause.RATE_LIMIT,
}


def diagnose(status: int | None, message: str) -> Cause:
    """`status` is None for an error in mid-stream."""
    for cause, wording in _BY_WORDING.items():
        if re.search(wording, message[:2000], re.IGNORECASE):
            return cause
    if status is None or status >= 500:
        return Cause.SERVER
    return _BY_STATUS.get(status, Cause.REFUSED)
