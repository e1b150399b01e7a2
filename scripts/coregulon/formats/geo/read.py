"""Any of GEO's files, recognised by its content."""

import re

from coregulon.errors import InputError
from coregulon.files import PathLike
from coregulon.formats.geo.deposit import Deposit
from coregulon.formats.geo.series_matrix import read_series_matrix
from coregulon.formats.geo.soft import read_soft
from coregulon.formats.text import MIB, read_text

MAX_BYTES = 1024 * MIB
MAX_LINES = 100_000_000
MAX_RECORDS = 20_000


def read_geo(path: PathLike) -> list[Deposit]:
    content, place = read_text(path, MAX_BYTES, MAX_LINES), str(path)
    if content.count("\n^") > MAX_RECORDS:
        raise InputError(f"{path}: past the limit of {MAX_RECORDS:,} records. Give one series.")
    if re.search(r"\^(SERIES|DATASET|PLATFORM|SAMPLE) *=", content[:MIB]):
        return read_soft(content, place)
    if re.search(r"!(series|sample)_", content[:MIB], re.IGNORECASE):
        return read_series_matrix(content, place)
    raise InputError(
        f"{path}: it is no family SOFT, series matrix or GDS file. Download it from GEO again, or "
        "give a plain table of values as `matrix`."
    )
