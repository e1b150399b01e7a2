"""Tell from a file's content what part it can play in a study."""

from contextlib import suppress

from coregulon.errors import InputError
from coregulon.formats.input_file import InputFile
from coregulon.formats.known import FORMATS, Reader
from coregulon.formats.looks import describes_genes
from coregulon.formats.matrix import MAX_BYTES
from coregulon.formats.sample_sheet import find_sheet
from coregulon.formats.table import TableFile


def roles_of(file: InputFile) -> list[str]:
    """The keys of a study file under which it belongs. A table of genes may also give operons."""
    opened = TableFile(file, MAX_BYTES)
    role = next((one.role for one in FORMATS if _fits(one.looks or one.read, opened)), None)
    if role is None:
        raise opened.unrecognised(
            "it is no matrix, sample sheet, genome annotation, operon table, network or set table",
            "A sample sheet needs the headers sample and phenotype; operons need operon and gene; "
            "a network needs regulator and gene; and sets need set and gene.",
        )
    if role == "operons" and _fits(describes_genes, opened):
        return ["genes", role]
    if role == "matrix" and len(opened.sheets) > 1 and _fits(find_sheet, opened):
        return [role, "samples"]
    return [role]


def _fits(read: Reader | None, opened: TableFile) -> bool:
    with suppress(InputError):
        return read is not None and read(opened) is not None
    return False
