"""Decide whether the values have the absolute level that activity needs."""

from _job import Job, run
from coregulon.activity.inputs import assess_levels
from coregulon.notes import note
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    levels = assess_levels(SavedStudy(job.input))
    levels.save(job.output.levels)
    if not levels.present:
        note("skipped", "Gene activity", levels.reason)


if __name__ == "__main__":
    run(main)
