import pandas as pd

from coregulon.analyses import Levels
from coregulon.layout import PUBLISHED
from coregulon.report.results import Results
from coregulon.store import write_table
from coregulon.study_file.document import read_document

PAPERS = read_document(PUBLISHED).content


def results_of(folder, tables):
    """A study that asked for the analyses whose folders these tables lie in."""
    for name, columns in tables.items():
        write_table(pd.DataFrame(columns), folder / f"{name}.tsv")
    analyses = [name.partition("/")[0] for name in tables]
    return Results(folder, folder.rglob("*.tsv"), analyses, Levels(present=True), PAPERS)
