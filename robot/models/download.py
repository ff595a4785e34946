"""Downloading one file: it goes on from where it was cut, and is checked against its hash.

huggingface-hub is no use here: it drops what it has when the process ends, and takes no hash.
"""

import hashlib
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead
from pathlib import Path
from ssl import SSLError
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from robot.core.errors import RobotError
from robot.models.sources import Source

STALL_S = 30
_PIECE_BYTES = 256 * 1024
_CUT = (HTTPException, ConnectionError, TimeoutError, SSLError)


def download(model: str, source: Source, path: Path, console: Console) -> None:
    """Complete `path`, which may hold the start of the file. `model` is for the messages."""
    host, retry = urlsplit(source.url).netloc, f"run `robot models fetch {model}`"
    try:
        if _arrives_unchanged(source, path, console):
            return
    except HTTPError as error:
        cure = "Check the name." if error.code in (401, 403, 404) else "Try again later."
        raise RobotError(
            f"Cannot download {model}: {host} answered {error.code} {error.reason}. {cure}"
        ) from None
    except (URLError, *_CUT) as error:
        cause = error.reason if isinstance(error, URLError) else "the connection broke"
        raise RobotError(
            f"Cannot download {model} from {host}: {cause}. Check the network, then {retry}."
        ) from None
    raise RobotError(
        f"Refused {model}: {path.name} from {host} is not the file that this version of the "
        f"robot expects (its SHA-256 differs). Check any proxy or mirror, or upgrade; then {retry}."
    )


def _arrives_unchanged(source: Source, path: Path, console: Console) -> bool:
    resumed = _size(path) > 0
    _complete(source.url, path, console)
    with path.open("rb") as file:
        if source.sha256 in (None, hashlib.file_digest(file, "sha256").hexdigest()):
            return True
    path.unlink()
    # The fault may lie in the part that was kept, as after a power cut.
    return resumed and _arrives_unchanged(source, path, console)


def _complete(url: str, path: Path, console: Console) -> None:
    """Ask again after a cut, for as long as each try gets further."""
    while True:
        had = _size(path)
        try:
            return _fetch_from(had, url, path, console)
        except _CUT:
            if _size(path) <= had:
                raise


def _fetch_from(start: int, url: str, path: Path, console: Console) -> None:
    request = Request(url, headers={"Range": f"bytes={start}-"} if start else {})
    try:
        with urlopen(request, timeout=STALL_S) as response:
            if response.headers.get_content_type() == "text/html":
                raise URLError("a web page came instead, as from a Wi-Fi sign-in")
            goes_on = response.status == HTTPStatus.PARTIAL_CONTENT  # else the whole file comes
            _save(response, path, start if goes_on else 0, console)
    except HTTPError as error:
        is_whole = start and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
        if not is_whole:
            raise


def _save(response: HTTPResponse, path: Path, start: int, console: Console) -> None:
    with path.open("ab" if start else "wb") as file, _progress_bar(console) as bar:
        total = start + response.length if response.length else None
        task = bar.add_task(path.name, total=total, completed=start)
        while piece := response.read1(_PIECE_BYTES):
            file.write(piece)
            file.flush()
            bar.advance(task, len(piece))
    if response.length:
        raise IncompleteRead(b"", response.length)


def _progress_bar(console: Console) -> Progress:
    return Progress(
        BarColumn(),
        DownloadColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
