"""Our own files: tables, matrices for users, and the binary matrices that steps pass on."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import numpy as np
import pandas as pd
from isal.igzip import IGzipFile  # several times as fast as gzip

from coregulon.files import PathLike, atomic_write
from coregulon.spreadsheets import as_text, as_typed

TEXT_COLUMNS = (
    "gene", "name", "old_ids", "synonyms", "product", "contig", "sample", "series", "phenotype",
    "phenotype_a", "phenotype_b", "source", "operon", "unit", "regulator", "effect", "set",
    "reference", "id", "leading_targets", "explained_by", "indistinguishable_from", "adjusted_for",
)  # fmt: skip
PROBABILITY_STEPS = 10_000
ROWS_AT_ONCE = 100_000
CELLS_AT_ONCE = 100_000  # of a matrix; row by row, threads would queue for Python's lock


def write_table(table: pd.DataFrame, path: PathLike) -> None:
    """Write a tab-separated table without its index, packed if the path ends in `.gz`."""
    with table_writer(path) as write:
        write(table)


@contextmanager
def table_writer(path: PathLike) -> Iterator[Callable[[pd.DataFrame], None]]:
    """`write_table` for a table that comes in parts."""

    def write(table: pd.DataFrame) -> None:
        for start in range(0, len(table) or 1, ROWS_AT_ONCE):
            part = _with_text(table.iloc[start : start + ROWS_AT_ONCE], as_text)
            for at in np.flatnonzero([dtype.kind == "f" for dtype in part.dtypes]):
                part.isetitem(at, _formatted(part.iloc[:, at].to_numpy(float)))
            text = part.to_csv(sep="\t", index=False, header=not file.tell(), lineterminator="\n")
            file.write(text.encode())

    with _opened(path) as file:
        yield write


def load_table(path: PathLike, text: Iterable[str] = ()) -> pd.DataFrame:
    """Read back `write_table`'s file. Names such as `007` and `NA` stay text; blanks are NaN."""
    return _load(path, dict.fromkeys((*TEXT_COLUMNS, *text), str))


def load_text_table(path: PathLike) -> pd.DataFrame:
    """`load_table` with every column as text."""
    return _load(path, str)


def save_matrix(matrix: pd.DataFrame, path: PathLike) -> None:
    """Save a matrix as `.npz`, which the next step opens at once and with no rounding."""
    with atomic_write(path) as scratch:
        np.savez(
            scratch,
            values=np.ascontiguousarray(matrix.to_numpy()),
            rows=matrix.index.to_numpy(str),
            columns=matrix.columns.to_numpy(str),
        )


def load_matrix(path: PathLike) -> pd.DataFrame:
    with np.load(path) as saved:
        rows = pd.Index(saved["rows"].tolist(), name="gene")
        return pd.DataFrame(saved["values"], index=rows, columns=saved["columns"].tolist())


def write_matrix(matrix: pd.DataFrame, path: PathLike, corner: str = "gene") -> None:
    """Write a matrix as `.tsv.gz` with nine significant digits. A missing value is blank."""
    pattern = b"\t%.9g" * matrix.shape[1]

    def format_rows(block: np.ndarray) -> list[bytes]:
        return [(pattern % tuple(row)).replace(b"nan", b"") for row in block.tolist()]

    _write_rows(matrix, format_rows, path, corner)


def write_probabilities(matrix: pd.DataFrame, path: PathLike, corner: str = "gene") -> None:
    """Write values in 0..1 as `.tsv.gz` with four decimals, by look-up: formatting is slower."""
    steps = range(PROBABILITY_STEPS + 1)
    cells = np.array([b"\t%.4f" % (step / PROBABILITY_STEPS) for step in steps] + [b"\t"])

    def format_rows(block: np.ndarray) -> list[bytes]:
        places = np.nan_to_num(np.rint(block * PROBABILITY_STEPS), nan=-1).astype(np.intp)
        return [row.tobytes().replace(b"\0", b"") for row in cells.take(places)]

    _write_rows(matrix, format_rows, path, corner)


def _load(path: PathLike, types: object) -> pd.DataFrame:
    table = pd.read_csv(path, sep="\t", dtype=types, keep_default_na=False, na_values=[""])
    return _with_text(table, as_typed)


def _formatted(numbers: np.ndarray) -> np.ndarray:
    """Ten significant digits. pandas would format every cell, though most repeat another."""
    places, distinct = pd.factorize(numbers + 0.0)  # the sum turns -0 into 0
    return np.array([*map("{:.10g}".format, distinct.tolist()), ""], object)[places]


def _with_text(table: pd.DataFrame, change: Callable[[object], object]) -> pd.DataFrame:
    """The table with `change` applied to its headers and its text, which it seldom alters."""
    table = table.set_axis([change(header) for header in table.columns], axis="columns", copy=False)
    for at in np.flatnonzero(table.dtypes == "object"):
        cells = table.iloc[:, at]
        if any(change(cell) != cell for cell in cells.dropna().unique()):
            table.isetitem(at, cells.map(change))
    return table


def _write_rows(
    matrix: pd.DataFrame,
    format_rows: Callable[[np.ndarray], list[bytes]],
    path: PathLike,
    corner: str,
) -> None:
    values, step = matrix.to_numpy(), CELLS_AT_ONCE // (matrix.shape[1] + 1) + 1
    with _opened(path) as packed:
        packed.write(_quoted([corner, *matrix.columns]) + b"\n")
        for start in range(0, len(values), step):
            names, block = matrix.index[start : start + step], values[start : start + step]
            rows = zip(names, format_rows(block), strict=True)
            packed.write(b"".join(_quoted([name]) + row + b"\n" for name, row in rows))


@contextmanager
def _opened(path: PathLike) -> Iterator[io.BufferedIOBase]:
    with atomic_write(path) as scratch, scratch.open("wb") as file:
        if scratch.suffix != ".gz":
            yield file
            return
        # With no name and no time in the gzip header, equal tables are equal files.
        with IGzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0) as packed:
            yield packed


def _quoted(names: Iterable[str]) -> bytes:
    line = io.StringIO()
    csv.writer(line, delimiter="\t").writerow(map(as_text, names))
    return line.getvalue().removesuffix("\r\n").encode()
