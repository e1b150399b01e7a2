"""What a step understood, changed or left out. Notes reach the step's log and the report."""

import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from coregulon.files import PathLike, write_json

# input: how a file was read. match: a file's identifier match rate. skipped: what was left out.
# missed: an optional input that the run did without. warning: what may make the results mislead.
Kind = Literal["input", "match", "skipped", "missed", "warning"]
PROMINENT = "missed", "warning"  # these head the report, and end the run's output


@dataclass(frozen=True)
class Note:
    kind: Kind
    subject: str
    text: str
    facts: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


_collected: ContextVar[list[Note] | None] = ContextVar("notes", default=None)


def note(kind: Kind, subject: str, text: str, **facts: Any) -> None:
    """Record a plain sentence about a file or an analysis. Call it outside worker threads."""
    logging.getLogger("coregulon").info("%s: %s", subject, text)
    if (found := _collected.get()) is not None:
        found.append(Note(kind, subject, text, facts))


@contextmanager
def collect(pass_on: bool = True) -> Iterator[list[Note]]:
    """Gather the notes made inside the block. With `pass_on`, an outer block gets them too."""
    found: list[Note] = []
    outer, token = _collected.get(), _collected.set(found)
    try:
        yield found
    finally:
        _collected.reset(token)
        if pass_on and outer is not None:
            outer += found


def save(found: Iterable[Note], path: PathLike) -> None:
    write_json([asdict(one) for one in found], path)


def load(paths: Iterable[PathLike]) -> list[Note]:
    return [Note(**one) for path in paths for one in json.loads(Path(path).read_bytes())]
