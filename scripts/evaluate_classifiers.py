"""Cross-validate one shard of the pool with every gene-set type and its controls."""

from _job import Job, run
from coregulon.classification.evaluation import cross_validate, draw_pool
from coregulon.store import write_table
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    study, shard = SavedStudy(job.input, job.params.settings), int(job.wildcards.shard)
    counts = cross_validate(study, draw_pool(study), job.threads, shard, job.params.shards)
    write_table(counts, job.output.counts)


if __name__ == "__main__":
    run(main)
