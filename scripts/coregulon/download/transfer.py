"""One attempt to bring a file over HTTP."""

import gzip
import shutil
import zlib
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

import requests
from tqdm import tqdm

from coregulon.download.addresses import without_secrets
from coregulon.download.archive import GZIP_MAGIC
from coregulon.download.failures import Absent, Failure, PassingFailure, Stalled
from coregulon.download.partial import PartialFile
from coregulon.download.verify import is_gzip_name
from coregulon.files import atomic_write

_HEADERS = {"Accept-Encoding": "identity", "User-Agent": "coregulon"}
_MISSING_ISSUER = "unable to get local issuer certificate"


class Timeouts(NamedTuple):
    """In seconds: to reach each of a host's addresses, and for the server's silence after that."""

    connect: float
    read: float


def transfer(
    url: str, target: PartialFile, label: str, timeouts: Timeouts, query: Any = None
) -> None:
    """GET the address into `target`, from where it has got to; or POST `query` to it as JSON."""
    try:
        with requests.Session() as session:
            headers = _HEADERS | (target.request_headers() if query is None else {})
            _save(_answer(session, url, headers, timeouts, query), target, label)
    except (requests.RequestException, EOFError, gzip.BadGzipFile, zlib.error) as error:
        cause: BaseException = error
        while cause.__context__:  # the first one says it best
            cause = cause.__context__
        if isinstance(cause, TimeoutError):
            raise Stalled("the server did not answer in time") from error
        lasting = isinstance(error, ValueError) or "CERTIFICATE_VERIFY_FAILED" in str(error)
        cut = isinstance(error, requests.exceptions.ChunkedEncodingError)
        reason = "the transfer was cut short" if cut else without_secrets(str(cause))
        raise (Failure if lasting else PassingFailure)(reason) from error


def _answer(
    session: requests.Session, url: str, headers: dict[str, str], timeouts: Timeouts, query: Any
) -> requests.Response:
    send = partial(
        session.request,
        "GET" if query is None else "POST",
        url,
        json=query,
        headers=headers,
        stream=True,
        timeout=timeouts,
    )
    try:
        return send()
    except requests.exceptions.SSLError as error:
        if _MISSING_ISSUER not in str(error):
            raise
        from coregulon.download.certificates import CompletedChain  # seldom needed

        session.mount(
            "https://", CompletedChain(str(getattr(error.request, "url", url)), timeouts.connect)
        )
        return send()


def _save(response: requests.Response, target: PartialFile, label: str) -> None:
    if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
        target.discard()
    if response.status_code not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
        gone = response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
        answer = f"the server answered {response.status_code} {response.reason}"
        raise (Absent if gone else PassingFailure)(answer.strip())
    # Without the header, the bytes arrive as they were sent.
    encoding = response.raw.headers.pop("Content-Encoding", "")
    size = response.raw.length_remaining
    with (
        target.open_for(response) as file,
        tqdm(None, label, size, unit="B", unit_scale=True, delay=2, mininterval=1) as progress,
    ):
        for block in response.iter_content(2**16):
            progress.update(file.write(block))
    if "gzip" in encoding:
        _undo_encoding(target.path)


def _undo_encoding(path: Path) -> None:
    """Some servers compress unasked, and others call a .gz file's own compression an encoding."""
    with gzip.open(path) as decoded:
        if is_gzip_name(path) and not decoded.peek(2).startswith(GZIP_MAGIC):
            return
        with atomic_write(path) as scratch, scratch.open("wb") as file:
            shutil.copyfileobj(decoded, file)
