"""Keep a study's results folder true to the run that uses it."""

import hashlib
import os
from pathlib import Path

from filelock import FileLock, Timeout

from coregulon.errors import InputError


class ResultsFolder:
    def __init__(self, path: Path, records: Path) -> None:
        """`records` is where the engine keeps the settings that each output was made with."""
        nearest = next(place for place in (path, *path.parents) if os.access(place, os.F_OK))
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise InputError(f"Results cannot be written to {nearest}. Choose other `results`.")
        self.path = path
        name = hashlib.sha256(str(path).encode()).hexdigest()[:16]
        self.tokens = path / "work" / "token", records / "coregulon" / name
        # The system drops this lock with the process, so a killed run leaves none behind.
        self._lock = FileLock(path / "work" / "lock", blocking=False, thread_local=False)

    def matches_records(self) -> bool:
        """Under other records, or none, the engine would not see that a setting has changed."""
        ours, theirs = (token.read_text() if token.exists() else None for token in self.tokens)
        return ours is not None and ours == theirs

    def claim(self) -> None:
        try:
            self._lock.acquire()
        except Timeout:
            raise InputError(
                f"Another run is writing to {self.path}. Wait for it, or choose other `results`."
            ) from None
        for leftover in self.path.rglob(".partial-*"):
            leftover.unlink(missing_ok=True)

    def errors(self, since: float) -> list[str]:
        """The messages for users in the logs written since then."""
        logs = (log for log in self.path.glob("logs/**/*.log") if log.stat().st_mtime >= since)
        texts = (f"\n{log.read_text('utf-8')}".partition("\nError: ")[2] for log in sorted(logs))
        return list(dict.fromkeys(text.strip() for text in texts if text))
