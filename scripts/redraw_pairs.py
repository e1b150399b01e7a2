"""Test each claim in one shard of the redraws of testing pairs and random sets."""

from _job import Job, run
from coregulon import store
from coregulon.classification.counts import join_shards
from coregulon.classification.series import paired_series
from coregulon.parallel import shard_of
from coregulon.robustness.replication import Redraws, replicate
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    pool = store.load_table(job.input.datasets)
    study, plan = SavedStudy(job.input), Redraws(**job.params.plan)
    draws = replicate(
        paired_series(study, pool),
        pool,
        join_shards(map(store.load_table, job.input.counts)),
        study.gene_sets,
        plan,
        shard_of(range(plan.shuffles), int(job.wildcards.shard), job.params.shards),
        job.threads,
    )
    store.write_table(draws, job.output.draws)


if __name__ == "__main__":
    run(main)
