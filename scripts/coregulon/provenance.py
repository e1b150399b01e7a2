"""What a run was made from: its inputs' hashes, its settings, its seed and its software."""

import platform
import re
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from coregulon.download.missed import why_missed
from coregulon.download.records import records_under
from coregulon.files import digest, files_at
from coregulon.layout import ENVIRONMENTS
from coregulon.notes import Note
from coregulon.version import __version__

FORMAT_VERSION = 1
CONDA_NAMES = {"isal": "python-isal", "matplotlib": "matplotlib-base"}


def provenance(
    study: Mapping[str, Any],
    origins: Mapping[str, Any],
    versions: Mapping[str, str],
    results: Path,
    notes: Iterable[Note],
) -> dict[str, Any]:
    """`origins` gives each input's path, and where it was fetched from, if it was."""
    inputs = [
        {"path": str(file), "sha256": digest(file), **({"origin": origin} if origin else {})}
        for path, origin in origins.items()
        for file in files_at(Path(path))
        if not why_missed(file)
    ]
    downloads = list(records_under(results / "work" / "inputs").values())
    missed = [{"input": one.subject, "reason": one.text} for one in notes if one.kind == "missed"]
    sources = {"inputs": inputs, "downloads": downloads, "missed": missed}
    return {"format_version": FORMAT_VERSION, **study, **sources, "versions": versions}


def software_versions(in_conda: bool) -> dict[str, str]:
    """The versions that the steps run with: their environments' pins, or else those installed."""
    texts = (path.read_text() for path in ENVIRONMENTS.glob("*.yaml"))
    pins = dict(sorted(pin for text in texts for pin in re.findall(r"([\w.-]+)==(\S+)", text)))
    usual = {conda: name for name, conda in CONDA_NAMES.items()}
    pins = {usual.get(name, name): version for name, version in pins.items() if name != "pip"}
    if not in_conda:
        pins = {name: metadata.version(name) for name in pins if name != "python"}
        pins["python"] = platform.python_version()
    return {"coregulon": __version__, "snakemake": metadata.version("snakemake"), **pins}
