"""Fit the recommended model, and write its activities and tables."""

from pathlib import Path

from _job import Job, run
from coregulon.activity.model.saved import save_fit
from coregulon.activity.recommended import fit_activity
from coregulon.store import save_matrix
from coregulon.study.saved import SavedStudy


def main(job: Job) -> None:
    activity = fit_activity(SavedStudy(job.input))
    activity.save_tables(Path(job.output.table).parent)
    save_fit(activity.bare_fit, job.output.fit)
    save_matrix(activity.states, job.output.states)
    save_matrix(activity.switching, job.output.switching)


if __name__ == "__main__":
    run(main)
