"""List and hash files, and write files that appear whole or not at all."""

import hashlib
import json
import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PathLike = str | os.PathLike[str]


@contextmanager
def atomic_write(path: PathLike) -> Iterator[Path]:
    """Give a scratch path that takes `path`'s place once the block ends without an error."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    # The name keeps its ending, from which many writers take the format.
    scratch = target.with_name(f".partial-{uuid.uuid4().hex[:8]}-{target.name}")
    try:
        yield scratch
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(text: str, path: PathLike) -> None:
    with atomic_write(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def write_json(content: object, path: PathLike) -> None:
    write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", path)


def files_at(path: Path) -> list[Path]:
    """The file itself, or the visible files under a folder."""
    return sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]


def digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        hasher = hashlib.file_digest(file, lambda: hashlib.new(algorithm, usedforsecurity=False))
    return hasher.hexdigest()


def is_writable(folder: Path) -> bool:
    """Whether files can be made in a folder, which is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
