"""The part of a file that has arrived, from which a cut transfer goes on."""

import json
import re
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import IO

import requests

from coregulon.download.failures import PassingFailure
from coregulon.files import write_json


class PartialFile:
    """It outlasts the run if the server gave a date or tag by which to know the same file again."""

    def __init__(self, target: Path) -> None:
        self.path = target.with_name(f".part-{target.name}")  # the ending tells how to verify it
        self._facts = target.with_name(".part.json")
        self._total: int | None = None
        self._version: str | None = None
        self.resumed_at: int | None = None  # in the last attempt
        with suppress(OSError, ValueError):
            self._total, self._version = json.loads(self._facts.read_bytes())

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    @property
    def has_advanced(self) -> bool:
        return self.resumed_at is not None and self.size > self.resumed_at

    def request_headers(self) -> dict[str, str]:
        self.resumed_at = None
        if not 0 < self.size < (self._total or 0):
            return {}
        return {"Range": f"bytes={self.size}-"} | (
            {"If-Range": self._version} if self._version else {}
        )

    def open_for(self, response: requests.Response) -> IO[bytes]:
        """The file, ready for the response's body: the rest, or else the whole once more."""
        tag = response.headers.get("ETag", "W/")  # a weak tag says nothing of the bytes
        version = response.headers.get("Last-Modified") if tag.startswith("W/") else tag
        if response.status_code == HTTPStatus.PARTIAL_CONTENT:
            sent = re.findall(r"\d+", response.headers.get("Content-Range", ""))
            if sent[::2] != [str(self.size), str(self._total)] or version not in (
                None,
                self._version,
            ):
                self.discard()
                raise PassingFailure("the file changed while it was being fetched")
            self.resumed_at = self.size
            return self.path.open("ab")
        self.discard()
        self._total, self._version = response.raw.length_remaining, version
        if self._total and version:
            write_json([self._total, version], self._facts)
        return self.path.open("wb")

    def discard(self) -> None:
        self._total = self._version = self.resumed_at = None
        for path in self.path, self._facts:
            path.unlink(missing_ok=True)

    def discard_unless_resumable(self) -> None:
        if not self._facts.exists():
            self.discard()
