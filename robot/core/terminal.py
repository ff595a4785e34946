"""Text from a person, a file or a model can neither forge a line nor steer the terminal."""

import json
import re

# Controls, line breaks, the marks that reorder a line, and bytes that were not text.
_UNSAFE = r"\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"


def one_line(text: str) -> str:
    return re.sub(rf"[\x00-\x1f{_UNSAFE}]+", " ", text)


def json_line(value: object) -> str:
    """Readable in any script, and nothing is lost."""
    line = json.dumps(value, ensure_ascii=False)
    return re.sub(f"[{_UNSAFE}]", lambda found: f"\\u{ord(found[0]):04x}", line)
