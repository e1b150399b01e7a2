"""Test every contrast, and draw the first few."""

from pathlib import Path

import pandas as pd

from _job import Job, run
from coregulon.contrasts.comparison import compare_conditions
from coregulon.contrasts.plots import regulator_figure, volcano_figure
from coregulon.contrasts.tables import MOST_GENE_ROWS, MOST_SET_ROWS, shown_rows
from coregulon.plotting import save_figure
from coregulon.store import load_matrix, table_writer
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    states = load_matrix(job.input.states[0]) if job.input.states else pd.DataFrame()
    result = compare_conditions(SavedStudy(job.input, job.params.settings), states=states)
    # The report reads these, as a compendium's whole tables have millions of rows.
    with table_writer(job.output.shown_genes) as genes, table_writer(job.output.shown_sets) as sets:
        for part in result.saved_parts(Path(job.output.tables[0]).parent):
            genes(shown_rows(part.genes, result.summary, MOST_GENE_ROWS))
            sets(shown_rows(part.sets, result.summary, MOST_SET_ROWS))
    save_figure(volcano_figure(result), job.output.volcano)
    save_figure(regulator_figure(result), job.output.regulators)


if __name__ == "__main__":
    run(main)
