"""Describe every sample's values, and find replicates that disagree."""

import pandas as pd

from _job import Job, run
from coregulon.expression.quality import describe_samples
from coregulon.expression.quality_plots import sample_pca, value_distributions
from coregulon.plotting import save_figure
from coregulon.store import write_table
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    study = SavedStudy(job.input)
    tables = {
        name: describe_samples(study.matrices[name], sheet, study.scalings[name])
        for name, sheet in study.sheets.items()
    }
    samples = pd.concat(tables, names=["source"]).reset_index("source")
    write_table(samples, job.output.table)
    save_figure(value_distributions(samples), job.output.distributions)
    save_figure(sample_pca(samples), job.output.pca)


if __name__ == "__main__":
    run(main)
