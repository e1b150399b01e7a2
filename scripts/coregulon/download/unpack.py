"""Take single files out of archives."""

import csv
import difflib
import gzip
import json
import shutil
from pathlib import Path

from coregulon.download.archive import GZIP_MAGIC, MAX_MEMBER_BYTES, Archive, plain_name
from coregulon.download.missed import leave_placeholder, why_missed
from coregulon.errors import InputError, examples
from coregulon.files import PathLike, atomic_write

MAX_JSON_BYTES = 512 * 2**20


def unpack_member(path: PathLike, member: str, table: str | None, target: PathLike) -> None:
    """Write the member to `target`; or, if it is a JSON object of tables, that one table as CSV."""
    if reason := why_missed(path):
        return leave_placeholder(target, reason)
    archive, member = Archive(path), plain_name(member)
    if member not in archive.sizes:
        nearest = examples(difflib.get_close_matches(member, archive.sizes, cutoff=0))
        raise InputError(f"{path}: it holds no {member}. Correct `member`; it has {nearest}.")
    if archive.sizes[member] > MAX_MEMBER_BYTES:
        limit = MAX_MEMBER_BYTES // 2**30
        raise InputError(f"{path}: {member} is past the limit of {limit} GiB. Check `member`.")
    with atomic_write(target) as scratch:
        with scratch.open("wb") as copy, archive.open(member) as content:
            shutil.copyfileobj(content, copy)
        if table is not None:
            _write_csv(_json_table(scratch, table, f"{path}, {member}"), scratch)


def _json_table(path: Path, key: str, subject: str) -> list[list[object]]:
    """The rows of a table that pandas saved as JSON text, inside a JSON object."""
    try:
        with path.open("rb") as file:
            packed = file.peek(2).startswith(GZIP_MAGIC)
            tables = json.loads(
                (gzip.GzipFile(fileobj=file) if packed else file).read(MAX_JSON_BYTES)
            )
        columns = json.loads(tables[key])
        labels = next(iter(columns.values()))
        return [["", *columns], *([row, *(one[row] for one in columns.values())] for row in labels)]
    except (OSError, EOFError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"{subject}: found no table {key!r} in a JSON object of at most "
            f"{MAX_JSON_BYTES // 2**20} MiB. Correct `key` or `member`."
        ) from error


def _write_csv(rows: list[list[object]], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
