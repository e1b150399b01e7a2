"""One attempt to bring a file over HTTP."""

import gzip
import shutil
import socket
import zlib
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

import requests
from tqdm import tqdm

from coregulon.download.addresses import without_password
from coregulon.download.archive import GZIP_MAGIC
from coregulon.download.failures import Absent, Failure, PassingFailure, Stalled
from coregulon.download.verify import is_gzip_name
from coregulon.files import atomic_write

_HEADERS = {"Accept-Encoding": "identity", "User-Agent": "coregulon"}
_MISSING_ISSUER = "unable to get local issuer certificate"


def transfer(url: str, target: Path, label: str, timeout: float, query: Any = None) -> None:
    """GET the address into `target`, or POST `query` to it as JSON."""
    try:
        with requests.Session() as session:
            _save(_answer(session, url, timeout, query), target, label)
    except (requests.RequestException, EOFError, gzip.BadGzipFile, zlib.error) as error:
        cause: BaseException = error
        while cause.__context__:  # the first one says it best
            cause = cause.__context__
        if isinstance(cause, TimeoutError):
            raise Stalled("the server did not answer in time") from error
        lasting = isinstance(error, ValueError) or "CERTIFICATE_VERIFY_FAILED" in str(error)
        cut = isinstance(error, requests.exceptions.ChunkedEncodingError)
        reason = "the transfer was cut short" if cut else without_password(str(cause))
        raise (Failure if lasting else PassingFailure)(reason) from error


def _answer(session: requests.Session, url: str, timeout: float, query: Any) -> requests.Response:
    send = partial(
        session.request,
        "GET" if query is None else "POST",
        url,
        json=query,
        headers=_HEADERS,
        stream=True,
        timeout=(timeout / 4, timeout),  # the first is spent on each of the host's addresses
    )
    try:
        return send()
    except requests.exceptions.SSLError as error:
        if _MISSING_ISSUER not in str(error):
            raise
        from coregulon.download.certificates import CompletedChain  # seldom needed

        socket.setdefaulttimeout(timeout)  # the library behind it sets none
        session.mount("https://", CompletedChain(str(getattr(error.request, "url", url))))
        return send()


def _save(response: requests.Response, target: Path, label: str) -> None:
    if response.status_code != HTTPStatus.OK:
        gone = response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
        answer = f"the server answered {response.status_code} {response.reason}"
        raise (Absent if gone else PassingFailure)(answer.strip())
    # Without the header, the bytes arrive as they were sent.
    encoding = response.raw.headers.pop("Content-Encoding", "")
    size = response.raw.length_remaining
    with (
        target.open("wb") as file,
        tqdm(None, label, size, unit="B", unit_scale=True, delay=2, mininterval=1) as progress,
    ):
        for block in response.iter_content(2**16):
            progress.update(file.write(block))
    if "gzip" in encoding:
        _undo_encoding(target)


def _undo_encoding(path: Path) -> None:
    """Some servers compress unasked, and others call a .gz file's own compression an encoding."""
    with gzip.open(path) as decoded:
        if is_gzip_name(path) and not decoded.peek(2).startswith(GZIP_MAGIC):
            return
        with atomic_write(path) as scratch, scratch.open("wb") as file:
            shutil.copyfileobj(decoded, file)
