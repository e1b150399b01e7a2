"""Optional inputs that a run has to do without.

A step that misses one writes a placeholder for each output, so that the steps after it can run.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from coregulon.errors import InputError
from coregulon.files import PathLike, write_text
from coregulon.notes import note

_MARK = "Coregulon did without this file.\n"


@contextmanager
def missing_if(is_optional: bool, path: PathLike) -> Iterator[None]:
    """Around the fetching of `path`: if that fails and it is optional, leave a placeholder."""
    try:
        yield
    except InputError as error:
        if not is_optional:
            raise
        reason = str(error).partition("\n")[0]
        note("missed", Path(path).name, f"{reason} The next run will try again.")
        leave_placeholder(path, reason)
        write_text(str(times_missed(path) + 1), _counter(path))


def leave_placeholder(path: PathLike, reason: str) -> None:
    write_text(f"{_MARK}{reason}\n", path)


def why_missed(path: PathLike) -> str | None:
    """A placeholder's reason; None for any other file."""
    if not Path(path).is_file():
        return None
    with Path(path).open("rb") as file:
        return file.read().decode().strip() if file.read(len(_MARK)) == _MARK.encode() else None


def times_missed(path: PathLike) -> int:
    """As a rule's parameter it changes after each miss, so that the next run tries again."""
    return int(_counter(path).read_text()) if _counter(path).exists() else 0


def present(files: Iterable[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """A study's files, less the optional ones that were missed."""
    kept = []
    for file in files:
        if not (reason := why_missed(file["path"])):
            kept.append(file)
        elif not file.get("optional"):
            raise InputError(f"{reason} Run it again later, or mark the file as `optional`.")
    return kept


def _counter(path: PathLike) -> Path:
    return Path(path).with_name(".misses")
