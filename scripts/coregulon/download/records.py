"""What is known about each file in the cache. It lies beside the file, as `<file>.json`."""

import json
from pathlib import Path
from typing import Any

from coregulon.download.addresses import without_secrets
from coregulon.files import PathLike, write_json

FORMAT = 1


def record_of(path: PathLike) -> dict[str, Any] | None:
    """The record of a download, or of a link to one; None for any other file.

    It has `address`, `sha256`, `bytes`, `retrieved` and `from` (the address that answered, or
    `by hand`). RegulonDB's files also have `release`.
    """
    try:
        record = json.loads(_beside(path).read_bytes())
    except (OSError, ValueError):
        return None
    if not isinstance(record, dict) or record.get("download_format") != FORMAT:
        return None
    return record | {
        key: without_secrets(record[key]) for key in ("address", "from") if key in record
    }


def records_under(folder: PathLike) -> dict[str, dict[str, Any]]:
    """The record of every download that a study's `work/inputs` links to, by `<key>/<file>`."""
    cached = sorted(link.resolve() for link in Path(folder).rglob("*") if link.is_symlink())
    records = {f"{path.parent.name}/{path.name}": record_of(path) for path in cached}
    return {place: record for place, record in records.items() if record}


def save_record(path: PathLike, facts: dict[str, Any]) -> None:
    write_json({"download_format": FORMAT, **facts}, _beside(path))


def scrub_record(path: PathLike) -> None:
    """An earlier release kept an address's query, and with it any token."""
    if (record := record_of(path)) and record != json.loads(_beside(path).read_bytes()):
        write_json(record, _beside(path))


def _beside(path: PathLike) -> Path:
    return Path(f"{Path(path).resolve()}.json")
