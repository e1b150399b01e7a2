"""Score the sets in every sample, and rank them for each pair of phenotypes."""

from pathlib import Path

from _job import Job, run
from coregulon import store
from coregulon.classification.folds import LEAVE_PAIR_OUT
from coregulon.classification.selection import compared_types
from coregulon.classification.series import paired_series
from coregulon.gene_sets.scores import describe_sets, write_set_scores
from coregulon.robustness.profiles import phenotype_profiles
from coregulon.robustness.separation import rank_sets
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    pool, selection = map(store.load_table, (job.input.datasets, job.input.selection))
    study = SavedStudy(job.input)
    sets = describe_sets(study.gene_sets, study.genes, study.annotation["regulation"])
    store.write_table(sets, job.output.sets)

    all_series = paired_series(study, pool)
    profiles = phenotype_profiles(all_series, study.gene_sets)
    types = compared_types(selection, LEAVE_PAIR_OUT, study.gene_sets)
    ranked = rank_sets(profiles, sets, pool, types, job.params.top_sets)
    store.write_table(ranked, job.output.separating_sets)

    write_set_scores(study.matrices, study.gene_sets, Path(job.output.set_scores))


if __name__ == "__main__":
    run(main)
