"""Correlate pairs of genes within sets, and at random."""

from _job import Job, run
from coregulon import store
from coregulon.robustness.correlations import centre_within_series, correlation_tables
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    study = SavedStudy(job.input)
    summary, densities = correlation_tables(
        centre_within_series(zip(study.matrices.values(), study.sheets.values(), strict=True)),
        study.gene_sets,
        job.params.gene_pairs,
        job.params.seed,
    )
    store.write_table(summary, job.output.correlations)
    store.write_table(densities, job.output.correlation_densities)


if __name__ == "__main__":
    run(main)
