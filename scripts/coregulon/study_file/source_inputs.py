"""What a source's values depend on."""

from collections.abc import Mapping
from typing import Any

_FILE_KEYS = ("matrix", "geo", "cel", "cdf", "probes")


def value_settings(source: Mapping[str, Any]) -> dict[str, Any]:
    """Only CEL files, which RMA takes series by series, depend on the sample sheet."""
    return {**source} if "cel" in source and "geo" not in source else {**source, "samples": None}


def value_files(source: Mapping[str, Any]) -> list[dict[str, Any]]:
    files = [file for key in _FILE_KEYS for file in source.get(key, [])]
    if sheet := value_settings(source).get("samples"):
        files.append(sheet)
    return [*files, {"path": source["raw"]}] if "raw" in source else files
