"""Bring a file into the cache that studies share, once, whole and verified."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from coregulon.download.addresses import Origin, address_of, mirrored, place_of, without_secrets
from coregulon.download.failures import Absent, Failure
from coregulon.download.partial import PartialFile
from coregulon.download.records import record_of, save_record, scrub_record
from coregulon.download.retries import retrying
from coregulon.download.services import download
from coregulon.download.transfer import Timeouts
from coregulon.download.verify import verify
from coregulon.errors import InputError
from coregulon.files import PathLike, digest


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
    query_timeout: float = 600

    def link(self, origin: Origin, link: PathLike) -> None:
        """Fetch the file and link to it, so that deleting the result leaves the download."""
        Path(link).symlink_to(self.fetch(origin).resolve())

    def fetch(self, origin: Origin) -> Path:
        target = Path(self.folder).expanduser() / place_of(origin)
        try:
            if _is_recorded(target):
                scrub_record(target)
            else:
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
            "address": without_secrets(address_of(origin)),
            "sha256": digest(target),
            "retrieved": f"{datetime.now(UTC):%Y-%m-%d}",
        }
        save_record(target, {**facts, "bytes": target.stat().st_size})

    def _download(self, origin: Origin, target: Path) -> dict[str, str]:
        for leftover in target.parent.glob(".partial-*"):  # of a run that was killed
            leftover.unlink()
        address = mirrored(address_of(origin), self.mirrors)

        partial = PartialFile(target)
        silence = self.query_timeout if "regulondb" in origin else self.timeout
        timeouts = Timeouts(self.timeout / 4, silence)

        def attempt() -> dict[str, str]:
            facts = download(origin, address, partial, target.name, timeouts)
            try:
                verify(partial.path, origin)
                partial.path.replace(target)
            finally:
                partial.discard()
            return {"from": without_secrets(address), **facts}

        try:
            return retrying(partial, self.attempts, self.backoff)(attempt)
        except Failure as failure:
            partial.discard_unless_resumable()
            raise _explained(failure, origin, without_secrets(address), target) from None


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


def _explained(failure: Failure, origin: Origin, address: str, target: Path) -> InputError:
    wanted = f"{origin['regulondb']} from {address}" if "regulondb" in origin else address
    otherwise = (
        "check pip's settings."
        if "package" in origin
        else "set a mirror under `download: mirrors` in the config. `make run` runs a study that "
        "needs only pip's package index."
    )
    return (NotOffered if isinstance(failure, Absent) else InputError)(
        f"Could not download {wanted}: {failure}.\n"
        f"Get the file in another way and save it as {target.absolute()}, or {otherwise}"
    )
