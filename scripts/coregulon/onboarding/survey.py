"""Give each of the user's files its part in a study, using what the others say."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pandas as pd

from coregulon.annotation.genes import genes_of_matrix, read_genes
from coregulon.errors import InputError
from coregulon.expression.from_table import read_measurements
from coregulon.formats.input_file import InputFile
from coregulon.formats.known import Evidence
from coregulon.formats.matrix import MAX_BYTES
from coregulon.formats.matrix_evidence import RELATED
from coregulon.formats.table import TableFile
from coregulon.identifiers import Resolver
from coregulon.onboarding.nearest import why_unknown
from coregulon.onboarding.recognise import format_of, roles_of
from coregulon.onboarding.sheets import listing, phenotype_columns

_NO_GENES = Resolver(pd.DataFrame())


class Survey:
    """Files are first judged alone. The genes and samples that this finds then explain the rest."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.roles: dict[Path, list[str]] = {}
        self.left_out: dict[Path, str] = {}  # with the reason
        self.samples: dict[Path, list[str]] = {}  # of each matrix, as far as it can be read
        self.phenotypes: dict[Path, list[str]] = {}  # the columns that a sheet needs named
        self._formats = {path: format_of(_opened(path)) for path in paths}
        self._resolver = self._known_genes()
        for path, found in self._formats.items():
            opened = _opened(path, self._resolver)
            if not found or found.evidence > Evidence.MANY_VALUES:
                found = format_of(opened)
            self.roles[path] = roles_of(opened, found, self._resolver)
        matrices = {path: _values(path, self._resolver) for path in self.with_role("matrix")}
        for path, values in matrices.items():
            self.samples[path] = [] if isinstance(values, InputError) else list(values)
        for path in self._formats:
            self._settle(path)
        self._leave_out_strays({path: matrices[path] for path in self.samples})

    def with_role(self, role: str) -> list[Path]:
        """Those with the strongest evidence come first, as a genome before a table of names."""
        paths = [path for path, roles in self.roles.items() if role in roles]
        return sorted(paths, key=self._evidence) if role == "genes" else paths

    def leave_out(self, path: Path, reason: InputError) -> None:
        self.left_out[path] = str(reason)
        del self.roles[path]
        self.samples.pop(path, None)

    def _evidence(self, path: Path) -> Evidence:
        found = self._formats[path]
        return found.evidence if found else Evidence.GENES_ALONE

    def _known_genes(self) -> Resolver:
        by_evidence = sorted(self._formats, key=self._evidence)
        roles = {path: found.role for path in by_evidence if (found := self._formats[path])}
        if genomes := [InputFile(str(path)) for path in roles if roles[path] == "genes"]:
            with suppress(InputError):
                return Resolver(read_genes(genomes, 0), 0)
        if sum(roles.get(path) != "samples" for path in self._formats) > 1:  # else none need them
            for path in (path for path in roles if roles[path] == "matrix"):
                if not isinstance(values := _values(path, _NO_GENES), InputError):
                    return Resolver(genes_of_matrix(values), 0)
        return _NO_GENES

    def _settle(self, path: Path) -> None:
        """A table that lists the others' samples is a sample sheet, whatever else it looks like."""
        opened, roles = _opened(path, self._resolver), self.roles[path]
        others = [names for other, names in self.samples.items() if other != path]
        joined = [name for names in others if len(names) == 1 for name in names]
        sources = [names for names in [*others, joined] if len(names) > 1]
        sheets = (
            listing(opened, names)
            for names in sources
            if self._evidence(path) >= Evidence.MANY_VALUES
        )
        sheet = next((one for one in sheets if one is not None), None)
        try:
            if sheet is not None and any(set(sheet) & set(names) for names in sources):
                raise opened.file.error(
                    "it lists the samples, but lacks the header: sample, condition."
                )
            if sheet is not None and "samples" not in roles:
                self.roles[path] = roles = ["samples"]
                self.samples.pop(path, None)
            if not roles:
                raise why_unknown(opened)
            if "samples" in roles:
                self.phenotypes[path] = phenotype_columns(opened, sheet)
        except InputError as error:
            self.leave_out(path, error)

    def _leave_out_strays(self, matrices: dict[Path, pd.DataFrame | InputError]) -> None:
        """Beside a sound matrix: numbers about other things than genes, or a few unlike it."""
        sound = {path: one for path, one in matrices.items() if not isinstance(one, InputError)}
        if not sound or len(matrices) < 2:
            return
        main = min(sound, key=lambda path: (self._evidence(path), -len(sound[path])))
        levels = sound[main].median(axis="columns").rank()
        unlike = (
            f"its numbers are unlike those of {main.name}. If it has samples, add it as a source."
        )
        for path, values in matrices.items():
            is_weaker = self._evidence(path) > self._evidence(main)
            if isinstance(values, InputError):
                if is_weaker and len(self.samples[main]) > 1:  # one of many files is never spare
                    self.leave_out(path, values)
                continue
            has_no_genes = (
                2 * len(values) < len(levels) and not values.index.isin(levels.index).any()
            )
            if has_no_genes or (is_weaker and not values.rank().corrwith(levels).max() > RELATED):
                self.leave_out(path, InputFile(str(path)).error(unlike))


def _opened(path: Path, resolver: Resolver = _NO_GENES) -> TableFile:
    return TableFile(InputFile(str(path)), MAX_BYTES, resolver.find)


def _values(matrix: Path, resolver: Resolver) -> pd.DataFrame | InputError:
    """A file with a fault may only need the study file to settle it."""
    try:
        return read_measurements([InputFile(str(matrix))], resolver).values
    except InputError as error:
        return error
