"""The last lines of a run. The Snakefile reads this, so its imports are light."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from coregulon import notes

# `coregulon run` keeps Snakemake's output off the screen, and names a file for these lines here.
CLOSING_FILE = "COREGULON_CLOSING"


def prominent_lines(paths: Iterable[Path]) -> list[str]:
    found = notes.load(path for path in paths if path.exists())
    lines = (f"{one.kind.capitalize()}: {one}" for one in found if one.kind in notes.PROMINENT)
    return list(dict.fromkeys(lines))


def close(*paragraphs: Iterable[str]) -> None:
    if not (text := "\n\n".join(filter(None, map("\n".join, paragraphs)))):
        return
    print(f"\n{text}", file=sys.stderr)
    if path := os.environ.get(CLOSING_FILE):
        Path(path).write_text(text, encoding="utf-8")
