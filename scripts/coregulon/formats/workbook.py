"""Excel workbooks as rows of text."""

import datetime
import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

import openpyxl
import xlrd

from coregulon.errors import InputError
from coregulon.formats.input_file import InputFile
from coregulon.formats.text import MAX_BYTES, MIB, too_large

MAX_CELLS = 10_000_000


Sheets = dict[str, list[tuple[int, list[str]]]]


def read_sheets(content: bytes, file: InputFile) -> Sheets:
    """The filled rows of each visible sheet, or of the sheet that the study names."""
    try:
        sheets = _new_sheets(content, file) if content.startswith(b"PK") else _old_sheets(content)
        shown = [name for name, (is_visible, _) in sheets.items() if is_visible]
        names = file.wanted_sheets(sheets) if file.sheet else shown
        return {name: list(_rows(sheets[name][1], file)) for name in names}
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise file.error(f"not a readable .xlsx workbook ({error}). Save it again.") from error


def _new_sheets(content: bytes, file: InputFile) -> dict[str, tuple[bool, Iterable[Any]]]:
    unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    if unpacked > MAX_BYTES:
        raise too_large(file.path, f"{MAX_BYTES // MIB} MiB unpacked for a workbook")
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    return {one.title: (one.sheet_state == "visible", one.values) for one in book.worksheets}


def _old_sheets(content: bytes) -> dict[str, tuple[bool, Iterable[Any]]]:
    book = xlrd.open_workbook(file_contents=content, logfile=io.StringIO())

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    return {
        sheet.name: (not sheet.visibility, [list(map(value, row)) for row in sheet.get_rows()])
        for sheet in book.sheets()
    }


def _rows(rows: Iterable[Any], file: InputFile) -> Iterator[tuple[int, list[str]]]:
    seen = 0
    for line, values in enumerate(rows, 1):
        seen += len(values) + 1
        if seen > MAX_CELLS:
            raise too_large(file.path, f"{MAX_CELLS:,} cells for a worksheet")
        cells = [_as_text(value) for value in values]
        if any(cells):
            yield line, cells


def _as_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return "" if value is None else str(value).strip()
