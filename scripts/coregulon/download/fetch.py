"""Bring a file into the cache that studies share, once, whole and verified."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential

from coregulon.download.addresses import Origin, address_of, mirrored, place_of, without_password
from coregulon.download.failures import Absent, Failure, PassingFailure, Stalled
from coregulon.download.records import record_of, save_record
from coregulon.download.services import download
from coregulon.download.verify import verify
from coregulon.errors import InputError
from coregulon.files import PathLike, atomic_write, digest

MOST_STALLS = 2


class NotOffered(InputError):
    """The server answers, but has no such file."""


@dataclass(frozen=True)
class Cache:
    """The `cache` folder and the `download` settings."""

    folder: str
    mirrors: Mapping[str, str]
    timeout: float
    attempts: int
    backoff: float

    def link(self, origin: Origin, link: PathLike) -> None:
        """Fetch the file and link to it, so that deleting the result leaves the download."""
        Path(link).symlink_to(self.fetch(origin).resolve())

    def fetch(self, origin: Origin) -> Path:
        target = Path(self.folder).expanduser() / place_of(origin)
        try:
            if not _is_recorded(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                with FileLock(target.with_name(".lock")):
                    self._fill(origin, target)
        except OSError as error:
            raise InputError(
                f"{target}: {error.strerror or error}. Make room, or set `cache` to another folder."
            ) from error
        return target

    def _fill(self, origin: Origin, target: Path) -> None:
        if _is_recorded(target):  # another study fetched it while this one waited
            return
        facts = _adopt(origin, target) if target.exists() else self._download(origin, target)
        facts |= {
            "address": without_password(address_of(origin)),
            "sha256": digest(target),
            "retrieved": f"{datetime.now(UTC):%Y-%m-%d}",
        }
        save_record(target, {**facts, "bytes": target.stat().st_size})

    def _download(self, origin: Origin, target: Path) -> dict[str, str]:
        for leftover in target.parent.glob(".partial-*"):  # of a run that was killed
            leftover.unlink()
        address = mirrored(address_of(origin), self.mirrors)

        def attempt() -> dict[str, str]:
            with atomic_write(target) as scratch:
                facts = download(origin, address, scratch, target.name, self.timeout)
                verify(scratch, origin)
            return {"from": without_password(address), **facts}

        try:
            return self._retrying()(attempt)
        except Failure as failure:
            message = _explain(failure, origin, without_password(address), target)
            raise (NotOffered if isinstance(failure, Absent) else InputError)(message) from failure

    def _retrying(self) -> Retrying:
        stalls = 0

        def give_up(state: RetryCallState) -> bool:
            nonlocal stalls
            failure = state.outcome and state.outcome.exception()
            logging.getLogger("coregulon").info("Attempt %d: %s.", state.attempt_number, failure)
            stalls += isinstance(failure, Stalled)
            return state.attempt_number >= self.attempts or stalls >= MOST_STALLS

        return Retrying(
            retry=retry_if_exception_type(PassingFailure),
            stop=give_up,
            wait=wait_exponential(self.backoff, max=60),
            reraise=True,
        )


def _is_recorded(target: Path) -> bool:
    record = record_of(target)
    return record is not None and target.exists() and record["sha256"] == digest(target)


def _adopt(origin: Origin, target: Path) -> dict[str, str]:
    try:
        verify(target, origin)
    except Failure as failure:
        raise InputError(
            f"{target}: {failure}. Replace the file, or delete it to have it downloaded."
        ) from failure
    return {"from": "by hand"}


def _explain(failure: Failure, origin: Origin, address: str, target: Path) -> str:
    wanted = f"{origin['regulondb']} from {address}" if "regulondb" in origin else address
    message = (
        f"Could not download {wanted}: {failure}.\nGet the file in another way and save it as "
    )
    if "package" in origin:
        return f"{message}{target.absolute()}, or check pip's settings."
    return (
        f"{message}{target.absolute()}, or set a mirror under `download: mirrors` in the config. "
        "`make run` runs a study that needs only pip's package index."
    )
