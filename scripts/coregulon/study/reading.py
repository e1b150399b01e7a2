"""Read all of a study's files in order, going on past each fault."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from coregulon import notes
from coregulon.annotation.genes import genes_of_matrix, read_genes
from coregulon.annotation.optional import read_usable
from coregulon.annotation.read import read_annotation
from coregulon.errors import InputError
from coregulon.expression.sample_sheet import final_sheet
from coregulon.expression.samples import read_samples
from coregulon.expression.scale import Scaling
from coregulon.expression.sources import read_source
from coregulon.formats.input_file import InputFile
from coregulon.gene_sets.build import build_collections
from coregulon.identifiers import Resolver
from coregulon.study.data import NO_SOURCE, Study
from coregulon.study_file.load import ANNOTATION_KINDS, StudyFile
from coregulon.study_file.source_inputs import value_files

Result = TypeVar("Result")


class Reading:
    """`study` is None if there are `problems`, or if files are `not_fetched` yet."""

    def __init__(self, file: StudyFile, threads: int = 1) -> None:
        self.problems, self.not_fetched = list(file.missing), list[str]()
        self.study: Study | None = None
        self._file, self._threads = file, threads
        self._matrices: dict[str, pd.DataFrame] = {}
        self._sheets: dict[str, pd.DataFrame] = {}
        self._scalings: dict[str, Scaling] = {}
        self._resolver = Resolver(pd.DataFrame(), **file.settings["identifiers"])
        with notes.collect() as found:
            self._read_genes()
            for source in file.sources.values():
                self._read_source(source)
            annotation = self._read_annotation()
            if not (self._matrices or self.problems or self.not_fetched):
                self.problems.append(NO_SOURCE)
            if not self.problems and not self.not_fetched:
                self.study = self._assembled(annotation, found)

    def attempt(self, read: Callable[[], Result], files: Iterable[Any] = ()) -> Result | None:
        """The result, or None if a file is at fault or has yet to be downloaded."""
        given = list(files)
        paths = [Path(file["path"]) for file in given if file and "frame" not in file]
        absent = [path.name for path in paths if not path.exists()]
        self.not_fetched += absent
        if absent or not all(given):
            return None
        try:
            return read()
        except InputError as error:
            self.problems += [line for line in str(error).splitlines() if line not in self.problems]
            return None

    def _read_genes(self) -> None:
        files, rate = self._file.annotation["genes"], self._resolver.min_match_rate
        genes = self.attempt(partial(read_usable, files, lambda ok: read_genes(ok, rate)), files)
        if genes is not None:
            self._resolver = Resolver(_without_blanks(genes), rate)

    def _read_source(self, source: Mapping[str, Any]) -> None:
        name, sheets = source["name"], [source["samples"]] if "samples" in source else []
        read = partial(read_source, source, self._resolver, self._threads)
        if (found := self.attempt(read, value_files(source))) is None:
            if sheets and not source["optional"]:  # it can still be checked on its own
                self.attempt(lambda: read_samples(InputFile(**sheets[0]), [], name), sheets)
            return
        self._matrices[name], self._scalings[name], described = found
        if self._resolver.genes.empty and not self._file.annotation["genes"]:
            genes = genes_of_matrix(self._matrices[name])
            self._resolver = Resolver(genes, self._resolver.min_match_rate)
        sheet = self.attempt(lambda: final_sheet(described, source.get("samples"), name), sheets)
        if sheet is not None:
            self._sheets[name] = _without_blanks(sheet)

    def _read_annotation(self) -> dict[str, pd.DataFrame]:
        excluded = self._file.settings["gene_sets"]["exclude_regulators"]

        def read(kind: str) -> pd.DataFrame:
            files = self._file.annotation[kind]
            table = read_usable(
                files, lambda ok: read_annotation(kind, ok, self._resolver, excluded)
            )
            return table.reset_index(drop=True)

        kinds = [
            *ANNOTATION_KINDS,
            *["activity_operons"] * bool(self._file.annotation["activity_operons"]),
        ]
        tables = {k: self.attempt(partial(read, k), self._file.annotation[k]) for k in kinds}
        return {kind: table for kind, table in tables.items() if table is not None}

    def _assembled(self, annotation: dict[str, pd.DataFrame], found: list[notes.Note]) -> Study:
        return Study(
            settings=self._file.settings,
            genes=self._resolver.genes,
            matrices=self._matrices,
            sheets=self._sheets,
            scalings=self._scalings,
            activity_source=self._file.activity_source,
            annotation=annotation,
            gene_sets=build_collections(annotation, self._file.settings["gene_sets"]),
            notes=found,
        )


def _without_blanks(table: pd.DataFrame) -> pd.DataFrame:
    """As it would come back from a file."""
    return table.where(table != "").reset_index(drop=True)
