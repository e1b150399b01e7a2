"""A finished study's files, as the report reads them."""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from coregulon import notes
from coregulon.analyses import ANALYSES, Levels
from coregulon.files import PathLike
from coregulon.store import load_table


class Results:
    """Only the given paths count, so that no leftover of an earlier run reaches the report."""

    def __init__(
        self,
        folder: PathLike,
        paths: Iterable[PathLike],
        analyses: list[str],
        levels: Levels,
        published: Mapping[str, Any],
    ) -> None:
        """`analyses` are those that the study asks for; `published` is config/published.yaml."""
        self.published = published
        self.paths = {Path(path).relative_to(folder).as_posix(): Path(path) for path in paths}
        self._asked, self._levels = analyses, levels
        self._tables: dict[str, pd.DataFrame] = {}

    def asks_for(self, analysis: str) -> bool:
        return ANALYSES[analysis].name in self._asked

    def has(self, analysis: str) -> bool:
        return self.asks_for(analysis) and bool(self._levels.allow([analysis]))

    @property
    def why_no_levels(self) -> str:
        return self._levels.reason

    def figure(self, name: str) -> Path | None:
        """The SVG file; None where the study could not give the figure."""
        facts = json.loads(self.paths[f"work/figures/{name}.json"].read_bytes())
        return None if facts["is_placeholder"] else self.paths[f"figures/{name}.svg"]

    def table(self, name: str, /, **wanted: object) -> pd.DataFrame:
        """The rows of `<name>.tsv`, packed or not, that have the wanted values."""
        if name not in self._tables:
            path = self.paths.get(f"{name}.tsv.gz") or self.paths[f"{name}.tsv"]
            self._tables[name] = load_table(path, text=["other_sample", "label", "marker"])
        table = self._tables[name]
        for column, value in wanted.items():
            table = table[table[column] == value]
        return table

    def row(self, name: str, /, **wanted: object) -> dict[str, Any] | None:
        return next(iter(self.table(name, **wanted).to_dict("records")), None)

    @property
    def samples(self) -> pd.DataFrame:
        return self.table("expression/quality")

    @cached_property
    def has_several_series(self) -> bool:
        return self.samples["series"].nunique() > 1

    @cached_property
    def provenance(self) -> dict[str, Any]:
        return json.loads(self.paths["provenance.json"].read_bytes())

    @cached_property
    def notes(self) -> list[notes.Note]:
        found = notes.load(
            path for name, path in self.paths.items() if name.startswith("work/notes/")
        )
        return list({(note.subject, note.text): note for note in found}.values())
