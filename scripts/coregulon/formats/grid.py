"""The ways in which a file can be cut into rows of cells: by separator, or by worksheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from coregulon.formats.cells import COMMENT, is_comment
from coregulon.formats.containers import HDF5_START, R_STARTS, read_anndata, read_r_data
from coregulon.formats.frames import frame_rows
from coregulon.formats.input_file import InputFile
from coregulon.formats.text import MAX_BYTES, decode, read_bytes, too_large

SEPARATORS = "\t;,| "
MAX_LINE_LENGTH = 10_000_000
MAX_COLUMNS = 200_000
MAX_SEPARATORS = 100_000_000
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WEB_PAGE = re.compile(r"\s*<(!doctype html|html)", re.IGNORECASE)
_OPEN_QUOTE = 'a quote (") opens here and is not closed. Remove it.'

Row = tuple[int, list[str]]  # the line number, and the cells without surrounding spaces


@dataclass(frozen=True)
class Grid:
    """One way to cut a file. Each call of `rows` starts from the top, and skips empty rows."""

    rows: Callable[[], Iterator[Row]]
    separator: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Table:
    file: InputFile
    grid: Grid
    header: list[str]  # empty if the file has none
    header_line: int
    ragged: bool = False

    def rows(self) -> Iterator[Row]:
        """The data rows, cut to the header's width. Comments and repeated headers are skipped."""
        width = len(self.header)
        for line, cells in self.grid.rows():
            if line <= self.header_line or is_comment(cells) or cells == self.header:
                continue
            if not width:
                yield line, cells
                continue
            if any(cells[width:]) and not self.ragged:
                raise self.file.error(
                    f"{len(cells)} cells under a header of {width}. Put quotes around text that "
                    "holds the separator, or give every column a header.",
                    line,
                )
            yield line, cells[:width]

    def padded(self, cells: list[str]) -> list[str]:
        return cells + [""] * (len(self.header) - len(cells))


def read_grids(file: InputFile, limit: int = MAX_BYTES) -> list[Grid]:
    if file.frame is not None:
        return [Grid(partial(frame_rows, file.frame))]
    content = read_bytes(file.path, limit)
    if content.startswith(_WORKBOOK_STARTS):
        from coregulon.formats.workbook import read_sheets  # slow to import, and seldom needed

        sheets = read_sheets(content, file)
        return [Grid(rows.__iter__, sheet=name) for name, rows in sheets.items()]
    if content.startswith((*R_STARTS, HDF5_START)):
        frames = (read_anndata if content.startswith(HDF5_START) else read_r_data)(content, file)
        names = file.wanted_sheets(frames)
        return [Grid(partial(frame_rows, frames[name]), sheet=name) for name in names]
    # macOS writes an accented letter as two characters.
    text = unicodedata.normalize("NFC", decode(content, file.path))
    if _WEB_PAGE.match(text):
        raise file.error("this is a web page, as a failed download gives. Download the file again.")
    marks = [mark for mark in SEPARATORS if mark in text]
    if len(text) > MAX_SEPARATORS and any(text.count(mark) > MAX_SEPARATORS for mark in marks):
        raise too_large(file.path, f"{MAX_SEPARATORS:,} separators")
    return [Grid(partial(_split, text, mark, file), mark) for mark in marks]


def _split(text: str, separator: str, file: InputFile) -> Iterator[Row]:
    csv.field_size_limit(MAX_LINE_LENGTH)
    reader = csv.reader(_lines(text, separator, file), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if len(cells) > MAX_COLUMNS:
                raise too_large(file.path, f"{MAX_COLUMNS:,} columns")
            if reader.line_num > line and any(_holds_rows(cell, separator) for cell in cells):
                raise file.error(_OPEN_QUOTE, line)
            cells = list(map(str.strip, cells))
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:  # a cell has outgrown the longest line
        raise file.error(_OPEN_QUOTE, line) from error


def _lines(text: str, separator: str, file: InputFile) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start) + 1 or len(text)
        line, start = text[start:end], end
        if len(line) > MAX_LINE_LENGTH:
            raise too_large(file.path, f"{MAX_LINE_LENGTH:,} characters a line")
        if COMMENT.match(line):
            line = line.replace('"', "")  # quotes in a comment need not pair up
        yield line.strip().replace("\t", " ") + "\n" if separator == " " else line


def _holds_rows(cell: str, separator: str) -> bool:
    """Tell a run of swallowed rows from a remark that was typed on several lines."""
    later = cell.split("\n")[1:]
    return bool(later) and (cell.endswith("\n") or all(separator in line for line in later))
