"""Read a study into memory, from a study file or from keywords."""

import tempfile
from dataclasses import replace
from typing import Any

from coregulon.errors import InputError
from coregulon.files import PathLike
from coregulon.layout import CONFIG
from coregulon.lazy import imported
from coregulon.notes import collect
from coregulon.parallel import ALL_CORES
from coregulon.study.data import Study
from coregulon.study.keywords import as_document
from coregulon.study.reading import Reading
from coregulon.study_file.document import read_document
from coregulon.study_file.load import load_study_file


def read_study(
    study: PathLike | None = None,
    /,
    *,
    cache: PathLike | None = None,
    threads: int = ALL_CORES,
    **keywords: Any,
) -> Study:
    """Read and check a study. Bad input raises `InputError`, which lists every fault.

    `study` is the path of a study file, or a shipped study's name. Without it, give `matrix`, and
    any of `samples`, `genes`, `operons`, `transcription_units`, `regulation` and `functions`, each
    as a path or a DataFrame. A `matrix` frame has its genes in the index.

    A study file's other keys are keywords too, such as `scale="counts"` or
    `classification={"min_replicates": 2}`. They override the file's. Downloads go to `cache`.
    """
    document = as_document(study, keywords)
    config = read_document(CONFIG).content | ({"cache": str(cache)} if cache else {})
    # Only the links to downloads and the members of archives ever lie in this folder.
    with tempfile.TemporaryDirectory() as folder, collect() as notes:
        file = load_study_file(config | {"results": folder}, str(CONFIG), document)
        if not file.missing and (file.inputs.downloads or file.inputs.members):
            imported("study.fetch.fetch_inputs")(file)
        reading = Reading(file, threads)
    if reading.study is None:
        raise InputError("\n".join(reading.problems))
    return replace(reading.study, notes=notes)
