"""Classify one shard of the testing pairs with other features, added noise and shuffled labels."""

from _job import Job, run
from coregulon import store
from coregulon.classification.folds import PROTOCOLS
from coregulon.classification.selection import compared_types
from coregulon.classification.series import paired_series
from coregulon.gene_sets.regulator_based import factor_links
from coregulon.identifiers import Resolver
from coregulon.parallel import shard_of
from coregulon.robustness.factors import factor_genes
from coregulon.robustness.testing_pairs import Experiments, evaluate_testing_pairs
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    pool, selection = map(store.load_table, (job.input.datasets, job.input.selection))
    study = SavedStudy(job.input)
    regulators = factor_links(study.annotation["regulation"])["regulator"]
    plan = Experiments(
        compared={name: compared_types(selection, name, study.gene_sets) for name in PROTOCOLS},
        factors=factor_genes(regulators, Resolver(study.genes)),
        **job.params.plan,
    )
    testing = pool.index[pool["role"] == "testing"]
    tables = evaluate_testing_pairs(
        paired_series(study, pool),
        pool.loc[shard_of(testing, int(job.wildcards.shard), job.params.shards)],
        study.gene_sets,
        plan,
        job.threads,
    )
    for name, table in tables.items():
        store.write_table(table, getattr(job.output, name))


if __name__ == "__main__":
    run(main)
