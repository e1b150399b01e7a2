"""Find the CEL files among files, folders and archives."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from coregulon.download.archive import Archive
from coregulon.files import PathLike
from coregulon.formats.affymetrix.binary import stored_bytes
from coregulon.formats.affymetrix.cel import CelFile
from coregulon.formats.affymetrix.names import CEL_NAME

# macOS adds a hidden ._name.CEL beside each file.
_ARCHIVE_NAME = re.compile(r".*\.(zip|tar|tgz|tar\.(gz|bz2|xz))", re.IGNORECASE)


def find_cel_files(paths: Iterable[PathLike]) -> Iterator[CelFile]:
    """Archives are read where they lie. Their other members, and a folder's, are passed over."""
    for path in map(Path, paths):
        if path.is_dir():
            named = (one for one in sorted(path.rglob("*")) if CEL_NAME.fullmatch(one.name))
            yield from map(_on_disk, named)
        elif _ARCHIVE_NAME.fullmatch(path.name):
            archive = Archive(path)
            for member in archive.sizes:
                if CEL_NAME.fullmatch(name := PurePosixPath(member).name):
                    yield CelFile(name, f"{path}, {member}", partial(archive.read, member))
        else:
            yield _on_disk(path)


def _on_disk(path: Path) -> CelFile:
    return CelFile(path.name, str(path), partial(stored_bytes, path))
