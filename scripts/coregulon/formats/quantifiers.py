"""How the programs that count reads name their files and columns."""

import re
from pathlib import Path

import pandas as pd

from coregulon.formats.input_file import InputFile
from coregulon.notes import note

STAR_COLUMNS = ("unstranded", "forward", "reverse")
STRANDED_SHARE = 0.8

# salmon, kallisto, RSEM and STAR leave these among their logs.
PROGRAM_OUTPUT = re.compile(
    r"(quant\.sf|abundance\.tsv|genes\.results|ReadsPerGene\.out\.tab)(\.gz)?$"
)
_FILE_ENDING = re.compile(r"([._-](htseq|counts?|isoforms|featurecounts?))+$", re.IGNORECASE)
_ALIGNMENT_ENDING = re.compile(r"([._](sorted|markdup)|[._/\\]Aligned\..*)*\.(bam|sam|cram)$")


def sample_name(label: str) -> str:
    """featureCounts heads each column with the path of an alignment file."""
    path, found = _ALIGNMENT_ENDING.subn("", label)
    return re.split(r"[/\\]", path)[-1] if found else label


def sample_of_file(file: InputFile) -> str:
    """The sample of a file that does not name it: `wt_1.counts.txt`, or `wt_1/quant.sf`."""
    name, found = PROGRAM_OUTPUT.subn("", file.name)
    if not found:
        name = _FILE_ENDING.sub("", Path(name.removesuffix(".gz")).stem)
    return name.rstrip("._-") or Path(file.path).absolute().parent.name


def on_the_read_strand(counts: pd.DataFrame, file: InputFile) -> pd.DataFrame:
    """Of STAR's three counts, the one that suits the library."""
    stranded = counts[["forward", "reverse"]].sum()
    is_stranded = stranded.max() > STRANDED_SHARE * stranded.sum()
    column = stranded.idxmax() if is_stranded else "unstranded"
    note("input", file.name, f"Of STAR's counts, the {column} ones suit the library.")
    return counts[[column]].set_axis([sample_of_file(file)], axis="columns")
