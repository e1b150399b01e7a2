"""Classify the phenotypes again with fewer reads."""

from _job import Job, run
from coregulon.robustness.depth import depth_table
from coregulon.store import load_table, write_table
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    study, pool = SavedStudy(job.input, job.params.settings), load_table(job.input.datasets)
    write_table(depth_table(study, pool, job.threads), job.output.table)


if __name__ == "__main__":
    run(main)
