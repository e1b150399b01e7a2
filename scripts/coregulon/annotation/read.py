"""One entry for every kind of annotation."""

from collections.abc import Sequence

import pandas as pd

from coregulon.annotation.functions import read_functions
from coregulon.annotation.operons import read_operons, read_units
from coregulon.annotation.regulation import read_regulation
from coregulon.formats.input_file import InputFile
from coregulon.identifiers import Resolver

_READERS = {
    "operons": read_operons,
    "transcription_units": read_units,
    "functions": read_functions,
}


def read_annotation(
    kind: str, files: Sequence[InputFile], resolver: Resolver, excluded_regulators: Sequence[str]
) -> pd.DataFrame:
    if kind == "regulation":
        return read_regulation(files, resolver, excluded_regulators)
    if kind == "activity_operons":  # never predicted: without them, the study's operons serve
        return read_operons(files, resolver) if files else pd.DataFrame(columns=["operon", "gene"])
    return _READERS[kind](files, resolver)
